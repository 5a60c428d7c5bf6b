package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.sightline.Scenes;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class AnalysisCommandsTest {
    private static final String ODD_NAME = "<a & \"b\"> ]]>\né";

    @TempDir
    Path folder;

    private Path scene(String name, String checks) throws FileException {
        Path file = folder.resolve(name + ".scene.json");
        SceneFile.save(Scenes.level("'checks': [" + checks + "], " + """
            'grid': {'size': [5, 3], 'obstacleMask': ['Wall']}, 'entities': [
            {'id': 'guard', 'position': [0, 0, 1.5], 'rotation': [0, 90, 0], 'sensors': [{'id': 'eyes', 'shape': 'sector', 'method': 'points', 'distance': 4.2, 'targetMask': ['Player']}]},
            {'id': 'player', 'layer': 'Player', 'position': [4.5, 0, 1.5], 'collider': {'type': 'sphere', 'radius': 0.1}, 'agent': {}},
            {'id': 'pillar', 'layer': 'Wall', 'position': [2.5, 0, 1.5], 'collider': {'type': 'box', 'size': [0.4, 3, 0.4]}}]"""), SceneFile.folderOf(file), file);
        return file;
    }

    @Test
    void checkGoesThroughEverySceneAndKeepsNamesAsTextInItsXml() throws Exception {
        Path good = scene("good", "{'id': 'bell \\u0007', 'type': 'hidden', 'target': 'player'}");
        Path bad = scene("bad", "{'id': '<a & \\'b\\'> ]]>\\né', 'type': 'sees', 'target': 'player'}");
        Path xml = folder.resolve("report.xml");
        assertThat(Cli.run("check", good).status()).isZero();
        assertThat(Cli.run("check", good, bad).status()).isEqualTo(1);
        Cli all = Cli.run("check", folder.resolve("gone.scene.json"), good, bad, "--junit", xml);
        assertThat(all.status()).isEqualTo(2);
        assertThat(all.out()).contains("1 passed, 1 failed, 1 scene not checked.");
        Document report =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(xml.toFile());
        XPath path = XPathFactory.newDefaultInstance().newXPath();
        assertThat(path.evaluate("concat(/*/@tests, /*/@failures, /*/@errors)", report))
                .isEqualTo("311");
        assertThat(path.evaluate("//testcase[failure]/@name", report)).isEqualTo(ODD_NAME);
        assertThat(path.evaluate("//testcase[system-out]/@name", report)).isEqualTo("bell \\u0007");
        assertThat(path.evaluate("//testcase[failure]/@classname", report))
                .endsWith(".bad")
                .doesNotStartWith(".")
                .doesNotContain("/");
    }

    @Test
    void coverageGivesRowsTheSensorsThatSeeACellAndAnImage() throws Exception {
        Path png = folder.resolve("map.png");
        JsonObject answer = Cli.run(
                        "coverage",
                        scene("s", ""),
                        "--target",
                        "player",
                        "--ticks",
                        10,
                        "--at=1.5,1.5",
                        "--png",
                        png,
                        "--json")
                .json();
        assertThat(answer.get("exposure").toString()).isEqualTo("[[0,1,1,1,0],[1,1,null,0,0],[0,1,1,1,0]]");
        assertThat(answer.getAsJsonObject("at").get("seenBy").toString())
                .isEqualTo("[{\"observer\":\"guard\",\"sensor\":\"eyes\",\"ticks\":[[0,10]]}]");
        BufferedImage image = ImageIO.read(png.toFile());
        int seen = image.getRGB(24 + 96, 76 + 32);
        assertThat(seen).isNotEqualTo(image.getRGB(24 + 32, 76 + 32)).isNotEqualTo(image.getRGB(24 + 160, 76 + 96));
        assertThat(IntStream.range(76, 300).map(y -> image.getRGB(48 + 320 + 10, y)))
                .as("the legend")
                .contains(seen);
    }

    @Test
    void sneakWritesASceneOnlyIfItFindsARoute() throws FileException {
        Path out = folder.resolve("route.scene.json");
        JsonObject none = Cli.run(
                        "sneak",
                        scene("s", ""),
                        "--agent",
                        "player",
                        "--to=1.5,1.5",
                        "--ticks",
                        200,
                        "--out",
                        out,
                        "--json")
                .json();
        assertThat(none.get("status").getAsString()).isEqualTo("none");
        assertThat(none.get("closedBy").toString()).contains("guard");
        assertThat(out).doesNotExist();
        assertThat(Cli.run(
                                "sneak",
                                scene("s", ""),
                                "--agent",
                                "player",
                                "--to=4.5,0.5",
                                "--ticks",
                                200,
                                "--out",
                                out,
                                "--json")
                        .json()
                        .get("arrivalTick")
                        .getAsInt())
                .isEqualTo(25);
        assertThat(Cli.run("run", out, "--ticks", 25).out())
                .contains("player is at (4.5, 0, 0.5)")
                .doesNotContain("sighted");
    }

    @Test
    void auditNamesTheSensorsThatAreWrongAboutTheTarget() {
        assertThat(Cli.run("audit", Scenes.caseFile("slit")).out())
                .contains("guard (corners)", "wrong about player where it stands")
                .doesNotContain("guard (precise)");
        assertThat(Cli.run("audit", Scenes.caseFile("crouching"), "--json")
                        .json()
                        .getAsJsonArray("sensors"))
                .hasSize(2)
                .allSatisfy(row -> assertThat(
                                row.getAsJsonObject().get("wrongAbout").toString())
                        .contains("\"target\":\"player\",\"kind\":\"missed\""));
    }

    @Test
    void tuneGivesRangesAndFlips() throws FileException {
        Path file = scene("s", "{'id': 'c', 'type': 'hidden', 'target': 'player'}");
        assertThat(Cli.run("tune", file, "--field", "angle", "--json")
                        .json()
                        .get("ranges")
                        .toString())
                .isEqualTo("[[0,360]]");
        assertThat(Cli.run("tune", Scenes.caseFile("crouching"), "--sensor", "precise", "--flip", "player")
                        .out())
                .contains("hidden up to a distance of 7.69 m");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        coverage --target player --ticks 900000000            | Reduce the ticks
        coverage --target playr --ticks 1                     | The nearest is "player"
        coverage --target player --ticks 1 --at=2.5,1.5       | covered cell
        sneak --agent player --to=1,1 --ticks 900000000       | Reduce the ticks
        sneak --agent player --ticks 5                        | one of --to and --to-entity
        audit --tick 900000000                                | Reduce --tick
        audit --sensor ears                                   | the sensors are "eyes" of "guard"
        tune --field fov                                      | Choose one of distance, angle
        tune --field speed                                    | must be one of distance, fov
        tune                                                  | Reduce "to" in the check "long"
        check --junit level.scene.json                        | has the name of a scene
        check                                                 | Reduce "to" in the check "long"
        """)
    void impossibleRequestsAreRejectedWithAdvice(String arguments, String advice) throws FileException {
        List<Object> all = new ArrayList<>(List.of(arguments.split(" ", -1)));
        all.add(1, scene("s", "{'id': 'long', 'type': 'hidden', 'target': 'player', 'to': 900000000}"));
        Cli rejected = Cli.run(all.toArray());
        assertThat(rejected.status()).isEqualTo(2);
        assertThat(rejected.err()).contains(advice);
    }
}
