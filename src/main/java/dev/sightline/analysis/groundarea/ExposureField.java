package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.bulk.FloorFinder;
import dev.sightline.analysis.bulk.ProxySight;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.groundarea.GroundArea.Exposure;
import dev.sightline.analysis.groundarea.GroundArea.Quality;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Floor;
import dev.sightline.vision.Reach;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.vision.VisionScanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The field that {@link MarchingSquares} contours: how exposed a proxy target is to one sensor, on each floor at each
 * point of a {@link PolarLattice}. Samples are computed on first use and cached. Not thread-safe.
 */
final class ExposureField {
    /** The exposure on one floor at one lattice point. */
    record Sample(Floor floor, Exposure exposure) {}

    private static final int MAX_CORNER_SPOKES = 400;

    private final SensorView view;
    private final List<Target> standing;
    private final List<Target> crouching;
    private final ProxySight sight;
    private final FloorFinder floorFinder;
    private final PolarLattice lattice;
    private final Reach sensorReach;
    private final Aabb reach;
    private final double height;
    private final double padding;
    private final Map<Long, List<Sample>> samples = new HashMap<>();

    ExposureField(SensorView view, TargetProxy proxy, Quality quality) {
        this.view = view;
        standing = proxy.targets(view, proxy.stanceIn(view.world(), false));
        crouching = proxy.targets(view, proxy.stanceIn(view.world(), true));
        sight = new ProxySight(
                view,
                proxy,
                quality == Quality.EXACT || quality == Quality.SETTLED ? new VisionScanner() : VisionScanner.draft());
        floorFinder = new FloorFinder(view, proxy);
        AreaReach areaReach = AreaReach.of(view, proxy, floorFinder);
        sensorReach = areaReach.reach();
        reach = areaReach.bounds();
        padding = areaReach.padding();
        height = areaReach.height();
        // A single ray can pass through a far thinner gap than a whole body can, and is cheap enough to sample densely.
        boolean findsThinGaps =
                quality == Quality.EXACT && !view.resolvedSensor().traits().isExact();
        double radius = Math.min(
                sensorReach.radiusXZ(),
                IntStream.range(0, 8)
                        .mapToDouble(corner -> reach.asBox().corner(corner).distanceXZ(view.rayOrigin()))
                        .max()
                        .orElseThrow());
        lattice = new PolarLattice(
                view.rayOrigin(),
                (radius + padding) * 1.02,
                Math.max(quality.spacing * (findsThinGaps ? 0.5 : 1), radius / quality.maxRings),
                Degrees.yawOf(view.frame().forward()),
                findsThinGaps ? cornerYaws() : DoubleStream.empty());
    }

    /** Returns yaws just either side of each blocking box's corners, where a thin beam of sight begins and ends. */
    private DoubleStream cornerYaws() {
        return view.world().bodiesIn(reach, view.resolvedSensor().blockMask()).stream()
                .filter(body -> body.shape() instanceof Box)
                .flatMap(body -> IntStream.range(0, 8).mapToObj(body.shape().orientedBounds()::corner))
                .filter(corner ->
                        reach.accepts(Aabb.around(corner.withY(reach.center().y()), Vec3.ZERO)))
                .sorted(Comparator.comparingDouble(view.rayOrigin()::distanceXZ))
                .mapToDouble(corner -> Degrees.yawOf(corner.minus(view.rayOrigin())))
                .distinct()
                .limit(MAX_CORNER_SPOKES / 2)
                .flatMap(yaw -> DoubleStream.of(yaw - 0.01, yaw + 0.01));
    }

    PolarLattice lattice() {
        return lattice;
    }

    /** Whether a target at this XZ point could, on some floor, be near enough to the reach to be seen. */
    boolean isInReach(Vec3 point, double margin) {
        double step = Math.max(height, (reach.maxY() - reach.minY()) / 12);
        if (sensorReach.isWidestAtEyeLevel()) {
            return sensorReach.signedDistance(point.x(), view.eye().y(), point.z()) <= padding + margin;
        }
        // A rule may test each of its limits on a point at another height of the target.
        double slack = step / 2 + (sensorReach.isStarShaped() ? 0 : height);
        for (double y = reach.minY(); y < reach.maxY() + step; y += step) {
            if (sensorReach.signedDistance(point.x(), y, point.z()) <= padding + margin + slack) {
                return true;
            }
        }
        return false;
    }

    List<Sample> at(int angular, int radial) {
        // The multiplier spreads keys that differ only in their upper bits over the whole table.
        return samples.computeIfAbsent((angular * 8192L + radial) * 0x9E3779B97F4A7C15L, key -> {
            Vec3 point = lattice.point(angular, radial);
            List<Sample> found = new ArrayList<>(1);
            for (Floor floor : floorFinder.at(point, reach.minY(), reach.maxY() - height)) {
                found.add(new Sample(floor, exposureAt(floorFinder.positionOver(floor.point()))));
            }
            return found;
        });
    }

    private Exposure exposureAt(Vec3 position) {
        return sight.sees(crouching, position)
                ? Exposure.EVEN_CROUCHING
                : sight.sees(standing, position) ? Exposure.STANDING_ONLY : Exposure.HIDDEN;
    }
}
