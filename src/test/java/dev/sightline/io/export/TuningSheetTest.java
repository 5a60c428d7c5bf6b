package dev.sightline.io.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

class TuningSheetTest {
    private static final Level GUARD = Scenes.entities(
            "{'id': 'g', 'position': [1, 2, 3], 'rotation': [10, 30, 20], 'sensors': [{'id': 'eyes', 'shape': 'sector', 'angle': 100, 'distance': 12, 'eyeOffset': [0, 1.5, 0.25], 'targetMask': ['Player'], 'blockMask': ['Default', 'Wall']}], 'agent': {'speed': 3, 'route': {'waypoints': [{'position': [4, 0, -5], 'look': 90}]}}}");

    private static JsonObject json(Level level, GameEngine engine) {
        return JsonParser.parseString(TuningSheetFile.text(new TuningSheet(level, engine), TuningSheetFile.Format.JSON))
                .getAsJsonObject();
    }

    private static String first(JsonObject sheet, String table) {
        return sheet.getAsJsonArray(table).get(0).toString().replace('"', '\'');
    }

    @Test
    void unityHasTheSameNumbersAndMasksAsBits() {
        JsonObject sheet = json(GUARD, GameEngine.UNITY);
        assertThat(first(sheet, "sensors"))
                .contains(
                        "'position':[1,2,3]",
                        "'rotation':[10,30,20]",
                        "'viewRadius':12",
                        "'viewAngle':100",
                        "'targetMask':" + (1 << 9),
                        "'obstacleMask':" + (1 | 1 << 8));
        assertThat(first(sheet, "lost")).contains("precise method");
    }

    private static List<String> unityLayers(List<String> names) {
        JsonObject sheet = json(Level.of(Scene.SCHEMA.blank().with(Scene.LAYERS, names), Map.of()), GameEngine.UNITY);
        return sheet.getAsJsonArray("layers").asList().stream()
                .map(row -> row.getAsJsonObject().get("number").getAsString())
                .toList();
    }

    @Test
    void aHandMadeScenesLayersKeepOffUnitysBuiltInOnes() {
        assertThat(unityLayers(List.of("Wall", "Water", "Player", "Default", "Enemy")))
                .containsExactly("8", "4", "9", "0", "10");
        assertThat(json(GUARD, GameEngine.UNITY).get("lost").toString())
                .contains("The layer Wall", "A new Unity project does not have it. The masks take it to be layer 8")
                .doesNotContain("The layer Default");
        assertThat(unityLayers(IntStream.range(0, 32).mapToObj(i -> "L" + i).toList()))
                .doesNotHaveDuplicates()
                .endsWith("31", "3", "6", "7", "0", "1", "4", "5", "2");
    }

    @Test
    void aMemoryOfZeroIsNotUnrealsNeverForget() {
        Level level = Scenes.entities("{'id': 'g', 'sensors': [{'id': 's'}], 'awareness': {'memory': 0}}");
        assertThat(first(json(level, GameEngine.UNREAL), "sensors")).contains("'MaxAge':0.01");
        assertThat(json(level, GameEngine.UNREAL).get("lost").toString()).contains("never to forget");
        assertThat(first(json(level, GameEngine.UNITY), "sensors")).endsWith("'memory':0}");
    }

