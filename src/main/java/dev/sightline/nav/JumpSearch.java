package dev.sightline.nav;

import dev.sightline.scene.GridSettings;
import java.util.List;
import java.util.Optional;

/**
 * Harabor and Grastien's jump point search. Of equal paths it follows only those that take their diagonal steps first.
 * Such a path turns only beside a corner, so it runs from corner to corner and opens nothing in between.
 */
final class JumpSearch {
    /** On a smaller grid A* is quick enough, and its path is the very one that the debugger steps through. */
    private static final int LEAST_CELLS = 10_000;

    private final Records records;
    private final NodeHeap open = new NodeHeap();

    JumpSearch(Records records) {
        this.records = records;
    }

    static boolean suits(Grid grid) {
        return grid.rules.isFlat()
                && grid.rules.diagonals() == GridSettings.Diagonals.NO_CORNER_CUTTING
                && grid.cells >= LEAST_CELLS;
    }

    Optional<Search.Found> run(Passage passage, int start, Goal goal) {
        return new Attempt(passage.grid(), passage.jumps(), goal).from(start);
    }

    private final class Attempt {
        private final Grid grid;
        private final JumpTable table;
        private final Goal goal;
        private int parent = Grid.NONE;

        Attempt(Grid grid, JumpTable table, Goal goal) {
            this.grid = grid;
            this.table = table;
            this.goal = goal;
        }

        Optional<Search.Found> from(int start) {
            records.begin(grid);
            open.clear();
            offer(grid.i(start), grid.j(start), 0);
            for (int expanded = 0; !open.isEmpty(); ) {
                int node = open.removeFirst();
                if (!records.isClosed(node)) {
                    records.close(node);
                    expanded++;
                    if (goal.nodes().get(node)) {
                        return Optional.of(
                                new Search.Found(cellsTo(node), Search.metres(grid, records.costOf(node)), expanded));
                    }
                    expand(node);
                }
            }
            return Optional.empty();
        }

        private void expand(int node) {
            int i = grid.i(node);
            int j = grid.j(node);
            long cost = records.costOf(node);
            int before = records.parentOf(node);
            parent = node;
            if (before == Grid.NONE) {
                for (int direction = 0; direction < 8; direction += 2) {
                    straight(i, j, Grid.STEP_I[direction], Grid.STEP_J[direction], cost);
                    diagonal(i, j, Grid.STEP_I[direction + 1], Grid.STEP_J[direction + 1], cost);
                }
                return;
            }
            // A jump point is always reached by a straight run, which lies along the longer axis of the jump.
            int acrossI = i - grid.i(before);
            int acrossJ = j - grid.j(before);
            int di = Math.abs(acrossI) > Math.abs(acrossJ) ? Integer.signum(acrossI) : 0;
            int dj = di == 0 ? Integer.signum(acrossJ) : 0;
            straight(i, j, di, dj, cost);
            for (int side = -1; side <= 1; side += 2) {
                if (table.opensBeside(i, j, di, dj, side)) {
                    straight(i, j, -side * dj, side * di, cost);
                    diagonal(i, j, di - side * dj, dj + side * di, cost);
                }
            }
        }

        private void diagonal(int fromI, int fromJ, int di, int dj, long costBefore) {
            int i = fromI;
            int j = fromJ;
            long cost = costBefore;
            while (table.canStand(i + di, j) && table.canStand(i, j + dj) && table.canStand(i + di, j + dj)) {
                i += di;
                j += dj;
                cost += Search.DIAGONAL;
                if (goal.isAt(grid.cell(i, j), i, j)) {
                    offer(i, j, cost);
                    return;
                }
                straight(i, j, di, 0, cost);
                straight(i, j, 0, dj, cost);
            }
        }

        private void straight(int i, int j, int di, int dj, long cost) {
            int steps = table.run(i, j, di, dj);
            CellRect cells = goal.cells();
            if (di != 0 ? j >= cells.lowJ() && j < cells.highJ() : i >= cells.lowI() && i < cells.highI()) {
                steps = stepsToGoal(i, j, di, dj, steps);
            }
            if (table.canStand(i + di * steps, j + dj * steps)) {
                offer(i + di * steps, j + dj * steps, cost + steps * Search.STRAIGHT);
            }
        }

        /** The steps to the first goal on a run, or all of them if it has none. */
        private int stepsToGoal(int i, int j, int di, int dj, int steps) {
            for (int step = 1; step < steps; step++) {
                if (goal.isAt(grid.cell(i + di * step, j + dj * step), i + di * step, j + dj * step)) {
                    return step;
                }
            }
            return steps;
        }

        private void offer(int i, int j, long cost) {
            int node = grid.cell(i, j);
            if (records.isImprovedBy(node, cost)) {
                long estimate = goal.estimate(grid, i, j);
                records.open(node, parent, cost);
                open.add(cost + estimate, Search.tieBreaker(estimate), node);
            }
        }

        /**
         * Fills in the cells between jump points. Read backwards, each jump is a straight run and then a diagonal one.
         */
        private List<Integer> cellsTo(int end) {
            NodeList.Builder path = new NodeList.Builder();
            int node = end;
            for (int corner = records.parentOf(end); corner != Grid.NONE; corner = records.parentOf(corner)) {
                int acrossI = grid.i(node) - grid.i(corner);
                int acrossJ = grid.j(node) - grid.j(corner);
                while (node != corner) {
                    path.prepend(node);
                    int di = Math.abs(acrossI) >= Math.abs(acrossJ) ? Integer.signum(acrossI) : 0;
                    int dj = Math.abs(acrossJ) >= Math.abs(acrossI) ? Integer.signum(acrossJ) : 0;
                    acrossI -= di;
                    acrossJ -= dj;
                    node -= grid.cell(di, dj);
                }
            }
            path.prepend(node);
            return path.build();
        }
    }
}
