package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sightline.Scenes;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A guard looks along a corridor of ten cells, and the player walks up it at 1 m/s from the far end. */
class CompareCommandTest {
    private static final String GRID = "'grid': {'size': [10, 1], 'obstacleMask': ['Wall']},";
    private static final String SAFE = "{'id': 'safe', 'type': 'hidden', 'target': 'player', 'to': 40}";

    @TempDir
    Path folder;

    private int scenes;

    private Path scene(double distance, String grid, String checks) throws FileException {
        Path file = folder.resolve(scenes++ + ".scene.json");
        String text = "'checks': [" + checks + "], " + grid + """
            'tickRate': 10, 'entities': [
            {'id': 'guard', 'position': [0, 0, 0.5], 'rotation': [0, 90, 0], 'awareness': {},
                'sensors': [{'id': 'eyes', 'shape': 'sector', 'method': 'points', 'distance': @, 'targetMask': ['Player']}]},
            {'id': 'player', 'layer': 'Player', 'position': [9.5, 0, 0.5], 'collider': {'type': 'sphere', 'radius': 0.01},
                'agent': {'speed': 1, 'route': {'mode': 'once', 'waypoints': [{'position': [1.5, 0, 0.5]}]}}}]""";
        SceneFile.save(Scenes.level(text.replace("@", String.valueOf(distance))), SceneFile.folderOf(file), file);
        return file;
    }

    private static JsonObject json(Cli run) {
        return JsonParser.parseString(run.out()).getAsJsonObject();
    }

    private static List<String> statuses(Cli run) {
        return json(run).getAsJsonArray("checks").asList().stream()
                .map(check -> check.getAsJsonObject().get("status").getAsString())
                .toList();
    }

    @Test
    void aLongerSightShowsInEverySectionAndBreaksTheCheck() throws FileException {
        Path a = scene(4.25, GRID, SAFE);
        Path b = scene(6.25, GRID, SAFE);
        Cli text = Cli.run("compare", a, b, "--to=5.5,0.5");
        assertThat(text.status()).isEqualTo(1);
        assertThat(text.out())
                .contains(
                        "guard › Sensor eyes › Distance: 4.25 m → 6.25 m",
                        "Seen more: 2 cells. Seen less: 0 cells. Blind spots: 6 → 4.",
                        "Margin: never watched → no route.",
                        "guard sees player: tick 53 → tick 33, 2 s earlier",
                        "guard becomes alert to player",
                        "BROKEN",
                        "1 check that held now fails: safe.");
        Cli back = Cli.run("compare", b, a, "--json");
        assertThat(back.json()
                        .getAsJsonObject("heatMap")
                        .getAsJsonObject("exposure")
                        .get("easier")
                        .getAsInt())
                .isEqualTo(2);
        assertThat(statuses(back)).containsExactly("fixed");
    }

    @Test
    void aFasterMeterChangesTheTimeToAlertAndNotTheExposure() throws Exception {
        Path a = scene(4.25, GRID, "");
        Path b = folder.resolve("keen.scene.json");
        Files.writeString(b, Files.readString(a).replace("4.25", "4.25, \"gain\": 4"));
        assertThat(Cli.run("compare", a, b).out()).contains("Add --alert");
        assertThat(Cli.run("compare", a, b, "--alert").out())
                .contains("Gain: 150%/s → 400%/s", "No cell is seen more or less.", "Alert sooner: 4 cells.");
    }

    @Test
    void aSceneDoesNotDifferFromItself() throws FileException {
        Path a = scene(6.25, GRID, SAFE);
        Cli run = Cli.run("compare", a, a, "--json");
        assertThat(run.json().getAsJsonArray("changes")).isEmpty();
        assertThat(run.json().getAsJsonArray("detections"))
                .isNotEmpty()
                .map(JsonElement::getAsJsonObject)
                .allMatch(detection -> detection.get("a").equals(detection.get("b")));
        assertThat(statuses(run)).containsExactly("stillFails");
    }

