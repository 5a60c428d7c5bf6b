package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.model.PassingRanges;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;

/**
 * Adds the rows and folds of one sensor of each selected guard. It sends each edit to the sensors or to their guard type,
 * and shows a row only while its field has an effect.
 */
final class SensorRows {
    private final Form form;
    private final PartRef<Sensor> sensors;
    private final String firstObserverId;
    private final String firstSensorId;
    private final Set<Field<Sensor, ?>> placed = new HashSet<>(List.of(Sensor.ID, Sensor.PRESET, Sensor.ENABLED));

    /** The guard type, if all the sensors have the same one. */
    private final Optional<String> presetId;

    /** Where edits of shareable fields go: to the guard type while that is being tuned, otherwise to the sensors. */
    private final PartRef<Sensor> editTarget;

    SensorRows(Form form, PartRef<Entity> observers, int index) {
        this.form = form;
        sensors = observers.item(Entity.SENSORS, index);
        Entity firstObserver = observers.firstIn(form.scene()).orElseThrow();
        Sensor firstSensor = firstObserver.sensors().get(index);
        firstObserverId = firstObserver.id();
        firstSensorId = firstSensor.id();
        presetId = firstSensor
                .getIfSet(Sensor.PRESET)
                .filter(name -> !form.binding(sensors, Sensor.PRESET).isMixed());
        editTarget = presetId.isPresent() ? form.workspace().toolSettings().editTarget(sensors, firstSensor) : sensors;
    }

    PartRef<Sensor> ref() {
        return sensors;
    }

    Optional<String> presetId() {
        return presetId;
    }

    /** The sensors, or the guard type, whose values the rows show. */
    List<Sensor> edited() {
        return editTarget.allIn(form.scene());
    }

    /** The selected guards' own sensors, even while their guard type is being tuned. */
    List<Sensor> own() {
        return sensors.allIn(form.scene());
    }

    String firstObserverId() {
        return firstObserverId;
    }

    private PartRef<Sensor> refFor(Field<Sensor, ?> field) {
        return Presets.isShareable(field) ? editTarget : sensors;
    }

    boolean applies(Field<Sensor, ?> field) {
        return form.applies(refFor(field), field);
    }

    boolean namesTargets() {
        return edited().stream().anyMatch(sensor -> sensor.has(Sensor.TARGETS));
    }

    private boolean hasEffect(Field<Sensor, ?> field) {
        return applies(field)
                && !(field.equals(Sensor.TARGET_MASK) && namesTargets())
                && !(field.equals(Sensor.SWEEP_PERIOD)
                        && edited().stream().anyMatch(sensor -> sensor.get(Sensor.SWEEP) == 0));
    }

    ObservableValue<Optional<PassingRanges>> passingRanges(String key) {
        return form.workspace()
                .passingRangesProperty()
                .map(all -> PassingRanges.find(all, firstObserverId, firstSensorId, key));
    }

    void addAll(List<? extends Field<Sensor, ?>> fields) {
        fields.forEach(this::add);
    }

    /** Adds those of the fields that have no row yet. */
    void addUnplaced(List<? extends Field<Sensor, ?>> fields) {
        addAll(fields.stream().filter(field -> !placed.contains(field)).toList());
    }

    FieldRow add(Field<Sensor, ?> field) {
        return add(field, field.label());
    }

    /** Adds a row under a shorter label, which its fold's title completes. */
    FieldRow add(Field<Sensor, ?> field, String label) {
        return add(field, label, () -> true);
    }

    FieldRow add(Field<Sensor, ?> field, String label, BooleanSupplier wanted) {
        FieldRow row = FieldRows.of(form.binding(refFor(field), field), passingRanges(field.key()));
        if (presetId.isPresent() && Presets.isShareable(field)) {
            row.markOverride(
                    field.key(),
                    () -> own().stream().anyMatch(sensor -> sensor.hasOwn(field)),
                    form.binding(sensors, field)::clear);
        }
        row.label().setText(label);
        row.showWhile(() -> hasEffect(field) && wanted.getAsBoolean());
        form.add(row);
        placed.add(field);
        return row;
    }

    void addFold(String title, String tooltip, Function<SensorSummaries, String> summary, Runnable content) {
        form.addFold(title, tooltip, () -> summarise(summary), content);
    }

    private String summarise(Function<SensorSummaries, String> summary) {
        List<Sensor> own = own();
        List<Sensor> edited = edited();
        if (edited.stream().map(Sensor::isRule).distinct().count() != 1) {
            return FieldRow.MIXED;
        }
        List<String> texts = IntStream.range(0, own.size())
                .mapToObj(i ->
                        new SensorSummaries(form.scene(), edited.get(Math.min(i, edited.size() - 1)), own.get(i)))
                .map(summary)
                .distinct()
                .limit(2)
                .toList();
        return texts.size() == 1 ? texts.get(0) : FieldRow.MIXED;
    }
}
