package dev.sightline.geometry;

/**
 * A predicate on axis-aligned boxes. If it accepts a box, it must also accept every box that contains that one, so that
 * a BVH can skip the nodes that it rejects.
 */
@FunctionalInterface
public interface AabbFilter {
    AabbFilter EVERYWHERE = (lowX, lowY, lowZ, highX, highY, highZ) -> true;

    boolean accepts(double lowX, double lowY, double lowZ, double highX, double highY, double highZ);

    default boolean accepts(Aabb box) {
        return accepts(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }
}
