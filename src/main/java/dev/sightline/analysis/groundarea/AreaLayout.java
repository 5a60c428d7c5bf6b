package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.groundarea.GroundArea.Quality;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Reach;
import dev.sightline.vision.SensorView;
import java.util.Comparator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Where a ground area is sampled: a lattice around the eye, and the part of it that the sensor reaches. Immutable. */
record AreaLayout(AreaReach area, PolarLattice lattice) {
    private static final int MAX_CORNER_SPOKES = 400;

    /** A draft's radius is rounded up to a power of this, so that its lattice stays while a slider moves a little. */
    private static final double RADIUS_STEP = 1.2;

    static AreaLayout of(AreaReach area, Quality quality) {
        SensorView view = area.view();
        Aabb reach = area.bounds();
        // A single ray can pass through a far thinner gap than a whole body can, and is cheap enough to sample densely.
        boolean findsThinGaps =
                quality == Quality.EXACT && !view.resolvedSensor().traits().isExact();
        double radius = Math.min(
                area.reach().radiusXZ(),
                IntStream.range(0, 8)
                        .mapToDouble(corner -> reach.asBox().corner(corner).distanceXZ(view.rayOrigin()))
                        .max()
                        .orElseThrow());
        double padded = (radius + area.padding()) * 1.02;
        if (quality.isDraft()) {
            padded = Math.pow(RADIUS_STEP, Math.ceil(Math.log(padded) / Math.log(RADIUS_STEP)));
            // This is the middle of the radii that share the lattice.
            radius = padded / Math.sqrt(RADIUS_STEP);
        }
        PolarLattice lattice = new PolarLattice(
                view.rayOrigin(),
                padded,
                Math.max(quality.spacing * (findsThinGaps ? 0.5 : 1), radius / quality.maxRings),
                Degrees.yawOf(view.frame().forward()),
                findsThinGaps ? cornerYaws(view, reach) : DoubleStream.empty());
        return new AreaLayout(area, lattice);
    }

    /** Returns yaws just either side of each blocking box's corners, where a thin beam of sight begins and ends. */
    private static DoubleStream cornerYaws(SensorView view, Aabb reach) {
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

    /** Whether a target at this XZ point could, on some floor, be near enough to the reach to be seen. */
    boolean isInReach(Vec3 point, double margin) {
        Reach sensorReach = area.reach();
        Aabb reach = area.bounds();
        double height = area.height();
        double padding = area.padding();
        double step = Math.max(height, (reach.maxY() - reach.minY()) / 12);
        if (sensorReach.isWidestAtEyeLevel()) {
            return sensorReach.signedDistance(point.x(), area.view().eye().y(), point.z()) <= padding + margin;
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
}
