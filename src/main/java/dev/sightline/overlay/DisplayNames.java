package dev.sightline.overlay;

import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Names that tell guards and agents apart. Those that share a name are numbered in file order, as in "Guard #2". An
 * entity that only holds a guard's sensor, such as its head, goes by the guard's name.
 */
public final class DisplayNames {
    private final Level level;
    private final Map<Integer, String> numbered = new HashMap<>();
    private final Map<Integer, Integer> guardByObserver = new HashMap<>();
    private final Map<Integer, Long> observerCounts;

    private DisplayNames(Level level, List<ResolvedSensor> sensors) {
        this.level = level;
        sensors.forEach(
                sensor -> guardByObserver.computeIfAbsent(sensor.observer(), first -> GuardRoots.of(level, sensor)));
        observerCounts =
                guardByObserver.values().stream().collect(Collectors.groupingBy(guard -> guard, Collectors.counting()));
        SortedSet<Integer> characters = new TreeSet<>();
        level.actors().forEach(actor -> characters.add(guardOf(actor)));
        characters.stream().collect(Collectors.groupingBy(level::name)).forEach((name, namesakes) -> {
            for (int i = 0; namesakes.size() > 1 && i < namesakes.size(); i++) {
                numbered.put(namesakes.get(i), name + " #" + (i + 1));
            }
        });
    }

    /** This takes time in proportion to the number of guards, so keep the result for as long as the level. */
    public static DisplayNames of(Level level) {
        return new DisplayNames(level, ResolvedSensor.allIn(level));
    }

    /** The guard whose sensor this entity holds, or else the entity itself. */
    public int guardOf(int entity) {
        return guardByObserver.getOrDefault(entity, entity);
    }

    /** If a guard has sensors on several entities, each of those adds its own name to the guard's. */
    public String name(int entity) {
        int guard = guardOf(entity);
        String name = numbered.getOrDefault(guard, level.name(guard));
        return guard != entity && observerCounts.getOrDefault(guard, 0L) > 1 ? name + " › " + level.name(entity) : name;
    }

    /** The name of the entity with this id, or the id itself if there is none. */
    public String nameOf(String id) {
        return level.indexOf(id) < 0 ? id : name(level.indexOf(id));
    }
}