    @Test
    void noisesLightHidingAndDoorsAreOnTheSheetOnlyIfTheSceneHasThem() {
        assertThat(json(GUARD, GameEngine.UNREAL).keySet())
                .containsExactly("engine", "scene", "units", "axes", "sensors", "agents", "layers", "lost");
        assertThat(json(GUARD, GameEngine.UNREAL).toString())
                .doesNotContain("darkSight", "revealWithin", "footsteps", "runningSpeed", "throwDistance");
        Level level = Scenes.level("""
                'ambient': 0.2, 'trees': [{'id': 'caller', 'root': {'type': 'raiseAlarm', 'radius': 12}}], 'entities': [
                {'id': 'g', 'sensors': [{'id': 's', 'darkSight': 0.3}], 'hearing': {'sensitivity': 2, 'blockMask': ['Wall']},
                 'behaviour': {'type': 'subtree', 'tree': 'caller'}},
                {'id': 'p', 'agent': {'speed': 3, 'footsteps': 4, 'recording': [{'tick': 1, 'run': true, 'throw': 0}]}},
                {'id': 'n', 'noises': [{'tick': 125, 'radius': 8}]},
                {'id': 'l', 'light': {'range': 6, 'angle': 50}},
                {'id': 'h', 'conceals': 'crouching', 'collider': {'type': 'box', 'size': [1, 2, 3], 'trigger': true}},
                {'id': 'd', 'door': {'opensFor': ['Enemy']}, 'collider': {'type': 'box'}}]""");
        JsonObject sheet = json(level, GameEngine.UNREAL);
        assertThat(sheet.get("ambient").getAsDouble()).isEqualTo(0.2);
        assertThat(first(sheet, "sensors")).contains("'darkSight':0.3", "'revealWithin':150");
        assertThat(first(sheet, "agents"))
                .contains("'footsteps':400", "'runningSpeed':600", "'throwDistance':800", "'stoneNoise':800");
        assertThat(first(sheet, "listeners")).contains("'sensitivity':2", "'muffle':0.5", "'muffleMask':2");
        assertThat(first(sheet, "noises")).contains("'time':2.5", "'MaxRange':800");
        assertThat(first(sheet, "alarms")).contains("'entity':'g'", "'radius':1200");
        assertThat(first(sheet, "lamps")).contains("'AttenuationRadius':600", "'OuterConeAngle':25");
        assertThat(first(json(level, GameEngine.UNITY), "lamps")).contains("'range':6", "'spotAngle':50");
        assertThat(first(sheet, "hidingPlaces")).contains("'size':[300,100,200]", "'conceals':'crouching'");
        assertThat(first(sheet, "doors")).contains("'opensForMask':8", "'within':200");
        assertThat(sheet.get("lost").toString())
                .contains(
                        "Hearing", "Noises and footsteps", "Alarms", "Light and dark sight", "Hiding places", "Doors");
        assertThat(TuningSheetFile.text(new TuningSheet(level, GameEngine.GODOT), TuningSheetFile.Format.CSV))
                .contains("\nlistener,", "\nnoise,", "\nalarm,", "\nlamp,", "\nhidingPlace,", "\ndoor,", "spot_range");
    }

    @Test
    void aMirroredGuardHasItsWorldRotationAndSaysThatItIsMirrored() {
        Level level = Scenes.entities(
                "{'id': 'wing', 'scale': [-2, 2, 2]}",
                "{'id': 'g', 'parent': 'wing', 'rotation': [0, 90, 0], 'sensors': [{'id': 's', 'eyeOffset': [1, 0, 0]}]}");
        assertThat(first(json(level, GameEngine.UNITY), "sensors"))
                .contains("'rotation':[0,-90,0]", "'worldScale':[-2,2,2]", "'eye':[0,0,-2]");
        assertThat(first(json(GUARD, GameEngine.UNITY), "sensors")).doesNotContain("worldScale");
    }

    @Test
    void aRuleCarriesItsPartsAndItsTriggerButNoDistanceThatHasNoEffect() {
        Level level = Scenes.entities(
                "{'id': 'g', 'scale': [2, 2, 2], 'sensors': [{'id': 's', 'method': 'rule', 'shape': 'cone', 'range': 'trigger', 'triggerVolumes': ['z'],"
                        + " 'eyeEntity': 'h', 'eyeOffset': [0, 0, 1], 'eyeSpace': 'unscaled', 'nearRadius': 1.5, 'aimOffset': [0, 1, 0], 'halfHeight': 2}]}",
                "{'id': 'h', 'name': 'Head', 'parent': 'g', 'position': [0, 1, 0]}",
                "{'id': 'z', 'name': 'Zone', 'parent': 'g', 'collider': {'type': 'capsule', 'axis': 'z', 'height': 3, 'center': [0, 0, 1.5], 'trigger': true}}");
        JsonObject unreal = json(level, GameEngine.UNREAL);
        assertThat(first(unreal, "sensors"))
                .contains(
                        "'range':'trigger'",
                        "'triggerVolumes':['Zone']",
                        "'eyeEntity':'Head'",
                        "'eye':[100,0,200]",
                        "'nearRadius':150",
                        "'HalfHeight':200",
                        "'aimOffset':[0,0,100]",
                        "'clearWhen':'targetOrNothing'")
                .doesNotContain("SightRadius", "rayCount");
        assertThat(first(unreal, "triggerVolumes"))
                .contains("'collider':'capsule'", "'center':[150,0,0]", "'height':300", "'direction':'x'");
        assertThat(first(unreal, "lost")).contains("halfHeight, range, triggerVolumes, nearRadius", "no distance");
        assertThat(first(json(level, GameEngine.UNITY), "lost")).contains("Queries Hit Backfaces");
        assertThat(json(level, GameEngine.GODOT).getAsJsonArray("lost")).isEmpty();
        assertThat(json(GUARD, GameEngine.UNITY).keySet()).doesNotContain("triggerVolumes");
        assertThat(first(json(GUARD, GameEngine.UNITY), "sensors")).doesNotContain("clearWhen");
    }

