package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.Verdict;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TuningWindowTest extends EditorDriver {
    private static final PartRef<Sensor> EYES = PartRef.entity("guard").item(Entity.SENSORS, 0);

    /** The player is 30° to the right of a guard that sees 22° to each side. */
    @BeforeEach
    void selectTheGuard() throws FileException {
        open(
                save(
                        Scenes.entities(
                                "{'id': 'guard', 'layer': 'Enemy', 'collider': {'type': 'capsule', 'center': [0, 1, 0]}, 'sensors': [{'id': 'eyes', 'fov': 30, 'aspect': 1.5, 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player'], 'blockMask': ['Default']}]}",
                                "{'id': 'player', 'layer': 'Player', 'position': [4, 1, 7], 'collider': {'type': 'capsule', 'radius': 0.3}}",
                                "{'id': 'screen', 'layer': 'Wall', 'position': [2.5, 1.5, 4.4], 'collider': {'type': 'box', 'size': [2, 3, 0.2]}}")));
        clickAt(new Vec3(0, 0.7, 0));
    }

    private boolean seen() {
        return onFx(() -> workspace().snapshot().frame().verdicts().anyMatch(Verdict::seen));
    }

    private double fov() {
        return EYES.firstIn(scene()).orElseThrow().get(Sensor.FOV);
    }

    private void assertFlipsTo(boolean seen, Runnable change) {
        Image before = pixels();
        assertThat(seen()).isNotEqualTo(seen);
        change.run();
        settle();
        assertThat(seen()).isEqualTo(seen);
        assertThat(textIn("#sightings")).contains(seen ? "Seen" : "Hidden");
        assertThat(differingPixels(before, pixels())).isGreaterThan(2000);
    }

    private Node fovThumb() {
        return lookup("#fov-slider .thumb").query();
    }

    @Test
    void clickingAGuardSelectsItAndClickingNothingDeselects() {
        assertThat(onFx(workspace()::selected)).contains("guard");
        assertThat(textIn("#true-angle")).startsWith("43.79°");
        clickAt(new Vec3(-4, 0, 0));
        assertThat(onFx(workspace()::selected)).isEmpty();
    }

    @Test
    void draggingTheFovFlipsTheVerdictBeforeTheButtonIsReleasedAndIsOneUndoStep() {
        showGroundAreas();
        assertFlipsTo(true, () -> drag(fovThumb()).moveBy(12, 0).moveBy(18, 0));
        drop();
        assertFlipsTo(false, () -> push(KeyCode.SHORTCUT, KeyCode.Z));
        assertThat(fov()).isEqualTo(30);
        assertFlipsTo(true, () -> push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z));
    }

    @Test
    void escapeCancelsADrag() {
        drag(fovThumb()).moveBy(30, 0).push(KeyCode.ESCAPE).moveBy(5, 0).drop();
        assertThat(fov()).isEqualTo(30);
    }

    @Test
    void aspectDistanceAndAMaskEachFlipTheVerdict() {
        assertFlipsTo(true, () -> enter("#aspect", "2,5"));
        assertFlipsTo(false, () -> enter("#distance", "6"));
        assertThat(textIn("#sightings")).contains("0.7 m too far");
        assertFlipsTo(true, () -> enter("#distance", "12 m"));
        clickOn("#blockMask");
        assertFlipsTo(
                false,
                () -> clickOn(lookup(".mask-option")
                                .match((CheckBox box) -> box.getText().equals("Wall"))
                                .<Node>query())
                        .push(KeyCode.ESCAPE));
        assertThat(textIn("#sightings")).contains("Blocked by screen");
    }

    @Test
    void choosingASightingHighlightsItsBlocker() {
        interact(() -> workspace()
                .tryEdit(
                        "Block",
                        scene -> EYES.update(
                                scene, eyes -> eyes.with(Sensor.FOV, 60.0).without(Sensor.BLOCK_MASK))));
        interact(() -> workspace().select("player"));
        settle();
        Supplier<Boolean> highlighted = () -> workspace().snapshot().drawList().fills().stream()
                .anyMatch(fill -> fill.gizmoColour() == GizmoColour.BLOCKER);
        assertThat(onFx(highlighted::get)).isFalse();
        clickOn("guard  →  player");
        settle();
        assertThat(onFx(highlighted::get)).isTrue();
    }

    @Test
    void aBadValueIsRejectedInPlaceAndShortcutsAreIgnoredWhileTyping() {
        clickOn("#fov").push(KeyCode.SPACE).push(KeyCode.PERIOD).push(KeyCode.DELETE);
        enter("#fov", "200");
        assertThat(textIn("#inspector")).contains("FOV must be a number above 0 and below 180°.");
        assertThat(fov()).isEqualTo(30);
        assertThat(onFx(() -> workspace().playback().tick())).isZero();
    }
}
