package dev.sightline.replay;

import dev.sightline.sim.StealthEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The ticks on which a target is lit or concealed, or a door is open: from one tick up to, but not including, another.
 *
 * @param cause the id of the hiding place, or of the agent that the door opened for
 */
public record StateSpan(State state, int from, int to, Optional<String> cause) {
    public enum State {
        LIT,
        CONCEALED,
        OPEN
    }

    private record Change(State state, boolean begins, Optional<String> cause) {}

    /** Pairs one entity's events. A state that no event ends lasts until {@code end}. */
    static List<StateSpan> allOf(List<StealthEvent> events, int end) {
        List<StateSpan> spans = new ArrayList<>();
        Map<State, StateSpan> current = new EnumMap<>(State.class);
        for (StealthEvent event : events) {
            changeBy(event).ifPresent(change -> {
                StateSpan ended = change.begins
                        ? current.put(change.state, new StateSpan(change.state, event.tick(), end, change.cause))
                        : current.remove(change.state);
                if (ended != null) {
                    spans.add(new StateSpan(ended.state, ended.from, event.tick(), ended.cause));
                }
            });
        }
        spans.addAll(current.values());
        return spans;
    }

    static boolean isChangedBy(StealthEvent event) {
        return changeBy(event).isPresent();
    }

    private static Optional<Change> changeBy(StealthEvent event) {
        if (event instanceof StealthEvent.LightChanged light) {
            return Optional.of(new Change(State.LIT, light.lit(), Optional.empty()));
        }
        if (event instanceof StealthEvent.ConcealmentChanged hiding) {
            return Optional.of(new Change(State.CONCEALED, hiding.concealed(), Optional.of(hiding.place())));
        }
        return event instanceof StealthEvent.DoorChanged door
                ? Optional.of(new Change(State.OPEN, door.by().isPresent(), door.by()))
                : Optional.empty();
    }

    public boolean contains(int tick) {
        return from <= tick && tick < to;
    }
}
