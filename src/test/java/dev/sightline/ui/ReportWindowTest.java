package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.model.PinnedScene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressBar;
import org.junit.jupiter.api.Test;

class ReportWindowTest extends EditorDriver {
    private static final String SCENE = """
            {"format": "sightline-scene", "version": 1,
             "entities": [{"id": "guard", "name": "Warden", "sensors": [{"id": "eyes", "distance": 3}]}]}
            """;

    private void saveReport(Path file) {
        chosenFile = file;
        MenuBar menus = lookup(".menu-bar").query();
        MenuItem item = menus.getMenus().get(0).getItems().stream()
                .filter(each -> "Save report…".equals(each.getText()))
                .findFirst()
                .orElseThrow();
        interact(item::fire);
    }

    @Test
    void reportsUnsavedEditsAgainstThePinnedSceneAndNeverReplacesAScene() throws Exception {
        Path scene = Files.writeString(folder.resolve("a.scene.json"), SCENE);
        open(scene);
        PinnedScene pinned = new PinnedScene("First try", SceneFile.open(scene), Optional.empty());
        interact(() -> {
            workspace().comparison().pin(pinned);
            workspace().document().apply("Edit", now -> now.mapSensors(sensor -> sensor.with(Sensor.DISTANCE, 4.0)));
        });
        saveReport(folder.resolve("review"));
        await(() -> workspace().noticeProperty().get().contains("Saved review.html"));
        assertThat(Files.readString(folder.resolve("review.html"))).contains("First try", "3 m → 4 m");

        Path disguised = Files.writeString(folder.resolve("other.html"), SCENE);
        saveReport(disguised);
        await(() -> lookup("Close").tryQuery().isPresent());
        assertThat(textIn("#report-dialog")).contains("The report was not saved", "a Sightline scene");
        assertThat(onFx(() -> lookup("#report-dialog .progress-bar")
                        .<ProgressBar>query()
                        .getHeight()))
                .isPositive();
        assertThat(disguised).hasContent(SCENE);
        clickOn("Close");
    }
}
