package dev.sightline.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Links sensors to the presets that they name. A linked sensor inherits each value that it does not set, so code that
 * reads it need not know where a value comes from. The editor calls presets "guard types".
 */
public final class Presets {
    /** All but the first name parts of one guard, which a copy of that guard must replace with its own. */
    static final List<Field<Sensor, ?>> NEVER_SHARED =
            List.of(Sensor.PRESET, Sensor.OWNER, Sensor.EYE_ENTITY, Sensor.PIVOT_ENTITY, Sensor.TRIGGER_VOLUMES);

    private Presets() {}

    public static Optional<Sensor> named(Scene scene, String name) {
        return scene.get(Scene.PRESETS).stream()
                .filter(preset -> preset.id().equals(name))
                .findFirst();
    }

    public static boolean uses(Sensor sensor, String preset) {
        return sensor.getIfSet(Sensor.PRESET).equals(Optional.of(preset));
    }

    public static List<Entity> usersOf(Scene scene, String preset) {
        return scene.entities().stream()
                .filter(entity -> entity.sensors().stream().anyMatch(sensor -> uses(sensor, preset)))
                .toList();
    }

    /** Relinks every sensor. Call it after any change to the presets. Entities that are up to date stay shared. */
    public static Scene link(Scene scene) {
        return scene.get(Scene.PRESETS).isEmpty() ? scene : scene.mapSensors(sensor -> link(scene, sensor));
    }

    public static Sensor link(Scene scene, Sensor sensor) {
        return sensor.withBase(sensor.getIfSet(Sensor.PRESET).flatMap(name -> named(scene, name)));
    }

    /** Returns the sensor with its inherited values copied into it, and with no preset. */
    public static Sensor detached(Sensor sensor) {
        Sensor standalone = sensor;
        for (Field<Sensor, ?> field : Sensor.SCHEMA.fields()) {
            standalone = withOwnValue(standalone, field);
        }
        return standalone.without(Sensor.PRESET).withBase(Optional.empty());
    }

    private static <T> Sensor withOwnValue(Sensor sensor, Field<Sensor, T> field) {
        return sensor.getIfSet(field).map(value -> sensor.with(field, value)).orElse(sensor);
    }

    /** The fields in which a sensor overrides its preset. */
    public static Stream<Field<Sensor, ?>> overrides(Sensor sensor) {
        return Sensor.SCHEMA.fields().stream()
                .filter(field -> sensor.has(Sensor.PRESET) && sensor.hasOwn(field) && isShareable(field));
    }

    /** Whether the field is one that guards share through a preset. The other fields are specific to one sensor. */
    public static boolean isShareable(Field<Sensor, ?> field) {
        return !NEVER_SHARED.contains(field)
                && !List.of(Sensor.ID, Sensor.ENABLED, Sensor.PHASE).contains(field);
    }

    /** An entity with a sensor whose overrides conflict with its preset's values. */
    public record OverrideConflict(Entity entity, String message) {}

    public static Optional<OverrideConflict> firstConflict(Scene scene) {
        return scene.entities().stream()
                .flatMap(entity -> entity.sensors().stream()
                        .filter(sensor -> sensor.has(Sensor.PRESET))
                        .flatMap(sensor -> sensor.conflict().stream())
                        .map(conflict -> new OverrideConflict(entity, conflict.message())))
                .findFirst();
    }
}
