package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.ui.settings.Preferences;
import java.util.Optional;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class HelpWindowTest extends EditorDriver {
    @Override
    Preferences preferences() {
        return Preferences.load(folder.resolve("preferences.properties"));
    }

    private void start() {
        interact(() -> window.start(Optional.empty()));
        settle();
        WaitForAsyncUtils.waitForFxEvents();
    }

    private int stepsDone() {
        return lookup("#first-steps .done").queryAll().size();
    }

    @Test
    void helpOpensTheTutorialWithItsPicturesAndLinks() {
        clickOn("Help").clickOn("Tutorial");
        await(() -> lookup("#manual-page .image-view")
                .<ImageView>tryQuery()
                .filter(picture -> picture.getImage().getWidth() > 0)
                .isPresent());
        assertThat(textIn("#manual-page")).contains("Tutorial: your first encounter");

        clickOn("Contents");
        assertThat(textIn("#manual-page")).contains("What it covers");
        clickOn(lookup("#manual-page .link")
                .match((Text link) -> link.getText().equals("Installing"))
                .<Text>query());
        assertThat(textIn("#manual-page")).contains("preferences.properties");
        clickOn("#manual-back");
        assertThat(textIn("#manual-page")).contains("What it covers");
    }

    @Test
    void theFirstStepsAreTickedOffAsTheyAreDoneAndComeBackFromHelp() throws Exception {
        start();
        assertThat(textIn("#first-steps")).contains("Three things to try", "FOV");
        assertThat(stepsDone()).isZero();
        enter("#fov", "60");
        assertThat(stepsDone()).isEqualTo(1);
        clickOn("#play");
        await(() -> stepsDone() == 2);
        clickOn("#play").clickOn("#drive");
        await(() -> stepsDone() == 3);
        push(KeyCode.ESCAPE);

        restart();
        start();
        assertThat(lookup("#first-steps").query().isVisible()).isFalse();
        clickOn("Help").clickOn("First steps");
        assertThat(textIn("#first-steps")).contains("Three things to try", "FOV");
        clickOn("#close-first-steps");
        assertThat(lookup("#first-steps").query().isVisible()).isFalse();
    }
}
