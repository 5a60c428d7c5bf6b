package dev.sightline.nav;

/**
 * Computes a grid's clearance field: for each floor, the offset of the covered cell that limits an agent's radius most.
 * One field serves agents of every radius. The edge of the grid, and of a storey, counts as covered.
 *
 * <p>It is a separable distance transform, cut off at {@link GridRules#clearanceRange} cells. The first pass finds the
 * nearest covered cell along each row, and the second searches up and down each column for the best of those.
 */
final class ClearanceField {
    private ClearanceField() {}

    static void compute(Grid grid, CellRect area) {
        GridRules rules = grid.rules;
        CellRect rows = new CellRect(
                        area.lowI(),
                        area.lowJ() - rules.clearanceRange(),
                        area.highI(),
                        area.highJ() + rules.clearanceRange())
                .intersection(rules.allCells());
        int width = rows.highI() - rows.lowI();
        int storeySize = (int) rows.area();
        short[] rowOffsets = new short[storeySize * (grid.nodeCount() / grid.cellCount)];
        RowIndexer indexer =
                (node, i, j) -> node / grid.cellCount * storeySize + (j - rows.lowJ()) * width + i - rows.lowI();
        rows.forEach((i, j) -> {
            for (int node = grid.cell(i, j); node < grid.nodeCount(); node += grid.cellCount) {
                int east = grid.isFree(node) ? stepsToCovered(grid, node, i, j, 0) : 0;
                int west = grid.isFree(node) ? stepsToCovered(grid, node, i, j, 4) : 0;
                rowOffsets[indexer.of(node, i, j)] =
                        (short) (rules.clearance(east, 0) <= rules.clearance(-west, 0) ? east : -west);
            }
        });
        area.forEach((i, j) -> {
            for (int node = grid.cell(i, j); node < grid.nodeCount(); node += grid.cellCount) {
                grid.nearestCovered[node] =
                        grid.isFree(node) ? nearestCovered(grid, node, i, j, rowOffsets, indexer) : 0;
            }
        });
    }

    private interface RowIndexer {
        int of(int node, int i, int j);
    }

    private static int stepsToCovered(Grid grid, int node, int i, int j, int direction) {
        int steps = 1;
        for (int at = node; steps < grid.rules.clearanceRange(); steps++) {
            at = grid.neighbour(at, i + (steps - 1) * Grid.STEP_I[direction], j, direction);
            if (at == Grid.NONE || !grid.isFree(at)) {
                break;
            }
        }
        return steps;
    }

    private static int nearestCovered(Grid grid, int node, int i, int j, short[] rowOffsets, RowIndexer indexer) {
        int bestI = rowOffsets[indexer.of(node, i, j)];
        int bestJ = 0;
        double best = grid.rules.clearance(bestI, 0);
        for (int sign = 1; sign >= -1; sign -= 2) {
            int at = node;
            for (int dj = sign;
                    Math.abs(dj) < grid.rules.clearanceRange() && grid.rules.clearance(0, dj) < best;
                    dj += sign) {
                at = grid.neighbour(at, i, j + dj - sign, sign > 0 ? 2 : 6);
                int di = at == Grid.NONE ? 0 : rowOffsets[indexer.of(at, i, j + dj)];
                if (grid.rules.clearance(di, dj) < best) {
                    best = grid.rules.clearance(di, dj);
                    bestI = di;
                    bestJ = dj;
                }
                if (di == 0) {
                    break;
                }
            }
        }
        return (bestI << 16) | (bestJ & 0xFFFF);
    }
}
