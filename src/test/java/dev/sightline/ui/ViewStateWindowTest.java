package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.replay.Breakpoint;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.viewport.OrbitCamera;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ViewStateWindowTest extends EditorDriver {
    private static final Set<Breakpoint> BREAKPOINTS = Set.of(new Breakpoint(Breakpoint.Kind.SIGHTING, Set.of("Ann")));

    @Override
    Preferences preferences() {
        return Preferences.load(folder.resolve("settings/preferences.properties"));
    }

    private Path writeScene(double x, String crate) throws FileException {
        return save(Scenes.entities(
                "{'id': 'Ann', 'position': [" + x + ", 0, 0], 'sensors': [{'id': 'eyes'}]}",
                "{'id': '" + crate + "', 'position': [" + x + ", 0, 2], 'collider': {'type': 'box'}}",
                "{'id': 'Shed', 'position': [" + x + ", 2, 5], 'collider': {'type': 'box', 'size': [2, 4, 2]}}"));
    }

    private void awaitNotice(String words) {
        await(() -> workspace().noticeProperty().get().contains(words));
    }

    @Test
    void theViewComesBackAfterARestartAndAfterSaveAsAndTheSceneFileIsUntouched() throws Exception {
        Path file = writeScene(0, "Crate");
        byte[] bytes = Files.readAllBytes(file);
        open(file);
        clickOn(outlinerRow("Crate"))
                .push(KeyCode.H)
                .clickOn(outlinerRow("Shed"))
                .push(KeyCode.L);
        lookAt(new Vec3(1, 0, 1), 17);
        push(KeyCode.DIGIT2);
        interact(() -> {
            workspace().playback().breakpointsProperty().set(BREAKPOINTS);
            workspace().view().cutHeightProperty().set(2.5);
        });
        OrbitCamera camera = onFx(() -> view().camera());

        restart();
        open(Files.createSymbolicLink(folder.resolve("settings/link.scene.json"), file));
        awaitNotice("As you left it: the camera and its cutaway, 1 hidden object, 1 locked object and 1 breakpoint.");
        assertThat(Files.readAllBytes(file)).isEqualTo(bytes);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("settings", "test.scene.json");
        assertThat(stage.getTitle()).doesNotContain("*");

        chosenFile = folder.resolve("copy.scene.json");
        interact(() -> window.files().saveAs());
        settle();
        shortcut(KeyCode.SHORTCUT, KeyCode.N);
        assertThat(lookup("#hidden-count").query().isVisible()).isFalse();
        open(chosenFile);
        awaitNotice("As you left it");
        assertThat(onFx(() -> view().camera()))
                .usingRecursiveComparison()
                .ignoringFields("width", "height")
                .isEqualTo(camera);
        assertThat(workspace().view().cutHeightProperty().get()).isEqualTo(2.5);
        assertThat(workspace().playback().breakpointsProperty().get()).isEqualTo(BREAKPOINTS);
        assertThat(workspace().toolSettings().hiddenProperty().get()).containsExactly("Crate");
        assertThat(workspace().toolSettings().lockedProperty().get()).containsExactly("Shed");
        push(KeyCode.DIGIT2).clickOn("1 hidden · Show all");
        assertThat(onFx(() -> view().camera().yaw())).isEqualTo(-20);
        assertThat(workspace().toolSettings().hiddenProperty().get()).isEmpty();
    }

    @Test
    void theCameraIsResetWhenTheSceneHasMovedOutOfItsView() throws Exception {
        Path file = writeScene(0, "Crate");
        open(file);
        lookAt(Vec3.ZERO, 12);
        clickOn(outlinerRow("Crate")).push(KeyCode.H);
        // Written without the window closing, as it must be to survive a crash.
        Path views = folder.resolve("settings/views.json");
        await(() -> Files.exists(views) && Files.readString(views).contains("Crate"));
        shortcut(KeyCode.SHORTCUT, KeyCode.N);

        open(writeScene(500, "Barrel"));
        awaitNotice("The camera was reset");
        assertThat(textIn("#status")).contains("no longer exist");
        assertThat(onFx(() -> view().camera().pivot().x())).isBetween(480.0, 520.0);
        assertThat(workspace().toolSettings().hiddenProperty().get()).isEmpty();

        writeScene(-2500, "Barrel");
        await(() -> lookup("Reload").tryQuery().isPresent());
        clickOn("Reload");
        awaitNotice("The reloaded scene was out of view");
        assertThat(onFx(() -> view().camera().pivot().x())).isBetween(-2520.0, -2480.0);
    }
}
