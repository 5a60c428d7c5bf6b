package dev.sightline.io.mesh;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Builds an indexed triangle mesh, enforcing the input limits and dropping vertices that no triangle uses. */
public final class MeshMaker {
    /** The peak memory for each triangle of a mesh and its BVH, which is reached while the BVH is built. */
    public static final int BYTES_A_TRIANGLE = 100;

    private final Object file;
    private float[] vertices = new float[48];
    private int[] corners = new int[48];
    private int vertexCount;
    private int cornerCount;

    /** {@code file} names the mesh's source in error messages. */
    public MeshMaker(Object file) {
        this.file = file;
    }

    /** Adds a vertex, and returns its index. */
    public int vertex(Vec3 point) throws FileRefusal {
        if (3 * vertexCount == vertices.length) {
            Limits.requireHeap(file, 8L * vertices.length);
            vertices = Arrays.copyOf(vertices, 2 * vertices.length);
        }
        for (int axis = 0; axis < 3; axis++) {
            // Sums of squares of anything larger would overflow a float.
            if (!(Math.abs(point.get(axis)) < 1e15)) {
                throw FileRefusal.of(file, "a mesh is damaged: a vertex is not a finite number of a usable size.");
            }
            vertices[3 * vertexCount + axis] = (float) point.get(axis);
        }
        return vertexCount++;
    }

    public int vertexCount() {
        return vertexCount;
    }

    /** Adds a triangle, unless it repeats a vertex, as the degenerate triangles that join strips do. */
    public void triangle(long a, long b, long c) throws FileRefusal {
        if (Math.min(a, Math.min(b, c)) < 0 || Math.max(a, Math.max(b, c)) >= vertexCount) {
            throw FileRefusal.of(file, "a mesh is damaged: a triangle names a vertex that does not exist.");
        }
        if (a == b || b == c || a == c) {
            return;
        }
        if (cornerCount == corners.length) {
            Limits.requireHeap(file, 8L * corners.length);
            corners = Arrays.copyOf(corners, 2 * corners.length);
        }
        corners[cornerCount++] = (int) a;
        corners[cornerCount++] = (int) b;
        corners[cornerCount++] = (int) c;
        Limits.requireTriangles(file, cornerCount / 3);
    }

    public void add(Mesh mesh, UnaryOperator<Vec3> placing) throws FileRefusal {
        long first = vertexCount;
        for (int i = 0; i < mesh.vertexCount(); i++) {
            vertex(placing.apply(mesh.vertex(i)));
        }
        for (int i = 0; i < mesh.triangleCount(); i++) {
            triangle(first + mesh.vertexOf(i, 0), first + mesh.vertexOf(i, 1), first + mesh.vertexOf(i, 2));
        }
    }

    /** The mesh, if any triangle was added. */
    public Optional<Mesh> finish() throws FileRefusal {
        if (cornerCount == 0) {
            return Optional.empty();
        }
        Limits.requireHeap(file, (long) BYTES_A_TRIANGLE * (cornerCount / 3) + 16L * vertexCount);
        return Optional.of(compact(vertices, Arrays.copyOf(corners, cornerCount), new int[vertexCount]));
    }

    /**
     * Builds a mesh of only the vertices that these triangles use, renumbering the indices in place. {@code remap} is
     * scratch space with an entry for each vertex. It must be all zeros, and is left so.
     */
    public static Mesh compact(float[] vertices, int[] corners, int[] renumbered) {
        int[] used = new int[Math.min(corners.length, renumbered.length)];
        int count = 0;
        for (int i = 0; i < corners.length; i++) {
            if (renumbered[corners[i]] == 0) {
                used[count++] = corners[i];
                renumbered[corners[i]] = count;
            }
            corners[i] = renumbered[corners[i]] - 1;
        }
        float[] own = new float[3 * count];
        for (int i = 0; i < count; i++) {
            System.arraycopy(vertices, 3 * used[i], own, 3 * i, 3);
            renumbered[used[i]] = 0;
        }
        return new Mesh(own, corners);
    }

    public static Mesh moved(Object file, Mesh mesh, UnaryOperator<Vec3> placing) throws FileRefusal {
        MeshMaker maker = new MeshMaker(file);
        maker.add(mesh, placing);
        return maker.finish().orElse(mesh);
    }
}
