package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.Imports;
import dev.sightline.io.scene.SceneWriter;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A level whose player is spawned at run time, imported with the command. */
class PlacedPrefabTest {
    @TempDir
    Path project;

    private Path level;
    private Path out;

    @BeforeEach
    void saveProject() throws IOException {
        level = UnityFileBuilder.levelWithoutPlayer(project);
        out = project.resolve("level.scene.json");
    }

    private Cli importWith(Object... options) {
        return Cli.run(Stream.concat(Stream.of("import", level, "--out", out), Arrays.stream(options))
                .toArray());
    }

    private Scene saved() {
        return Scenes.open(out).scene();
    }

    @Test
    void thePrefabsThatMatchAreNamedWithTheSpawnedOneFirstAndNoneIsPlacedUnasked() {
        assertThat(importWith().err())
                .contains("looks for nobody", "would look for Assets/Rogue.prefab and Assets/Hero.prefab.");
        assertThat(saved().entity("Hero")).isEmpty();
        assertThat(saved().get(Scene.SOURCE).get(ImportSource.DIGESTS)).hasSize(1);
    }

    @Test
    void aPlacedPrefabIsSeenAtItsSpawnerAndStaysUntilItIsTakenOut() {
        assertThat(importWith("--place", "rogue").err())
                .contains("spawns it at \"Gate\"")
                .doesNotContain("nobody");
        assertThat(Imports.entity(saved(), "Hero").get(Entity.POSITION)).isEqualTo(new Vec3(0, 0, 5));
        assertThat(Cli.run("look", out, "--json").out()).containsPattern("\"seen\": ?true");

        importWith("--place-at", "1,0,-2.5");
        assertThat(Imports.entity(saved(), "Hero").get(Entity.POSITION)).isEqualTo(new Vec3(1, 0, -2.5));
        importWith();
        assertThat(saved().entity("Hero")).isPresent();
        importWith("--place", "none");
        assertThat(saved().entity("Hero")).isEmpty();
    }

    @Test
    void aPlacedPrefabIsNeverWrittenBack() throws Exception {
        importWith("--place", "Assets/Hero.prefab");
        Scene moved = FieldEdits.set(saved(), PartRef.entity("Hero"), Entity.POSITION, Vec3.ONE);
        Scene tuned = FieldEdits.set(moved, Imports.sensorOf("Guard"), Sensor.DISTANCE, 3.0);
        try (Writer file = Files.newBufferedWriter(out)) {
            SceneWriter.write(
                    FieldEdits.set(tuned, PartRef.entity("Hero").child(Entity.AGENT), Agent.SPEED, 9.0), file);
        }
        String before = Files.readString(level);
        String prefab = Files.readString(level.resolveSibling("Hero.prefab"));
        Cli.run("write-back", out, "--replace", "--prefab");
        assertThat(level).hasContent(before.replace("viewRadius: 8", "viewRadius: 3"));
        assertThat(level.resolveSibling("Hero.prefab")).hasContent(prefab);
        assertThat(Imports.entity(saved(), "Hero").get(Entity.POSITION)).isEqualTo(Vec3.ONE);
    }

    @Test
    void aWrongPrefabOrPositionIsNamed() throws IOException {
        assertThat(importWith("--place", "Heor").err()).contains("no such prefab. The nearest is \"Hero\"");
        assertThat(importWith("--place", "Hero", "--place-at", "1,2").err()).contains("must be X,Y,Z");
        assertThat(importWith("--place-at", "1,2,3").err()).contains("needs a prefab");
        assertThat(out).doesNotExist();
        Path map = Files.writeString(project.resolve("map.json"), "{\"place\": {\"prefab\": \"Gone\"}}");
        assertThat(importWith("--map", map).err()).contains("left out: The prefab \"Gone\"");
    }

    @Test
    void theCommandSaysEachScriptsRule() {
        String sentence =
                "Sees the layer Player with any part within 8 m and 50° to each side, if a ray from its pivot hits nothing on the layers";
        assertThat(importWith().out()).contains("Watch on \"Guard\": " + sentence);
        assertThat(importWith("--json").out()).contains("\"scripts\"", sentence);
    }
}
