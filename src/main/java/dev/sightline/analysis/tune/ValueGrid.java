package dev.sightline.analysis.tune;

import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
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
record ValueGrid(TunableField tunable, TunedValue tuned, double step, long low, long high) {
    private static final int INITIAL_DIVISIONS = 16;
    private static final int MAX_ERRATIC_DIVISIONS = 200;

    /** Returns a grid over the slider's range, extended to {@code atLeast} as far as the field allows. */
    static ValueGrid of(TunableField tunable, TunedValue tuned, double atLeast) {
        Range range = tunable.range();
        double step = tunable.step(tuned.level().scene().get(Scene.TICK_RATE));
        double current = tuned.current();
        double max = Math.min(
                range.max(), Math.max(atLeast, current > range.sliderMax() ? 1.5 * current : range.sliderMax()));
        double min = Math.max(range.min(), Math.min(-range.sliderMax(), 1.5 * current));
        long low = (long) Math.ceil(min / step - 1e-9) + (range.minAllowed() ? 0 : 1);
        ValueGrid all = new ValueGrid(tunable, tuned, step, low, Math.max(1, (long) Math.floor(max / step + 1e-9)));
        // An aspect given as a ratio of angles can rule out the upper values, so binary search for the last valid one.
        long high = all.high;
        for (long allowed = all.low; allowed < high; ) {
            long middle = allowed + (high - allowed + 1) / 2;
            if (range.allows(all.value(middle))
                    && tuned.entityAt(all.value(middle)).sensors().stream()
                            .allMatch(sensor -> sensor.conflict().isEmpty())) {
                allowed = middle;
            } else {
                high = middle - 1;
            }
        }
        return new ValueGrid(tunable, tuned, step, all.low, high);
    }

    double value(long index) {
        return Numbers.round(index * step, 6);
    }

    double current() {
        return tuned.current();
    }

    Level levelAt(long index) {
        return tuned.levelAt(value(index));
    }

    /**
     * Returns evenly spaced indices, and those on either side of the current value. For the scan interval and a
     * fan's ray count it returns every index, up to a limit, because scans fall in and out of step with events, and
     * rays on and off the target, as those grow.
     */
    List<Long> initialIndices() {
        return initialIndices(INITIAL_DIVISIONS);
    }

    List<Long> initialIndices(int divisions) {
        long parts = tunable.isErratic() ? Math.max(1, Math.min(MAX_ERRATIC_DIVISIONS, high - low)) : divisions;
        return LongStream.concat(
                        LongStream.rangeClosed(0, parts).map(part -> low + (high - low) * part / parts),
                        LongStream.of((long) Math.floor(current() / step + 1e-9), (long)
                                        Math.ceil(current() / step - 1e-9))
                                .map(index -> Math.max(low, Math.min(high, index))))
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
            List<Long> initial, BiFunction<List<Long>, Progress, List<A>> evaluate, Progress progress) {
        NavigableMap<Long, A> results = new TreeMap<>();
        double done = 0;
        for (List<Long> indices = initial; !indices.isEmpty(); indices = refinementIndices(results)) {
            double next = done + (1 - done) * (results.isEmpty() ? 0.55 : 0.3);
            List<A> found = evaluate.apply(indices, progress.stage(done, next));
            for (int i = 0; i < indices.size(); i++) {
                results.put(indices.get(i), found.get(i));
            }
            done = next;
        }
        return results;
    }

    /** Splits gaps into thirds rather than halves, so that even a single boundary keeps two cores busy. */
    private static <A> List<Long> refinementIndices(NavigableMap<Long, A> results) {
        SortedSet<Long> indices = new TreeSet<>();
        results.forEach((index, result) -> {
            Map.Entry<Long, A> next = results.higherEntry(index);
            if (next != null && next.getKey() - index > 1 && !next.getValue().equals(result)) {
                long third = Math.max(1, (next.getKey() - index) / 3);
                indices.addAll(List.of(index + third, next.getKey() - third));
            }
        });
        return List.copyOf(indices);
    }

    /** Returns the explored value that is nearest to the current one, among those whose result is wanted. */
    <A> Optional<Double> nearest(NavigableMap<Long, A> results, Predicate<A> wanted) {
        return results.entrySet().stream()
                .filter(entry -> wanted.test(entry.getValue()))
                .map(entry -> value(entry.getKey()))
                .min(Comparator.comparingDouble(value -> Math.abs(value - current())));
    }
}
