package dev.sightline.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SimulationTest {
    private static AgentState agentAt(Level level, int tick) {
        return new Simulation(level).playTo(tick, event -> {}).agents().get(0);
    }

    @Test
    void sightEventsFallOnTheScanThatChangedTheAnswer() {
        List<String> events = new ArrayList<>();
        new Simulation(Scenes.open(Scenes.caseFile("crossing")))
                .playTo(400, event -> events.add(event.tick() + " " + event.describe(id -> id)));
        assertThat(events)
                .containsExactly(
                        "26 guard (fast) sighted player",
                        "30 guard (slow) sighted player",
                        "276 guard (fast) lost player",
                        "280 guard (slow) lost player",
                        "301 player arrived at waypoint 1");
    }

    @Test
    void whatIsLeftOfATickCarriesRoundCorners() {
        assertThat(agentAt(Scenes.open(Scenes.caseFile("patrol")), 400)
                        .position()
                        .distance(new Vec3(1.98, 0, 0)))
                .isLessThan(1e-9);
    }

    @Test
    void anAgentTurnsWhileItWaitsAndComesBackTheWayItWent() {
        Level level = Scenes.open(Scenes.caseFile("wait-and-turn"));
        assertThat(agentAt(level, 75).yaw()).isCloseTo(45, within(1e-6));
        assertThat(agentAt(level, 175).yaw()).isCloseTo(135, within(1e-6));
        assertThat(agentAt(level, 175).position().z()).isCloseTo(1, within(1e-9));
    }

    @Test
    void anExactHalfTurnIncreasesYaw() {
        Level level = Scenes.entities("{'id': 'a', 'agent': {'route': {'waypoints': [{'position': [0, 0, -9]}]}}}");
        assertThat(agentAt(level, 5).yaw()).isCloseTo(36, within(1e-9));
    }

    @Test
    void aRouteOfNoLengthChangesNothing() {
        Level level = Scenes.entities(
                "{'id': 'a', 'rotation': [0, 30, 0], 'agent': {'route': {'waypoints': [{'position': [0, 0, 0]}, {'position': [0, 0, 0], 'look': 90}]}}}");
        assertThat(agentAt(level, 10).yaw()).isCloseTo(30, within(1e-9));
    }

    @Test
    void anAgentUnderAParentWalksToWorldPositionsAndCarriesItsChildren() {
        Level level = Scenes.entities(
                "{'id': 'deck', 'position': [5, 0, 0], 'rotation': [0, 90, 0], 'scale': [2, 2, 2]}",
                "{'id': 'a', 'parent': 'deck', 'agent': {'route': {'mode': 'once', 'waypoints': [{'position': [5, 0, 4]}]}}}",
                "{'id': 'nose', 'parent': 'a', 'position': [0, 0, 1]}");
        Simulation simulation = new Simulation(level);
        assertThat(simulation
                        .world(simulation.playTo(200, event -> {}))
                        .pose(2)
                        .position()
                        .distance(new Vec3(5, 0, 6)))
                .isLessThan(1e-9);
    }

    @Test
    void sensorsWithoutAPhaseAreStaggeredByAChecksumOfTheirIds() {
        Scene scene = Scene.SCHEMA.blank().with(Scene.SEED, 7L);
        assertThat(ScanSchedule.of(scene, "guard", Sensor.of("eyes").with(Sensor.INTERVAL, 1.0)))
                .isEqualTo(new ScanSchedule(40, 50));
    }

    @Test
    void halfTicksRoundUp() {
        Sensor sensor = Sensor.of("eyes").with(Sensor.INTERVAL, 0.29).with(Sensor.PHASE, 0.01);
        ScanSchedule schedule = ScanSchedule.of(Scene.SCHEMA.blank(), "guard", sensor);
        assertThat(schedule).isEqualTo(new ScanSchedule(1, 15));
        assertThat(schedule.nextAfter(1)).isEqualTo(16);
    }
}
