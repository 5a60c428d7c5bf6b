package dev.sightline.io.unity.writeback;

import static dev.sightline.io.Imports.describe;
import static dev.sightline.io.Imports.sensor;
import static dev.sightline.io.Imports.sensorOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.edit.FieldEdits;
import dev.sightline.io.Imports;
import dev.sightline.io.merge.SceneMerge;
import dev.sightline.io.unity.BinaryFileWriter;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinaryWriteBackTest {
    @TempDir
    Path project;

    private Path level;
    private Path prefab;
    private Scene scene;

    @BeforeEach
    void makeTheYard() throws Exception {
        level = UnityFileBuilder.yard(project);
        prefab = level.resolveSibling("Guard.prefab");
    }

    /** Imports the yard, and edits a value of the scene's own and one that an instance has from its prefab. */
    private void importAndTune() throws Exception {
        scene = Imports.of(level, project.resolve("out.scene.json")).scene();
        scene = FieldEdits.set(scene, sensorOf("Lamp"), Sensor.DISTANCE, 12.5);
        scene = FieldEdits.set(scene, sensorOf("Head 2"), Sensor.ANGLE, 90.0);
    }

    private String replace(boolean inPrefab) throws Exception {
        WriteBack writeBack =
                WriteBack.of(Imports.target(project.resolve("out.scene.json"), scene), Optional.empty(), Progress.NONE);
        WriteBack.Plan plan = writeBack.plan(edit -> inPrefab);
        writeBack.replace(plan, Progress.NONE);
        return describe(plan.unwritable());
    }

    @Test
    void aBinarySceneIsLeftAloneWhileItsTextPrefabTakesAnEdit() throws Exception {
        byte[] before = Files.readAllBytes(BinaryFileWriter.convert(level, 22));
        importAndTune();
        assertThat(replace(false).lines())
                .hasSize(2)
                .allMatch(line -> line.matches(".*Yard.unity is in Unity's binary format.*Force Text.*"))
                .anyMatch(line -> line.contains("give --prefab"));
        assertThat(replace(true).lines()).singleElement().asString().startsWith("Lamp");
        assertThat(level).hasBinaryContent(before);
        assertThat(Files.readString(prefab)).contains("sightHalfAngle: 45");
    }

    @Test
    void aBinaryPrefabIsLeftAloneWhileTheTextSceneTakesItsOwnEdits() throws Exception {
        byte[] before = Files.readAllBytes(BinaryFileWriter.convert(prefab, 17));
        importAndTune();
        assertThat(replace(true).lines())
                .singleElement()
                .asString()
                .containsPattern("Guard.prefab is in Unity's binary format.*Force Text.*on the instance");
        assertThat(prefab).hasBinaryContent(before);
        assertThat(Files.readString(level)).contains("viewRadius: 12.5").doesNotContain("sightHalfAngle");
    }

    @Test
    void switchingTheProjectToTextKeepsIdsAndTuningWhichThenGoBack() throws Exception {
        BinaryFileWriter.convert(level, 22);
        BinaryFileWriter.convert(prefab, 22);
        importAndTune();
        UnityFileBuilder.yard(project);
        SceneMerge merge = Imports.reimport(level, project.resolve("out.scene.json"), scene)
                .merge(conflict -> true);
        assertThat(merge.scene().entities()).isEqualTo(scene.entities());
        scene = merge.scene();
        assertThat(replace(false)).isEmpty();
        Scene fresh = Imports.of(level, project.resolve("fresh.scene.json")).scene();
        assertThat(fresh.entities().stream().map(Entity::id)).contains("Lamp", "Head 2");
        assertThat(sensor(fresh, "Lamp").get(Sensor.DISTANCE)).isEqualTo(12.5);
        assertThat(sensor(fresh, "Head 2").get(Sensor.ANGLE)).isEqualTo(90);
    }
}
