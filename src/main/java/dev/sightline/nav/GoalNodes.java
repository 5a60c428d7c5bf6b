package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.GridSettings;
import java.util.BitSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The set of nodes at which a search may end.
 *
 * @param nodes the free floors that count as arrived, whether or not this agent fits on them
 * @param cells a rectangle around those floors or, if there are none, around where they would be
 * @param distanceXZ a point's XZ distance from the destination, for choosing where a partial path ends
 */
public record GoalNodes(BitSet nodes, CellRect cells, ToDoubleFunction<Vec3> distanceXZ) {

    public static GoalNodes of(Grid grid, NavAgent agent, Destination destination) {
        BitSet nodes = new BitSet();
        if (destination instanceof Destination.AtCollider solid) {
            ArrivalTest arrivalTest = new ArrivalTest(grid, agent, solid);
            arrivalTest
                    .candidateCells()
                    .forEach((i, j) -> grid.floorsOf(i, j)
                            .filter(node -> grid.isFree(node) && arrivalTest.acceptsPosition(grid.center(node)))
                            .forEach(nodes::set));
            CellRect cells = nodes.stream()
                    .mapToObj(node -> cellAt(grid.i(node), grid.j(node)))
                    .reduce(CellRect::union)
                    .orElse(cellAt(0, 0));
            return new GoalNodes(nodes, cells, arrivalTest::distanceXZ);
        }
        int i = grid.rules.column(destination.position().x());
        int j = grid.rules.row(destination.position().z());
        IntStream floors = ((Destination.Point) destination).hasHeight()
                ? IntStream.of(grid.floorAt(destination.position()))
                : grid.floorsOf(i, j);
        floors.filter(node -> node != Grid.NONE && grid.isFree(node)).forEach(nodes::set);
        CellRect onGrid = cellAt(
                Math.max(0, Math.min(grid.rules.width() - 1, i)), Math.max(0, Math.min(grid.rules.depth() - 1, j)));
        return new GoalNodes(nodes, onGrid, grid.rules.center(i, j, 0)::distanceXZ);
    }

    private static CellRect cellAt(int i, int j) {
        return new CellRect(i, j, i + 1, j + 1);
    }

    /** Whether a path leads here from a floor. It compares connected regions and does not search. */
    public boolean isConnectedTo(int start, AgentGrid agentGrid) {
        return start != Grid.NONE && nodes.stream().anyMatch(node -> agentGrid.region(node) == agentGrid.region(start));
    }

    boolean contains(int node, int i, int j) {
        return cells.contains(i, j) && nodes.get(node);
    }

    /** The admissible A* heuristic: the octile distance to the goal's rectangle, or Manhattan without diagonals. */
    long heuristic(Grid grid, int i, int j) {
        int dx = Math.max(0, Math.max(cells.lowI() - i, i - cells.highI() + 1));
        int dz = Math.max(0, Math.max(cells.lowJ() - j, j - cells.highJ() + 1));
        long saving = grid.rules.diagonals() == GridSettings.Diagonals.NEVER
                ? 0
                : 2 * AStarSearch.STRAIGHT_COST - AStarSearch.DIAGONAL_COST;
        return (dx + dz) * AStarSearch.STRAIGHT_COST - Math.min(dx, dz) * saving;
    }
}
