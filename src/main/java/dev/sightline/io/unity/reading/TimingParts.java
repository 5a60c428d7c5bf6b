package dev.sightline.io.unity.reading;

import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.UnityFieldLinks;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Atom;
import dev.sightline.io.unity.symbolic.Bdd;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Quantity;
import dev.sightline.io.unity.symbolic.Routine;
import dev.sightline.io.unity.symbolic.Slot;
import dev.sightline.io.unity.symbolic.Trace;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds how often a rule is tested, how long a target must be seen, and how long it is remembered. */
final class TimingParts {
    /** A gain that fills the meter within a tick. */
    private static final double AT_ONCE = 1000;

    /** Seconds, and the code that gives them. */
    private record Duration(Amount seconds, SyntaxNode code) {}

    private final Execution run;
    private final ClauseReader clauses;
    private final Rule rule;
    private final Trace trace;

    TimingParts(Execution run, ClauseReader clauses, Rule rule) {
        this.run = run;
        this.clauses = clauses;
        this.rule = rule;
        trace = run.trace();
    }

    void addTo(SensorDraft draft) {
        Optional<Duration> interval = interval();
        interval.ifPresent(found -> {
            draft.number(Sensor.INTERVAL, found.seconds(), found.code());
            draft.read(RulePart.Kind.INTERVAL, found.code());
            // InvokeRepeating does not repeat at all with a period of 0, where a sensor would look on every tick.
            if (found.code().text().contains("InvokeRepeating")
                    && draft.sources.get(Sensor.INTERVAL) instanceof ValueSource.Stored stored) {
                draft.sources.put(
                        Sensor.INTERVAL,
                        new ValueSource.Stored(
                                stored.location(),
                                stored.encoding(),
                                seconds -> seconds > 0 ? stored.toStored().applyAsDouble(seconds) : Double.NaN,
                                stored.wholeNumber()));
            }
        });
        Optional<Trace.Write> winding =
                trace.writes.stream().filter(write -> memory(write).isPresent()).findFirst();
        Optional<Trace.Write> filling = trace.writes.stream()
                .filter(write -> winding.filter(other -> other.field().equals(write.field()))
                        .isEmpty())
                .filter(write -> rate(write, interval).isPresent() && whileSeen(write) && isMeter(write, interval))
                .findFirst();
        Optional<Duration> timer = filling.flatMap(write -> timeToFill(write, interval));
        Optional<Duration> memory = winding.flatMap(this::memory);
        trace.writes.stream()
                .filter(write -> timer.isEmpty()
                        && rate(write, interval)
                                .filter(rate -> rate.value() > 0)
                                .isPresent()
                        && whileSeen(write))
                .filter(write -> Vocabulary.SIGHT.areIn(write.field().name())
                        || Vocabulary.METER.areIn(write.field().name()))
                .findFirst()
                .ifPresent(write -> draft.unknown(
                        RulePart.Kind.TIMER,
                        write.site().node(),
                        "The script fills a meter while it sees, but when that is full could not be followed."));
        if (timer.isEmpty() && memory.isEmpty()) {
            blinking(draft, interval);
            return;
        }
        Awareness awareness = Awareness.SCHEMA.blank();
        draft.set(Sensor.GAIN_FAR, 1.0);
        draft.set(Sensor.GAIN_EDGE, 1.0);
        draft.set(Sensor.GAIN, AT_ONCE);
        if (timer.isPresent()) {
            draft.number(
                    Sensor.GAIN,
                    timer.get().seconds().map(seconds -> 1 / seconds),
                    timer.get().code());
            draft.read(RulePart.Kind.TIMER, timer.get().code());
            awareness = awareness
                    .with(Awareness.ALERT_AT, 1.0)
                    .with(Awareness.DRAIN, drain(filling.orElseThrow(), timer.get(), interval));
        }
        if (memory.isPresent()) {
            double seconds = memory.get().seconds().value();
            awareness = awareness.with(Awareness.MEMORY, Numbers.round(seconds, 6));
            // Without a timer, the meter falls from full to the alert level in the time for which the game remembers.
            awareness = timer.isPresent()
                    ? awareness
                    : awareness.with(
                            Awareness.DRAIN, Numbers.round((1 - awareness.get(Awareness.ALERT_AT)) / seconds, 6));
            draft.sources.put(
                    Awareness.MEMORY,
                    ValueSources.of(
                            memory.get().seconds(),
                            UnityFieldLinks.Encoding.NUMBER,
                            memory.get().code()));
            draft.read(RulePart.Kind.MEMORY, memory.get().code());
        }
        draft.awareness = Optional.of(awareness);
    }

