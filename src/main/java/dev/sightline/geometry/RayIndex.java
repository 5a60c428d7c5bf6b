package dev.sightline.geometry;

/** Finds what a ray hits among numbered items. Ties go to the lowest number, so no answer depends on the index's shape. */
public interface RayIndex {
    /** Casts a ray at one item, as {@link Shape#cast} does. */
    @FunctionalInterface
    interface ItemCast {
        double cast(int item, Ray ray, double limit);
    }

    /** For item 0 alone, such as a level that is one mesh with a tree of its own. */
    RayIndex SINGLE = (ray, limit, useful, mask, itemCast) -> {
        double distance = itemCast.cast(0, ray, limit);
        ray.item = distance == Ray.MISS ? -1 : 0;
        return distance;
    };

    /**
     * The distance to the nearest item hit within the limit, which {@link Ray#item()} then names. Items that are off the
     * mask, or further than {@code useful}, may be passed over.
     */
    double cast(Ray ray, double limit, double useful, int mask, ItemCast itemCast);
}
