package dev.sightline.edit;

import dev.sightline.scene.Field;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Creates, assigns and removes presets: sensor settings that many guards share. The editor calls them "guard types".
 */
public final class PresetEdits {
    /** The eye's pose depends on the entity that has the sensor, so assigning a preset leaves these fields alone. */
    private static final List<Field<Sensor, ?>> EYE_FIELDS =
            List.of(Sensor.EYE_OFFSET, Sensor.EYE_SPACE, Sensor.EYE_ROTATION);

    private PresetEdits() {}

    public static String unusedName(Scene scene, String wanted) {
        return Phrases.uniqueName(wanted, name -> Presets.named(scene, name).isPresent());
    }

    /**
     * Creates a preset from the first of the sensors, and assigns it to them all. Values in which the others differ
     * become overrides.
     */
    public static Scene create(Scene scene, PartRef<Sensor> sensors, String name) {
        requireUnusedName(scene, name);
        return sensors.firstIn(scene)
                .map(source -> {
                    Sensor preset = copyValues(
                            Sensor.of(name),
                            source,
                            Sensor.SCHEMA.fields().stream().filter(Presets::isShareable));
                    Scene extended = scene.with(
                            Scene.PRESETS,
                            PartRef.persistent(scene.get(Scene.PRESETS)).plus(preset));
                    return sensors.update(
                            extended, sensor -> withPreset(extended, sensor, name, Sensor.SCHEMA.fields()));
                })
                .orElse(scene);
    }

    public static Scene assign(Scene scene, PartRef<Sensor> sensors, String name) {
        return sensors.update(scene, sensor -> withPreset(scene, sensor, name, EYE_FIELDS));
    }

    /** Unlinks the sensors from their presets. They keep their values. */
    public static Scene detach(Scene scene, PartRef<Sensor> sensors) {
        return sensors.update(scene, Presets::detached);
    }

    public static Scene revertAll(Scene scene, PartRef<Sensor> sensors) {
        return sensors.update(
                scene,
                sensor -> sensor.getIfSet(Sensor.PRESET)
                        .map(name -> withPreset(scene, sensor, name, List.of()))
                        .orElse(sensor));
    }

    /** Moves the first sensor's overrides into its preset. */
    public static Scene applyOverrides(Scene scene, PartRef<Sensor> sensors) {
        return sensors.firstIn(scene)
                .filter(source -> source.has(Sensor.PRESET))
                .map(source -> {
                    String name = source.get(Sensor.PRESET);
                    Scene applied = PartRef.preset(name)
                            .update(scene, preset -> copyValues(preset, source, Presets.overrides(source)));
                    return sensors.update(
                            applied,
                            sensor -> Presets.uses(sensor, name)
                                    ? withPreset(applied, sensor, name, Sensor.SCHEMA.fields())
                                    : sensor);
                })
                .orElse(scene);
    }

    public static Scene rename(Scene scene, String name, String newName) {
        if (name.equals(newName)) {
            return scene;
        }
        requireUnusedName(scene, newName);
        List<Sensor> presets = scene.get(Scene.PRESETS).stream()
                .map(preset -> preset.id().equals(name) ? preset.with(Sensor.ID, newName) : preset)
                .toList();
        return PartWalker.mapText(
                scene.with(Scene.PRESETS, presets),
                EnumSet.of(ValueType.TextKind.PRESET),
                used -> used.equals(name) ? newName : used);
    }

    /** Removes a preset. The sensors that used it keep their values. */
    public static Scene remove(Scene scene, String name) {
        Scene detached = scene.mapSensors(sensor -> Presets.uses(sensor, name) ? Presets.detached(sensor) : sensor);
        List<Sensor> remaining = scene.get(Scene.PRESETS).stream()
                .filter(preset -> !preset.id().equals(name))
                .toList();
        return remaining.isEmpty() ? detached.without(Scene.PRESETS) : detached.with(Scene.PRESETS, remaining);
    }

    private static void requireUnusedName(Scene scene, String name) {
        if (name.isBlank()) {
            throw new EditException("A guard type needs a name.");
        }
        if (Presets.named(scene, name).isPresent()) {
            throw new EditException("There is a guard type called " + Phrases.quote(name) + " already.");
        }
    }

    /**
     * Links the sensor to the preset. It takes the preset's values, except that fields in {@code kept} become
     * overrides where they differ.
     */
    private static Sensor withPreset(Scene scene, Sensor sensor, String name, List<Field<Sensor, ?>> kept) {
        Sensor cleared = sensor.with(Sensor.PRESET, name);
        for (Field<Sensor, ?> field : Sensor.SCHEMA.fields()) {
            cleared = Presets.isShareable(field) ? cleared.without(field) : cleared;
        }
        return copyValues(Presets.link(scene, cleared), sensor, kept.stream().filter(Presets::isShareable));
    }

    private static Sensor copyValues(Sensor onto, Sensor from, Stream<Field<Sensor, ?>> fields) {
        Sensor result = onto;
        for (Field<Sensor, ?> field : fields.toList()) {
            result = copyValues(result, from, field);
        }
        return result;
    }

    private static <T> Sensor copyValues(Sensor onto, Sensor from, Field<Sensor, T> field) {
        return from.find(field)
                .filter(value -> !onto.find(field).equals(Optional.of(value)))
                .map(value -> onto.with(field, value))
                .orElse(onto);
    }
}
