package dev.sightline.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.analysis.problems.ProblemFinder;
import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.PathResult;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BehaviourTest {
    private static final String GRID =
            "'grid': {'origin': [-12, 0, -12], 'size': [48, 48], 'cellSize': 0.5, 'obstacleMask': ['Wall']}, ";
    private static final String OBSERVER =
            "{'id': 'g', 'sensors': [{'id': 's', 'shape': 'sector', 'gain': 4, 'eyeOffset': [0, 1, 0], 'targetMask': ['Player']}]}";

    private final List<SimulationEvent> events = new ArrayList<>();

    private static Level with(BehaviourTemplate template, Level level) {
        return Level.of(PartRef.entity("g").update(level.scene(), template::applyTo), Map.of());
    }

    private static String player(String more) {
        return "{'id': 'p', 'layer': 'Player', 'position': [2, 1, 8], 'collider': {'type': 'capsule', 'radius': 0.3}"
                + more + "}";
    }

    private AgentState play(Level level, int ticks) {
        return new Simulation(level).playTo(ticks, events::add).agents().get(0);
    }

    private List<String> activities() {
        return events.stream()
                .filter(SimulationEvent.ActivityChanged.class::isInstance)
                .map(event -> ((SimulationEvent.ActivityChanged) event).activity())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", GRID})
    void aGuardNoticesChasesInvestigatesSearchesAndReturnsToItsPost(String grid) {
        AgentState end = play(
                with(
                        BehaviourTemplate.GUARD,
                        Scenes.level(grid + "'entities': [" + OBSERVER + "," + player(", 'vanishAt': 45") + "]")),
                1200);
        assertThat(activities())
                .containsExactly("Patrol", "Notice", "Chase", "Investigate", "Search", "Return", "Patrol");
        assertThat(end.position().length() + Math.abs(Degrees.deltaAngle(end.yaw(), 0)))
                .isLessThan(1e-6);
    }

    @Test
    void aGuardStopsWithinReachOfATargetThatStays() {
        AgentState end = play(
                with(BehaviourTemplate.GUARD, Scenes.level(GRID + "'entities': [" + OBSERVER + "," + player("") + "]")),
                400);
        assertThat(activities()).endsWith("Chase", "Catch");
        assertThat(end.position().distanceXZ(new Vec3(2, 0, 8))).isBetween(0.7, 0.8);
    }

    @Test
    void aCameraTurnsToItsTargetWithoutMoving() {
        AgentState end = play(with(BehaviourTemplate.CAMERA, Scenes.entities(OBSERVER, player(""))), 200);
        assertThat(activities()).containsExactly("Sweep", "Track", "Alarm");
        assertThat(end.position()).isEqualTo(Vec3.ZERO);
        assertThat(end.yaw()).isCloseTo(Degrees.atan2(2, 8), within(1e-9));
    }

    @Test
    void aWorkerGoesToAndFro() {
        Level level = with(
                BehaviourTemplate.WORKER,
                Scenes.level(
                        GRID
                                + "'entities': [{'id': 'g'}, {'id': 'ore', 'layer': 'Wall', 'position': [4, 0.5, 0], 'collider': {'type': 'box'}}]"));
        PartRef<BehaviourNode> goTo = PartRef.entity("g")
                .child(Entity.BEHAVIOUR)
                .item(BehaviourNode.CHILDREN, 0)
                .item(BehaviourNode.CHILDREN, 0);
        play(Level.of(FieldEdits.set(level.scene(), goTo, BehaviourNode.ENTITY, "ore"), Map.of()), 420);
        assertThat(activities()).containsExactly("Go to work", "Work", "Carry back", "Unload", "Go to work");
    }

    @Test
    void anUnreachableGoToFailsOverToTheNextBranch() {
        play(
                Scenes.level(
                        GRID
                                + "'entities': [{'id': 'g', 'agent': {'speed': 50}, 'behaviour': {'type': 'selector', 'children': [{'type': 'goTo', 'entity': 'far'}, {'type': 'wait'}]}}, {'id': 'far', 'position': [40, 0, 0]}]"),
                14);
        assertThat(events)
                .anyMatch(event -> event instanceof SimulationEvent.PathFailed failed
                        && failed.reason() == PathResult.Failure.GOAL_OUTSIDE_GRID);
        assertThat(activities()).startsWith("Go to", "Wait");
    }

    @Test
    void aNodeThatNamesNobodyIsAProblem() {
        Level level = Scenes.entities("{'id': 'g', 'agent': {}, 'behaviour': {'type': 'goTo', 'entity': 'gone'}}");
        assertThat(ProblemFinder.find(level, Optional.empty(), Map.of(), Progress.NONE))
                .extracting(Problem::code)
                .containsExactly(Problem.Code.UNKNOWN_TARGET);
    }

    @Test
    void wanderingDependsOnTheSeedAlone() {
        IntFunction<Vec3> end = seed -> play(
                        Scenes.level(
                                "'seed': " + seed
                                        + ", 'entities': [{'id': 'g', 'agent': {}, 'behaviour': {'type': 'wander', 'seconds': 20}}]"),
                        500)
                .position();
        assertThat(end.apply(1)).isEqualTo(end.apply(1)).isNotEqualTo(end.apply(2));
        assertThat(end.apply(1).length()).isLessThanOrEqualTo(3);
    }

    @Test
    void recordedKeysSlideAlongAThinWallAndClimbAStep() {
        AgentState end = play(
                Scenes.entities(
                        "{'id': 'p', 'collider': {'type': 'capsule', 'radius': 0.3, 'center': [0, 1, 0]}, 'agent': {'speed': 8, 'recording': [{'tick': 1, 'heading': 45}, {'tick': 51}]}}",
                        "{'id': 'wall', 'position': [0, 1, 2], 'collider': {'type': 'box', 'size': [30, 2, 0.01]}}",
                        "{'id': 'step', 'position': [8, 0.1, 0], 'collider': {'type': 'box', 'size': [8, 0.2, 8]}}"),
                80);
        assertThat(end.position().distance(new Vec3(8 / Math.sqrt(2), 0.2, 1.695)))
                .isLessThan(1e-6);
    }
}
