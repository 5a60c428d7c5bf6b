package dev.sightline.geometry;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;

/**
 * An immutable bounding volume hierarchy over numbered items, for colliders and triangles alike. Each node knows
 * the layers beneath it, so that a masked query skips whole branches. Ties go to the lowest item number, which
 * keeps every answer independent of the tree's shape.
 */
public final class BoundsTree {
    public static final int ALL_LAYERS = -1;

    static final int MAX_DEPTH = 96;

    /** Casts a ray at one item, as {@link Shape#cast} does. */
    @FunctionalInterface
    public interface ItemCast {
        double cast(int item, Ray ray, double limit);
    }

    private final TreeNodes nodes;
    private final float[] bounds;
    private final int[] first;
    private final int[] count;
    private final int[] layers;
    private final int[] items;

    private BoundsTree(TreeNodes nodes) {
        this.nodes = nodes;
        bounds = nodes.bounds;
        first = nodes.first;
        count = nodes.count;
        layers = nodes.layers;
        items = nodes.items;
    }

    public static BoundsTree of(int itemCount, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        return new BoundsTree(new TreeBuilder(itemCount, boundsOf).build().fit(boundsOf, layersOf));
    }

    /** The same grouping around items that have changed: far cheaper than a new tree while few have moved far. */
    public BoundsTree refitted(IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        return new BoundsTree(nodes.fit(boundsOf, layersOf));
    }

    /** The distance to the nearest item hit within the limit, which {@link Ray#item()} then names. */
    public double cast(Ray ray, double limit, int mask, ItemCast itemCast) {
        double inverseX = inverse(ray.dx);
        double inverseY = inverse(ray.dy);
        double inverseZ = inverse(ray.dz);
        double best = limit;
        int hit = -1;
        int[] pending = ray.pending;
        int waiting = 0;
        if ((layers[0] & mask) != 0) {
            pending[waiting++] = 0;
        }
        while (waiting > 0) {
            int node = pending[--waiting];
            int start = first[node];
            if (count[node] == 0) {
                double left =
                        (layers[start] & mask) == 0 ? Ray.MISS : entry(start, ray, inverseX, inverseY, inverseZ, best);
                double right = (layers[start + 1] & mask) == 0
                        ? Ray.MISS
                        : entry(start + 1, ray, inverseX, inverseY, inverseZ, best);
                int nearer = left <= right ? 0 : 1;
                if (left != Ray.MISS && right != Ray.MISS) {
                    pending[waiting++] = start + 1 - nearer;
                }
                if (left != Ray.MISS || right != Ray.MISS) {
                    pending[waiting++] = start + nearer;
                }
                continue;
            }
            for (int slot = start; slot < start + count[node]; slot++) {
                int item = items[slot];
                // Cast to the full limit, so that an item's distance never depends on what was hit before it.
                double distance = itemCast.cast(item, ray, limit);
                if (distance != Ray.MISS && (hit < 0 || distance < best || (distance == best && item < hit))) {
                    best = distance;
                    hit = item;
                    if (ray.anyHitWillDo) {
                        waiting = 0;
                        break;
                    }
                }
            }
        }
        ray.item = hit;
        return hit < 0 ? Ray.MISS : best;
    }

    /** Finite even for zero, so that no product with it is NaN. */
    private static double inverse(double speed) {
        return Math.abs(speed) < 1e-200 ? 1e200 : 1 / speed;
    }

    private double entry(int node, Ray ray, double inverseX, double inverseY, double inverseZ, double limit) {
        int at = 6 * node;
        int flipX = inverseX < 0 ? 3 : 0;
        int flipY = inverseY < 0 ? 3 : 0;
        int flipZ = inverseZ < 0 ? 3 : 0;
        double enter = Math.max(
                Math.max((bounds[at + flipX] - ray.x) * inverseX, (bounds[at + 1 + flipY] - ray.y) * inverseY),
                Math.max((bounds[at + 2 + flipZ] - ray.z) * inverseZ, 0));
        double leave = Math.min(
                Math.min((bounds[at + 3 - flipX] - ray.x) * inverseX, (bounds[at + 4 - flipY] - ray.y) * inverseY),
                Math.min((bounds[at + 5 - flipZ] - ray.z) * inverseZ, limit));
        return enter <= leave ? enter : Ray.MISS;
    }

    /** Offers every item on the mask whose bounds the filter accepts, and some neighbours, until one is taken. */
    public boolean any(BoundsFilter filter, int mask, IntPredicate take) {
        return any(0, filter, mask, take);
    }

    private boolean any(int node, BoundsFilter filter, int mask, IntPredicate take) {
        int at = 6 * node;
        if ((layers[node] & mask) == 0
                || !filter.accepts(
                        bounds[at], bounds[at + 1], bounds[at + 2], bounds[at + 3], bounds[at + 4], bounds[at + 5])) {
            return false;
        }
        if (count[node] == 0) {
            return any(first[node], filter, mask, take) || any(first[node] + 1, filter, mask, take);
        }
        for (int slot = first[node]; slot < first[node] + count[node]; slot++) {
            if (take.test(items[slot])) {
                return true;
            }
        }
        return false;
    }

    /** The item at the least distance, given a measure for boxes that is never more than that of an item inside. */
    int nearest(ToDoubleFunction<Aabb> boxDistance, IntToDoubleFunction itemDistance) {
        record Waiting(int node, double distance) {}
        PriorityQueue<Waiting> queue = new PriorityQueue<>(Comparator.comparingDouble(Waiting::distance));
        queue.add(new Waiting(0, 0));
        double best = Double.POSITIVE_INFINITY;
        int found = 0;
        while (!queue.isEmpty() && queue.element().distance() <= best) {
            int node = queue.remove().node();
            for (int child = first[node]; count[node] == 0 && child < first[node] + 2; child++) {
                queue.add(new Waiting(child, boxDistance.applyAsDouble(nodes.boundsOf(child))));
            }
            for (int slot = first[node]; slot < first[node] + count[node]; slot++) {
                double distance = itemDistance.applyAsDouble(items[slot]);
                if (distance < best || (distance == best && items[slot] < found)) {
                    best = distance;
                    found = items[slot];
                }
            }
        }
        return found;
    }
}
