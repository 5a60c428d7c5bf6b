package dev.sightline.io.unity.link;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.io.unity.reading.GuardProject;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ScriptMapping;
import dev.sightline.task.Progress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the Unity package is told about the script of {@link GuardProject}. */
class WatcherDataTest {
    /** In the scripts below, NEAR, AHEAD and CLEAR stand for the usual three tests, and SEES for all of them. */
    private static String expand(String code) {
        return code.replace("SEES", "(NEAR && AHEAD && CLEAR)")
                .replace("NEAR", "Vector3.Distance(transform.position, player.position) < range")
                .replace("AHEAD", "Vector3.Angle(transform.forward, TO) < fov / 2")
                .replace("CLEAR", "!Physics.Linecast(transform.position, player.position, walls)")
                .replace("TO", "(player.position - transform.position)")
                .replace(" --- ", "\n---\n");
    }

    @TempDir
    Path project;

    private JsonObject scripts(Optional<WatcherSurvey.Import> imported) throws Exception {
        byte[] data = WatcherSurvey.of(project, imported, Progress.NONE).data().toBytes();
        return JsonParser.parseString(new String(data, StandardCharsets.UTF_8))
                .getAsJsonObject()
                .getAsJsonObject("scripts");
    }

    private static JsonObject firstSensor(JsonObject scripts, String script) {
        JsonElement variant =
                scripts.getAsJsonObject(script).getAsJsonArray("variants").get(0);
        return variant.getAsJsonObject().getAsJsonArray("sensors").get(0).getAsJsonObject();
    }

    private JsonObject sensorOf(String code) throws Exception {
        GuardProject.save(project, expand(code), "");
        return firstSensor(scripts(Optional.empty()), "Warden");
    }

    /** JSON without its quotes, to compare with the text of a test. */
    private static String plain(JsonElement json) {
        return json.toString().replace("\"", "");
    }

