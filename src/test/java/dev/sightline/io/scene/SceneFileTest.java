package dev.sightline.io.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.InputLimits;
import dev.sightline.io.OutputGuard;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFileTest {
    private static final String CLEAN = """
            {
              "format": "sightline-scene",
              "version": 1,
              "layers": ["Default", "Wall"],
              "entities": [
                {
                  "id": "Wächter",
                  "layer": "Wall",
                  "position": [0, 1.5, 4],
                  "collider": {
                    "type": "mesh",
                    "file": "meshes/tower.obj"
                  },
                  "sensors": [
                    {
                      "id": "eyes",
                      "fov": 60,
                      "blockMask": ["Wall"]
                    }
                  ],
                  "x-note": {"a": [1.50, null, "// <b>"]}
                }
              ]
            }
            """;

    @TempDir
    Path folder;

    private Path file(byte[] content) throws IOException {
        return Files.write(folder.resolve("level.scene.json"), content);
    }

    private Path file(String content) throws IOException {
        return file(content.getBytes(StandardCharsets.UTF_8));
    }

    private static String text(Scene scene) throws IOException {
        StringBuilder out = new StringBuilder();
        SceneWriter.write(scene, out);
        return out.toString();
    }

    @Test
    void savingKeepsWhatWasWrittenAndAddsNothing() throws Exception {
        assertThat(text(Scenes.open(file(CLEAN)).scene())).isEqualTo(CLEAN);
    }

    @Test
    void oneChangedValueChangesOneLine() throws Exception {
        Scene changed = FieldEdits.set(
                Scenes.open(file(CLEAN)).scene(), PartRef.entity("Wächter").item(Entity.SENSORS, 0), Sensor.FOV, 75.5);
        assertThat(text(changed)).isEqualTo(CLEAN.replace("\"fov\": 60", "\"fov\": 75.5"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "windows-1252"})
    void anyEncodingReadsTheSame(String name) throws Exception {
        for (String byteOrderMark : name.startsWith("UTF") ? List.of("", "\uFEFF") : List.of("")) {
            assertThat(text(Scenes.open(file((byteOrderMark + CLEAN.replace("\n", "\r\n")).getBytes(name)))
                            .scene()))
                    .isEqualTo(CLEAN);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "fov": 60,           | "FOV": "60", // wide
            "fov": 60,           | /* a */ "fov": "60,0",
            ["Wall"]             | ["wall",],
            "mesh"               | "Mesh"
            meshes/tower         | meshes\\tower
            meshes/tower         | meshes\\\\tower
            "layer": "Wall",     | "layer": "WALL", "parent": null,
            """)
    void aSceneTypedByHandReadsTheSame(String clean, String typed) throws Exception {
        assertThat(text(Scenes.open(file(CLEAN.replace(clean, typed))).scene())).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "fov": 60        | "fov": 200                     | 17 | "fov" is 200, but must be above 0 and below 180
            "fov": 60        | "fov": 1e999                   | 17 | "fov" is "1e999", but must be a finite number
            "fov": 60        | "fov": NaN                     | 17 | Numbers must be finite
            "fov": 60        | "fov": "1,500"                 | 17 | decimals or thousands
            "fov": 60        | "fov": 60, "Fov": 50           | 17 | "Fov" is given twice
            "fov": 60        | "method": "closestPoint"       | 17 | needs the "shape" "sector"
            "fov": 60        | "shape": "cube"                | 17 | must be one of frustum, sector, cone
            "fov": 60        | "owner": "nobody"              | 17 | "owner" names "nobody"
            "fov": 60        | "maxCandidates": 2.5           | 17 | whole number
            "fov": 60,       | "fov": 60                      | 18 | comma or a closing bracket is missing
            ["Wall"]         | ["Walls"]                      | 18 | "Walls", an unknown layer
            ["Wall"]         | ["Wall"]}, {"id": "eyes"       | 18 | a duplicate
            [0, 1.5, 4]      | [0, 1.5]                       | 9  | must be three numbers
            [0, 1.5, 4]      | [0, 1.5, 100001]               | 9  | 100 km
            "layer": "Wall"  | "parent": "Wächter"            | 8  | a cycle
            "type": "mesh",  | "typ": "mesh",                 | 10 | has no "type"
            "version": 1     | "version": 3                   | 3  | reads up to version 2
            "version": 1,    | "version": 1, "grid": {"size": [4097, 1]}, | 3 | at most 4096
            """)
    void aBadValueIsRejectedWithItsFileLineAndCause(String good, String bad, int line, String cause) throws Exception {
        Path file = file(CLEAN.replace(good, bad));
        assertThatThrownBy(() -> SceneFile.open(file))
                .hasMessageContainingAll("level.scene.json, line " + line + ":", cause);
    }

    @Test
    void everyTruncatedFileIsRejected() {
        for (int length = 0; length < CLEAN.length() - 2; length++) {
            String cut = CLEAN.substring(0, length);
            assertThatThrownBy(() -> SceneReader.read("cut", () -> new StringReader(cut)))
                    .isInstanceOf(FileException.class)
                    .hasMessageContaining("cut, line ");
        }
    }

    @Test
    void exceedingEachLimitIsReportedByName() throws Exception {
        String head = "{\"format\": \"sightline-scene\", \"version\": 1, ";
        Map<String, String> limits = Map.of(
                "64 levels",
                "\"x-deep\": " + "[".repeat(70) + "]".repeat(70),
                "200,000",
                IntStream.rangeClosed(0, 200_000)
                        .mapToObj(i -> "{\"id\": " + i + "}")
                        .collect(Collectors.joining(",", "\"entities\": [", "]")),
                "256 parents",
                IntStream.range(1, 300)
                        .mapToObj(i -> "{\"id\": " + i + ", \"parent\": " + (i - 1) + "}")
                        .collect(Collectors.joining(",", "\"entities\": [{\"id\": 0},", "]")),
                "100 km",
                "\"entities\": [{\"id\": 0, \"scale\": [9000, 1, 1]}, {\"id\": 1, \"parent\": 0, \"position\": [50, 0, 0]}]");
        for (Map.Entry<String, String> limit : limits.entrySet()) {
            Path file = file(head + limit.getValue() + "}");
            assertThatThrownBy(() -> SceneFile.open(file)).hasMessageContaining(limit.getKey());
        }
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("huge.json").toFile(), "rw")) {
            sparse.setLength(InputLimits.MAX_FILE_BYTES + 1);
        }
        assertThatThrownBy(() -> SceneFile.open(folder.resolve("huge.json"))).hasMessageContaining("256 MB");
    }

    @Test
    void anUnknownKeyAndAMissingMeshAreProblemsAndTheSceneOpens() throws Exception {
        List<Problem> problems =
                SceneFile.open(file(CLEAN.replace("\"fov\"", "\"distanse\""))).problems();
        assertThat(problems)
                .extracting(Problem::code)
                .containsExactly(Problem.Code.UNKNOWN_FIELD, Problem.Code.MISSING_MESH, Problem.Code.EMPTY_TARGET_MASK);
        assertThat(problems.get(0).message()).contains("\"distanse\"", "\"distance\"");
    }

    @Test
    void savingElsewhereRewritesMeshPaths() throws Exception {
        Files.writeString(
                Files.createDirectory(folder.resolve("meshes")).resolve("tower.obj"),
                "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
        SceneFile opened = SceneFile.open(file(CLEAN));
        Path copy = folder.resolve("a/b/copy.scene.json");
        SceneFile.save(opened.level(), opened.meshes().folder(), copy);
        assertThat(SceneFile.open(copy).meshes().loaded()).containsOnlyKeys("../../meshes/tower.obj");
    }

    @Test
    void aSaveThatFailsHalfwayLeavesTheOldFileWhole() throws Exception {
        Path file = file(CLEAN);
        assertThatThrownBy(() -> new OutputGuard().output(file, FileType.SCENE).writeText(out -> {
                    out.write("{");
                    out.flush();
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space left");
        assertThat(Files.readString(file)).isEqualTo(CLEAN);
        assertThat(folder.toFile().list()).containsExactly("level.scene.json");
    }

    @Property(seed = "1", tries = 50)
    void anySceneSurvivesSavingAndOpening(@ForAll long seed, @ForAll String name) throws Exception {
        TestRandom random = new TestRandom(seed);
        Scene scene = Scenes.of(List.of(
                        random.solid("a", "Wall", random.vector(-99, 99)).with(Entity.NAME, name),
                        TestRandom.guard(random.anySensor())))
                .scene();
        byte[] saved = text(scene).getBytes(StandardCharsets.UTF_8);
        assertThat(SceneReader.read("saved", () -> new StringReader(new String(saved, StandardCharsets.UTF_8)))
                        .scene())
                .isEqualTo(scene);
    }
}
