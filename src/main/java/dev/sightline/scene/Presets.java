package dev.sightline.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Ties sensors to the presets that they name, so that whoever reads a sensor gets its values from either alike. */
public final class Presets {
    static final List<Field<Sensor, ?>> NEVER_SHARED = List.of(Sensor.PRESET, Sensor.OWNER);

    private Presets() {}

    public static Optional<Sensor> named(Scene scene, String name) {
        return scene.get(Scene.PRESETS).stream()
                .filter(preset -> preset.id().equals(name))
                .findFirst();
    }

    public static boolean uses(Sensor sensor, String preset) {
        return sensor.written(Sensor.PRESET).equals(Optional.of(preset));
    }

    public static List<Entity> usersOf(Scene scene, String preset) {
        return scene.entities().stream()
                .filter(entity -> entity.sensors().stream().anyMatch(sensor -> uses(sensor, preset)))
                .toList();
    }

    /** Call after any change to the presets. What is up to date already stays shared. */
    public static Scene link(Scene scene) {
        return scene.get(Scene.PRESETS).isEmpty() ? scene : scene.withSensors(sensor -> link(scene, sensor));
    }

    public static Sensor link(Scene scene, Sensor sensor) {
        return sensor.inheriting(sensor.written(Sensor.PRESET).flatMap(name -> named(scene, name)));
    }

    /** The same values, all of them the sensor's own. */
    public static Sensor detached(Sensor sensor) {
        Sensor whole = sensor;
        for (Field<Sensor, ?> field : Sensor.SCHEMA.fields()) {
            whole = owning(whole, field);
        }
        return whole.without(Sensor.PRESET).inheriting(Optional.empty());
    }

    private static <T> Sensor owning(Sensor sensor, Field<Sensor, T> field) {
        return sensor.written(field).map(value -> sensor.with(field, value)).orElse(sensor);
    }

    /** The settings in which a sensor departs from its preset. */
    public static Stream<Field<Sensor, ?>> overrides(Sensor sensor) {
        return Sensor.SCHEMA.fields().stream()
                .filter(field -> sensor.has(Sensor.PRESET) && sensor.owns(field) && isShareable(field));
    }

    /** The others tell one guard from the next. */
    public static boolean isShareable(Field<Sensor, ?> field) {
        return !NEVER_SHARED.contains(field)
                && !List.of(Sensor.ID, Sensor.ENABLED, Sensor.PHASE).contains(field);
    }

    /** A sensor whose own values do not go with its preset's. */
    public record Clash(Entity entity, String message) {}

    public static Optional<Clash> firstClash(Scene scene) {
        return scene.entities().stream()
                .flatMap(entity -> entity.sensors().stream()
                        .filter(sensor -> sensor.has(Sensor.PRESET))
                        .flatMap(sensor -> sensor.conflict().stream())
                        .map(conflict -> new Clash(entity, conflict.message())))
                .findFirst();
    }
}
