package dev.sightline.geometry;

import java.util.function.IntPredicate;

/** How a {@link Mesh} stores its numbered vertices and triangles, and the hierarchy of boxes that finds them. */
sealed interface TriangleSet permits ListedTriangles, HeightfieldTriangles {
    int triangleCount();

    int vertexCount();

    float x(int vertex);

    float y(int vertex);

    float z(int vertex);

    int vertexOf(int triangle, int corner);

    double castTriangle(int triangle, Ray ray, double limit);

    /** Casts a ray at all the triangles, as {@link RayIndex#cast} does. */
    double cast(Ray ray, double limit);

    /** Offers at least the triangles whose bounds the filter accepts, until the predicate holds for one. */
    boolean anyMatch(AabbFilter filter, IntPredicate predicate);

    /** The nearest triangle, or of several the one with the lowest index. There must be at least one. */
    int nearest(Bvh.DistanceMetric metric);
}
