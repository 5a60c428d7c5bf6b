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
final class GridLineTraversal {
    /** A floor that the line crosses, and how far along the line the middle of that crossing is, from 0 to 1. */
    record Crossing(int node, double fraction) {}

    /** Receives each crossing, and returns whether to continue. */
    @FunctionalInterface
    interface Visitor {
        boolean visit(int node, double fraction);
    }

    private GridLineTraversal() {}

    /** The floors under a line that starts on {@code start}. Empty if the line leaves the connected free floors. */
    static Optional<List<Crossing>> crossings(Grid grid, int start, Vec3 from, Vec3 to) {
        List<Crossing> crossings = new ArrayList<>();
        return traverse(grid, start, from, to, (node, fraction) -> crossings.add(new Crossing(node, fraction)))
                        == Grid.NONE
                ? Optional.empty()
                : Optional.of(crossings);
    }

    /** The floor on which the line ends, or {@link Grid#NONE} if it leaves the floors or the visitor stops it. */
    static int traverse(Grid grid, int start, Vec3 from, Vec3 to, Visitor visitor) {
        GridRules rules = grid.rules;
        int endI = rules.column(to.x());
        int endJ = rules.row(to.z());
        int i = grid.i(start);
        int j = grid.j(start);
        double tEnter = 0;
        for (int node = start; node != Grid.NONE && grid.isFree(node); ) {
            int di = Integer.signum(endI - i);
            int dj = Integer.signum(endJ - j);
            Vec3 corner = rules.center(i, j, 0).plus(di * rules.cellSize() / 2, 0, dj * rules.cellSize() / 2);
            double tExitI = di == 0 ? 2 : (corner.x() - from.x()) / (to.x() - from.x());
            double tExitJ = dj == 0 ? 2 : (corner.z() - from.z()) / (to.z() - from.z());
            double tExit = Math.min(1, Math.min(tExitI, tExitJ));
            if (!visitor.visit(node, (tEnter + tExit) / 2)) {
                break;
            }
            if (di == 0 && dj == 0) {
                return node;
            }
            tEnter = tExit;
            if (Math.abs(tExitI - tExitJ) < 1e-12) {
                node = diagonalNeighbour(grid, node, di, dj);
                i += di;
                j += dj;
            } else if (tExitI < tExitJ) {
                node = grid.neighbour(node, i, j, di > 0 ? 0 : 4);
                i += di;
            } else {
                node = grid.neighbour(node, i, j, dj > 0 ? 2 : 6);
                j += dj;
            }
        }
        return Grid.NONE;
    }

    private static int diagonalNeighbour(Grid grid, int node, int di, int dj) {
        if (grid.rules.diagonals() == GridSettings.Diagonals.ALWAYS) {
            return grid.neighbour(node, grid.i(node), grid.j(node), dj > 0 ? (di > 0 ? 1 : 3) : (di > 0 ? 7 : 5));
        }
        return grid.isFreeAtOffset(node, di, 0) && grid.isFreeAtOffset(node, 0, dj)
                ? grid.nodeAtOffset(node, di, dj)
                : Grid.NONE;
    }
}
