package dev.sightline.analysis.check;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * Monitors one check over its range of ticks. Each subclass watches for one occurrence, such as a sighting or an open
 * door. One type of check passes if that occurs on some tick, and its opposite passes if it occurs on none.
 */
public abstract class CheckMonitor {
    final Check check;
    final Simulation simulation;
    final Level level;
    final int target;
    final int from;
    final int to;
    /** Only these entities' sensors, hearing and brains count. */
    final IntPredicate isWitness;

    private boolean occurred;

    CheckMonitor(Check check, Simulation simulation) {
        this(check, simulation, entity -> true);
    }

    CheckMonitor(Check check, Simulation simulation, IntPredicate isWitness) {
        this.isWitness = isWitness;
        this.check = check;
        this.simulation = simulation;
        level = simulation.level();
        target = level.indexOf(check.get(Check.TARGET));
        from = check.get(Check.FROM).intValue();
        to = check.lastTick(level.scene().get(Scene.TICK_RATE));
    }

    private static CheckMonitor of(Check check, Simulation simulation, IntPredicate isWitness) {
        return switch (check.get(Check.TYPE)) {
            case SEES, HIDDEN -> new SightCheckMonitor(check, simulation, isWitness);
            case HEARS, UNHEARD -> new HearingCheckMonitor(check, simulation, isWitness);
            case ALERTED, UNALERTED -> new AlarmCheckMonitor(check, simulation, isWitness);
            case LIT, DARK -> new LightCheckMonitor(check, simulation);
            case EXPOSED, CONCEALED -> new HidingCheckMonitor(check, simulation);
            case OPEN, SHUT -> new DoorCheckMonitor(check, simulation);
            case REACHABLE, UNSEEN_ROUTE, NO_UNSEEN_ROUTE ->
                throw new IllegalArgumentException(check.id() + " has no range of ticks");
        };
    }

    /** Runs one simulation for all the checks, and stops as soon as they are all decided. */
    static List<CheckResult> run(Simulation simulation, List<Check> checks, Progress progress) {
        List<CheckMonitor> all = checks.stream()
                .map(check -> of(check, simulation, entity -> true))
                .toList();
        if (!all.isEmpty()) {
            all.forEach(CheckMonitor::prepareToExplain);
            play(simulation, all, 0, state -> {}, progress);
        }
        return all.stream().map(monitor -> monitor.result(monitor.occurred)).toList();
    }

    /**
     * Plays a simulation for some valid checks on ranges of ticks, and returns those whose sighting, sound or other occurrence
     * took place. It explains nothing, which is far quicker in a crowd.
     *
     * @param isWitness the entities whose sensors, hearing and brains count
     * @param minTick the run goes on to this tick even if the checks are decided sooner
     */
    public static Set<Check> occurring(
            Simulation simulation,
            List<Check> checks,
            IntPredicate isWitness,
            int minTick,
            Consumer<SimulationState> onTick,
            Progress progress) {
        List<CheckMonitor> all =
                checks.stream().map(check -> of(check, simulation, isWitness)).toList();
        play(simulation, all, minTick, onTick, progress);
        return all.stream()
                .filter(monitor -> monitor.occurred)
                .map(monitor -> monitor.check)
                .collect(Collectors.toSet());
    }

    private static void play(
            Simulation simulation,
            List<CheckMonitor> all,
            int minTick,
            Consumer<SimulationState> onTick,
            Progress progress) {
        List<SimulationEvent> events = new ArrayList<>();
        double last = all.stream().mapToInt(monitor -> monitor.to).reduce(minTick, Math::max);
        List<CheckMonitor> undecided = new ArrayList<>(all);
        for (SimulationState state = simulation.start(events::add); ; state = simulation.step(state, events::add)) {
            progress.report(state.tick() / (last + 1));
            onTick.accept(state);
            SimulationState now = state;
            undecided.removeIf(monitor -> monitor.isDecidedBy(now, events));
            events.clear();
            if (undecided.isEmpty() && state.tick() >= minTick) {
                return;
            }
        }
    }

    /** Is called before the run if {@link #result} will be, for evidence that is too dear to keep otherwise. */
    void prepareToExplain() {}

    private boolean isDecidedBy(SimulationState state, List<SimulationEvent> events) {
        occurred = state.tick() >= from && observe(state, events);
        return occurred || state.tick() >= to;
    }

    /** Whether it occurs on one tick of the range. The monitor keeps the evidence of that, or of the nearest miss. */
    abstract boolean observe(SimulationState state, List<SimulationEvent> events);

    abstract CheckResult result(boolean hasOccurred);

    CheckResult resultOf(String message, int tick) {
        return resultOf(message, tick, Optional.empty());
    }

    CheckResult resultOf(String message, int tick, Optional<SensorName> sensor) {
        return new CheckResult(
                check, occurred == check.get(Check.TYPE).needsOneTick(), message, tick, sensor, Optional.empty());
    }

    /** Whether an entity is the check's observer or a part of it. Without an observer, every entity is. */
    boolean isOfObserver(int entity) {
        return isWitness.test(entity)
                && check.getIfSet(Check.OBSERVER)
                        .map(id -> entity >= 0 && level.hierarchy().isInSubtree(entity, level.indexOf(id)))
                        .orElse(true);
    }

    boolean isOfTarget(int entity) {
        return level.hierarchy().isInSubtree(entity, target);
    }

    /** Such as " from tick 0 to 99". */
    String during() {
        return from == to ? " on tick " + from : " from tick " + from + " to " + to;
    }

    /** Introduces the reason of the nearest miss. On a range of one tick, that tick need not be named again. */
    String nearestMiss(String phrase, int tick) {
        return from == to ? ": " : ". " + phrase + " on tick " + tick + ": ";
    }
}
