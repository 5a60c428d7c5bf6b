package dev.sightline.io.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.sightline.analysis.encounter.EncounterRequest;
import dev.sightline.cli.Cli;
import dev.sightline.io.scene.SceneFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Node;

class ReportTest {
    /** A guard sweeps the middle of a yard that the player must cross. NAME stands wherever a user's text can. */
    private static final String YARD = """
            {"format": "sightline-scene", "version": 2, "name": NAME, "tickRate": 10,
             "layers": ["Default", "Player", NAME],
             "grid": {"origin": [0, 0, 0], "size": [9, 4], "cellSize": 1, "obstacleMask": [NAME]},
             "checks": [{"id": "crossing", "type": "unseenRoute", "agent": "player", "goal": [8.5, 0, 1.5], "to": 100},
                        {"id": NAME, "type": "hidden", "target": "bait", "from": 0, "to": 60}],
             "entities": [
              {"id": "guard", "name": NAME, "position": [4.5, 0, -1], "awareness": {}, "x": 1,
               "sensors": [{"id": NAME, "shape": "sector", "method": "points", "angle": 30, "distance": 6, "sweep": 170,
                            "sweepPeriod": 6, "eyeOffset": [0, 1.6, 0], "targetMask": ["Player"], "blockMask": [NAME]}]},
              {"id": "player", "name": "Player", "layer": "Player", "position": [0.5, 0, 3.5], "agent": {"speed": 4},
               "collider": {"type": "capsule", "center": [0, 0.9, 0], "radius": 0.3, "height": 1.8}},
              {"id": "bait", "name": "Bait", "layer": "Player", "position": [4.5, 0, 4.6],
               "collider": {"type": "sphere", "center": [0, 1, 0], "radius": 0.2}}]}
            """;

    @TempDir
    Path folder;

