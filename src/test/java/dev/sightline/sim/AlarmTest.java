package dev.sightline.sim;

import static dev.sightline.sim.Encounter.BODY;
import static dev.sightline.sim.Encounter.NO_GRID;
import static dev.sightline.sim.Encounter.box;
import static dev.sightline.sim.Encounter.level;
import static dev.sightline.sim.Encounter.player;
import static dev.sightline.sim.Encounter.watcher;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.geometry.Vec3;
import dev.sightline.vision.VisionScanner;
import java.util.List;
import org.junit.jupiter.api.Test;

class AlarmTest {
    private static final String CALLS_WHILE_ALERT =
            ", 'behaviour': {'type': 'sequence', 'children': [{'type': 'awareness'}, {'type': 'raiseAlarm'}]}}";

    private static String blind(String id, double x, String agent) {
        return "{'id': '%s', 'layer': 'Enemy', 'position': [%s, 0, 0], %s, 'awareness': {}, 'agent': {%s}}"
                .formatted(id, x, BODY, agent);
    }

    private static String calling(String entity) {
        return entity.substring(0, entity.length() - 1) + CALLS_WHILE_ALERT;
    }

    private static List<String> alerts(Encounter encounter) {
        return encounter.events.stream()
                .filter(StealthEvent.Alerted.class::isInstance)
                .map(event -> event.describe(id -> id))
                .toList();
    }

    @Test
    void theReadyMadeCameraCallsTheReadyMadeGuardToWhereThePlayerIs() {
        Encounter encounter = new Encounter(
                level(
                        NO_GRID,
                        watcher("camera", 0, 0, 0, "'speed': 0"),
                        blind("guard", 4, ""),
                        player(0, 0, 6, ", 'agent': {}")),
                200);
        assertThat(alerts(encounter)).containsExactly("camera alerted guard to player");
        assertThat(encounter.activitiesOf("guard")).containsExactly("Patrol", "Chase");
        assertThat(encounter.endOf("guard").distance(new Vec3(0, 0, 6))).isLessThan(1.5);
    }

    @Test
    void aRingingAlarmAlertsOnceEvenAGuardWhoNeedsAFullMeter() {
        Encounter encounter = new Encounter(
                level(
                        NO_GRID,
                        watcher("camera", 0, 0, 0, "'speed': 0"),
                        blind("strict", 4, "").replace("'awareness': {}", "'awareness': {'alertAt': 1}"),
                        player(0, 0, 6, "")),
                100);
        assertThat(alerts(encounter)).containsExactly("camera alerted strict to player");
        MeterExplanation meter = new MeterExplanation(encounter
                .simulation
                .forecasts(encounter.states.get(100), sensor -> true, new VisionScanner())
                .get(1));
        assertThat(meter.brief()).isEqualTo("100%, alert");
        assertThat(meter.summary())
                .startsWith("100%, alert, filled by an alarm. If the alarm stops and nothing moves: suspicious in");
    }

    @Test
    void aGuardWhoWalksIntoARingingAlarmIsCalled() {
        Encounter encounter = new Encounter(
                level(
                        NO_GRID,
                        watcher("camera", 0, 0, 0, "'speed': 0"),
                        blind("late", 16, "'route': {'waypoints': [{'position': [5, 0, 0]}]}"),
                        player(0, 0, 6, "")),
                200);
        // He covers the 6 m to the edge of the alarm in 3 s.
        assertThat(encounter.events)
                .filteredOn(StealthEvent.Alerted.class::isInstance)
                .containsExactly(new StealthEvent.Alerted(150, "late", "camera", "player"));
    }

    @Test
    void anAlarmIsRelayedButGuardsDoNotKeepEachOtherAlert() {
        Encounter encounter = new Encounter(
                level(
                        NO_GRID,
                        calling(watcher("a", 0, 0, 0, "")),
                        calling(watcher("b", 1, 0, 0, "")),
                        calling(blind("c", 9, "")),
                        calling(blind("d", 18, "")),
                        player(0, 0, 6, ", 'vanishAt': 50")),
                400);
        assertThat(alerts(encounter)).contains("c alerted d to player");
        assertThat(encounter.states.get(60).brainStates())
                .allSatisfy(brain -> assertThat(
                                brain.meters().get(0).lastKnown().orElseThrow().distance(new Vec3(0, 0, 6)))
                        .isLessThan(1e-9));
        assertThat(encounter.states.get(400).brainStates()).allMatch(brain -> brain.awareness() == 0);
    }

    @Test
    void anAlarmHandsOverTheLastKnownPositionAndNotTheTrueOne() {
        String slow = watcher("slow", 0, 0, 0, "")
                .replace(
                        "}]}",
                        "}], 'behaviour': {'type': 'sequence', 'children': [{'type': 'wait', 'seconds': 3}, {'type': 'raiseAlarm'}]}}");
        Encounter encounter = new Encounter(
                level(
                        NO_GRID,
                        slow,
                        blind("mate", 4, ""),
                        box("wall", "Wall", 6, 1.5, 3, 10, 3, 0.2),
                        player(
                                0,
                                0,
                                6,
                                ", 'agent': {'route': {'mode': 'once', 'waypoints': [{'position': [9, 0, 6]}]}}")),
                160);
        List<BrainState> brains = encounter.states.get(160).brainStates();
        assertThat(brains.get(1).meters().get(0).lastKnown())
                .isEqualTo(brains.get(0).meters().get(0).lastKnown());
        assertThat(brains.get(1).meters().get(0).lastKnown().orElseThrow().x()).isLessThan(3);
    }
}
