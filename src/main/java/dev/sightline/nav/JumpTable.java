package dev.sightline.nav;

/**
 * Bitmaps that let jump point search scan a straight run 64 cells at a time (block-based jumping).
 *
 * <p>For each of the four straight directions there is a bit for every cell at which a run must stop: one that cannot
 * be stood on, or one with a forced neighbour, just past a corner. Each direction numbers the cells so that a run reads
 * consecutive bits, and the next stop is found by counting trailing zeros.
 */
final class JumpTable {
    private final int width;
    private final int depth;

    /** Whether each cell can be stood on, with a border of blocked cells that saves bounds checks. */
    private final boolean[] standable;

    private final long[][] stops = new long[4][];

    JumpTable(AgentGrid agentGrid) {
        Grid grid = agentGrid.grid();
        width = grid.rules.width() + 2;
        depth = grid.rules.depth() + 2;
        standable = new boolean[width * depth];
        grid.rules
                .allCells()
                .forEach((i, j) -> standable[(j + 1) * width + i + 1] = agentGrid.canStand(grid.cell(i, j)));
        for (int direction = 0; direction < 8; direction += 2) {
            stops[direction / 2] = findStops(grid.rules.allCells().grown(1), direction);
        }
    }

    private long[] findStops(CellRect cells, int direction) {
        long[] bits = new long[standable.length / Long.SIZE + 1];
        int di = Grid.STEP_I[direction];
        int dj = Grid.STEP_J[direction];
        cells.forEach((i, j) -> {
            if (!canStand(i, j) || hasForcedNeighbour(i, j, di, dj, 1) || hasForcedNeighbour(i, j, di, dj, -1)) {
                int index = bitIndex(i, j, di, dj);
                bits[index >> 6] |= 1L << index;
            }
        });
        return bits;
    }

    boolean canStand(int i, int j) {
        return standable[(j + 1) * width + i + 1];
    }

    /** Whether a run that arrives on a cell has just passed a corner on its left (1) or right (-1). */
    boolean hasForcedNeighbour(int i, int j, int di, int dj, int side) {
        return canStand(i - side * dj, j + side * di) && !canStand(i - side * dj - di, j + side * di - dj);
    }

    private int bitIndex(int i, int j, int di, int dj) {
        int forward = di != 0 ? (j + 1) * width + i + 1 : (i + 1) * depth + j + 1;
        return di + dj > 0 ? forward : standable.length - 1 - forward;
    }

    /** How many steps a run from a cell takes to its first stop. */
    int jumpDistance(int i, int j, int di, int dj) {
        long[] bits = stops[di != 0 ? 1 - di : 2 - dj];
        int from = bitIndex(i, j, di, dj) + 1;
        int word = from >> 6;
        long ahead = bits[word] & (-1L << from);
        while (ahead == 0) {
            ahead = bits[++word];
        }
        return (word << 6) + Long.numberOfTrailingZeros(ahead) - from + 1;
    }
}
