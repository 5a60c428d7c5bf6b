package dev.sightline.geometry;

import static java.util.Objects.requireNonNull;

import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Runs closest-point and box-overlap queries on a mesh instance through its BVH, without allocating. Not thread-safe.
 */
final class MeshProbe {
    /** Each thread has its own instance, because shapes are shared between threads and hold no scratch space. */
    private static final ThreadLocal<MeshProbe> OWN = ThreadLocal.withInitial(MeshProbe::new);

    private static final Box NO_BOX = Aabb.EMPTY.asBox();

    private final Face face = new Face();
    private final Vector3d point = new Vector3d();
    private final Vector3d low = new Vector3d();
    private final Vector3d high = new Vector3d();
    private final MutableBounds region = new MutableBounds();
    private final IntPredicate touchesBox = this::touchesBox;
    private final BoundsTree.Measure fromPoint = new BoundsTree.Measure() {
        @Override
        public double toBox(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
            requireNonNull(mesh).toWorld.transformAab(lowX, lowY, lowZ, highX, highY, highZ, low, high);
            return Vec3.length(
                    beyond(point.x, low.x, high.x), beyond(point.y, low.y, high.y), beyond(point.z, low.z, high.z));
        }

        @Override
        public double toItem(int triangle) {
            return requireNonNull(mesh).load(triangle, face).nearest(point, low);
        }
    };

    private @Nullable PlacedMesh mesh;
    private Box box = NO_BOX;

    static MeshProbe own() {
        return OWN.get();
    }

    private static double beyond(double value, double low, double high) {
        return Math.max(0, Math.max(low - value, value - high));
    }

    int nearestTriangle(PlacedMesh placed, double x, double y, double z) {
        mesh = placed;
        point.set(x, y, z);
        int triangle = placed.mesh().tree().nearest(fromPoint);
        mesh = null;
        return triangle;
    }

    double nearest(PlacedMesh placed, double x, double y, double z, Vector3d out) {
        return placed.load(nearestTriangle(placed, x, y, z), face).nearest(point, out);
    }

    boolean touches(PlacedMesh placed, Box other) {
        mesh = placed;
        box = other;
        region.around(other, Shape.SKIN);
        placed.toMesh.transformAab(
                region.minX(), region.minY(), region.minZ(), region.maxX(), region.maxY(), region.maxZ(), low, high);
        boolean touches = placed.mesh()
                .tree()
                .any(region.set(low.x, low.y, low.z, high.x, high.y, high.z), BoundsTree.ALL_LAYERS, touchesBox);
        mesh = null;
        return touches;
    }

    private boolean touchesBox(int triangle) {
        return requireNonNull(mesh).load(triangle, face).touches(box);
    }
}
