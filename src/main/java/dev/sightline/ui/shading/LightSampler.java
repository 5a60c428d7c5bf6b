package dev.sightline.ui.shading;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Measures the light at points of a surface. Ambient occlusion comes from cosine-weighted rays over the hemisphere, of
 * which a near hit counts for more than a far one. The sun's soft shadow comes from rays across a wide disc. Every point
 * uses the same directions, so there is no noise, and all rays are short, so an edit changes only the light around it.
 * Not thread-safe.
 */
final class LightSampler {
    /** How far ambient occlusion and the sun's shadow reach, in metres. */
    private static final double AMBIENT_REACH = 2;

    private static final double SUN_REACH = 8;
    /** The tangent of the sun's angular radius. */
    private static final double SUN_SPREAD = 0.13;
    /** Rays start this many metres off the surface, which clears rounding errors, decals and overlapping floor tiles. */
    static final double LIFT = 0.03;

    private static final double GOLDEN_ANGLE = 137.50776405;

    private final Occluders occluders;
    private final double unit;
    private final int ambientRays;
    private final List<Vec3> sunDirections;
    private final Ray ray = new Ray();
    private Vec3 normal = Vec3.UP;
    private List<Vec3> ambientDirections;

    LightSampler(Occluders occluders, BakeSettings settings) {
        this.occluders = occluders;
        unit = settings.unit();
        ambientRays = settings.ambientRays();
        sunDirections = directions(LightModel.TOWARD_SUN, SUN_SPREAD, settings.sunRays());
        ambientDirections = directions(normal, 1, ambientRays);
    }

    /** A Fibonacci spiral on a disc, lifted onto the unit sphere. For a radius of 1 it is cosine-weighted. */
    static List<Vec3> directions(Vec3 axis, double radius, int count) {
        Vec3 across = axis.perpendicular().normalised();
        Vec3 along = axis.cross(across);
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    double distance = radius * Math.sqrt((i + 0.5) / count);
                    return axis.times(Math.sqrt(1 - distance * distance))
                            .plusScaled(across, distance * Degrees.cos(i * GOLDEN_ANGLE))
                            .plusScaled(along, distance * Degrees.sin(i * GOLDEN_ANGLE));
                })
                .toList();
    }

    /** A box that holds every ray from the points in another. */
    Aabb reachOf(Aabb points) {
        return ambientReachOf(points).union(sunReachOf(points));
    }

    private Aabb ambientReachOf(Aabb points) {
        return points.expanded((AMBIENT_REACH + LIFT) * unit);
    }

    private Aabb sunReachOf(Aabb points) {
        return points.translated(LightModel.TOWARD_SUN.times(SUN_REACH * unit))
                .expanded(1.1 * SUN_SPREAD * SUN_REACH * unit)
                .union(points)
                .expanded(LIFT * unit);
    }

    /** Measures the light at points that are near each other in one plane. */
    double[] lightAt(List<Vec3> points, Vec3 facing) {
        Aabb bounds = Aabb.of(points);
        // The test is a little generous, so that it never decides a ray that grazes something.
        Vec3 plane = points.get(0).plusScaled(facing, 0.5 * LIFT * unit);
        boolean occluded = occluders.anyInFront(ambientReachOf(bounds), plane, facing);
        boolean shadowed = facing.dot(LightModel.TOWARD_SUN) > SUN_SPREAD
                && occluders.anyInFront(sunReachOf(bounds), plane, facing);
        if (occluded && !facing.equals(normal)) {
            normal = facing;
            ambientDirections = directions(facing, 1, ambientRays);
        }
        double[] light = new double[points.size()];
        for (int i = 0; i < light.length; i++) {
            Vec3 from = points.get(i).plusScaled(facing, LIFT * unit);
            light[i] = LightModel.light(facing, occluded ? occlusion(from) : 0, shadowed ? sun(from) : 1);
        }
        return light;
    }

    private double occlusion(Vec3 from) {
        double reach = AMBIENT_REACH * unit;
        double sum = 0;
        for (Vec3 direction : ambientDirections) {
            double nearness = Math.max(0, 1 - occluders.cast(ray, from, direction, reach) / reach);
            sum += nearness * Math.sqrt(nearness);
        }
        return sum / ambientRays;
    }

    /** A shadow fades over the second half of its reach, so that a tall wall's does not end in a line. */
    private double sun(Vec3 from) {
        double reach = SUN_REACH * unit;
        double sum = 0;
        for (Vec3 direction : sunDirections) {
            sum += Math.max(0, Math.min(1, 2 * occluders.cast(ray, from, direction, reach) / reach - 1));
        }
        return sum / sunDirections.size();
    }
}
