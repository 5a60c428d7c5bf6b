package dev.sightline.geometry;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * The flat arrays of a {@link BoundsTree}. A leaf holds {@code count} items from slot {@code first}. A branch has a
 * count of 0, and its two children stand side by side from node {@code first}, always after it.
 */
final class TreeNodes {
    private static final double PADDING = 1e-6;

    final int[] first;
    final int[] count;
    final int[] items;
    /** Six floats a node, low corner then high, rounded outward. */
    final float[] bounds;

    final int[] layers;

    TreeNodes(int[] first, int[] count, int[] items, int fitted) {
        this.first = first;
        this.count = count;
        this.items = items;
        bounds = new float[6 * fitted];
        layers = new int[fitted];
    }

    /** A copy with the same grouping, whose bounds and layers hold the items as they are now. */
    TreeNodes fit(IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        TreeNodes fitted = new TreeNodes(first, count, items, first.length);
        for (int node = first.length - 1; node >= 0 && items.length > 0; node--) {
            int start = first[node];
            if (count[node] == 0) {
                fitted.layers[node] = fitted.layers[start] | fitted.layers[start + 1];
                for (int axis = 0; axis < 3; axis++) {
                    int low = 6 * start + axis;
                    fitted.bounds[6 * node + axis] = Math.min(fitted.bounds[low], fitted.bounds[low + 6]);
                    fitted.bounds[6 * node + axis + 3] = Math.max(fitted.bounds[low + 3], fitted.bounds[low + 9]);
                }
                continue;
            }
            Aabb box = Aabb.EMPTY;
            for (int slot = start; slot < start + count[node]; slot++) {
                box = box.union(boundsOf.apply(items[slot]));
                fitted.layers[node] |= layersOf.applyAsInt(items[slot]);
            }
            for (int axis = 0; axis < 3; axis++) {
                fitted.bounds[6 * node + axis] =
                        Math.nextDown((float) (box.min().get(axis) - PADDING));
                fitted.bounds[6 * node + axis + 3] =
                        Math.nextUp((float) (box.max().get(axis) + PADDING));
            }
        }
        return fitted;
    }

    Aabb boundsOf(int node) {
        int at = 6 * node;
        return new Aabb(bounds[at], bounds[at + 1], bounds[at + 2], bounds[at + 3], bounds[at + 4], bounds[at + 5]);
    }
}
