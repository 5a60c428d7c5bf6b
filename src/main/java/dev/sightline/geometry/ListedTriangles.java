package dev.sightline.geometry;

import java.util.function.IntPredicate;

/** Triangles in arrays of vertices and indices, under a {@link Bvh}. */
final class ListedTriangles implements TriangleSet {
    private final float[] vertices;
    private final int[] indices;
    private final Bvh bvh;
    private final RayIndex.ItemCast triangleCast = this::castTriangle;

    ListedTriangles(float[] vertices, int[] indices) {
        this.vertices = vertices;
        this.indices = indices;
        this.bvh = Bvh.of(triangleCount(), this::boundsOf, triangle -> Bvh.ALL_LAYERS);
    }

    private Aabb boundsOf(int triangle) {
        return Aabb.around(corner(triangle, 0), Vec3.ZERO)
                .including(corner(triangle, 1))
                .including(corner(triangle, 2));
    }

    private Vec3 corner(int triangle, int corner) {
        int vertex = vertexOf(triangle, corner);
        return new Vec3(x(vertex), y(vertex), z(vertex));
    }

    @Override
    public int triangleCount() {
        return indices.length / 3;
    }

    @Override
    public int vertexCount() {
        return vertices.length / 3;
    }

    @Override
    public float x(int vertex) {
        return vertices[3 * vertex];
    }

    @Override
    public float y(int vertex) {
        return vertices[3 * vertex + 1];
    }

    @Override
    public float z(int vertex) {
        return vertices[3 * vertex + 2];
    }

    @Override
    public int vertexOf(int triangle, int corner) {
        return indices[3 * triangle + corner];
    }

    @Override
    public double castTriangle(int triangle, Ray ray, double limit) {
        int a = indices[3 * triangle];
        int b = indices[3 * triangle + 1];
        int c = indices[3 * triangle + 2];
        return RayTriangle.cast(x(a), y(a), z(a), x(b), y(b), z(b), x(c), y(c), z(c), ray, limit);
    }

    @Override
    public double cast(Ray ray, double limit) {
        return ray.anyHit ? bvh.castAny(ray, limit, this) : bvh.cast(ray, limit, limit, Bvh.ALL_LAYERS, triangleCast);
    }

    @Override
    public boolean anyMatch(AabbFilter filter, IntPredicate predicate) {
        return bvh.anyMatch(filter, Bvh.ALL_LAYERS, predicate);
    }

    @Override
    public int nearest(Bvh.DistanceMetric metric) {
        return bvh.nearest(metric);
    }
}
