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
    private static final int NUMBERS = 16;

    private static final int LAYER = 15;

    /** A shape that is not a box has NaN as its first value. */
    private final double[] numbers;

    private final Shape[] shapes;

    private ShapeTable(double[] numbers, Shape[] shapes) {
        this.numbers = numbers;
        this.shapes = shapes;
    }

    public static ShapeTable of(int count, IntFunction<Shape> shapeOf, IntUnaryOperator layerOf) {
        return new ShapeTable(new double[NUMBERS * count], new Shape[count])
                .fill(IntStream.range(0, count), shapeOf, layerOf);
    }

    /** A copy in which the changed shapes are replaced. */
    public ShapeTable updated(IntStream changed, IntFunction<Shape> shapeOf, IntUnaryOperator layerOf) {
        return new ShapeTable(numbers.clone(), shapes.clone()).fill(changed, shapeOf, layerOf);
    }

    private ShapeTable fill(IntStream items, IntFunction<Shape> shapeOf, IntUnaryOperator layerOf) {
        items.forEach(item -> {
            int at = NUMBERS * item;
            shapes[item] = shapeOf.apply(item);
            numbers[at] = Double.NaN;
            numbers[at + LAYER] = layerOf.applyAsInt(item);
            for (int axis = 0; axis < 3 && shapes[item] instanceof Box box; axis++) {
                numbers[at + axis] = box.center().get(axis);
                numbers[at + 3 + 4 * axis] = box.axes().axis(axis).x();
                numbers[at + 4 + 4 * axis] = box.axes().axis(axis).y();
                numbers[at + 5 + 4 * axis] = box.axes().axis(axis).z();
                numbers[at + 6 + 4 * axis] = box.half().get(axis);
            }
        });
        return this;
    }

    /** {@link Shape#cast} for a shape that is on the mask, and a miss for any other. */
    public double cast(int item, Ray ray, double limit, int mask) {
        int at = NUMBERS * item;
        if (((int) numbers[at + LAYER] & mask) == 0) {
            return Ray.MISS;
        }
        if (Double.isNaN(numbers[at])) {
            return shapes[item].cast(ray, limit);
        }
        double x = ray.x - numbers[at];
        double y = ray.y - numbers[at + 1];
        double z = ray.z - numbers[at + 2];
        return Box.between(
                dot(at + 3, x, y, z),
                dot(at + 3, ray.dx, ray.dy, ray.dz),
                numbers[at + 6],
                dot(at + 7, x, y, z),
                dot(at + 7, ray.dx, ray.dy, ray.dz),
                numbers[at + 10],
                dot(at + 11, x, y, z),
                dot(at + 11, ray.dx, ray.dy, ray.dz),
                numbers[at + 14],
                limit);
    }

    private double dot(int at, double x, double y, double z) {
        return numbers[at] * x + numbers[at + 1] * y + numbers[at + 2] * z;
    }
}
