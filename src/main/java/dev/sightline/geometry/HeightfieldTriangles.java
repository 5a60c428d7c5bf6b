package dev.sightline.geometry;

import static dev.sightline.geometry.MinMaxQuadtree.highest;
import static dev.sightline.geometry.MinMaxQuadtree.lowest;

import java.util.function.IntPredicate;

/**
 * The triangles of a heightfield, which are computed when they are needed. A {@link MinMaxQuadtree} serves as their BVH,
 * so a million cells take under 4 MB and milliseconds to index. The nth solid cell has triangles 2n and 2n + 1.
 *
 * <p>A ray descends the tree with the interval of distances over which it is above a node. The node is skipped if the
 * ray's heights over that interval miss the node's own. Otherwise its two middle planes divide the interval among the
 * children, which are visited nearest first. Every bound is padded by more than rounding can lose, so the tree only
 * ever skips triangles that the ray misses.
 */
final class HeightfieldTriangles implements TriangleSet {
    private static final double PADDING = 2e-5;
    private static final double PADDING_PER_METRE = 1.5e-6;

    private final Heightfield field;
    private final int cellColumns;
    private final double cellWidth;
    private final double cellLength;
    private final double sampleHeight;
    private final double padding;
    private final SolidCells solid;
    private final MinMaxQuadtree tree;

    HeightfieldTriangles(Heightfield field) {
        this.field = field;
        cellColumns = field.columns() - 1;
        cellWidth = field.spacing().x();
        cellLength = field.spacing().z();
        sampleHeight = field.spacing().y();
        Aabb bounds = field.bounds();
        padding = PADDING + PADDING_PER_METRE * Math.max(bounds.max().maxComponent(), -bounds.minY());
        solid = new SolidCells(cellColumns * (field.rows() - 1), field.holes());
        tree = new MinMaxQuadtree(field);
    }

    Heightfield heightfield() {
        return field;
    }

    @Override
    public int triangleCount() {
        return 2 * solid.count();
    }

    @Override
    public int vertexCount() {
        return field.columns() * field.rows();
    }

    @Override
    public float x(int vertex) {
        return field.x(vertex % field.columns());
    }

    @Override
    public float y(int vertex) {
        return field.y(field.sample(vertex));
    }

    @Override
    public float z(int vertex) {
        return field.z(vertex / field.columns());
    }

    @Override
    public int vertexOf(int triangle, int corner) {
        int cell = solid.cellOf(triangle >> 1);
        int first = cell + cell / cellColumns;
        if (corner == 0) {
            return first;
        }
        // Round the cell from its first corner come +Z, the opposite corner, and +X.
        int step = corner + (triangle & 1);
        return first + (step < 3 ? field.columns() : 0) + (step > 1 ? 1 : 0);
    }

    @Override
    public double castTriangle(int triangle, Ray ray, double limit) {
        int cell = solid.cellOf(triangle >> 1);
        return castHalf(cell % cellColumns, cell / cellColumns, triangle & 1, ray, limit);
    }

    private double castHalf(int i, int j, int half, Ray ray, double limit) {
        int bI = i + half;
        int cJ = j + 1 - half;
        return RayTriangle.cast(
                field.x(i),
                field.y(field.sample(i, j)),
                field.z(j),
                field.x(bI),
                field.y(field.sample(bI, j + 1)),
                field.z(j + 1),
                field.x(i + 1),
                field.y(field.sample(i + 1, cJ)),
                field.z(cJ),
                ray,
                limit);
    }

