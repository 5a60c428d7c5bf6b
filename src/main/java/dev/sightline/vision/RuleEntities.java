package dev.sightline.vision;

import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import java.util.List;

/** The indices of the entities that a rule names. An id that no entity has is left out, or stands for the observer. */
record RuleEntities(int eye, int pivot, List<Integer> triggerVolumes, List<Integer> aim, List<Integer> excluded) {
    static RuleEntities of(Level level, int observer, Sensor sensor) {
        return !sensor.isRule()
                ? new RuleEntities(observer, observer, List.of(), List.of(), List.of())
                : new RuleEntities(
                        indexOf(level, sensor, Sensor.EYE_ENTITY, observer),
                        indexOf(level, sensor, Sensor.PIVOT_ENTITY, observer),
                        indicesOf(level, sensor, Sensor.TRIGGER_VOLUMES),
                        Sensor.AIM_ENTITIES.appliesTo(sensor)
                                ? indicesOf(level, sensor, Sensor.AIM_ENTITIES)
                                : List.of(),
                        indicesOf(level, sensor, Sensor.EXCLUDED_COLLIDERS));
    }

    static int indexOf(Level level, Sensor sensor, Field<Sensor, String> field, int fallback) {
        return sensor.getIfSet(field)
                .map(level::indexOf)
                .filter(index -> index >= 0)
                .orElse(fallback);
    }

    /** The indices of a list's entities, in the list's order. */
    static List<Integer> indicesOf(Level level, Sensor sensor, Field<Sensor, List<String>> field) {
        return sensor.getIfSet(field).orElse(List.of()).stream()
                .map(level::indexOf)
                .filter(index -> index >= 0)
                .distinct()
                .toList();
    }
}
