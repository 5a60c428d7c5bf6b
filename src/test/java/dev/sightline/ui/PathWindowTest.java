package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.overlay.GridDebugData;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.ui.files.Sample;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PathWindowTest extends EditorDriver {
    private static final Vec3 GOAL = new Vec3(10.5, 0, 2.5);

    @BeforeEach
    void clickAGoal() throws FileException {
        open(save(Scenes.level("""
                'grid': {'size': [12, 9]}, 'entities': [
                {'id': 'unit', 'position': [1.5, 0, 2.5], 'collider': {'type': 'capsule', 'radius': 0.4, 'center': [0, 1, 0]}, 'agent': {'route': {'waypoints': [{'position': [11.5, 0, 0.5]}]}}},
                {'id': 'wall', 'position': [6.5, 0.5, 3], 'collider': {'type': 'box', 'size': [1, 1, 6]}}]""")));
        clickAt(GOAL);
    }

    private GridDebugData grid() {
        return onFx(() -> workspace().snapshot().grid().orElseThrow());
    }

    private void press(String button, int times) {
        IntStream.range(0, times).forEach(i -> clickOn(button));
        settle();
    }

    @Test
    void clickingTheGroundOrAnObjectSendsTheAgentThere() {
        assertThat(textIn("#path-answer")).startsWith("Found: 12.9 m");
        clickAt(new Vec3(6.5, 1, 1));
        assertThat(textIn("#path-answer")).contains("to within reach of wall");
        assertThat(textIn("#viewport")).contains("covered by wall");
    }

    @Test
    void theSearchStepsBothWays() {
        press("#search-start", 1);
        press("#search-forward", 3);
        Image atThree = pixels();
        press("#search-forward", 2);
        assertThat(textIn("#search-step")).startsWith("step 5 of");
        assertThat(differingPixels(atThree, pixels())).isGreaterThan(200);
        press("#search-back", 2);
        assertThat(differingPixels(atThree, pixels())).isZero();
        moveTo(onScreen(new Vec3(2.5, 0, 2.5)));
        settle();
        assertThat(textIn("#viewport")).contains("Cell (2, 2): closed   g 1   h 8   f 9");
    }

    @Test
    void thePathChangesWhileAWallIsDraggedAndTheDragIsOneUndoStep() {
        double around = grid().path().orElseThrow().cost();
        push(KeyCode.W);
        clickAt(new Vec3(6.5, 1, 0.5));
        drag(onScreen(new Vec3(6.5, 1, 0.5))).moveTo(onScreen(new Vec3(6.5, 1, 4)));
        settle();
        assertThat(grid().path().orElseThrow().cost()).isEqualTo(9);
        drop();
        shortcut(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(grid().path().orElseThrow().cost()).isEqualTo(around);
    }

    @Test
    void aBuildingBeingPlacedWarnsOfWhatItTakesAndEscapeRemovesIt() {
        Scene before = scene();
        clickOn("Create").clickOn("Building").moveTo(onScreen(new Vec3(6.5, 0, 7.3)));
        settle();
        assertThat(textIn("#viewport")).contains("20 cells, 1 taken already", "Cuts unit off from waypoint 1");
        shortcut(KeyCode.ESCAPE);
        assertThat(scene()).isEqualTo(before);
    }

    @Test
    void oneClickFitsAGridToTheCourtyard() {
        interact(() -> window.files().open(Sample.COURTYARD));
        settle();
        interact(() -> workspace().tryEdit("No grid", scene -> scene.without(Scene.GRID)));
        interact(() -> workspace().select("player"));
        clickOn("#tab-path");
        press("#fit-grid", 1);
        assertThat(grid().grid().rules().cellSize()).isEqualTo(0.25);
        assertThat(scene().get(Scene.GRID).get(GridSettings.GROUND_MASK)).contains("Ground");
        assertThat(textIn("#path-answer")).startsWith("Found");
    }
}
