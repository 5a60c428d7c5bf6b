package dev.sightline.geometry;

import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A four-way bounding volume hierarchy (BVH) over numbered items, used for both colliders and triangles.
 * Immutable.
 *
 * <p>{@link BvhBuilder} builds it with the binned surface area heuristic (SAH). The nodes lie in one flat
 * array. Each has four slots, and a slot stores the box and the layer mask of one item or child node, so a
 * masked query skips whole subtrees. Rays traverse it with an explicit stack, nearest child first. When items
 * move, the tree can be refitted, which keeps its topology and recomputes its boxes.
 */
public final class Bvh implements RayIndex {
    public static final int ALL_LAYERS = -1;

    static final int WIDTH = 4;
    static final int MAX_DEPTH = 64;

    /**
     * The slots, in the format of {@link PackedBoxes}. A slot's item is the index of a child node if positive,
     * the bitwise complement of an item's index if negative, and 0 if the slot is empty.
     */
    private final float[] boxes;

    private final int allLayers;

    private Bvh(float[] fitted) {
        boxes = fitted;
        allLayers = IntStream.range(0, WIDTH)
                .map(slot -> PackedBoxes.layers(boxes, slot))
                .reduce(0, (a, b) -> a | b);
    }

    private Bvh(float[] unfitted, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        boxes = unfitted;
        allLayers = fit(0, 0, boundsOf, layersOf, new MutableAabb[MAX_DEPTH + 1]);
    }

    public static Bvh of(int itemCount, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        return ofItems(IntStream.range(0, itemCount).toArray(), boundsOf, layersOf);
    }

    /** Builds a tree over the given items only. */
    static Bvh ofItems(int[] items, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        int[] children = new BvhBuilder(items.length, i -> boundsOf.apply(items[i])).build();
        float[] boxes = new float[PackedBoxes.FLOATS * children.length];
        Aabb unfitted = Aabb.around(Vec3.ZERO, Vec3.ZERO);
        for (int slot = 0; slot < children.length; slot++) {
            PackedBoxes.put(boxes, slot, unfitted, children[slot] < 0 ? ~items[~children[slot]] : children[slot], 0);
        }
        return new Bvh(boxes, boundsOf, layersOf);
    }

    /**
     * A copy with the same topology and every box recomputed. This is far cheaper than a rebuild, and works well while
     * few items have moved far.
     */
    public Bvh refitted(IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        return new Bvh(boxes.clone(), boundsOf, layersOf);
    }

    /** Refits only the paths from the root to the given items. Each item is located by its old bounds. */
    public Bvh refitted(
            int[] items, IntFunction<Aabb> oldBoundsOf, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        float[] changed = boxes.clone();
        for (int item : items) {
            BvhUpdater.replace(
                    changed, 0, item, oldBoundsOf.apply(item), boundsOf.apply(item), layersOf.applyAsInt(item));
        }
        return new Bvh(changed);
    }

    private int child(int slot) {
        return PackedBoxes.item(boxes, slot);
    }

    /** Refits a node's slots, leaves its exact bounds in {@code bounds[depth]}, and returns its layer mask. */
    private int fit(int node, int depth, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf, MutableAabb[] bounds) {
        if (bounds[depth] == null) {
            bounds[depth] = new MutableAabb();
        }
        MutableAabb nodeBounds = bounds[depth].clear();
        int nodeLayers = 0;
        for (int slot = WIDTH * node; slot < WIDTH * (node + 1) && child(slot) != 0; slot++) {
            int child = child(slot);
            int layers = child < 0 ? layersOf.applyAsInt(~child) : fit(child, depth + 1, boundsOf, layersOf, bounds);
            Aabb box = child < 0 ? boundsOf.apply(~child) : bounds[depth + 1].toAabb();
            PackedBoxes.put(boxes, slot, box, child, layers);
            nodeBounds.include(box);
            nodeLayers |= layers;
        }
        return nodeLayers;
    }

    public boolean hasAnyOnMask(int mask) {
        return (allLayers & mask) != 0;
    }

    @Override
    public double cast(Ray ray, double limit, double cutoff, int mask, ItemCast itemCast) {
        double best = Ray.MISS;
        int hit = -1;
        int limitKey = PackedBoxes.sortKey(Math.min(limit, cutoff));
        long[] stack = ray.prepare();
        stack[0] = 0;
        for (int stackSize = hasAnyOnMask(mask) ? 1 : 0; stackSize > 0; ) {
            long next = stack[--stackSize];
            int child = (int) next;
            if (PackedBoxes.isBeyond((int) (next >> 32), limitKey)) {
                continue;
            }
            if (child >= 0) {
                int before = stackSize;
                stackSize = pushIfHit(WIDTH * child, ray, limitKey, mask, stack, stackSize);
                stackSize = pushIfHit(WIDTH * child + 1, ray, limitKey, mask, stack, stackSize);
                stackSize = pushIfHit(WIDTH * child + 2, ray, limitKey, mask, stack, stackSize);
                stackSize = pushIfHit(WIDTH * child + 3, ray, limitKey, mask, stack, stackSize);
                if (!ray.anyHit) {
                    sortNearestLast(stack, before, stackSize);
                }
                continue;
            }
            // Cast to the full limit, so that an item's distance never depends on what was hit before it.
            double distance = itemCast.cast(~child, ray, limit);
            if (distance < best || (distance == best && ~child < hit)) {
                best = distance;
                hit = ~child;
                limitKey = Math.min(limitKey, PackedBoxes.sortKey(best));
                stackSize = ray.anyHit ? 0 : stackSize;
            }
        }
        ray.hitItem = hit;
        return best;
    }

