package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.controls.Controls;
import dev.sightline.vision.Volume;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/**
 * Lays out one sensor of each selected guard. What designers tune most comes first, and fits into a small window
 * together with the awareness settings. Everything else is in the folds of a later section.
 */
final class SensorForm {
    private static final List<Field<Sensor, ?>> GAIN =
            List.of(Sensor.GAIN, Sensor.GAIN_FAR, Sensor.GAIN_EDGE, Sensor.FALLOFF);

    private final Form form;
    private final GuardParts guard;
    private final GuardParts.SensorSlot slot;
    private final PartRef<Entity> observers;
    private final SensorRows rows;
    private final SensorPresetRows presetRows;
    private final boolean isRule;

    SensorForm(Form form, GuardParts guard, GuardParts.SensorSlot slot) {
        this.form = form;
        this.guard = guard;
        this.slot = slot;
        observers = slot.observersRef();
        rows = new SensorRows(form, observers, slot.index());
        presetRows = new SensorPresetRows(form, rows.ref(), rows.presetId());
        isRule = rows.edited().stream().anyMatch(Sensor::isRule);
    }

    void addMainSection(IntConsumer showSensor) {
        FieldRow enabled = new FieldRow(Sensor.ENABLED.label(), Sensor.ENABLED.tooltip()).withoutLabel();
        FieldRows.addTo(enabled, form.binding(rows.ref(), Sensor.ENABLED));
        enabled.setAlignment(Pos.CENTER);
        Section section = form.beginSection(
                "Sensor",
                MaterialDesignE.EYE_OUTLINE,
                chooser(showSensor),
                form.refreshed(enabled),
                form.removeButton(
                        "sensor",
                        observers,
                        entity -> entity.with(Entity.SENSORS, Form.without(entity.sensors(), slot.index()))));
        form.summarise(section, rows.ref(), SensorSummaries::volume);
        rows.addAll(List.of(Sensor.SHAPE, Sensor.FOV, Sensor.ASPECT, Sensor.ANGLE));
        addTrueWidth();
        rows.add(Sensor.DISTANCE);
        EarlierSettingsBox.addTo(form, slot);
        if (isRule) {
            new RuleForm(rows).addTriggerRows(form);
        } else {
            rows.add(Sensor.HALF_HEIGHT);
        }
        rows.add(Sensor.TARGET_MASK);
        FieldRow targets = rows.add(Sensor.TARGETS);
        // Named targets replace the mask, and so take over its label.
        targets.onRefresh(
                () -> targets.label().setText((rows.namesTargets() ? Sensor.TARGET_MASK : Sensor.TARGETS).label()));
        rows.addAll(List.of(Sensor.BLOCK_MASK, Sensor.METHOD));
        presetRows.build();
    }

    /** The sensor's name, or a list to choose from if the guard has several. */
    private Node chooser(IntConsumer showSensor) {
        List<GuardParts.SensorSlot> slots = guard.sensors();
        if (slots.size() == 1) {
            Label name = Controls.styledLabel(slot.label(), "summary");
            name.setMnemonicParsing(false);
            name.setTooltip(Controls.tooltip(slot.label()));
            return name;
        }
        ComboBox<Integer> box = ChoiceBoxes.of(
                IntStream.range(0, slots.size()).boxed().toList(),
                i -> (i + 1) + " of " + slots.size() + ": " + slots.get(i).label());
        box.setId("shown-sensor");
        box.setValue(guard.shown());
        box.setFocusTraversable(false);
        box.setTooltip(Controls.tooltip("The guard has several sensors. Choose the one to edit."));
        // The choice rebuilds the form, which must not happen within the box's own listener.
        box.valueProperty().addListener((property, before, now) -> Platform.runLater(() -> showSensor.accept(now)));
        return box;
    }

    /** Adds the sensor's gain to the current section, which is that of the awareness. */
    void addGainRow() {
        rows.add(Sensor.GAIN);
    }

    void addDetailsSection() {
        Section section = form.beginSection("Sensor details", MaterialDesignT.TUNE_VARIANT);
        form.summarise(section, rows.ref(), sensor -> new SensorSummaries(form.scene(), sensor, sensor).looks());
        presetRows.addTypeName();
        if (isRule) {
            new RuleForm(rows).addFolds();
        } else {
            rows.addFold("Eye", "Where the guard looks from.", SensorSummaries::eye, () -> {
                rows.add(Sensor.EYE_OFFSET, "Offset");
                rows.add(Sensor.EYE_ROTATION, "Rotation");
                rows.add(Sensor.OWNER);
            });
            rows.addFold(
                    "Limits",
                    "What else decides whether a target counts as seen.",
                    SensorSummaries::limits,
                    () -> rows.addAll(List.of(
                            Sensor.MIN_VISIBLE,
                            Sensor.REQUIRE_INSIDE,
                            Sensor.LOSE_DISTANCE,
                            Sensor.ASPECT_MODE,
                            Sensor.MAX_CANDIDATES,
                            Sensor.TRIGGERS)));
        }
        rows.addFold(
                "Dark, hiding",
                "How far the guard sees in the dark, and from how near it finds a target in a hiding place.",
                summaries -> StealthSummaries.darkAndHiding(summaries.sensor()),
                () -> rows.addAll(List.of(Sensor.DARK_SIGHT, Sensor.REVEAL_WITHIN)));
        // Whatever has no place yet goes here, so that a new field appears automatically.
        rows.addFold(
                "Looks",
                "How often the guard looks, and how its view sweeps.",
                SensorSummaries::looks,
                () -> rows.addUnplaced(Sensor.SCHEMA.fields().stream()
                        .filter(field -> !GAIN.contains(field)
                                && (isRule || !Sensor.ruleFields().contains(field)))
                        .toList()));
        if (!guard.brains().isEmpty()) {
            rows.addFold(
                    "Meter",
                    "How the gain falls off with the distance and the angle.",
                    SensorSummaries::meter,
                    () -> rows.addUnplaced(GAIN));
        }
    }

    private void addTrueWidth() {
        FieldRow row = form.addReadout(
                "true-angle",
                "True width",
                "The horizontal angle that these settings really give, and the width of the view at its far end.",
                this::trueWidth);
        row.getStyleClass().add("derived");
        row.showWhile(() -> !isRule || rows.applies(Sensor.FOV));
    }

    private String trueWidth() {
        List<String> widths = rows.edited().stream()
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
}
