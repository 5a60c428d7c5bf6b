package dev.sightline.io.mesh;

import dev.sightline.geometry.Vec3;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/**
 * Triangulates a polygon face. A triangle fan is used if none of its triangles is flipped, which is true of every
 * convex face. On other faces a fan would cover notches and holes, so they are projected along the dominant axis of
 * their normal and triangulated by ear clipping, with JTS.
 */
public final class Triangulation {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    /** Triangulation takes quadratic time in the number of corners, and far more if the outline intersects itself. */
    public static final int MAX_CONCAVE_CORNERS = 5000;

    private static final int MAX_CROSSINGS = 50;

    private Triangulation() {}

    /**
     * Returns three indices into {@code face} for each triangle, with the face's winding order. Returns empty for a
     * concave face with too many corners or self-intersections.
     */
    public static Optional<int[]> of(List<Vec3> face) {
        Vec3 normal = Vec3.ZERO;
        for (int i = 2; i < face.size(); i++) {
            normal = normal.plus(areaVector(face, 0, i - 1, i));
        }
        if (isFanValid(face, normal)) {
            return Optional.of(fan(face.size()));
        }
        Vec3 size = normal.abs();
        int droppedAxis = size.x() == size.maxComponent() ? 0 : size.y() == size.maxComponent() ? 1 : 2;
        Coordinate[] ring = IntStream.rangeClosed(0, face.size())
                .mapToObj(i -> face.get(i % face.size()))
                .map(point -> new Coordinate(point.get((droppedAxis + 1) % 3), point.get((droppedAxis + 2) % 3)))
                .toArray(Coordinate[]::new);
        if (face.size() > MAX_CONCAVE_CORNERS || hasTooManyCrossings(ring)) {
            return Optional.empty();
        }
        int[] corners = triangulateConcave(ring);
        for (int i = 0; i < corners.length; i += 3) {
            if (areaVector(face, corners[i], corners[i + 1], corners[i + 2]).dot(normal) < 0) {
                int second = corners[i + 1];
                corners[i + 1] = corners[i + 2];
                corners[i + 2] = second;
            }
        }
        return Optional.of(corners);
    }

    private static boolean hasTooManyCrossings(Coordinate[] ring) {
        RobustLineIntersector intersector = new RobustLineIntersector();
        int crossings = 0;
        for (int a = 1; a < ring.length && crossings <= MAX_CROSSINGS; a++) {
            for (int b = a + 2; b < ring.length; b++) {
                intersector.computeIntersection(ring[a - 1], ring[a], ring[b - 1], ring[b]);
                crossings += intersector.isProper() ? 1 : 0;
            }
        }
        return crossings > MAX_CROSSINGS;
    }

    private static Vec3 areaVector(List<Vec3> face, int a, int b, int c) {
        return face.get(b).minus(face.get(a)).cross(face.get(c).minus(face.get(a)));
    }

    /** Whether no triangle of the fan from the first corner is flipped, so that the fan covers exactly the face. */
    private static boolean isFanValid(List<Vec3> face, Vec3 normal) {
        for (int i = 2; i < face.size(); i++) {
            if (!(areaVector(face, 0, i - 1, i).dot(normal) >= 0)) {
                return false;
            }
        }
        return true;
    }

    private static int[] fan(int size) {
        int[] corners = new int[3 * Math.max(0, size - 2)];
        for (int i = 2; i < size; i++) {
            corners[3 * i - 5] = i - 1;
            corners[3 * i - 4] = i;
        }
        return corners;
    }

    /**
     * Exporters write a hole as a slit from the outline, which {@link GeometryFixer} turns back into a hole.
     */
    private static int[] triangulateConcave(Coordinate[] ring) {
        int size = ring.length - 1;
        Map<Coordinate, Integer> indices = new HashMap<>();
        for (int i = 0; i < size; i++) {
            indices.putIfAbsent(ring[i], i);
        }
        Geometry triangles;
        try {
            triangles = PolygonTriangulator.triangulate(GeometryFixer.fix(FACTORY.createPolygon(ring)));
        } catch (RuntimeException failure) {
            return fan(size);
        }
        int[] corners = new int[3 * triangles.getNumGeometries()];
        for (int i = 0; i < corners.length; i++) {
            Coordinate corner = triangles.getGeometryN(i / 3).getCoordinates()[i % 3];
            // A self-intersecting outline gains a vertex at the crossing. The nearest original corner replaces it.
            corners[i] = indices.computeIfAbsent(
                    corner,
                    crossing -> IntStream.range(0, size)
                            .boxed()
                            .min(Comparator.comparingDouble(index -> ring[index].distance(crossing)))
                            .orElseThrow());
        }
        return corners;
    }
}
