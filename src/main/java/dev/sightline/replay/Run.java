package dev.sightline.replay;

import static java.util.Objects.requireNonNull;

import dev.sightline.scene.TimeBinarySearch;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.sim.StateConverter;
import dev.sightline.task.Progress;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * One level's history, played as far as anyone has asked, in bounded memory. It keeps a checkpoint of the state at
 * regular intervals, and seeks by simulating forward from the checkpoint before the tick. When there are too many
 * checkpoints, it doubles their spacing and drops every other one. Not thread-safe.
 */
public final class Run {
    private static final int INITIAL_SPACING = 32;
    /** Checkpoints are thinned once they hold this many agents, sensors and brains between them. */
    private static final long ENTRY_BUDGET = 200_000;
    /** Beyond this many events, the oldest are dropped. */
    private static final int MAX_EVENTS = 200_000;

    private final long entryBudget;
    private Simulation simulation;
    private final NavigableMap<Integer, SimulationState> checkpoints = new TreeMap<>();
    private final AwarenessLog awareness;
    private PVector<SimulationEvent> events = TreePVector.empty();
    private int spacing = INITIAL_SPACING;
    private SimulationState lastSeek;
    /** The state on the furthest tick played so far. */
    private SimulationState furthest;

    public Run(Simulation simulation) {
        this(simulation, ENTRY_BUDGET);
    }

    Run(Simulation simulation, long entryBudget) {
        this.simulation = simulation;
        this.entryBudget = entryBudget;
        awareness = new AwarenessLog(simulation.brainEntities().size());
        lastSeek = simulation.start(this::recordEvent);
        furthest = lastSeek;
        recordState(lastSeek);
    }

    /** The run of an edited level. If only recorded input changed, it reuses this run's history before the change. */
    public Run afterEdit(Simulation next) {
        Run run = new Run(next);
        long firstChangedTick = RecordingDiff.firstTickChanged(simulation.level(), next.level());
        int lastUnchanged = (int) Math.min(playedTo(), firstChangedTick - 1);
        // Both intervals are powers of two, so this checkpoint is at the start of a sample of awareness.
        Map.Entry<Integer, SimulationState> last =
                checkpoints.floorEntry(lastUnchanged - Math.floorMod(lastUnchanged, awareness.ticksPerSample()));
        if (last != null) {
            run.checkpoints.putAll(checkpoints.headMap(last.getKey(), true));
            run.spacing = spacing;
            run.lastSeek = last.getValue();
            run.furthest = last.getValue();
            run.events = events.subList(0, TimeBinarySearch.countUpTo(events, SimulationEvent::tick, last.getKey()));
            run.awareness.copyUpTo(awareness, last.getValue());
        }
        return run;
    }

    /** Goes on with a longer recording, in which the ticks played so far are as they were. */
    public void extend(Simulation longer) {
        StateConverter.between(simulation, longer).ifPresent(converter -> {
            checkpoints.replaceAll((tick, state) -> converter.convert(state));
            lastSeek = converter.convert(lastSeek);
            furthest = converter.convert(furthest);
        });
        simulation = longer;
    }

    public Simulation simulation() {
        return simulation;
    }

    /** The events of the ticks played so far, in order. The list never changes. */
    public List<SimulationEvent> events() {
        return events;
    }

    /** The events after one tick, up to and including another. */
    public List<SimulationEvent> eventsBetween(int after, int upTo) {
        return upTo <= after
                ? List.of()
                : events.subList(
                        TimeBinarySearch.countUpTo(events, SimulationEvent::tick, after),
                        TimeBinarySearch.countUpTo(events, SimulationEvent::tick, upTo));
    }

    public int playedTo() {
        return furthest.tick();
    }

    AwarenessLog awareness() {
        return awareness;
    }

    /**
     * The state on a tick, played from the nearest one kept.
     *
     * @throws CancellationException if {@code progress} throws it; the ticks played until then are kept
     */
    public SimulationState stateAt(int tick, Progress progress) {
        if (tick >= playedTo()) {
            playTo(tick, progress);
            lastSeek = furthest;
            return lastSeek;
        }
        SimulationState checkpoint =
                requireNonNull(checkpoints.floorEntry(tick)).getValue();
        if (lastSeek.tick() > tick || lastSeek.tick() < checkpoint.tick()) {
            lastSeek = checkpoint;
        }
        while (lastSeek.tick() < tick) {
            progress.report((double) lastSeek.tick() / tick);
            lastSeek = simulation.step(lastSeek, event -> {});
        }
        return lastSeek;
    }

    /** Plays ahead to a tick, and keeps the state of the last seek. */
    public void playTo(int tick, Progress progress) {
        while (furthest.tick() < tick) {
            progress.report((double) furthest.tick() / tick);
            furthest = simulation.step(furthest, this::recordEvent);
            recordState(furthest);
        }
    }

    int checkpointCount() {
        return checkpoints.size();
    }

    private long maxCheckpoints() {
        int entries = simulation.agents().size()
                + simulation.sensors().size()
                + simulation.brainEntities().size();
        return Math.max(2, entryBudget / (1 + entries));
    }

    private void recordEvent(SimulationEvent event) {
        events = (events.size() == MAX_EVENTS ? events.minus(0) : events).plus(event);
    }

    private void recordState(SimulationState state) {
        awareness.add(state);
        if (state.tick() % spacing == 0) {
            checkpoints.put(state.tick(), state);
        }
        if (checkpoints.size() > maxCheckpoints()) {
            spacing *= 2;
            checkpoints.keySet().removeIf(tick -> tick % spacing != 0);
        }
    }
}
