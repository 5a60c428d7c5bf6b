package dev.sightline.ui.inspector;

import dev.sightline.analysis.tune.TriggerSize;
import dev.sightline.analysis.tune.TunableField;
import dev.sightline.edit.PartRef;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** The row that resizes a rule's trigger volume. It shows while one guard is selected, and that has one trigger. */
final class TriggerSizeRow {
    private final Workspace workspace;
    private final SensorRows sensorRows;
    private final FieldRow row = new FieldRow(
            TunableField.TRIGGER_SIZE.label(), "The radius or the length of the trigger’s collider, in the world.");

    TriggerSizeRow(Workspace workspace, SensorRows sensorRows) {
        this.workspace = workspace;
        this.sensorRows = sensorRows;
        FieldRows.addNumber(
                row,
                TunableField.TRIGGER_SIZE.key(),
                new NumberFieldBinding(
                        workspace.document(),
                        TunableField.TRIGGER_SIZE.label(),
                        TriggerSize.RANGE,
                        false,
                        this::metres,
                        () -> false,
                        this::preview,
                        Optional.empty()),
                sensorRows.passingRanges(TunableField.TRIGGER_SIZE.key()));
        row.showWhile(() -> metres().isPresent());
        row.onRefresh(() -> size().ifPresent(size -> row.label().setText("Its " + size.noun())));
        // The size is measured in the level, which arrives after the edit that chose or scaled the trigger.
        ObservableValue<Optional<TriggerSize>> measured = workspace
                .snapshotProperty()
                .map(snapshot -> size())
                .when(row.sceneProperty().isNotNull());
        row.getProperties().put("measured", measured);
        measured.addListener((property, before, now) -> row.refresh());
    }

    FieldRow row() {
        return row;
    }

    private Level level() {
        return workspace.snapshot().level();
    }

    private Optional<TriggerSize> size() {
        List<Sensor> sensors = sensorRows.own();
        int observer = level().indexOf(sensorRows.firstObserverId());
        return sensors.size() == 1 && observer >= 0
                ? TriggerSize.onlyOf(level(), observer, sensors.get(0))
                : Optional.empty();
    }

    private Optional<Double> metres() {
        return size().flatMap(size -> workspace
                .document()
                .scene()
                .entity(level().id(size.entity()))
                .filter(trigger -> trigger.has(Entity.COLLIDER))
                .map(size::metres));
    }

    private void preview(double metres) {
        size().ifPresent(size -> workspace
                .document()
                .preview(scene -> PartRef.entity(level().id(size.entity()))
                        .update(scene, trigger -> size.resized(trigger, level().pose(size.entity()), metres))));
    }
}
