package dev.sightline.geometry;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/**
 * An indexed triangle mesh in local space, with one BVH that all its instances share. Its triangles are either listed,
 * or follow from the grid of a {@link Heightfield}. Every query treats the two alike. Immutable.
 */
public final class Mesh {
    private final TriangleSet triangles;
    private final TriangleAdjacency.Cache adjacency;

    /** Takes ownership of both arrays: x, y and z for each vertex, and three vertex indices for each triangle. */
    public Mesh(float[] vertices, int[] indices) {
        this(new ListedTriangles(vertices, indices));
    }

    public Mesh(Heightfield heightfield) {
        this(new HeightfieldTriangles(heightfield));
    }

    private Mesh(TriangleSet triangles) {
        this.triangles = triangles;
        adjacency = new TriangleAdjacency.Cache(triangles.triangleCount());
    }

    /** The grid that the triangles follow from, if they do. */
    public Optional<Heightfield> heightfield() {
        return triangles instanceof HeightfieldTriangles grid ? Optional.of(grid.heightfield()) : Optional.empty();
    }

    /** Whether it has no back faces. */
    boolean isTwoSided() {
        return triangles instanceof HeightfieldTriangles grid
                && grid.heightfield().isTwoSided();
    }

    public int triangleCount() {
        return triangles.triangleCount();
    }

    public int vertexCount() {
        return triangles.vertexCount();
    }

    public Vec3 vertex(int index) {
        return new Vec3(triangles.x(index), triangles.y(index), triangles.z(index));
    }

    Vector3d vertex(int index, Vector3d out) {
        return out.set(triangles.x(index), triangles.y(index), triangles.z(index));
    }

    /** The index of the vertex at one corner (0 to 2) of a triangle. */
    public int vertexOf(int triangle, int corner) {
        return triangles.vertexOf(triangle, corner);
    }

    /** The index of the vertex that lies furthest in a direction. */
    int furthestVertex(double x, double y, double z) {
        int furthest = 0;
        double maxDot = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < vertexCount(); i++) {
            double dot = x * triangles.x(i) + y * triangles.y(i) + z * triangles.z(i);
            if (dot > maxDot) {
                maxDot = dot;
                furthest = i;
            }
        }
        return furthest;
    }

    TriangleAdjacency.Cache adjacency() {
        return adjacency;
    }

    double cast(Ray ray, double limit) {
        return triangles.cast(ray, limit);
    }

    double castTriangle(int triangle, Ray ray, double limit) {
        return triangles.castTriangle(triangle, ray, limit);
    }

    boolean anyTriangle(AabbFilter filter, IntPredicate predicate) {
        return triangles.anyMatch(filter, predicate);
    }

    int nearestTriangle(Bvh.DistanceMetric metric) {
        return triangles.nearest(metric);
    }

    /** A copy with the matrix applied to every vertex. */
    Mesh transformed(Matrix4x3dc matrix) {
        float[] moved = new float[3 * vertexCount()];
        for (int i = 0; i < vertexCount(); i++) {
            Vector3d point = matrix.transformPosition(vertex(i).mutable());
            moved[3 * i] = (float) point.x;
            moved[3 * i + 1] = (float) point.y;
            moved[3 * i + 2] = (float) point.z;
        }
        return new Mesh(
                moved,
                IntStream.range(0, 3 * triangleCount())
                        .map(i -> vertexOf(i / 3, i % 3))
                        .toArray());
    }
}
