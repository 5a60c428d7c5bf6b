package dev.sightline.ui.inspector;

import atlantafx.base.theme.Styles;
import dev.sightline.edit.PartRef;
import dev.sightline.edit.PresetEdits;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The rows that assign a guard type (a sensor preset), and choose whether edits go to the guard or to its type. */
final class SensorPresetRows {
    private final Form form;
    private final PartRef<Sensor> sensors;
    private final Optional<String> presetId;

    SensorPresetRows(Form form, PartRef<Sensor> sensors, Optional<String> presetId) {
        this.form = form;
        this.sensors = sensors;
        this.presetId = presetId;
    }

    void build() {
        FieldRow row = new FieldRow(Sensor.PRESET.label(), Sensor.PRESET.tooltip());
        MenuButton menu =
                new MenuButton(form.binding(sensors, Sensor.PRESET).isMixed() ? "Mixed" : presetId.orElse("None"));
        menu.setId("guard-type");
        menu.setMnemonicParsing(false);
        menu.getItems().add(menuItem(row, "None", "Guard type", scene -> PresetEdits.detach(scene, sensors)));
        for (Sensor preset : form.scene().get(Scene.PRESETS)) {
            menu.getItems()
                    .add(menuItem(
                            row, preset.id(), "Guard type", scene -> PresetEdits.assign(scene, sensors, preset.id())));
        }
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        menuItem(
                                row,
                                "New type from these values",
                                "New guard type",
                                scene -> PresetEdits.create(scene, sensors, PresetEdits.unusedName(scene, "Sentry"))));
        if (presetId.isPresent()) {
            List<MenuItem> overrides = List.of(
                    menuItem(
                            row,
                            "Apply overrides to the type",
                            "Apply overrides",
                            scene -> PresetEdits.applyOverrides(scene, sensors)),
                    menuItem(
                            row,
                            "Revert all overrides",
                            "Revert overrides",
                            scene -> PresetEdits.revertAll(scene, sensors)));
            menu.getItems().addAll(overrides);
            row.onRefresh(() -> overrides.forEach(item -> item.setDisable(sensors.allIn(form.scene()).stream()
                    .flatMap(Presets::overrides)
                    .findAny()
                    .isEmpty())));
        }
        row.addStretched(menu);
        form.add(row);
        presetId.ifPresent(this::addScopeRows);
    }

    private MenuItem menuItem(FieldRow row, String text, String undoLabel, UnaryOperator<Scene> edit) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(event -> row.tryEdit(() -> form.workspace().document().apply(undoLabel, edit)));
        item.setMnemonicParsing(false);
        return item;
    }

    private void addScopeRows(String name) {
        BooleanProperty editsPreset = form.workspace().toolSettings().editsPresetProperty();
        FieldRow row = new FieldRow(
                "Tune",
                "Whether the sensor’s settings, and the knobs in the viewport, change this guard alone or every guard of its type.");
        ToggleButton guard = scopeButton(
                sensors.allIn(form.scene()).size() == 1 ? "This guard" : "These guards",
                "tune-guard",
                Styles.LEFT_PILL,
                !editsPreset.get());
        ToggleButton all = scopeButton(
                "All of type (" + Presets.usersOf(form.scene(), name).size() + ")",
                "tune-type",
                Styles.RIGHT_PILL,
                editsPreset.get());
        guard.setOnAction(event -> {
            guard.setSelected(true);
            editsPreset.set(false);
        });
        all.setOnAction(event -> {
            all.setSelected(true);
            editsPreset.set(true);
        });
        row.addStretched(new HBox(guard, all));
        form.add(row);
    }

    /** Adds the row that renames the guard type, while that is being tuned. */
    void addTypeName() {
        presetId.filter(name ->
                        form.workspace().toolSettings().editsPresetProperty().get())
                .ifPresent(name -> form.add(nameRow(form, "Type name", name)));
    }

    private static ToggleButton scopeButton(String text, String id, String style, boolean selected) {
        ToggleButton button = new ToggleButton(text);
        button.setId(id);
        button.getStyleClass().add(style);
        button.setSelected(selected);
        button.setFocusTraversable(false);
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        return button;
    }

    static FieldRow nameRow(Form form, String label, String name) {
        FieldRow row = new FieldRow(label, "The guard type's name.");
        TextBox box = new TextBox(
                row,
                () -> name,
                typed -> form.workspace()
                        .document()
                        .apply("Rename guard type", scene -> PresetEdits.rename(scene, name, typed.strip())));
        box.setId("type-name");
        row.addStretched(box);
        return row;
    }
}
