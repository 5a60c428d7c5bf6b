package dev.sightline.geometry;

import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A four-way bounding volume hierarchy (BVH) over numbered items, used for both colliders and triangles.
 * Immutable.
 *
 * <p>{@link TreeBuilder} builds it with the binned surface area heuristic (SAH). The nodes lie in one flat
 * array. Each has four slots, and a slot stores the box and the layer mask of one item or child node, so a
 * masked query skips whole subtrees. Rays traverse it with an explicit stack, nearest child first. When items
 * move, the tree can be refitted, which keeps its topology and recomputes its boxes.
 */
public final class BoundsTree implements RayIndex {
    public static final int ALL_LAYERS = -1;

    static final int WIDTH = 4;
    static final int MAX_DEPTH = 64;

    /**
     * The slots, in the format of {@link PackedBoxes}. A slot's item is the index of a child node if positive,
     * the bitwise complement of an item's index if negative, and 0 if the slot is empty.
     */
    private final float[] boxes;

    private final int allLayers;

    private BoundsTree(float[] fitted) {
        boxes = fitted;
        allLayers = IntStream.range(0, WIDTH)
                .map(slot -> PackedBoxes.layers(boxes, slot))
                .reduce(0, (a, b) -> a | b);
    }

    private BoundsTree(float[] unfitted, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        boxes = unfitted;
        allLayers = fit(0, 0, boundsOf, layersOf, new MutableBounds[MAX_DEPTH + 1]);
    }

    public static BoundsTree of(int itemCount, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        return over(IntStream.range(0, itemCount).toArray(), boundsOf, layersOf);
    }

    /** Builds a tree over the given items only. */
    static BoundsTree over(int[] items, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        int[] children = new TreeBuilder(items.length, i -> boundsOf.apply(items[i])).build();
        float[] boxes = new float[PackedBoxes.FLOATS * children.length];
        Aabb unfitted = Aabb.around(Vec3.ZERO, Vec3.ZERO);
        for (int slot = 0; slot < children.length; slot++) {
            PackedBoxes.put(boxes, slot, unfitted, children[slot] < 0 ? ~items[~children[slot]] : children[slot], 0);
        }
        return new BoundsTree(boxes, boundsOf, layersOf);
    }

    /**
     * A copy with the same topology and every box recomputed. This is far cheaper than a rebuild, and works well while
     * few items have moved far.
     */
    public BoundsTree refitted(IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        return new BoundsTree(boxes.clone(), boundsOf, layersOf);
    }

    /** Refits only the paths from the root to the given items. Each item is located by its old bounds. */
    public BoundsTree refitted(
            int[] items, IntFunction<Aabb> oldBoundsOf, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        float[] changed = boxes.clone();
        for (int item : items) {
            PackedBranches.replace(
                    changed, 0, item, oldBoundsOf.apply(item), boundsOf.apply(item), layersOf.applyAsInt(item));
        }
        return new BoundsTree(changed);
    }

    private int child(int slot) {
        return PackedBoxes.item(boxes, slot);
    }

    /** Refits a node's slots, leaves its exact bounds in {@code bounds[depth]}, and returns its layer mask. */
    private int fit(
            int node, int depth, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf, MutableBounds[] bounds) {
        if (bounds[depth] == null) {
            bounds[depth] = new MutableBounds();
        }
        MutableBounds whole = bounds[depth].clear();
        int all = 0;
        for (int slot = WIDTH * node; slot < WIDTH * (node + 1) && child(slot) != 0; slot++) {
            int child = child(slot);
            int layers = child < 0 ? layersOf.applyAsInt(~child) : fit(child, depth + 1, boundsOf, layersOf, bounds);
            Aabb box = child < 0 ? boundsOf.apply(~child) : bounds[depth + 1].toAabb();
            PackedBoxes.put(boxes, slot, box, child, layers);
            whole.include(box);
            all |= layers;
        }
        return all;
    }

    public boolean hasAnyOn(int mask) {
        return (allLayers & mask) != 0;
    }

