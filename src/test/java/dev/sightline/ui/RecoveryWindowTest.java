package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.ChildJvm;
import dev.sightline.Scenes;
import dev.sightline.Wait;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.io.recovery.RecoveryFolder;
import dev.sightline.scene.Entity;
import dev.sightline.ui.settings.Preferences;
import dev.sightline.ui.shell.WindowDialogs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

/** An editor is killed with unsaved changes before this one starts. */
class RecoveryWindowTest extends EditorDriver {
    /**
     * Allows a minute that looks idle. Another process's work does not show, and an autosave pauses for ten times as
     * long as its last write took.
     */
    private static final Wait FOR_AUTOSAVE = new Wait(6000, Wait.DEFAULT.limit());

    static final class EditorToKill {
        private EditorToKill() {}

        public static void main(String[] args) throws Exception {
            JavaFxRuntime.start();
            Platform.runLater(() -> {
                Stage stage = new Stage();
                MainWindow window = new MainWindow(stage, Preferences.load(Path.of(args[0])), new WindowDialogs(stage));
                window.workspace()
                        .document()
                        .onReplaced(() -> Platform.runLater(() -> window.workspace()
                                .tryEdit(
                                        "Rename",
                                        scene -> FieldEdits.set(
                                                scene, PartRef.entity("rock"), Entity.NAME, "An hour's work"))));
                window.files().start(Optional.of(Path.of(args[1])));
            });
        }
    }

    private Path file;

    private List<String> autosaves() {
        return Stream.ofNullable(folder.resolve("settings/drafts").toFile().list())
                .flatMap(Arrays::stream)
                .filter(name -> name.endsWith(".json"))
                .toList();
    }

    @Override
    Preferences preferences() throws Exception {
        Files.writeString(folder.resolve("rock.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        file = Files.writeString(
                folder.resolve("level.scene.json"),
                "{\"format\": \"sightline-scene\", \"version\": 1, \"entities\": [{\"id\": \"rock\", \"collider\": {\"type\": \"mesh\", \"file\": \"rock.obj\"}}]}");
        Path settings = folder.resolve("settings/preferences.properties");
        Process editorProcess = ChildJvm.of(List.of(), EditorToKill.class, settings, file)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            FOR_AUTOSAVE.until(
                    () -> "the other editor's autosave", () -> !autosaves().isEmpty() || !editorProcess.isAlive());
            assertThat(editorProcess.isAlive())
                    .as("the other editor is running")
                    .isTrue();
            assertThat(new RecoveryFolder(folder.resolve("settings/drafts")).orphans())
                    .as("a running editor's draft is left alone")
                    .isEmpty();
        } finally {
            editorProcess.destroyForcibly().waitFor();
        }
        return Preferences.load(settings);
    }

    @Test
    void itsChangesAreOfferedBackAndSaveToTheirOwnFile() {
        await(() -> lookup("Recover").tryQuery().isPresent());
        assertThat(textIn("#banners")).contains("unsaved changes to level.scene.json");
        clickOn("Recover");
        settle();
        assertThat(stage.getTitle()).startsWith("level.scene.json *");
        assertThat(onFx(() -> workspace().snapshot().level().body(0)))
                .as("its mesh is found")
                .isPresent();
        shortcut(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(Scenes.open(file).scene()).isEqualTo(scene());
        assertThat(Scenes.open(file).name(0)).isEqualTo("An hour's work");
        assertThat(scene().unknownFields()).isEmpty();
        FOR_AUTOSAVE.until(() -> "the autosave to be deleted", () -> autosaves().isEmpty());
    }
}