    /** A timer that gates the rule, and is not its interval, switches the sight on and off. */
    private void blinking(SensorDraft draft, Optional<Duration> interval) {
        BitSet gates = run.paths().bdd().support(rule.effect().condition());
        gates.stream()
                .filter(variable -> interval.isEmpty()
                        && run.paths().atom(variable) instanceof Atom.State state
                        && state.isTimer()
                        && precedesRule(variable))
                .findFirst()
                .ifPresent(variable -> draft.part(
                        RulePart.Kind.CONDITION,
                        run.paths().site(variable).node(),
                        "A timer switches this sight on and off. Here it is always on."));
    }

    private boolean precedesRule(int variable) {
        return rule.best().tests.stream().anyMatch(test -> test.variable() > variable);
    }

    private Optional<Duration> interval() {
        List<Routine.Delay> delays = rule.best().mainSite().routine().delays().stream()
                .filter(Routine.Delay::repeats)
                .toList();
        if (!delays.isEmpty()) {
            return delays.stream()
                    .min(Comparator.comparingDouble(delay -> delay.seconds().value()))
                    .map(delay -> new Duration(delay.seconds(), delay.node()));
        }
        // Otherwise the rule waits for a timer, which is wound again whenever the rule is tested.
        for (Bdd.Literal gate : rule.best().timers) {
            Bdd bdd = run.paths().bdd();
            Atom.State state = (Atom.State) run.paths().atom(gate.variable());
            for (Trace.Write write : trace.writes) {
                if (precedesRule(gate.variable())
                        && state.fields().contains(write.field())
                        && bdd.implies(write.condition(), bdd.of(gate))
                        && bdd.implies(rule.effect().condition(), write.condition())) {
                    Optional<Duration> period = span(write);
                    if (period.isPresent()) {
                        return period;
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The time until a timer that is wound by this write runs out: the time that it is set to, or else its limit. */
    private Optional<Duration> span(Trace.Write write) {
        Amount constant = write.value().constant();
        boolean setToSpan = constant.value() > 0 && !constant.fields().contains(write.field());
        return setToSpan ? Optional.of(new Duration(constant, write.site().node())) : limitOf(write.field());
    }

    /** The greatest number that a timer, or the time since it, is compared with. Numbers worked out from it do not count. */
    private Optional<Duration> limitOf(Slot timer) {
        return trace.comparisons.stream()
                .filter(comparison -> !comparison.left().isKnown()
                        || !comparison.right().isKnown()
                        || comparison
                                .site()
                                .node()
                                .text()
                                .toLowerCase(Locale.ROOT)
                                .contains(timer.name().replaceFirst("^m?_", "").toLowerCase(Locale.ROOT)))
                .flatMap(comparison -> Stream.of(
                                List.of(comparison.left(), comparison.right()),
                                List.of(comparison.right(), comparison.left()))
                        .filter(sides -> sides.get(0).constant().fields().contains(timer)
                                && sides.get(1).isKnown()
                                && !sides.get(1).constant().fields().contains(timer))
                        .map(sides -> new Duration(
                                sides.get(1).constant(), comparison.site().node())))
                .filter(found -> found.seconds().value() > 0
                        && Double.isFinite(found.seconds().value()))
                .max(Comparator.comparingDouble(found -> found.seconds().value()));
    }

    private boolean whileSeen(Trace.Write write) {
        return Rule.of(clauses.of(write.condition()), rule.effect())
                .filter(found -> !found.best().isForAttack()
                        && rule.best().tests.stream()
                                        .filter(found.best().tests::contains)
                                        .count()
                                >= rule.best().tests.size() - 1L
                        && found.best().score() >= rule.best().score())
                .isPresent();
    }

    private boolean whileUnseen(Trace.Write write) {
        BitSet support = run.paths().bdd().support(write.condition());
        return !whileSeen(write) && rule.best().tests.stream().anyMatch(test -> support.get(test.variable()));
    }

    /** How much a write adds to its field in a second. */
    private static Optional<Amount> rate(Trace.Write write, Optional<Duration> interval) {
        Amount perSecond = write.value().coefficient(Quantity.Clock.DELTA_TIME);
        if (!write.value().constant().fields().contains(write.field())) {
            return Optional.empty();
        }
        boolean addsInterval = interval.filter(
                        found -> !found.seconds().origins().isEmpty()
                                && write.value()
                                        .constant()
                                        .origins()
                                        .containsAll(found.seconds().origins()))
                .isPresent();
        return perSecond.value() != 0
                ? Optional.of(perSecond)
                : addsInterval ? Optional.of(Amount.of(1)) : Optional.empty();
    }

    private Optional<Duration> timeToFill(Trace.Write write, Optional<Duration> interval) {
        Amount rate = rate(write, interval).orElseThrow();
        Optional<Duration> limit = rate.value() > 0
                ? limitOf(write.field())
                : Optional.of(new Duration(
                                write.value().constant(), write.site().node()))
                        .filter(start -> start.seconds().value() > 0);
        return limit.map(found -> new Duration(found.seconds().times(rate.map(x -> 1 / Math.abs(x))), found.code()));
    }

    /** Other timers run while a target is seen too, such as a gun's. One that is emptied otherwise is taken for the meter. */
    private boolean isMeter(Trace.Write write, Optional<Duration> interval) {
        return timeToFill(write, interval)
                .filter(time -> {
                    String names = write.field().name() + " " + time.seconds().names();
                    return Vocabulary.SIGHT.areIn(names)
                            || Vocabulary.METER.areIn(names)
                            || (!Vocabulary.ATTACK.areIn(names)
                                    && !Vocabulary.MEMORY.areIn(names)
                                    && !Vocabulary.PAUSE.areIn(names)
                                    && !Vocabulary.NOT_PATROL.areIn(names)
                                    && drain(write, time, interval) > 0);
                })
                .isPresent();
    }

    private double drain(Trace.Write filling, Duration timer, Optional<Duration> interval) {
        double fillRate = rate(filling, interval).orElseThrow().value();
        double drain = 0;
        for (Trace.Write write : trace.writes) {
            if (write.field().equals(filling.field()) && whileUnseen(write)) {
                Optional<Amount> rate = rate(write, interval);
                if (rate.isPresent() && rate.get().value() * fillRate < 0) {
                    return Numbers.round(
                            -rate.get().value() / fillRate / timer.seconds().value(), 6);
                }
                drain = write.value().isKnown() ? AT_ONCE : drain;
            }
        }
        return drain;
    }

    /** A timer that is wound while the target is seen, and runs at other times. */
    private Optional<Duration> memory(Trace.Write write) {
        boolean wound = write.value().coefficient(Quantity.Clock.DELTA_TIME).value() == 0
                && !write.value().constant().fields().contains(write.field());
        boolean runs = !write.value().isKnown()
                || trace.writes.stream()
                        .anyMatch(other -> other.field().equals(write.field())
                                && rate(other, Optional.empty()).isPresent()
                                && !whileSeen(other));
        // A timer that is wound only as it runs out is a cool-down, or the delay before an alarm.
        boolean always = clauses.of(write.condition()).stream()
                .anyMatch(clause -> clause.timers.stream()
                        .noneMatch(gate -> ((Atom.State) run.paths().atom(gate.variable()))
                                .fields()
                                .contains(write.field())));
        return wound && runs && always && whileSeen(write)
                ? span(write)
                        .filter(found -> Vocabulary.MEMORY.areIn(
                                write.field().name() + " " + found.seconds().names()))
                : Optional.empty();
    }
}
