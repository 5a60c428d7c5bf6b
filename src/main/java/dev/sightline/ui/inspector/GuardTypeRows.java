package dev.sightline.ui.inspector;

import atlantafx.base.theme.Styles;
import dev.sightline.edit.Place;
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
final class GuardTypeRows {
    private final Form form;
    private final Place<Sensor> sensors;
    private final Optional<String> type;

    GuardTypeRows(Form form, Place<Sensor> sensors, Optional<String> type) {
        this.form = form;
        this.sensors = sensors;
        this.type = type;
    }

    void build() {
        FieldRow row = new FieldRow(Sensor.PRESET.label(), Sensor.PRESET.tooltip());
        MenuButton menu =
                new MenuButton(form.setting(sensors, Sensor.PRESET).isMixed() ? "Mixed" : type.orElse("None"));
        menu.setId("guard-type");
        menu.setMnemonicParsing(false);
        menu.getItems().add(item(row, "None", "Guard type", scene -> PresetEdits.detach(scene, sensors)));
        for (Sensor preset : form.scene().get(Scene.PRESETS)) {
            menu.getItems()
                    .add(item(
                            row, preset.id(), "Guard type", scene -> PresetEdits.assign(scene, sensors, preset.id())));
        }
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        item(
                                row,
                                "New type from these values",
                                "New guard type",
                                scene -> PresetEdits.create(scene, sensors, PresetEdits.unusedName(scene, "Sentry"))));
        if (type.isPresent()) {
            List<MenuItem> overrides = List.of(
                    item(
                            row,
                            "Apply overrides to the type",
                            "Apply overrides",
                            scene -> PresetEdits.applyOverrides(scene, sensors)),
                    item(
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
        row.fill(menu);
        form.add(row);
        type.ifPresent(this::scopeRows);
    }

    private MenuItem item(FieldRow row, String text, String step, UnaryOperator<Scene> edit) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(event -> row.attempt(() -> form.workspace().document().apply(step, edit)));
        item.setMnemonicParsing(false);
        return item;
    }

    private void scopeRows(String name) {
        BooleanProperty tunesType = form.workspace().handling().tunesTypeProperty();
        FieldRow row = new FieldRow(
                "Tune",
                "Whether the settings below, and the knobs in the viewport, change this guard alone or every guard of its type.");
        ToggleButton guard = half(
                sensors.allIn(form.scene()).size() == 1 ? "This guard" : "These guards",
                "tune-guard",
                Styles.LEFT_PILL,
                !tunesType.get());
        ToggleButton all = half(
                "All of type (" + Presets.usersOf(form.scene(), name).size() + ")",
                "tune-type",
                Styles.RIGHT_PILL,
                tunesType.get());
        guard.setOnAction(event -> {
            guard.setSelected(true);
            tunesType.set(false);
        });
        all.setOnAction(event -> {
            all.setSelected(true);
            tunesType.set(true);
        });
        row.fill(new HBox(guard, all));
        form.add(row);
        if (tunesType.get()) {
            form.add(nameRow(form, "Type name", name));
        }
    }

    private static ToggleButton half(String text, String id, String style, boolean chosen) {
        ToggleButton button = new ToggleButton(text);
        button.setId(id);
        button.getStyleClass().add(style);
        button.setSelected(chosen);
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
        row.fill(box);
        return row;
    }
}