    private static String yard(String name) {
        return YARD.replace("NAME", new JsonPrimitive(name).toString());
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private Cli report(String scene, Object... options) throws IOException {
        List<Object> args = new ArrayList<>(
                List.of("report", write("yard.scene.json", scene), "--out", folder.resolve("a.html"), "--json"));
        args.addAll(List.of(options));
        return Cli.run(args.toArray());
    }

    private String html() throws IOException {
        return Files.readString(folder.resolve("a.html"));
    }

    @Test
    void showsTheSameResultsAsTheCommandsAndAFailingCheckDoesNotFailIt() throws Exception {
        JsonObject json = report(yard("Warden")).json();
        ParsedPage page = ParsedPage.of(html());
        Path scene = folder.resolve("yard.scene.json");
        JsonObject sneak = Cli.run(
                        "sneak", scene, "--agent=player", "--to=8.5,0,1.5", "--ticks=100", "--safest", "--json")
                .json();
        JsonObject coverage = Cli.run("coverage", scene, "--target=player", "--ticks=100", "--json")
                .json();

        assertThat(json.get("failedChecks").toString()).isEqualTo("[\"Warden\"]");
        assertThat(json.getAsJsonArray("missing")).isEmpty();
        assertThat(page.texts("//h2"))
                .containsExactly("Plan", "Safest route", "Heat maps", "Timeline", "Guards", "Checks", "Problems");
        assertThat(page.texts("//header").get(0))
                .contains("1 of 2 checks fails", "The target is Player, from the check \"crossing\"", "Margin");
        assertThat(page.section("safest-route"))
                .contains(sneak.get("explanation").getAsString(), "The tightest moment: ");
        assertThat(page.section("heat-maps"))
                .contains(coverage.get("explanation").getAsString());
        assertThat(page.nodes("//section[@id='heat-maps']/figure")).hasSize(3);
        assertThat(page.section("timeline")).contains("Warden sees Bait");
        assertThat(page.texts("//dt[.='Distance']/../dd")).containsExactly("6 m");
        assertThat(page.texts("//dt[.='Sweep']/../dd")).containsExactly("170°");
        assertThat(page.texts("//section[@id='checks']//span")).containsExactly("Fails", "Passes");
        assertThat(page.section("problems")).contains("unknown field \"x\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>",
                "</title></style></svg><img src=x onerror=alert(1)>",
                "\" onload=\"alert(1)' ]]> <!-- &amp; &",
                "שומר 衛兵 😀"
            })
    void namesStayText(String name) throws Exception {
        Path baseline = write("old.scene.json", yard(name).replace("\"distance\": 6", "\"distance\": 2"));
        report(yard(name), "--baseline", baseline).json();
        ParsedPage page = ParsedPage.of(html());

        assertThat(page.texts("//h1")).containsExactly(name);
        assertThat(page.texts("//head/title").get(0)).startsWith(name);
        assertThat(page.texts("//section[@id='plan']//title")).contains(name);
        assertThat(page.texts("//dt[.='Blocked by']/../dd")).containsExactly(name);
        assertThat(List.of("comparison", "timeline", "guards", "checks", "problems"))
                .allSatisfy(id -> assertThat(page.section(id)).contains(name));
        assertThat(page.nodes("//script | //img | //comment() | //@src | //@style"))
                .isEmpty();
        assertThat(page.nodes("//@*")).map(Node::getNodeName).noneMatch(attribute -> attribute.startsWith("on"));
        assertThat(page.texts("//@href")).allMatch(link -> link.startsWith("#") || link.startsWith("data:image/png;"));
        assertThat(page.texts("//meta[@http-equiv='Content-Security-Policy']/@content")
                        .get(0))
                .startsWith("default-src 'none';")
                .doesNotContain("script");
    }

    @Test
    void guardsWithTheSameSettingsShareACardWithATableOfWhatDiffers() throws Exception {
        report("""
                {"format": "sightline-scene", "version": 1, "entities": [
                  {"id": "a", "sensors": [{"id": "eyes", "method": "points", "distance": 2}]},
                  {"id": "b", "sensors": [{"id": "eyes", "method": "points", "distance": 3}]},
                  {"id": "c", "sensors": [{"id": "eyes", "method": "points", "distance": 2}]}]}
                """, "--ticks", 1).json();
        ParsedPage page = ParsedPage.of(html());
        assertThat(page.texts("//dt[.='FOV']/../dd")).containsExactly("60°");
        assertThat(page.texts("//div[@class='card']//th")).containsExactly("Guard", "Distance");
        assertThat(page.texts("//div[@class='card']//td")).containsExactly("1a 3c", "2 m", "2b", "3 m");
    }

    @Test
    void controlCharactersAndDirectionOverridesAreSpeltOut() {
        String name = "a\0\u001b\r\u202e" + (char) 0xD800 + "\"";
        String spelt = "a\\u0000\\u001B\\u000D\\u202E\\uD800&quot;";
        assertThat(Element.of("text", name).set("aria-label", name).toHtml())
                .isEqualTo("<text aria-label=\"" + spelt + "\">" + spelt + "</text>");
        assertThatThrownBy(() -> Element.of("script")).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Element.of("a").set("href", "x")).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theSameSceneGivesTheSameBytesAnywhereAndNamesNoFolder() throws Exception {
        Path broken = write("secret folder/broken.glb", "not a model");
        String scene = yard("Warden").replace("\"entities\": [", """
                        "source": {"file": "../../secret folder/Yard.unity",
                                   "notes": [{"kind": "guessed", "reason": "Read C:\\\\secret\\\\Guard.cs in haste."}]},
                        "entities": [{"id": "rock", "collider": {"type": "mesh", "file": %s}},
                                     {"id": "tree", "collider": {"type": "mesh", "file": "/home/secret/tree.obj"}},
                        """.formatted(new JsonPrimitive(broken.toString())));
        report(scene).json();
        Path other = folder.resolve("b.html");
        Cli.run("report", write("elsewhere/copy.scene.json", scene), "--out", other);

        assertThat(other).hasSameBinaryContentAs(folder.resolve("a.html"));
        assertThat(html())
                .contains("imported from Yard.unity", "broken.glb", "tree.obj", "Read Guard.cs in haste", "Read first")
                .doesNotContain("secret", folder.getFileName().toString(), "http:", "https:");
        assertThat(ParsedPage.of(html()).texts("//style").get(0))
                .doesNotContain("<", ">", "&", "\"", "url(", "@import");
    }

    @Test
    void aSectionThatLacksSomethingSaysWhyAndTheRestIsWritten() throws Exception {
        JsonObject json = report(yard("Warden").replaceFirst("\\{\"id\": \"crossing\".*", ""))
                .json();
        ParsedPage page = ParsedPage.of(html());
        assertThat(json.get("missing").toString()).contains("safestRoute").doesNotContain("heatMaps");
        assertThat(page.section("safest-route")).contains("There is no goal", "--to");

        report(yard("Warden").replaceFirst("\"grid\".*", "")).json();
        page = ParsedPage.of(html());
        assertThat(page.section("heat-maps")).contains("The scene has no grid");
        assertThat(page.section("timeline")).contains("Warden sees Bait");

        report("{\"format\": \"sightline-scene\", \"version\": 1, \"entities\": []}")
                .json();
        page = ParsedPage.of(html());
        assertThat(page.texts("//h1")).containsExactly("yard");
        assertThat(page.section("heat-maps")).contains("There is no target", "--target");
    }

    @Test
    void comparesWithABaseline() throws Exception {
        Path baseline = write("short.scene.json", yard("Warden").replace("\"distance\": 6", "\"distance\": 2"));
        report(yard("Warden"), "--baseline", baseline).json();
        ParsedPage page = ParsedPage.of(html());

        assertThat(page.texts("//header").get(0)).contains("1 change since \"short\"", "that held now fails");
        assertThat(page.section("comparison")).contains("2 m → 6 m", "never → tick", "Broken");
        assertThat(page.texts("//section[@id='comparison']//figcaption")).contains("Change in exposure");
    }

    @Test
    void refusesTooManyTicksAndKeepsTheOldReport() throws IOException {
        write("a.html", "old");
        Cli refused = report(yard("Warden"), "--ticks", 900_000_000);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("too many");
        assertThat(html()).isEqualTo("old");
    }

    @Test
    void canBeCancelledWhileItIsLaidOut() throws Exception {
        SceneFile file = SceneFile.open(write("yard.scene.json", yard("Warden")));
        assertThatThrownBy(() -> ReportPage.of(file, "", EncounterRequest.FROM_SCENE, Optional.empty(), fraction -> {
                    if (fraction > 0.9) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
    }
}