    @Override
    public double cast(Ray ray, double limit, double useful, int mask, ItemCast itemCast) {
        double best = Ray.MISS;
        int hit = -1;
        int reach = PackedBoxes.rank(Math.min(limit, useful));
        long[] pending = ray.prepare();
        pending[0] = 0;
        for (int waiting = hasAnyOn(mask) ? 1 : 0; waiting > 0; ) {
            long next = pending[--waiting];
            int child = (int) next;
            if (PackedBoxes.isBeyond((int) (next >> 32), reach)) {
                continue;
            }
            if (child >= 0) {
                int before = waiting;
                waiting = offer(WIDTH * child, ray, reach, mask, pending, waiting);
                waiting = offer(WIDTH * child + 1, ray, reach, mask, pending, waiting);
                waiting = offer(WIDTH * child + 2, ray, reach, mask, pending, waiting);
                waiting = offer(WIDTH * child + 3, ray, reach, mask, pending, waiting);
                if (!ray.anyHitWillDo) {
                    putNearestLast(pending, before, waiting);
                }
                continue;
            }
            // Cast to the full limit, so that an item's distance never depends on what was hit before it.
            double distance = itemCast.cast(~child, ray, limit);
            if (distance < best || (distance == best && ~child < hit)) {
                best = distance;
                hit = ~child;
                reach = Math.min(reach, PackedBoxes.rank(best));
                waiting = ray.anyHitWillDo ? 0 : waiting;
            }
        }
        ray.item = hit;
        return best;
    }

    /**
     * Pushes the slot if it is on the mask and the ray hits its box, and returns the new stack size. It always writes
     * the entry and only varies the size, because a branch here would be unpredictable.
     */
    private int offer(int slot, Ray ray, int reach, int mask, long[] pending, int waiting) {
        int entry = PackedBoxes.entry(boxes, slot, ray, reach);
        int shared = PackedBoxes.layers(boxes, slot) & mask;
        pending[waiting] = ((long) entry << 32) | (child(slot) & 0xFFFFFFFFL);
        return waiting + ((~entry & (shared | -shared)) >>> 31);
    }

    private static void putNearestLast(long[] pending, int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long moved = pending[i];
            int at = i;
            for (; at > from && pending[at - 1] < moved; at--) {
                pending[at] = pending[at - 1];
            }
            pending[at] = moved;
        }
    }

    /**
     * Whether the predicate holds for any item on the mask whose bounds the filter accepts. It stops at the first
     * match. The boxes are padded, so the predicate may also be called for near misses.
     */
    public boolean any(BoundsFilter filter, int mask, IntPredicate take) {
        return hasAnyOn(mask) && any(0, filter, mask, take);
    }

    private boolean any(int node, BoundsFilter filter, int mask, IntPredicate take) {
        for (int slot = WIDTH * node; slot < WIDTH * (node + 1); slot++) {
            if ((PackedBoxes.layers(boxes, slot) & mask) != 0
                    && accepts(filter, slot)
                    && (child(slot) < 0 ? take.test(~child(slot)) : any(child(slot), filter, mask, take))) {
                return true;
            }
        }
        return false;
    }

    private boolean accepts(BoundsFilter filter, int slot) {
        return filter.accepts(
                PackedBoxes.low(boxes, slot, 0),
                PackedBoxes.low(boxes, slot, 1),
                PackedBoxes.low(boxes, slot, 2),
                PackedBoxes.high(boxes, slot, 0),
                PackedBoxes.high(boxes, slot, 1),
                PackedBoxes.high(boxes, slot, 2));
    }

    /** The distances that a nearest-item search minimises. A box must never be further than an item inside it. */
    interface Measure {
        double toBox(double lowX, double lowY, double lowZ, double highX, double highY, double highZ);

        double toItem(int item);
    }

    /** Finds the nearest item by branch and bound. The tree must not be empty. */
    int nearest(Measure measure) {
        return nearest(0, measure, -1, Double.POSITIVE_INFINITY);
    }

    /** The nearest item under a node, or the best one so far if none is nearer. The nearest slot is searched first. */
    private int nearest(int node, Measure measure, int foundBefore, double leastBefore) {
        int first = 0;
        double firstGap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < WIDTH; i++) {
            double gap = gap(WIDTH * node + i, measure);
            first = gap < firstGap ? i : first;
            firstGap = Math.min(gap, firstGap);
        }
        int found = foundBefore;
        double least = leastBefore;
        for (int i = 0; i < WIDTH; i++) {
            int slot = WIDTH * node + (first + i) % WIDTH;
            if (child(slot) != 0 && (found < 0 || gap(slot, measure) <= least)) {
                int item = child(slot) < 0 ? ~child(slot) : nearest(child(slot), measure, found, least);
                double distance = item == found ? least : measure.toItem(item);
                if (found < 0 || distance < least || (distance == least && item < found)) {
                    found = item;
                    least = distance;
                }
            }
        }
        return found;
    }

    private double gap(int slot, Measure measure) {
        return child(slot) == 0
                ? Double.POSITIVE_INFINITY
                : measure.toBox(
                        PackedBoxes.low(boxes, slot, 0),
                        PackedBoxes.low(boxes, slot, 1),
                        PackedBoxes.low(boxes, slot, 2),
                        PackedBoxes.high(boxes, slot, 0),
                        PackedBoxes.high(boxes, slot, 1),
                        PackedBoxes.high(boxes, slot, 2));
    }
}
