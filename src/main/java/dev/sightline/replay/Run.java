package dev.sightline.replay;

import static java.util.Objects.requireNonNull;

import dev.sightline.sim.Event;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** One level's history, played as far as anyone has asked. One thread owns it. */
public final class Run {
    private static final int FIRST_SPACING = 64;
    /** Checkpoints thin out once they hold this many agent and sensor entries between them. */
    private static final long ENTRY_BUDGET = 500_000;

    private final Simulation simulation;
    private final NavigableMap<Integer, State> checkpoints = new TreeMap<>();
    private final long mostCheckpoints;
    private PVector<Event> events = TreePVector.empty();
    private int spacing = FIRST_SPACING;
    private State latest;
    private int playedTo;

    public Run(Simulation simulation) {
        this(simulation, ENTRY_BUDGET);
    }

    Run(Simulation simulation, long entryBudget) {
        this.simulation = simulation;
        mostCheckpoints = Math.max(
                2,
                entryBudget
                        / (1
                                + simulation.agents().size()
                                + simulation.watchers().size()));
        latest = simulation.start(this::record);
        checkpoints.put(0, latest);
    }

    public Simulation simulation() {
        return simulation;
    }

    /** The events of every tick played so far, in order. The list never changes. */
    public List<Event> events() {
        return events;
    }

    /**
     * The state on a tick, played from the nearest one kept.
     *
     * @throws CancellationException once {@code cancelled} says so; the ticks played until then are kept
     */
    public State stateAt(int tick, BooleanSupplier cancelled) {
        State checkpoint = requireNonNull(checkpoints.floorEntry(tick)).getValue();
        if (latest.tick() > tick || latest.tick() < checkpoint.tick()) {
            latest = checkpoint;
        }
        while (latest.tick() < tick) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            boolean isNew = latest.tick() == playedTo;
            latest = simulation.step(latest, isNew ? this::record : event -> {});
            if (isNew) {
                playedTo++;
                keep(latest);
            }
        }
        return latest;
    }

    int checkpointCount() {
        return checkpoints.size();
    }

    private void record(Event event) {
        events = events.plus(event);
    }

    private void keep(State state) {
        if (state.tick() % spacing == 0) {
            checkpoints.put(state.tick(), state);
        }
        if (checkpoints.size() > mostCheckpoints) {
            spacing *= 2;
            checkpoints.keySet().removeIf(tick -> tick % spacing != 0);
        }
    }
}
