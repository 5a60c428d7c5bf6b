package dev.sightline.analysis.tune;

import dev.sightline.analysis.bulk.AnalysisRefusal;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The ranges of one sensor's field over which the scene's checks pass, found by running the checks at many values.
 *
 * @param passing the ranges in which all checks pass, in rising order
 * @param suggestion if some check fails at the current value, the nearest value at which all pass
 */
public record Tuning(
        SensorName sensor,
        Dial dial,
        double present,
        Span tried,
        List<Span> passing,
        Optional<Double> suggestion,
        List<OfCheck> checks) {

    /** A range of values, with both ends included. */
    public record Span(double from, double to) {}

    /** The result for a single check. If it fails, {@code suggestion} is the nearest value at which it passes. */
    public record OfCheck(Check check, boolean passesNow, List<Span> passing, Optional<Double> suggestion) {}

    /**
     * Runs the checks at values across the slider's range, and narrows down each boundary between passing and failing.
     *
     * @throws AnalysisRefusal at once if there are no checks, the field has no effect, or the runs would take too
     *     long
     */
    public static Tuning find(Level level, Watcher watcher, Dial dial, Progress progress) {
        List<Check> checks = level.scene().get(Scene.CHECKS);
        if (checks.isEmpty()) {
            throw new AnalysisRefusal(
                    "The scene has no checks to tune against. Pin what should be seen and what should not.");
        }
        Notches notches = notches(level, watcher, dial, 0);
        Trials trials = new Trials(level, watcher.observer(), notches);
        Set<Check> now = trials.passingNow(progress.stage(0, 0.04));
        NavigableMap<Long, Set<Check>> known = trials.explore(now, progress.stage(0.04, 1));
        Predicate<Set<Check>> all = held -> held.containsAll(checks);
        return new Tuning(
                SensorName.of(level, watcher),
                dial,
                notches.present(),
                new Span(notches.value(notches.low()), notches.value(notches.high())),
                spans(notches, known, all),
                notches.nearest(known, all).filter(value -> !all.test(now)),
                checks.stream()
                        .map(check -> new OfCheck(
                                check,
                                now.contains(check),
                                spans(notches, known, held -> held.contains(check)),
                                notches.nearest(known, held -> held.contains(check))
                                        .filter(value -> !now.contains(check))))
                        .toList());
    }

    static Notches notches(Level level, Watcher watcher, Dial dial, double atLeast) {
        if (!dial.field().appliesTo(watcher.sensor())) {
            throw new AnalysisRefusal("\"" + dial.field().key() + "\" has no effect on the sensor of "
                    + SensorName.of(level, watcher).label() + ". Choose one of "
                    + String.join(
                            ", ",
                            Dial.of(watcher.sensor()).stream()
                                    .map(other -> other.field().key())
                                    .toList()) + ".");
        }
        return Notches.of(dial, watcher.sensor(), level.scene().get(Scene.TICK_RATE), atLeast);
    }

    private static List<Span> spans(
            Notches notches, NavigableMap<Long, Set<Check>> known, Predicate<Set<Check>> holds) {
        List<Span> spans = new ArrayList<>();
        boolean open = false;
        for (Map.Entry<Long, Set<Check>> entry : known.entrySet()) {
            double value = notches.value(entry.getKey());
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
                                ? "at " + dial.amount(span.from())
                                : "from " + dial.amount(span.from()) + " to " + dial.amount(span.to()))
                        .toList());
    }

    public String sentence() {
        if (!passing.isEmpty()) {
            return "All checks hold " + describe(passing) + ".";
        }
        List<String> hopeless = checks.stream()
                .filter(check -> check.passing().isEmpty())
                .map(check -> Phrases.quote(check.check().id()))
                .toList();
        return "No value " + describe(List.of(tried)) + " makes all checks hold: "
                + (hopeless.isEmpty()
                        ? "they pull different ways."
                        : Phrases.list(hopeless) + (hopeless.size() == 1 ? " fails" : " fail") + " throughout.");
    }
}
