package dev.sightline.io.unity.importing;

import static dev.sightline.io.Imports.entity;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.Imports;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.merge.MergeConflict;
import dev.sightline.io.merge.SceneMerge;
import dev.sightline.io.scene.MappingFile;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.io.unity.writeback.WriteBack;
import dev.sightline.io.unity.writeback.WriteBackEdit;
import dev.sightline.scene.Agent;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Waypoint;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.sim.StealthEvent;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Imports hearing, footsteps and alarms from scripts, corrects them by the mapping, and writes them back. */
class RadiusImportTest {
    private static final String SIGHT = """
            bool CanSee() {
                Vector3 to = player.position - transform.position;
                return to.magnitude < range && Vector3.Angle(transform.forward, to) < 40
                    && !Physics.Linecast(transform.position, player.position, walls);
            }
            public void Warn(Vector3 at) { chasing = true; }
            """;
    private static final String LOOKS = "void Update() { chasing = CanSee(); }";
    private static final String HEARS = """
            void Update() { chasing = CanSee(); if (Vector3.Distance(transform.position, player.position) <= hearingRange) Warn(player.position); }
            """;
    private static final String CALLS = """
            void Update() { if (CanSee()) foreach (var c in Physics.OverlapSphere(transform.position, alertRadius))
                if (c.TryGetComponent(out Sentry other)) other.Warn(player.position); }
            """;
    private static final String STEPS = """
            void Update() { Step(); }
            void Step() { foreach (Collider c in Physics.OverlapSphere(transform.position, noiseRadius))
                c.GetComponent<Sentry>()?.Warn(transform.position); }
            """;

    @TempDir
    Path project;

    private Path level;

    /** Two sentries, 9 m apart, and a player. The saved radii differ from the initialisers. */
    private void save(String sentry, String thief, String hearingRange) throws IOException {
        UnityFileBuilder.save(
                project,
                "Sentry.cs",
                "public class Sentry : MonoBehaviour { public Transform player; public LayerMask walls, playerMask; public Sentry[] squad;\n"
                        + "public bool chasing; public float range = 1, hearingRange = 1, alertRadius = 1;\n" + SIGHT
                        + sentry + "}",
                "");
        UnityFileBuilder.save(
                project,
                "Thief.cs",
                "public class Thief : MonoBehaviour { public bool isRunning; public float noiseRadius = 1;\n" + thief
                        + "}",
                "");
        String fields =
                "player: {fileID: 31}|squad:|- {fileID: 12}|- {fileID: 22}|range: 15|alertRadius: 12|hearingRange: "
                        + hearingRange + "|walls:|  m_Bits: 256|playerMask:|  m_Bits: 512";
        level = new UnityFileBuilder()
                .object(10, "North", 0, "0 0 0")
                .script(12, 10, "Sentry", fields)
                .object(20, "South", 0, "0 0 -9", "0 1 0 0", "1 1 1", "m_Layer: 0")
                .script(22, 20, "Sentry", fields)
                .object(30, "Player", 0, "0 0 10", "0 0 0 1", "1 1 1", "m_Layer: 9|m_TagString: Player")
                .box(32, 30, "1 2 1")
                .script(33, 30, "Thief", "noiseRadius: 4")
                .object(60, "Wall", 0, "-9 1 0", "0 0 0 1", "1 1 1", "m_Layer: 8")
                .box(62, 60, "1 2 4")
                .save(project, "Yard.unity");
    }

    private Path out() {
        return project.resolve("out.scene.json");
    }

    private Scene imported(String sentry, String thief) throws Exception {
        save(sentry, thief, "6");
        return Imports.withDefaults(level, out()).scene();
    }

    private Scene mapped(String entries) throws Exception {
        Path map =
                Files.writeString(project.resolve("map.json"), ("{'scripts': [" + entries + "]}").replace('\'', '"'));
        return Imports.of(level, MappingFile.read(map), out()).scene();
    }

