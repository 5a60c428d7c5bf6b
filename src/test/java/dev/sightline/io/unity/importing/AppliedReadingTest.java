package dev.sightline.io.unity.importing;

import static dev.sightline.io.Imports.entity;
import static dev.sightline.io.Imports.sensor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.Imports;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.merge.PropertyPaths;
import dev.sightline.io.scene.MappingFile;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.io.unity.scripts.PatrolReading;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.RulePart.Certainty;
import dev.sightline.io.unity.scripts.RulePart.Kind;
import dev.sightline.io.unity.scripts.RuntimeFields;
import dev.sightline.io.unity.scripts.ScriptReading;
import dev.sightline.io.unity.scripts.ScriptReadings;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.scripts.SourceLine;
import dev.sightline.io.unity.scripts.TargetQuery;
import dev.sightline.io.unity.scripts.UnityFieldLinks.Encoding;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Waypoint;
import dev.sightline.task.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a reading to the scene. The readings are made here, so that these tests do not depend on the reader. */
class AppliedReadingTest {
    private static final SourceLine LINE = new SourceLine("Assets/Eyes.cs", 12, "if (InView())");
    private static final RulePart UNKNOWN_ANGLE =
            new RulePart(Kind.ANGLE, Certainty.UNKNOWN, Optional.of(LINE), "InView is native code.");

    @TempDir
    Path project;

    private UnityScene unity;
    private Sensor read = Sensor.of("")
            .with(Sensor.METHOD, Sensor.Method.RULE)
            .with(Sensor.SHAPE, Sensor.VolumeType.CONE)
            .with(Sensor.ANGLE, 360.0)
            .with(Sensor.DISTANCE, 9.0);
    private String tag = "Player";
    private List<RulePart> parts = List.of(RulePart.read(Kind.RANGE, LINE));

    /** Two guards ride a cart. Each has a lamp, a solid box, a trigger, and a trigger whose mesh is missing. */
    @BeforeEach
    void saveLevel() throws Exception {
        UnityFileBuilder.save(project, "Eyes.cs", "", "");
        UnityFileBuilder.save(project, "Stats.cs", "", "");
        UnityFileBuilder file = new UnityFileBuilder()
                .object(10, "Cart", 0, "0 0 0")
                .component(54, 12, "Rigidbody", 10, "m_Mass: 1")
                .object(30, "Thief", 0, "0 0 4", "0 0 0 1", "1 1 1", "m_Layer: 9|m_TagString: Player")
                .box(32, 30, "1 1 1");
        for (int id : List.of(100, 200)) {
            file.object(id, id == 100 ? "Ann" : "Bob", 10, id / 100 + " 0 0")
                    .script(id + 2, id, "Eyes", "viewRadius: 9|viewAngle: 80|walls:|  m_Bits: 256")
                    .script(id + 3, id, "Stats", "reach: " + id / 10)
                    .box(id + 4, id, "1 1 1")
                    .component(135, id + 5, "SphereCollider", id, "m_IsTrigger: 1|m_Radius: 2")
                    .meshCollider(id + 6, id, "{fileID: 0}")
                    .object(id + 10, "Lamp", id, "0 2 0")
                    .component(108, id + 12, "Light", id + 10, "m_SpotAngle: 64|m_Range: 20");
        }
        unity = UnityScene.read(file.save(project, "Level.unity"), Optional.empty(), Progress.NONE);
    }

    private ScriptReading readingOf(GameObject guard, UnityObject script) {
        return new ScriptReading(
                List.of(new SensorReading(
                        guard,
                        read,
                        Map.of(Sensor.TARGETS, unity.tagged(tag)),
                        Map.of(Sensor.TRIGGER_VOLUMES, guard.components(ClassIds.SPHERE_COLLIDER)),
                        Map.of(Sensor.BLOCK_MASK, 256),
                        Map.of(
                                Sensor.DISTANCE,
                                ValueSource.Stored.scaled(
                                        new PropertyLocation(script, "viewRadius"), Encoding.NUMBER, 1),
                                Awareness.MEMORY,
                                new ValueSource.InCode(LINE)),
                        Optional.of(Awareness.SCHEMA.blank().with(Awareness.MEMORY, 4.0)),
                        Optional.of(new TargetQuery(TargetQuery.Kind.TAG, tag, Optional.empty())),
                        parts,
                        RuntimeFields.NONE)),
                Optional.empty());
    }

    private UnityLevel level(BiFunction<GameObject, UnityObject, ScriptReading> reader) {
        Map<UnityObject, ScriptReading> readings = new HashMap<>();
        unity.objects()
                .forEach(object -> object.components(ClassIds.SCRIPT).stream()
                        .limit(1)
                        .forEach(script -> readings.put(script, reader.apply(object, script))));
        return new UnityLevel(
                unity,
                Optional.empty(),
                new ScriptReadings(readings, List.of(), List.of(), Map.of(), Optional.empty()));
    }

