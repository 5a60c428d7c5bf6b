package dev.sightline.replay;

import dev.sightline.geometry.Aabb;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Verdict;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Reuses the verdicts of an earlier frame that an edit or a tick cannot have changed, so that a drag recomputes only
 * the sensors that it affects. A sensor's verdicts are kept if its view is the same and no changed body is one of its
 * targets or overlaps the region that its rays cross.
 */
final class VerdictCache {
    static final VerdictCache NONE = new VerdictCache(Map.of(), List.of());

    private static final int MAX_CHANGES = 64;

    private final Map<ResolvedSensor, Frame.SensorScan> scans;
    private final List<Body> changed;

    private VerdictCache(Map<ResolvedSensor, Frame.SensorScan> scans, List<Body> changed) {
        this.scans = scans;
        this.changed = changed;
    }

    static VerdictCache from(Frame earlier, World now) {
        return now.changesSince(earlier.world(), MAX_CHANGES)
                .map(changed -> new VerdictCache(
                        earlier.scans().stream()
                                .collect(Collectors.toMap(
                                        scan -> scan.view().resolvedSensor(),
                                        scan -> scan,
                                        (first, duplicate) -> first)),
                        changed))
                .orElse(NONE);
    }

    /** The cached verdicts, or empty if they must be recomputed. {@code allPairs} asks for far targets too. */
    Optional<List<Verdict>> verdictsFor(SensorView view, boolean allPairs) {
        Frame.SensorScan scan = scans.get(view.resolvedSensor());
        if (scan == null
                || scan.allPairs() != allPairs
                || !scan.view().hasSameSensorAndPose(view)
                || view.sensor().has(Sensor.LOSE_DISTANCE)
                || !hasSameListedTargets(scan.view(), view)) {
            return Optional.empty();
        }
        // A ray toward a corner of a target's bounds may leave the overlap box.
        Aabb region = scan.verdicts().stream()
                .filter(verdict -> verdict.rayCount() > 0)
                .map(Verdict::bounds)
                .reduce(view.overlapBox().bounds(), Aabb::union)
                .expanded(0.01);
        return changed.stream().anyMatch(body -> region.accepts(body.bounds()) || view.isTarget(body))
                ? Optional.empty()
                : Optional.of(scan.verdicts().stream()
                        .map(verdict -> verdict.withView(view))
                        .toList());
    }

    /** A listed entity has sight points even if it has no collider of its own. */
    private static boolean hasSameListedTargets(SensorView before, SensorView now) {
        return now.resolvedSensor().listedTargets().orElse(List.of()).stream()
                .allMatch(
                        entity -> before.world().pose(entity).equals(now.world().pose(entity))
                                && before.world()
                                        .level()
                                        .entity(entity)
                                        .equals(now.world().level().entity(entity)));
    }
}
