package dev.sightline.io.writeback;

import static dev.sightline.io.Imports.assertNear;
import static dev.sightline.io.Imports.sensor;
import static dev.sightline.io.Imports.sensorOf;
import static dev.sightline.io.Imports.waypointOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Dice;
import dev.sightline.Scenes;
import dev.sightline.edit.Edits;
import dev.sightline.edit.EntityEdits;
import dev.sightline.edit.Place;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Imports;
import dev.sightline.io.Skipped;
import dev.sightline.io.importing.Import;
import dev.sightline.io.merge.Leaves;
import dev.sightline.io.merge.Reimport;
import dev.sightline.io.unity.UnityText;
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
        level = UnityText.yard(project);
        scene = fresh().scene();
    }

    private Import fresh() throws FileRefusal {
        return Imports.of(level, project.resolve("out.scene.json"));
    }

    private WriteBack back() throws FileRefusal {
        return WriteBack.of(
                Imports.target(project.resolve("out.scene.json"), scene), Optional.empty(), Progress.UNWATCHED);
    }

    private WriteBack.Plan replace(boolean inPrefab) throws FileRefusal {
        WriteBack back = back();
        WriteBack.Plan plan = back.plan(edit -> inPrefab);
        back.replace(plan);
        return plan;
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aValueInTheSceneChangesItsLineAndNoOtherByte(String lineEnd) throws Exception {
        String before = Files.readString(level).replace("Crate", "Kiste für 箱").replace("\n", lineEnd);
        Files.writeString(level, before);
        scene = Edits.set(fresh().scene(), sensorOf("Lamp"), Sensor.DISTANCE, 12.5);
        replace(false);
        assertThat(Files.readString(level)).isEqualTo(before.replace("viewRadius: 8", "viewRadius: 12.5"));
        assertThat(level.resolveSibling("Yard.unity.backup~"))
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(before);
        assertThat(sensor(fresh().scene(), "Lamp").get(Sensor.DISTANCE)).isEqualTo(12.5);
    }

    @Test
    void aValueThatLivesInAPrefabBecomesAnOverrideOnTheInstanceAlone() throws Exception {
        String before = Files.readString(level);
        scene = Edits.set(scene, sensorOf("Head 2"), Sensor.ANGLE, 90.0);
        replace(false);
        assertThat(Files.readString(level))
                .isEqualTo(
                        before.replace(
                                "m_Modifications: []\n",
                                "m_Modifications:\n    - target: " + UnityText.asset(14, "Guard.prefab")
                                        + "\n      propertyPath: sightHalfAngle\n      value: 45\n      objectReference: {fileID: 0}\n"));
        assertThat(Stream.of("Head", "Head 2")
                        .map(id -> sensor(
                                        Scenes.open(project.resolve("out.scene.json"))
                                                .scene(),
                                        id)
                                .get(Sensor.ANGLE)))
                .containsExactly(70.0, 70.0);
        Scene again = fresh().scene();
        assertThat(Stream.of("Head", "Head 2").map(id -> sensor(again, id).get(Sensor.ANGLE)))
                .containsExactly(70.0, 90.0);
    }

    @Test
    void inThePrefabItChangesOneLineThereAndEveryInstanceFollows() throws Exception {
        Path prefab = level.resolveSibling("Guard.prefab");
        List<String> before = List.of(Files.readString(level), Files.readString(prefab));
        scene = Edits.set(scene, sensorOf("Head"), Sensor.DISTANCE, 14.0);
        replace(true);
        assertThat(List.of(Files.readString(level), Files.readString(prefab)))
                .containsExactly(before.get(0), before.get(1).replace("sightRange: 9", "sightRange: 14"));
        Reimport merged =
                Imports.again(level, project.resolve("out.scene.json"), scene).merged(clash -> false);
        assertThat(merged.clashes()).isEmpty();
        assertThat(sensor(merged.scene(), "Head 2").get(Sensor.DISTANCE)).isEqualTo(14);
    }

    @Test
    void aNestedPrefabGetsTheOverrideAndLeavesTheInnerOneAlone() throws Exception {
        Path post = new UnityText()
                .object(50, "Post", 0, "0 0 0")
                .instance(7000, "Guard.prefab", 50, List.of(), "11 m_LocalPosition.x 1")
                .save(project, "Post.prefab");
        level = new UnityText().instance(1, "Post.prefab", 0, List.of()).save(project, "Camp.unity");
        for (boolean inPrefab : List.of(true, false)) {
            scene = Edits.set(fresh().scene(), sensorOf("Head"), Sensor.DISTANCE, inPrefab ? 20.0 : 30.0);
            assertThat(replace(inPrefab).files()).extracting(FileChange::path).containsExactly(inPrefab ? post : level);
            assertThat(sensor(fresh().scene(), "Head").get(Sensor.DISTANCE)).isEqualTo(inPrefab ? 20 : 30);
        }
    }

    @Test
    void anyEditsOfGuardsAndPatrolsComeBackAsTheyWereMade() throws Exception {
        Dice dice = new Dice(11);
        for (int round = 0; round < 6; round++) {
            scene = fresh().scene();
            for (String id : List.of("North guard", "Guard", "Lamp")) {
                scene = Edits.set(
                        Edits.set(scene, Place.entity(id), Entity.POSITION, dice.vector(-9, 9)),
                        Place.entity(id),
                        Entity.ROTATION,
                        dice.vector(-180, 180));
            }
            scene = Edits.set(
                    Edits.set(scene, sensorOf("Head"), Sensor.DISTANCE, dice.between(1, 30)),
                    sensorOf("Head 2"),
                    Sensor.DISTANCE,
                    dice.between(1, 30));
            Vec3 stop = dice.vector(-9, 9);
            scene = Edits.set(scene, waypointOf("North guard", 1), Waypoint.POSITION, stop);
            assertThat(replace(dice.flip()).lost()).isEmpty();

            Import again = fresh();
            for (String id : List.of("North guard", "Guard", "Lamp", "Head", "Head 2")) {
                assertThat(Leaves.of(Imports.entity(again.scene(), id))
                                .differences(Leaves.of(Imports.entity(scene, id))))
                        .as(id)
                        .isEmpty();
            }
            assertNear(Imports.position(again.level(), "B"), stop.x(), stop.y(), stop.z());
        }
    }

    @Test
    void aValueFromAGuardTypeGoesBackAndSurvivesImportingAgain() throws Exception {
        scene = Presets.link(sensorOf("Lamp")
                .update(
                        scene.with(Scene.PRESETS, List.of(Sensor.of("Keen").with(Sensor.DISTANCE, 25.0))),
                        own -> own.without(Sensor.DISTANCE).with(Sensor.PRESET, "Keen")));
        assertThat(replace(false).files().get(0).diff()).endsWith("-  viewRadius: 8", "+  viewRadius: 25");
        assertThat(sensor(
                        Imports.again(level, project.resolve("out.scene.json"), scene)
                                .merged(clash -> true)
                                .scene(),
                        "Lamp"))
                .isEqualTo(sensor(scene, "Lamp"));
    }

    @Test
    void aMaskKeepsTheBitsOfLayersThatTheSceneDoesNotHave() throws Exception {
        scene = Edits.set(scene, sensorOf("Lamp"), Sensor.BLOCK_MASK, List.of("Default"));
        assertThat(back().plan(edit -> false).files().get(0).diff())
                .endsWith("-    m_Bits: 1049856", "+    m_Bits: " + ((1 << 20) + 1));
    }

    @Test
    void everyEditThatCannotReturnIsListed() throws Exception {
        scene = Edits.set(
                Edits.set(scene, Place.entity("Wall"), Entity.POSITION, Vec3.ONE),
                sensorOf("Lamp"),
                Sensor.METHOD,
                Sensor.Method.PRECISE);
        scene = EntityEdits.add(EntityEdits.remove(scene, List.of("Crate")), List.of(Entity.of("Barrel")));
        scene = Place.entity("North guard")
                .child(Entity.AGENT)
                .child(Agent.ROUTE)
                .update(
                        scene,
                        route -> route.with(Route.WAYPOINTS, route.waypoints().subList(1, 2)));
        scene = Edits.set(scene, sensorOf("Lamp"), Sensor.DISTANCE, 3.0).with(Scene.SEED, 4L);
        UnityText.change(level, "viewRadius: 8", "viewRadius: 6");

        WriteBack.Plan plan = back().plan(edit -> false);
        assertThat(plan.files()).isEmpty();
        assertThat(plan.lost())
                .extracting(Skipped::item)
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
    void aFileThatChangedSinceTheImportIsNotReplacedButCanBeCopied() throws Exception {
        scene = Edits.set(scene, sensorOf("Lamp"), Sensor.DISTANCE, 3.0);
        WriteBack early = back();
        UnityText.change(level, "m_Name: Crate", "m_Name: Chest");
        String changed = Files.readString(level);
        assertThatThrownBy(() -> early.replace(early.plan(edit -> false)))
                .hasMessageContaining("changed since it was imported");
        assertThatThrownBy(() -> replace(false)).hasMessageContaining("changed since it was imported");
        assertThatThrownBy(() -> early.writeCopies(early.plan(edit -> false), Optional.of(level)))
                .hasMessageContaining("cannot take the place of its original");

        WriteBack late = back();
        assertThat(late.writeCopies(late.plan(edit -> false), Optional.empty()))
                .containsExactly(level.resolveSibling("Yard (tuned).unity"));
        assertThat(level).hasContent(changed);
        assertThat(level.resolveSibling("Yard (tuned).unity"))
                .hasContent(changed.replace("viewRadius: 8", "viewRadius: 3"));
    }
}
