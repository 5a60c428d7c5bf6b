package dev.sightline.nav;

/**
 * Computes a grid's clearance field: for each floor, the offset of the covered cell that limits an agent's radius most.
 * One field serves agents of every radius. The edge of the grid, and of a storey, counts as covered.
 *
 * <p>It is a separable distance transform, cut off at {@link GridRules#sight} cells. The first pass finds the
 * nearest covered cell along each row, and the second searches up and down each column for the best of those.
 */
final class Clearance {
    private Clearance() {}

    static void measure(Grid grid, CellRect area) {
        GridRules rules = grid.rules;
        CellRect rows = new CellRect(
                        area.lowI(), area.lowJ() - rules.sight(), area.highI(), area.highJ() + rules.sight())
                .within(rules.all());
        int width = rows.highI() - rows.lowI();
        int storeySize = (int) rows.area();
        short[] alongRow = new short[storeySize * (grid.nodeCount() / grid.cells)];
        Slot slot = (node, i, j) -> node / grid.cells * storeySize + (j - rows.lowJ()) * width + i - rows.lowI();
        rows.forEach((i, j) -> {
            for (int node = grid.cell(i, j); node < grid.nodeCount(); node += grid.cells) {
                int east = grid.isFree(node) ? stepsToCover(grid, node, i, j, 0) : 0;
                int west = grid.isFree(node) ? stepsToCover(grid, node, i, j, 4) : 0;
                alongRow[slot.of(node, i, j)] = (short) (rules.room(east, 0) <= rules.room(-west, 0) ? east : -west);
            }
        });
        area.forEach((i, j) -> {
            for (int node = grid.cell(i, j); node < grid.nodeCount(); node += grid.cells) {
                grid.tightest[node] = grid.isFree(node) ? tightest(grid, node, i, j, alongRow, slot) : 0;
            }
        });
    }

    private interface Slot {
        int of(int node, int i, int j);
    }

    private static int stepsToCover(Grid grid, int node, int i, int j, int direction) {
        int steps = 1;
        for (int at = node; steps < grid.rules.sight(); steps++) {
            at = grid.joined(at, i + (steps - 1) * Grid.STEP_I[direction], j, direction);
            if (at == Grid.NONE || !grid.isFree(at)) {
                break;
            }
        }
        return steps;
    }

    private static int tightest(Grid grid, int node, int i, int j, short[] alongRow, Slot slot) {
        int bestI = alongRow[slot.of(node, i, j)];
        int bestJ = 0;
        double best = grid.rules.room(bestI, 0);
        for (int sign = 1; sign >= -1; sign -= 2) {
            int at = node;
            for (int dj = sign; Math.abs(dj) < grid.rules.sight() && grid.rules.room(0, dj) < best; dj += sign) {
                at = grid.joined(at, i, j + dj - sign, sign > 0 ? 2 : 6);
                int di = at == Grid.NONE ? 0 : alongRow[slot.of(at, i, j + dj)];
                if (grid.rules.room(di, dj) < best) {
                    best = grid.rules.room(di, dj);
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
