package dev.sightline.nav;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.GridSettings;
import dev.sightline.world.Body;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * Rasterises colliders onto the grid. A floor is covered if a collider overlaps the box above its cell between step
 * height and headroom; a mesh is tested triangle by triangle. Under the {@code BOUNDS} footprint rule an obstacle's
 * bounding box is rounded to whole cells instead, as a game would do it.
 */
public final class FootprintRasteriser {
    /** Merely touching a cell does not count, so the space tested is this much smaller all round. */
    private static final double INSET = 1e-7;
    /** A mesh is hollow, so a face on a cell's edge is moved this far back, into the cell that it encloses. */
    private static final double FACE_SHIFT = 1e-4;

    private FootprintRasteriser() {}

    /** The floors that a body covers, whatever else covers them too. */
    public static BitSet of(Grid grid, Body body) {
        BitSet nodes = new BitSet();
        visit(grid, body, grid.rules.allCells(), node -> !nodes.get(node), nodes::set);
        return nodes;
    }

    /** Calls back with each floor in an area that passes the filter and that the body covers. */
    static void visit(Grid grid, Body body, CellRect area, IntPredicate filter, IntConsumer onCovered) {
        GridRules rules = grid.rules;
        double minHeight = rules.minObstacleHeight(body);
        if (usesRoundedBounds(rules, body)) {
            visitPiece(
                    grid,
                    rules.roundedCells(body.bounds()).intersection(area),
                    body.bounds(),
                    minHeight,
                    filter,
                    space -> true,
                    onCovered);
        } else if (body.shape() instanceof MeshInstance terrain
                && terrain.mesh().heightfield().isPresent()) {
            // A terrain has far more triangles than the grid has cells, so each floor asks for those that reach it.
            Aabb bounds = body.bounds().expanded(FACE_SHIFT);
            visitPiece(
                    grid,
                    rules.cellsUnder(bounds).intersection(area),
                    bounds,
                    minHeight,
                    filter,
                    space -> terrain.anyTriangleNear(
                            space.bounds().expanded(2 * FACE_SHIFT), face -> touches(shifted(face), space)),
                    onCovered);
        } else if (body.shape() instanceof MeshInstance mesh) {
            mesh.anyTriangleNear(rules.boundsOf(area).expanded(2 * FACE_SHIFT), face -> {
                Triangle shifted = shifted(face);
                if (face.normal().length() > 0) {
                    visitPiece(
                            grid,
                            rules.cellsUnder(face.bounds()).intersection(area),
                            shifted.bounds(),
                            minHeight,
                            filter,
                            space -> touches(shifted, space),
                            onCovered);
                }
                return false;
            });
        } else {
            visitPiece(
                    grid,
                    rules.cellsUnder(body.bounds()).intersection(area),
                    body.bounds(),
                    minHeight,
                    filter,
                    space -> body.shape().touches(inset(space, INSET)),
                    onCovered);
        }
    }

    private static Triangle shifted(Triangle face) {
        return face.translated(face.normal().times(-FACE_SHIFT));
    }

    private static boolean touches(Triangle shiftedFace, Box space) {
        return shiftedFace.touches(inset(space, FACE_SHIFT / 4));
    }

    /** Ground is always tested by its real shape, because the bounds of a level mesh would cover the whole grid. */
    private static boolean usesRoundedBounds(GridRules rules, Body body) {
        return rules.footprint() == GridSettings.FootprintRule.BOUNDS && !rules.isGround(body);
    }

    private static Box inset(Box space, double margin) {
        return new Box(space.center(), space.axes(), space.halfExtents().plus(-margin, -margin, -margin));
    }

    private static void visitPiece(
            Grid grid,
            CellRect cells,
            Aabb bounds,
            double minHeight,
            IntPredicate filter,
            Predicate<Box> overlaps,
            IntConsumer onCovered) {
        GridRules rules = grid.rules;
        Vec3 half = new Vec3(rules.cellSize() / 2, (rules.headroom() - minHeight) / 2, rules.cellSize() / 2);
        cells.forEach((i, j) -> {
            for (int node = grid.cell(i, j); node < grid.nodeCount() && grid.hasFloor(node); node += grid.cellCount) {
                double floor = grid.height(node);
                if (isAtBodyHeight(rules, bounds, floor, minHeight)
                        && filter.test(node)
                        && overlaps.test(
                                new Box(rules.center(i, j, floor + minHeight + half.y()), Basis.WORLD, half))) {
                    onCovered.accept(node);
                }
            }
        });
    }

    private static boolean isAtBodyHeight(GridRules rules, Aabb bounds, double floor, double minHeight) {
        return minHeight < rules.headroom()
                && bounds.maxY() > floor + minHeight + INSET
                && bounds.minY() < floor + rules.headroom() - INSET;
    }

    /** The obstacles that stand on the grid, but are so thin that its rounding gives them no cell. */
    public static List<Body> roundedAway(Grid grid) {
        GridRules rules = grid.rules;
        return grid.bodies.stream()
                .filter(body -> usesRoundedBounds(rules, body)
                        && rules.roundedCells(body.bounds()).isEmpty())
                .filter(body -> {
                    BitSet under = new BitSet();
                    visitPiece(
                            grid,
                            rules.cellsUnder(body.bounds()),
                            body.bounds(),
                            rules.stepHeight(),
                            node -> true,
                            space -> body.shape().touches(inset(space, INSET)),
                            under::set);
                    return !under.isEmpty();
                })
                .toList();
    }
}
