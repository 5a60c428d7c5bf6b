package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.io.ErrorLog;
import dev.sightline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FilesWindowTest extends EditorDriver {
    @BeforeEach
    void startAndEdit() {
        interact(() -> window.files().start(Optional.empty()));
        settle();
        enter("#distance", "17");
    }

    @Test
    void savingThenOpeningGivesTheSameScene() {
        Scene edited = scene();
        assertThat(stage.getTitle()).startsWith("Courtyard *");
        chosenFile = folder.resolve("yard");
        shortcut(KeyCode.SHORTCUT, KeyCode.S);
        shortcut(KeyCode.SHORTCUT, KeyCode.N);
        assertThat(scene().entities()).isEmpty();
        chosenFile = folder.resolve("yard.scene.json");
        shortcut(KeyCode.SHORTCUT, KeyCode.O);
        assertThat(scene()).isEqualTo(edited);
        assertThat(window.files().recent().files()).containsExactly(chosenFile);
    }

    @Test
    void changesAreNotLostWithoutAsking() {
        Scene edited = scene();
        push(KeyCode.SHORTCUT, KeyCode.N)
                .clickOn(lookup(".dialog-pane .button")
                        .match((Button button) -> button.getText().equals("Cancel"))
                        .<Node>query());
        assertThat(scene()).isEqualTo(edited);
        clickOn("File").clickOn("New").clickOn("Don't save");
        assertThat(scene().entities()).isEmpty();
    }

    @Test
    void aFailedOpenOrSaveSaysWhyAndKeepsTheScene() throws IOException {
        Scene edited = scene();
        chosenFile = Files.writeString(
                folder.resolve("bad.scene.json"), "{\"format\": \"sightline-scene\",\n\"version\": 9}");
        clickOn("#open").clickOn("Don't save");
        dismissError("bad.scene.json, line 2");
        chosenFile = chosenFile.resolve("under-a-file.scene.json");
        clickOn("#save");
        dismissError("cannot be saved");
        assertThat(scene()).isEqualTo(edited);
        assertThat(stage.getTitle()).contains("*");
    }

    private String saveAndChangeOnDisk() throws IOException {
        chosenFile = folder.resolve("yard.scene.json");
        shortcut(KeyCode.SHORTCUT, KeyCode.S);
        String theirs = Files.readString(chosenFile).replace("Gate guard", "Pulled guard");
        Files.writeString(chosenFile, theirs);
        return theirs;
    }

    @Test
    void aChangeOnDiskIsOfferedAndItsReloadCanBeUndone() throws IOException {
        saveAndChangeOnDisk();
        enter("#distance", "9");
        Scene mine = scene();
        await(() -> lookup("Reload").tryQuery().isPresent());
        clickOn("Reload");
        settle();
        assertThat(scene()).isEqualTo(Scenes.open(chosenFile).scene());
        assertThat(stage.getTitle()).doesNotContain("*");
        assertThat(textIn("#banners")).isEmpty();
        clickOn("#undo");
        assertThat(scene()).isEqualTo(mine);
    }

    @Test
    void aChangeOnDiskIsOverwrittenOnlyAfterAsking() throws IOException {
        String theirs = saveAndChangeOnDisk();
        push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> lookup("Overwrite").tryQuery().isPresent());
        assertThat(Files.readString(chosenFile)).isEqualTo(theirs);
        clickOn("Overwrite");
        settle();
        assertThat(Files.readString(chosenFile)).contains("Gate guard");
    }

    @Test
    void anUnexpectedErrorIsLoggedOnceAndTheSceneCanStillBeSaved() throws IOException {
        Path log = folder.resolve("errors.log");
        chosenFile = folder.resolve("rescued.scene.json");
        ErrorReporter reporter = new ErrorReporter(stage, new ErrorLog(log), window.files()::saveAs);
        IntStream.range(0, 50)
                .forEach(frame ->
                        reporter.uncaughtException(Thread.currentThread(), new IllegalStateException("a fault")));
        await(() -> lookup("Carry on").tryQuery().isPresent());
        assertThat(textIn(".dialog-pane")).contains("a fault", log.toString());
        assertThat(Files.readString(log))
                .containsOnlyOnce("IllegalStateException: a fault")
                .contains("FilesWindowTest");
        clickOn(lookup(".dialog-pane .button")
                .match((Button button) -> button.isDefaultButton())
                .<Node>query());
        await(() -> Files.exists(chosenFile));
        assertThat(Scenes.open(chosenFile).scene()).isEqualTo(scene());
    }

    private void dismissError(String words) {
        await(() -> lookup("OK").tryQuery().isPresent());
        assertThat(textIn(".dialog-pane")).contains(words);
        clickOn("OK");
    }
}