    @Test
    void godotLooksAlongMinusZ() {
        JsonObject sheet = json(GUARD, GameEngine.GODOT);
        assertThat(first(sheet, "sensors"))
                .contains("'position':[1,2,-3]", "'rotation':[-10,-30,20]", "'eyeOffset':[0,1.5,-0.25]");
        assertThat(first(sheet, "agents")).contains("'position':[4,0,5]", "'lookYaw':-90");
    }

    @Test
    void unrealHasCentimetresHalfAnglesAndOnlyCones() {
        JsonObject sheet = json(GUARD, GameEngine.UNREAL);
        assertThat(first(sheet, "sensors"))
                .contains(
                        "'position':[300,100,200]",
                        "'rotation':[-20,-10,30]",
                        "'SightRadius':1200",
                        "'PeripheralVisionAngleDegrees':50");
        assertThat(first(sheet, "agents")).contains("'MaxWalkSpeed':300", "'position':[-500,400,0]");
        assertThat(first(sheet, "lost")).contains("the sector", "cone");
    }

    @Test
    void aLevelThatCameAsGltfGoesBackToWhereTheFileHadIt() {
        Level level = Level.of(
                GUARD.scene().with(Scene.SOURCE, ImportSource.SCHEMA.blank().with(ImportSource.FILE, "a.glb")),
                Map.of());
        assertThat(first(json(level, GameEngine.GODOT), "sensors"))
                .contains("'position':[-1,2,3]", "'rotation':[-10,150,20]");
        assertThat(first(json(level, GameEngine.UNREAL), "sensors"))
                .contains("'position':[-100,300,200]", "'rotation':[-20,-10,120]");
    }

    @Test
    void aSceneFromUnityKeepsItsLayersNumbers() {
        Level level = Level.of(
                GUARD.scene()
                        .with(
                                Scene.SOURCE,
                                ImportSource.SCHEMA
                                        .blank()
                                        .with(ImportSource.FILE, "a.unity")
                                        .with(
                                                ImportSource.LAYERS,
                                                List.of("Default", "Enemy", "", "", "", "", "", "", "Player"))),
                Map.of());
        JsonObject sheet = json(level, GameEngine.UNITY);
        assertThat(first(sheet, "sensors")).contains("'targetMask':256", "'obstacleMask':5");
        assertThat(sheet.get("lost").toString()).contains("The layer Wall");
    }

    @Test
    void namesStayTextInASpreadsheetAndNumbersStayNumbers() throws IOException {
        List<String> names =
                List.of("=SUM(A1)", "+1", "-2", "@x", "\t=1", "007", "TRUE", "Mar 1", "a;=1", "Guard, \"old\"", "卫兵");
        Level level = Scenes.of(names.stream()
                .map(name -> Entity.of(name)
                        .with(Entity.POSITION, new Vec3(-1.5, 0, 0))
                        .with(Entity.SENSORS, List.of(Sensor.of("eyes"))))
                .toList());
        String text = TuningSheetFile.text(new TuningSheet(level, GameEngine.UNITY), TuningSheetFile.Format.CSV);
        List<CSVRecord> rows =
                CSVFormat.RFC4180.builder().setHeader().get().parse(new StringReader(text.substring(1))).stream()
                        .filter(row -> row.get("kind").equals("sensor"))
                        .toList();
        assertThat(text).startsWith("\uFEFF");
        assertThat(rows)
                .extracting(row -> row.get("name"))
                .containsExactly(
                        "'=SUM(A1)",
                        "'+1",
                        "'-2",
                        "'@x",
                        "'\t'=1",
                        "'007",
                        "'TRUE",
                        "'Mar 1",
                        "a;'=1",
                        "Guard, \"old\"",
                        "卫兵");
        assertThat(rows).extracting(row -> row.get("position.x")).containsOnly("-1.5");
    }
}
