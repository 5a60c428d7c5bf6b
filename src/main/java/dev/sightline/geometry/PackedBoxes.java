package dev.sightline.geometry;

/**
 * Boxes in half a cache line each: centre and half size as the bits of floats, then an item and its layers. With them, the test of a ray against them. Boxes are padded and distances
 * are given slack, by more than float arithmetic can lose, so the test may accept a near miss but never rejects a hit.
 */
final class PackedBoxes {
    static final int INTS = 8;

    /** What {@link #entry} gives for a miss. */
    static final int MISSED = -1;

    private static final double PADDING = 1e-6;
    private static final double PADDING_A_METRE = 1.5e-6;

    /** Covers rounding where the ray starts far from the box, in units of a float's last digit. */
    private static final int SLACK = 64;

    private PackedBoxes() {}

    static int item(int[] boxes, int index) {
        return boxes[INTS * index + 6];
    }

    static int layers(int[] boxes, int index) {
        return boxes[INTS * index + 7];
    }

    static void put(int[] boxes, int index, Aabb box, int item, int layers) {
        boxes[INTS * index + 6] = item;
        boxes[INTS * index + 7] = layers;
        putAxis(boxes, INTS * index, box.minX(), box.maxX());
        putAxis(boxes, INTS * index + 1, box.minY(), box.maxY());
        putAxis(boxes, INTS * index + 2, box.minZ(), box.maxZ());
    }

    private static void putAxis(int[] boxes, int at, double low, double high) {
        double center = (low + high) / 2;
        double half = (high - low) / 2;
        boxes[at] = bits((float) center);
        boxes[at + 3] = bits((float) (half + PADDING + PADDING_A_METRE * (Math.abs(center) + half)));
    }

    static double low(int[] boxes, int index, int axis) {
        return (double) value(boxes[INTS * index + axis]) - value(boxes[INTS * index + axis + 3]);
    }

    static double high(int[] boxes, int index, int axis) {
        return (double) value(boxes[INTS * index + axis]) + value(boxes[INTS * index + axis + 3]);
    }

    /** A distance as the bits of a float, which sort as distances do, and compare without a branch. */
    static int rank(double distance) {
        return Float.floatToRawIntBits((float) distance);
    }

    static boolean isBeyond(int rank, int limit) {
        return rank - SLACK > limit;
    }

    /** The {@link #rank} of the distance at which a prepared ray enters a box, or {@link #MISSED} if not within the limit. */
    static int entry(int[] boxes, int index, Ray ray, int limit) {
        int at = INTS * index;
        float spanZ = value(boxes[at + 5]) * Math.abs(ray.inverseZ);
        float middleX = (value(boxes[at]) - ray.floatX) * ray.inverseX;
        float middleY = (value(boxes[at + 1]) - ray.floatY) * ray.inverseY;
        float middleZ = (value(boxes[at + 2]) - ray.floatZ) * ray.inverseZ;
        float spanX = value(boxes[at + 3]) * Math.abs(ray.inverseX);
        float spanY = value(boxes[at + 4]) * Math.abs(ray.inverseY);
        int enter =
                Math.max(Math.max(bits(middleX - spanX), bits(middleY - spanY)), Math.max(bits(middleZ - spanZ), 0));
        int leave = Math.min(
                Math.min(bits(middleX + spanX), bits(middleY + spanY)), Math.min(bits(middleZ + spanZ), limit));
        return enter | ((leave | (leave + SLACK - enter)) >> 31);
    }

    private static float value(int bits) {
        return Float.intBitsToFloat(bits);
    }

    private static int bits(float value) {
        return Float.floatToRawIntBits(value);
    }
}
