package dev.sightline.sim;

import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import dev.sightline.scene.Range;
import dev.sightline.scene.TimeBinarySearch;
import dev.sightline.vision.ResolvedSensor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * One awareness meter on one tick, what feeds it, and what it will do if nothing moves from then on.
 *
 * <p>The stimuli then change only on the next scans of the sensors, and between two such scans the meter moves one way
 * at a constant rate. So each threshold is found by a binary search over {@link AwarenessMeter#advanced}, which is the
 * step that the simulation itself takes.
 *
 * @param entity the one that keeps the meter
 * @param inputs the sensors that see the target or are about to, in the simulation's order
 */
public record MeterForecast(
        int entity, AwarenessMeter meter, Awareness settings, int tick, double tickRate, List<Input> inputs) {
    /** The forecast looks this many ticks ahead, which is as far as a run can go. */
    private static final int HORIZON = (int) Range.TICK.max();

    /** What a sensor saw, or will see, on a tick. */
    public record Scan(long tick, List<SightStimulus> stimuli) {
        public Optional<SightStimulus> of(int target) {
            return stimuli.stream()
                    .filter(stimulus -> stimulus.target() == target)
                    .findFirst();
        }
    }

    /** A sensor with its last scan, and then any scans to come that may differ from that. */
    public record Input(ResolvedSensor sensor, List<Scan> scans) {
        public Scan lastScan() {
            return scans.get(0);
        }

        private Optional<SightStimulus> stimulusOn(int tick, int target) {
            return scans.get(TimeBinarySearch.countUpTo(scans, Scan::tick, tick) - 1)
                    .of(target);
        }
    }

    /** A tick on which the meter will pass a threshold, and the level that it will then have. */
    public record Crossing(int tick, AlertLevel level) {}

    /** The ticks after {@code start} up to and including {@code end}, through which the stimuli stay the same. */
    private record Span(int start, int end, AwarenessMeter atStart, List<SightStimulus> stimuli) {}

    /** A forecast for each target that a brain has a meter for, or that one of its sensors is about to see. */
    static List<MeterForecast> allOf(Brain brain, BrainState state, List<Input> sensors, int tick, double tickRate) {
        SortedMap<Integer, AwarenessMeter> meters = new TreeMap<>();
        state.meters().forEach(meter -> meters.put(meter.target(), meter));
        sensors.stream()
                .flatMap(input -> input.scans().stream())
                .flatMap(scan -> scan.stimuli().stream())
                .forEach(stimulus -> meters.computeIfAbsent(stimulus.target(), AwarenessMeter::empty));
        return meters.values().stream()
                .map(meter -> new MeterForecast(
                        brain.entity(),
                        meter,
                        brain.awareness(),
                        tick,
                        tickRate,
                        sensors.stream()
                                .filter(input -> input.scans().stream()
                                        .anyMatch(
                                                scan -> scan.of(meter.target()).isPresent()))
                                .toList()))
                .toList();
    }

    public AlertLevel level() {
        return meter.alertLevel(settings);
    }

    /** What the sensors' last scans add to the meter each second. */
    public double fillRate() {
        return stimuliOn(tick).stream().mapToDouble(SightStimulus::rate).sum();
    }

    /** The changes of level to come, in order. They are the awareness events that the run will have. */
    public List<Crossing> crossings() {
        List<Crossing> crossings = new ArrayList<>();
        AlertLevel level = level();
        for (Span span : spans()) {
            while (meterOn(span.end(), span).alertLevel(settings) != level) {
                AlertLevel from = level;
                int crossed = firstTick(span, later -> isPast(from, later.alertLevel(settings), span))
                        .orElseThrow();
                level = meterOn(crossed, span).alertLevel(settings);
                crossings.add(new Crossing(crossed, level));
            }
        }
        return crossings;
    }

    private static boolean isPast(AlertLevel from, AlertLevel level, Span span) {
        return span.stimuli().isEmpty() ? level.compareTo(from) < 0 : level.compareTo(from) > 0;
    }

    /** The tick on which the meter will have drained, if it will. */
    public OptionalInt emptyTick() {
        Span last = lastSpan();
        return last.stimuli().isEmpty() && last.atStart().value() > 0
                ? firstTick(last, later -> AwarenessMeter.reaches(0, later.value()))
                : OptionalInt.empty();
    }

    /** The tick on which memory of the target's position will run out, if it will. A tree may forget it sooner. */
    public OptionalInt forgetTick() {
        Span last = lastSpan();
        return last.atStart().lastKnown().isPresent()
                ? firstTick(last, later -> later.lastKnown().isEmpty())
                : OptionalInt.empty();
    }

    private Span lastSpan() {
        List<Span> spans = spans();
        return spans.get(spans.size() - 1);
    }

    private List<Span> spans() {
        SortedSet<Integer> ends = new TreeSet<>(List.of(tick + HORIZON));
        inputs.stream()
                .flatMap(input -> input.scans().stream())
                .filter(scan -> scan.tick() - 1 > tick && scan.tick() - tick < HORIZON)
                .forEach(scan -> ends.add((int) scan.tick() - 1));
        List<Span> spans = new ArrayList<>();
        int start = tick;
        AwarenessMeter atStart = meter;
        for (int end : ends) {
            Span span = new Span(start, end, atStart, stimuliOn(start + 1));
            spans.add(span);
            atStart = meterOn(end, span);
            start = end;
        }
        return spans;
    }

    private List<SightStimulus> stimuliOn(int later) {
        return inputs.stream()
                .flatMap(input -> input.stimulusOn(later, meter.target()).stream())
                .toList();
    }

    private AwarenessMeter meterOn(int later, Span span) {
        return span.atStart().advanced(later - span.start(), span.stimuli(), settings, later, tickRate);
    }

    /** The first tick of a span on which a condition holds. Once it does, it must hold to the span's end. */
    private OptionalInt firstTick(Span span, Predicate<AwarenessMeter> condition) {
        if (!condition.test(meterOn(span.end(), span))) {
            return OptionalInt.empty();
        }
        int before = span.start();
        int first = span.end();
        while (first - before > 1) {
            int middle = (before + first) >>> 1;
            if (condition.test(meterOn(middle, span))) {
                first = middle;
            } else {
                before = middle;
            }
        }
        return OptionalInt.of(first);
    }
}
