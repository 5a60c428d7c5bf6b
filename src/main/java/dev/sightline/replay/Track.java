package dev.sightline.replay;

import dev.sightline.sim.Event;
import dev.sightline.sim.Schedule;
import dev.sightline.sim.Simulation;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The timeline row of one observer, or of one entity with a brain. Immutable.
 *
 * @param looks when each of its sensors scans
 * @param sightings the intervals in which it sees a target, labelled with the target's name
 * @param activities the intervals of its behaviour tree's activities
 * @param marks the ticks of its failed paths, and of disagreements with a game's log
 */
public record Track(
        String id,
        String name,
        List<Schedule> looks,
        List<Span> sightings,
        List<Span> activities,
        List<Integer> marks,
        Optional<IntToDoubleFunction> awareness) {
    private static final int MOST_TRACKS = 200;

    /** From one tick up to, but not including, another. */
    public record Span(int from, int to, String label) {}

    /** A run's tracks, in file order. A sensor on a child, such as a head, is on the track of its owner. */
    public static List<Track> allOf(Run run) {
        Simulation simulation = run.simulation();
        Level level = simulation.level();
        SortedMap<Integer, List<Schedule>> looks = new TreeMap<>();
        Map<List<String>, String> trackOfSensor = new HashMap<>();
        simulation.thinkers().forEach(entity -> looks.put(entity, new ArrayList<>()));
        for (int i = 0; i < simulation.watchers().size(); i++) {
            Watcher watcher = simulation.watchers().get(i);
            int entity = watcher.mindIn(level) >= 0 ? watcher.mindIn(level) : watcher.owner();
            looks.computeIfAbsent(entity, first -> new ArrayList<>()).add(simulation.schedule(i));
            trackOfSensor.put(
                    List.of(level.id(watcher.observer()), watcher.sensor().id()), level.id(entity));
        }
        Map<String, List<Event>> events = run.events().stream()
                .collect(Collectors.groupingBy(event -> event instanceof Event.Sight sight
                        ? trackOfSensor.getOrDefault(List.of(sight.observer(), sight.sensor()), "")
                        : event.entities().get(0)));
        return looks.entrySet().stream()
                .limit(MOST_TRACKS)
                .map(entry -> {
                    List<Event> own = events.getOrDefault(level.id(entry.getKey()), List.of());
                    int mind = simulation.thinkers().indexOf(entry.getKey());
                    return new Track(
                            level.id(entry.getKey()),
                            level.name(entry.getKey()),
                            entry.getValue(),
                            sightings(own, run.playedTo() + 1, level),
                            activities(own, run.playedTo() + 1),
                            own.stream()
                                    .filter(event ->
                                            event instanceof Event.PathFailed || event instanceof Event.Disagreed)
                                    .map(Event::tick)
                                    .toList(),
                            mind < 0
                                    ? Optional.empty()
                                    : Optional.of(run.awareness().curve(mind)));
                })
                .toList();
    }

    private static List<Span> sightings(List<Event> events, int end, Level level) {
        List<Span> spans = new ArrayList<>();
        Map<List<String>, Integer> since = new LinkedHashMap<>();
        for (Event event : events) {
            if (event instanceof Event.Sight sight) {
                List<String> key = List.of(sight.target(), sight.observer(), sight.sensor());
                Integer from = sight.seen() ? since.put(key, sight.tick()) : since.remove(key);
                if (from != null) {
                    spans.add(new Span(from, sight.tick(), level.nameOf(sight.target())));
                }
            }
        }
        since.forEach((key, from) -> spans.add(new Span(from, end, level.nameOf(key.get(0)))));
        return spans;
    }

    private static List<Span> activities(List<Event> events, int end) {
        List<Event.Behaves> changes = events.stream()
                .filter(Event.Behaves.class::isInstance)
                .map(Event.Behaves.class::cast)
                .toList();
        return IntStream.range(0, changes.size())
                .mapToObj(i -> new Span(
                        changes.get(i).tick(),
                        i + 1 < changes.size() ? changes.get(i + 1).tick() : end,
                        changes.get(i).activity()))
                .toList();
    }
}
