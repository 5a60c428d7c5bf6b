package dev.sightline.analysis.tune;

import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * The values that can be tried for one field of one sensor. Index {@code i}, from {@code low} to {@code high}
 * inclusive, stands for the value {@code i * step}.
 *
 * <p>{@link #explore} is a coarse-to-fine search. It evaluates evenly spaced indices, and then repeatedly
 * trisects each gap whose ends give different results. A range that lies wholly between two equal results is not found.
 */
record Notches(Dial dial, Sensor sensor, double step, long low, long high) {
    private static final int FIRST_TRIES = 16;
    private static final int MOST_TRIED_ONE_BY_ONE = 200;

    /** Returns a grid over the slider's range, extended to {@code atLeast} as far as the field allows. */
    static Notches of(Dial dial, Sensor sensor, double tickRate, double atLeast) {
        Range range = dial.range();
        double step = dial.step(tickRate);
        double present = sensor.get(dial.field());
        double most = Math.min(
                range.max(), Math.max(atLeast, present > range.sliderMax() ? 1.5 * present : range.sliderMax()));
        Notches all = new Notches(
                dial, sensor, step, range.minAllowed() ? 0 : 1, Math.max(1, (long) Math.floor(most / step + 1e-9)));
        // An aspect given as a ratio of angles can rule out the upper values, so binary search for the last valid one.
        long high = all.high;
        for (long allowed = all.low; allowed < high; ) {
            long middle = (allowed + high + 1) / 2;
            if (range.allows(all.value(middle))
                    && all.sensorAt(middle).conflict().isEmpty()) {
                allowed = middle;
            } else {
                high = middle - 1;
            }
        }
        return new Notches(dial, sensor, step, all.low, high);
    }

    double value(long notch) {
        return Numbers.round(notch * step, 6);
    }

    double present() {
        return sensor.get(dial.field());
    }

    Sensor sensorAt(long notch) {
        return sensor.with(dial.field(), value(notch));
    }

    /**
     * Returns evenly spaced indices, and those on either side of the current value. For the scan interval it returns
     * every index, up to a limit, because scans fall in and out of step with events as the interval grows.
     */
    List<Long> firstTries() {
        return firstTries(FIRST_TRIES);
    }

    List<Long> firstTries(int spread) {
        long parts = dial == Dial.INTERVAL ? Math.max(1, Math.min(MOST_TRIED_ONE_BY_ONE, high - low)) : spread;
        return LongStream.concat(
                        LongStream.rangeClosed(0, parts).map(part -> low + (high - low) * part / parts),
                        LongStream.of((long) Math.floor(present() / step + 1e-9), (long)
                                        Math.ceil(present() / step - 1e-9))
                                .map(notch -> Math.max(low, Math.min(high, notch))))
                .sorted()
                .distinct()
                .boxed()
                .toList();
    }

    /**
     * Evaluates the initial indices, and then refines between each two neighbours whose results differ until they are
     * adjacent. Returns the result at every index that was tried.
     */
    <A> NavigableMap<Long, A> explore(
            List<Long> first, BiFunction<List<Long>, Progress, List<A>> answers, Progress progress) {
        NavigableMap<Long, A> known = new TreeMap<>();
        double done = 0;
        for (List<Long> tries = first; !tries.isEmpty(); tries = between(known)) {
            double next = done + (1 - done) * (known.isEmpty() ? 0.55 : 0.3);
            List<A> found = answers.apply(tries, progress.stage(done, next));
            for (int i = 0; i < tries.size(); i++) {
                known.put(tries.get(i), found.get(i));
            }
            done = next;
        }
        return known;
    }

    /** Splits gaps into thirds rather than halves, so that even a single boundary keeps two cores busy. */
    private static <A> List<Long> between(NavigableMap<Long, A> known) {
        SortedSet<Long> tries = new TreeSet<>();
        known.forEach((notch, answer) -> {
            Map.Entry<Long, A> next = known.higherEntry(notch);
            if (next != null && next.getKey() - notch > 1 && !next.getValue().equals(answer)) {
                long third = Math.max(1, (next.getKey() - notch) / 3);
                tries.addAll(List.of(notch + third, next.getKey() - third));
            }
        });
        return List.copyOf(tries);
    }

    /** Returns the explored value that is nearest to the current one, among those whose result is wanted. */
    <A> Optional<Double> nearest(NavigableMap<Long, A> known, Predicate<A> wanted) {
        return known.entrySet().stream()
                .filter(entry -> wanted.test(entry.getValue()))
                .map(entry -> value(entry.getKey()))
                .min(Comparator.comparingDouble(value -> Math.abs(value - present())));
    }
}
