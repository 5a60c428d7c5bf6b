package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.GridSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Visits the connected free floors under a straight line in XZ, in order. It is a DDA grid traversal in the manner of
 * Amanatides and Woo: each step crosses whichever cell boundary the line meets first. A line exactly through a corner
 * takes a diagonal step, if the grid's rules allow that there.
 */
final class LineWalk {
    /** A floor that the line crosses, and how far along the line the middle of that crossing is, from 0 to 1. */
    record Crossing(int node, double share) {}

    /** Receives each crossing, and returns whether to continue. */
    @FunctionalInterface
    interface Visitor {
        boolean visit(int node, double share);
    }

    private LineWalk() {}

    /** The floors under a line that starts on {@code start}. Empty if the line leaves the connected free floors. */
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
