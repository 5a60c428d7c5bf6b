package dev.sightline.ui.inspector;

import dev.sightline.edit.Place;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.controls.EmptyState;
import java.util.List;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Lays out the scene's own settings, which show while nothing is selected. */
final class SceneForm {
    private SceneForm() {}

    static void build(Form form) {
        form.section("Scene", MaterialDesignM.MAP_OUTLINE);
        form.fields(Place.SCENE, List.of(Scene.NAME, Scene.TICK_RATE, Scene.SEED));
        form.readout(
                "layers",
                "Layers",
                Scene.LAYERS.tooltip(),
                () -> String.join(", ", form.scene().layers()));
        if (form.scene().has(Scene.GRID)) {
            form.section(
                    "Grid",
                    MaterialDesignG.GRID,
                    form.removeButton("grid", Place.SCENE, scene -> scene.without(Scene.GRID)));
            form.fields(Place.SCENE.child(Scene.GRID), GridSettings.SCHEMA.fields());
        }
        form.plainSection();
        form.add(new StackPane(Buttons.text("Fit grid to level", MaterialDesignG.GRID, form.workspace()::fitGrid)));
        form.add(new EmptyState(
                MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE,
                "Click a guard in the viewport or the outliner to tune what it sees."));
    }
}
