package dev.sightline.nav;

import dev.sightline.geometry.Aabb;
import dev.sightline.scene.GridSettings;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Builds a grid from colliders, or updates an earlier grid by rebuilding only the cells near colliders that changed.
 * The stages are: find each cell's floors with vertical rays, rasterise the colliders onto them, link neighbouring
 * floors, and compute the clearance field.
 */
final class GridBuilder {
    private static final int MAX_STOREYS = 100;
    /** If more areas than this have changed, their bounding rectangle is rebuilt instead. */
    private static final int MAX_DIRTY_AREAS = 16;

    private final Grid grid;
    private final GridRules rules;
    private final GroundProbe groundProbe;

    private GridBuilder(Grid grid) {
        this.grid = grid;
        rules = grid.rules;
        groundProbe = new GroundProbe(grid);
    }

    static Grid build(GridRules rules, List<Body> bodies) {
        return new GridBuilder(new Grid(rules, bodies)).rebuild(List.of(rules.allCells()));
    }

    static Grid update(Grid base, List<Body> bodies) {
        if (base.bodies.equals(bodies)) {
            return base;
        }
        return new GridBuilder(new Grid(base, bodies)).rebuild(changedAreas(base, bodies));
    }

    /** The cells under each body that was added, removed or changed, plus one cell all round for a game's rounding. */
    static List<CellRect> changedAreas(Grid base, List<Body> bodies) {
        List<CellRect> areas = new ArrayList<>();
        List<Body> before = base.bodies;
        for (int oldIndex = 0, newIndex = 0; oldIndex < before.size() || newIndex < bodies.size(); ) {
            if (oldIndex < before.size()
                    && newIndex < bodies.size()
                    && before.get(oldIndex).equals(bodies.get(newIndex))) {
                oldIndex++;
                newIndex++;
            } else {
                boolean takeOld = newIndex == bodies.size()
                        || (oldIndex < before.size()
                                && before.get(oldIndex).entity()
                                        <= bodies.get(newIndex).entity());
                areas.add(base.rules.cellsUnder((takeOld ? before.get(oldIndex++) : bodies.get(newIndex++))
                        .bounds()
                        .expanded(base.rules.cellSize())));
            }
        }
        areas.removeIf(CellRect::isEmpty);
        return areas.size() > MAX_DIRTY_AREAS
                ? List.of(areas.stream().reduce(CellRect::union).orElseThrow())
                : areas;
    }

    /** Each stage reads the previous stage's results in neighbouring cells, so it covers a slightly larger area. */
    private Grid rebuild(List<CellRect> areas) {
        for (CellRect area : areas) {
            area.forEach(this::findFloors);
            Aabb region = rules.boundsOf(area.grown(1));
            for (Body body : grid.bodies) {
                if (region.accepts(body.bounds())) {
                    FootprintRasteriser.visit(
                            grid, body, area, grid::isFree, node -> grid.cover[node] = body.entity() + 1);
                }
            }
        }
        if (!rules.isFlat()) {
            areas.forEach(area -> area.grown(1).intersection(rules.allCells()).forEach(this::link));
        }
        areas.forEach(area -> ClearanceField.compute(
                grid, area.grown(rules.clearanceRange() + 1).intersection(rules.allCells())));
        return grid;
    }

    private void findFloors(int i, int j) {
        int cell = grid.cell(i, j);
        if (rules.isFlat()) {
            grid.cover[cell] = Grid.FREE;
            return;
        }
        List<Floor> surfaces = groundProbe.floorsAt(rules.center(i, j, 0));
        ensureStoreys(Math.min(MAX_STOREYS, surfaces.size()));
        for (int storey = 0, node = cell; node < grid.nodeCount(); storey++, node += grid.cellCount) {
            grid.heights[node] = storey < surfaces.size() ? surfaces.get(storey).height() : 0;
            grid.cover[node] = storey < surfaces.size() ? surfaces.get(storey).ceilingEntity() + 1 : Grid.NO_FLOOR;
        }
    }

    private void ensureStoreys(int storeys) {
        int oldCount = grid.nodeCount();
        int needed = Math.multiplyExact(storeys, grid.cellCount);
        if (needed > oldCount) {
            grid.cover = Arrays.copyOf(grid.cover, needed);
            Arrays.fill(grid.cover, oldCount, needed, Grid.NO_FLOOR);
            grid.heights = Arrays.copyOf(grid.heights, needed);
            grid.nearestCovered = Arrays.copyOf(grid.nearestCovered, needed);
            grid.links = Arrays.copyOf(grid.links, Math.multiplyExact(4, needed));
        }
    }

    /** Diagonals get links of their own only where they may cut corners; otherwise they go by way of the side cells. */
    private void link(int i, int j) {
        int stride = rules.diagonals() == GridSettings.Diagonals.ALWAYS ? 1 : 2;
        for (int node = grid.cell(i, j); node < grid.nodeCount(); node += grid.cellCount) {
            for (int direction = 0; direction < 4; direction += stride) {
                grid.links[4 * node + direction] = grid.hasFloor(node)
                        ? (byte) linkedStorey(node, i + Grid.STEP_I[direction], j + Grid.STEP_J[direction])
                        : 0;
            }
        }
    }

    private int linkedStorey(int node, int i, int j) {
        if (!rules.allCells().contains(i, j) || !grid.hasFloor(grid.cell(i, j))) {
            return 0;
        }
        double height = groundProbe.traceHeight(grid.center(node), rules.center(i, j, 0));
        return grid.floorsOf(i, j)
                .filter(floor -> Math.abs(grid.height(floor) - height) < 0.02)
                .map(floor -> floor / grid.cellCount + 1)
                .findFirst()
                .orElse(0);
    }
}
