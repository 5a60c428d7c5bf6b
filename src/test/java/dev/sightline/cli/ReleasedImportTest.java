package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scenes under frozen/v1/imported were imported by the release that saved version 1, from the levels beside them. */
class ReleasedImportTest {
    @TempDir
    Path folder;

    private Path level;
    private Path yard;

    @BeforeEach
    void copyFrozenFiles() throws IOException {
        PathUtils.copyDirectory(Path.of("src/test/resources/frozen/v1/imported"), folder);
        level = folder.resolve("game/Assets/Yard.unity");
        yard = folder.resolve("yard.scene.json");
    }

    private static void replace(Path file, String text, String replacement) throws IOException {
        assertThat(Files.readString(file)).containsOnlyOnce(text);
        Files.writeString(file, Files.readString(file).replace(text, replacement));
    }

    private static Entity entity(Path scene, String id) {
        return Scenes.open(scene).scene().entity(id).orElseThrow();
    }

    private Sensor sensor() {
        return entity(yard, "Guard").sensors().get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"yard.scene.json", "ramp.scene.json"})
    void itOpensWhole(String name) throws IOException {
        Path copy = folder.resolve("copy.scene.json");
        assertThat(Cli.run("fmt", folder.resolve(name), "--out", copy).status()).isZero();
        assertThat(JsonParser.parseString(Files.readString(copy)))
                .isEqualTo(JsonParser.parseString(Files.readString(folder.resolve(name))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"game/Assets/Yard.unity", "ramp.obj"})
    void importingAnUnchangedLevelAgainChangesNoEntity(String source) {
        Path scene = source.endsWith(".obj") ? folder.resolve("ramp.scene.json") : yard;
        Scene before = Scenes.open(scene).scene();
        assertThat(Cli.run("import", folder.resolve(source), "--out", scene).out())
                .contains("0 objects updated, 0 added and 0 removed");
        assertThat(Scenes.open(scene).scene().entities()).isEqualTo(before.entities());
    }

    @Test
    void importingAgainTakesTheLevelsChangesAndKeepsTheDesigners() throws IOException {
        replace(yard, "\"distance\": 10", "\"distance\": 7");
        replace(level, "viewAngle: 80", "viewAngle: 60");
        replace(level, "{x: -4, y: 1.5, z: 4}", "{x: -6, y: 1.5, z: 4}");

        assertThat(Cli.run("import", level, "--out", yard).status()).isZero();

        assertThat(sensor().get(Sensor.DISTANCE)).isEqualTo(7);
        assertThat(sensor().get(Sensor.ANGLE)).isEqualTo(60);
        assertThat(entity(yard, "Wall").get(Entity.POSITION)).isEqualTo(new Vec3(-6, 1.5, 4));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEditIsWrittenBackAndNothingElse(boolean importsAgainFirst) throws IOException {
        String original = Files.readString(level);
        replace(yard, "\"distance\": 10", "\"distance\": 7");
        if (importsAgainFirst) {
            assertThat(Cli.run("import", level, "--out", yard).status()).isZero();
        }

        Cli result = Cli.run("write-back", yard, "--replace");

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(Files.readString(level)).isEqualTo(original.replace("viewDistance: 10", "viewDistance: 7"));
    }
}