    private ImportResult imported(UnityLevel level, ImportMapping mapping) throws Exception {
        ImportResult result = ImportResult.of(level, mapping, ImportTarget.fresh(project.resolve("out.scene.json")));
        result.save(result.scene(), Progress.NONE);
        assertThat(Scenes.open(project.resolve("out.scene.json")).scene()).isEqualTo(result.scene());
        return result;
    }

    private ImportResult imported() throws Exception {
        return imported(level(this::readingOf), ImportMapping.SCHEMA.blank());
    }

    /** Imports with an entry that has these keys, in JSON with single quotes. */
    private ImportResult corrected(String keys) throws Exception {
        Path file = Files.writeString(
                project.resolve("map.json"),
                ("{'scripts': [{'script': 'Eyes', 'read': true, " + keys + "}]}").replace('\'', '"'));
        return imported(level(this::readingOf), MappingFile.read(file));
    }

    @Test
    void aReadingComesInWithIdsLayersLinksAndNoStoredMapping() throws Exception {
        ImportResult result = imported();
        assertThat(sensor(result.scene(), "Ann"))
                .isEqualTo(read.with(Sensor.ID, "Eyes")
                        .with(Sensor.TARGETS, List.of("Thief"))
                        .with(Sensor.TRIGGER_VOLUMES, List.of("Ann (SphereCollider)"))
                        .with(Sensor.BLOCK_MASK, List.of("Wall")));
        assertThat(entity(result.scene(), "Bob").get(Entity.AWARENESS).get(Awareness.MEMORY))
                .isEqualTo(4);
        assertThat(result.links().field("Ann", "sensors/Eyes/distance")).containsInstanceOf(ValueSource.Stored.class);
        assertThat(result.links().field("Ann", "awareness/memory")).contains(new ValueSource.InCode(LINE));
        assertThat(result.notes()).isEmpty();
        assertThat(result.scene().get(Scene.SOURCE).mapping()).isEqualTo(ImportMapping.SCHEMA.blank());
    }

    @Test
    void aScriptThatWasReadAndDoesNotSeeIsNeverGuessedFromItsNames() throws Exception {
        UnityLevel level = level((guard, script) -> ScriptReading.NOTHING);
        ImportMapping mapping = MappingProposal.withAll(ImportMapping.SCHEMA.blank(), level.scripts());
        assertThat(ImportResult.sensorCount(imported(level, mapping).scene())).isZero();
    }

    @Test
    void anUnknownPartGivesOneNoteForAllInstancesUntilItIsCorrected() throws Exception {
        parts = List.of(UNKNOWN_ANGLE);
        ImportResult result = imported();
        assertThat(result.notes()).containsExactly("The angle of Eyes (Eyes.cs:12): InView is native code.");
        assertThat(sensor(result.scene(), "Bob").get(Sensor.ENABLED)).isTrue();
        assertThat(corrected("'distance': 3").notes()).hasSize(1);
        assertThat(corrected("'angleFrom': 'pivot'").notes()).hasSize(1);
        assertThat(corrected("'angle': 'viewAngle'").notes()).isEmpty();
    }

    @Test
    void aGuessedPurposeNeedsConfirming() throws Exception {
        parts = List.of(new RulePart(Kind.PURPOSE, Certainty.GUESSED, Optional.of(LINE), "It may be a weapon."));
        ImportResult unconfirmed = imported();
        assertThat(ImportResult.sensorCount(unconfirmed.scene())).isZero();
        assertThat(Imports.describe(unconfirmed.skipped())).contains("\"Eyes\" on 2 objects", "only a guess");
        UnityLevel level = level(this::readingOf);
        ImportResult confirmed =
                imported(level, MappingProposal.complete(ImportMapping.SCHEMA.blank(), level.scripts(), true));
        assertThat(ImportResult.sensorCount(confirmed.scene())).isEqualTo(2);
    }

    @Test
    void aMissingTargetAndAValueOutOfRangeAreNoted() throws Exception {
        tag = "Hero";
        read = read.with(Sensor.ANGLE, 400.0);
        ImportResult result = imported();
        assertThat(sensor(result.scene(), "Ann").getIfSet(Sensor.TARGETS)).contains(List.of());
        assertThat(result.notes())
                .containsExactly(
                        "Eyes on 2 objects: It gives angle as 400, which came in as 360.",
                        "Eyes on 2 objects: It looks for nobody: no object in the scene has the tag \"Hero\".");
    }

    @Test
    void aTriggerVolumeThatWasNotImportedIsNotedAndTheSensorStaysEnabled() throws Exception {
        UnityLevel level = level((guard, script) -> new ScriptReading(
                List.of(new SensorReading(
                        guard,
                        read,
                        Map.of(),
                        Map.of(Sensor.TRIGGER_VOLUMES, guard.components(ClassIds.MESH_COLLIDER)),
                        Map.of(Sensor.TARGET_MASK, 512),
                        Map.of(),
                        Optional.empty(),
                        Optional.empty(),
                        parts,
                        RuntimeFields.NONE)),
                Optional.empty()));
        ImportResult result = imported(level, ImportMapping.SCHEMA.blank());
        assertThat(sensor(result.scene(), "Ann").getIfSet(Sensor.TRIGGER_VOLUMES))
                .contains(List.of());
        assertThat(sensor(result.scene(), "Ann").get(Sensor.ENABLED)).isTrue();
        assertThat(result.notes()).anyMatch(note -> note.contains("MeshCollider of \"Ann\", which was not imported"));
    }

