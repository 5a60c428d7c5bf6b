package dev.sightline.ui.inspector;

import dev.sightline.edit.LayerEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.edit.PresetEdits;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Lays out the scene's own settings, which show while nothing is selected. */
final class SceneForm {
    private final Form form;

    SceneForm(Form form) {
        this.form = form;
    }

    void build() {
        form.beginSection("Scene", MaterialDesignM.MAP_OUTLINE);
        form.addFields(PartRef.SCENE, List.of(Scene.NAME, Scene.TICK_RATE, Scene.SEED, Scene.AMBIENT));
        AdviceBox.addTo(form, List.of());
        addLayers();
        addGuardTypes();
        addGrid();
    }

    private void addLayers() {
        Button add = Controls.icon(
                MaterialDesignP.PLUS,
                "Add layer",
                () -> form.workspace()
                        .tryEdit(
                                "Add layer",
                                scene -> LayerEdits.add(
                                        scene,
                                        Phrases.uniqueName(
                                                "New layer",
                                                name -> LayerEdits.canonicalName(scene, name)
                                                        .isPresent()))));
        add.setId("add-layer");
        form.beginSection("Layers", MaterialDesignL.LAYERS_OUTLINE, add);
        Map<String, Long> counts = form.scene().entities().stream()
                .collect(Collectors.groupingBy(form.scene()::layerOf, Collectors.counting()));
        for (int i = 0; i < form.scene().layers().size(); i++) {
            form.add(layerRow(i, counts.getOrDefault(form.scene().layers().get(i), 0L)));
        }
    }

    private FieldRow layerRow(int index, long entityCount) {
        Supplier<String> name = () ->
                index < form.scene().layers().size() ? form.scene().layers().get(index) : "";
        FieldRow row = new FieldRow(
                Phrases.count(entityCount, "object"), "A new name carries into every entity and every mask.");
        TextBox box = new TextBox(
                row,
                name,
                typed -> form.workspace()
                        .document()
                        .apply("Rename layer", scene -> LayerEdits.rename(scene, name.get(), typed.strip())));
        box.setId("layer-" + index);
        row.addStretched(box);
        row.add(Controls.icon(
                MaterialDesignC.CLOSE,
                "Remove layer. It leaves every mask, and what is on it goes to the first layer.",
                () -> row.tryEdit(() -> form.workspace()
                        .document()
                        .apply("Remove layer", scene -> LayerEdits.remove(scene, name.get())))));
        return row;
    }

    private void addGuardTypes() {
        form.beginSection(Scene.PRESETS.label(), MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE);
        if (form.scene().get(Scene.PRESETS).isEmpty()) {
            form.addRemark("None yet. Select a guard, and choose Guard type › New type from these values.");
        }
        for (Sensor preset : form.scene().get(Scene.PRESETS)) {
            List<String> users = Presets.usersOf(form.scene(), preset.id()).stream()
                    .map(Entity::id)
                    .toList();
            FieldRow row = SensorPresetRows.nameRow(form, Phrases.count(users.size(), "guard"), preset.id());
            Button tune = Controls.icon(MaterialDesignT.TUNE, "Select its guards and tune the type", () -> {
                form.workspace().toolSettings().editsPresetProperty().set(true);
                form.workspace().select(users);
            });
            tune.setDisable(users.isEmpty());
            row.add(tune);
            row.add(Controls.icon(
                    MaterialDesignC.CLOSE,
                    "Remove the type. Its guards keep their values.",
                    () -> form.workspace()
                            .tryEdit("Remove guard type", scene -> PresetEdits.remove(scene, preset.id()))));
            form.add(row);
        }
    }

    private void addGrid() {
        if (form.scene().has(Scene.GRID)) {
            form.beginSection(
                    "Grid",
                    MaterialDesignG.GRID,
                    form.removeButton("grid", PartRef.SCENE, scene -> scene.without(Scene.GRID)));
            form.addFields(PartRef.SCENE.child(Scene.GRID), GridSettings.SCHEMA.fields());
        } else {
            form.beginSection("Grid", MaterialDesignG.GRID);
            form.addRemark("Without a grid, agents walk in straight lines, through walls.");
        }
        form.add(new StackPane(Controls.text("Fit grid to level", MaterialDesignG.GRID, form.workspace()::fitGrid)));
    }
}
