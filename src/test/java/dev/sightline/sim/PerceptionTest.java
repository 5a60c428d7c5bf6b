package dev.sightline.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PerceptionTest {
    private static final String NO_FALLOFF =
            "'targetMask': ['Player'], 'method': 'points', 'gainFar': 1, 'gainEdge': 1";

    private final List<SimulationEvent> events = new ArrayList<>();

    private static String player(String more) {
        return "{'id': 'p', 'layer': 'Player', 'position': [0, 0, 5], 'collider': {'type': 'sphere', 'radius': 0.1}"
                + more + "}";
    }

    private SimulationState play(Level level, int ticks) {
        events.clear();
        return new Simulation(level).playTo(ticks, events::add);
    }

    private List<String> eventSummary() {
        return events.stream()
                .filter(event -> !(event instanceof SimulationEvent.Arrived))
                .map(event -> (event instanceof SimulationEvent.AwarenessChanged aware ? aware.level() : event.type())
                        + "@" + event.tick())
                .toList();
    }

    @Test
    void theMeterFillsCrossesItsThresholdsDrainsAndThePositionIsForgotten() {
        Level level = Scenes.entities(
                "{'id': 'g', 'awareness': {'drain': 0.5, 'memory': 3}, 'sensors': [{'id': 's', 'gain': 1, " + NO_FALLOFF
                        + "}]}",
                player(", 'vanishAt': 101"));
        assertThat(play(level, 250).brainStates().get(0).highestMeter().flatMap(AwarenessMeter::lastKnown))
                .contains(new Vec3(0, -0.1, 5));
        assertThat(eventSummary())
                .containsExactly("sighted@0", "SUSPICIOUS@15", "ALERT@40", "lost@101", "SUSPICIOUS@121", "CALM@171");
        assertThat(play(level, 251).brainStates().get(0).meters()).isEmpty();
    }

    @Test
    void theRateIsGainTimesFractionTimesBothFalloffs() {
        Level level = Scenes.entities(
                "{'id': 'g', 'awareness': {}, 'sensors': [{'id': 's', 'shape': 'sector', 'angle': 180, 'method': 'points', 'targetMask': ['Player'], 'gain': 2, 'gainFar': 0, 'gainEdge': 0.2, 'falloff': 2, 'eyeRotation': [0, 45, 0]}]}",
                player(", 'sightPoints': [[0, 0, 0], [0, 9, 0]]"));
        assertThat(play(level, 50).brainStates().get(0).awareness())
                .isCloseTo(2 * 0.5 * (1 - 0.25) * (1 - 0.8 * 0.25), within(1e-9));
    }

    @Test
    void severalSensorsFeedTheirOwnersOneMeter() {
        Level level = Scenes.entities(
                "{'id': 'body', 'awareness': {}}",
                "{'id': 'head', 'parent': 'body', 'sensors': [{'id': 'focus', 'gain': 0.5, " + NO_FALLOFF
                        + "}, {'id': 'side', 'gain': 0.1, " + NO_FALLOFF + "}]}",
                player(""));
        assertThat(play(level, 50).brainStates().get(0).awareness()).isCloseTo(0.6, within(1e-9));
    }

    @Test
    void aSeenTargetIsHeldToTheLoseDistanceButNotFoundThere() {
        Level level = Scenes.entities(
                "{'id': 'g', 'sensors': [{'id': 's', 'distance': 6.01, 'loseDistance': 8.01, " + NO_FALLOFF + "}]}",
                player(", 'agent': {'route': {'waypoints': [{'position': [0, 0, 9]}, {'position': [0, 0, 5]}]}}"));
        play(level, 200);
        assertThat(eventSummary()).containsExactly("sighted@0", "lost@76", "sighted@175");
        Simulation simulation = new Simulation(level);
        assertThat(simulation.explain(0, simulation.playTo(50, event -> {}), new VisionScanner()::explain))
                .singleElement()
                .matches(Verdict::seen);
    }

    @Test
    void aSweepSwingsRightFirstAndComesBack() {
        Simulation simulation = new Simulation(Scenes.entities(
                "{'id': 'g', 'sensors': [{'id': 's', 'sweep': 80, 'sweepPeriod': 4, 'eyeRotation': [30, 0, 0]}]}"));
        assertThat(IntStream.of(0, 50, 150, 200)
                        .mapToObj(tick -> simulation
                                .view(0, simulation.playTo(tick, event -> {}))
                                .frame()
                                .roundedEuler()))
                .containsExactly(new Vec3(30, 0, 0), new Vec3(30, 40, 0), new Vec3(30, 320, 0), new Vec3(30, 0, 0));
    }

    @Test
    void crouchingLowersTheColliderAndTheSpeed() {
        Simulation simulation = new Simulation(
                Scenes.entities(
                        "{'id': 'p', 'position': [0, 1, 0], 'collider': {'type': 'capsule', 'radius': 0.3}, 'agent': {'route': {'waypoints': [{'position': [9, 1, 0], 'crouch': true}]}}}"));
        Aabb bounds = simulation
                .world(simulation.playTo(50, event -> {}))
                .body(0)
                .orElseThrow()
                .bounds();
        assertThat(bounds.min().distance(new Vec3(0.7, 0, -0.3)) + bounds.max().distance(new Vec3(1.3, 1.1, 0.3)))
                .isLessThan(1e-9);
    }
}
