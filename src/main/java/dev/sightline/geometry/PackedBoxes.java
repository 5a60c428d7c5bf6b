package dev.sightline.geometry;

/**
 * Stores axis-aligned boxes in a float array, and tests rays against them with a branch-free slab test.
 *
 * <p>Each box takes eight floats, or half a cache line: its centre, its half extents, and the bits of an item index and
 * a layer mask. Boxes are padded and distances are given slack, by more than float arithmetic can lose, so the test may
 * accept a near miss but never rejects a hit.
 */
final class PackedBoxes {
    static final int FLOATS = 8;

    /** What {@link #entryKey} gives for a miss. */
    static final int MISSED = -1;

    private static final double PADDING = 1e-6;
    private static final double PADDING_PER_METRE = 1.5e-6;

    /** The tolerance on distances, in float ulps. It covers rounding where the ray starts far from the box. */
    private static final int SLACK_ULPS = 64;

    /**
     * This bit is kept clear, so that no integer is stored as a NaN. The layer mask's bit at this position is stored in
     * the item's sign bit instead.
     */
    private static final int TOP_EXPONENT_BIT = 1 << 30;

    private PackedBoxes() {}

    static int item(float[] boxes, int index) {
        return bits(boxes[FLOATS * index + 6]) << 2 >> 2;
    }

    static int layers(float[] boxes, int index) {
        return bits(boxes[FLOATS * index + 7]) | (bits(boxes[FLOATS * index + 6]) >>> 1 & TOP_EXPONENT_BIT);
    }

    static void put(float[] boxes, int index, Aabb box, int item, int layers) {
        boxes[FLOATS * index + 6] =
                Float.intBitsToFloat((item & (TOP_EXPONENT_BIT - 1)) | ((layers & TOP_EXPONENT_BIT) << 1));
        boxes[FLOATS * index + 7] = Float.intBitsToFloat(layers & ~TOP_EXPONENT_BIT);
        putAxis(boxes, FLOATS * index, box.minX(), box.maxX());
        putAxis(boxes, FLOATS * index + 1, box.minY(), box.maxY());
        putAxis(boxes, FLOATS * index + 2, box.minZ(), box.maxZ());
    }

    private static void putAxis(float[] boxes, int offset, double low, double high) {
        double center = (low + high) / 2;
        double half = (high - low) / 2;
        boxes[offset] = (float) center;
        boxes[offset + 3] = (float) (half + PADDING + PADDING_PER_METRE * (Math.abs(center) + half));
    }

    static double low(float[] boxes, int index, int axis) {
        return (double) boxes[FLOATS * index + axis] - boxes[FLOATS * index + axis + 3];
    }

    static double high(float[] boxes, int index, int axis) {
        return (double) boxes[FLOATS * index + axis] + boxes[FLOATS * index + axis + 3];
    }

    /** The float bits of a non-negative distance. They sort as distances do, and compare without a branch. */
    static int sortKey(double distance) {
        return Float.floatToRawIntBits((float) distance);
    }

    static boolean isBeyond(int key, int limitKey) {
        return key - SLACK_ULPS > limitKey;
    }

    /**
     * The {@link #sortKey} of the distance at which a prepared ray enters a box, or {@link #MISSED} if that is not
     * within the limit.
     */
    static int entryKey(float[] boxes, int index, Ray ray, int limitKey) {
        int offset = FLOATS * index;
        float spanZ = boxes[offset + 5] * ray.absInverseZ;
        float middleX = (boxes[offset] - ray.floatX) * ray.inverseX;
        float middleY = (boxes[offset + 1] - ray.floatY) * ray.inverseY;
        float middleZ = (boxes[offset + 2] - ray.floatZ) * ray.inverseZ;
        float spanX = boxes[offset + 3] * ray.absInverseX;
        float spanY = boxes[offset + 4] * ray.absInverseY;
        int enter =
                Math.max(Math.max(bits(middleX - spanX), bits(middleY - spanY)), Math.max(bits(middleZ - spanZ), 0));
        int exit = Math.min(
                Math.min(bits(middleX + spanX), bits(middleY + spanY)), Math.min(bits(middleZ + spanZ), limitKey));
        return enter | ((exit | (exit + SLACK_ULPS - enter)) >> 31);
    }

    private static int bits(float value) {
        return Float.floatToRawIntBits(value);
    }
}
