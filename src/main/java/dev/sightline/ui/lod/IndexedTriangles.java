package dev.sightline.ui.lod;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import java.util.Arrays;

/** Triangles that share every vertex which lies at the same position. Immutable. */
public final class IndexedTriangles {
    final float[] points;
    final int[] corners;

    private IndexedTriangles(float[] points, int[] corners) {
        this.points = points;
        this.corners = corners;
    }

    public int vertexCount() {
        return points.length / 3;
    }

    public int triangleCount() {
        return corners.length / 3;
    }

    public Vec3 vertex(int index) {
        return new Vec3(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    public int vertexOf(int triangle, int corner) {
        return corners[3 * triangle + corner];
    }

    public Mesh toMesh() {
        return new Mesh(points, corners);
    }

    /** Welds corners by position as they are added, in a hash table with linear probing. */
    static final class Builder {
        private final float[] points;
        private final int[] corners;
        /** Each slot holds a vertex's index plus one, or zero if it is free. */
        private final int[] table;

        private int vertexCount;
        private int cornerCount;

        Builder(int maxTriangles) {
            points = new float[9 * maxTriangles];
            corners = new int[3 * maxTriangles];
            table = new int[Integer.highestOneBit(8 * maxTriangles + 1)];
        }

        /** Every third corner completes a triangle, which is dropped if two of its corners coincide. */
        void addCorner(float x, float y, float z) {
            corners[cornerCount++] = indexOf(x + 0f, y + 0f, z + 0f);
            if (cornerCount % 3 == 0) {
                int a = corners[cornerCount - 3];
                int b = corners[cornerCount - 2];
                int c = corners[cornerCount - 1];
                cornerCount -= a == b || b == c || a == c ? 3 : 0;
            }
        }

        /** Adds the triangles of the first {@code count} corners. */
        Builder add(float[] positions, int[] indices, int count) {
            for (int i = 0; i < count; i++) {
                addCorner(positions[3 * indices[i]], positions[3 * indices[i] + 1], positions[3 * indices[i] + 2]);
            }
            return this;
        }

        private int indexOf(float x, float y, float z) {
            long hash = Float.floatToRawIntBits(x);
            hash = hash * 0x9E3779B97F4A7C15L + Float.floatToRawIntBits(y);
            hash = hash * 0x9E3779B97F4A7C15L + Float.floatToRawIntBits(z);
            int slot = (int) ((hash * 0x9E3779B97F4A7C15L) >>> 40) & (table.length - 1);
            for (; table[slot] != 0; slot = (slot + 1) & (table.length - 1)) {
                int at = 3 * (table[slot] - 1);
                if (points[at] == x && points[at + 1] == y && points[at + 2] == z) {
                    return table[slot] - 1;
                }
            }
            points[3 * vertexCount] = x;
            points[3 * vertexCount + 1] = y;
            points[3 * vertexCount + 2] = z;
            table[slot] = ++vertexCount;
            return vertexCount - 1;
        }

        IndexedTriangles build() {
            return new IndexedTriangles(Arrays.copyOf(points, 3 * vertexCount), Arrays.copyOf(corners, cornerCount));
        }
    }
}
