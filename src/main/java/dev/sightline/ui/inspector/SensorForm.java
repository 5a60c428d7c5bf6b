package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.PassingRanges;
import dev.sightline.vision.Volume;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Lays out the section for one sensor of each selected entity, with its guard type. */
final class SensorForm {
    /** The fields that designers tune most. They come first, so that they are visible without scrolling. */
    private static final List<Field<Sensor, ?>> VOLUME = List.of(
            Sensor.SHAPE, Sensor.METHOD, Sensor.FOV, Sensor.ASPECT, Sensor.ANGLE, Sensor.HALF_HEIGHT, Sensor.DISTANCE);

    private static final List<Field<Sensor, ?>> MASKS = List.of(Sensor.TARGET_MASK, Sensor.TARGETS, Sensor.BLOCK_MASK);
    static final List<Field<Sensor, ?>> AWARENESS_GAIN =
            List.of(Sensor.GAIN, Sensor.GAIN_FAR, Sensor.GAIN_EDGE, Sensor.FALLOFF);

    private final Form form;
    private final PartRef<Entity> entities;
    private final int index;
    private final PartRef<Sensor> sensors;
    private final Entity firstEntity;
    private final Sensor firstSensor;

    /** The guard type, if all the sensors have the same one. */
    private final Optional<String> presetId;

    /** Where edits of shareable fields go: to the guard type while that is being tuned, otherwise to the sensors. */
    private final PartRef<Sensor> editTarget;

    SensorForm(Form form, PartRef<Entity> entities, int index) {
        this.form = form;
        this.entities = entities;
        this.index = index;
        sensors = entities.item(Entity.SENSORS, index);
        firstEntity = entities.firstIn(form.scene()).orElseThrow();
        firstSensor = firstEntity.sensors().get(index);
        presetId = firstSensor
                .getIfSet(Sensor.PRESET)
                .filter(name -> !form.binding(sensors, Sensor.PRESET).isMixed());
        editTarget = presetId.isPresent() ? form.workspace().toolSettings().editTarget(sensors, firstSensor) : sensors;
    }

    void build() {
        form.beginSection(
                form.binding(sensors, Sensor.ID).isMixed()
                        ? "Sensor " + (index + 1)
                        : "Sensor “" + firstSensor.id() + "”",
                MaterialDesignE.EYE_OUTLINE,
                form.removeButton(
                        "sensor",
                        entities,
                        entity -> entity.with(Entity.SENSORS, Form.without(entity.sensors(), index))));
        new SensorPresetRows(form, sensors, presetId).build();
        if (edited().stream().anyMatch(Sensor::isRule)) {
            new RuleForm(form, this).build();
            return;
        }
        addRows(VOLUME);
        addTrueWidth();
        addRows(MASKS);
        List<Field<Sensor, ?>> elsewhere = Stream.of(
                        VOLUME, MASKS, AWARENESS_GAIN, List.<Field<Sensor, ?>>of(Sensor.ID, Sensor.PRESET))
                .flatMap(List::stream)
                .toList();
        addRows(Sensor.SCHEMA.fields().stream()
                .filter(field -> !elsewhere.contains(field))
                .toList());
        if (mayFillAMeter()) {
            form.addSubheading("How it fills the awareness meter");
            addRows(AWARENESS_GAIN);
        }
    }

    /** The sensors, or the guard type, whose values the rows show. */
    List<Sensor> edited() {
        return editTarget.allIn(form.scene());
    }

    /** The selected entities' own sensors, even while their guard type is being tuned. */
    List<Sensor> own() {
        return sensors.allIn(form.scene());
    }

    String firstEntityId() {
        return firstEntity.id();
    }

    boolean mayFillAMeter() {
        return firstEntity.hasBrain() || firstEntity.has(Entity.PARENT) || firstSensor.has(Sensor.OWNER);
    }

    FieldRow addTrueWidth() {
        return form.addReadout(
                "true-angle",
                "True width",
                "The horizontal angle that these settings really give, and the width of the view at its far end.",
                this::trueWidth);
    }

    private String trueWidth() {
        List<String> widths = edited().stream()
                .map(sensor -> {
                    Volume volume = Volume.of(sensor);
                    return Numbers.rounded(volume.horizontalAngle(), 2) + "°"
                            + (sensor.isRule()
                                    ? ""
                                    : "  ·  "
                                            + Numbers.metres(
                                                    volume.overlapBox().size().x()) + " across");
                })
                .distinct()
                .limit(2)
                .toList();
        return widths.size() == 1 ? widths.get(0) : FieldRow.MIXED;
    }

    private void addRows(List<Field<Sensor, ?>> fields) {
        fields.stream().filter(this::applies).map(this::row).forEach(form::add);
    }

    private PartRef<Sensor> refFor(Field<Sensor, ?> field) {
        return Presets.isShareable(field) ? editTarget : sensors;
    }

    boolean applies(Field<Sensor, ?> field) {
        return form.applies(refFor(field), field);
    }

    ObservableValue<Optional<PassingRanges>> passingRanges(String key) {
        return form.workspace()
                .passingRangesProperty()
                .map(all -> PassingRanges.find(all, firstEntity.id(), firstSensor.id(), key));
    }

    FieldRow row(Field<Sensor, ?> field) {
        FieldRow row = FieldRows.of(form.binding(refFor(field), field), passingRanges(field.key()));
        if (presetId.isPresent() && Presets.isShareable(field)) {
            row.markOverride(
                    field.key(),
                    () -> own().stream().anyMatch(sensor -> sensor.hasOwn(field)),
                    form.binding(sensors, field)::clear);
        }
        return row;
    }
}
