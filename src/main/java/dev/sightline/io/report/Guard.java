package dev.sightline.io.report;

import dev.sightline.hearing.Listener;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Whoever sees or hears, with the senses of all its parts.
 *
 * @param number its place in file order, from 1, by which the plans, the values and the timeline refer to it
 */
record Guard(int number, int entity, String name, List<ResolvedSensor> sensors, List<Listener> listeners) {
    static List<Guard> allIn(Level level, DisplayNames names) {
        Map<Integer, List<ResolvedSensor>> sensors = ResolvedSensor.allIn(level).stream()
                .collect(Collectors.groupingBy(own -> names.guardOf(own.observer())));
        Map<Integer, List<Listener>> listeners =
                Listener.allIn(level).stream().collect(Collectors.groupingBy(own -> names.guardOf(own.owner())));
        SortedSet<Integer> entities = new TreeSet<>(sensors.keySet());
        entities.addAll(listeners.keySet());
        List<Guard> guards = new ArrayList<>();
        for (int entity : entities) {
            guards.add(new Guard(
                    guards.size() + 1,
                    entity,
                    names.name(entity),
                    sensors.getOrDefault(entity, List.of()),
                    listeners.getOrDefault(entity, List.of())));
        }
        return guards;
    }
}
