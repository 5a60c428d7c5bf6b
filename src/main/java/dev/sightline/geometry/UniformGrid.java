package dev.sightline.geometry;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A uniform grid in the XZ plane for ray casts. Immutable.
 *
 * <p>Each cell lists the items whose bounds overlap it. A ray visits the cells in order with the Amanatides–Woo
 * traversal (a DDA), which on a wide, low level is quicker than descending a BVH. Items that lie outside the grid or
 * cover too many cells go in an overflow BVH, which the ray searches afterwards.
 */
public final class UniformGrid implements RayIndex {
    private static final int MIN_ITEMS = 200;

    /** If an item's cell holds more items than this on average, the level is too tall or too uneven for a grid. */
    private static final double MAX_MEAN_OCCUPANCY = 16;

    private final UniformGridLayout layout;

    /** The index of each cell's first entry in {@link #boxes}. */
    private final int[] cellStarts;

    private final float[] boxes;

    /** The items that are in {@link #overflowBvh}, in rising order. */
    private final int[] overflowItems;

    private final Bvh overflowBvh;

    private UniformGrid(
            UniformGridLayout layout,
            int[] cellStarts,
            float[] boxes,
            int[] overflowItems,
            IntFunction<Aabb> boundsOf,
            IntUnaryOperator layersOf) {
        this.layout = layout;
        this.cellStarts = cellStarts;

        this.boxes = boxes;
        this.overflowItems = overflowItems;
        overflowBvh = Bvh.ofItems(overflowItems, boundsOf, layersOf);
    }

    /** Builds a grid, or returns empty where a BVH alone would do as well. */
    public static Optional<UniformGrid> of(int itemCount, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        if (itemCount < MIN_ITEMS) {
            return Optional.empty();
        }
        UniformGridLayout layout = UniformGridLayout.fit(itemCount, boundsOf);
        int[] cellStarts = new int[layout.cellCount() + 1];
        int[] overflowItems = IntStream.range(0, itemCount)
                .filter(item -> !layout.fitsInGrid(boundsOf.apply(item)))
                .toArray();
        int[] gridItems = IntStream.range(0, itemCount)
                .filter(item -> layout.fitsInGrid(boundsOf.apply(item)))
                .toArray();
        for (int item : gridItems) {
            layout.forEachCell(boundsOf.apply(item), cell -> cellStarts[cell]++);
        }
        double occupancySquares = Arrays.stream(cellStarts)
                .mapToDouble(count -> (double) count * count)
                .sum();
        for (int cell = 1; cell < cellStarts.length; cell++) {
            cellStarts[cell] += cellStarts[cell - 1];
        }
        int entries = cellStarts[layout.cellCount()];
        if (4 * overflowItems.length > itemCount || occupancySquares > MAX_MEAN_OCCUPANCY * entries) {
            return Optional.empty();
        }
        float[] boxes = new float[PackedBoxes.FLOATS * entries];
        for (int item : gridItems) {
            Aabb box = boundsOf.apply(item);
            layout.forEachCell(
                    box, cell -> PackedBoxes.put(boxes, --cellStarts[cell], box, item, layersOf.applyAsInt(item)));
        }
        return Optional.of(new UniformGrid(layout, cellStarts, boxes, overflowItems, boundsOf, layersOf));
    }

    /**
     * A copy in which the changed items have moved to the overflow BVH. Their stale cell entries remain, and cost only
     * a wasted test.
     */
    public UniformGrid updated(IntStream changed, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        int[] overflow = IntStream.concat(Arrays.stream(overflowItems), changed)
                .sorted()
                .distinct()
                .toArray();
        return new UniformGrid(layout, cellStarts, boxes, overflow, boundsOf, layersOf);
    }

    @Override
    public double cast(Ray ray, double limit, double cutoff, int mask, ItemCast itemCast) {
        ray.prepare();
        double gridDistance = traverse(ray, limit, Math.min(limit, cutoff), itemCast);
        if (gridDistance != Ray.MISS && ray.anyHit) {
            return gridDistance;
        }
        int hit = ray.hitItem;
        double overflowDistance = overflowBvh.cast(ray, limit, Math.min(cutoff, gridDistance), mask, itemCast);
        if (overflowDistance < gridDistance || (overflowDistance == gridDistance && ray.hitItem < hit)) {
            return overflowDistance;
        }
        ray.hitItem = hit;
        return gridDistance;
    }

    /** The Amanatides–Woo traversal: each step crosses the next column or row boundary, whichever is nearer. */
    private double traverse(Ray ray, double limit, double cutoff, ItemCast itemCast) {
        double x = layout.column(ray.x);
        double z = layout.row(ray.z);
        double perColumn = layout.cellSize() * UniformGridLayout.safeInverse(ray.dx);
        double perRow = layout.cellSize() * UniformGridLayout.safeInverse(ray.dz);
        double entryDistance = layout.entryDistance(x, z, perColumn, perRow);
        int column = layout.clampColumn(x + layout.toCells(ray.dx * entryDistance));
        int row = layout.clampRow(z + layout.toCells(ray.dz * entryDistance));
        int columnStep = perColumn > 0 ? 1 : -1;
        int rowStep = perRow > 0 ? 1 : -1;
        double nextColumn = (column + (columnStep + 1) / 2.0 - x) * perColumn;
        double nextRow = (row + (rowStep + 1) / 2.0 - z) * perRow;
        double best = Ray.MISS;
        double end = cutoff;
        int limitKey = PackedBoxes.sortKey(end);
        int hit = -1;
        while (layout.contains(column, row)) {
            int cell = row * layout.columns() + column;
            for (int entry = cellStarts[cell], last = cellStarts[cell + 1]; entry < last; entry++) {
                if (PackedBoxes.entryKey(boxes, entry, ray, limitKey) == PackedBoxes.MISSED) {
                    continue;
                }
                int item = PackedBoxes.item(boxes, entry);
                double distance = itemCast.cast(item, ray, limit);
                if (distance < best || (distance == best && item < hit)) {
                    best = distance;
                    hit = item;
                    if (ray.anyHit) {
                        ray.hitItem = hit;
                        return best;
                    }
                    end = Math.min(end, best);
                    limitKey = PackedBoxes.sortKey(end);
                }
            }
            if (nextColumn > end && nextRow > end) {
                break;
            }
            if (nextColumn < nextRow) {
                column += columnStep;
                nextColumn += Math.abs(perColumn);
            } else {
                row += rowStep;
                nextRow += Math.abs(perRow);
            }
        }
        ray.hitItem = hit;
        return best;
    }
}
