package dev.sightline.io.unity.writeback;

import static dev.sightline.io.Imports.sensorOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.Imports;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.merge.PropertyPaths;
import dev.sightline.io.merge.SceneMerge;
import dev.sightline.io.scene.MappingFile;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Writes back the values of rules that live somewhere other than a plain field of their own script. */
class RuleWriteBackTest {
    private static final String LIGHT = "m_Type: 0|m_Range: 12|m_SpotAngle: 60";

    private static final String SCRIPT = """
            using UnityEngine;
            using UnityEngine.Serialization;

            public class Sight : MonoBehaviour {
                const float EyeHeight = 1.5f;
                public Transform player;
                [FormerlySerializedAs("oldReach")] public int reach = 12;
                public float minDot = 0.5f;
                public LayerMask ignored;
                public bool sees;

                void Update() {
                    Vector3 eye = transform.position + Vector3.up * EyeHeight;
                    Vector3 toPlayer = player.position - eye;
                    sees = toPlayer.magnitude < reach
                        && Vector3.Dot(transform.forward, toPlayer.normalized) > minDot
                        && Physics.Raycast(eye, toPlayer, out RaycastHit hit, reach, ~ignored)
                        && hit.transform == player;
                }
            }
            """;

    @TempDir
    Path project;

    private Path level;
    private Scene scene;

    private Path out() {
        return project.resolve("out.scene.json");
    }

    private void importMapped(UnityFileBuilder objects, String keys) throws Exception {
        UnityFileBuilder.save(project, "Sight.cs", "", "");
        level = objects.save(project, "Level.unity");
        Path mapping = Files.writeString(
                project.resolve("map.json"),
                ("{'scripts': [{'script': 'Sight', 'method': 'rule', " + keys + "}]}").replace('\'', '"'));
        scene = Imports.of(level, MappingFile.read(mapping), out()).scene();
    }

    private static UnityFileBuilder guard(String fields) {
        return new UnityFileBuilder().object(10, "Guard", 0, "0 0 0").script(12, 10, "Sight", fields);
    }

    private <T> void set(String id, Field<Sensor, T> field, T value) {
        scene = FieldEdits.set(scene, sensorOf(id), field, value);
    }

    private WriteBack writeBack() throws Exception {
        return WriteBack.of(Imports.target(out(), scene), Optional.empty(), Progress.NONE);
    }

    private String refusals() throws Exception {
        WriteBack.Plan plan = writeBack().plan(edit -> true);
        assertThat(plan.patches()).isEmpty();
        return Imports.describe(plan.unwritable());
    }

    /** Writes every edit, imports again, and returns the lines that were written. */
    private List<String> roundTrip(boolean inPrefab) throws Exception {
        WriteBack writeBack = writeBack();
        WriteBack.Plan plan = writeBack.plan(edit -> inPrefab);
        assertThat(plan.unwritable()).isEmpty();
        writeBack.replace(plan, Progress.NONE);
        ImportResult again = Imports.reimport(level, out(), scene);
        SceneMerge merged = again.merge(conflict -> true);
        assertThat(merged.conflicts()).isEmpty();
        for (WriteBackEdit edit : writeBack.edits()) {
            String id = edit.value.get(0);
            assertThat(PropertyPaths.of(Imports.entity(again.scene(), id))
                            .differences(PropertyPaths.of(Imports.entity(scene, id))))
                    .doesNotContain(edit.value.get(1));
        }
        scene = merged.scene();
        assertThat(writeBack().plan(edit -> true)).isEqualTo(new WriteBack.Plan(Map.of(), List.of(), List.of()));
        return plan.patches().stream()
                .flatMap(patch -> patch.hunks().stream())
                .flatMap(hunk -> hunk.after().stream())
                .map(String::strip)
                .toList();
    }

