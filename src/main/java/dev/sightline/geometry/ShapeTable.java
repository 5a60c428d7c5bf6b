package dev.sightline.geometry;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Numbered shapes and their layers, packed for ray casts. The data of each box is copied into one flat array, because
 * on a large level the cache misses from fetching its vectors cost more than the ray test. Immutable.
 */
public final class ShapeTable {
    /** Doubles per shape (two cache lines): the centre, each axis followed by its half extent, and the layer. */
    private static final int STRIDE = 16;

    private static final int LAYER_OFFSET = 15;

    /** A shape that is not a box has NaN as its first value. */
    private final double[] data;

    private final Shape[] shapes;

    private ShapeTable(double[] data, Shape[] shapes) {
        this.data = data;
        this.shapes = shapes;
    }

    public static ShapeTable of(int count, IntFunction<Shape> shapeOf, IntUnaryOperator layerOf) {
        return new ShapeTable(new double[STRIDE * count], new Shape[count])
                .fill(IntStream.range(0, count), shapeOf, layerOf);
    }

    /** A copy in which the changed shapes are replaced. */
    public ShapeTable updated(IntStream changed, IntFunction<Shape> shapeOf, IntUnaryOperator layerOf) {
        return new ShapeTable(data.clone(), shapes.clone()).fill(changed, shapeOf, layerOf);
    }

    private ShapeTable fill(IntStream items, IntFunction<Shape> shapeOf, IntUnaryOperator layerOf) {
        items.forEach(item -> {
            int offset = STRIDE * item;
            shapes[item] = shapeOf.apply(item);
            data[offset] = Double.NaN;
            data[offset + LAYER_OFFSET] = layerOf.applyAsInt(item);
            for (int axis = 0; axis < 3 && shapes[item] instanceof Box box; axis++) {
                data[offset + axis] = box.center().get(axis);
                data[offset + 3 + 4 * axis] = box.axes().axis(axis).x();
                data[offset + 4 + 4 * axis] = box.axes().axis(axis).y();
                data[offset + 5 + 4 * axis] = box.axes().axis(axis).z();
                data[offset + 6 + 4 * axis] = box.halfExtents().get(axis);
            }
        });
        return this;
    }

    /** {@link Shape#cast} for a shape that is on the mask, and a miss for any other. */
    public double cast(int item, Ray ray, double limit, int mask) {
        int offset = STRIDE * item;
        if (((int) data[offset + LAYER_OFFSET] & mask) == 0) {
            return Ray.MISS;
        }
        if (Double.isNaN(data[offset])) {
            return shapes[item].cast(ray, limit);
        }
        double x = ray.x - data[offset];
        double y = ray.y - data[offset + 1];
        double z = ray.z - data[offset + 2];
        return Box.slabTest(
                dot(offset + 3, x, y, z),
                dot(offset + 3, ray.dx, ray.dy, ray.dz),
                data[offset + 6],
                dot(offset + 7, x, y, z),
                dot(offset + 7, ray.dx, ray.dy, ray.dz),
                data[offset + 10],
                dot(offset + 11, x, y, z),
                dot(offset + 11, ray.dx, ray.dy, ray.dz),
                data[offset + 14],
                limit);
    }

    private double dot(int offset, double x, double y, double z) {
        return data[offset] * x + data[offset + 1] * y + data[offset + 2] * z;
    }
}
