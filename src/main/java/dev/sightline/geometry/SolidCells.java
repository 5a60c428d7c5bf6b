package dev.sightline.geometry;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Numbers the cells of a heightfield that are not holes, without gaps. It is a bit vector with rank and select: a count
 * of the solid cells before each word of 64 gives a cell's number at once, and a number's cell by binary search.
 */
final class SolidCells {
    private final long[] words;
    private final int[] solidBefore;
    private final int count;

    SolidCells(int cellCount, BitSet holes) {
        count = cellCount - holes.cardinality();
        words = holes.isEmpty() ? new long[0] : Arrays.copyOf(holes.toLongArray(), (cellCount + 63) / 64);
        solidBefore = new int[words.length];
        for (int i = 0, solid = 0; i < words.length; i++) {
            words[i] = ~words[i];
            solidBefore[i] = solid;
            solid += Long.bitCount(words[i]);
        }
    }

    int count() {
        return count;
    }

    /** The number of a cell, or -1 for a hole. */
    int numberOf(int cell) {
        if (words.length == 0) {
            return cell;
        }
        long word = words[cell >> 6];
        return (word >>> cell & 1) == 0 ? -1 : solidBefore[cell >> 6] + Long.bitCount(word & ((1L << cell) - 1));
    }

    int cellOf(int number) {
        if (words.length == 0) {
            return number;
        }
        int low = number >> 6;
        for (int high = words.length - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (solidBefore[middle] <= number) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        long word = words[low];
        if (word == -1) {
            return 64 * low + number - solidBefore[low];
        }
        for (int skipped = solidBefore[low]; skipped < number; skipped++) {
            word &= word - 1;
        }
        return 64 * low + Long.numberOfTrailingZeros(word);
    }
}
