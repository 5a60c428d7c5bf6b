package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Nothing that was begun for one scene may harm the opening of another, or reach it. */
class DocumentSessionWindowTest extends EditorDriver {
    private static final String WALL_SCENE = """
            {"format": "sightline-scene", "version": 1, "name": "%s", "layers": ["Default"],
             "entities": [{"id": "wall", "collider": {"type": "mesh", "file": "%s"}}]}
            """;

    private final Path next = Scenes.caseFile("glass");
    private final CountDownLatch diskAnswers = new CountDownLatch(1);
    private final List<String> notices = new CopyOnWriteArrayList<>();

    @Test
    void openingASceneWhilePlayingItYourselfLeavesTheRecordingBehind() {
        Path crossing = Scenes.caseFile("crossing");
        open(crossing);
        Scene pristine = scene();
        clickOn("#drive").press(KeyCode.W);
        await(() -> workspace().playback().tick() > 3);
        release(KeyCode.W);
        Platform.runLater(() -> window.files().open(crossing));
        await(() -> lookup("Don't save").tryQuery().isPresent());
        clickOn("Don't save");
        await(() -> !workspace().playback().playingProperty().get());
        settle();

        assertThat(scene()).isEqualTo(pristine);
        assertThat(onFx(() -> workspace().document().undoLabelProperty().get())).isEmpty();
        assertThat(onFx(() ->
                        workspace().inputRecorder().controlledAgentProperty().get()))
                .isEmpty();
    }

    private void beginSlowOpenWithAGuardSelected() throws FileException {
        open(save(Scenes.open(Scenes.caseFile("crossing"))));
        interact(() -> {
            Clipboard.getSystemClipboard().clear();
            workspace().select("guard");
            workspace().noticeProperty().addListener((property, before, now) -> notices.add(now));
            window.files()
                    .replace(
                            "Opening",
                            "It could not be opened",
                            progress -> {
                                diskAnswers.await();
                                return SceneFile.open(next);
                            },
                            Optional.empty(),
                            () -> {});
        });
    }

    @Test
    void copyingCuttingAndSavingDuringAnOpenNeitherCancelItNorEditTheNewScene() throws Exception {
        beginSlowOpenWithAGuardSelected();
        push(KeyCode.SHORTCUT, KeyCode.C).push(KeyCode.SHORTCUT, KeyCode.X).push(KeyCode.SHORTCUT, KeyCode.S);
        diskAnswers.countDown();
        settle();

        assertThat(scene().entity("guard")).isPresent();
        assertThat(scene()).isEqualTo(Scenes.open(next).scene());
        assertThat(onFx(() -> workspace().document().file())).isEmpty();
        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString())).contains("\"guard\"");
        assertThat(notices).contains("Saved test.scene.json");
    }

    @Test
    void aLogThatWasMeantForTheOldSceneIsCancelledAndSaysSo() throws Exception {
        Path log = Files.writeString(folder.resolve("bug.csv"), "time,entity,x,z\n0,player,0,5\n");
        beginSlowOpenWithAGuardSelected();
        interact(() -> window.files().gameLogImporter().load(log));
        diskAnswers.countDown();
        settle();

        assertThat(scene()).isEqualTo(Scenes.open(next).scene());
        assertThat(notices).contains("Reading bug.csv was cancelled, because another scene was opened.");
    }

    private void writeWall(int height) throws IOException {
        Files.writeString(folder.resolve("wall.obj"), "v 0 0 0\nv 1 0 0\nv 0 " + height + " 0\nf 1 2 3\n");
    }

    private double wallHeightAfterReloading(Path file, String meshPath, int height) throws IOException {
        writeWall(height);
        Files.writeString(file, WALL_SCENE.formatted("Height " + height, meshPath));
        await(() -> lookup("Reload").tryQuery().isPresent());
        clickOn("Reload");
        settle();
        return onFx(() -> workspace().snapshot().level().bounds().maxY());
    }

    @Test
    void reloadingReadsTheMeshesAgainAlsoAfterSavingToAnotherFolder() throws IOException {
        writeWall(1);
        Path file = Files.writeString(folder.resolve("wall.scene.json"), WALL_SCENE.formatted("Low", "wall.obj"));
        open(file);
        assertThat(wallHeightAfterReloading(file, "wall.obj", 2)).isEqualTo(2);

        chosenFile = Files.createDirectory(folder.resolve("elsewhere")).resolve("wall.scene.json");
        interact(() -> window.files().saveAs());
        settle();
        assertThat(wallHeightAfterReloading(chosenFile, "../wall.obj", 3)).isEqualTo(3);
        assertThat(wallHeightAfterReloading(chosenFile, "../wall.obj", 4)).isEqualTo(4);
    }
}
