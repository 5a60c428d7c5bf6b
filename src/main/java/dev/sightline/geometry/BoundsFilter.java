package dev.sightline.geometry;

/** Picks world-aligned boxes. It must accept every box that holds one it accepts, so that trees can prune by it. */
@FunctionalInterface
public interface BoundsFilter {
    BoundsFilter EVERYWHERE = (lowX, lowY, lowZ, highX, highY, highZ) -> true;

    boolean accepts(double lowX, double lowY, double lowZ, double highX, double highY, double highZ);

    default boolean accepts(Aabb box) {
        return accepts(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }
}