    private static double footsteps(Scene scene) {
        return entity(scene, "Player")
                .getIfSet(Entity.AGENT)
                .map(agent -> agent.get(Agent.FOOTSTEPS))
                .orElse(0.0);
    }

    /** The radius at which North hears the walking player, what stops the sound, and the radius of its alarm. */
    private static String radii(Scene scene) {
        Entity guard = entity(scene, "North");
        Stream<String> hearing = guard.getIfSet(Entity.HEARING).stream()
                .map(ears -> "hears " + Numbers.brief(ears.get(Hearing.SENSITIVITY) * footsteps(scene))
                        + (ears.get(Hearing.MUFFLE) == 1 ? "" : " past " + ears.get(Hearing.BLOCK_MASK)));
        Stream<String> alarm = guard.getIfSet(Entity.BEHAVIOUR).stream()
                .flatMap(BehaviourNode::flattened)
                .filter(node -> node.is(BehaviourNode.Type.RAISE_ALARM))
                .map(node -> "calls " + Numbers.brief(node.get(BehaviourNode.RADIUS)));
        boolean guessed = scene.get(Scene.SOURCE).get(ImportSource.NOTES).stream()
                .anyMatch(note -> note.get(ImportNote.KIND) == ImportNote.Kind.GUESSED
                        && note.get(ImportNote.SUBJECT).matches("The (hearing|alarm|footsteps) .*"));
        return Stream.concat(hearing, alarm).collect(Collectors.joining(", ")) + (guessed ? "?" : "");
    }

