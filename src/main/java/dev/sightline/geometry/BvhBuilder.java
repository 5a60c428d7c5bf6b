package dev.sightline.geometry;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Builds the topology of a {@link Bvh} top down, with the binned surface area heuristic (SAH).
 *
 * <p>A random ray hits a box in proportion to its surface area, so each split minimises area times item count,
 * summed over its two sides. The candidate splits are the boundaries of eight bins on each axis. A node gets up
 * to four children by repeatedly splitting the range of items that has the largest area.
 */
final class BvhBuilder {
    private static final int WIDTH = Bvh.WIDTH;
    private static final int BINS = 8;
    /** Below this depth, ranges are simply halved, which bounds the depth whatever the input. */
    private static final int MAX_SAH_DEPTH = Bvh.MAX_DEPTH - 32;

    /** The box of the item in each slot. They move with the items, so that a range is read in memory order. */
    private final float[] boxes;

    private final int[] items;
    private int[] children = new int[4 * WIDTH];
    private int nodeCount;
    private final float[] binBoxes = new float[6 * BINS];
    private final int[] binCounts = new int[BINS];
    private final double[] costAbove = new double[BINS];
    private final float[] runningBounds = new float[6];

    BvhBuilder(int itemCount, IntFunction<Aabb> boundsOf) {
        items = IntStream.range(0, itemCount).toArray();
        boxes = new float[6 * itemCount];
        for (int item = 0; item < itemCount; item++) {
            Aabb box = boundsOf.apply(item);
            for (int axis = 0; axis < 3; axis++) {
                boxes[6 * item + axis] = (float) box.min().get(axis);
                boxes[6 * item + axis + 3] = (float) box.max().get(axis);
            }
        }
    }

    /** Returns the child of each slot, encoded as {@link Bvh} stores it. */
    int[] build() {
        addNode(0, items.length, 0);
        return Arrays.copyOf(children, WIDTH * nodeCount);
    }

    private int addNode(int from, int to, int depth) {
        int node = nodeCount++;
        if (WIDTH * nodeCount > children.length) {
            children = Arrays.copyOf(children, 2 * WIDTH * nodeCount);
        }
        int[] rangeStarts = new int[WIDTH + 1];
        rangeStarts[0] = from;
        rangeStarts[1] = to;
        int rangeCount = to > from ? 1 : 0;
        double[] areas = new double[WIDTH];
        for (int range = nextToSplit(rangeStarts, areas, rangeCount);
                range >= 0;
                range = nextToSplit(rangeStarts, areas, ++rangeCount)) {
            int middle = split(rangeStarts[range], rangeStarts[range + 1], depth);
            System.arraycopy(rangeStarts, range + 1, rangeStarts, range + 2, rangeCount - range);
            rangeStarts[range + 1] = middle;
            if (rangeCount + 1 < WIDTH) {
                System.arraycopy(areas, range + 1, areas, range + 2, rangeCount - range - 1);
                areas[range] = areaOf(rangeStarts[range], middle);
                areas[range + 1] = areaOf(middle, rangeStarts[range + 2]);
            }
        }
        for (int range = 0; range < rangeCount; range++) {
            int child = rangeStarts[range + 1] - rangeStarts[range] == 1
                    ? ~items[rangeStarts[range]]
                    : addNode(rangeStarts[range], rangeStarts[range + 1], depth + 1);
            children[WIDTH * node + range] = child;
        }
        return node;
    }

    /**
     * The range to split next, or -1. It has the largest area of those that are too large for one node or whose items
     * all fit in the free slots.
     */
    private static int nextToSplit(int[] rangeStarts, double[] areas, int rangeCount) {
        int chosen = -1;
        for (int range = 0; range < rangeCount && rangeCount < WIDTH; range++) {
            int size = rangeStarts[range + 1] - rangeStarts[range];
            if (size > 1
                    && (size > WIDTH || size - 1 <= WIDTH - rangeCount)
                    && (chosen < 0 || areas[range] > areas[chosen])) {
                chosen = range;
            }
        }
        return chosen;
    }

    private double areaOf(int from, int to) {
        clear(runningBounds, 0);
        for (int slot = from; slot < to; slot++) {
            grow(runningBounds, 0, boxes, slot);
        }
        return runningArea();
    }