    @Override
    public double cast(Ray ray, double limit) {
        ray.hitItem = -1;
        double inverseX = safeInverse(ray.dx);
        double inverseZ = safeInverse(ray.dz);
        Aabb bounds = field.bounds();
        double lowX = (-padding - ray.x) * inverseX;
        double highX = (bounds.maxX() + padding - ray.x) * inverseX;
        double lowZ = (-padding - ray.z) * inverseZ;
        double highZ = (bounds.maxZ() + padding - ray.z) * inverseZ;
        double from = Math.max(-Shape.SKIN, Math.max(Math.min(lowX, highX), Math.min(lowZ, highZ)));
        double to = Math.min(limit + Shape.SKIN, Math.min(Math.max(lowX, highX), Math.max(lowZ, highZ)));
        if (!(from <= to)) {
            return Ray.MISS;
        }
        // A short ray starts at the smallest node that holds both its ends, and not at the root.
        int firstI = columnAt(ray.x + Math.min(ray.dx * from, ray.dx * to) - padding);
        int lastI = columnAt(ray.x + Math.max(ray.dx * from, ray.dx * to) + padding);
        int firstJ = rowAt(ray.z + Math.min(ray.dz * from, ray.dz * to) - padding);
        int lastJ = rowAt(ray.z + Math.max(ray.dz * from, ray.dz * to) + padding);
        int level = Integer.SIZE - Integer.numberOfLeadingZeros((firstI ^ lastI) | (firstJ ^ lastJ));
        return isNear(level, firstI >> level, firstJ >> level, ray, from, to)
                ? castNode(level, firstI >> level, firstJ >> level, ray, inverseX, inverseZ, from, to, limit, Ray.MISS)
                : Ray.MISS;
    }

    private int columnAt(double x) {
        return Math.max(0, Math.min(cellColumns - 1, (int) (x / cellWidth)));
    }

    private int rowAt(double z) {
        return Math.max(0, Math.min(field.rows() - 2, (int) (z / cellLength)));
    }

    /** The reciprocal, kept finite even for zero so that no product with it is NaN. */
    private static double safeInverse(double value) {
        return Math.abs(value) < 1e-30 ? 1e30 : 1 / value;
    }

    /** Whether the ray's heights between two distances meet those of a node. */
    private boolean isNear(int level, int i, int j, Ray ray, double from, double to) {
        int range = tree.range(level, i, j);
        return ray.y + ray.dy * (ray.dy < 0 ? to : from) <= highY(range)
                && ray.y + ray.dy * (ray.dy < 0 ? from : to) >= lowY(range);
    }

    /** Returns the nearest hit so far, which is {@code before} unless the node has a nearer one. */
    private double castNode(
            int level,
            int i,
            int j,
            Ray ray,
            double inverseX,
            double inverseZ,
            double from,
            double to,
            double limit,
            double before) {
        if (level == 0) {
            return castCell(i, j, ray, limit, before);
        }
        int below = level - 1;
        double middleX = (((2 * i + 1) << below) * cellWidth - ray.x) * inverseX;
        double middleZ = (((2 * j + 1) << below) * cellLength - ray.z) * inverseZ;
        double slackX = padding * Math.abs(inverseX);
        double slackZ = padding * Math.abs(inverseZ);
        double best = before;
        for (int farX = 0; farX < 2; farX++) {
            double fromX = farX == 0 ? from : larger(from, middleX - slackX);
            double toX = farX == 0 ? smaller(to, middleX + slackX) : to;
            for (int farZ = 0; farZ < 2 && fromX <= toX; farZ++) {
                double enter = farZ == 0 ? fromX : larger(fromX, middleZ - slackZ);
                double exit = farZ == 0 ? smaller(toX, middleZ + slackZ) : toX;
                int childI = 2 * i + (inverseX < 0 ? 1 - farX : farX);
                int childJ = 2 * j + (inverseZ < 0 ? 1 - farZ : farZ);
                if (enter <= exit
                        && enter <= best
                        && tree.has(below, childI, childJ)
                        && isNear(below, childI, childJ, ray, enter, exit)) {
                    best = castNode(below, childI, childJ, ray, inverseX, inverseZ, enter, exit, limit, best);
                    if (ray.anyHit && best != Ray.MISS) {
                        return best;
                    }
                }
            }
        }
        return best;
    }

    /** Unlike {@link Math#max}, it spends no time on NaN and negative zero. */
    private static double larger(double a, double b) {
        return a > b ? a : b;
    }

    private static double smaller(double a, double b) {
        return a < b ? a : b;
    }

