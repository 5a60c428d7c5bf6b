package dev.sightline.io.unity.writeback;

import static dev.sightline.io.Imports.assertNear;
import static dev.sightline.io.Imports.sensor;
import static dev.sightline.io.Imports.sensorOf;
import static dev.sightline.io.Imports.waypointOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.edit.EntityEdits;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.Imports;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.merge.PropertyPaths;
import dev.sightline.io.merge.SceneMerge;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Presets;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Waypoint;
import dev.sightline.task.Progress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WriteBackTest {
    @TempDir
    Path project;

    private Path level;
    private Scene scene;

    @BeforeEach
    void importTheYard() throws Exception {
        level = UnityFileBuilder.yard(project);
        scene = freshImport().scene();
    }

    private ImportResult freshImport() throws FileException {
        return Imports.of(level, project.resolve("out.scene.json"));
    }

    private WriteBack writeBack() throws FileException {
        return WriteBack.of(Imports.target(project.resolve("out.scene.json"), scene), Optional.empty(), Progress.NONE);
    }

    private WriteBack.Plan replace(boolean inPrefab) throws FileException {
        WriteBack writeBack = writeBack();
        WriteBack.Plan plan = writeBack.plan(edit -> inPrefab);
        writeBack.replace(plan, Progress.NONE);
        return plan;
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aValueInTheSceneChangesItsLineAndNoOtherByte(String lineEnd) throws Exception {
        String before = Files.readString(level).replace("Crate", "Kiste für 箱").replace("\n", lineEnd);
        Files.writeString(level, before);
        scene = FieldEdits.set(freshImport().scene(), sensorOf("Lamp"), Sensor.DISTANCE, 12.5);
        replace(false);
        assertThat(Files.readString(level)).isEqualTo(before.replace("viewRadius: 8", "viewRadius: 12.5"));
        assertThat(level.resolveSibling("Yard.unity.backup~"))
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(before);
        assertThat(sensor(freshImport().scene(), "Lamp").get(Sensor.DISTANCE)).isEqualTo(12.5);
    }

    @Test
    void aValueThatLivesInAPrefabBecomesAnOverrideOnTheInstanceAlone() throws Exception {
        String before = Files.readString(level);
        scene = FieldEdits.set(scene, sensorOf("Head 2"), Sensor.ANGLE, 90.0);
        replace(false);
        assertThat(Files.readString(level))
                .isEqualTo(
                        before.replace(
                                "m_Modifications: []\n",
                                "m_Modifications:\n    - target: " + UnityFileBuilder.asset(14, "Guard.prefab")
                                        + "\n      propertyPath: sightHalfAngle\n      value: 45\n      objectReference: {fileID: 0}\n"));
        assertThat(Stream.of("Head", "Head 2")
                        .map(id -> sensor(
                                        Scenes.open(project.resolve("out.scene.json"))
                                                .scene(),
                                        id)
                                .get(Sensor.ANGLE)))
                .containsExactly(70.0, 70.0);
        Scene again = freshImport().scene();
        assertThat(Stream.of("Head", "Head 2").map(id -> sensor(again, id).get(Sensor.ANGLE)))
                .containsExactly(70.0, 90.0);
    }

    @Test
    void inThePrefabItChangesOneLineThereAndEveryInstanceFollows() throws Exception {
        Path prefab = level.resolveSibling("Guard.prefab");
        List<String> before = List.of(Files.readString(level), Files.readString(prefab));
        scene = FieldEdits.set(scene, sensorOf("Head"), Sensor.DISTANCE, 14.0);
        replace(true);
        assertThat(List.of(Files.readString(level), Files.readString(prefab)))
                .containsExactly(before.get(0), before.get(1).replace("sightRange: 9", "sightRange: 14"));
        SceneMerge merged = Imports.reimport(level, project.resolve("out.scene.json"), scene)
                .merge(conflict -> false);
        assertThat(merged.conflicts()).isEmpty();
        assertThat(sensor(merged.scene(), "Head 2").get(Sensor.DISTANCE)).isEqualTo(14);
    }

    @Test
    void aNestedPrefabGetsTheOverrideAndLeavesTheInnerOneAlone() throws Exception {
        Path post = new UnityFileBuilder()
                .object(50, "Post", 0, "0 0 0")
                .instance(7000, "Guard.prefab", 50, List.of(), "11 m_LocalPosition.x 1")
                .save(project, "Post.prefab");
        level = new UnityFileBuilder().instance(1, "Post.prefab", 0, List.of()).save(project, "Camp.unity");
        for (boolean inPrefab : List.of(true, false)) {
            scene = FieldEdits.set(freshImport().scene(), sensorOf("Head"), Sensor.DISTANCE, inPrefab ? 20.0 : 30.0);
            assertThat(replace(inPrefab).patches())
                    .extracting(FilePatch::path)
                    .containsExactly(inPrefab ? post : level);
            assertThat(sensor(freshImport().scene(), "Head").get(Sensor.DISTANCE))
                    .isEqualTo(inPrefab ? 20 : 30);
        }
    }

    @Test
    void randomEditsOfGuardsAndPatrolsSurviveARoundTrip() throws Exception {
        TestRandom random = new TestRandom(11);
        for (int round = 0; round < 6; round++) {
            scene = freshImport().scene();
            for (String id : List.of("North guard", "Guard", "Lamp")) {
                scene = FieldEdits.set(
                        FieldEdits.set(scene, PartRef.entity(id), Entity.POSITION, random.vector(-9, 9)),
                        PartRef.entity(id),
                        Entity.ROTATION,
                        random.vector(-180, 180));
            }
            scene = FieldEdits.set(
                    FieldEdits.set(scene, sensorOf("Head"), Sensor.DISTANCE, random.between(1, 30)),
                    sensorOf("Head 2"),
                    Sensor.DISTANCE,
                    random.between(1, 30));
            Vec3 waypoint = random.vector(-9, 9);
            scene = FieldEdits.set(scene, waypointOf("North guard", 1), Waypoint.POSITION, waypoint);
            assertThat(replace(random.nextBoolean()).unwritable()).isEmpty();

            ImportResult again = freshImport();
            for (String id : List.of("North guard", "Guard", "Lamp", "Head", "Head 2")) {
                assertThat(PropertyPaths.of(Imports.entity(again.scene(), id))
                                .differences(PropertyPaths.of(Imports.entity(scene, id))))
                        .as(id)
                        .isEmpty();
            }
            assertNear(Imports.position(again.level(), "B"), waypoint.x(), waypoint.y(), waypoint.z());
        }
    }

    @Test
    void aValueFromAGuardTypeIsWrittenBackAndSurvivesReimport() throws Exception {
        scene = Presets.link(sensorOf("Lamp")
                .update(
                        scene.with(Scene.PRESETS, List.of(Sensor.of("Keen").with(Sensor.DISTANCE, 25.0))),
                        sensor -> sensor.without(Sensor.DISTANCE).with(Sensor.PRESET, "Keen")));
        assertThat(replace(false).patches().get(0).diff()).endsWith("-  viewRadius: 8", "+  viewRadius: 25");
        assertThat(sensor(
                        Imports.reimport(level, project.resolve("out.scene.json"), scene)
                                .merge(conflict -> true)
                                .scene(),
                        "Lamp"))
                .isEqualTo(sensor(scene, "Lamp"));
    }

    @Test
    void aMaskKeepsTheBitsOfLayersThatTheSceneDoesNotHave() throws Exception {
        scene = FieldEdits.set(scene, sensorOf("Lamp"), Sensor.BLOCK_MASK, List.of("Default"));
        assertThat(writeBack().plan(edit -> false).patches().get(0).diff())
                .endsWith("-    m_Bits: 1049856", "+    m_Bits: " + ((1 << 20) + 1));
    }

    @Test
    void everyUnwritableEditIsListed() throws Exception {
        scene = FieldEdits.set(
                FieldEdits.set(scene, PartRef.entity("Wall"), Entity.POSITION, Vec3.ONE),
                sensorOf("Lamp"),
                Sensor.METHOD,
                Sensor.Method.PRECISE);
        scene = EntityEdits.add(EntityEdits.remove(scene, List.of("Crate")), List.of(Entity.of("Barrel")));
        scene = PartRef.entity("North guard")
                .child(Entity.AGENT)
                .child(Agent.ROUTE)
                .update(
                        scene,
                        route -> route.with(Route.WAYPOINTS, route.waypoints().subList(1, 2)));
        scene = FieldEdits.set(scene, sensorOf("Lamp"), Sensor.DISTANCE, 3.0).with(Scene.SEED, 4L);
        UnityFileBuilder.change(level, "viewRadius: 8", "viewRadius: 6");

        WriteBack.Plan plan = writeBack().plan(edit -> false);
        assertThat(plan.patches()).isEmpty();
        assertThat(plan.unwritable())
                .extracting(SkippedItem::item)
                .containsExactly(
                        "Wall: position",
                        "Lamp: distance of sensor FieldOfView",
                        "Lamp: method of sensor FieldOfView",
                        "North guard: waypoints",
                        "Adding Barrel",
                        "Deleting Crate",
                        "The scene's seed");
    }

    @Test
    void aReplacementThatFailsHalfwaySaysWhatItChangedAndWhereTheBackupsAre() throws Exception {
        scene = FieldEdits.set(scene, sensorOf("Lamp"), Sensor.DISTANCE, 3.0);
        scene = FieldEdits.set(scene, sensorOf("Head"), Sensor.DISTANCE, 4.0);
        WriteBack writeBack = writeBack();
        WriteBack.Plan plan = writeBack.plan(edit -> true);
        Path first = plan.patches().get(0).path();
        Path second = plan.patches().get(1).path();
        String firstText = Files.readString(first);
        String secondText = Files.readString(second);
        Progress putsAFolderInTheWay = fraction -> {
            if (fraction > 0) {
                assertThat(second.toFile().delete() && second.toFile().mkdir()).isTrue();
            }
        };
        assertThatThrownBy(() -> writeBack.replace(plan, putsAFolderInTheWay)).hasMessage("""
                        %2$s: it cannot be saved: a folder has that name.
                        Already written:
                          %1$s
                        Not written:
                          %2$s
                        The old contents are kept in:
                          %1$s.backup~
                          %2$s.backup~""".formatted(first, second));
        assertThat(Files.readString(first)).isNotEqualTo(firstText);
        assertThat(Path.of(first + ".backup~")).hasContent(firstText);
        assertThat(Path.of(second + ".backup~")).hasContent(secondText);
    }

    @Test
    void aFileThatChangedSinceTheImportIsNotReplacedButCanBeCopied() throws Exception {
        scene = FieldEdits.set(scene, sensorOf("Lamp"), Sensor.DISTANCE, 3.0);
        WriteBack early = writeBack();
        UnityFileBuilder.change(level, "m_Name: Crate", "m_Name: Chest");
        String changed = Files.readString(level);
        assertThatThrownBy(() -> early.replace(early.plan(edit -> false), Progress.NONE))
                .hasMessageContaining("changed since it was imported");
        assertThatThrownBy(() -> replace(false)).hasMessageContaining("changed since it was imported");
        assertThatThrownBy(() -> early.writeCopies(early.plan(edit -> false), Optional.of(level)))
                .hasMessageContaining("it is an input");

        WriteBack late = writeBack();
        assertThat(late.writeCopies(late.plan(edit -> false), Optional.empty()).files())
                .containsExactly(level.resolveSibling("Yard (tuned).unity"));
        assertThat(level).hasContent(changed);
        assertThat(level.resolveSibling("Yard (tuned).unity"))
                .hasContent(changed.replace("viewRadius: 8", "viewRadius: 3"));
    }
}
