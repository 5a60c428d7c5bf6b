package dev.sightline.io.merge;

import static dev.sightline.io.Imports.assertNear;
import static dev.sightline.io.Imports.entity;
import static dev.sightline.io.Imports.sensor;
import static dev.sightline.io.Imports.sensorOf;
import static dev.sightline.io.Imports.waypointOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sightline.Scenes;
import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.edit.EntityEdits;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.NodeRef;
import dev.sightline.edit.PartRef;
import dev.sightline.edit.SharedTreeEdits;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.Imports;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.Waypoint;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneMergeTest {
    @TempDir
    Path project;

    private Path level;
    private Scene scene;

    @BeforeEach
    void importTheYard() throws Exception {
        level = UnityFileBuilder.yard(project);
        scene = Imports.of(level, project.resolve("out.scene.json")).scene();
    }

    private SceneMerge reimport(boolean takesTheirs) throws FileException {
        ImportResult imported = Imports.reimport(level, project.resolve("out.scene.json"), scene);
        SceneMerge merged = imported.merge(conflict -> takesTheirs);
        imported.save(merged.scene(), Progress.NONE);
        assertThat(Scenes.open(project.resolve("out.scene.json")).scene()).isEqualTo(merged.scene());
        return merged;
    }

    @Test
    void anUnchangedLevelChangesNothing() throws Exception {
        scene = FieldEdits.set(EntityEdits.remove(scene, List.of("Crate")), sensorOf("Lamp"), Sensor.DISTANCE, 11.0);
        assertThat(reimport(true).scene()).isEqualTo(scene);
    }

    @Test
    void aSharedTreeStaysWithTheGuardsThatTheGameChanges() throws Exception {
        scene = SharedTreeEdits.share(
                PartRef.entity("Lamp").update(scene, BehaviourTemplate.CAMERA::applyTo), NodeRef.rootOf("Lamp"), "Eye");
        UnityFileBuilder.change(level, "m_Name: Lamp", "m_Name: Beacon");

        Scene merged = reimport(true).scene();
        assertThat(SharedTrees.usersOf(merged, "Eye")).extracting(Entity::name).containsExactly("Beacon");
        assertThat(merged.get(Scene.TREES)).isEqualTo(scene.get(Scene.TREES));
    }

    @Test
    void editsStayAndWhatWasNotTouchedFollowsTheGameEvenThroughARename() throws Exception {
        scene = FieldEdits.set(
                FieldEdits.set(scene, sensorOf("Lamp"), Sensor.DISTANCE, 11.0),
                waypointOf("North guard", 0),
                Waypoint.WAIT,
                3.0);
        scene = EntityEdits.add(scene, List.of(Entity.of("Barrel")));
        UnityFileBuilder.change(level, "viewAngle: 100", "viewAngle: 45");
        UnityFileBuilder.change(level, "m_Name: Lamp", "m_Name: Beacon");
        UnityFileBuilder.change(level, "{x: 3, y: 0, z: 2}", "{x: 4, y: 0, z: 2}");
        Files.writeString(
                level,
                Files.readString(new UnityFileBuilder()
                                .object(900, "Barrel", 0, "1 2 3")
                                .save(project, "More.unity"))
                        .replaceFirst("(?s).*?(?=---)", ""),
                StandardOpenOption.APPEND);

        SceneMerge merged = reimport(false);
        assertThat(merged.conflicts()).isEmpty();
        assertThat(merged.summary()).isEqualTo("3 objects updated, 1 added and 0 removed");
        assertThat(entity(merged.scene(), "Lamp").name()).isEqualTo("Beacon");
        assertThat(sensor(merged.scene(), "Lamp"))
                .returns(11.0, sensor -> sensor.get(Sensor.DISTANCE))
                .returns(45.0, sensor -> sensor.get(Sensor.ANGLE));
        Waypoint first = waypointOf("North guard", 0).firstIn(merged.scene()).orElseThrow();
        assertNear(first.get(Waypoint.POSITION), 5, 0, -8);
        assertThat(first.get(Waypoint.WAIT)).isEqualTo(3);
        assertThat(entity(merged.scene(), "Barrel")).isEqualTo(Entity.of("Barrel"));
        assertNear(entity(merged.scene(), "Barrel 2").get(Entity.POSITION), 1, 2, 3);
    }

    @Test
    void whereBothChangedTheDesignerIsAskedOnce() throws Exception {
        scene = FieldEdits.set(scene, sensorOf("Lamp"), Sensor.DISTANCE, 10.0);
        UnityFileBuilder.change(level, "viewRadius: 8", "viewRadius: 6");
        assertThat(reimport(true).conflicts())
                .containsExactly(new MergeConflict("Lamp", "Lamp", "sensors/FieldOfView/distance", "8", "10", "6"));
        assertThat(sensor(reimport(true).scene(), "Lamp").get(Sensor.DISTANCE)).isEqualTo(6);
        scene = reimport(false).scene();
        assertThat(sensor(scene, "Lamp").get(Sensor.DISTANCE)).isEqualTo(10);
        assertThat(reimport(true).conflicts()).isEmpty();
    }

    @Test
    void whatTheGameDeletedGoesUnlessItWasTunedAndItsChildrenStayInPlace() throws Exception {
        scene = EntityEdits.add(
                FieldEdits.set(scene, sensorOf("Lamp"), Sensor.DISTANCE, 11.0),
                List.of(Entity.of("Lid").with(Entity.PARENT, "Crate").with(Entity.POSITION, Vec3.UP)));
        Files.writeString(level, Files.readString(level).replaceAll("(?s)--- !u!\\d+ &1[24]\\d\n.*?(?=---)", ""));

        SceneMerge merged = reimport(false);
        assertThat(merged.conflicts())
                .extracting(MergeConflict::name, MergeConflict::theirs)
                .containsExactly(tuple("Lamp", "deleted"));
        assertThat(merged.scene().entities())
                .extracting(Entity::id)
                .contains("Lamp")
                .doesNotContain("Crate");
        assertNear(entity(merged.scene(), "Lid").get(Entity.POSITION), -4, 1.75, -2);
        assertThat(reimport(true).scene().entity("Lamp")).isEmpty();
    }

    @Test
    void aParentCycleMadeByTheMergeIsBroken() throws Exception {
        scene = FieldEdits.set(scene, PartRef.entity("Wall"), Entity.PARENT, "Crate");
        Files.writeString(
                level, Files.readString(level).replaceFirst("(?s)(&121\n.*?m_Father: \\{fileID: )0", "$1111"));
        assertThat(Stream.of("Wall", "Crate")
                        .map(reimport(false).scene()::entity)
                        .flatMap(Optional::stream)
                        .filter(entity -> entity.has(Entity.PARENT)))
                .hasSize(1);
    }

    @Test
    void anObjIsUpdatedByItsObjectsNames() throws Exception {
        level = Files.writeString(
                project.resolve("level.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 5 0\no Door\nf 1 2 3\n");
        scene = FieldEdits.set(
                Imports.of(level, project.resolve("out.scene.json")).scene(),
                PartRef.entity("Door"),
                Entity.LAYER,
                "Default");
        UnityFileBuilder.change(level, "o Door\nf 1 2 3", "o Sill\nf 1 2 3\no Door\nf 1 2 4");
        reimport(false);
        Level opened = Scenes.open(project.resolve("out.scene.json"));
        assertThat(Imports.bounds(opened, "Door").maxY()).isEqualTo(5);
        assertThat(opened.scene().entities())
                .extracting(opened.scene()::layerOf)
                .containsExactly("Default", "Wall");
    }
}