    static Stream<Arguments> scripts() {
        String distance = "Vector3.Distance(transform.position, player.position)";
        return Stream.of(
                Arguments.of("", LOOKS, ""),
                Arguments.of("hears 6", HEARS, ""),
                Arguments.of(
                        "hears 6",
                        "void Update() { chasing = CanSee() || (player.position - transform.position).sqrMagnitude < hearingRange * hearingRange; }",
                        ""),
                Arguments.of(
                        "hears 6",
                        "void Update() { chasing = CanSee(); if (Physics.CheckSphere(transform.position, hearingRange, playerMask)) Warn(player.position); }",
                        ""),
                Arguments.of(
                        "hears 7.5",
                        "void Update() { chasing = CanSee() || CanHear(); } bool CanHear() => " + distance
                                + " < range / 2;",
                        ""),
                Arguments.of(
                        "hears 6?",
                        "void Update() { chasing = CanSee(); if (player.GetComponent<Thief>().isRunning && " + distance
                                + " < hearingRange) Warn(player.position); }",
                        ""),
                Arguments.of(
                        "hears 6 past [Wall]",
                        "void Update() { chasing = CanSee(); if (" + distance
                                + " < hearingRange && !Physics.Linecast(transform.position, player.position, walls)) Warn(player.position); }",
                        ""),
                Arguments.of(
                        "hears 6",
                        LOOKS
                                + "public void OnNoise(Vector3 at) { if (Vector3.Distance(at, transform.position) > hearingRange) return; Warn(at); }",
                        "void Update() { FindObjectOfType<Sentry>().OnNoise(transform.position); }"),
                Arguments.of(
                        "hears 6 past [Wall]",
                        LOOKS
                                + "void OnEnable() { Noise.made += Hear; } void Hear(Vector3 at) { if (Vector3.Distance(at, transform.position) < hearingRange && !Physics.Linecast(at, transform.position, walls)) Warn(at); }",
                        ""),
                Arguments.of(
                        "hears 6?",
                        "void Update() { chasing = CanSee(); if (Native.PathLength(player) < hearingRange) Warn(player.position); }",
                        ""),
                Arguments.of(
                        "",
                        LOOKS + "void OnDrawGizmos() { Gizmos.DrawWireSphere(transform.position, hearingRange); }",
                        ""),
                Arguments.of(
                        "",
                        "float soundRange = 5; void Update() { chasing = CanSee(); if (" + distance
                                + " < soundRange) growl.Play(); }",
                        ""),
                Arguments.of("hears 4?", LOOKS, STEPS.replace("Step", "Emit")),
                Arguments.of("hears 4", LOOKS, STEPS),
                Arguments.of("hears 6", HEARS, STEPS),
                Arguments.of(
                        "hears 3",
                        LOOKS,
                        "public float walkNoise = 3, runNoise = 9; void Update() { Emit(isRunning ? runNoise : walkNoise); } void Emit(float r) { foreach (var s in FindObjectsOfType<Sentry>()) if (Vector3.Distance(s.transform.position, transform.position) < r) s.Warn(transform.position); }"),
                Arguments.of(
                        "hears 4?",
                        "void Update() { chasing = CanSee(); if (" + distance
                                + " < player.GetComponent<Thief>().noiseRadius) Warn(player.position); }",
                        ""),
                Arguments.of("", LOOKS, STEPS.replace("Step", "Whistle")),
                Arguments.of(
                        "hears 4",
                        LOOKS,
                        "public bool low = true; public float crouchFactor = 0.5f; "
                                + STEPS.replace("noiseRadius", "low ? noiseRadius * crouchFactor : noiseRadius")),
                Arguments.of(
                        "hears 3?",
                        LOOKS,
                        "public float walkNoiseRange = 3, runNoiseRange = 9; float now; void LateUpdate() { now = Input.GetKey(KeyCode.W) ? walkNoiseRange : runNoiseRange; } "
                                + STEPS.replace("noiseRadius", "now")),
                Arguments.of("calls 12", CALLS, ""),
                Arguments.of(
                        "calls 12",
                        "void Update() { if (CanSee()) foreach (var s in squad) { if (s != this && Vector3.Distance(s.transform.position, transform.position) < alertRadius) s.chasing = true; } }",
                        ""),
                Arguments.of(
                        "calls 12",
                        "void Update() { if (CanSee()) for (int i = 0; i < squad.Length; i++) { float d = Vector3.Distance(squad[i].transform.position, transform.position); if (d < alertRadius) squad[i].Warn(player.position); } }",
                        ""),
                Arguments.of(
                        "calls 12",
                        "void Update() { if (CanSee()) foreach (var s in FindObjectsOfType<Sentry>().Where(o => Vector3.Distance(o.transform.position, transform.position) < alertRadius)) s.Warn(player.position); }",
                        ""),
                Arguments.of(
                        "calls 20",
                        "Collider[] found = new Collider[9]; void Update() { if (CanSee()) CallForHelp(); } void CallForHelp() { int n = Physics.OverlapSphereNonAlloc(transform.position, 20f, found); for (int i = 0; i < n; i++) if (found[i].CompareTag(\"Enemy\")) found[i].SendMessage(\"Warn\", player.position); }",
                        ""),
                Arguments.of("calls 12?", CALLS.replace("(transform.position, alert", "(player.position, alert"), ""),
                Arguments.of(
                        "calls 12?",
                        LOOKS
                                + "void OnEnable() { Radio.alarm += OnAlarm; } void OnAlarm(Vector3 at) { if (Vector3.Distance(at, transform.position) < alertRadius) Warn(at); }",
                        ""),
                Arguments.of("", "void Update() { chasing = CanSee() || " + distance + " < alertRadius; }", ""),
                Arguments.of(
                        "",
                        "void Update() { if (CanSee() && " + distance
                                + " < alertRadius) foreach (var s in squad) s.Warn(player.position); }",
                        ""),
                Arguments.of(
                        "",
                        "void Update() { chasing = CanSee(); foreach (var c in Physics.OverlapSphere(transform.position, alertRadius)) if (c.CompareTag(\"Player\")) GetComponent<Sentry>().Warn(c.transform.position); }",
                        ""),
                Arguments.of(
                        "",
                        "void Update() { chasing = CanSee(); foreach (var c in Physics.OverlapSphere(transform.position, alertRadius)) c.GetComponent<Thief>().Spotted(); }",
                        ""),
                Arguments.of(
                        "",
                        LOOKS + CALLS.replace("void Update() { if (CanSee())", "public void TakeDamage() {"),
                        "void Shoot() { target.TakeDamage(); }"));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("scripts")
    void aRadiusIsJudgedByHowTheScriptUsesIt(String expected, String sentry, String thief) throws Exception {
        Scene scene = imported(sentry, thief);

        assertThat(radii(scene)).isEqualTo(expected);
        assertThat(entity(scene, "North").sensors()).isNotEmpty();
        assertThat(entity(scene, "South").hasBrain()).isEqualTo(!expected.isEmpty());
    }

    @Test
    void theMappingSetsCorrectsAndRemovesEachRadius() throws Exception {
        save(HEARS, "", "6");

        assertThat(
                        radii(
                                mapped(
                                        "{'script': 'Sentry', 'read': true, 'hearingBlockMask': 'walls', 'alarmRadius': 'alertRadius'}")))
                .isEqualTo("hears 6 past [Wall], calls 12");
        assertThat(radii(mapped("{'script': 'Sentry', 'read': true, 'hearing': 0}")))
                .isEmpty();
        assertThat(radii(mapped("{'script': 'Sentry', 'distance': 'range'}"))).isEmpty();
        Scene both = mapped(
                "{'script': 'Sentry', 'distance': 'range', 'hearing': 9}, {'script': 'Thief', 'footsteps': 'noiseRadius'}");
        assertThat(radii(both)).isEqualTo("hears 9");
        assertThat(footsteps(both)).isEqualTo(4);
    }

    private static List<SimulationEvent> play(Scene scene, int ticks) {
        Simulation simulation = new Simulation(Level.of(scene, Map.of()), Optional.empty());
        List<SimulationEvent> events = new ArrayList<>();
        SimulationState state = simulation.start(events::add);
        while (state.tick() < ticks) {
            state = simulation.step(state, events::add);
        }
        return events;
    }

    private static Scene walking(Scene scene, String id, Vec3... points) {
        Route route = Route.SCHEMA
                .blank()
                .with(Route.WAYPOINTS, Stream.of(points).map(Waypoint::at).toList());
        return edited(
                scene,
                id,
                entity -> entity.with(
                        Entity.AGENT,
                        entity.getIfSet(Entity.AGENT)
                                .orElse(Agent.SCHEMA.blank())
                                .with(Agent.SPEED, 3.0)
                                .with(Agent.ROUTE, route)));
    }

    @Test
    void aWalkingPlayerIsFirstHeardAtTheGamesRadius() throws Exception {
        Scene scene = walking(imported(HEARS, ""), "Player", new Vec3(0, 0, 1));

        assertThat(play(scene, 200))
                .filteredOn(StealthEvent.Heard.class::isInstance)
                .first()
                .satisfies(heard -> assertThat(10 - 3 * heard.tick() / scene.get(Scene.TICK_RATE))
                        .isBetween(5.89, 6.0));
    }

    @Test
    void anAlarmAlertsTheOtherGuardAndLeavesTheCallersPatrolAlone() throws Exception {
        Scene calling = walking(imported(CALLS, ""), "North", new Vec3(0, 0, 2), new Vec3(0, 0, -1));
        Scene silent = edited(calling, "North", guard -> guard.without(Entity.BEHAVIOUR));
        Predicate<SimulationEvent> walksOrSees =
                event -> event instanceof SimulationEvent.Arrived || event instanceof SimulationEvent.SightChanged;

        assertThat(play(calling, 400)).anyMatch(StealthEvent.Alerted.class::isInstance);
        assertThat(play(calling, 400).stream().filter(walksOrSees))
                .hasSizeGreaterThan(6)
                .isEqualTo(play(silent, 400).stream().filter(walksOrSees).toList());
    }

    private static Scene edited(Scene scene, String id, UnaryOperator<Entity> edit) {
        return scene.with(
                Scene.ENTITIES,
                scene.entities().stream()
                        .map(entity -> entity.id().equals(id) ? edit.apply(entity) : entity)
                        .toList());
    }

    private static Scene withSensitivity(Scene scene, double sensitivity) {
        return edited(
                scene,
                "North",
                guard -> guard.with(Entity.HEARING, guard.get(Entity.HEARING).with(Hearing.SENSITIVITY, sensitivity)));
    }

    private static Scene withFootsteps(Scene scene, double radius) {
        return edited(
                scene,
                "Player",
                player -> player.with(Entity.AGENT, player.get(Entity.AGENT).with(Agent.FOOTSTEPS, radius)));
    }

    private static BehaviourNode withAlarm(BehaviourNode node, double radius) {
        if (node.is(BehaviourNode.Type.RAISE_ALARM)) {
            return node.with(BehaviourNode.RADIUS, radius);
        }
        return node.children().isEmpty()
                ? node
                : node.with(
                        BehaviourNode.CHILDREN,
                        node.children().stream()
                                .map(child -> withAlarm(child, radius))
                                .toList());
    }

    private WriteBack writeBack(Scene scene) throws Exception {
        return WriteBack.of(Imports.target(out(), scene), Optional.empty(), Progress.NONE);
    }

    /** Writes every edit, and returns a fresh import of the changed files. */
    private Scene written(Scene scene) throws Exception {
        WriteBack writeBack = writeBack(scene);
        WriteBack.Plan plan = writeBack.plan(edit -> false);
        assertThat(plan.unwritable()).isEmpty();
        writeBack.replace(plan, Progress.NONE);
        ImportResult again = Imports.reimport(level, out(), scene);
        assertThat(again.merge(conflict -> true).conflicts()).isEmpty();
        return again.scene();
    }

    @Test
    void anEditedSensitivityIsWrittenAsTheListenersRadius() throws Exception {
        assertThat(radii(written(withSensitivity(imported(HEARS, ""), 0.73)))).isEqualTo("hears 7.3");
        assertThat(level).content().contains("hearingRange: 7.3\n", "hearingRange: 6\n");
    }

    @Test
    void editedFootstepsAndAlarmsAreWrittenToTheirFields() throws Exception {
        Scene scene = edited(
                withFootsteps(imported(CALLS, STEPS), 5.5),
                "North",
                guard -> guard.with(Entity.BEHAVIOUR, withAlarm(guard.get(Entity.BEHAVIOUR), 10)));

        assertThat(writeBack(scene).edits()).extracting(WriteBackEdit::subject).contains("North: alarm radius");
        assertThat(radii(written(scene))).isEqualTo("hears 5.5, calls 10");
    }

    @Test
    void footstepsThatTheGameLacksAreRefusedWithTheSensitivityThatDependsOnThem() throws Exception {
        WriteBack.Plan plan = writeBack(withSensitivity(withFootsteps(imported(HEARS, ""), 5), 2))
                .plan(edit -> false);

        assertThat(plan.patches()).isEmpty();
        assertThat(Imports.describe(plan.unwritable()))
                .contains("edit the listeners' sensitivity", "one of the two at a time");
    }

    @Test
    void importingAgainFollowsTheGameAndKeepsAnEdit() throws Exception {
        Scene scene = withSensitivity(imported(HEARS, ""), 0.9);
        save(HEARS, "", "8");

        SceneMerge merge = Imports.reimport(level, out(), scene).merge(conflict -> false);

        assertThat(merge.conflicts())
                .extracting(MergeConflict::subject)
                .containsExactly("North: sensitivity of hearing");
        assertThat(radii(merge.scene())).isEqualTo("hears 9");
        assertThat(entity(merge.scene(), "South").get(Entity.HEARING).get(Hearing.SENSITIVITY))
                .isEqualTo(0.8);
    }
}
