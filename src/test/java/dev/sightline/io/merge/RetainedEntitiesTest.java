package dev.sightline.io.merge;

import static dev.sightline.io.Imports.entity;
import static dev.sightline.io.Imports.sensor;
import static dev.sightline.io.Imports.sensorOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.edit.EntityEdits;
import dev.sightline.edit.FieldEdits;
import dev.sightline.io.Imports;
import dev.sightline.io.fbx.FbxBuilder;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.io.unity.writeback.WriteBack;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetainedEntitiesTest {
    private static final String POINTER = "version https://git-lfs.github.com/spec/v1\n";
    private static final long ROOT = 919132149155446097L;

    @TempDir
    Path project;

    private Path level;
    private Scene scene;

    private void importFrom(Path file) throws Exception {
        level = file;
        scene = Imports.of(level, project.resolve("out.scene.json")).scene();
    }

    /** Takes the game's side in any conflict, so that whatever the merge took for deleted would be gone. */
    private SceneMerge reimport() throws Exception {
        ImportResult imported = Imports.reimport(level, project.resolve("out.scene.json"), scene);
        SceneMerge merged = imported.merge(conflict -> true);
        imported.save(merged.scene(), Progress.NONE);
        scene = Scenes.open(project.resolve("out.scene.json")).scene();
        assertThat(merged.conflicts()).isEmpty();
        return merged;
    }

    private String problems() {
        return ImportNotes.addedTo(List.of(), scene).stream()
                .map(Problem::message)
                .toList()
                .toString();
    }

    private Path saveModel(FbxBuilder model, String settings) throws IOException {
        return Files.write(
                UnityFileBuilder.save(project, "Kit.fbx", "", settings), model.bytes(FbxBuilder.Form.BINARY_7400));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pointer", "absent", "absent with its .meta", "conflict"})
    void theTuningOfAnUnreadablePrefabStaysAndFollowsTheGameOnceItIsBack(String fault) throws Exception {
        importFrom(UnityFileBuilder.yard(project));
        scene = FieldEdits.set(scene, sensorOf("Head"), Sensor.DISTANCE, 4.0);
        scene = EntityEdits.remove(scene, List.of("Guard"));
        Scene tuned = scene;
        Path prefab = level.resolveSibling("Guard.prefab");
        String text = Files.readString(prefab);
        Files.writeString(prefab, fault.equals("conflict") ? text + "<<<<<<< HEAD\n" : POINTER);
        if (fault.startsWith("absent")) {
            Files.delete(prefab);
        }
        if (fault.endsWith(".meta")) {
            Files.delete(level.resolveSibling("Guard.prefab.meta"));
        }

        for (int time = 0; time < 2; time++) {
            assertThat(reimport().summary())
                    .isEqualTo(
                            "0 objects updated, 0 added and 0 removed; 2 left as before, because of a file that cannot be read now");
            assertThat(scene.entities()).isEqualTo(tuned.entities());
            assertThat(scene.get(Scene.GRID)).isEqualTo(tuned.get(Scene.GRID));
            assertThat(problems()).containsOnlyOnce("Kept from an earlier import");
        }
        assertThat(WriteBack.of(
                                Imports.target(project.resolve("out.scene.json"), scene),
                                Optional.empty(),
                                Progress.NONE)
                        .plan(edit -> false)
                        .unwritable())
                .anyMatch(lost -> lost.reason().matches(".*(Guard.prefab|not in the project).*"))
                .noneMatch(lost -> lost.reason().contains("no longer"));

        UnityFileBuilder.save(project, "Guard.prefab", text.replace("sightHalfAngle: 35", "sightHalfAngle: 20"), "");
        assertThat(reimport().retained()).isZero();
        assertThat(sensor(scene, "Head").get(Sensor.DISTANCE)).isEqualTo(4);
        assertThat(sensor(scene, "Head").get(Sensor.ANGLE)).isEqualTo(40);
        assertThat(scene.entity("Guard")).isEmpty();
        assertThat(problems()).doesNotContain("Kept from an earlier import");
    }

    @Test
    void aGuardKeepsATargetFromAnUnreadablePrefabWhileTheRestFollowsTheGame() throws Exception {
        UnityFileBuilder.save(project, "Sentry.cs", "", "");
        Path hero = new UnityFileBuilder()
                .object(10, "Hero", 0, "0 0 5")
                .box(12, 10, "1 2 1")
                .save(project, "Hero.prefab");
        importFrom(new UnityFileBuilder()
                .instance(500, "Hero.prefab", 0, List.of())
                .stripped(4, 601, 500, "Hero.prefab", 11)
                .object(30, "Hat", 600, "0 2 0")
                .object(10, "Guard", 0, "0 0 0")
                .script(12, 10, "Sentry", "sightRange: 9|sightHalfAngle: 35|player: {fileID: 601}")
                .object(20, "Crate", 0, "7 0 0")
                .save(project, "Level.unity"));
        Files.writeString(hero, POINTER);
        UnityFileBuilder.change(level, "{x: 7,", "{x: 8,");

        assertThat(reimport().summary()).startsWith("1 object updated, 0 added and 0 removed; 3 left");
        assertThat(sensor(scene, "Guard").get(Sensor.TARGETS)).containsExactly("Hero");
        assertThat(entity(scene, "Hat").get(Entity.PARENT)).isEqualTo("Hero");
        assertThat(entity(scene, "Crate").get(Entity.POSITION).x()).isEqualTo(8);
    }

    @Test
    void theCollidersAndTheScaleOfAnUnreadableModelStay() throws Exception {
        Path model = saveModel(new FbxBuilder().triangle(1, "Cube", 0, "Lcl Scaling: 100 100 100"), "");
        importFrom(new UnityFileBuilder()
                .object(10, "Wall", 0, "0 0 0")
                .meshCollider(12, 10, UnityFileBuilder.asset(-5495902117074765545L, "Kit.fbx"))
                .box(13, 10, "1 1 1")
                .instance(500, "Kit.fbx", 0, List.of())
                .stripped(1, 601, 500, "Kit.fbx", ROOT)
                .box(602, 601, "0.01 0.01 0.01")
                .save(project, "Level.unity"));
        List<Entity> before = scene.entities();
        Files.writeString(model, POINTER);

        reimport();
        assertThat(scene.entities()).isEqualTo(before);
        assertThat(problems()).containsPattern("Kept from an earlier import.*Kit.fbx.*LFS");
    }

    @Test
    void anInstanceThatWasNeverReadOrThatTheGameDeletesFollowsTheGame() throws Exception {
        Path model = saveModel(new FbxBuilder().triangle(1, "A", 0).triangle(3, "B", 0), "  addColliders: 1\n");
        UnityFileBuilder.save(project, "Statue.blend", "BLENDER", "");
        UnityFileBuilder statue = new UnityFileBuilder()
                .instance(5, "Statue.blend", 0, List.of(), "-8679921383154817045 m_LocalPosition.x 4");
        String withoutKit = Files.readString(statue.save(project, "Level.unity"));
        importFrom(statue.instance(6, "Kit.fbx", 0, List.of()).save(project, "Level.unity"));
        Files.writeString(model, POINTER);
        Files.writeString(level, withoutKit.replace("value: 4", "value: 9"));

        assertThat(reimport().summary()).isEqualTo("1 object updated, 0 added and 3 removed");
    }
}
