package dev.sightline.analysis.problems;

import dev.sightline.analysis.problems.Problem.Code;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Reason;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds verdicts caused by a mistake in a sensor's settings: a wall off its block mask, or too small a buffer. */
public final class SightProblems {
    private final VisionScanner scanner = new VisionScanner();
    private final Raycaster raycaster = new Raycaster();

    /** Gathering evidence is expensive, so it is done only when a quick test suggests a problem. */
    List<Problem> find(SensorView view) {
        boolean suspect = view.sensor().get(Sensor.MAX_CANDIDATES) > 0
                || scanner.seen(view).stream().anyMatch(target -> isBehindWall(view, target));
        return suspect ? find(scanner.explainNearby(view).stream()) : List.of();
    }

    private boolean isBehindWall(SensorView view, int target) {
        Vec3 toTarget = view.world().subtreeBounds(target).center().minus(view.eye());
        return toTarget.length() > 0
                && raycaster.cast(
                                view.world(),
                                new Ray().set(view.eye(), toTarget.normalised()),
                                toTarget.length(),
                                ~view.resolvedSensor().blockMask(),
                                body -> isWall(view, body))
                        != Ray.MISS;
    }

    private static boolean isWall(SensorView view, Body body) {
        Level level = view.world().level();
        // A rule that nothing blocks is not meant to heed walls.
        boolean heedsWalls = !view.sensor().isRule()
                || (Sensor.BLOCK_MASK.appliesTo(view.sensor())
                        && view.resolvedSensor().blockMask() != 0);
        return heedsWalls
                && !body.trigger()
                && !level.isAgentDriven(body.entity())
                && !view.owns(body.entity())
                && !view.isTarget(body)
                && level.entity(body.entity()).sensors().isEmpty();
    }

    /** Returns the problems of the scene as authored, followed by any more that show on this frame's tick. */
    public static List<Problem> addedTo(List<Problem> authored, Frame frame) {
        return frame.tick() == 0
                ? authored
                : Stream.concat(authored.stream(), find(frame.verdicts()).stream())
                        .distinct()
                        .toList();
    }

    private static List<Problem> find(Stream<Verdict> verdicts) {
        return verdicts.flatMap(verdict -> problemOf(verdict).stream())
                .distinct()
                .toList();
    }

    private static Optional<Problem> problemOf(Verdict verdict) {
        SensorView view = verdict.view();
        Level level = view.world().level();
        Entity observer = level.entity(verdict.observer());
        if (verdict.reason() == Reason.BUFFER_FULL) {
            return Optional.of(Problem.about(
                    observer,
                    Code.BUFFER_OVERFLOW,
                    ProblemFinder.nameOf(view) + " has more candidates than its buffer of "
                            + view.sensor().get(Sensor.MAX_CANDIDATES)
                            + " holds, so it misses some of them. Raise Buffer size."));
        }
        return verdict.sighting().filter(sighting -> verdict.seen()).stream()
                .flatMap(sighting -> sighting.passed().stream())
                .filter(passed -> passed.reason() == Verdict.PassReason.LAYER)
                .flatMap(passed -> view.world().body(passed.entity()).stream())
                .filter(body -> isWall(view, body))
                .findFirst()
                .map(wall -> Problem.about(
                        observer,
                        Code.SEEN_THROUGH_WALL,
                        "%s sees %s through %s, whose layer %s is not under Blocked by."
                                .formatted(
                                        ProblemFinder.nameOf(view),
                                        level.name(verdict.target()),
                                        level.name(wall.entity()),
                                        Phrases.quote(level.scene().layerOf(level.entity(wall.entity()))))));
    }
}
