package dev.sightline.geometry;

import static java.util.Objects.requireNonNull;

import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Runs closest-point and box-overlap queries on a mesh instance through its BVH, without allocating. Not thread-safe.
 */
final class MeshQuery {
    /** Each thread has its own instance, because shapes are shared between threads and hold no scratch space. */
    private static final ThreadLocal<MeshQuery> PER_THREAD = ThreadLocal.withInitial(MeshQuery::new);

    private static final Box NO_BOX = Aabb.EMPTY.asBox();

    private final MutableTriangle scratchTriangle = new MutableTriangle();
    private final Vector3d point = new Vector3d();
    private final Vector3d low = new Vector3d();
    private final Vector3d high = new Vector3d();
    private final MutableAabb region = new MutableAabb();
    private final IntPredicate touchesBox = this::touchesBox;
    private final Bvh.DistanceMetric pointMetric = new Bvh.DistanceMetric() {
        @Override
        public double toBox(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
            requireNonNull(mesh).toWorld.transformAab(lowX, lowY, lowZ, highX, highY, highZ, low, high);
            return Vec3.length(
                    distanceOutside(point.x, low.x, high.x),
                    distanceOutside(point.y, low.y, high.y),
                    distanceOutside(point.z, low.z, high.z));
        }

        @Override
        public double toItem(int triangle) {
            return requireNonNull(mesh).loadTriangle(triangle, scratchTriangle).nearest(point, low);
        }
    };

    private @Nullable MeshInstance mesh;
    private Box box = NO_BOX;

    static MeshQuery forCurrentThread() {
        return PER_THREAD.get();
    }

    private static double distanceOutside(double value, double low, double high) {
        return Math.max(0, Math.max(low - value, value - high));
    }

    int nearestTriangle(MeshInstance instance, double x, double y, double z) {
        mesh = instance;
        point.set(x, y, z);
        int triangle = instance.mesh().nearestTriangle(pointMetric);
        mesh = null;
        return triangle;
    }

    double nearest(MeshInstance instance, double x, double y, double z, Vector3d out) {
        return instance.loadTriangle(nearestTriangle(instance, x, y, z), scratchTriangle)
                .nearest(point, out);
    }

    boolean touches(MeshInstance instance, Box other) {
        mesh = instance;
        box = other;
        region.around(other, Shape.SKIN);
        instance.toMesh.transformAab(
                region.minX(), region.minY(), region.minZ(), region.maxX(), region.maxY(), region.maxZ(), low, high);
        boolean touches =
                instance.mesh().anyTriangle(region.set(low.x, low.y, low.z, high.x, high.y, high.z), touchesBox);
        mesh = null;
        return touches;
    }

    private boolean touchesBox(int triangle) {
        return requireNonNull(mesh).loadTriangle(triangle, scratchTriangle).touches(box);
    }
}
