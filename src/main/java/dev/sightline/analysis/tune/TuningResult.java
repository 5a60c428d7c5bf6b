package dev.sightline.analysis.tune;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The ranges of one sensor's field over which the scene's checks pass, found by running the checks at many values.
 *
 * @param passing the ranges in which all checks pass, in rising order
 * @param suggestion if some check fails at the current value, the nearest value at which all pass
 */
public record TuningResult(
        SensorName sensor,
        TunableField tunable,
        double current,
        Span tried,
        List<Span> passing,
        Optional<Double> suggestion,
        List<CheckTuning> checks) {

    /** A range of values, with both ends included. */
    public record Span(double from, double to) {}

    /** The result for a single check. If it fails, {@code suggestion} is the nearest value at which it passes. */
    public record CheckTuning(Check check, boolean passesNow, List<Span> passing, Optional<Double> suggestion) {}

    /**
     * Runs the checks at values across the slider's range, and narrows down each boundary between passing and failing.
     *
     * @throws AnalysisException at once if there are no checks, the field has no effect, or the runs would take too
     *     long
     */
    public static TuningResult find(Level level, ResolvedSensor sensor, TunableField tunable, Progress progress) {
        List<Check> checks = level.scene().get(Scene.CHECKS);
        if (checks.isEmpty()) {
            throw new AnalysisException(
                    "The scene has no checks to tune against. Pin what should be seen and what should not.");
        }
        ValueGrid grid = valueGrid(level, sensor, tunable, 0);
        TrialRunner runner = new TrialRunner(level, grid);
        Set<Check> passingNow = runner.passingNow(progress.stage(0, 0.1));
        NavigableMap<Long, Set<Check>> results = runner.explore(passingNow, progress.stage(0.1, 1));
        Predicate<Set<Check>> allPass = passed -> passed.containsAll(checks);
        return new TuningResult(
                SensorName.of(level, sensor),
                tunable,
                grid.current(),
                new Span(grid.value(grid.low()), grid.value(grid.high())),
                spans(grid, results, allPass),
                grid.nearest(results, allPass).filter(value -> !allPass.test(passingNow)),
                checks.stream()
                        .map(check -> new CheckTuning(
                                check,
                                passingNow.contains(check),
                                spans(grid, results, passed -> passed.contains(check)),
                                grid.nearest(results, passed -> passed.contains(check))
                                        .filter(value -> !passingNow.contains(check))))
                        .toList());
    }

    static ValueGrid valueGrid(Level level, ResolvedSensor sensor, TunableField tunable, double atLeast) {
        TunedValue tuned = tunable.valueIn(level, sensor.observer(), sensor.sensor())
                .orElseThrow(() -> new AnalysisException("\"" + tunable.key() + "\" "
                        + (tunable == TunableField.TRIGGER_SIZE
                                ? "needs exactly one trigger volume that can be resized, on"
                                : "has no effect on")
                        + " the sensor of " + SensorName.of(level, sensor).label() + ". Choose one of "
                        + TunableField.applicableTo(level, sensor.observer(), sensor.sensor()).stream()
                                .map(TunableField::key)
                                .collect(Collectors.joining(", "))
                        + "."));
        return ValueGrid.of(tunable, tuned, atLeast);
    }

    private static List<Span> spans(
            ValueGrid grid, NavigableMap<Long, Set<Check>> results, Predicate<Set<Check>> holds) {
        List<Span> spans = new ArrayList<>();
        boolean open = false;
        for (Map.Entry<Long, Set<Check>> entry : results.entrySet()) {
            double value = grid.value(entry.getKey());
            if (holds.test(entry.getValue())) {
                spans.add(new Span(open ? spans.remove(spans.size() - 1).from() : value, value));
            }
            open = holds.test(entry.getValue());
        }
        return List.copyOf(spans);
    }

    /** Returns the value in the spans that is nearest to {@code value}, or nothing if that is already in a span. */
    public static Optional<Double> nearest(List<Span> spans, double value) {
        return spans.stream()
                .map(span -> Math.max(span.from(), Math.min(span.to(), value)))
                .min(Comparator.comparingDouble(near -> Math.abs(near - value)))
                .filter(near -> near != value);
    }

    /** Returns a phrase such as "from 8.2 m to 11.4 m and at 13 m". */
    public String describe(List<Span> spans) {
        return spans.isEmpty()
                ? "nowhere"
                : Phrases.list(spans.stream()
                        .map(span -> span.from() == span.to()
                                ? "at " + tunable.format(span.from())
                                : "from " + tunable.format(span.from()) + " to " + tunable.format(span.to()))
                        .toList());
    }

    public String sentence() {
        if (!passing.isEmpty()) {
            return "All checks hold " + describe(passing) + ".";
        }
        List<String> neverPassing = checks.stream()
                .filter(check -> check.passing().isEmpty())
                .map(check -> Phrases.quote(check.check().id()))
                .toList();
        return "No value " + describe(List.of(tried)) + " makes all checks hold: "
                + (neverPassing.isEmpty()
                        ? "they pull different ways."
                        : Phrases.list(neverPassing) + (neverPassing.size() == 1 ? " fails" : " fail")
                                + " throughout.");
    }
}
