package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CompareWindowTest extends EditorDriver {
    private Scene shownScene() {
        return onFx(() -> workspace().shownSnapshotProperty().get().level().scene());
    }

    private void moveGuardTo(double z) {
        interact(() -> workspace()
                .tryEdit(
                        "Move",
                        scene -> FieldEdits.set(scene, PartRef.entity("guard"), Entity.POSITION, new Vec3(3, 0, z))));
        settle();
    }

    @Test
    void editsAreComparedWithThePinnedSceneAndAFlipNeverTouchesTheDocument() throws FileException {
        open(save(Scenes.level("""
            'tickRate': 10, 'grid': {'size': [6, 8], 'obstacleMask': ['Wall']},
            'checks': [{'id': 'safe', 'type': 'hidden', 'target': 'player'}], 'entities': [
            {'id': 'guard', 'position': [3, 0, 0], 'sensors': [{'id': 'eyes', 'shape': 'sector', 'method': 'points', 'distance': 5,
                'eyeOffset': [0, 1, 0], 'targetMask': ['Player']}]},
            {'id': 'player', 'layer': 'Player', 'position': [3, 0, 6.5], 'agent': {},
                'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}}]""")));
        Scene pinned = scene();
        shortcut(KeyCode.V);
        clickOn("#compare-pin");
        settle();
        moveGuardTo(3);
        Scene edited = scene();
        await(() -> window.analysisTabs().isSettled());
        settle();
        assertThat(textIn("#compare"))
                .contains(
                        "1 check that held now fails: safe.",
                        "guard › Position: (3, 0, 0) m → (3, 0, 3) m",
                        "guard sees player: never → tick 0");
        assertThat(textIn("#viewport")).contains("Seen much more");

        interact(() -> workspace().playback().pauseAt(7));
        Image own = pixels();
        shortcut(KeyCode.V);
        assertThat(shownScene()).isEqualTo(pinned);
        assertThat(onFx(() -> workspace().shownSnapshotProperty().get().frame().tick()))
                .isEqualTo(7);
        assertThat(differingPixels(own, pixels())).isGreaterThan(500);
        assertThat(textIn("#flip-banner")).contains("BASELINE");
        assertThat(scene()).isSameAs(edited);

        // This drag would move the player, were the viewport showing the document.
        interact(() -> workspace().select("player"));
        dragBetween(new Vec3(3, 0.9, 6.5), new Vec3(5, 0.9, 6.5));
        assertThat(scene()).isSameAs(edited);
        assertThat(shownScene()).isEqualTo(edited);

        shortcut(KeyCode.V);
        moveGuardTo(1);
        assertThat(shownScene()).isEqualTo(scene()).isNotEqualTo(pinned).isNotEqualTo(edited);
        shortcut(KeyCode.SHORTCUT, KeyCode.Z);
        shortcut(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scene()).isSameAs(pinned);
        assertThat(onFx(() -> workspace().document().dirtyProperty().get())).isFalse();

        shortcut(KeyCode.V);
        interact(() -> window.files().newScene());
        settle();
        assertThat(onFx(() -> workspace().comparison().pinned())).isEmpty();
        assertThat(shownScene()).isEqualTo(scene());
    }
}
