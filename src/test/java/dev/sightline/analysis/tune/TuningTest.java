package dev.sightline.analysis.tune;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.RandomEncounters;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.Optional;
import java.util.function.DoublePredicate;
import org.junit.jupiter.api.Test;

class TuningTest {
    private static Level posts(String checks, String sensor) {
        return Scenes.level("'checks': [" + checks
                + "], 'entities': [{'id': 'guard', 'sensors': [{'id': 'eyes', 'method': 'points', 'targetMask': ['Player'], "
                + sensor + "}]}," + """
            {'id': 'near', 'layer': 'Player', 'position': [0, 0, 11.395], 'collider': {'type': 'sphere', 'radius': 0.01}},
            {'id': 'far', 'layer': 'Player', 'position': [0.5, 0, 11.605], 'collider': {'type': 'sphere', 'radius': 0.01}},
            {'id': 'player', 'layer': 'Player', 'position': [-3, 0, 5], 'collider': {'type': 'sphere', 'radius': 0.1}, 'agent': {'route': {'mode': 'once', 'waypoints': [{'position': [3, 0, 5]}]}}}]""");
    }

    private static TuningResult tune(Level level, TunableField tunable) {
        return TuningResult.find(level, ResolvedSensor.allIn(level).get(0), tunable, Progress.NONE);
    }

    @Test
    void aRangeFarNarrowerThanTheInitialSpacingIsFound() {
        TuningResult tuning = tune(
                posts(
                        "{'id': 'a', 'type': 'sees', 'target': 'near'}, {'id': 'b', 'type': 'hidden', 'target': 'far'}",
                        "'distance': 5"),
                TunableField.DISTANCE);
        assertThat(tuning.passing()).containsExactly(new TuningResult.Span(11.4, 11.6));
        assertThat(tuning.suggestion()).contains(11.4);
        assertThat(tuning.checks())
                .extracting(TuningResult.CheckTuning::suggestion)
                .containsExactly(Optional.of(11.4), Optional.empty());
    }

    @Test
    void routeChecksAndSightChecksBoundARangeTogether() {
        // The corridor runs 3 m before the eye, and the post stands 2 m before it.
        Level level = Scenes.level("""
        'grid': {'size': [7, 1], 'obstacleMask': ['Wall']},
        'checks': [{'id': 'a', 'type': 'sees', 'target': 'post'}, {'id': 'b', 'type': 'unseenRoute', 'agent': 'player', 'goal': [6.5, 0, 0.5], 'to': 200},
            {'id': 'c', 'type': 'reachable', 'agent': 'player', 'target': 'player'}],
        'entities': [{'id': 'guard', 'position': [3.5, 0, -2.505], 'sensors': [{'id': 'eyes', 'shape': 'cone', 'angle': 20, 'method': 'points', 'targetMask': ['Player']}]},
        {'id': 'post', 'layer': 'Player', 'position': [3.5, 0, -0.51], 'collider': {'type': 'sphere', 'radius': 0.01}},
        {'id': 'player', 'layer': 'Player', 'position': [0.5, 0, 0.5], 'collider': {'type': 'sphere', 'radius': 0.1}, 'agent': {}}]""");
        TuningResult tuning = tune(level, TunableField.DISTANCE);
        assertThat(tuning.passing()).containsExactly(new TuningResult.Span(2, 3));
        assertThat(tuning.suggestion()).contains(3.0);
    }

    @Test
    void checksThatPullDifferentWaysLeaveNoRange() {
        assertThat(tune(
                                posts(
                                        "{'id': 'a', 'type': 'hidden', 'target': 'near'}, {'id': 'b', 'type': 'sees', 'target': 'far'}",
                                        "'distance': 5"),
                                TunableField.DISTANCE)
                        .sentence())
                .endsWith("they pull different ways.");
    }