    @Test
    void aCheckThatIsLoosenedOrRemovedIsRunAsItWasWrittenAndWarnedOf() throws FileException {
        Path a = scene(4.25, GRID, SAFE);
        Cli loosened = Cli.run("compare", a, scene(6.25, GRID, SAFE.replace("40", "20")), "--json");
        assertThat(loosened.json().get("weakened").toString()).isEqualTo("[\"safe\"]");
        assertThat(statuses(loosened)).containsExactly("loosened");
        assertThat(loosened.err()).contains("warning: check safe", "it would now fail");
        Cli removed = Cli.run("compare", a, scene(6.25, GRID, ""));
        assertThat(removed.status()).isZero();
        assertThat(removed.out()).contains("REMOVED", "Had it stayed, it would now fail.");
        assertThat(statuses(Cli.run("compare", a, scene(4.25, GRID, SAFE.replace("40", "45")), "--json")))
                .containsExactly("edited");
    }

    @Test
    void renamingACheckDoesNotHideThatItBroke() throws FileException {
        Cli run =
                Cli.run("compare", scene(4.25, GRID, SAFE), scene(6.25, GRID, SAFE.replace("safe", "calm")), "--json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(statuses(run)).containsExactly("broken");
    }

    @Test
    void aNewCheckThatFailsIsNamedButBreaksNothing() throws FileException {
        Cli run = Cli.run("compare", scene(6.25, GRID, ""), scene(6.25, GRID, SAFE));
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("1 check is new and fails: safe.");
    }

    @Test
    void aCheckThatCannotBeRunIsNeverTakenToHoldAndDoesNotStopTheOthers() throws FileException {
        String early = ", {'id': 'early', 'type': 'hidden', 'target': 'player'}";
        Cli run = Cli.run(
                "compare",
                scene(4.25, GRID, SAFE + early),
                scene(4.25, GRID, SAFE.replace("40", "900000000") + early),
                "--json");
        assertThat(run.status()).isEqualTo(2);
        assertThat(statuses(run)).containsExactly("undecided", "holds");
        assertThat(run.err()).contains("too many");
    }

    @Test
    void anotherGridAloneChangesNoCell() throws FileException {
        Path fine = scene(
                4.3, "'grid': {'origin': [1, 0, 0], 'size': [20, 4], 'cellSize': 0.25, 'obstacleMask': ['Wall']},", "");
        for (String grid : List.of(GRID, "")) {
            assertThat(Cli.run("compare", scene(4.3, grid, ""), fine).out())
                    .contains("The grids differ", "No cell is seen more or less.");
        }
    }

    @Test
    void whatASceneLacksIsSaidAndTheRestIsStillCompared() throws FileException {
        Cli run = Cli.run("compare", scene(4.25, "", SAFE), scene(6.25, "", SAFE), "--json");
        assertThat(run.status()).isEqualTo(1);
        JsonObject missing = json(run).getAsJsonObject("missing");
        assertThat(missing.keySet()).containsExactly("heatMap", "route");
        assertThat(missing.get("heatMap").getAsString()).contains("no grid");
        assertThat(missing.get("route").getAsString()).contains("no goal");
        assertThat(json(run).getAsJsonArray("detections")).isNotEmpty();
    }

    @Test
    void badInputIsRefused() throws FileException {
        Path a = scene(4.25, GRID, SAFE);
        for (Cli run : List.of(
                Cli.run("compare", a),
                Cli.run("compare", a, folder.resolve("gone.scene.json")),
                Cli.run("compare", a, a, "--agent", "nobody"),
                Cli.run("compare", a, a, "--to=1,1", "--to-entity", "guard"),
                Cli.run("compare", a, a, "--ticks=-1"),
                Cli.run("compare", a, a, "--ticks", 1_000_000_000))) {
            assertThat(run.status()).as(run.err()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
        }
    }
}
