package dev.sightline.cli;

import dev.sightline.analysis.encounter.EncounterRequest;
import dev.sightline.analysis.encounter.Goal;
import dev.sightline.nav.Destination;
import dev.sightline.world.Level;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options with which {@code compare} and {@code report} choose the target, the goal and the ticks. */
final class EncounterOptions {
    @Option(
            names = {"--target", "--agent"},
            paramLabel = "ID",
            description =
                    "Who is stood on the cells, and sneaks. Default: a route check's agent, or whom the sensors look for.")
    private @Nullable String target;

    @Option(
            names = "--to",
            paramLabel = "X,Z|X,Y,Z",
            description = "The goal of the safest route. Default: that of the target's first route check.")
    private @Nullable String point;

    @Option(names = "--to-entity", paramLabel = "ID", description = "An entity to get within reach of, as the goal.")
    private @Nullable String entity;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "The last tick to play. Default: the route check's, or one cycle of the patrols.")
    private @Nullable Integer ticks;

    @Option(names = "--crouch", description = "The target crouches in the heat maps, and may crouch on the route.")
    private boolean crouch;

    /** Validates the options. An entity that they name must be in at least one of the levels. */
    EncounterRequest request(Level... levels) throws UsageException {
        if (point != null && entity != null) {
            throw new UsageException("--to and --to-entity both give the goal. Use one of them.");
        }
        if (ticks != null) {
            UsageException.requireTick("--ticks", ticks);
        }
        if (target != null) {
            requireEntity("--target", target, levels);
        }
        Optional<Goal> goal = Optional.empty();
        if (point != null) {
            Destination.Point parsed = PointOption.parse(point);
            goal = Optional.of(new Goal.AtPoint(parsed.position(), parsed.hasHeight()));
        } else if (entity != null) {
            requireEntity("--to-entity", entity, levels);
            goal = Optional.of(new Goal.AtEntity(entity));
        }
        return new EncounterRequest(
                Optional.ofNullable(target),
                goal,
                Optional.ofNullable(ticks),
                crouch ? Optional.of(true) : Optional.empty());
    }

    private static void requireEntity(String option, String id, Level... levels) throws UsageException {
        if (Arrays.stream(levels).allMatch(level -> level.indexOf(id) < 0)) {
            UsageException.requireEntity(levels[0], option, id);
        }
    }
}
