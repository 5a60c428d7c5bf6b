package dev.sightline.geometry;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The position and resolution of a {@link UniformGrid}: square cells of {@code cellSize} metres, starting from the
 * corner with the least X and Z.
 */
record UniformGridLayout(double minX, double minZ, double cellSize, double cellsPerMetre, int columns, int rows) {
    /** A cell is at least this many times as wide as the mean distance between neighbouring items. */
    private static final double SPACINGS_PER_CELL = 1.5;

    private static final int MAX_CELLS_PER_ITEM = 36;
    private static final int SAMPLES = 512;

    /** Items are padded by this many metres, so that rounding in the traversal cannot skip one. */
    private static final double PADDING = 1e-4;

    /** Fits the grid to the 3rd to 97th percentiles of a sample of items, so that outliers do not stretch it. */
    static UniformGridLayout fit(int itemCount, IntFunction<Aabb> boundsOf) {
        List<Aabb> sample = IntStream.range(0, SAMPLES)
                .mapToObj(i -> boundsOf.apply((int) (i * 2_654_435_761L % itemCount)))
                .toList();
        double medianSize =
                percentile(sample, box -> Math.max(box.size().x(), box.size().z()), 50);
        double minX = percentile(sample, Aabb::minX, 3);
        double minZ = percentile(sample, Aabb::minZ, 3);
        double width = percentile(sample, Aabb::maxX, 97) - minX;
        double depth = percentile(sample, Aabb::maxZ, 97) - minZ;
        double spacing = Math.max(Math.sqrt(width * depth / itemCount), Math.max(width, depth) / itemCount);
        double cellSize = Math.max(0.01, Math.max(medianSize, SPACINGS_PER_CELL * spacing));
        int columns = (int) (1.25 * width / cellSize) + 3;
        int rows = (int) (1.25 * depth / cellSize) + 3;
        return new UniformGridLayout(
                minX + (width - columns * cellSize) / 2,
                minZ + (depth - rows * cellSize) / 2,
                cellSize,
                1 / cellSize,
                columns,
                rows);
    }

    private static double percentile(List<Aabb> boxes, ToDoubleFunction<Aabb> measure, int percent) {
        return boxes.stream().mapToDouble(measure).sorted().toArray()[boxes.size() * percent / 100];
    }

    int cellCount() {
        return columns * rows;
    }

    double toCells(double metres) {
        return metres * cellsPerMetre;
    }

    double column(double x) {
        return toCells(x - minX);
    }

    double row(double z) {
        return toCells(z - minZ);
    }

    int clampColumn(double column) {
        return Math.max(0, Math.min(columns - 1, (int) column));
    }

    int clampRow(double row) {
        return Math.max(0, Math.min(rows - 1, (int) row));
    }

    boolean contains(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /** The reciprocal, kept finite even for zero so that no product with it is NaN. */
    static double safeInverse(double value) {
        return Math.abs(value) < 1e-100 ? 1e100 : 1 / value;
    }

    /**
     * The distance along a ray before it can be over the grid, given its origin in cell coordinates and the signed
     * distance that it travels per column and per row.
     */
    double entryDistance(double column, double row, double distancePerColumn, double distancePerRow) {
        if (column >= 0 && column < columns && row >= 0 && row < rows) {
            return 0;
        }
        return Math.max(
                0,
                Math.max(
                        ((distancePerColumn > 0 ? 0 : columns) - column) * distancePerColumn,
                        ((distancePerRow > 0 ? 0 : rows) - row) * distancePerRow));
    }

    /** Whether a box lies wholly within the grid and covers few enough cells to be stored in them. */
    boolean fitsInGrid(Aabb box) {
        return column(box.minX() - PADDING) > 0
                && column(box.maxX() + PADDING) < columns
                && row(box.minZ() - PADDING) > 0
                && row(box.maxZ() + PADDING) < rows
                && (toCells(box.maxX() - box.minX()) + 1) * (toCells(box.maxZ() - box.minZ()) + 1)
                        <= MAX_CELLS_PER_ITEM;
    }

    void forEachCell(Aabb box, IntConsumer cell) {
        for (int j = (int) row(box.minZ() - PADDING); j <= (int) row(box.maxZ() + PADDING); j++) {
            for (int i = (int) column(box.minX() - PADDING); i <= (int) column(box.maxX() + PADDING); i++) {
                cell.accept(j * columns + i);
            }
        }
    }
}
