package dev.sightline.io.mesh;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Builds an indexed triangle mesh, enforcing the input limits and dropping vertices that no triangle uses. */
public final class IndexedMeshBuilder {
    private final Object file;
    private float[] vertices = new float[48];
    private int[] indices = new int[48];
    private int vertexCount;
    private int indexCount;

    /** {@code file} names the mesh's source in error messages. */
    public IndexedMeshBuilder(Object file) {
        this.file = file;
    }

    /** Adds a vertex, and returns its index. */
    public int addVertex(Vec3 point) throws FileException {
        InputLimits.requireTriangles(file, vertexCount / 3);
        if (3 * vertexCount == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * vertices.length);
        }
        for (int axis = 0; axis < 3; axis++) {
            // Sums of squares of anything larger would overflow a float.
            if (!(Math.abs(point.get(axis)) < 1e15)) {
                throw FileException.of(file, "a mesh is damaged: a vertex is not a finite number of a usable size.");
            }
            vertices[3 * vertexCount + axis] = (float) point.get(axis);
        }
        return vertexCount++;
    }

    public Vec3 vertex(int index) {
        return new Vec3(vertices[3 * index], vertices[3 * index + 1], vertices[3 * index + 2]);
    }

    public int vertexCount() {
        return vertexCount;
    }

    /** Adds a triangle, unless it repeats a vertex, as the degenerate triangles that join strips do. */
    public void addTriangle(long a, long b, long c) throws FileException {
        if (Math.min(a, Math.min(b, c)) < 0 || Math.max(a, Math.max(b, c)) >= vertexCount) {
            throw FileException.of(file, "a mesh is damaged: a triangle names a vertex that does not exist.");
        }
        if (a == b || b == c || a == c) {
            return;
        }
        if (indexCount == indices.length) {
            indices = Arrays.copyOf(indices, 2 * indices.length);
        }
        indices[indexCount++] = (int) a;
        indices[indexCount++] = (int) b;
        indices[indexCount++] = (int) c;
        InputLimits.requireTriangles(file, indexCount / 3);
    }

    /** Adds a mesh under an affine transform. If that mirrors it, the winding is reversed to keep each front in front. */
    public void addMesh(Mesh mesh, UnaryOperator<Vec3> transform) throws FileException {
        long first = vertexCount;
        for (int i = 0; i < mesh.vertexCount(); i++) {
            addVertex(transform.apply(mesh.vertex(i)));
        }
        Vec3 origin = transform.apply(Vec3.ZERO);
        Vec3 right = transform.apply(Vec3.RIGHT).minus(origin);
        Vec3 up = transform.apply(Vec3.UP).minus(origin);
        int second = right.cross(up).dot(transform.apply(Vec3.FORWARD).minus(origin)) < 0 ? 2 : 1;
        for (int i = 0; i < mesh.triangleCount(); i++) {
            addTriangle(
                    first + mesh.vertexOf(i, 0),
                    first + mesh.vertexOf(i, second),
                    first + mesh.vertexOf(i, 3 - second));
        }
    }

    /** The mesh, if any triangle was added. */
    public Optional<Mesh> build() {
        if (indexCount == 0) {
            return Optional.empty();
        }
        return Optional.of(compact(vertices, Arrays.copyOf(indices, indexCount), new int[vertexCount]));
    }

    /**
     * Builds a mesh of only the vertices that these triangles use, renumbering the indices in place. {@code remap} is
     * scratch space with an entry for each vertex. It must be all zeros, and is left so.
     */
    public static Mesh compact(float[] vertices, int[] indices, int[] remap) {
        int[] used = new int[Math.min(indices.length, remap.length)];
        int count = 0;
        for (int i = 0; i < indices.length; i++) {
            if (remap[indices[i]] == 0) {
                used[count++] = indices[i];
                remap[indices[i]] = count;
            }
            indices[i] = remap[indices[i]] - 1;
        }
        float[] compacted = new float[3 * count];
        for (int i = 0; i < count; i++) {
            System.arraycopy(vertices, 3 * used[i], compacted, 3 * i, 3);
            remap[used[i]] = 0;
        }
        return new Mesh(compacted, indices);
    }

    public static Mesh transformed(Object file, Mesh mesh, UnaryOperator<Vec3> transform) throws FileException {
        IndexedMeshBuilder builder = new IndexedMeshBuilder(file);
        builder.addMesh(mesh, transform);
        return builder.build().orElse(mesh);
    }
}
