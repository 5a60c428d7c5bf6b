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
 * @param remoteness a point's XZ distance from the destination, for choosing where a partial path ends
 */
public record Goal(BitSet nodes, CellRect cells, ToDoubleFunction<Vec3> remoteness) {

    public static Goal of(Grid grid, Traveller traveller, Destination destination) {
        BitSet nodes = new BitSet();
        if (destination instanceof Destination.Solid solid) {
            Reach reach = new Reach(grid, traveller, solid);
            reach.cells()
                    .forEach((i, j) -> grid.floorsOf(i, j)
                            .filter(node -> grid.isFree(node) && reach.isFrom(grid.center(node)))
                            .forEach(nodes::set));
            CellRect cells = nodes.stream()
                    .mapToObj(node -> cellAt(grid.i(node), grid.j(node)))
                    .reduce(CellRect::union)
                    .orElse(cellAt(0, 0));
            return new Goal(nodes, cells, reach::planDistance);
        }
        int i = grid.rules.column(destination.place().x());
        int j = grid.rules.row(destination.place().z());
        IntStream floors = ((Destination.Point) destination).hasHeight()
                ? IntStream.of(grid.floorAt(destination.place()))
                : grid.floorsOf(i, j);
        floors.filter(node -> node != Grid.NONE && grid.isFree(node)).forEach(nodes::set);
        CellRect onGrid = cellAt(
                Math.max(0, Math.min(grid.rules.width() - 1, i)), Math.max(0, Math.min(grid.rules.depth() - 1, j)));
        return new Goal(nodes, onGrid, grid.rules.center(i, j, 0)::planDistance);
    }

    private static CellRect cellAt(int i, int j) {
        return new CellRect(i, j, i + 1, j + 1);
    }

    /** Whether a path leads here from a floor. It compares connected regions and does not search. */
    public boolean isConnectedTo(int start, Passage passage) {
        return start != Grid.NONE && nodes.stream().anyMatch(node -> passage.region(node) == passage.region(start));
    }

    boolean isAt(int node, int i, int j) {
        return cells.contains(i, j) && nodes.get(node);
    }

    /** The admissible A* heuristic: the octile distance to the goal's rectangle, or Manhattan without diagonals. */
    long estimate(Grid grid, int i, int j) {
        int across = Math.max(0, Math.max(cells.lowI() - i, i - cells.highI() + 1));
        int along = Math.max(0, Math.max(cells.lowJ() - j, j - cells.highJ() + 1));
        long saving =
                grid.rules.diagonals() == GridSettings.Diagonals.NEVER ? 0 : 2 * Search.STRAIGHT - Search.DIAGONAL;
        return (across + along) * Search.STRAIGHT - Math.min(across, along) * saving;
    }
}