    @Test
    void anIntervalHoldsInSeveralRanges() {
        // The player is in view on ticks 65 to 85, so a period holds when it has a multiple among those.
        TuningResult tuning = tune(
                posts(
                        "{'id': 'a', 'type': 'sees', 'target': 'player', 'to': 100}",
                        "'shape': 'sector', 'angle': 10, 'phase': 0"),
                TunableField.INTERVAL);
        assertThat(tuning.passing())
                .containsExactly(
                        new TuningResult.Span(0, 0.56),
                        new TuningResult.Span(0.66, 0.84),
                        new TuningResult.Span(1.3, 1.7));
    }

    @Test
    void noValueIsTriedThatTheFileCouldNotHold() {
        assertThat(tune(
                                posts(
                                        "{'id': 'a', 'type': 'hidden', 'target': 'far'}",
                                        "'aspectMode': 'angle', 'aspect': 2"),
                                TunableField.FOV)
                        .tried())
                .isEqualTo(new TuningResult.Span(0.1, 89.9));
    }

    private static VerdictFlipSearch search(Level level, int tick, int target) {
        Simulation simulation = new Simulation(level);
        return new VerdictFlipSearch(simulation, simulation.playTo(tick, event -> {}), 0, target);
    }

    @Test
    void aFlipIsPutIntoWords() {
        assertThat(search(posts("", "'distance': 5"), 0, 1).findSmallest(TunableField.DISTANCE, Progress.NONE))
                .map(VerdictFlip::phrase)
                .contains("seen from a distance of 11.4 m");
        assertThat(search(posts("", "'distance': 20"), 0, 1).findSmallest(TunableField.DISTANCE, Progress.NONE))
                .map(VerdictFlip::phrase)
                .contains("hidden up to a distance of 11.39 m");
        assertThat(search(posts("", "'distance': 5"), 0, 1).findSmallest(TunableField.FOV, Progress.NONE))
                .isEmpty();
    }

    @Test
    void aSuggestedValueFlipsItsVerdictAndOneStepLessDoesNot() {
        int flips = 0;
        for (int seed = 0; seed < 40; seed++) {
            Level encounter = RandomEncounters.random(seed, 7, 1);
            int guard = encounter.indexOf("guard 0");
            Sensor plain = encounter.entity(guard).sensors().get(0);
            Sensor sensor = seed % 4 == 0 ? plain.with(Sensor.LOSE_DISTANCE, 9.0) : plain;
            Vec3 ahead = encounter
                    .pose(guard)
                    .position()
                    .plus(new TestRandom(seed).vector(-3, 3).withY(0));
            Level level = LevelVariants.withEntity(
                    LevelVariants.withSensor(encounter, guard, sensor),
                    0,
                    player -> player.with(Entity.POSITION, ahead));
            int tick = seed % 2 == 0 ? 20 : 0;
            VerdictFlipSearch search = search(level, tick, 0);
            for (TunableField tunable : search.tunableFields()) {
                VerdictFlip flip = search.findSmallest(tunable, Progress.NONE).orElse(null);
                if (flip != null) {
                    DoublePredicate seenAt = value -> search(
                                    tunable.valueIn(level, guard, sensor)
                                            .orElseThrow()
                                            .levelAt(value),
                                    tick,
                                    0)
                            .verdict()
                            .seen();
                    double change = flip.value() - flip.current();
                    assertThat(seenAt.test(flip.value()))
                            .as("seed %d, %s", seed, flip)
                            .isEqualTo(flip.seen())
                            .isNotEqualTo(search.verdict().seen());
                    if (!sensor.has(Sensor.LOSE_DISTANCE)) {
                        assertThat(seenAt.test(flip.value()
                                        - Math.copySign(Math.min(Math.abs(change), tunable.step(50)), change)))
                                .as("seed %d, %s", seed, flip)
                                .isNotEqualTo(flip.seen());
                    }
                    flips++;
                }
            }
        }
        assertThat(flips).isGreaterThan(30);
    }
}
