package dev.sightline.ui.shading;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Polygons that lie in one plane, under a grid of the points at which their light is sampled. It is what a lightmapper
 * calls a chart. The grid's outer samples lie on the edges of the polygons' bounding rectangle, so that two floor tiles
 * agree where they meet. A small face has one sample, and a face that is not baked has none. Immutable.
 */
public final class Face {
    private static final int MAX_SAMPLES_PER_SIDE = 1020;
    /** A face that is no longer than this many texels has a single sample. */
    private static final double SMALL = 2;

    private final List<List<Vec3>> polygons;
    private final int source;
    private final Vec3 normal;
    /** The first sample, and the steps from one column and from one row to the next. */
    private final Vec3 origin;

    private final Vec3 columnStep;
    private final Vec3 rowStep;
    final int columns;
    final int rows;

    private Face(
            List<List<Vec3>> polygons,
            int source,
            Vec3 normal,
            Vec3 origin,
            Vec3 columnStep,
            Vec3 rowStep,
            int columns,
            int rows) {
        this.polygons = polygons;
        this.source = source;
        this.normal = normal;
        this.origin = origin;
        this.columnStep = columnStep;
        this.rowStep = rowStep;
        this.columns = columns;
        this.rows = rows;
    }

    static Face unbaked(List<List<Vec3>> polygons, int source, Vec3 normal) {
        return new Face(polygons, source, normal, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, 0, 0);
    }

    static Face sampledAt(Vec3 point, List<List<Vec3>> polygons, int source, Vec3 normal) {
        return new Face(polygons, source, normal, point, Vec3.ZERO, Vec3.ZERO, 1, 1);
    }

    /** Lays the grid along whichever edge of the largest polygon gives the smallest rectangle. */
    static Face of(List<List<Vec3>> polygons, int source, Vec3 normal, double texel) {
        List<Vec3> largest = Polygons.largest(polygons);
        Vec3 anchor = largest.get(0);
        Vec3 along = normal.perpendicular().normalised();
        Aabb rectangle = rectangle(polygons, anchor, along, normal.cross(along));
        for (int i = 0; i < largest.size(); i++) {
            Vec3 edge = largest.get((i + 1) % largest.size()).minus(largest.get(i));
            Vec3 axis = edge.plusScaled(normal, -edge.dot(normal)).normalised();
            Aabb other = rectangle(polygons, anchor, axis, normal.cross(axis));
            if (axis.length() > 0.5 && areaOf(other) < 0.99 * areaOf(rectangle)) {
                rectangle = other;
                along = axis;
            }
        }
        Vec3 size = rectangle.size();
        if (size.maxComponent() <= SMALL * texel) {
            return sampledAt(Polygons.centre(largest), polygons, source, normal);
        }
        Vec3 across = normal.cross(along);
        int columns = samplesAlong(size.x(), texel);
        int rows = samplesAlong(size.y(), texel);
        return new Face(
                polygons,
                source,
                normal,
                anchor.plusScaled(along, rectangle.minX()).plusScaled(across, rectangle.minY()),
                along.times(Math.max(1e-9, size.x()) / (columns - 1)),
                across.times(Math.max(1e-9, size.y()) / (rows - 1)),
                columns,
                rows);
    }

    private static int samplesAlong(double length, double texel) {
        return (int) Math.max(2, Math.min(MAX_SAMPLES_PER_SIDE, Math.rint(length / texel) + 1));
    }

    private static Aabb rectangle(List<List<Vec3>> polygons, Vec3 anchor, Vec3 along, Vec3 across) {
        Aabb bounds = Aabb.EMPTY;
        for (List<Vec3> polygon : polygons) {
            for (Vec3 corner : polygon) {
                Vec3 offset = corner.minus(anchor);
                bounds = bounds.including(new Vec3(offset.dot(along), offset.dot(across), 0));
            }
        }
        return bounds;
    }

    private static double areaOf(Aabb rectangle) {
        return rectangle.size().x() * rectangle.size().y();
    }