    private double castCell(int i, int j, Ray ray, double limit, double before) {
        double best = before;
        int number = solid.numberOf(j * cellColumns + i);
        for (int half = 0; half < 2 && number >= 0; half++) {
            double distance = castHalf(i, j, half, ray, limit);
            if (distance < best || (distance == best && 2 * number + half < ray.hitItem)) {
                best = distance;
                ray.hitItem = 2 * number + half;
            }
        }
        return best;
    }

    @Override
    public boolean anyMatch(AabbFilter filter, IntPredicate predicate) {
        return anyMatch(tree.rootLevel(), 0, 0, filter, predicate);
    }

    private boolean anyMatch(int level, int i, int j, AabbFilter filter, IntPredicate predicate) {
        if (!tree.has(level, i, j)) {
            return false;
        }
        int range = tree.range(level, i, j);
        if (!filter.accepts(
                lowX(level, i), lowY(range), lowZ(level, j), highX(level, i), highY(range), highZ(level, j))) {
            return false;
        }
        if (level == 0) {
            int number = solid.numberOf(j * cellColumns + i);
            return number >= 0 && (predicate.test(2 * number) || predicate.test(2 * number + 1));
        }
        for (int child = 0; child < 4; child++) {
            if (anyMatch(level - 1, 2 * i + (child & 1), 2 * j + (child >> 1), filter, predicate)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int nearest(Bvh.DistanceMetric metric) {
        return nearest(tree.rootLevel(), 0, 0, metric, -1, Double.POSITIVE_INFINITY);
    }

    /** Branch and bound, nearest child first. It gives the best triangle so far if the node has none nearer. */
    private int nearest(int level, int i, int j, Bvh.DistanceMetric metric, int foundBefore, double minDistanceBefore) {
        int found = foundBefore;
        double minDistance = minDistanceBefore;
        int number = level == 0 ? solid.numberOf(j * cellColumns + i) : -1;
        int first = level == 0 ? 0 : nearestChild(level, i, j, metric);
        for (int step = 0; step < (level == 0 ? 2 : 4); step++) {
            int childI = 2 * i + ((first ^ step) & 1);
            int childJ = 2 * j + ((first ^ step) >> 1);
            int item = found;
            if (number >= 0) {
                item = 2 * number + step;
            } else if (level > 0
                    && tree.has(level - 1, childI, childJ)
                    && (found < 0 || distanceTo(level - 1, childI, childJ, metric) <= minDistance)) {
                item = nearest(level - 1, childI, childJ, metric, found, minDistance);
            }
            if (item != found) {
                double distance = metric.toItem(item);
                if (found < 0 || distance < minDistance || (distance == minDistance && item < found)) {
                    found = item;
                    minDistance = distance;
                }
            }
        }
        return found;
    }

    private int nearestChild(int level, int i, int j, Bvh.DistanceMetric metric) {
        int nearest = 0;
        double minDistance = Double.POSITIVE_INFINITY;
        for (int child = 0; child < 4; child++) {
            int childI = 2 * i + (child & 1);
            int childJ = 2 * j + (child >> 1);
            double distance =
                    tree.has(level - 1, childI, childJ) ? distanceTo(level - 1, childI, childJ, metric) : minDistance;
            nearest = distance < minDistance ? child : nearest;
            minDistance = Math.min(distance, minDistance);
        }
        return nearest;
    }

    private double distanceTo(int level, int i, int j, Bvh.DistanceMetric metric) {
        int range = tree.range(level, i, j);
        return metric.toBox(
                lowX(level, i), lowY(range), lowZ(level, j), highX(level, i), highY(range), highZ(level, j));
    }

    private double lowX(int level, int i) {
        return (i << level) * cellWidth - padding;
    }

    private double highX(int level, int i) {
        return ((i + 1) << level) * cellWidth + padding;
    }

    private double lowY(int range) {
        return lowest(range) * sampleHeight - padding;
    }

    private double highY(int range) {
        return highest(range) * sampleHeight + padding;
    }

    private double lowZ(int level, int j) {
        return (j << level) * cellLength - padding;
    }

    private double highZ(int level, int j) {
        return ((j + 1) << level) * cellLength + padding;
    }
}
