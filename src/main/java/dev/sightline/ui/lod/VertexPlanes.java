package dev.sightline.ui.lod;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The planes that each vertex of a mesh should stay on, and their sums as quadrics (Garland and Heckbert). The planes
 * are not weighted by area, so the narrow top of a wall and the side of a doorway count as much as a wide face.
 */
final class VertexPlanes {
    /** The ten distinct entries of each vertex's symmetric 4 × 4 matrix. */
    private final double[] quadrics;

    private final float[] points;
    private double[] planes;
    /** The three vertices that lie on each plane. */
    private int[] vertices;

    private int planeCount;

    VertexPlanes(IndexedTriangles mesh) {
        points = mesh.points;
        quadrics = new double[10 * mesh.vertexCount()];
        planes = new double[5 * mesh.triangleCount() + 4];
        vertices = new int[planes.length];
    }

    /** Adds the plane with a unit normal through the vertices of a triangle, or of an edge if {@code c} is {@code b}. */
    void add(double x, double y, double z, int a, int b, int c) {
        if (4 * planeCount + 4 > planes.length) {
            planes = Arrays.copyOf(planes, 2 * planes.length);
            vertices = Arrays.copyOf(vertices, planes.length);
        }
        double d = -(x * points[3 * a] + y * points[3 * a + 1] + z * points[3 * a + 2]);
        planes[4 * planeCount] = x;
        planes[4 * planeCount + 1] = y;
        planes[4 * planeCount + 2] = z;
        planes[4 * planeCount + 3] = d;
        vertices[3 * planeCount] = a;
        vertices[3 * planeCount + 1] = b;
        vertices[3 * planeCount + 2] = c;
        for (int corner = 0; corner < (c == b ? 2 : 3); corner++) {
            int at = 10 * vertices[3 * planeCount + corner];
            quadrics[at] += x * x;
            quadrics[at + 1] += y * y;
            quadrics[at + 2] += z * z;
            quadrics[at + 3] += 2 * x * y;
            quadrics[at + 4] += 2 * x * z;
            quadrics[at + 5] += 2 * y * z;
            quadrics[at + 6] += 2 * x * d;
            quadrics[at + 7] += 2 * y * d;
            quadrics[at + 8] += 2 * z * d;
            quadrics[at + 9] += d * d;
        }
        planeCount++;
    }

    /** The sum of the squared distances from vertex {@code to} to the planes that vertex {@code from} has gathered. */
    double cost(int from, int to) {
        double x = points[3 * to];
        double y = points[3 * to + 1];
        double z = points[3 * to + 2];
        double[] q = quadrics;
        int at = 10 * from;
        return Math.abs(x * (q[at] * x + q[at + 3] * y + q[at + 4] * z + q[at + 6])
                + y * (q[at + 1] * y + q[at + 5] * z + q[at + 7])
                + z * (q[at + 2] * z + q[at + 8])
                + q[at + 9]);
    }

    void merge(int from, int to) {
        for (int i = 0; i < 10; i++) {
            quadrics[10 * to + i] += quadrics[10 * from + i];
        }
    }

    /** The furthest that any vertex has moved off one of its own planes, which is Ronfard and Rossignac's measure. */
    double maxDistance(IntUnaryOperator movedTo) {
        double max = 0;
        for (int i = 0; i < 3 * planeCount; i++) {
            int plane = 4 * (i / 3);
            int at = 3 * movedTo.applyAsInt(vertices[i]);
            max = Math.max(
                    max,
                    Math.abs(planes[plane] * points[at]
                            + planes[plane + 1] * points[at + 1]
                            + planes[plane + 2] * points[at + 2]
                            + planes[plane + 3]));
        }
        return max;
    }
}
