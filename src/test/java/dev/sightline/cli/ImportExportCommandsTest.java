package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sightline.Scenes;
import dev.sightline.io.gltf.GltfText;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Entity;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportExportCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR"})
    void theRoundTripWorksInAnyLocaleAndAfterTheFolderIsMoved(String language) throws Exception {
        assumeTrue(
                Charset.forName(System.getProperty("sun.jnu.encoding"))
                        .newEncoder()
                        .canEncode('关'),
                "file names here cannot be Chinese");
        Locale original = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            Path first = folder.resolve("我的 关卡");
            Path level = UnityFileBuilder.yard(first.resolve("游戏 project"));
            UnityFileBuilder.change(level, "viewRadius", "VIEWRADIUS");
            assertThat(Cli.run("import", level, "--out", first.resolve("院子 1.scene.json"), "--guess", "--json")
                            .out())
                    .contains("\"sensors\":3", "\"patrols\":1", "\"skipped\":[]");

            Path moved = Files.move(first, folder.resolve("IŞIK 搬家"));
            Path scene = moved.resolve("院子 1.scene.json");
            UnityFileBuilder.change(scene, "\"distance\": 8", "\"distance\": 8.25");
            assertThat(Cli.run("info", scene, "--json").out())
                    .contains("\"triangles\":2")
                    .doesNotContain("missingMesh", "unreadableMesh");
            assertThat(Cli.run("write-back", scene, "--replace").out())
                    .contains("-  VIEWRADIUS: 8\n", "+  VIEWRADIUS: 8.25\n", "Yard.unity.backup~");
            assertThat(Cli.run("write-back", scene, "--replace").out()).contains("no edit to write back");
            assertThat(Cli.run("export", scene, "--engine", "UNITY", "--out", moved.resolve("表 1.CSV"), "--json")
                            .json()
                            .has("lost"))
                    .isTrue();
            assertThat(Files.readString(moved.resolve("表 1.CSV"))).contains(",8.25,");

            Files.write(
                    moved.resolve("数据 1.bin"),
                    Base64.getDecoder().decode(GltfText.triangle("").replaceFirst("(?s).*base64,([^\"]*).*", "$1")));
            Path gltf = Files.writeString(
                    moved.resolve("墙 1.GLTF"),
                    GltfText.triangle("'nodes': [{'name': 'TILE', 'mesh': 0}]")
                            .replaceFirst("data:[^\"]*", "%E6%95%B0据%201.bin"));
            Path obj = Files.writeString(moved.resolve("墙 1.OBJ"), "o TILE\nv 0 0 0\nv 2 0 0\nv 0 1.0 0\nF 1 2 3");
            for (Path model : List.of(gltf, obj)) {
                assertThat(Cli.run(
                                        "import",
                                        model,
                                        "--out",
                                        scene,
                                        "--scale",
                                        "0.25",
                                        "--layer",
                                        "tile=Floor",
                                        "--json")
                                .out())
                        .contains("\"size\":[0.5,0.25,0]");
                assertThat(Scenes.open(scene).scene().entities())
                        .extracting(entity -> entity.get(Entity.LAYER))
                        .containsExactly("Floor");
            }
        } finally {
            Locale.setDefault(original);
        }
    }

    @Test
    void reimportingKeepsEditsAndWritesNothingUntilAConflictIsResolved() throws Exception {
        Path level = UnityFileBuilder.yard(folder);
        Path scene = folder.resolve("yard.scene.json");
        Path map = folder.resolve("map.json");
        assertThat(Cli.run("import", level, "--out", scene, "--save-map", map, "--json")
                        .out())
                .contains("\"sensors\":1", "only a guess");
        UnityFileBuilder.change(scene, "\"distance\": 8", "\"distance\": 15");
        assertThat(Cli.run("import", level, "--out", scene, "--map", map, "--json")
                        .out())
                .contains("\"sensors\":3", "\"conflicts\":[]");

        UnityFileBuilder.change(level, "viewRadius: 8", "viewRadius: 6");
        String before = Files.readString(scene);
        Cli conflicted = Cli.run("import", level, "--out", scene);
        assertThat(conflicted.status()).isEqualTo(2);
        assertThat(conflicted.err()).contains("It was 8; mine: 15; theirs: 6", "--keep");
        assertThat(scene).hasContent(before);
        assertThat(Cli.run("import", level, "--out", scene, "--keep", "mine", "--json")
                        .out())
                .contains("\"sensors\":3");
        assertThat(Files.readString(scene)).contains("\"distance\": 15");
        assertThat(Cli.run("import", level, "--out", scene, "--fresh", "--json").out())
                .contains("\"sensors\":1", "\"merged\":null");
    }

    @Test
    void aCopyOutsideTheProjectIsKnownForTheSameLevelAndAnotherLevelIsNot() throws Exception {
        Path level = UnityFileBuilder.yard(folder.resolve("game"));
        Path scene = folder.resolve("yard.scene.json");
        Cli.run("import", level, "--out", scene, "--guess");
        UnityFileBuilder.change(scene, "\"distance\": 9", "\"distance\": 15");
        assertThat(Cli.run("write-back", scene, "--out", folder.resolve("copy.unity"), "--dry-run", "--json")
                        .out())
                .contains("\"written\":[]", "value: 15");
        Cli.run("write-back", scene, "--out", folder.resolve("copy.unity"));
        assertThat(Cli.run("import", folder.resolve("copy.unity"), "--out", scene, "--json")
                        .out())
                .contains("\"updated\":0,\"added\":0,\"removed\":0,\"conflicts\":[]");
        assertThat(Cli.run("import", level.resolveSibling("Guard.prefab"), "--out", scene, "--json")
                        .out())
                .contains("\"entities\":2", "\"merged\":null");
    }

    @Test
    void wrongOptionsAreRejectedByName() throws Exception {
        Path level = UnityFileBuilder.yard(folder);
        Path scene = folder.resolve("a.scene.json");
        Path notImported = Scenes.caseFile("crossing");
        Map.of(
                        "unity, godot, unreal",
                        Cli.run("export", notImported, "--engine", "source", "--out", scene),
                        "not imported from a Unity scene",
                        Cli.run("write-back", notImported),
                        "--scale is 0",
                        Cli.run("import", level, "--out", scene, "--scale", "0"),
                        "for OBJ and glTF",
                        Cli.run("import", level, "--out", scene, "--up", "z"),
                        "not a Unity project",
                        Cli.run("import", level, "--out", scene, "--project", level.getParent()))
                .forEach((message, result) -> {
                    assertThat(result.status()).isEqualTo(2);
                    assertThat(result.err()).contains(message);
                });
        assertThat(scene).doesNotExist();
    }
}