    private static String describe(JsonObject binding) {
        JsonObject conversion = binding.getAsJsonObject("conversion");
        return plain(binding.get("members"))
                + (binding.has("on")
                        ? " on " + plain(binding.getAsJsonObject("on").get("component"))
                        : "")
                + " "
                + (conversion == null
                        ? plain(binding.get("encoding"))
                        : conversion.get("scale") + " " + plain(conversion.get("curve")) + " "
                                + conversion.get("offset"))
                + (binding.get("tunable").getAsBoolean() ? "" : " untunable")
                + (binding.has("copyOf")
                        ? " copying " + plain(binding.getAsJsonObject("copyOf").get("name"))
                        : "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            angle # [fov] 1.0 linear 0.0 # void Update() { if (SEES) Spot(); }
            angle # [fov] 2.0 linear 0.0 # void Update() { if (NEAR && Vector3.Angle(transform.forward, TO) < fov && CLEAR) Spot(); }
            angle # [least] 2.0 acos 0.0 # public float least = 0.5f; void Update() { if (NEAR && Vector3.Dot(transform.forward, TO.normalized) > least && CLEAR) Spot(); }
            angle # [least] 2.0 acos 0.0 copying fov # float least; void Awake() { least = Mathf.Cos(fov * Mathf.Deg2Rad / 2); } void Update() { if (NEAR && Vector3.Dot(transform.forward, TO.normalized) > least && CLEAR) Spot(); }
            angle # [spotAngle] on Light 1.0 linear 0.0 # void Update() { if (NEAR && Vector3.Angle(transform.forward, TO) < lamp.spotAngle / 2 && CLEAR) Spot(); }
            angle # [fov] 1.0 linear 0.0 copying Light.spotAngle # void Start() { fov = lamp.spotAngle; } void Update() { if (SEES) Spot(); }
            distance # [range] 1.0 linear 0.0 # void Update() { if (TO.sqrMagnitude < range * range && AHEAD && CLEAR) Spot(); }
            distance # [square] 1.0 sqrt 0.0 copying range # float square; void Start() { square = range * range; } void Update() { if (TO.sqrMagnitude < square && AHEAD && CLEAR) Spot(); }
            distance # [range] 1.0 linear 0.0 # float square; void Update() { square = range * range; if (TO.sqrMagnitude < square && AHEAD && CLEAR) Spot(); }
            distance # [range] 1.0 linear 0.0 # void Update() { if (Physics.Raycast(transform.position, transform.forward, out var hit, range) && hit.transform == player) Spot(); }
            distance # [eyes,reach] 1.0 linear 0.0 # Eyes eyes = new Eyes(); void Update() { if (TO.magnitude < eyes.reach && AHEAD && CLEAR) Spot(); } --- class Eyes { public float reach = 5; }
            distance # [range] 1.0 linear 0.0 untunable # void Start() { StartCoroutine(Look(range)); } IEnumerator Look(float far) { while (true) { if (TO.magnitude < far && AHEAD && CLEAR) Spot(); yield return null; } }
            blockMask # [walls] invertedMask # void Update() { if (NEAR && AHEAD && !Physics.Linecast(transform.position, player.position, ~walls)) Spot(); }
            eyeOffset # [shift] vector untunable # void Update() { if (NEAR && AHEAD && !Physics.Linecast(transform.position + shift, player.position, walls)) Spot(); }
            """)
    void aSettingIsBoundToTheFieldThatTheGameReads(String setting, String binding, String code) throws Exception {
        assertThat(describe(sensorOf(code).getAsJsonObject("bindings").getAsJsonObject(setting)))
                .isEqualTo(binding);
    }

    @Test
    void aSecondFieldOfAFormulaIsAssumedAndAStaticOneGetsANote() throws Exception {
        JsonObject sensor =
                sensorOf("float boost = 2; static float wide = 50; void Update() { if (TO.magnitude < boost * range"
                        + " && Vector3.Angle(transform.forward, TO) < wide && CLEAR) Spot(); }");
        assertThat(describe(sensor.getAsJsonObject("bindings").getAsJsonObject("distance")))
                .isEqualTo("[range] 2.0 linear 0.0");
        assertThat(plain(sensor.get("assumed"))).isEqualTo("[{members:[boost],name:boost,value:2.0,setting:distance}]");
        assertThat(plain(sensor.get("settings"))).contains("angle:100.0");
        assertThat(sensor.get("notes").toString()).contains("does not follow \\\"wide\\\"");
    }

    @Test
    void aFormulaThatNoCurveFitsIsNotTunable() throws Exception {
        JsonObject sensor =
                sensorOf("void Update() { if (TO.magnitude < Mathf.Min(range, 20) && AHEAD && CLEAR) Spot(); }");
        assertThat(sensor.getAsJsonObject("bindings").keySet()).doesNotContain("distance");
        assertThat(plain(sensor.get("assumed"))).contains("name:range,value:12.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            [flag] # bool flag; void Update() { flag = SEES; }
            [Flag] # public bool Flag { get; private set; } void Update() { Flag = false; if (NEAR) { if (AHEAD && CLEAR) Flag = true; } }
            [flag] # bool close, flag; void Update() { close = NEAR; if (close && AHEAD && CLEAR) flag = true; else if (flag) flag = false; }
            [flag] # bool flag; void Update() { flag = NEAR && AHEAD && Physics.Raycast(transform.position, TO, out var hit) && hit.collider.CompareTag("Player"); }
            [flag] # bool flag; void Start() { StartCoroutine(Look()); } IEnumerator Look() { while (true) { yield return new WaitForSeconds(0.2f); flag = SEES; } }
            [flag] # bool flag; float timer; void Update() { timer -= Time.deltaTime; if (timer <= 0) { timer = 0.5f; flag = Sees(); } } bool Sees() { return SEES; }
            [flag] # bool flag; void Update() { flag = SEES; } public void Die() { flag = false; }
            [flag] # bool flag; void OnTriggerStay(Collider c) { if (c.tag == "Player") flag = AHEAD && CLEAR; } void OnTriggerExit(Collider d) { if (d.tag == "Player") flag = false; }
            [seen] # List<Transform> seen = new List<Transform>(); void Update() { seen.Clear(); if (SEES) seen.Add(player); }
            [flag] # public bool blind; bool flag; void Update() { if (blind) return; flag = SEES; }
            none # public bool dead; bool canSeePlayer; void Update() { if (dead) return; canSeePlayer = SEES; } public void Die() { dead = true; }
            none # public int lives = 3; bool canSeePlayer; void Update() { if (lives > 0) canSeePlayer = SEES; } public void Hit() { lives--; }
            none # void Update() { if (SEES) Spot(); }
            none # bool canSeePlayer; void Update() { if (SEES) canSeePlayer = true; }
            none # bool canSeePlayer; void Update() { if (NEAR) canSeePlayer = AHEAD && CLEAR; }
            none # bool canSeePlayer; void Update() { canSeePlayer = NEAR; if (SEES) Spot(); }
            none # bool canSeePlayer; void Update() { canSeePlayer = !SEES; if (!canSeePlayer) Spot(); }
            none # bool canSeePlayer; void Update() { canSeePlayer = SEES && TO.magnitude > near; }
            none # bool canSeePlayer, busy; void Update() { if (busy) return; canSeePlayer = SEES; busy = Random.value > 0.5f; }
            none # bool canSeePlayer; float last; void Update() { if (SEES) last = Time.time; canSeePlayer = Time.time - last < 3; }
            none # bool canSeePlayer; void Update() { canSeePlayer = SEES; } public void Hurt() { canSeePlayer = true; }
            none # public bool canSeePlayer; void Update() { canSeePlayer = SEES; } --- class Radio { void Call(Warden w) { w.canSeePlayer = true; } }
            none # bool canSeePlayer; void Start() { StartCoroutine(Look()); } IEnumerator Look() { while (true) { yield return new WaitForSeconds(Random.value); canSeePlayer = SEES; } }
            none # bool canSeePlayer; public void Look() { canSeePlayer = SEES; } --- class Task { void Run(Warden w) { w.Look(); } }
            none # bool canSeePlayer; void OnTriggerStay(Collider c) { if (c.tag == "Player") canSeePlayer = AHEAD && CLEAR; }
            none # List<Transform> seen = new List<Transform>(); void Update() { if (SEES) seen.Add(player); }
            none # List<Transform> seen = new List<Transform>(); void Update() { seen.Clear(); if (SEES) seen.Add(head); }
            """)
    void onlyAFieldThatHoldsExactlyTheVerdictIsTaken(String expected, String code) throws Exception {
        JsonObject sensor = sensorOf(code);
        assertThat(
                        sensor.has("verdict")
                                ? plain(sensor.getAsJsonObject("verdict").get("members"))
                                : "none")
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            {by:field,values:[player]} # void Update() { if (SEES) Spot(); }
            {by:tag,values:[Player]} # void Update() { var player = GameObject.FindWithTag("Player").transform; if (SEES) Spot(); }
            {by:component,values:[Thief]} # void Update() { var player = FindObjectOfType<Thief>().transform; if (SEES) Spot(); }
            {by:mask,values:[]} # void Update() { foreach (var c in Physics.OverlapSphere(transform.position, range, playerMask)) { var player = c.transform; if (AHEAD && CLEAR) Spot(); } }
            """)
    void targetsAreFoundAsTheScriptFindsThem(String search, String code) throws Exception {
        assertThat(plain(sensorOf(code).get("targets"))).isEqualTo(search);
    }

    @Test
    void partsAreNamedFromTheScriptOrFromTheTarget() throws Exception {
        JsonObject sensor = sensorOf("void OnTriggerStay(Collider c) { if (c.transform == player"
                + " && Vector3.Angle(head.forward, chest.position - head.position) < fov"
                + " && !Physics.Linecast(head.position, chest.position, walls)) Spot(); }");
        assertThat(plain(sensor.get("observer"))).isEqualTo("{down:[Head],field:[head]}");
        assertThat(plain(sensor.get("triggerVolumes"))).isEqualTo("[{component:SphereCollider}]");
        assertThat(plain(sensor.get("aimEntities"))).isEqualTo("[{down:[Chest]}]");
    }

    @Test
    void theMappingOfTheOpenImportReplacesWhatWasRead() throws Exception {
        Path scene = GuardProject.save(project, expand("void Update() { if (SEES) Spot(); }"), "");
        ImportMapping mapping = ImportMapping.SCHEMA
                .blank()
                .withScript(ScriptMapping.reading("Warden")
                        .with(ScriptMapping.ANGLE, "near")
                        .with(ScriptMapping.HALF_ANGLE, true)
                        .with(ScriptMapping.DISTANCE, "7"));
        JsonObject sensor = firstSensor(scripts(Optional.of(new WatcherSurvey.Import(scene, mapping))), "Warden");
        assertThat(describe(sensor.getAsJsonObject("bindings").getAsJsonObject("angle")))
                .isEqualTo("[near] 2.0 linear 0.0");
        assertThat(plain(sensor.get("settings"))).contains("distance:7.0");
    }

    @Test
    void aGuardThatIsOnlyInAPrefabGetsARuleAndABrokenSceneIsNamed() throws Exception {
        GuardProject.save(project, "", "");
        UnityFileBuilder.save(
                project,
                "Drone.cs",
                expand(
                        "public class Drone : MonoBehaviour { public float range, fov; public LayerMask walls;"
                                + " void Update() { var player = GameObject.FindWithTag(\"Player\").transform; if (SEES) Spot(); } }"),
                "");
        new UnityFileBuilder()
                .object(10, "Drone", 0, "0 0 0")
                .script(12, 10, "Drone", "range: 5|fov: 40|walls:|  m_Bits: 256")
                .save(project, "Drone.prefab");
        Files.writeString(project.resolve("Assets/Broken.unity"), "nonsense");
        assertThat(plain(firstSensor(scripts(Optional.empty()), "Drone").get("targets")))
                .isEqualTo("{by:tag,values:[Player]}");
        assertThat(String.join(
                        "\n",
                        WatcherSurvey.of(project, Optional.empty(), Progress.NONE)
                                .remarks()))
                .contains("1 scene, and from 1 prefab", "Broken.unity");
    }
}
