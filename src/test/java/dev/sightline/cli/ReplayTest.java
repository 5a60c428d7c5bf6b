package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final String SCENE = """
            {"format": "sightline-scene", "version": 1, "layers": ["Wall", "Player"], "entities": [
              {"id": "guard", "position": [0, 1, 0], "sensors": [{"id": "eyes", "targetMask": ["Player"], "blockMask": ["Wall"]%s}]},
              {"id": "wall", "layer": "Wall", "position": [0, 1, 3], "collider": {"type": "box", "size": [3, 4, 0.2]}},
              {"id": "thief", "layer": "Player", "position": [0, 1, 5], "collider": {"type": "sphere"}}]}
            """;
    private static final String LOG = """
            time (ms),entity,x,z,visible,ammo
            0,guard,0,0,true,6
            0,thief,0,5,,
            1000,guard,0,0,true,6
            1000,thief,0,2,,
            """;

    @TempDir
    Path folder;

    private Cli replay(String settings, String log, Object... more) throws IOException {
        Path scene = Files.writeString(folder.resolve("yard.scene.json"), SCENE.formatted(settings));
        return Cli.run(Stream.concat(
                        Stream.of("replay", scene, Files.writeString(folder.resolve("bug.csv"), log)), Stream.of(more))
                .toArray());
    }

    @Test
    void itListsTheDisagreementsWithTheirReasonsAndSavesTheLog() throws IOException {
        Path out = folder.resolve("played.scene.json");
        JsonObject result = replay("", LOG, "--out", out, "--json").json();

        assertThat(result.get("lastTick").getAsInt()).isEqualTo(50);
        assertThat(result.get("verdicts").getAsInt()).isEqualTo(2);
        assertThat(result.get("ignoredColumns")).hasToString("[\"ammo\"]");
        assertThat(result.getAsJsonArray("disagreements"))
                .singleElement()
                .asString()
                .contains("\"tick\":0,\"observer\":\"guard\",\"target\":\"thief\",\"gameSees\":true", "wall");
        assertThat(Cli.run("run", out, "--ticks", 50).out())
                .containsOnlyOnce("In the game guard sees thief")
                .contains("thief is at (0, 1, 2)");
    }

    @Test
    void aVerdictThatOnlyAwaitsTheNextScanSaysSo() throws IOException {
        Cli result = replay(", \"interval\": 2, \"phase\": 0", LOG);

        assertThat(result.status()).isZero();
        assertThat(result.err()).contains("This column is ignored: \"ammo\".");
        assertThat(result.out()).contains("the latest one was earlier", "2 disagreements among 2 verdicts.");
    }

    @Test
    void aLogWithoutVerdictsIsNotCalledAgreement() throws IOException {
        assertThat(replay("", "time,entity,x,z\n0,thief,0,5\n").out()).contains("nothing was compared");
    }

    @Test
    void aRefusedLogSavesNothing() throws IOException {
        Path out = folder.resolve("played.scene.json");
        Cli result = replay("", LOG + LOG.replace(",5,", ",6,"), "--out", out);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("bug.csv, line 6: a second run begins here");
        assertThat(out).doesNotExist();
    }
}