    /** Convex polygons, wound as their shape's are. */
    public List<List<Vec3>> polygons() {
        return polygons;
    }

    /** For a face of a mesh, the index of one of its triangles. */
    public int source() {
        return source;
    }

    /** The unit normal of the side that is lit. */
    public Vec3 normal() {
        return normal;
    }

    int sampleCount() {
        return columns * rows;
    }

    double gridArea() {
        return (columns - 1) * columnStep.length() * (rows - 1) * rowStep.length();
    }

    double columnOf(Vec3 point) {
        return point.minus(origin).dot(columnStep) / columnStep.dot(columnStep);
    }

    double rowOf(Vec3 point) {
        return point.minus(origin).dot(rowStep) / rowStep.dot(rowStep);
    }

    Vec3 pointAt(double column, double row) {
        return origin.plusScaled(columnStep, column).plusScaled(rowStep, row);
    }

    double heightAt(int column, int row) {
        return origin.y() + column * columnStep.y() + row * rowStep.y();
    }

    /** Bounds that contain the samples of some columns and rows, wherever {@link #samplePoints} moves them. */
    Aabb boundsOf(int firstColumn, int firstRow, int endColumn, int endRow) {
        return Aabb.of(List.of(
                pointAt(firstColumn - 1, firstRow - 1),
                pointAt(endColumn, firstRow - 1),
                pointAt(firstColumn - 1, endRow),
                pointAt(endColumn, endRow)));
    }

    /**
     * Where to measure each sample of some rows, or null for one that is off the polygons. Each polygon is scan
     * converted. A sample that is within a step of one moves onto it, and keeps {@code inset} from its edge, so that no
     * light is measured behind the wall at which a floor ends.
     */
    @Nullable
    Vec3[] samplePoints(int firstRow, int endRow, double inset) {
        @Nullable Vec3[] points = new Vec3[columns * (endRow - firstRow)];
        if (sampleCount() == 1) {
            points[0] = origin;
            return points;
        }
        double[] moved = new double[points.length];
        for (List<Vec3> polygon : polygons) {
            Aabb bounds = Aabb.EMPTY;
            Vec3[] corners = new Vec3[polygon.size()];
            for (int i = 0; i < corners.length; i++) {
                corners[i] = new Vec3(columnOf(polygon.get(i)), rowOf(polygon.get(i)), 0);
                bounds = bounds.including(corners[i]);
            }
            int lastRow = Math.min(endRow - 1, (int) Math.ceil(bounds.maxY()));
            for (int row = Math.max(firstRow, (int) Math.floor(bounds.minY())); row <= lastRow; row++) {
                double y = within(row, bounds.minY(), bounds.maxY(), inset / rowStep.length());
                Aabb span = spanAt(corners, y);
                int lastColumn = Math.min(columns - 1, (int) Math.ceil(span.maxX()));
                for (int column = Math.max(0, (int) Math.floor(span.minX())); column <= lastColumn; column++) {
                    double x = within(column, span.minX(), span.maxX(), inset / columnStep.length());
                    double distance = Math.max(Math.abs(x - column), Math.abs(y - row));
                    int index = (row - firstRow) * columns + column;
                    if (distance <= 1 && (points[index] == null || distance < moved[index])) {
                        points[index] = pointAt(x, y);
                        moved[index] = distance;
                    }
                }
            }
        }
        return points;
    }

    private static double within(double value, double low, double high, double inset) {
        double margin = Math.min(Math.min(0.5, inset), (high - low) / 2);
        return Math.max(low + margin, Math.min(high - margin, value));
    }

    /** Where a line of constant y crosses a convex polygon. */
    private static Aabb spanAt(Vec3[] corners, double y) {
        Aabb span = Aabb.EMPTY;
        for (int i = 0; i < corners.length; i++) {
            Vec3 from = corners[i];
            Vec3 to = corners[(i + 1) % corners.length];
            if ((from.y() <= y) != (to.y() <= y)) {
                span = span.including(from.lerp(to, (y - from.y()) / (to.y() - from.y())));
            }
        }
        return span;
    }
}
