package dev.sightline.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.edit.GridFitter;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.replay.Run;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.ui.files.Sample;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PathFollowerTest {
    private final List<SimulationEvent> events = new ArrayList<>();

    private static Level level(String waypoint, String... others) {
        return Scenes.level(
                "'grid': {'size': [12, 7]}, 'entities': [{'id': 'a', 'position': [0.5, 1, 1.5], 'agent': {'radius': 0.4, 'reach': 1, 'route': {'mode': 'once', 'waypoints': ["
                        + waypoint + "]}}}, " + String.join(",", others) + "]");
    }

    private static String wall(String timing, double z, double length) {
        return "{'id': 'wall', " + timing + "'position': [6.5, 1, " + z
                + "], 'collider': {'type': 'box', 'size': [1, 2, " + length + "]}}";
    }

    private Vec3 play(Level level, int ticks) {
        return new Simulation(level).playTo(ticks, events::add).agents().get(0).position();
    }

    private List<String> eventSummary() {
        return events.stream()
                .map(event -> event.type() + (event instanceof SimulationEvent.Arrived ? "" : "@" + event.tick()))
                .toList();
    }

    @Test
    void aRouteGoesRoundWallsAtItsSpeedAndKeepsItsHeight() {
        Simulation simulation = new Simulation(level("{'position': [11.2, 0, 1.1]}", wall("", 2, 4)));
        Shape wall = simulation.level().body(1).orElseThrow().shape();
        SimulationState state = simulation.start(events::add);
        for (int tick = 0; tick < 400; tick++) {
            Vec3 before = state.agents().get(0).position();
            state = simulation.step(state, events::add);
            assertThat(state.agents().get(0).position().distance(before)).isLessThan(0.04 + 1e-9);
            assertThat(wall.nearest(before).distance(before)).isGreaterThan(0.4 - 1e-6);
        }
        assertThat(state.agents().get(0).position()).isEqualTo(new Vec3(11.2, 1, 1.1));
    }

    @Test
    void aBuildingThatAppearsAcrossThePathMakesItPlanAgain() {
        assertThat(play(level("{'position': [11.5, 0, 1.5]}", wall("'appearAt': 40, ", 2, 4)), 500))
                .isEqualTo(new Vec3(11.5, 1, 1.5));
        assertThat(eventSummary()).containsExactly("replanned@40", "arrived");
    }

    @Test
    void oneThatAppearsElsewhereDoesNot() {
        play(level("{'position': [11.5, 0, 1.5]}", wall("'appearAt': 40, ", 6, 2)), 500);
        assertThat(eventSummary()).containsExactly("arrived");
    }

    @Test
    void itWaitsAtAShutDoorAndGoesOnWhenThatVanishes() {
        Level level = level("{'position': [11.5, 0, 1.5]}", wall("'vanishAt': 200, ", 3.5, 7));
        assertThat(play(level, 199)).isEqualTo(new Vec3(5.5, 1, 1.5));
        events.clear();
        play(level, 500);
        assertThat(eventSummary()).containsExactly("pathFailed@1", "replanned@200", "arrived");
    }

    @Test
    void aWaypointThatCanNeverBeReachedDoesNotFreezeThePatrol() {
        assertThat(play(level("{'position': [11.5, 0, 1.5]}, {'position': [1.5, 0, 5.5]}", wall("", 3.5, 7)), 400))
                .isEqualTo(new Vec3(1.5, 1, 5.5));
        assertThat(eventSummary()).containsExactly("pathFailed@1", "arrived");
    }

    @Test
    void sentToAnEntityItPlansOnceAndStopsWithinReach() {
        assertThat(play(level("{'entity': 'wall'}", wall("", 1.5, 1)), 300).x()).isBetween(5.0, 5.05);
        assertThat(eventSummary()).containsExactly("arrived");
    }

    @Test
    void itFollowsATargetThatMoves() {
        Vec3 end = play(
                level(
                        "{'entity': 'b'}",
                        "{'id': 'b', 'position': [8.5, 1, 1.5], 'collider': {'type': 'sphere'}, 'agent': {'route': {'mode': 'once', 'waypoints': [{'position': [10.5, 0, 5.5]}]}}}"),
                500);
        assertThat(end.distanceXZ(new Vec3(10.5, 0, 5.5))).isBetween(1.4, 1.5);
        assertThat(events.stream().filter(SimulationEvent.Replanned.class::isInstance))
                .hasSizeBetween(2, 6);
    }

    @Test
    void whatHasVanishedBlocksNoSightAndADoorCanShutAgain() {
        Level level = Scenes.entities(
                "{'id': 'g', 'sensors': [{'id': 's', 'targetMask': ['Player']}]}",
                "{'id': 'p', 'layer': 'Player', 'position': [0, 0, 6], 'collider': {'type': 'sphere'}}",
                "{'id': 'door', 'vanishAt': 5, 'appearAt': 9}",
                "{'id': 'leaf', 'parent': 'door', 'position': [0, 0, 2], 'collider': {'type': 'box'}}");
        new Simulation(level).playTo(20, events::add);
        assertThat(eventSummary()).containsExactly("sighted@5", "lost@9");
    }

    @Test
    void inTheVillageTheMinerWorksTheRockFromBehindAndSeekingAgreesWithPlaying() throws FileException {
        Level village = Sample.VILLAGE.open().level();
        Run run = new Run(new Simulation(village));
        run.stateAt(1200, Progress.NONE);
        int arrival = run.events().stream()
                .filter(event -> event instanceof SimulationEvent.Arrived arrived
                        && arrived.agent().equals("miner"))
                .findFirst()
                .orElseThrow()
                .tick();
        assertThat(run.stateAt(arrival, Progress.NONE)
                        .agents()
                        .get(0)
                        .position()
                        .x())
                .isGreaterThan(13);
        assertThat(run.stateAt(310, Progress.NONE)).isEqualTo(new Simulation(village).playTo(310, event -> {}));
    }

    @Test
    void anAgentWalksUpTheDungeonsStairsOnTheFloorAndNotThroughIt() {
        String mesh = Scenes.shared("data/obj/recast/dungeon.obj").toString().replace('\\', '/');
        Level bare = Scenes.entities(
                "{'id': 'a', 'position': [12, 0, 1], 'agent': {'radius': 0.3, 'speed': 5, 'route': {'mode': 'once', 'waypoints': [{'position': [-40.231, 10.018, 8.012]}]}}}",
                "{'id': 'level', 'layer': 'Wall', 'collider': {'type': 'mesh', 'file': '" + mesh + "'}}");
        Level level = bare.updated(bare.scene().with(Scene.GRID, GridFitter.fit(bare)), bare.meshes());
        Shape dungeon = level.body(1).orElseThrow().shape();
        Simulation simulation = new Simulation(level);
        SimulationState state = simulation.start(events::add);
        Ray ray = new Ray();
        while (events.isEmpty() && state.tick() < 3000) {
            Vec3 before = state.agents().get(0).position();
            state = simulation.step(state, events::add);
            Vec3 feet = state.agents().get(0).position();
            assertThat(dungeon.cast(ray.set(feet.plus(0, 1.5, 0), Vec3.UP.times(-1)), 5))
                    .as("the floor on tick %d", state.tick())
                    .isCloseTo(1.5, within(0.01));
            assertThat(dungeon.cast(ray, ray.aim(before.plus(0, 1, 0), feet.x(), feet.y() + 1, feet.z())))
                    .as("a wall on tick %d", state.tick())
                    .isInfinite();
        }
        assertThat(eventSummary()).containsExactly("arrived");
        assertThat(state.agents().get(0).position().y()
                        - level.pose(0).position().y())
                .isGreaterThan(9);
    }
}
