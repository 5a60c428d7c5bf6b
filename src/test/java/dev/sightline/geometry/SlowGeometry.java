package dev.sightline.geometry;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Slow and obviously right forms of the sphere sweep and of the distance between solids. */
public final class SlowGeometry {
    private SlowGeometry() {}

    /** Moves the sphere by its own distance from the shape until it touches, one face at a time for a mesh. */
    public static double sweep(Shape shape, Vec3 from, Vec3 direction, double radius, double limit, boolean backFaces) {
        if (shape.nearest(from).distance(from) <= radius + 1e-9 && (radius > 0 || shape.isConvex())) {
            return Ray.MISS;
        }
        List<UnaryOperator<Vec3>> pieces = shape instanceof MeshInstance mesh
                ? triangles(mesh).stream()
                        .filter(triangle -> backFaces || triangle.normal().dot(direction) <= 0)
                        .<UnaryOperator<Vec3>>map(triangle -> triangle::nearest)
                        .toList()
                : List.of(shape::nearest);
        double first = Ray.MISS;
        for (UnaryOperator<Vec3> nearest : pieces) {
            for (double travelled = 0; travelled <= Math.min(limit, first); ) {
                Vec3 center = from.plusScaled(direction, travelled);
                double gap = nearest.apply(center).distance(center) - radius;
                if (gap < 1e-9) {
                    first = travelled;
                    break;
                }
                travelled += gap;
            }
        }
        return first;
    }

    /** Projects a point onto each of two convex solids in turn, which converges on their nearest points. */
    public static double distance(Shape a, Shape b) {
        UnaryOperator<Vec3> ontoA = projection(a);
        UnaryOperator<Vec3> ontoB = projection(b);
        Vec3 point = ontoB.apply(a.obbCenter());
        for (int step = 0; step < 20_000; step++) {
            Vec3 next = ontoB.apply(ontoA.apply(point));
            if (next.distance(point) < 1e-11) {
                break;
            }
            point = next;
        }
        return ontoA.apply(point).distance(point);
    }

    /** A mesh must be convex and wound outward. */
    private static UnaryOperator<Vec3> projection(Shape shape) {
        if (!(shape instanceof MeshInstance mesh)) {
            return shape::nearest;
        }
        List<Triangle> faces = triangles(mesh);
        return point -> faces.stream().allMatch(face -> face.normal().dot(point.minus(face.a())) <= 0)
                ? point
                : shape.nearest(point);
    }

    private static List<Triangle> triangles(MeshInstance mesh) {
        return IntStream.range(0, mesh.mesh().triangleCount())
                .mapToObj(mesh::triangle)
                .toList();
    }
}
