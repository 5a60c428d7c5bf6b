package dev.sightline.geometry;

import java.util.function.Predicate;
import org.joml.Vector3d;

/**
 * One search of a mesh's hierarchy for boxes, in world space, that enclose its triangles in a region. It descends no further
 * than to a node that is small enough.
 */
final class MeshPartSearch implements AabbFilter {
    private final MeshInstance instance;
    private final AabbFilter region;
    private final double maxSize;
    private final Predicate<Aabb> predicate;
    private final Vector3d low = new Vector3d();
    private final Vector3d high = new Vector3d();
    private boolean isFound;

    MeshPartSearch(MeshInstance instance, AabbFilter region, double maxSize, Predicate<Aabb> predicate) {
        this.instance = instance;
        this.region = region;
        this.maxSize = maxSize;
        this.predicate = predicate;
    }

    boolean run() {
        instance.mesh().anyTriangle(this, triangle -> {
            Aabb bounds = instance.triangle(triangle).bounds();
            isFound = isFound || (region.accepts(bounds) && predicate.test(bounds));
            return isFound;
        });
        return isFound;
    }

    @Override
    public boolean accepts(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        instance.toWorld.transformAab(lowX, lowY, lowZ, highX, highY, highZ, low, high);
        if (isFound || !region.accepts(low.x, low.y, low.z, high.x, high.y, high.z)) {
            return false;
        }
        if (high.x - low.x > maxSize || high.y - low.y > maxSize || high.z - low.z > maxSize) {
            return true;
        }
        isFound = predicate.test(new Aabb(low.x, low.y, low.z, high.x, high.y, high.z));
        return false;
    }
}
