package dev.sightline.ui;

import static dev.sightline.io.link.FakeGame.playerAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.io.link.FakeGame;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import java.io.IOException;
import java.net.ConnectException;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LiveLinkWindowTest extends EditorDriver {
    private int listen() {
        interact(() -> window.link().connect(0));
        return onFx(() -> window.link().port().orElseThrow());
    }

    private static void play(FakeGame game, int frames, String keys) throws IOException {
        for (int i = 0; i < frames; i++) {
            game.frame(keys);
        }
    }

    private void awaitRecordedTo(int tick) {
        await(() -> workspace()
                .snapshot()
                .level()
                .scene()
                .getIfSet(Scene.LINK)
                .filter(link -> link.lastTick() == tick)
                .isPresent());
        settle();
    }

    private int shownTick() {
        return onFx(() -> workspace().snapshot().frame().tick());
    }

    @Test
    void aTypedRangeReachesTheGameAndThePastKeepsItsOwn() throws Exception {
        try (FakeGame game = FakeGame.connect(listen()).sendYard()) {
            play(game, 60, playerAt(0, 5, true));
            awaitRecordedTo(59);
            assertThat(shownTick()).isEqualTo(59);

            interact(() -> workspace().select("Guard"));
            clickOn("#distance").push(KeyCode.SHORTCUT, KeyCode.A).write("3");
            game.send(FakeGame.entity(9, "Crate", 9, 1, 9, 1, 2)).frame(playerAt(0, 5, true));
            awaitRecordedTo(60);
            assertThat(lookup("#distance").queryAs(TextField.class).getText()).isEqualTo("3");
            push(KeyCode.ENTER);
            assertThat(game.receive().get("value").getAsDouble()).isEqualTo(3);
            game.send(FakeGame.watcher(3)).frame(playerAt(0, 5, false) + ", 'edit': 1");
            awaitRecordedTo(61);

            interact(() -> workspace().playback().pauseAt(10));
            game.frame(playerAt(0, 5, false));
            awaitRecordedTo(62);
            assertThat(shownTick()).isEqualTo(10);
            assertThat(textIn("#earlier-settings")).contains("the game had Distance 10 m", "tick 61");
            clickOn("#link-edits").clickOn("#copy-edits");
            assertThat(onFx(() -> Clipboard.getSystemClipboard().getString()))
                    .isEqualTo("Guard: view_range from 10 to 3\n");
        }
        await(() -> !workspace().document().isLive());
        settle();
        clickOn("#apply-to-recording");
        settle();
        clickOn("#tab-sightings");
        assertThat(textIn("#sighting-details")).contains("2 m too far", "The game disagrees: it says seen.");
    }

    @Test
    void aDisagreementPausesTheViewAndTheGame() throws Exception {
        try (FakeGame game = FakeGame.connect(listen()).sendYard()) {
            play(game, 10, playerAt(0, 5, true));
            awaitRecordedTo(9);
            clickOn("#link-break");
            play(game, 10, playerAt(0, 5, false));
            assertThat(game.receive().get("paused").getAsBoolean()).isTrue();
            game.send("{'type': 'paused'}");
            awaitRecordedTo(19);
            assertThat(shownTick()).isEqualTo(10);
            await(() -> lookup("#link-state").queryLabeled().getText().equals("Game paused"));
            clickOn("#link-pause");
            assertThat(game.receive().get("paused").getAsBoolean()).isFalse();
            settle();
            assertThat(shownTick()).isEqualTo(19);
        }
    }

    @Test
    void noRecordingIsLostToNonsenseOrARestart() throws Exception {
        int port = listen();
        try (FakeGame game = FakeGame.connect(port).sendYard()) {
            play(game, 60, playerAt(0, 5, true));
            game.send("nonsense");
            await(() -> lookup("#link-state").queryLabeled().getText().equals("Link failed"));
        }
        awaitRecordedTo(59);
        try (FakeGame game = FakeGame.connect(port).sendYard()) {
            play(game, 55, playerAt(0, 5, true));
            await(() -> lookup("#link-show").query().isVisible());
            settle();
            assertThat(scene().get(Scene.LINK).lastTick()).isEqualTo(59);
            clickOn("File").clickOn("Quit");
            await(() -> lookup("Close anyway").tryQuery().isPresent());
            clickOn("Cancel");
            chosenFile = folder.resolve("first.scene.json");
            clickOn("#link-show").clickOn("Save");
            awaitRecordedTo(54);
            assertThat(SceneFile.open(chosenFile)
                            .level()
                            .scene()
                            .get(Scene.LINK)
                            .lastTick())
                    .isEqualTo(59);

            clickOn("#open").clickOn("Don't save");
            awaitRecordedTo(59);
            assertThat(game.receive()).isNull();
            assertThatThrownBy(() -> new FakeGame(port)).isInstanceOf(ConnectException.class);
        }
    }
}
