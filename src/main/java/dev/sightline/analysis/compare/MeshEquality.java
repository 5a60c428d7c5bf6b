package dev.sightline.analysis.compare;

import dev.sightline.geometry.Mesh;
import dev.sightline.world.Level;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Compares the meshes of two levels by their triangles. The paths alone would not do: they are relative to each scene's
 * own folder, so the same path can name another mesh, and another path the same.
 */
final class MeshEquality {
    private final Level before;
    private final Level after;
    private final Map<List<String>, Boolean> known = new HashMap<>();

    MeshEquality(Level before, Level after) {
        this.before = before;
        this.after = after;
    }

    boolean isSame(String pathBefore, String pathAfter) {
        return known.computeIfAbsent(List.of(pathBefore, pathAfter), paths -> {
            Mesh old = before.meshes().get(pathBefore);
            Mesh now = after.meshes().get(pathAfter);
            return (old == null || now == null)
                    ? (old == null && now == null && pathBefore.equals(pathAfter))
                    : (old.equals(now) || hasSameTriangles(old, now));
        });
    }

    private static boolean hasSameTriangles(Mesh a, Mesh b) {
        return a.vertexCount() == b.vertexCount()
                && a.triangleCount() == b.triangleCount()
                && IntStream.range(0, a.vertexCount()).allMatch(i -> a.vertex(i).equals(b.vertex(i)))
                && IntStream.range(0, 3 * a.triangleCount())
                        .allMatch(i -> a.vertexOf(i / 3, i % 3) == b.vertexOf(i / 3, i % 3));
    }
}
