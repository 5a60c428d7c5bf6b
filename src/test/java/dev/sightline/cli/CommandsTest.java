package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sightline.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final Path CROSSING = Scenes.caseFile("crossing");

    @TempDir
    Path folder;

    @Test
    void lookScansWithEverySensorWhetherDueOrNot() {
        JsonObject answer = Cli.run("look", CROSSING, "--tick", 150, "--json").json();
        assertThat(answer.getAsJsonArray("sightings"))
                .hasSize(3)
                .allMatch(row -> row.getAsJsonObject().get("seen").getAsBoolean());
        assertThat(answer.getAsJsonArray("sensors").get(0).toString())
                .contains("\"eye\":[0,1.6,0]", "\"horizontalAngle\":90", "\"halfExtents\":[7.071068,2,5]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void answersDoNotDependOnTheLocale(String tag) {
        Supplier<String> answers = () -> Cli.run("run", CROSSING, "--ticks", 99, "--json")
                        .out()
                + Cli.run("look", Scenes.caseFile("low-cover"), "--json").out()
                + Cli.run("info", CROSSING).out();
        String expected = answers.get();
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(tag));
            assertThat(answers.get()).isEqualTo(expected).contains("tooLittleVisible");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void badUsageExitsWithTwoAndSaysWhy() {
        Map<String, Cli> failures = Map.of(
                "The nearest is \"player\"", Cli.run("look", CROSSING, "--target", "playr"),
                "--ticks is -1", Cli.run("run", CROSSING, "--ticks", -1),
                "--ticks", Cli.run("run", CROSSING),
                "no such file", Cli.run("info", "absent.scene.json"),
                "like 1280x720", Cli.run("render", CROSSING, "--out", "x.png", "--size", "0x5"),
                "neither a command nor a file", Cli.run("lok"),
                "cannot be imported", Cli.run("import", "level.umap", "--out", folder.resolve("a.scene.json")));
        failures.forEach((message, result) -> {
            assertThat(result.status()).isEqualTo(2);
            assertThat(result.err()).contains(message).doesNotContain("\tat ");
            assertThat(result.out()).isEmpty();
        });
    }

    @Test
    void fmtWarnsThatItDropsComments() throws IOException {
        Path typed = Files.writeString(folder.resolve("a.scene.json"), "// mine\n" + Files.readString(CROSSING));
        assertThat(Cli.run("fmt", typed, "--out", typed).err()).contains("has comments");
        assertThat(Scenes.open(typed).scene()).isEqualTo(Scenes.open(CROSSING).scene());
    }

    @Test
    void importWritesOneFileForEachDistinctMesh() throws IOException {
        Path obj = Files.writeString(
                folder.resolve("twins.obj"), "v 0 0 0\nv 2 0 0\nv 0 1 0\no a\nf 1 2 3\no b\nf 1 2 3\np 1");
        Path scene = folder.resolve("my level.scene.json");
        assertThat(Cli.run("import", obj, "--out", scene, "--json")
                        .json()
                        .get("skipped")
                        .toString())
                .contains("1 point");
        assertThat(folder.resolve("my level.meshes").toFile().list()).hasSize(1);
        assertThat(Cli.run("info", scene, "--json").out())
                .contains(
                        "\"mesh\":2",
                        "\"triangles\":2",
                        "\"min\":[-2,0,0]",
                        "\"problems\":[{\"code\":\"leftOut\"",
                        "1 point");
    }

    @Test
    void pathAndGridAnswerAboutTheVillage() {
        String village = "scenes/village.scene.json";
        assertThat(Cli.run("path", village, "--agent", "ox-cart", "--to=8.5,-2.5", "--json")
                        .out())
                .contains("\"status\":\"partial\"", "\"reason\":\"tooWide\"", "\"largestRadius\":1.5");
        assertThat(Cli.run("path", village, "--agent", "miner", "--to=-11.2,0,-1.5", "--json")
                        .out())
                .contains(
                        "\"reason\":null",
                        "\"cost\":2,",
                        "\"cells\":[[6,8],[6,9],[6,10]]",
                        "\"waypoints\":[[-11.5,0,-3.5],[-11.2,0,-1.5]]",
                        "\"chokePoint\":null");
        IntUnaryOperator coveredOn = tick -> Cli.run("grid", village, "--tick", tick, "--json")
                .json()
                .get("covered")
                .getAsInt();
        assertThat(coveredOn.applyAsInt(299) - coveredOn.applyAsInt(300))
                .as("the gate's cells")
                .isEqualTo(5);
        assertThat(Cli.run("path", village, "--agent", "miner", "--to=1").err()).contains("must be X,Z or X,Y,Z");
        assertThat(Cli.run("grid", CROSSING).err()).contains("has no \"grid\"");
    }

    @Test
    void runWritesItsEventsAsJsonLines() throws IOException {
        Path trace = folder.resolve("run.jsonl");
        JsonArray events = Cli.run("run", "scenes/courtyard.scene.json", "--ticks", 300, "--trace", trace, "--json")
                .json()
                .getAsJsonArray("events");
        assertThat(Files.readAllLines(trace).stream().map(JsonParser::parseString))
                .hasSizeGreaterThan(5)
                .containsExactlyElementsOf(events);
    }
}
