package dev.sightline.geometry;

/** Finds what a ray hits among numbered items. Ties go to the lowest number, so no answer depends on the index's shape. */
public interface RayIndex {
    /** Casts a ray at one item, as {@link Shape#cast} does. */
    @FunctionalInterface
    interface ItemCast {
        double cast(int item, Ray ray, double limit);
    }

    /**
     * The distance to the nearest item hit within the limit, which {@link Ray#item()} then names. Items that are off the
     * mask, or further than {@code useful}, may be passed over.
     */
    double cast(Ray ray, double limit, double useful, int mask, ItemCast itemCast);
}
