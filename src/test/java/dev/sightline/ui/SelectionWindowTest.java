package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.shell.FileDrop;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SelectionWindowTest extends EditorDriver {
    @Override
    Preferences preferences() {
        Preferences preferences = Preferences.inMemory();
        preferences.put("inspector.open.guard-transform", "true");
        return preferences;
    }

    @BeforeEach
    void openTwoGuardsAndAWall() throws FileException {
        String body =
                "'layer': 'Enemy', 'collider': {'type': 'capsule', 'center': [0, 1, 0]}, 'sensors': [{'id': 'eyes', 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player'], 'distance': ";
        open(save(Scenes.entities(
                "{'id': 'Ann', 'position': [-2, 0, 0], " + body + "3}]}",
                "{'id': 'Bob', 'position': [2, 0, 1], " + body + "4}]}",
                "{'id': 'Shed', 'layer': 'Wall', 'position': [7, 0, 0], 'rotation': [0, 90, 0], 'collider': {'type': 'box', 'size': [2, 2, 2], 'center': [0, 1, 0]}}",
                "{'id': 'Floor', 'collider': {'type': 'box', 'size': [30, 1, 30], 'center': [0, -0.5, 0]}}")));
        lookAt(new Vec3(2, 0, 0), 20);
    }

    private List<String> selection() {
        return onFx(workspace()::selectedIds);
    }

    private double distanceOf(String guard) {
        return entity(guard).sensors().get(0).get(Sensor.DISTANCE);
    }

    private void boxSelectBothGuards() {
        Point2D from = onScreen(new Vec3(-2, 1, 0)).add(-50, -70);
        drag(from).dropTo(onScreen(new Vec3(2, 1, 1)).add(40, 70));
        settle();
    }

    @Test
    void aBoxAndModifierClicksSelectManyWhoseMixedValuesAreEditedTogether() {
        boxSelectBothGuards();
        assertThat(selection()).containsExactly("Ann", "Bob");
        assertThat(lookup("#distance").<TextField>query().getPromptText()).isEqualTo("—");
        assertThat(lookup("#position-y").<TextField>query().getText()).isEqualTo("0");
        enter("#position-z", "-1");
        assertThat(scene().entities(selection()))
                .extracting(guard -> guard.get(Entity.POSITION))
                .containsExactly(new Vec3(-2, 0, -1), new Vec3(2, 0, -1));
        press(KeyCode.SHIFT);
        clickAt(new Vec3(7, 2, 0));
        release(KeyCode.SHIFT).press(KeyCode.CONTROL);
        clickAt(new Vec3(-2, 0.6, -1));
        release(KeyCode.CONTROL);
        assertThat(selection()).containsExactly("Bob", "Shed");
    }

    @Test
    void aGuardTypeRetunesAllItsGuardsButForTheirOverrides() {
        boxSelectBothGuards();
        clickOn("#guard-type")
                .clickOn("New type from these values")
                .clickOn(outlinerRow("Ann"))
                .clickOn("#tune-type");
        enter("#distance", "8");
        enter("#fov", "45");
        assertThat(List.of(distanceOf("Ann"), distanceOf("Bob"))).containsExactly(8.0, 4.0);
        assertThat(onFx(() -> workspace().snapshot().frame().scans()))
                .allMatch(scan -> scan.view().sensor().get(Sensor.FOV) == 45);
        assertThat(lookup("#distance-revert").tryQuery()).isEmpty();
        clickOn(outlinerRow("Bob")).clickOn("#distance-revert");
        assertThat(distanceOf("Bob")).isEqualTo(8);
    }

    @Test
    void theOutlinerRenamesReparentsHidesAndLocks() {
        clickOn(outlinerRow("Bob")).push(KeyCode.F2).write("Night watch").push(KeyCode.ENTER);
        settle();
        drag(outlinerRow("Night watch")).dropTo(outlinerRow("Shed"));
        settle();
        assertThat(entity("Bob").getIfSet(Entity.PARENT)).contains("Shed");
        assertThat(onFx(() -> workspace().snapshot().level().pose(1).position()).distance(new Vec3(2, 0, 1)))
                .isLessThan(1e-6);
        clickOn(outlinerRow("Ann")).clickOn(outlinerRow("Ann").lookup(".lock"));
        clickAt(new Vec3(-2, 0.6, 0));
        assertThat(selection()).containsExactly("Floor");
        Image before = pixels();
        moveTo(outlinerRow("Shed")).clickOn(outlinerRow("Shed").lookup(".hide"));
        settle();
        assertThat(differingPixels(before, pixels())).isGreaterThan(2000);
        clickAt(new Vec3(7, 2, 0));
        assertThat(selection()).containsExactly("Floor");
    }

    private List<String> fileOrder() {
        return scene().entities().stream().map(Entity::id).toList();
    }

    @Test
    void theOutlinerReordersByDraggingAndByKeysAsOneUndoStepEach() {
        Scene original = scene();
        drag(outlinerRow("Floor")).moveTo(outlinerRow("Shed")).moveBy(0, -9);
        assertThat(lookup(".drop-line").query().isVisible()).isTrue();
        drop();
        settle();
        assertThat(fileOrder()).containsExactly("Ann", "Bob", "Floor", "Shed");
        assertThat(entity("Floor").has(Entity.PARENT)).isFalse();

        clickOn(outlinerRow("Ann"))
                .press(KeyCode.CONTROL)
                .clickOn(outlinerRow("Floor"))
                .release(KeyCode.CONTROL);
        shortcut(KeyCode.ALT, KeyCode.DOWN);
        assertThat(fileOrder()).containsExactly("Bob", "Ann", "Shed", "Floor");
        assertThat(selection()).containsExactlyInAnyOrder("Ann", "Floor");
        assertThat(onFx(() -> workspace().snapshot().frame().scans()))
                .extracting(scan -> scan.view().sensor().get(Sensor.DISTANCE))
                .containsExactly(4.0, 3.0);
        shortcut(KeyCode.ALT, KeyCode.DOWN);
        assertThat(textIn("#status")).contains("no further down", "Guards are listed first");

        shortcut(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(fileOrder()).containsExactly("Ann", "Bob", "Floor", "Shed");
        shortcut(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scene()).isEqualTo(original);
    }

    @Test
    void aCopyIsPastedIntoAnotherSceneAndALayersNewNameReachesItsMasks() {
        clickOn(outlinerRow("Ann"));
        push(KeyCode.SHORTCUT, KeyCode.C);
        shortcut(KeyCode.SHORTCUT, KeyCode.N);
        push(KeyCode.SHORTCUT, KeyCode.V);
        await(() -> workspace().selectedIds().equals(List.of("Ann")));
        shortcut(KeyCode.SHIFT, KeyCode.D);
        enter("#layer-3", "Thief");
        assertThat(entity("Ann").sensors().get(0).get(Sensor.TARGET_MASK)).containsExactly("Thief");
        enter("#layer-2", "thief");
        assertThat(textIn("#inspector")).contains("There is a layer called \"thief\" already.");
    }

    @Test
    void aProblemSelectsItsCause() {
        interact(() -> workspace()
                .tryEdit(
                        "Mask",
                        scene -> FieldEdits.clear(
                                scene, PartRef.entity("Bob").item(Entity.SENSORS, 0), Sensor.TARGET_MASK)));
        settle();
        clickOn("#tab-problems").clickOn(".problem");
        assertThat(selection()).containsExactly("Bob");
    }

    @Test
    void aDroppedSceneOpens() {
        interact(() -> new FileDrop(window.files(), window.importExport()).open(Scenes.caseFile("slit")));
        settle();
        assertThat(stage.getTitle()).startsWith("slit.scene.json");
    }
}
