package dev.sightline.ui.inspector;

import dev.sightline.edit.Place;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.EmptyState;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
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
        form.plainSection();
        form.add(new EmptyState(
                MaterialDesignC.CURSOR_DEFAULT_CLICK_OUTLINE,
                "Click a guard in the viewport or the outliner to tune what it sees."));
    }
}
