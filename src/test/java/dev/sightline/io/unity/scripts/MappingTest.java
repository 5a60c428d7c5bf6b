package dev.sightline.io.unity.scripts;

import static dev.sightline.io.Imports.assertNear;
import static dev.sightline.io.Imports.sensor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.Imports;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.merge.PropertyPaths;
import dev.sightline.io.scene.MappingFile;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Waypoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MappingTest {
    private static final ImportMapping NONE = ImportMapping.SCHEMA.blank();

    @TempDir
    Path project;

    private ImportResult read(Path level, ImportMapping mapping) throws FileException {
        return Imports.of(level, mapping, project.resolve("out.scene.json"));
    }

    private Path guardWith(String fields) throws IOException {
        UnityFileBuilder.save(project, "Eyes.cs", "", "");
        return new UnityFileBuilder()
                .object(10, "Guard", 0, "0 0 0")
                .script(12, 10, "Eyes", fields)
                .object(20, "Aura", 10, "0 0 0", "0 0 0 1", "3 3 3", "m_Layer: 0")
                .component(135, 22, "SphereCollider", 20, "m_IsTrigger: 1|m_Radius: 2")
                .object(30, "Thief", 0, "0 0 4", "0 0 0 1", "1 1 1", "m_TagString: Player")
                .save(project, "Level.unity");
    }

    private static String values(Sensor sensor) {
        return String.join(" ", PropertyPaths.of(sensor.without(Sensor.ID)).toLines());
    }

    @Test
    void aViewRadiusAndAngleInAnyLetterCaseGetTheirScriptsRuleAutomatically() throws Exception {
        Scene scene = read(
                        guardWith(UnityFileBuilder.CONE_FIELDS
                                .replace("viewRadius", "VIEWRADIUS")
                                .replace("obstacleMask", "ObstacleMask")),
                        NONE)
                .scene();
        assertThat(values(sensor(scene, "Guard")))
                .isEqualTo(
                        "angle=100 backFaces=false blockMask=Enemy, Wall clearWhen=nothingHit distance=8 method=rule ownColliders=true range=surface shape=cone targetMask=Player triggers=true");
    }

    @Test
    void theSectorScriptMapsAutomaticallyWithAllItsSettings() throws Exception {
        Scene scene = read(
                        guardWith(
                                "m_ViewAngle: 140|m_MaxDistance: 12|m_TargetMask:|  m_Bits: 512|m_BlockableMask:|  m_Bits: 4294967295|m_Deviation: 0.05|m_MemorySize: 16|m_Interval: 0.2|m_EyeOffset: {x: 0, y: 1.5, z: 0.1}|m_BodyRotationOffset: 90"),
                        NONE)
                .scene();
        assertThat(values(sensor(scene, "Guard")))
                .isEqualTo(
                        "angle=140 distance=12 eyeOffset=0, 1.5, 0.1 eyeRotation=0, 90, 0 halfHeight=0.05 interval=0.2 maxCandidates=16 method=closestPoint shape=sector targetMask=Player");
    }

    @ParameterizedTest
    @CsvSource({"1, 0, true, true", "1, 1, true, false", "0, 2, false, true"})
    void theSectorScriptKeepsItsSwitches(int canSee, int interaction, boolean enabled, boolean triggers)
            throws Exception {
        Sensor sensor = sensor(
                read(
                                guardWith(
                                        "m_ViewAngle: 140|m_MaxDistance: 12|m_TargetMask:|  m_Bits: 512|m_BlockableMask:|  m_Bits: 1|m_CanSee: "
                                                + canSee + "|m_QueryTriggerInteraction: " + interaction),
                                NONE)
                        .scene(),
                "Guard");
        assertThat(sensor.get(Sensor.ENABLED)).isEqualTo(enabled);
        assertThat(sensor.get(Sensor.TRIGGERS)).isEqualTo(triggers);
    }

    @Test
    void aGuessSaysThatItIsOneAndThatItFoundNoAngle() throws Exception {
        assertThat(Imports.of(guardWith("sightRange: 4"), project.resolve("out.scene.json"))
                        .notes())
                .anyMatch(note -> note.contains("a guess from the names"))
                .contains("The angle of Eyes: No field gives an angle, so it sees all round.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "m_Distance: 9|m_ConeAngle: 40|m_Intensity: 2; 0",
                "distance: 9|coneAngle: 40|m_EditorClassIdentifier: Unity.Lights::UnityEngine.Lights.Data; 0",
                "m_SightRange: 9|m_ConeAngle: 40; 1"
            })
    void aScriptFromAPackageIsGuessedOnlyIfItNamesSight(String fields, int sensors) throws Exception {
        Path level = new UnityFileBuilder()
                .object(10, "Lamp", 0, "0 0 0")
                .script(12, 10, "Absent", fields)
                .save(project, "Level.unity");
        assertThat(ImportResult.sensorCount(
                        Imports.of(level, project.resolve("out.scene.json")).scene()))
                .isEqualTo(sensors);
    }

    @Test
    void theFrustumScriptIsProposedAndImportedOnlyOnceAccepted() throws Exception {
        Path level = guardWith(
                "fieldOfView: 50|aspectRatio: 2|maxDistance: 30|perceptibleLayerMask:|  m_Bits: 512|imperceptibleLayerMask:|  m_Bits: 256");
        ImportResult unconfirmed = read(level, NONE);
        assertThat(ImportResult.sensorCount(unconfirmed.scene())).isZero();
        assertThat(Imports.describe(unconfirmed.skipped())).contains("Eyes", "only a guess");
        assertThat(values(sensor(
                        Imports.of(level, project.resolve("out.scene.json")).scene(), "Guard")))
                .isEqualTo(
                        "aspect=2 aspectMode=angle blockMask=Wall distance=30 fov=50 method=fourCorners targetMask=Player");
    }

    @Test
    void theGuessFindsTheHalfAngleTheEyeTheTargetAndThePatrol() throws Exception {
        ImportResult imported = Imports.of(UnityFileBuilder.yard(project), project.resolve("out.scene.json"));
        assertThat(values(sensor(imported.scene(), "Head")))
                .isEqualTo(
                        "angle=70 blockMask=Wall distance=9 method=points owner=North guard shape=cone targets=Player");
        Entity guard = Imports.entity(imported.scene(), "North guard");
        assertNear(guard.route().orElseThrow().waypoints().get(0).get(Waypoint.POSITION), 5, 0, -6);
        assertThat(guard.get(Entity.AGENT))
                .returns(0.4, agent -> agent.get(Agent.RADIUS))
                .returns(2.5, agent -> agent.get(Agent.SPEED));
        assertThat(imported.notes()).anyMatch(note -> note.contains("only approximates a navmesh"));
    }

    @Test
    void aMappingCanNameATriggerAChildATagAndFixedNumbers() throws Exception {
        ScriptMapping entry = ScriptMapping.of("eyes")
                .with(ScriptMapping.RANGE_FROM_TRIGGER, true)
                .with(ScriptMapping.ANGLE, "A")
                .with(ScriptMapping.HALF_ANGLE, true)
                .with(ScriptMapping.EYE, "aura")
                .with(ScriptMapping.TARGET_TAG, "Player")
                .with(ScriptMapping.EYE_OFFSET, "0.5")
                .with(ScriptMapping.PATROL, "stops");
        Scene scene = read(guardWith("a: 200|stops:|- {x: 1, y: 0, z: 2}|- {x: 3, y: 0, z: 4}"), NONE.withScript(entry))
                .scene();
        assertThat(values(sensor(scene, "Aura")))
                .isEqualTo(
                        "angle=360 distance=6 eyeOffset=0, 0.5, 0 method=points owner=Guard shape=cone targets=Thief");
        assertThat(Imports.entity(scene, "Guard").route().orElseThrow().waypoints())
                .containsExactly(Waypoint.at(new Vec3(1, 0, 2)), Waypoint.at(new Vec3(3, 0, 4)));
        assertThat(scene.get(Scene.SOURCE).mapping()).isEqualTo(NONE.withScript(entry));
    }

    @Test
    void anEmptyFieldIsNotTakenForAChildOfTheSameName() throws Exception {
        ScriptMapping entry =
                ScriptMapping.of("Eyes").with(ScriptMapping.DISTANCE, "3").with(ScriptMapping.TARGET, "aura");
        Scene scene =
                read(guardWith("aura: {fileID: 0}"), NONE.withScript(entry)).scene();
        assertThat(sensor(scene, "Guard").get(Sensor.TARGETS)).isEmpty();
    }

    @Test
    void valuesAreFoundInAScriptableObject() throws Exception {
        new UnityFileBuilder()
                .document(114, "11400000", "MonoBehaviour", "m_GameObject: {fileID: 0}|" + UnityFileBuilder.CONE_FIELDS)
                .save(project, "Keen.asset");
        assertThat(sensor(
                                read(guardWith("config: " + UnityFileBuilder.asset(11400000, "Keen.asset")), NONE)
                                        .scene(),
                                "Guard")
                        .get(Sensor.DISTANCE))
                .isEqualTo(8);
    }

    @Test
    void aScriptThatIsNotAboutSightIsNotGuessedAt() throws Exception {
        ImportResult imported = Imports.of(
                guardWith("walkingFOV: 40|attackRange: 2|groundDistance: 0.4|groundMask:|  m_Bits: 1"),
                project.resolve("out.scene.json"));
        assertThat(imported.scene().get(Scene.SOURCE).mapping()).isEqualTo(NONE);
    }

    @Test
    void aTypoInAMappingIsRejectedWithTheNearestName() throws Exception {
        Path level = guardWith("sightRange: 4");
        assertThatThrownBy(() -> read(
                        level, NONE.withScript(ScriptMapping.of("Eyes").with(ScriptMapping.DISTANCE, "sightRnage"))))
                .hasMessageContaining("The nearest is \"sightRange\"");
        Path map = Files.writeString(
                project.resolve("map.json"), "{\"scripts\": [{\"script\": \"Eyes\", \"distanse\": 4}]}");
        assertThatThrownBy(() -> MappingFile.read(map)).hasMessageContaining("The nearest is \"distance\"");
    }
}