    /**
     * The distance to whichever triangle is found first, in a tree over those triangles. Occlusion rays spend most of their time
     * here, so it leaves out the layers, the entry distances and the sorting that {@link #cast} needs.
     */
    double castAny(Ray ray, double limit, ListedTriangles triangles) {
        int limitKey = PackedBoxes.sortKey(limit);
        long[] stack = ray.prepare();
        int stackSize = 0;
        for (int child = 0; ; child = (int) stack[--stackSize]) {
            if (child >= 0) {
                stackSize = pushIfHit(WIDTH * child + 3, ray, limitKey, stack, stackSize);
                stackSize = pushIfHit(WIDTH * child + 2, ray, limitKey, stack, stackSize);
                stackSize = pushIfHit(WIDTH * child + 1, ray, limitKey, stack, stackSize);
                stackSize = pushIfHit(WIDTH * child, ray, limitKey, stack, stackSize);
            } else {
                double distance = triangles.castTriangle(~child, ray, limit);
                if (distance != Ray.MISS) {
                    ray.hitItem = ~child;
                    return distance;
                }
            }
            if (stackSize == 0) {
                ray.hitItem = -1;
                return Ray.MISS;
            }
        }
    }

    private int pushIfHit(int slot, Ray ray, int limitKey, long[] stack, int stackSize) {
        int child = child(slot);
        stack[stackSize] = child;
        return stackSize + ((~PackedBoxes.entryKey(boxes, slot, ray, limitKey) & (child | -child)) >>> 31);
    }

    /**
     * Pushes the slot if it is on the mask and the ray hits its box, and returns the new stack size. It always writes
     * the entry and only varies the size, because a branch here would be unpredictable.
     */
    private int pushIfHit(int slot, Ray ray, int limitKey, int mask, long[] stack, int stackSize) {
        int entry = PackedBoxes.entryKey(boxes, slot, ray, limitKey);
        int matchedLayers = PackedBoxes.layers(boxes, slot) & mask;
        stack[stackSize] = ((long) entry << 32) | (child(slot) & 0xFFFFFFFFL);
        return stackSize + ((~entry & (matchedLayers | -matchedLayers)) >>> 31);
    }

    private static void sortNearestLast(long[] stack, int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long moved = stack[i];
            int at = i;
            for (; at > from && stack[at - 1] < moved; at--) {
                stack[at] = stack[at - 1];
            }
            stack[at] = moved;
        }
    }

    /**
     * Whether the predicate holds for any item on the mask whose bounds the filter accepts. It stops at the first
     * match. The boxes are padded, so the predicate may also be called for near misses.
     */
    public boolean anyMatch(AabbFilter filter, int mask, IntPredicate predicate) {
        return hasAnyOnMask(mask) && anyMatch(0, filter, mask, predicate);
    }

    private boolean anyMatch(int node, AabbFilter filter, int mask, IntPredicate predicate) {
        for (int slot = WIDTH * node; slot < WIDTH * (node + 1); slot++) {
            if ((PackedBoxes.layers(boxes, slot) & mask) != 0
                    && accepts(filter, slot)
                    && (child(slot) < 0
                            ? predicate.test(~child(slot))
                            : anyMatch(child(slot), filter, mask, predicate))) {
                return true;
            }
        }
        return false;
    }

    private boolean accepts(AabbFilter filter, int slot) {
        return filter.accepts(
                PackedBoxes.low(boxes, slot, 0),
                PackedBoxes.low(boxes, slot, 1),
                PackedBoxes.low(boxes, slot, 2),
                PackedBoxes.high(boxes, slot, 0),
                PackedBoxes.high(boxes, slot, 1),
                PackedBoxes.high(boxes, slot, 2));
    }

    /** The distances that a nearest-item search minimises. A box must never be further than an item inside it. */
    interface DistanceMetric {
        double toBox(double lowX, double lowY, double lowZ, double highX, double highY, double highZ);

        double toItem(int item);
    }

    /** Finds the nearest item by branch and bound. The tree must not be empty. */
    int nearest(DistanceMetric metric) {
        return nearest(0, metric, -1, Double.POSITIVE_INFINITY);
    }

    /** The nearest item under a node, or the best one so far if none is nearer. The nearest slot is searched first. */
    private int nearest(int node, DistanceMetric metric, int foundBefore, double minDistanceBefore) {
        int first = 0;
        double firstDistance = Double.POSITIVE_INFINITY;
        for (int i = 0; i < WIDTH; i++) {
            double slotDistance = distanceToSlot(WIDTH * node + i, metric);
            first = slotDistance < firstDistance ? i : first;
            firstDistance = Math.min(slotDistance, firstDistance);
        }
        int found = foundBefore;
        double minDistance = minDistanceBefore;
        for (int i = 0; i < WIDTH; i++) {
            int slot = WIDTH * node + (first + i) % WIDTH;
            if (child(slot) != 0 && (found < 0 || distanceToSlot(slot, metric) <= minDistance)) {
                int item = child(slot) < 0 ? ~child(slot) : nearest(child(slot), metric, found, minDistance);
                double distance = item == found ? minDistance : metric.toItem(item);
                if (found < 0 || distance < minDistance || (distance == minDistance && item < found)) {
                    found = item;
                    minDistance = distance;
                }
            }
        }
        return found;
    }

    private double distanceToSlot(int slot, DistanceMetric metric) {
        return child(slot) == 0
                ? Double.POSITIVE_INFINITY
                : metric.toBox(
                        PackedBoxes.low(boxes, slot, 0),
                        PackedBoxes.low(boxes, slot, 1),
                        PackedBoxes.low(boxes, slot, 2),
                        PackedBoxes.high(boxes, slot, 0),
                        PackedBoxes.high(boxes, slot, 1),
                        PackedBoxes.high(boxes, slot, 2));
    }
}
