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
public final class PlanGrid implements RayIndex {
    private static final int LEAST_ITEMS = 200;

    /** If an item's cell holds more items than this on average, the level is too tall or too uneven for a grid. */
    private static final double MOST_CROWDING = 16;

    private final PlanCells cells;

    /** The index of each cell's first entry in {@link #boxes}. */
    private final int[] starts;

    private final float[] boxes;

    /** The items that are in {@link #rest}, in rising order. */
    private final int[] others;

    private final BoundsTree rest;

    private PlanGrid(
            PlanCells cells,
            int[] starts,
            float[] boxes,
            int[] others,
            IntFunction<Aabb> boundsOf,
            IntUnaryOperator layersOf) {
        this.cells = cells;
        this.starts = starts;

        this.boxes = boxes;
        this.others = others;
        rest = BoundsTree.over(others, boundsOf, layersOf);
    }

    /** Builds a grid, or returns empty where a BVH alone would do as well. */
    public static Optional<PlanGrid> of(int itemCount, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        if (itemCount < LEAST_ITEMS) {
            return Optional.empty();
        }
        PlanCells cells = PlanCells.fitting(itemCount, boundsOf);
        int[] starts = new int[cells.count() + 1];
        int[] others = IntStream.range(0, itemCount)
                .filter(item -> !cells.suits(boundsOf.apply(item)))
                .toArray();
        int[] listed = IntStream.range(0, itemCount)
                .filter(item -> cells.suits(boundsOf.apply(item)))
                .toArray();
        for (int item : listed) {
            cells.forEachUnder(boundsOf.apply(item), cell -> starts[cell]++);
        }
        double crowding = Arrays.stream(starts)
                .mapToDouble(count -> (double) count * count)
                .sum();
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        int entries = starts[cells.count()];
        if (4 * others.length > itemCount || crowding > MOST_CROWDING * entries) {
            return Optional.empty();
        }
        float[] boxes = new float[PackedBoxes.FLOATS * entries];
        for (int item : listed) {
            Aabb box = boundsOf.apply(item);
            cells.forEachUnder(
                    box, cell -> PackedBoxes.put(boxes, --starts[cell], box, item, layersOf.applyAsInt(item)));
        }
        return Optional.of(new PlanGrid(cells, starts, boxes, others, boundsOf, layersOf));
    }

    /**
     * A copy in which the changed items have moved to the overflow BVH. Their stale cell entries remain, and cost only
     * a wasted test.
     */
    public PlanGrid updated(IntStream changed, IntFunction<Aabb> boundsOf, IntUnaryOperator layersOf) {
        int[] apart = IntStream.concat(Arrays.stream(others), changed)
                .sorted()
                .distinct()
                .toArray();
        return new PlanGrid(cells, starts, boxes, apart, boundsOf, layersOf);
    }

    @Override
    public double cast(Ray ray, double limit, double useful, int mask, ItemCast itemCast) {
        ray.prepare();
        double walked = walk(ray, limit, Math.min(limit, useful), itemCast);
        if (walked != Ray.MISS && ray.anyHitWillDo) {
            return walked;
        }
        int hit = ray.item;
        double other = rest.cast(ray, limit, Math.min(useful, walked), mask, itemCast);
        if (other < walked || (other == walked && ray.item < hit)) {
            return other;
        }
        ray.item = hit;
        return walked;
    }

    /** The Amanatides–Woo traversal: each step crosses the next column or row boundary, whichever is nearer. */
    private double walk(Ray ray, double limit, double useful, ItemCast itemCast) {
        double x = cells.column(ray.x);
        double z = cells.row(ray.z);
        double perColumn = cells.side() * PlanCells.inverse(ray.dx);
        double perRow = cells.side() * PlanCells.inverse(ray.dz);
        double begin = cells.entry(x, z, perColumn, perRow);
        int column = cells.clampColumn(x + cells.across(ray.dx * begin));
        int row = cells.clampRow(z + cells.across(ray.dz * begin));
        int columnStep = perColumn > 0 ? 1 : -1;
        int rowStep = perRow > 0 ? 1 : -1;
        double nextColumn = (column + (columnStep + 1) / 2.0 - x) * perColumn;
        double nextRow = (row + (rowStep + 1) / 2.0 - z) * perRow;
        double best = Ray.MISS;
        double end = useful;
        int reach = PackedBoxes.rank(end);
        int hit = -1;
        while (cells.holds(column, row)) {
            int cell = row * cells.columns() + column;
            for (int entry = starts[cell], last = starts[cell + 1]; entry < last; entry++) {
                if (PackedBoxes.entry(boxes, entry, ray, reach) == PackedBoxes.MISSED) {
                    continue;
                }
                int item = PackedBoxes.item(boxes, entry);
                double distance = itemCast.cast(item, ray, limit);
                if (distance < best || (distance == best && item < hit)) {
                    best = distance;
                    hit = item;
                    if (ray.anyHitWillDo) {
                        ray.item = hit;
                        return best;
                    }
                    end = Math.min(end, best);
                    reach = PackedBoxes.rank(end);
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
        ray.item = hit;
        return best;
    }
}
