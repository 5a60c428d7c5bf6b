package dev.sightline.analysis.sneak;

import java.util.function.IntPredicate;

/**
 * Finds the largest whole number that passes a test which every smaller one passes too. It gallops from the end at which
 * the answer is expected, and then bisects, so the test is never asked about a number far beyond the answer.
 */
final class MonotoneSearch {
    private MonotoneSearch() {}

    /** Searches upward from a number that is taken to pass, as far as {@code max}. */
    static int largestFromBelow(int passing, int max, int firstStep, IntPredicate test) {
        int low = passing;
        for (long step = firstStep; low < max; step += (step + 1) / 2) {
            int next = (int) Math.min(max, low + step);
            if (!test.test(next)) {
                return bisect(low, next, test);
            }
            low = next;
        }
        return low;
    }

    /** Searches downward from {@code max}, and returns -1 if not even 0 passes. */
    static int largestFromAbove(int max, IntPredicate test) {
        int failing = max + 1;
        for (long step = 1; failing > 0; step *= 2) {
            int next = (int) Math.max(0, failing - step);
            if (test.test(next)) {
                return bisect(next, failing, test);
            }
            failing = next;
        }
        return -1;
    }

    private static int bisect(int passing, int failing, IntPredicate test) {
        int low = passing;
        for (int high = failing; high - low > 1; ) {
            int middle = low + (high - low) / 2;
            if (test.test(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
