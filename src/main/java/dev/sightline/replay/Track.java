package dev.sightline.replay;

import dev.sightline.hearing.Listener;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.sim.ScanSchedule;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.StealthEvent;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The timeline row of an observer, of an entity with a brain, or of one that only has {@link StealthEvent}s. Immutable.
 *
 * @param schedules when each of its sensors scans
 * @param sightings the intervals in which it sees a target, labelled with the target's id
 * @param alerts its alert level over the whole run, which is that of its highest meter
 * @param activities the intervals of its behaviour tree's activities
 * @param markers the ticks of its failed paths, and of disagreements with a game's log
 * @param disagreements the intervals in which a linked game's verdict differs, labelled with the target's id
 * @param moments the noises that it heard, the stones that it threw and the alarms that reached it
 */
public record Track(
        String id,
        List<ScanSchedule> schedules,
        List<Span> sightings,
        List<AlertSpan> alerts,
        List<Span> activities,
        List<Integer> markers,
        List<Span> disagreements,
        List<StateSpan> states,
        List<StealthEvent> moments,
        Optional<IntToDoubleFunction> awareness) {
    private static final int MAX_TRACKS = 200;

    /** From one tick up to, but not including, another. */
    public record Span(int from, int to, String label) {
        public boolean contains(int tick) {
            return from <= tick && tick < to;
        }
    }

    /** From one tick up to, but not including, another. */
    public record AlertSpan(int from, int to, BehaviourNode.AlertLevel level) {}

    /** The start or the end of a sighting, or of a disagreement with a linked game. */
    private record SightChange(boolean isDisagreement, boolean begins, String observer, String sensor, String target) {
        static Optional<SightChange> of(SimulationEvent event) {
            if (event instanceof SimulationEvent.SightChanged sight) {
                return Optional.of(
                        new SightChange(false, sight.seen(), sight.observer(), sight.sensor(), sight.target()));
            }
            if (event instanceof SimulationEvent.LogMismatch mismatch) {
                return mismatch.sensor()
                        .map(sensor -> new SightChange(true, true, mismatch.observer(), sensor, mismatch.target()));
            }
            return event instanceof SimulationEvent.MismatchEnded ended
                    ? Optional.of(new SightChange(true, false, ended.observer(), ended.sensor(), ended.target()))
                    : Optional.empty();
        }
    }

    /** Whether it has a sensor or a brain. A door and a player have neither. */
    public boolean isGuard() {
        return !schedules.isEmpty() || awareness.isPresent();
    }

    /**
     * A run's tracks: those of the guards and then the others, each in file order. A sensor or an ear on a child, such as
     * a head, is on the track of its owner.
     */
    public static List<Track> allOf(Run run) {
        Simulation simulation = run.simulation();
        Level level = simulation.level();
        SortedMap<Integer, List<ScanSchedule>> schedules = new TreeMap<>();
        Map<List<String>, String> trackOfSensor = new HashMap<>();
        simulation.brainEntities().forEach(entity -> schedules.put(entity, new ArrayList<>()));
        for (int i = 0; i < simulation.sensors().size(); i++) {
            ResolvedSensor sensor = simulation.sensors().get(i);
            int entity = sensor.brainEntityIn(level) >= 0 ? sensor.brainEntityIn(level) : sensor.owner();
            schedules.computeIfAbsent(entity, first -> new ArrayList<>()).add(simulation.schedule(i));
            trackOfSensor.put(
                    List.of(level.id(sensor.observer()), sensor.sensor().id()), level.id(entity));
        }
        Map<String, String> trackOfListener = new HashMap<>();
        for (Listener listener : simulation.listeners()) {
            int entity = listener.brainEntity() >= 0 ? listener.brainEntity() : listener.owner();
            trackOfListener.put(level.id(listener.entity()), level.id(entity));
        }
        Map<String, List<SimulationEvent>> events = run.events().stream()
                .collect(Collectors.groupingBy(event -> event instanceof StealthEvent.Heard heard
                        ? trackOfListener.getOrDefault(heard.observer(), "")
                        : SightChange.of(event)
                                .map(change ->
                                        trackOfSensor.getOrDefault(List.of(change.observer(), change.sensor()), ""))
                                .orElseGet(() -> event.entities().get(0))));
        Stream<Integer> others = events.entrySet().stream()
                .filter(entry -> entry.getValue().stream().anyMatch(StealthEvent.class::isInstance))
                .map(entry -> level.indexOf(entry.getKey()))
                .filter(entity -> entity >= 0 && !schedules.containsKey(entity))
                .sorted();
        return Stream.concat(schedules.keySet().stream(), others)
                .limit(MAX_TRACKS)
                .map(entity -> of(
                        run,
                        entity,
                        schedules.getOrDefault(entity, List.of()),
                        events.getOrDefault(level.id(entity), List.of())))
                .toList();
    }

    private static Track of(Run run, int entity, List<ScanSchedule> schedules, List<SimulationEvent> events) {
        Level level = run.simulation().level();
        int brainIndex = run.simulation().brainEntities().indexOf(entity);
        int end = run.playedTo() + 1;
        List<StealthEvent> stealthEvents = events.stream()
                .filter(StealthEvent.class::isInstance)
                .map(StealthEvent.class::cast)
                .toList();
        long vanishes = IntStream.iterate(entity, each -> each >= 0, level.hierarchy()::parentOf)
                .mapToLong(each -> level.entity(each).getIfSet(Entity.VANISH_AT).orElse((long) end))
                .reduce(end, Math::min);
        return new Track(
                level.id(entity),
                schedules,
                spans(events, false, end),
                alerts(events, end),
                activities(events, end),
                events.stream()
                        .filter(event -> event instanceof SimulationEvent.PathFailed
                                || event instanceof SimulationEvent.LogMismatch)
                        .map(SimulationEvent::tick)
                        .toList(),
                spans(events, true, end),
                StateSpan.allOf(stealthEvents, (int) vanishes),
                stealthEvents.stream()
                        .filter(event -> !StateSpan.isChangedBy(event))
                        .toList(),
                brainIndex < 0 ? Optional.empty() : Optional.of(run.awareness().curve(brainIndex)));
    }

    private static List<Span> spans(List<SimulationEvent> events, boolean ofDisagreements, int end) {
        List<Span> spans = new ArrayList<>();
        Map<List<String>, Integer> since = new LinkedHashMap<>();
        for (SimulationEvent event : events) {
            SightChange.of(event)
                    .filter(change -> change.isDisagreement() == ofDisagreements)
                    .ifPresent(change -> {
                        List<String> key = List.of(change.target(), change.observer(), change.sensor());
                        Integer from = change.begins() ? since.put(key, event.tick()) : since.remove(key);
                        if (from != null) {
                            spans.add(new Span(from, event.tick(), change.target()));
                        }
                    });
        }
        since.forEach((key, from) -> spans.add(new Span(from, end, key.get(0))));
        return spans;
    }

    private static List<AlertSpan> alerts(List<SimulationEvent> events, int end) {
        Map<String, BehaviourNode.AlertLevel> byTarget = new HashMap<>();
        NavigableMap<Integer, BehaviourNode.AlertLevel> byTick =
                new TreeMap<>(Map.of(0, BehaviourNode.AlertLevel.CALM));
        for (SimulationEvent event : events) {
            if (event instanceof SimulationEvent.AwarenessChanged change) {
                byTarget.put(change.target(), change.level());
                byTick.put(change.tick(), Collections.max(byTarget.values()));
            }
        }
        List<AlertSpan> spans = new ArrayList<>();
        byTick.forEach((tick, level) -> {
            int last = spans.size() - 1;
            if (last < 0 || spans.get(last).level() != level) {
                if (last >= 0) {
                    spans.set(
                            last,
                            new AlertSpan(
                                    spans.get(last).from(),
                                    tick,
                                    spans.get(last).level()));
                }
                spans.add(new AlertSpan(tick, end, level));
            }
        });
        return spans;
    }

    private static List<Span> activities(List<SimulationEvent> events, int end) {
        List<SimulationEvent.ActivityChanged> changes = events.stream()
                .filter(SimulationEvent.ActivityChanged.class::isInstance)
                .map(SimulationEvent.ActivityChanged.class::cast)
                .toList();
        return IntStream.range(0, changes.size())
                .mapToObj(i -> new Span(
                        changes.get(i).tick(),
                        i + 1 < changes.size() ? changes.get(i + 1).tick() : end,
                        changes.get(i).activity()))
                .toList();
    }
}
