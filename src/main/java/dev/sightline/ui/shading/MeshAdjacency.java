package dev.sightline.ui.shading;

import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A mesh's triangles in world space, and which of them share an edge. Edges are matched by position and in either
 * direction, because exporters repeat vertices and flip windings.
 */
final class MeshAdjacency {
    static final int NONE = -1;

    private record Edge(int low, int high) {}

    final List<Triangle> triangles;
    private final int[] neighbours;

    MeshAdjacency(MeshInstance mesh) {
        triangles = IntStream.range(0, mesh.mesh().triangleCount())
                .mapToObj(mesh::triangle)
                .toList();
        neighbours = new int[3 * triangles.size()];
        Arrays.fill(neighbours, NONE);
        Map<Vec3, Integer> vertices = new HashMap<>();
        Map<Edge, Integer> unmatched = new HashMap<>();
        for (int slot = 0; slot < neighbours.length; slot++) {
            Triangle triangle = triangles.get(slot / 3);
            int from = vertices.computeIfAbsent(triangle.corner(slot % 3), first -> vertices.size());
            int to = vertices.computeIfAbsent(triangle.corner((slot + 1) % 3), first -> vertices.size());
            Edge edge = new Edge(Math.min(from, to), Math.max(from, to));
            Integer other = unmatched.remove(edge);
            if (other == null) {
                unmatched.put(edge, slot);
            } else {
                neighbours[slot] = other / 3;
                neighbours[other] = slot / 3;
            }
        }
    }

    /** The triangle across the edge that starts at a corner, or {@link #NONE}. */
    int neighbour(int triangle, int corner) {
        return neighbours[3 * triangle + corner];
    }

    List<Vec3> corners(int triangle) {
        Triangle corners = triangles.get(triangle);
        return List.of(corners.a(), corners.b(), corners.c());
    }

    /** Flood fills from a triangle over those that are accepted and not yet taken, and marks them as taken. */
    List<Integer> fill(int seed, BitSet taken, IntPredicate accepts) {
        List<Integer> region = new ArrayList<>(List.of(seed));
        taken.set(seed);
        for (int i = 0; i < region.size(); i++) {
            for (int corner = 0; corner < 3; corner++) {
                int next = neighbour(region.get(i), corner);
                if (next != NONE && !taken.get(next) && accepts.test(next)) {
                    taken.set(next);
                    region.add(next);
                }
            }
        }
        return region;
    }
}
