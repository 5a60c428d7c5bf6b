package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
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

    private void dismissError(String words) {
        await(() -> lookup("OK").tryQuery().isPresent());
        assertThat(textIn(".dialog-pane")).contains(words);
        clickOn("OK");
    }
}
