package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the sensors and the awareness of the selected guards, whichever entities hold them. An imported guard often has
 * its sensor on a child, such as its head, and its awareness on its root.
 *
 * @param sensors the sensors that all the selected entities have
 * @param brains the entities whose meters the shown sensors feed, if each feeds one
 * @param roots the entities that awareness would be added to
 * @param shown the index of the sensor that the inspector shows
 */
record GuardParts(List<SensorSlot> sensors, int shown, List<String> brains, List<String> roots) {
    static final GuardParts NONE = new GuardParts(List.of(), 0, List.of(), List.of());

    /** The sensor at {@code index} of each of these entities. */
    record SensorSlot(List<String> observers, int index, String label) {
        PartRef<Entity> observersRef() {
            return PartRef.entities(observers);
        }
    }

    private record HeldSensor(Entity observer, int index) {
        Sensor sensor() {
            return observer.sensors().get(index);
        }
    }

    /** The level, which may be an edit behind the scene, only says which entities belong together. */
    static GuardParts of(Scene scene, List<Entity> selected, Level level, DisplayNames names, int wanted) {
        Map<String, List<Entity>> holders = holdersByGuard(scene, selected, level, names);
        List<List<HeldSensor>> held = selected.stream()
                .map(entity -> Stream.concat(Stream.of(entity), holders.getOrDefault(entity.id(), List.of()).stream())
                        .flatMap(holder -> IntStream.range(0, holder.sensors().size())
                                .mapToObj(index -> new HeldSensor(holder, index)))
                        .toList())
                .toList();
        int count = held.stream().mapToInt(List::size).min().orElse(0);
        List<List<HeldSensor>> slots = IntStream.range(0, count)
                .mapToObj(i -> held.stream().map(sensors -> sensors.get(i)).toList())
                .filter(slot -> slot.stream()
                        .allMatch(each -> each.index() == slot.get(0).index()))
                .toList();
        if (slots.isEmpty()) {
            List<String> ids = selected.stream().map(Entity::id).toList();
            return new GuardParts(List.of(), 0, selected.stream().allMatch(Entity::hasBrain) ? ids : List.of(), ids);
        }
        int shown = Math.min(wanted, slots.size() - 1);
        List<Optional<String>> brains =
                slots.get(shown).stream().map(sensor -> brainOf(sensor, level)).toList();
        return new GuardParts(
                slots.stream().map(slot -> slotOf(slot, selected.get(0))).toList(),
                shown,
                brains.contains(Optional.<String>empty())
                        ? List.of()
                        : brains.stream().flatMap(Optional::stream).toList(),
                slots.get(shown).stream()
                        .map(sensor -> rootOf(sensor, level, names))
                        .toList());
    }

    /** For each selected entity, the other entities that hold a sensor for it. */
    private static Map<String, List<Entity>> holdersByGuard(
            Scene scene, List<Entity> selected, Level level, DisplayNames names) {
        Set<String> ids = selected.stream().map(Entity::id).collect(Collectors.toSet());
        Map<String, Set<String>> guardsByHolder = new HashMap<>();
        level.actors().forEach(holder -> {
            for (Sensor sensor : level.entity(holder).sensors()) {
                Stream.concat(
                                Stream.of(level.id(names.guardOf(holder))),
                                Stream.concat(
                                        sensor.getIfSet(Sensor.OWNER).stream(),
                                        brainIn(level, holder, sensor).stream()))
                        .filter(guard -> ids.contains(guard) && !guard.equals(level.id(holder)))
                        .forEach(guard -> guardsByHolder
                                .computeIfAbsent(level.id(holder), id -> new HashSet<>())
                                .add(guard));
            }
        });
        Map<String, List<Entity>> holders = new HashMap<>();
        for (Entity holder : scene.entities(guardsByHolder.keySet())) {
            guardsByHolder
                    .getOrDefault(holder.id(), Set.of())
                    .forEach(guard -> holders.computeIfAbsent(guard, id -> new ArrayList<>())
                            .add(holder));
        }
        return holders;
    }

    private static SensorSlot slotOf(List<HeldSensor> slot, Entity firstSelected) {
        HeldSensor first = slot.get(0);
        boolean sameId = slot.stream()
                .allMatch(each -> each.sensor().id().equals(first.sensor().id()));
        return new SensorSlot(
                slot.stream().map(each -> each.observer().id()).toList(),
                first.index(),
                (sameId ? first.sensor().id() : "Sensor " + (first.index() + 1))
                        + (first.observer().id().equals(firstSelected.id())
                                ? ""
                                : " on " + first.observer().name()));
    }

    private static Optional<String> brainOf(HeldSensor held, Level level) {
        int observer = level.indexOf(held.observer().id());
        return held.observer().hasBrain()
                ? Optional.of(held.observer().id())
                : observer < 0 ? Optional.empty() : brainIn(level, observer, held.sensor());
    }

    private static Optional<String> brainIn(Level level, int observer, Sensor sensor) {
        int owner = sensor.getIfSet(Sensor.OWNER)
                .map(level::indexOf)
                .filter(index -> index >= 0)
                .orElse(observer);
        int brain = ResolvedSensor.brainEntityIn(level, observer, owner);
        return brain < 0 ? Optional.empty() : Optional.of(level.id(brain));
    }

    /** The sensor's owner or its guard, as long as the sensor would feed a meter there. */
    private static String rootOf(HeldSensor held, Level level, DisplayNames names) {
        int observer = level.indexOf(held.observer().id());
        return held.sensor()
                .getIfSet(Sensor.OWNER)
                .orElseGet(() -> observer < 0 ? held.observer().id() : level.id(names.guardOf(observer)));
    }

    Optional<SensorSlot> shownSensor() {
        return sensors.isEmpty() ? Optional.empty() : Optional.of(sensors.get(shown));
    }

    /** The entities, selected or not, that the sensor, awareness, hearing and alarm sections edit. */
    List<String> editedIds() {
        return Stream.concat(
                        shownSensor().stream().flatMap(slot -> slot.observers().stream()),
                        Stream.concat(brains.stream(), roots.stream()))
                .toList();
    }
}
