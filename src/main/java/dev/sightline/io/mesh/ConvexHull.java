package dev.sightline.io.mesh;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Computes the convex hull of a mesh, which is the shape that a convex MeshCollider blocks sight with.
 *
 * <p>This is a simple Quickhull, without per-face outside sets. It starts from two back-to-back triangles
 * between extreme vertices. For each pending face it finds the vertex farthest in front, removes every face
 * visible from that vertex, and joins the vertex to the horizon edges. It stops when no vertex is outside, or
 * when {@link #MAX_VERTICES} vertices have been added.
 */
public final class ConvexHull {
    /** Unity's own hull has at most 255 faces, so more vertices than this would not match the game any better. */
    private static final int MAX_VERTICES = 256;

    private record Face(int a, int b, int c, Vec3 normal, double offset) {
        double signedDistance(Vec3 point) {
            return normal.dot(point) - offset;
        }
    }

    private final Mesh mesh;
    private final List<Face> faces = new ArrayList<>();

    private ConvexHull(Mesh mesh) {
        this.mesh = mesh;
    }

    /** Returns the hull, or the mesh itself if it is flat. */
    public static Mesh of(Mesh mesh) {
        return new ConvexHull(mesh).build();
    }

    private Mesh build() {
        int a = farthest(point -> point.distance(mesh.vertex(0)));
        Vec3 origin = mesh.vertex(a);
        int b = farthest(origin::distance);
        Vec3 edge = mesh.vertex(b).minus(origin);
        int c = farthest(point -> edge.cross(point.minus(origin)).length());
        Face base = face(a, b, c);
        double epsilon = 1e-6 * edge.length();
        if (Math.abs(base.signedDistance(mesh.vertex(farthest(point -> Math.abs(base.signedDistance(point))))))
                <= epsilon) {
            return mesh;
        }
        faces.add(base);
        faces.add(face(a, c, b));
        Deque<Face> pending = new ArrayDeque<>(faces);
        for (int hullVertices = 3; hullVertices < MAX_VERTICES && !pending.isEmpty(); ) {
            Face face = pending.remove();
            int apex = faces.contains(face) ? farthest(face::signedDistance) : face.a();
            if (face.signedDistance(mesh.vertex(apex)) > epsilon) {
                pending.addAll(addVertex(apex, epsilon));
                hullVertices++;
            }
        }
        float[] vertices = new float[3 * mesh.vertexCount()];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = (float) mesh.vertex(i / 3).get(i % 3);
        }
        return IndexedMeshBuilder.compact(
                vertices,
                faces.stream()
                        .flatMapToInt(face -> IntStream.of(face.a(), face.b(), face.c()))
                        .toArray(),
                new int[mesh.vertexCount()]);
    }

    /** Replaces the faces visible from a vertex with a fan from their horizon to it, and returns the new faces. */
    private List<Face> addVertex(int apex, double epsilon) {
        List<Face> visibleFaces = faces.stream()
                .filter(face -> face.signedDistance(mesh.vertex(apex)) > epsilon / 1000)
                .toList();
        Set<List<Integer>> edges = new LinkedHashSet<>();
        visibleFaces.forEach(face -> edges.addAll(
                List.of(List.of(face.a(), face.b()), List.of(face.b(), face.c()), List.of(face.c(), face.a()))));
        List<Face> newFaces = edges.stream()
                .filter(edge -> !edges.contains(List.of(edge.get(1), edge.get(0))))
                .map(edge -> face(edge.get(0), edge.get(1), apex))
                .toList();
        faces.removeAll(visibleFaces);
        faces.addAll(newFaces);
        return newFaces;
    }

    private Face face(int a, int b, int c) {
        Vec3 normal = mesh.vertex(b)
                .minus(mesh.vertex(a))
                .cross(mesh.vertex(c).minus(mesh.vertex(a)))
                .normalised();
        return new Face(a, b, c, normal, normal.dot(mesh.vertex(a)));
    }

    private int farthest(ToDoubleFunction<Vec3> measure) {
        int best = 0;
        double bestValue = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < mesh.vertexCount(); i++) {
            double value = measure.applyAsDouble(mesh.vertex(i));
            if (value > bestValue) {
                bestValue = value;
                best = i;
            }
        }
        return best;
    }
}
