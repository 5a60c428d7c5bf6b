package dev.sightline.vision;

/**
 * A fixed sequence in the unit square: Sobol's, with Owen's scrambling. Every aligned run of 2ⁿ points has one in
 * each of 2ⁿ rows and columns, and the scrambling keeps a slanted fence from lining up with the samples.
 */
final class SamplePoints {
    static final int COUNT = 1 << 15;

    private static final int BITS = 20;
    private static final float[] POINTS = generate();

    private SamplePoints() {}

    static double u(int index) {
        return POINTS[2 * index];
    }

    static double v(int index) {
        return POINTS[2 * index + 1];
    }

    private static float[] generate() {
        float[] points = new float[2 * COUNT];
        for (int index = 0; index < COUNT; index++) {
            int second = 0;
            for (int rest = index, direction = 1 << (BITS - 1); rest != 0; rest >>>= 1, direction ^= direction >>> 1) {
                second ^= (rest & 1) * direction;
            }
            points[2 * index] = scramble(Integer.reverse(index) >>> (32 - BITS), 1);
            points[2 * index + 1] = scramble(second, 2);
        }
        return points;
    }

    /** Flips each bit by a hash of the bits above it. */
    private static float scramble(int bits, long dimension) {
        int flips = 0;
        for (int bit = 0; bit < BITS; bit++) {
            long hash = ((dimension << 40) | ((long) bit << 32) | (bits >>> (bit + 1))) * 0x9E3779B97F4A7C15L;
            hash = (hash ^ (hash >>> 31)) * 0xD1342543DE82EF95L;
            flips |= (int) (hash >>> 63) << bit;
        }
        return ((bits ^ flips) + 0.5f) / (1 << BITS);
    }
}
