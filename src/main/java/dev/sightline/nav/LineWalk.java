package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.GridSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Follows a straight line on the plan from cell to cell, over connected free floors. */
final class LineWalk {
    /** A floor that the line crosses, and the share of the line at the middle of that crossing. */
    record Crossing(int node, double share) {}

    /** Hears of each crossing, and says whether to go on. */
    @FunctionalInterface
    interface Visitor {
        boolean visit(int node, double share);
    }

    private LineWalk() {}

    /** The floors under a line that starts on {@code start}; nothing if it leaves them. */
    static Optional<List<Crossing>> of(Grid grid, int start, Vec3 from, Vec3 to) {
        List<Crossing> crossings = new ArrayList<>();
        return follow(grid, start, from, to, (node, share) -> crossings.add(new Crossing(node, share))) == Grid.NONE
                ? Optional.empty()
                : Optional.of(crossings);
    }

    /** The floor on which the line ends, or {@link Grid#NONE} if it leaves the floors or the visitor stops it. */
    static int follow(Grid grid, int start, Vec3 from, Vec3 to, Visitor visitor) {
        GridRules rules = grid.rules;
        int endI = rules.column(to.x());
        int endJ = rules.row(to.z());
        int i = grid.i(start);
        int j = grid.j(start);
        double entered = 0;
        for (int node = start; node != Grid.NONE && grid.isFree(node); ) {
            int di = Integer.signum(endI - i);
            int dj = Integer.signum(endJ - j);
            Vec3 corner = rules.center(i, j, 0).plus(di * rules.cellSize() / 2, 0, dj * rules.cellSize() / 2);
            double leavesI = di == 0 ? 2 : (corner.x() - from.x()) / (to.x() - from.x());
            double leavesJ = dj == 0 ? 2 : (corner.z() - from.z()) / (to.z() - from.z());
            double leaves = Math.min(1, Math.min(leavesI, leavesJ));
            if (!visitor.visit(node, (entered + leaves) / 2)) {
                break;
            }
            if (di == 0 && dj == 0) {
                return node;
            }
            entered = leaves;
            if (Math.abs(leavesI - leavesJ) < 1e-12) {
                node = diagonal(grid, node, di, dj);
                i += di;
                j += dj;
            } else if (leavesI < leavesJ) {
                node = grid.joined(node, i, j, di > 0 ? 0 : 4);
                i += di;
            } else {
                node = grid.joined(node, i, j, dj > 0 ? 2 : 6);
                j += dj;
            }
        }
        return Grid.NONE;
    }

    private static int diagonal(Grid grid, int node, int di, int dj) {
        if (grid.rules.diagonals() == GridSettings.Diagonals.ALWAYS) {
            return grid.joined(node, grid.i(node), grid.j(node), dj > 0 ? (di > 0 ? 1 : 3) : (di > 0 ? 7 : 5));
        }
        return grid.isFreeAcross(node, di, 0) && grid.isFreeAcross(node, 0, dj) ? grid.across(node, di, dj) : Grid.NONE;
    }
}
