package dev.sightline.geometry;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The position and resolution of a {@link PlanGrid}: square cells of {@code cellSize} metres, starting from the
 * corner with the least X and Z.
 */
record PlanCells(double lowX, double lowZ, double side, double perMetre, int columns, int rows) {
    /** A cell is at least this many times as wide as the mean distance between neighbouring items. */
    private static final double SPACINGS_A_CELL = 1.5;

    private static final int MOST_CELLS_AN_ITEM = 36;
    private static final int SAMPLES = 512;

    /** Items are padded by this many metres, so that rounding in the traversal cannot skip one. */
    private static final double PADDING = 1e-4;

    /** Fits the grid to the 3rd to 97th percentiles of a sample of items, so that outliers do not stretch it. */
    static PlanCells fitting(int itemCount, IntFunction<Aabb> boundsOf) {
        List<Aabb> sample = IntStream.range(0, SAMPLES)
                .mapToObj(i -> boundsOf.apply((int) (i * 2_654_435_761L % itemCount)))
                .toList();
        double typical =
                percentile(sample, box -> Math.max(box.size().x(), box.size().z()), 50);
        double lowX = percentile(sample, Aabb::minX, 3);
        double lowZ = percentile(sample, Aabb::minZ, 3);
        double width = percentile(sample, Aabb::maxX, 97) - lowX;
        double depth = percentile(sample, Aabb::maxZ, 97) - lowZ;
        double spacing = Math.max(Math.sqrt(width * depth / itemCount), Math.max(width, depth) / itemCount);
        double side = Math.max(0.01, Math.max(typical, SPACINGS_A_CELL * spacing));
        int columns = (int) (1.25 * width / side) + 3;
        int rows = (int) (1.25 * depth / side) + 3;
        return new PlanCells(
                lowX + (width - columns * side) / 2, lowZ + (depth - rows * side) / 2, side, 1 / side, columns, rows);
    }

    private static double percentile(List<Aabb> boxes, ToDoubleFunction<Aabb> measure, int percent) {
        return boxes.stream().mapToDouble(measure).sorted().toArray()[boxes.size() * percent / 100];
    }

    int count() {
        return columns * rows;
    }

    double across(double metres) {
        return metres * perMetre;
    }

    double column(double x) {
        return across(x - lowX);
    }

    double row(double z) {
        return across(z - lowZ);
    }

    int clampColumn(double column) {
        return Math.max(0, Math.min(columns - 1, (int) column));
    }

    int clampRow(double row) {
        return Math.max(0, Math.min(rows - 1, (int) row));
    }

    boolean holds(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /** The reciprocal, kept finite even for zero so that no product with it is NaN. */
    static double inverse(double speed) {
        return Math.abs(speed) < 1e-100 ? 1e100 : 1 / speed;
    }

    /**
     * The distance along a ray before it can be over the grid, given its origin in cell coordinates and the signed
     * distance that it travels per column and per row.
     */
    double entry(double column, double row, double perColumn, double perRow) {
        if (column >= 0 && column < columns && row >= 0 && row < rows) {
            return 0;
        }
        return Math.max(
                0,
                Math.max(
                        ((perColumn > 0 ? 0 : columns) - column) * perColumn,
                        ((perRow > 0 ? 0 : rows) - row) * perRow));
    }

    /** Whether a box lies wholly within the grid and covers few enough cells to be stored in them. */
    boolean suits(Aabb box) {
        return column(box.minX() - PADDING) > 0
                && column(box.maxX() + PADDING) < columns
                && row(box.minZ() - PADDING) > 0
                && row(box.maxZ() + PADDING) < rows
                && (across(box.maxX() - box.minX()) + 1) * (across(box.maxZ() - box.minZ()) + 1) <= MOST_CELLS_AN_ITEM;
    }

    void forEachUnder(Aabb box, IntConsumer cell) {
        for (int j = (int) row(box.minZ() - PADDING); j <= (int) row(box.maxZ() + PADDING); j++) {
            for (int i = (int) column(box.minX() - PADDING); i <= (int) column(box.maxX() + PADDING); i++) {
                cell.accept(j * columns + i);
            }
        }
    }
}