    @Test
    void aPatrolBecomesARouteWithItsPointsLinked() throws Exception {
        GameObject thief = unity.tagged("Player").get(0);
        Optional<PatrolReading.Amount> two = Optional.of(new PatrolReading.Amount(2, new ValueSource.InCode(LINE)));
        UnityLevel level = level((guard, script) -> new ScriptReading(
                List.of(),
                Optional.of(new PatrolReading(
                        guard,
                        List.of(new PatrolReading.Point(thief.position(), Optional.of(thief), Optional.empty(), two)),
                        Route.Mode.PING_PONG,
                        true,
                        two,
                        RulePart.read(Kind.PATROL, LINE)))));
        ImportResult result = imported(
                level,
                ImportMapping.SCHEMA
                        .blank()
                        .withScript(ScriptMapping.reading("Eyes").with(ScriptMapping.SPEED, "5")));
        assertThat(entity(result.scene(), "Ann").get(Entity.AGENT).get(Agent.SPEED))
                .isEqualTo(5);
        Route route = entity(result.scene(), "Ann").route().orElseThrow();
        assertThat(route.get(Route.MODE)).isEqualTo(Route.Mode.PING_PONG);
        assertThat(route.waypoints())
                .containsExactly(Waypoint.at(new Vec3(0, 0, 4)).with(Waypoint.WAIT, 2.0));
        assertThat(result.links().patrolPoint("Ann", "agent/route/waypoints/1/position"))
                .contains(thief);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "'distance': '@Stats.reach'; distance=20",
                "'distance': '../Ann@Stats.reach', 'range': 'flat'; range=flat",
                "'angle': 'Lamp@Light.m_SpotAngle', 'halfAngle': true; angle=128",
                "'rayRadius': '@SphereCollider.m_Radius'; rayRadius=2",
                "'rayLength': '/Thief@BoxCollider.m_Size.x'; rayLength=1",
                "'aimOffset': '0, 1.5, 0.25'; aimOffset=0, 1.5, 0.25",
                "'eyeOffset': 1.6; eyeOffset=0, 1.6, 0",
                "'eyeEntity': 'Lamp'; eyeEntity=Lamp 2",
                "'blockMask': '~walls'; blockMask=Default, Enemy, Player",
                "'blockMask': 'Default, Enemy'; blockMask=Default, Enemy",
                "'target': '/Cart/Ann'; targets=Ann",
                "'clearWhen': 'targetFirst'; clearWhen=targetFirst",
                "'ownColliders': true; ownColliders=true",
                "'enabled': 0; enabled=false",
                "'timer': 4; gain=0.2"
            })
    void eachPartCanBeCorrected(String keys, String expected) throws Exception {
        assertThat(PropertyPaths.of(sensor(corrected(keys).scene(), "Bob")).toLines())
                .contains(expected);
    }

    @Test
    void aCorrectionMovesTheLinkAndATypedNumberHasNone() throws Exception {
        assertThat(corrected("'distance': 'Lamp@Light.m_Range'").links().field("Ann", "sensors/Eyes/distance"))
                .get()
                .isInstanceOfSatisfying(
                        ValueSource.Stored.class,
                        stored -> assertThat(stored.location().path()).isEqualTo("m_Range"));
        assertThat(corrected("'distance': 5").links().field("Ann", "sensors/Eyes/distance"))
                .isEmpty();
    }

    @Test
    void aWrongCorrectionIsRefusedWithItsCause() {
        assertThatThrownBy(() -> corrected("'angle': 'Lamp@Light.m_SpotAngel'"))
                .hasMessageContaining("The nearest is \"Lamp@Light.m_SpotAngle\"");
        assertThatThrownBy(() -> corrected("'method': 'closestPoint'")).hasMessageContaining("needs the \"shape\"");
    }

    @Test
    void anEntryWithoutReadIgnoresTheReadingAndOneWithItNeedsTheSource() throws Exception {
        ImportMapping mapping = ImportMapping.SCHEMA
                .blank()
                .withScript(ScriptMapping.of("Eyes").with(ScriptMapping.DISTANCE, "2"))
                .withScript(ScriptMapping.reading("Stats").with(ScriptMapping.DISTANCE, "2"));
        ImportResult result = imported(level(this::readingOf), mapping);
        assertThat(entity(result.scene(), "Ann").sensors())
                .singleElement()
                .returns(Sensor.Method.POINTS, Sensor::method);
        assertThat(Imports.describe(result.skipped())).contains("\"Stats\"", "missing or cannot be read");
    }
}
