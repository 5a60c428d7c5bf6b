package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.edit.FieldEdits;
import dev.sightline.io.Imports;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Sensor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Aims the editor's outputs at files that must survive. */
class OutputsWindowTest extends EditorDriver {
    private static final String SCENE = """
            {"format": "sightline-scene", "version": 1, "entities": [{"id": "guard", "sensors": [{"id": "eyes"}]}]}""";

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private void press(String query) {
        await(() -> lookup(query).tryQuery().filter(node -> !node.isDisabled()).isPresent());
        ButtonBase button = lookup(query).query();
        interact(button::fire);
    }

    private void awaitDialog(String button) {
        await(() -> lookup(button)
                .tryQuery()
                .filter(node -> node.getScene().getWindow().isFocused())
                .isPresent());
    }

    private void dismiss(String... words) {
        awaitDialog("OK");
        assertThat(textIn(".alert")).contains(words);
        clickOn("OK");
        settle();
    }

    private void awaitNotice(String words) {
        await(() -> workspace().noticeProperty().get().contains(words));
    }

    @Test
    void enterDoesNotOverwriteAChangeOnDiskAndOverwritingKeepsIt() throws IOException {
        Path file = write("a.scene.json", SCENE);
        open(file);
        String theirs = SCENE.replace("guard", "theirs");
        Files.writeString(file, theirs);
        for (KeyCode key : List.of(KeyCode.ENTER, KeyCode.SPACE)) {
            interact(window.files()::save);
            awaitDialog("Overwrite");
            push(key);
            await(() -> lookup("Overwrite").tryQuery().isEmpty());
            settle();
            assertThat(file).hasContent(theirs);
        }
        interact(window.files()::save);
        awaitDialog("Overwrite");
        clickOn("Overwrite");
        awaitNotice("kept in a.scene.json.backup~");
        assertThat(Files.readString(file)).contains("guard");
        assertThat(folder.resolve("a.scene.json.backup~")).hasContent(theirs);
    }

    @Test
    void onlySavingOverAnotherSceneKeepsABackup() throws IOException {
        open(write("a.scene.json", SCENE));
        interact(window.files()::save);
        awaitNotice("Saved a.scene.json");
        write("b.scene.json", SCENE);
        chosenFile = folder.resolve("b");
        Platform.runLater(window.files()::saveAs);
        awaitDialog("Replace");
        clickOn("Replace");
        awaitNotice("kept in b.scene.json.backup~");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("a.scene.json", "b.scene.json", "b.scene.json.backup~");
        assertThat(folder.resolve("b.scene.json.backup~")).hasContent(SCENE);
    }

    @Test
    void anExportReplacesNeitherASceneNorALog() throws IOException {
        open(write("a.scene.json", SCENE));
        chosenFile = write("other.json", SCENE);
        interact(window.importExport()::export);
        press("#go");
        dismiss("The sheet was not saved", "other.json: it is a Sightline scene");
        assertThat(chosenFile).hasContent(SCENE);

        String log = "time,id,x,y,z\n0,guard,0,0,0\n1,guard,1,0,0\n";
        chosenFile = write("log.json", log);
        interact(() -> window.files().gameLogImporter().load(chosenFile));
        settle();
        interact(window.importExport()::export);
        press("#go");
        dismiss("log.json: it is an input");
        assertThat(chosenFile).hasContent(log);
    }

    @Test
    void anImportKeepsTheSceneThatItReplacesAndSoDoesAWriteBack() throws Exception {
        Path level = UnityFileBuilder.yard(folder);
        chosenFile = write("a.scene.json", SCENE);
        interact(() -> window.importExport().importFrom(level));
        press("Save mapping…");
        dismiss("The mapping was not saved", "it is a Sightline scene");
        press("#go");
        awaitNotice("kept in a.scene.json.backup~");
        assertThat(folder.resolve("a.scene.json.backup~")).hasContent(SCENE);

        interact(() -> workspace()
                .tryEdit("Tune", scene -> FieldEdits.set(scene, Imports.sensorOf("Lamp"), Sensor.DISTANCE, 14.0)));
        interact(window.importExport()::writeBack);
        press("#replace");
        press("#go");
        dismiss("Replaced Yard.unity", "Yard.unity.backup~");
        assertThat(Files.readString(level)).contains("viewRadius: 14");
    }

    @Test
    void aWriteBackThatFailsSaysHowFarItGot() throws Exception {
        Path yard = UnityFileBuilder.yard(folder);
        // The backup's name would be longer than file systems allow.
        Path level = Files.move(yard, yard.resolveSibling("Y".repeat(245) + ".unity"));
        String before = Files.readString(level);
        Path file = folder.resolve("a.scene.json");
        Imports.withDefaults(level, file);
        UnityFileBuilder.change(file, "\"distance\": 8", "\"distance\": 9");
        open(file);
        interact(window.importExport()::writeBack);
        press("#replace");
        press("#go");
        dismiss("it cannot be backed up", "No file was changed.", "Not written:");
        assertThat(level).hasContent(before);
    }
}
