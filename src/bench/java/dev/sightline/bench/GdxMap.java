package dev.sightline.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.sightline.io.movingai.MapFile;
import dev.sightline.nav.CellRect;
import java.util.stream.IntStream;

/**
 * A Moving AI map as a graph for gdx-ai's A*, set up in the way that is fastest for it: precomputed connections, the
 * octile heuristic, and one reused finder and path.
 */
final class GdxMap implements IndexedGraph<GdxMap.Cell> {
    private static final float DIAGONAL = (float) Math.sqrt(2);

    static final class Cell {
        final int index;
        final int i;
        final int j;
        final Array<Connection<Cell>> connections = new Array<>(8);

        Cell(int index, int i, int j) {
            this.index = index;
            this.i = i;
            this.j = j;
        }
    }

    private record Edge(Cell getFromNode, Cell getToNode, float getCost) implements Connection<Cell> {}

    private final Cell[] cells;
    private final IndexedAStarPathFinder<Cell> finder;
    private final DefaultGraphPath<Connection<Cell>> path = new DefaultGraphPath<>();

    GdxMap(MapFile map) {
        cells = IntStream.range(0, map.width() * map.height())
                .mapToObj(index -> new Cell(index, index % map.width(), index / map.width()))
                .toArray(Cell[]::new);
        for (Cell cell : cells) {
            new CellRect(cell.i - 1, cell.j - 1, cell.i + 2, cell.j + 2).forEach((i, j) -> {
                if ((i != cell.i || j != cell.j)
                        && isFree(map, i, j)
                        && isFree(map, i, cell.j)
                        && isFree(map, cell.i, j)) {
                    cell.connections.add(
                            new Edge(cell, cells[j * map.width() + i], i != cell.i && j != cell.j ? DIAGONAL : 1));
                }
            });
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    private static boolean isFree(MapFile map, int i, int j) {
        return i >= 0
                && j >= 0
                && i < map.width()
                && j < map.height()
                && !map.covered().get(j * map.width() + i);
    }

    double cost(int start, int goal) {
        path.clear();
        finder.searchConnectionPath(cells[start], cells[goal], GdxMap::octileDistance, path);
        double cost = 0;
        for (int i = 0; i < path.getCount(); i++) {
            cost += path.get(i).getCost();
        }
        return cost;
    }

    private static float octileDistance(Cell from, Cell to) {
        int dx = Math.abs(from.i - to.i);
        int dz = Math.abs(from.j - to.j);
        return Math.max(dx, dz) + (DIAGONAL - 1) * Math.min(dx, dz);
    }

    @Override
    public int getIndex(Cell cell) {
        return cell.index;
    }

    @Override
    public int getNodeCount() {
        return cells.length;
    }

    @Override
    public Array<Connection<Cell>> getConnections(Cell from) {
        return from.connections;
    }
}
