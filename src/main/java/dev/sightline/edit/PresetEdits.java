package dev.sightline.edit;

import dev.sightline.scene.Field;
import dev.sightline.scene.Parts;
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
    private static final List<Field<Sensor, ?>> MOUNTING = List.of(Sensor.EYE_OFFSET, Sensor.EYE_ROTATION);

    private PresetEdits() {}

    public static String unusedName(Scene scene, String wanted) {
        return Phrases.unused(wanted, name -> Presets.named(scene, name).isPresent());
    }

    /**
     * Creates a preset from the first of the sensors, and assigns it to them all. Values in which the others differ
     * become overrides.
     */
    public static Scene create(Scene scene, Place<Sensor> sensors, String name) {
        requireFree(scene, name);
        return sensors.in(scene)
                .map(model -> {
                    Sensor preset = copying(
                            Sensor.of(name),
                            model,
                            Sensor.SCHEMA.fields().stream().filter(Presets::isShareable));
                    Scene with = scene.with(
                            Scene.PRESETS,
                            Place.shared(scene.get(Scene.PRESETS)).plus(preset));
                    return sensors.update(with, sensor -> following(with, sensor, name, Sensor.SCHEMA.fields()));
                })
                .orElse(scene);
    }

    public static Scene assign(Scene scene, Place<Sensor> sensors, String name) {
        return sensors.update(scene, sensor -> following(scene, sensor, name, MOUNTING));
    }

    /** Unlinks the sensors from their presets. They keep their values. */
    public static Scene detach(Scene scene, Place<Sensor> sensors) {
        return sensors.update(scene, Presets::detached);
    }

    public static Scene revertAll(Scene scene, Place<Sensor> sensors) {
        return sensors.update(
                scene,
                sensor -> sensor.written(Sensor.PRESET)
                        .map(name -> following(scene, sensor, name, List.of()))
                        .orElse(sensor));
    }

    /** Moves the first sensor's overrides into its preset. */
    public static Scene applyOverrides(Scene scene, Place<Sensor> sensors) {
        return sensors.in(scene)
                .filter(model -> model.has(Sensor.PRESET))
                .map(model -> {
                    String name = model.get(Sensor.PRESET);
                    Scene applied = Place.preset(name)
                            .update(scene, preset -> copying(preset, model, Presets.overrides(model)));
                    return sensors.update(
                            applied,
                            sensor -> Presets.uses(sensor, name)
                                    ? following(applied, sensor, name, Sensor.SCHEMA.fields())
                                    : sensor);
                })
                .orElse(scene);
    }

    public static Scene rename(Scene scene, String name, String wanted) {
        if (name.equals(wanted)) {
            return scene;
        }
        requireFree(scene, wanted);
        List<Sensor> presets = scene.get(Scene.PRESETS).stream()
                .map(preset -> preset.id().equals(name) ? preset.with(Sensor.ID, wanted) : preset)
                .toList();
        return Parts.mapText(
                scene.with(Scene.PRESETS, presets),
                EnumSet.of(ValueType.Meaning.PRESET),
                used -> used.equals(name) ? wanted : used);
    }

    /** Removes a preset. The sensors that used it keep their values. */
    public static Scene remove(Scene scene, String name) {
        Scene freed = scene.withSensors(sensor -> Presets.uses(sensor, name) ? Presets.detached(sensor) : sensor);
        List<Sensor> rest = scene.get(Scene.PRESETS).stream()
                .filter(preset -> !preset.id().equals(name))
                .toList();
        return rest.isEmpty() ? freed.without(Scene.PRESETS) : freed.with(Scene.PRESETS, rest);
    }

    private static void requireFree(Scene scene, String name) {
        if (name.isBlank()) {
            throw new EditRefusal("A guard type needs a name.");
        }
        if (Presets.named(scene, name).isPresent()) {
            throw new EditRefusal("There is a guard type called " + Phrases.quote(name) + " already.");
        }
    }

    /**
     * Links the sensor to the preset. It takes the preset's values, except that fields in {@code kept} become
     * overrides where they differ.
     */
    private static Sensor following(Scene scene, Sensor sensor, String name, List<Field<Sensor, ?>> kept) {
        Sensor bare = sensor.with(Sensor.PRESET, name);
        for (Field<Sensor, ?> field : Sensor.SCHEMA.fields()) {
            bare = Presets.isShareable(field) ? bare.without(field) : bare;
        }
        return copying(Presets.link(scene, bare), sensor, kept.stream().filter(Presets::isShareable));
    }

    private static Sensor copying(Sensor onto, Sensor from, Stream<Field<Sensor, ?>> fields) {
        Sensor result = onto;
        for (Field<Sensor, ?> field : fields.toList()) {
            result = copying(result, from, field);
        }
        return result;
    }

    private static <T> Sensor copying(Sensor onto, Sensor from, Field<Sensor, T> field) {
        return from.find(field)
                .filter(value -> !onto.find(field).equals(Optional.of(value)))
                .map(value -> onto.with(field, value))
                .orElse(onto);
    }
}
