package dev.sightline.io.link;

import static dev.sightline.io.link.FakeGame.playerAt;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sightline.analysis.tune.TunableField;
import dev.sightline.analysis.tune.VerdictFlip;
import dev.sightline.analysis.tune.VerdictFlipSearch;
import dev.sightline.cli.Cli;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scene.SceneReader;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The other commands, on a recording of 39 ticks in which the guard's range goes from 10 m to 4 m on tick 20. */
class SavedRecordingTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void record() throws Exception {
        Transcript game = Transcript.ofYard()
                .send(FakeGame.entity(5, "Crate", -9, 1, -9, 1 | 16, 3))
                .frame(playerAt(0, 5, true))
                .frames(19, playerAt(0, 6, true))
                .send(FakeGame.watcher(4))
                .frames(20, playerAt(0, 6, false));
        file = folder.resolve("yard.scene.json");
        Scene scene = game.recording().scene();
        Scene checked = scene.with(
                Scene.CHECKS,
                List.of(SceneReader.readPart(
                        "check",
                        Check.SCHEMA,
                        "{\"id\": \"safe\", \"type\": \"hidden\", \"target\": \"Player\", \"to\": 100}")));
        SceneFile.save(Level.of(checked, Map.of()), folder, file);
    }

    @Test
    void lookingUsesTheSettingsOfTheTickAndSaysSo() {
        Cli early = Cli.run("look", file, "--tick", 10);
        assertThat(early.out()).contains("sees Player", "limit 10 m");
        assertThat(early.err())
                .contains("earlierSettings", "\"distance\" before")
                .doesNotContain("recording ends");
        assertThat(Cli.run("look", file, "--tick", 40).err()).contains("The recording ends at");
    }

    @Test
    void aCheckJudgesThePresentSettingsAndSaysWhereTheRecordingEnds() {
        Cli check = Cli.run("check", file);
        assertThat(check.status()).as(check.out()).isZero();
        assertThat(check.out()).contains("The recording ends at");
    }

    @Test
    void aVerdictIsFlippedFromTheSettingsOfItsTick() throws FileException {
        Simulation simulation = SceneFile.open(file).simulation();
        VerdictFlip flip = new VerdictFlipSearch(
                        simulation,
                        simulation.playTo(10, event -> {}),
                        0,
                        simulation.level().indexOf("Player"))
                .findSmallest(TunableField.DISTANCE, Progress.NONE)
                .orElseThrow();
        assertThat(List.of(flip.current(), flip.value())).containsExactly(10.0, 5.99);
    }

    @Test
    void anExportHasTheGamesOwnMask() throws IOException {
        Path sheet = folder.resolve("sheet.json");
        Cli.run("export", file, "--engine", "godot", "--out", sheet, "--json").json();
        JsonObject json = JsonParser.parseString(Files.readString(sheet)).getAsJsonObject();
        assertThat(json.getAsJsonArray("layers"))
                .map(row -> row.getAsJsonObject().get("mask").getAsInt())
                .containsExactly(1, 4, 2, 17);
    }
}
