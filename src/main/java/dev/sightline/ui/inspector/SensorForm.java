package dev.sightline.ui.inspector;

import dev.sightline.edit.Place;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Bands;
import dev.sightline.vision.Volume;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Lays out the section for one sensor of each selected entity, with its guard type. */
final class SensorForm {
    /** The fields that designers tune most. They come first, so that they are visible without scrolling. */
    private static final List<Field<Sensor, ?>> VOLUME = List.of(
            Sensor.SHAPE, Sensor.METHOD, Sensor.FOV, Sensor.ASPECT, Sensor.ANGLE, Sensor.HALF_HEIGHT, Sensor.DISTANCE);

    private static final List<Field<Sensor, ?>> MASKS = List.of(Sensor.TARGET_MASK, Sensor.TARGETS, Sensor.BLOCK_MASK);
    private static final List<Field<Sensor, ?>> NOTICING =
            List.of(Sensor.GAIN, Sensor.GAIN_FAR, Sensor.GAIN_EDGE, Sensor.FALLOFF);

    private final Form form;
    private final Place<Entity> carriers;
    private final int index;
    private final Place<Sensor> own;
    private final Entity carrier;
    private final Sensor first;

    /** The guard type, if all the sensors have the same one. */
    private final Optional<String> type;

    /** Where edits of shareable fields go: to the guard type while that is being tuned, otherwise to the sensors. */
    private final Place<Sensor> tuned;

    SensorForm(Form form, Place<Entity> carriers, int index) {
        this.form = form;
        this.carriers = carriers;
        this.index = index;
        own = carriers.item(Entity.SENSORS, index);
        carrier = carriers.in(form.scene()).orElseThrow();
        first = carrier.sensors().get(index);
        type = first.written(Sensor.PRESET)
                .filter(name -> !form.setting(own, Sensor.PRESET).isMixed());
        tuned = type.isPresent() ? form.workspace().handling().tuned(own, first) : own;
    }

    void build() {
        form.section(
                form.setting(own, Sensor.ID).isMixed() ? "Sensor " + (index + 1) : "Sensor “" + first.id() + "”",
                MaterialDesignE.EYE_OUTLINE,
                form.removeButton(
                        "sensor",
                        carriers,
                        entity -> entity.with(Entity.SENSORS, Form.without(entity.sensors(), index))));
        new GuardTypeRows(form, own, type).build();
        rows(VOLUME);
        form.readout(
                "true-angle",
                "True width",
                "The horizontal angle that these settings really give, and the width of the view at its far end.",
                this::trueWidth);
        rows(MASKS);
        List<Field<Sensor, ?>> elsewhere = Stream.of(
                        VOLUME, MASKS, NOTICING, List.<Field<Sensor, ?>>of(Sensor.ID, Sensor.PRESET))
                .flatMap(List::stream)
                .toList();
        rows(Sensor.SCHEMA.fields().stream()
                .filter(field -> !elsewhere.contains(field))
                .toList());
        if (carrier.hasMind() || carrier.has(Entity.PARENT) || first.has(Sensor.OWNER)) {
            form.subheading("How it fills the awareness meter");
            rows(NOTICING);
        }
    }

    private String trueWidth() {
        List<String> widths = tuned.allIn(form.scene()).stream()
                .map(Volume::of)
                .map(volume -> Numbers.rounded(volume.horizontalAngle(), 2) + "°  ·  "
                        + Numbers.metres(volume.overlapBox().size().x()) + " across")
                .distinct()
                .limit(2)
                .toList();
        return widths.size() == 1 ? widths.get(0) : FieldRow.MIXED;
    }

    private void rows(List<Field<Sensor, ?>> fields) {
        for (Field<Sensor, ?> field : fields) {
            Place<Sensor> place = Presets.isShareable(field) ? tuned : own;
            if (form.applies(place, field)) {
                FieldRow row = FieldRows.of(
                        form.setting(place, field),
                        form.workspace().bandsProperty().map(all -> Bands.find(all, carrier.id(), first.id(), field)));
                if (type.isPresent() && Presets.isShareable(field)) {
                    row.markOverride(
                            field.key(),
                            () -> own.allIn(form.scene()).stream().anyMatch(sensor -> sensor.owns(field)),
                            form.setting(own, field)::clear);
                }
                form.add(row);
            }
        }
    }
}
