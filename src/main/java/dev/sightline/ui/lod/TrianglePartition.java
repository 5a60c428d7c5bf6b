package dev.sightline.ui.lod;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * An order of the triangles of some meshes, in which a range is a compact patch. It holds only a number for each
 * triangle, and reads the corners from the meshes.
 */
final class TrianglePartition {
    private final List<MeshInstance> meshes;
    /** The number of each mesh's first triangle, and then the total. */
    private final int[] starts;

    private final int[] order;

    TrianglePartition(List<MeshInstance> meshes) {
        this.meshes = List.copyOf(meshes);
        starts = new int[meshes.size() + 1];
        for (int i = 0; i < meshes.size(); i++) {
            starts[i + 1] = starts[i] + meshes.get(i).mesh().triangleCount();
        }
        order = IntStream.range(0, starts[meshes.size()]).toArray();
    }

    int size() {
        return order.length;
    }

    private Triangle triangle(int position) {
        int found = Arrays.binarySearch(starts, order[position]);
        int mesh = found >= 0 ? found : -found - 2;
        return meshes.get(mesh).triangle(order[position] - starts[mesh]);
    }

    Aabb bounds(int from, int to) {
        MutableAabb bounds = new MutableAabb().clear();
        forEachCorner(from, to, corner -> bounds.include(corner.x(), corner.y(), corner.z()));
        return bounds.toAabb();
    }

    IndexedTriangles read(int from, int to, Vec3 origin) {
        IndexedTriangles.Builder builder = new IndexedTriangles.Builder(to - from);
        forEachCorner(
                from,
                to,
                corner ->
                        builder.addCorner((float) (corner.x() - origin.x()), (float) (corner.y() - origin.y()), (float)
                                (corner.z() - origin.z())));
        return builder.build();
    }

    private void forEachCorner(int from, int to, Consumer<Vec3> action) {
        for (int position = from; position < to; position++) {
            Triangle triangle = triangle(position);
            action.accept(triangle.a());
            action.accept(triangle.b());
            action.accept(triangle.c());
        }
    }

    /**
     * A function that reorders a range about the middle of its longest axis, and returns where the second part starts.
     * It holds every triangle's centre, so it should not be kept.
     */
    IntBinaryOperator splitter(Vec3 origin) {
        float[][] centres = new float[3][order.length];
        for (int position = 0; position < order.length; position++) {
            Triangle triangle = triangle(position);
            for (int axis = 0; axis < 3; axis++) {
                double a = triangle.a().get(axis);
                double b = triangle.b().get(axis);
                double c = triangle.c().get(axis);
                // The centre of the bounds is the same for both halves of a grid's cell, which gives straight borders.
                centres[axis][position] =
                        (float) ((Math.min(a, Math.min(b, c)) + Math.max(a, Math.max(b, c))) / 2 - origin.get(axis));
            }
        }
        return (from, to) -> split(centres, from, to);
    }

    private int split(float[][] centres, int from, int to) {
        float[] along = centres[0];
        float longest = -1;
        float middle = 0;
        for (float[] values : centres) {
            float low = Float.POSITIVE_INFINITY;
            float high = Float.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                low = Math.min(low, values[i]);
                high = Math.max(high, values[i]);
            }
            if (high - low > longest) {
                along = values;
                longest = high - low;
                middle = (low + high) / 2;
            }
        }
        int end = from;
        for (int i = from; i < to; i++) {
            if (along[i] < middle) {
                swap(centres, i, end++);
            }
        }
        return end == from || end == to ? (from + to) >>> 1 : end;
    }

    private void swap(float[][] centres, int a, int b) {
        int number = order[a];
        order[a] = order[b];
        order[b] = number;
        for (float[] values : centres) {
            float value = values[a];
            values[a] = values[b];
            values[b] = value;
        }
    }
}
