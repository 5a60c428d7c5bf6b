package dev.sightline.vision;

import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import org.joml.Vector3d;

/**
 * A conservative test of whether a single occluder hides a whole shape. The shadow volume of a convex occluder is
 * convex, so the shape is hidden if the occluder blocks the rays to all eight corners of its oriented bounding box.
 * Meshes never count as occluders here. Reusable, and not thread-safe.
 */
final class ShadowVolumeTest {
    private static final int CORNERS = 8;

    private final Ray ray = new Ray();
    private final Vector3d corner = new Vector3d();

    /** The index of one of the first {@code count} bodies that stops every ray toward the shape, or -1. */
    int findOccluder(Vec3 eye, Shape shape, Body[] blockers, int count) {
        double distance = distanceToBounds(eye, shape);
        int remaining = distance <= 2 * LineOfSightTester.STOP_SHORT ? 0 : (1 << count) - 1;
        for (int index = 0; index < CORNERS && remaining != 0; index++) {
            // Opposite corners in turn, since those are the likeliest to disagree.
            loadCorner(shape, (index & 1) == 0 ? index / 2 : CORNERS - 1 - index / 2);
            double limit =
                    ray.aim(eye, corner.x, corner.y, corner.z) * (1 - 2 * LineOfSightTester.STOP_SHORT / distance);
            for (int rest = remaining; rest != 0; rest &= rest - 1) {
                Shape blocker = blockers[Integer.numberOfTrailingZeros(rest)].shape();
                if (!blocker.isConvex() || blocker.cast(ray, limit) == Ray.MISS) {
                    remaining ^= Integer.lowestOneBit(rest);
                }
            }
        }
        return remaining == 0 ? -1 : Integer.numberOfTrailingZeros(remaining);
    }

    private double distanceToBounds(Vec3 eye, Shape shape) {
        Vec3 center = shape.obbCenter();
        shape.obbAxes().toLocal(corner.set(eye.x() - center.x(), eye.y() - center.y(), eye.z() - center.z()));
        return Vec3.length(
                Math.max(0, Math.abs(corner.x) - shape.obbHalfExtent(0)),
                Math.max(0, Math.abs(corner.y) - shape.obbHalfExtent(1)),
                Math.max(0, Math.abs(corner.z) - shape.obbHalfExtent(2)));
    }

    private void loadCorner(Shape shape, int bits) {
        corner.set(
                (bits & 1) == 0 ? -shape.obbHalfExtent(0) : shape.obbHalfExtent(0),
                (bits & 2) == 0 ? -shape.obbHalfExtent(1) : shape.obbHalfExtent(1),
                (bits & 4) == 0 ? -shape.obbHalfExtent(2) : shape.obbHalfExtent(2));
        Vec3 center = shape.obbCenter();
        shape.obbAxes().toWorld(corner).add(center.x(), center.y(), center.z());
    }
}
