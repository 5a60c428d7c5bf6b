package dev.sightline.vision;

import java.util.stream.IntStream;

/**
 * A fixed sequence in the unit square: Sobol's, with Owen's scrambling. Every aligned run of 2ⁿ points has one in
 * each of 2ⁿ rows and columns, and the scrambling keeps a slanted fence from lining up with the samples.
 */
final class SamplePoints {
    static final int COUNT = 1 << 15;

    private static final int BITS = 20;
    private static final double[] U = IntStream.range(0, COUNT)
            .mapToDouble(index -> scramble(Integer.reverse(index) >>> (32 - BITS), 1))
            .toArray();
    private static final double[] V = IntStream.range(0, COUNT)
            .mapToDouble(index -> scramble(secondDimension(index), 2))
            .toArray();

    private SamplePoints() {}

    static double u(int index) {
        return U[index];
    }

    static double v(int index) {
        return V[index];
    }

    /** Copies consecutive points to the start of two arrays. */
    static void copy(int first, int count, double[] u, double[] v) {
        System.arraycopy(U, first, u, 0, count);
        System.arraycopy(V, first, v, 0, count);
    }

    private static int secondDimension(int index) {
        int bits = 0;
        for (int rest = index, direction = 1 << (BITS - 1); rest != 0; rest >>>= 1, direction ^= direction >>> 1) {
            bits ^= (rest & 1) * direction;
        }
        return bits;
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