    /** Imports a guard whose script is read. It is in the scene itself, or else an instance of a prefab. */
    private void importRead(String fields, boolean asInstance) throws Exception {
        UnityFileBuilder.save(project, "Sight.cs", SCRIPT, "");
        guard("player: {fileID: 0}" + fields).save(project, "Guard.prefab");
        UnityFileBuilder objects = asInstance
                ? new UnityFileBuilder().instance(1, "Guard.prefab", 0, List.of(), "12 player @21")
                : guard("player: {fileID: 21}" + fields);
        level = objects.object(20, "Player", 0, "0 0 5").box(22, 20, "1 2 1").save(project, "Level.unity");
        scene = Imports.of(level, out()).scene();
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "true, true"})
    void fieldsThatStillHaveTheirInitialisersAreAdded(boolean asInstance, boolean inPrefab) throws Exception {
        importRead("", asInstance);
        set("Guard", Sensor.DISTANCE, 10.0);
        set("Guard", Sensor.ANGLE, 90.0);
        set("Guard", Sensor.BLOCK_MASK, List.of("Default", "Wall", "Player"));
        assertThat(roundTrip(inPrefab))
                .contains(
                        asInstance && !inPrefab
                                ? new String[] {
                                    "propertyPath: ignored.m_Bits", "value: 1024", "value: 0.70710677", "value: 10"
                                }
                                : new String[] {"ignored:", "m_Bits: 1024", "minDot: 0.70710677", "reach: 10"});
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 7.3, 33.333, 179.9, 300})
    void anAngleSurvivesBeingKeptAsItsCosine(double angle) throws Exception {
        importRead("|minDot: 0.5", false);
        set("Guard", Sensor.ANGLE, angle);
        assertThat(roundTrip(false)).singleElement().asString().startsWith("minDot: ");
    }

    @Test
    void anIntegerUnderItsFormerNameTakesOnlyWholeNumbers() throws Exception {
        importRead("|oldReach: 7", false);
        set("Guard", Sensor.DISTANCE, 12.5);
        assertThat(refusals()).contains("Set 12 or 13 here.");
        set("Guard", Sensor.DISTANCE, 13.0);
        assertThat(roundTrip(false)).containsExactly("oldReach: 13");
    }

    @Test
    void aConstantIsListedWithItsLine() throws Exception {
        importRead("", false);
        set("Guard", Sensor.EYE_OFFSET, new Vec3(0, 2, 0));
        assertThat(refusals()).containsPattern("line \\d+ of Assets/Sight.cs: .*EyeHeight");
    }

    @Test
    void aLightTakesARangeAndAnAngleThatItCanHold() throws Exception {
        importMapped(
                guard("on: 1").component(108, 13, "Light", 10, LIGHT),
                "'distance': '@Light.m_Range', 'angle': '@Light.m_SpotAngle'");
        set("Guard", Sensor.ANGLE, 200.0);
        assertThat(refusals()).contains("between 1° and 179°");
        set("Guard", Sensor.ANGLE, 75.5);
        set("Guard", Sensor.DISTANCE, 10.0);
        WriteBack writeBack = writeBack();
        assertThat(writeBack.sideEffect(writeBack.edits().get(0))).contains("It also changes the light itself.");
        assertThat(roundTrip(false)).containsExactly("m_Range: 10", "m_SpotAngle: 75.5");
    }

    @Test
    void aTriggerVolumeTakesItsSizeButAnotherColliderDoesNot() throws Exception {
        importMapped(
                guard("zone: {fileID: 14}")
                        .box(13, 10, "1 2 1")
                        .component(
                                136,
                                14,
                                "CapsuleCollider",
                                10,
                                "m_IsTrigger: 1|m_Radius: 0.7|m_Height: 2|m_Direction: 2|m_Center: {x: 0, y: 0, z: 1}"),
                "'range': 'trigger', 'triggerVolumes': 'zone'");
        Scene imported = scene;
        scene = FieldEdits.set(scene, PartRef.entity("Guard").child(Entity.COLLIDER), Collider.SIZE, Vec3.ONE);
        assertThat(refusals()).startsWith("Guard: collider: ");
        PartRef<Collider> volume = PartRef.entity("Guard (CapsuleCollider)").child(Entity.COLLIDER);
        scene = FieldEdits.set(
                FieldEdits.set(imported, volume, Collider.TYPE, Collider.Type.SPHERE), volume, Collider.RADIUS, 3.0);
        assertThat(refusals()).startsWith("Guard (CapsuleCollider): collider: ");
        scene = volume.update(
                imported,
                capsule -> capsule.with(Collider.RADIUS, 0.5)
                        .with(Collider.HEIGHT, 6.0)
                        .with(Collider.AXIS, Collider.Axis.Y)
                        .with(Collider.CENTER, new Vec3(0, 0, 3)));
        assertThat(roundTrip(false))
                .containsExactly("m_Radius: 0.5", "m_Height: 6", "m_Direction: 1", "m_Center: {x: 0, y: 0, z: 3}");
    }

    @Test
    void twoValuesOfOneFieldAreWrittenOnlyIfTheyAgree() throws Exception {
        importMapped(guard("reach: 8"), "'distance': 'reach', 'rayEnd': 'fixed', 'rayLength': 'reach'");
        set("Guard", Sensor.DISTANCE, 9.0);
        WriteBack writeBack = writeBack();
        assertThat(writeBack.alsoChanges(writeBack.edits().get(0)))
                .containsExactly("Guard: ray length of sensor Sight");
        set("Guard", Sensor.RAY_LENGTH, 11.0);
        assertThat(refusals()).contains("they are 9 and 11 here", "they are 11 and 9 here");
        set("Guard", Sensor.RAY_LENGTH, 9.0);
        assertThat(roundTrip(false)).containsExactly("reach: 9");
    }

    @Test
    void anEditOfAScriptableObjectNamesTheOtherGuardsThatFollowIt() throws Exception {
        new UnityFileBuilder()
                .document(114, "11400000", "MonoBehaviour", "reach: 8|ignored:|  serializedVersion: 2|  m_Bits: 1024")
                .save(project, "Stats.asset");
        String fields = "stats: " + UnityFileBuilder.asset(11400000, "Stats.asset");
        importMapped(
                guard(fields).object(20, "Mate", 0, "3 0 0").script(22, 20, "Sight", fields),
                "'distance': 'stats.reach', 'blockMask': '~stats.ignored'");
        set("Guard", Sensor.DISTANCE, 9.0);
        set("Mate", Sensor.DISTANCE, 7.0);
        assertThat(refusals()).contains("Unity has one field");
        set("Mate", Sensor.DISTANCE, 8.0);
        set("Guard", Sensor.BLOCK_MASK, List.of("Default", "Wall"));
        WriteBack writeBack = writeBack();
        assertThat(writeBack.edits().stream().flatMap(edit -> writeBack.alsoChanges(edit).stream()))
                .containsExactly("Mate: block mask of sensor Sight", "Mate: distance of sensor Sight");
        assertThat(writeBack.plan(edit -> false).patches()).isEmpty();
        assertThat(roundTrip(true)).containsExactly("reach: 9", "m_Bits: 1536");
        assertThat(Imports.sensor(scene, "Mate").get(Sensor.DISTANCE)).isEqualTo(9);
    }

    @Test
    void aChoiceAndABufferWithoutALimitAreRefused() throws Exception {
        importMapped(guard("reach: 8|size: 4"), "'distance': 'reach', 'maxCandidates': 'size'");
        set("Guard", Sensor.MAX_CANDIDATES, 0L);
        set("Guard", Sensor.CLEAR_WHEN, Sensor.ClearWhen.TARGET_FIRST);
        assertThat(refusals())
                .contains("a buffer of 0 finds nobody", "clear when of sensor Sight: The script's code decides");
    }

    @Test
    void aTimerAndAMemoryGoBackAsSeconds() throws Exception {
        importMapped(
                guard("reach: 8|notice: 2|forget: 4"), "'distance': 'reach', 'timer': 'notice', 'memory': 'forget'");
        set("Guard", Sensor.GAIN, 0.3);
        scene = FieldEdits.set(scene, PartRef.entity("Guard").child(Entity.AWARENESS), Awareness.MEMORY, 7.5);
        // The meter alerts at 0.8.
        assertThat(roundTrip(false)).containsExactly("notice: 2.6666667", "forget: 7.5");
    }
}
