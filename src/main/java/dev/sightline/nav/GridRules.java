package dev.sightline.nav;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.GridSettings.Diagonals;
import dev.sightline.scene.GridSettings.FootprintRule;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.world.Body;

/**
 * A grid's settings as plain numbers, with conversions between world space and cells. Lengths are in metres.
 *
 * @param maxSlope the steepest walkable slope, in degrees
 * @param minNormalY the Y component of the normal of that slope
 * @param clearanceRange how many cells out the clearance field is computed: a little more than the widest agent needs
 */
public record GridRules(
        Vec3 origin,
        int width,
        int depth,
        double cellSize,
        FootprintRule footprint,
        double roundLowAt,
        double roundHighAt,
        Diagonals diagonals,
        double stepHeight,
        double headroom,
        double maxSlope,
        double minNormalY,
        int groundMask,
        int obstacleMask,
        int clearanceRange) {

    /** A tolerance in cells: a coordinate this near to a cell's edge counts as on it. */
    static final double EPSILON = 1e-9;

    public static GridRules of(Scene scene, GridSettings grid, double widestRadius) {
        int width = grid.get(GridSettings.SIZE).get(0).intValue();
        int depth = grid.get(GridSettings.SIZE).get(1).intValue();
        double cellSize = grid.get(GridSettings.CELL_SIZE);
        // The range grows in steps of four cells, so that dragging a radius seldom rebuilds the grid.
        int clearanceRange =
                (int) Math.min(Math.max(width, depth) + 4, 4 * Math.ceil((widestRadius / cellSize + 2.5) / 4));
        return new GridRules(
                grid.get(GridSettings.ORIGIN),
                width,
                depth,
                cellSize,
                grid.get(GridSettings.FOOTPRINT),
                grid.get(GridSettings.ROUND_UP_AT).get(0),
                grid.get(GridSettings.ROUND_UP_AT).get(1),
                grid.get(GridSettings.DIAGONALS),
                grid.get(GridSettings.STEP_HEIGHT),
                grid.get(GridSettings.HEADROOM),
                grid.get(GridSettings.MAX_SLOPE),
                Degrees.cos(grid.get(GridSettings.MAX_SLOPE)) - 1e-6,
                scene.maskBits(grid.get(GridSettings.GROUND_MASK)),
                scene.maskBits(grid.get(GridSettings.OBSTACLE_MASK)),
                clearanceRange);
    }

    public boolean isFlat() {
        return groundMask == 0;
    }

    public CellRect allCells() {
        return new CellRect(0, 0, width, depth);
    }

    /** The column that holds an x, which may be off the grid. */
    public int column(double x) {
        return floorToInt((x - origin.x()) / cellSize + EPSILON);
    }

    public int row(double z) {
        return floorToInt((z - origin.z()) / cellSize + EPSILON);
    }

    private static int floorToInt(double cells) {
        return (int) Math.max(-1e9, Math.min(1e9, Math.floor(cells)));
    }

    /** The centre of a cell, at a height. */
    public Vec3 center(int i, int j, double height) {
        return new Vec3(origin.x() + (i + 0.5) * cellSize, height, origin.z() + (j + 0.5) * cellSize);
    }

    /** The cells of the grid that bounds reach into or touch. */
    public CellRect cellsUnder(Aabb bounds) {
        return new CellRect(
                        column(bounds.minX() - 2e-4),
                        row(bounds.minZ() - 2e-4),
                        column(bounds.maxX() + 2e-4) + 1,
                        row(bounds.maxZ() + 2e-4) + 1)
                .intersection(allCells());
    }

    /** The cells that a game's rounding gives to bounds, on the grid or off it. */
    CellRect roundedCells(Aabb bounds) {
        double low = (1 - roundLowAt) * cellSize;
        double high = (1 - roundHighAt) * cellSize;
        return new CellRect(
                column(bounds.minX() + low),
                row(bounds.minZ() + low),
                column(bounds.maxX() + high),
                row(bounds.maxZ() + high));
    }

    /** The world-space bounds of a rectangle of cells, tall enough to hold everything above and below them. */
    public Aabb boundsOf(CellRect cells) {
        return new Aabb(
                origin.x() + cells.lowI() * cellSize,
                -2 * Range.WORLD_LIMIT,
                origin.z() + cells.lowJ() * cellSize,
                origin.x() + cells.highI() * cellSize,
                2 * Range.WORLD_LIMIT,
                origin.z() + cells.highJ() * cellSize);
    }

    /** The greatest change of height between two samples of ground. It allows for a ramp, however low a step is. */
    double maxRise() {
        return Math.max(stepHeight, Math.min(0.3, GroundProbe.SAMPLE_SPACING * Degrees.tan(maxSlope))) + 1e-5;
    }

    public boolean isGround(Body body) {
        return (body.layer() & groundMask) != 0;
    }

    /**
     * The height above a floor from which a body is an obstacle. It is greater for ground, or a ramp would cover
     * itself.
     */
    double minObstacleHeight(Body body) {
        return stepHeight + (isGround(body) ? 0.71 * cellSize * Degrees.tan(maxSlope) : 0);
    }

    /** The largest radius, in cells, of an agent that can stand this many cells from a covered one. */
    double clearance(int di, int dj) {
        if (footprint == FootprintRule.BOUNDS) {
            return Math.max(0, Math.max(squareClearance(di), squareClearance(dj)));
        }
        return Vec3.length(Math.max(0, Math.abs(di) - 0.5), 0, Math.max(0, Math.abs(dj) - 0.5)) + EPSILON;
    }

    /** The half-width, in cells, at which an agent's square, rounded to cells, first includes this offset. */
    private double squareClearance(int offset) {
        return Math.max(0.5 - roundLowAt - offset + EPSILON, offset - 0.5 + roundHighAt - EPSILON);
    }
}
