package dev.sightline.geometry;

import org.joml.Vector3d;

/**
 * The cross-section of a beam of rays: a convex polygon on the image plane z = 1 of a space whose origin is the eye. Its
 * vertices run anticlockwise. A plane through the eye is given by its normal, and meets the image plane in a line.
 * Reusable, and not thread-safe.
 */
final class BeamSection {
    /**
     * A line that cuts off less than about this many radians does not cross the section. That absorbs rounding where two
     * occluders meet, and is far less than the skin by which rays hit them.
     */
    private static final double TOLERANCE = 1e-11;

    private final double[] xs;
    private final double[] ys;
    private int size;

    private double minX;
    private double maxX;
    private double minY;
    private double maxY;

    // The chord that the last call of meets found.
    private double chordStartX;
    private double chordStartY;
    private double chordEndX;
    private double chordEndY;

    /** Each cut can add one vertex. */
    BeamSection(int maxVertices) {
        xs = new double[maxVertices];
        ys = new double[maxVertices];
    }

    void clear() {
        size = 0;
    }

    void add(double x, double y) {
        minX = size == 0 || x < minX ? x : minX;
        maxX = size == 0 || x > maxX ? x : maxX;
        minY = size == 0 || y < minY ? y : minY;
        maxY = size == 0 || y > maxY ? y : maxY;
        xs[size] = x;
        ys[size++] = y;
    }

    void set(BeamSection other) {
        size = 0;
        for (int i = 0; i < other.size; i++) {
            add(other.xs[i], other.ys[i]);
        }
    }

    /** Whether a point's image is within the section's bounding rectangle. */
    boolean isNear(Vector3d point) {
        return point.x > minX * point.z
                && point.x < maxX * point.z
                && point.y > minY * point.z
                && point.y < maxY * point.z;
    }

    /** Writes a point inside. The vertices get unequal weights, so that it is on no line of symmetry of the scene. */
    Vector3d innerPoint(Vector3d out) {
        double x = 0;
        double y = 0;
        double total = 0;
        double weight = 1;
        for (int i = 0; i < size; i++, weight *= 1.0731) {
            x += weight * xs[i];
            y += weight * ys[i];
            total += weight;
        }
        return out.set(x / total, y / total, 1);
    }

    /** Whether a point of the image plane is inside, or too near to tell. */
    boolean mayContain(double x, double y) {
        for (int from = size - 1, to = 0; to < size; from = to++) {
            if ((xs[to] - xs[from]) * (y - ys[from]) - (ys[to] - ys[from]) * (x - xs[from]) < -1e-13) {
                return false;
            }
        }
        return true;
    }

    /** Whether the beam passes on both sides of the edge from {@code a} to {@code b}, whose plane has this normal. */
    boolean isCrossedBy(Vector3d a, Vector3d b, Vector3d normal) {
        if (!meets(normal)) {
            return false;
        }
        // Both ends of the chord may lie before the edge's start, or beyond its end.
        return (turn(a, chordStartX, chordStartY, normal) >= 0 || turn(a, chordEndX, chordEndY, normal) >= 0)
                && (turn(b, chordStartX, chordStartY, normal) <= 0 || turn(b, chordEndX, chordEndY, normal) <= 0);
    }

    /** The sign says which way round the normal a direction must turn to reach a point of the image plane. */
    private static double turn(Vector3d from, double x, double y, Vector3d normal) {
        return (from.y - from.z * y) * normal.x
                + (from.z * x - from.x) * normal.y
                + (from.x * y - from.y * x) * normal.z;
    }

    /** Whether a plane has vertices well on both of its sides. If so, it finds the chord. */
    private boolean meets(Vector3d normal) {
        double tolerance = TOLERANCE * (Math.abs(normal.x) + Math.abs(normal.y) + Math.abs(normal.z));
        boolean above = false;
        boolean below = false;
        for (int i = 0; i < size; i++) {
            double side = side(i, normal);
            above |= side > tolerance;
            below |= side < -tolerance;
        }
        if (!above || !below) {
            return false;
        }
        for (int from = size - 1, to = 0; to < size; from = to++) {
            double start = side(from, normal);
            double end = side(to, normal);
            if (start > 0 && end <= 0) {
                chordStartX = between(xs[from], xs[to], start, end);
                chordStartY = between(ys[from], ys[to], start, end);
            } else if (start <= 0 && end > 0) {
                chordEndX = between(xs[from], xs[to], start, end);
                chordEndY = between(ys[from], ys[to], start, end);
            }
        }
        return true;
    }

    /** Sets this to the part of another section that is on the side to which the normal points, or for -1 on the other. */
    void setToHalf(BeamSection whole, Vector3d normal, int sign) {
        size = 0;
        for (int from = whole.size - 1, to = 0; to < whole.size; from = to++) {
            double start = whole.side(from, normal);
            double end = whole.side(to, normal);
            if ((start > 0) != (end > 0)) {
                add(
                        between(whole.xs[from], whole.xs[to], start, end),
                        between(whole.ys[from], whole.ys[to], start, end));
            }
            if ((end > 0) == (sign > 0)) {
                add(whole.xs[to], whole.ys[to]);
            }
        }
    }

    int size() {
        return size;
    }

    private double side(int vertex, Vector3d normal) {
        return normal.x * xs[vertex] + normal.y * ys[vertex] + normal.z;
    }

    private static double between(double from, double to, double fromSide, double toSide) {
        return from + (to - from) * (fromSide / (fromSide - toSide));
    }
}
