package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.ui.addon.InstallAddOnDialog;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class InstallAddOnWindowTest extends EditorDriver {
    private void choose(Path project, String expected) {
        interact(() -> lookup("#project-folder").<TextField>query().setText(project.toString()));
        await(() -> textIn("#installation").contains(expected));
    }

    @Test
    void refusesGodot3AndShowsThePlanBeforeItInstalls() throws Exception {
        Path old = Files.createDirectory(folder.resolve("old"));
        Files.writeString(old.resolve("project.godot"), "config_version=4\n");
        Path project = Files.createDirectory(folder.resolve("my_game"));
        Files.writeString(project.resolve("project.godot"), "config_version=5\n");
        interact(() -> InstallAddOnDialog.show(window(0), workspace()));

        choose(old, "it is a Godot 3 project");
        assertThat(onFx(() -> lookup("#go").query().isDisabled())).isTrue();
        choose(project, "project.godot will get this autoload");
        assertThat(project.resolve("addons")).doesNotExist();
        clickOn("#go");
        await(() -> textIn("#installation").contains("The add-on is installed in \"my_game\""));
        assertThat(project.resolve("addons/sightline/link.gd")).isRegularFile();
        clickOn("#cancel");
    }
}
