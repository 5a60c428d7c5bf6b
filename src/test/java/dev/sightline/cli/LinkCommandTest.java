package dev.sightline.cli;

import static dev.sightline.io.link.FakeGame.playerAt;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.sightline.Scenes;
import dev.sightline.io.link.FakeGame;
import dev.sightline.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkCommandTest {
    @TempDir
    Path folder;

    private CompletableFuture<Cli> command;

    private Path out() {
        return folder.resolve("yard.scene.json");
    }

    /** Starts the command, connects a game to it, and plays a second and a half in which the player is seen. */
    private FakeGame start(double seconds) throws Exception {
        int port = FakeGame.freePort();
        command = Cli.start("link", "--port", port, "--seconds", seconds, "--out", out(), "--json");
        FakeGame game = FakeGame.connect(port, command).sendYard();
        for (int tick = 0; tick <= 75; tick++) {
            game.frame(playerAt(0, 5 + 0.01 * tick, tick < 60));
        }
        return game;
    }

    private Cli result() throws Exception {
        return command.get(60, TimeUnit.SECONDS);
    }

    private int savedTicks() {
        return Scenes.open(out()).scene().get(Scene.LINK).lastTick();
    }

    @Test
    void recordsThatLongAndKeepsTheFileThatItReplaces() throws Exception {
        Files.copy(Path.of("scenes/courtyard.scene.json"), out());
        try (FakeGame game = start(1.5)) {
            assertThat(game.receive()).isNull();
        }
        JsonObject json = result().json();
        assertThat(Stream.of("ended", "lastTick", "colliders", "movers", "watchers", "disagreements")
                        .map(key -> json.get(key).getAsString()))
                .containsExactly("complete", "75", "4", "1", "1", "1");
        assertThat(Path.of(json.getAsJsonArray("backups").get(0).getAsString()))
                .hasSameBinaryContentAs(Path.of("scenes/courtyard.scene.json"));
        assertThat(Cli.run("run", out(), "--ticks", 75, "--json").out())
                .contains(
                        "{\"tick\":60,\"type\":\"disagreed\",\"observer\":\"Guard\",\"sensor\":\"eyes\",\"target\":\"Player\",\"gameSees\":false}");
    }

    @Test
    void aGameThatQuitsEarlyIsSaved() throws Exception {
        start(30).close();
        assertThat(result().status()).isZero();
        assertThat(result().err()).contains("Yard has quit. The 1.5 s that were recorded are saved");
        assertThat(savedTicks()).isEqualTo(75);
    }

    @Test
    void aNewLevelEndsTheRecordingOfTheOneBefore() throws Exception {
        try (FakeGame game = start(30)) {
            game.sendYard().frame("");
            assertThat(result().json().get("ended").getAsString()).isEqualTo("newLevel");
        }
        assertThat(savedTicks()).isEqualTo(75);
    }

    @Test
    void nonsenseFailsTheCommandButIsSavedUpToThere() throws Exception {
        try (FakeGame game = start(30)) {
            game.send("boom");
            assertThat(result().status()).isEqualTo(2);
        }
        assertThat(result().err()).contains("\"boom\"", "are saved in");
        assertThat(savedTicks()).isEqualTo(75);
    }

    @Test
    void aGameThatHangsIsGivenUpAndSaved() throws Exception {
        try (FakeGame game = start(30)) {
            assertThat(game.receive()).isNull();
        }
        assertThat(result().status()).isEqualTo(2);
        assertThat(result().err()).contains("is not responding", "has hung");
        assertThat(savedTicks()).isEqualTo(75);
    }

    @Test
    void withoutAGameNothingIsWritten() {
        Cli cli = Cli.run("link", "--port", 0, "--wait", 0.1, "--out", out());
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("No game connected", "nothing was saved");
        assertThat(folder).isEmptyDirectory();
    }
}
