package dev.sightline.replay;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.ExposureLimits;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.RuleEvidence;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Verdict;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reuses the verdicts of an earlier frame that an edit or a tick cannot have changed, so that a drag recomputes only
 * the sensors that it affects. A sensor's verdicts are kept if its view is the same and no changed body is one of its
 * targets or overlaps the region that its rays cross, and if each target is lit and concealed as before.
 */
final class VerdictCache {
    static final VerdictCache NONE = new VerdictCache(Map.of(), List.of());

    private static final int MAX_CHANGES = 64;

    private final Map<ResolvedSensor, Frame.SensorScan> scans;
    private final List<Body> changed;
    private final ExposureLimits exposures = new ExposureLimits();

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
                || !hasSameTargetEntities(scan, view)) {
            return Optional.empty();
        }
        Aabb region = dependencyBounds(view, scan.verdicts()).expanded(0.01);
        return changed.stream().anyMatch(body -> region.accepts(body.bounds()) || mayBePartOfTarget(view, body))
                        || !scan.verdicts().stream()
                                .allMatch(
                                        verdict -> verdict.exposure().equals(exposures.explain(view, verdict.target())))
                ? Optional.empty()
                : Optional.of(scan.verdicts().stream()
                        .map(verdict -> verdict.withView(view))
                        .toList());
    }

    /** Bounds that hold the targets at which rays were cast, those rays, and all else that the sensor depends on. */
    private static Aabb dependencyBounds(SensorView view, List<Verdict> verdicts) {
        Aabb targets = Aabb.around(view.eye(), Vec3.ZERO);
        for (Verdict verdict : verdicts) {
            if (verdict.rayCount() > 0) {
                targets = targets.union(verdict.bounds());
            }
            for (RuleEvidence.Cast cast :
                    verdict.rule().map(RuleEvidence::casts).orElse(List.of())) {
                targets = targets.including(cast.end())
                        .including(verdict.rule().get().pivot());
            }
        }
        return view.reach().dependencyBounds(targets);
    }

    /** A rule reads colliders of a listed target that are not the target for its rays. */
    private static boolean mayBePartOfTarget(SensorView view, Body body) {
        Hierarchy hierarchy = view.world().level().hierarchy();
        return view.isTarget(body)
                || view.resolvedSensor().traits().aimEntities().contains(body.entity())
                || view.resolvedSensor().listedTargets().orElse(List.of()).stream()
                        .anyMatch(listed -> hierarchy.isInSubtree(body.entity(), listed));
    }

    /** An entity has a position and sight points even if it has no collider, or its collider has not moved. */
    private static boolean hasSameTargetEntities(Frame.SensorScan before, SensorView now) {
        ResolvedSensor sensor = now.resolvedSensor();
        World earlier = before.view().world();
        return Stream.of(
                        sensor.listedTargets().orElse(List.of()).stream(),
                        sensor.traits().aimEntities().stream(),
                        before.verdicts().stream()
                                .filter(verdict -> sensor.traits().usesPivots())
                                .map(Verdict::target))
                .flatMap(entities -> entities)
                .allMatch(entity -> earlier.pose(entity).equals(now.world().pose(entity))
                        && earlier.level()
                                .entity(entity)
                                .equals(now.world().level().entity(entity)));
    }
}
