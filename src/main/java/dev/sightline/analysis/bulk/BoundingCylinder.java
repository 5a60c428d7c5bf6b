package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Reach;
import dev.sightline.world.Body;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The upright cylinder around a proxy's position that contains the proxy whichever way it faces. It is a conservative
 * broad phase: it rejects most positions far faster than a sensor's method would, and never one at which the method
 * would see the proxy. Against a sensor's reach it is tested as one bounding sphere, and then as a stack of smaller
 * spheres.
 *
 * @param minY the height of its bottom relative to the proxy's position, in metres
 * @param maxY the height of its top, likewise
 * @param isSymmetric whether the proxy is rotationally symmetric about the cylinder's axis
 */
record BoundingCylinder(double radius, double minY, double maxY, boolean isSymmetric) {
    private static final double MARGIN = 1e-4;
    private static final int MAX_SPHERES = 10;

    static BoundingCylinder around(Vec3 position, List<Body> bodies, List<Vec3> points) {
        double offAxis = points.stream().mapToDouble(position::distanceXZ).max().orElse(0);
        double radius = offAxis;
        Aabb bounds = Aabb.of(points);
        for (Body body : bodies) {
            bounds = bounds.union(body.bounds());
            double reach;
            if (body.shape() instanceof Capsule capsule) {
                double ends = Math.max(
                        capsule.capCenter(1).distanceXZ(position),
                        capsule.capCenter(-1).distanceXZ(position));
                offAxis = Math.max(offAxis, ends);
                reach = ends + capsule.radius();
            } else {
                reach = IntStream.range(0, 8)
                        .mapToDouble(corner ->
                                body.shape().orientedBounds().corner(corner).distanceXZ(position))
                        .max()
                        .orElseThrow();
                offAxis = Math.max(offAxis, reach);
            }
            radius = Math.max(radius, reach);
        }
        // A target made of several colliders is aimed at in the centre of their bounds, which may lie outside them all.
        double combinedRadius = radius * (bodies.size() > 1 && offAxis > MARGIN ? Math.sqrt(2) : 1);
        return bounds.isEmpty()
                ? new BoundingCylinder(MARGIN, 0, 0, true)
                : new BoundingCylinder(
                        combinedRadius + MARGIN,
                        bounds.minY() - position.y() - MARGIN,
                        bounds.maxY() - position.y() + MARGIN,
                        offAxis <= MARGIN);
    }

    /** Returns the radius of the sphere around its centre that contains the proxy's axis-aligned bounds. */
    private double sphereRadius() {
        return Vec3.length(radius, (maxY - minY) / 2, radius);
    }

    /** Returns bounds that contain every position at which the sensor could see the proxy. */
    Aabb positionsWithin(Reach reach) {
        Aabb bounds = reach.bounds(sphereRadius());
        return new Aabb(
                bounds.minX() - radius,
                bounds.minY() - maxY,
                bounds.minZ() - radius,
                bounds.maxX() + radius,
                bounds.maxY() - minY,
                bounds.maxZ() + radius);
    }

    /** A conservative test: false only if the sensor could not see the proxy at this position. */
    boolean mayBeSeen(Reach reach, Vec3 position) {
        double middle = position.y() + (minY + maxY) / 2;
        return reach.mayReach(position.x(), middle, position.z(), sphereRadius())
                && (!reach.needsPointInside()
                        || reach.signedDistance(position.x(), middle, position.z()) <= radius
                        || anySphereTouches(reach, position));
    }

    private boolean anySphereTouches(Reach reach, Vec3 position) {
        int sphereCount = (int) Math.max(1, Math.min(MAX_SPHERES, Math.ceil(1.5 * (maxY - minY) / radius)));
        double slice = (maxY - minY) / sphereCount;
        double sliceRadius = Vec3.length(radius, slice / 2, 0);
        for (int sphere = sphereCount - 1; sphere >= 0; sphere--) {
            if (reach.signedDistance(position.x(), position.y() + minY + (sphere + 0.5) * slice, position.z())
                    <= sliceRadius) {
                return true;
            }
        }
        return false;
    }
}
