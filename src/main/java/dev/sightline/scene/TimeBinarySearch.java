package dev.sightline.scene;

import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/** Binary search in lists that are sorted by time. */
public final class TimeBinarySearch {
    private TimeBinarySearch() {}

    /** How many items have a time of at most {@code time}. */
    public static <E> int countUpTo(List<E> items, ToDoubleFunction<E> timeOf, double time) {
        return countUpTo(items.size(), index -> timeOf.applyAsDouble(items.get(index)), time);
    }

    /** The same for items that are given by their indices. */
    public static int countUpTo(int size, IntToDoubleFunction timeAt, double time) {
        int low = 0;
        for (int high = size; low < high; ) {
            int middle = (low + high) >>> 1;
            if (timeAt.applyAsDouble(middle) <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public static <E> Optional<E> latest(List<E> items, ToDoubleFunction<E> timeOf, double time) {
        int count = countUpTo(items, timeOf, time);
        return count == 0 ? Optional.empty() : Optional.of(items.get(count - 1));
    }
}
