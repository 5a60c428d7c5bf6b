package dev.sightline.cli;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.sneak.Blocker;
import dev.sightline.analysis.sneak.RouteMargin;
import dev.sightline.analysis.sneak.Safety;
import dev.sightline.analysis.sneak.SneakQuery;
import dev.sightline.analysis.sneak.SneakResult;
import dev.sightline.analysis.sneak.SneakRoute;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Check;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "sneak",
        description =
                "Seeks the earliest route on which no sensor, looking on any tick, would see an agent, and nobody would hear it.")
final class SneakCommand extends SceneCommand {

    @Option(names = "--agent", paramLabel = "ID", required = true, description = "Who sneaks.")
    private String agent;

    @Option(
            names = "--to",
            paramLabel = "X,Z|X,Y,Z",
            description = "The goal. Without a height, any floor of its cell will do.")
    private @Nullable String point;

    @Option(names = "--to-entity", paramLabel = "ID", description = "An entity to get within reach of.")
    private @Nullable String entity;

    @Option(names = "--ticks", paramLabel = "N", required = true, description = "The last tick on which it may arrive.")
    private int ticks;

    @Option(names = "--crouch", description = "It may crouch where that helps.")
    private boolean crouch;

    @Option(
            names = "--margin",
            paramLabel = "SECONDS",
            description = "Each place on the route must be safe for this long before and after it is there.")
    private double margin;

    @Option(names = "--safest", description = "Seek the route with the largest margin, and not the earliest.")
    private boolean safest;

    @Option(
            names = "--avoid",
            paramLabel = "sight|suspicion",
            description = "With suspicion, it may be glimpsed as long as nobody grows suspicious (default: sight).")
    private String avoid = "sight";

    @Option(
            names = "--out",
            paramLabel = "SCENE",
            description = "If a route is found, write the scene with the agent on it.")
    private @Nullable Path out;

    @Override
    void execute(Report report) throws FileException, UsageException {
        UsageException.requireTick("--ticks", ticks);
        if ((point == null) == (entity == null)) {
            throw new UsageException("sneak takes one of --to and --to-entity.");
        }
        Safety safety = safety();
        Optional<OutputFile> output = output(out, FileType.SCENE).map(OutputFile::withBackup);
        SceneFile opened = open(file);
        Level level = opened.level();
        warnIfBeyondRecording(level, ticks);
        GridTimeline navigation = UsageException.requireGrid(opened, file);
        TargetProxy proxy = new TargetProxy(level, UsageException.requireAgent(level, agent));
        Destination destination = point != null
                ? PointOption.parse(point)
                : Destination.forAgent(
                        new World(level),
                        UsageException.requireEntity(level, "--to-entity", requireNonNull(entity)),
                        proxy.entity());
        SneakResult sneak = SneakResult.search(
                new SneakQuery(proxy, destination, ticks, crouch, safety),
                navigation,
                new ConsoleProgress("sneak", this::warn));
        SneakRoute route = sneak.route();
        Optional<Path> written = Optional.ofNullable(out).filter(path -> sneak.isFound());
        report.json()
                .put("status", sneak.isFound() ? "found" : "none")
                .put("arrivalTick", Optional.of(route.arrivalTick()).filter(tick -> sneak.isFound()))
                .put("reason", sneak.failure())
                .put(
                        "stops",
                        route.stops().stream()
                                .map(stop -> new JsonRow()
                                        .put("position", stop.position())
                                        .put("tick", stop.tick())
                                        .put("wait", route.secondsAt(stop))
                                        .put("crouch", stop.crouched())
                                        .put("waitsFor", stop.waitsFor().map(SneakCommand::row)))
                                .toList())
                .put(
                        "furthest",
                        sneak.failure()
                                .map(failure -> new JsonRow()
                                        .put("position", route.last().position())
                                        .put("tick", route.arrivalTick())
                                        .put("metresLeft", sneak.metresLeft())))
                .put(
                        "closedBy",
                        sneak.blockedBy().stream().map(SneakCommand::row).toList())
                .put("out", written.map(Path::toString))
                .put("explanation", sneak.sentence());
        if (safety.measuresMargin()) {
            report.json()
                    .put("margin", sneak.margin().map(RouteMargin::seconds))
                    .put(
                            "tightest",
                            sneak.margin().flatMap(RouteMargin::tightest).map(SneakCommand::row));
        }
        report.addLine(sneak.sentence());
        route.stops()
                .forEach(stop -> report.addLine("  tick " + stop.tick() + ": "
                        + stop.position().describe() + (stop.crouched() ? ", crouched" : "")
                        + (stop.waits()
                                ? ", waits " + Numbers.brief(route.secondsAt(stop)) + " s"
                                        + stop.waitsFor()
                                                .map(sensor -> " for " + sensor.label())
                                                .orElse("")
                                : "")));
        if (written.isPresent()) {
            if (opened.hadComments()) {
                warn("warning: " + file + " has comments, which " + written.get() + " will not have.");
            }
            SceneFile.save(sneak.level(), opened.meshes().folder(), output.orElseThrow());
            report.addLine("Saved " + written.get() + ".");
        }
        report.addBackups(output.flatMap(OutputFile::backup).stream().toList());
    }

    private Safety safety() throws UsageException {
        if (!Check.MARGIN_RANGE.allows(margin)) {
            throw new UsageException("--margin must be " + Check.MARGIN_RANGE.describe() + ".");
        }
        Check.Avoid avoided = Arrays.stream(Check.Avoid.values())
                .filter(option -> ValueType.Choice.keyword(option).equals(avoid))
                .findFirst()
                .orElseThrow(() ->
                        new UsageException("--avoid is " + Phrases.quote(avoid) + ", but must be sight or suspicion."));
        return new Safety(avoided, margin, safest);
    }

    private static JsonRow row(RouteMargin.Moment moment) {
        return new JsonRow()
                .put("tick", moment.tick())
                .put("position", moment.position())
                .put("by", row(moment.blocker()))
                .put("noticedTick", moment.noticedTick());
    }

    private static JsonRow row(Blocker blocker) {
        return blocker.sensor()
                .map(SensorOption::row)
                .orElseGet(() -> new JsonRow()
                        .put("observer", blocker.entity())
                        .put("sensor", Optional.empty())
                        .put("sense", blocker.kind()));
    }
}