    private int split(int from, int to, int depth) {
        int middle = depth < MAX_SAH_DEPTH && to - from > WIDTH ? partition(from, to) : from;
        return middle == from || middle == to ? (from + to) >>> 1 : middle;
    }

    private record Split(int axis, float low, float binsPerMetre, int lastBinBelow, double cost) {}

    private int partition(int from, int to) {
        Split best = bestSplit(0, from, to);
        for (int axis = 1; axis < 3; axis++) {
            Split candidate = bestSplit(axis, from, to);
            best = candidate.cost() < best.cost() ? candidate : best;
        }
        int middle = from;
        for (int slot = from; slot < to; slot++) {
            if (bin(slot, best.axis(), best.low(), best.binsPerMetre()) <= best.lastBinBelow()) {
                swap(slot, middle++);
            }
        }
        return middle;
    }

    private void swap(int first, int second) {
        int item = items[first];
        items[first] = items[second];
        items[second] = item;
        for (int i = 0; i < 6; i++) {
            float bound = boxes[6 * first + i];
            boxes[6 * first + i] = boxes[6 * second + i];
            boxes[6 * second + i] = bound;
        }
    }

    private Split bestSplit(int axis, int from, int to) {
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (int slot = from; slot < to; slot++) {
            float center = center(slot, axis);
            low = center < low ? center : low;
            high = center > high ? center : high;
        }
        float binsPerMetre = high > low ? BINS / (high - low) : 0;
        Arrays.fill(binCounts, 0);
        for (int bin = 0; bin < BINS; bin++) {
            clear(binBoxes, bin);
        }
        for (int slot = from; slot < to; slot++) {
            int bin = bin(slot, axis, low, binsPerMetre);
            binCounts[bin]++;
            grow(binBoxes, bin, boxes, slot);
        }
        clear(runningBounds, 0);
        for (int bin = BINS - 1, above = 0; bin > 0; bin--) {
            above += binCounts[bin];
            grow(runningBounds, 0, binBoxes, bin);
            costAbove[bin] = above == 0 ? Double.POSITIVE_INFINITY : above * runningArea();
        }
        clear(runningBounds, 0);
        int bestBin = 0;
        double bestCost = Double.POSITIVE_INFINITY;
        for (int bin = 0, below = 0; bin < BINS - 1; bin++) {
            below += binCounts[bin];
            grow(runningBounds, 0, binBoxes, bin);
            double cost = below * runningArea() + costAbove[bin + 1];
            if (below > 0 && cost < bestCost) {
                bestBin = bin;
                bestCost = cost;
            }
        }
        return new Split(axis, low, binsPerMetre, bestBin, bestCost);
    }

    private float center(int slot, int axis) {
        return (boxes[6 * slot + axis] + boxes[6 * slot + axis + 3]) / 2;
    }

    private int bin(int slot, int axis, float low, float binsPerMetre) {
        return Math.min(BINS - 1, (int) ((center(slot, axis) - low) * binsPerMetre));
    }

    private double runningArea() {
        double x = runningBounds[3] - runningBounds[0];
        double y = runningBounds[4] - runningBounds[1];
        double z = runningBounds[5] - runningBounds[2];
        return x * y + y * z + z * x;
    }

    private static void clear(float[] target, int index) {
        Arrays.fill(target, 6 * index, 6 * index + 3, Float.POSITIVE_INFINITY);
        Arrays.fill(target, 6 * index + 3, 6 * index + 6, Float.NEGATIVE_INFINITY);
    }

    /** Plain comparisons, because Math.min and Math.max spend most of their time on NaN and on the sign of zero. */
    private static void grow(float[] target, int index, float[] source, int sourceIndex) {
        for (int axis = 0; axis < 3; axis++) {
            float low = source[6 * sourceIndex + axis];
            float high = source[6 * sourceIndex + axis + 3];
            if (low < target[6 * index + axis]) {
                target[6 * index + axis] = low;
            }
            if (high > target[6 * index + axis + 3]) {
                target[6 * index + axis + 3] = high;
            }
        }
    }
}
