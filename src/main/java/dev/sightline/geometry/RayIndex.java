package dev.sightline.geometry;

/**
 * An acceleration structure for ray casts against numbered items. Ties go to the lowest index, so no result depends on
 * how the structure is laid out.
 */
public interface RayIndex {
    /** Casts a ray at one item, as {@link Shape#cast} does. */
    @FunctionalInterface
    interface ItemCast {
        double cast(int item, Ray ray, double limit);
    }

    /** The index of a single item, such as a level that is one mesh with its own BVH. */
    RayIndex SINGLE = (ray, limit, cutoff, mask, itemCast) -> {
        double distance = itemCast.cast(0, ray, limit);
        ray.hitItem = distance == Ray.MISS ? -1 : 0;
        return distance;
    };

    /**
     * The distance to the nearest item hit within the limit, or {@link Ray#MISS}. {@link Ray#hitItem()} then gives
     * the item. Items that are off the mask, or further than {@code cutoff}, may be skipped.
     */
    double cast(Ray ray, double limit, double cutoff, int mask, ItemCast itemCast);
}
