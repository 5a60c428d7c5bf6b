package dev.sightline.analysis.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.RandomCover;
import dev.sightline.TestRandom;
import dev.sightline.analysis.RandomEncounters;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.TickRange;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A floor's time to alert must be the best of letting the player appear there on each tick of the real simulation. */
class TimeToAlertAgreementTest {
    private static final int SIDE = 10;
    private static final double TICK_RATE = 5;
    private static final int SEEDS = 60;

    /** Guards with meters and no behaviour, who do not react. Some have several sensors, and some come and go. */
    private static Level encounter(int seed) {
        TestRandom random = new TestRandom(seed);
        Level level = RandomEncounters.random(seed, SIDE, 2);
        List<Entity> entities = new ArrayList<>();
        for (Entity entity : level.scene().entities()) {
            entities.add(entity.sensors().isEmpty() ? entity : withMeter(entity, random));
        }
        for (int i = random.below(3) - 1; i >= 0; i--) {
            entities.add(Entity.of("limb " + i)
                    .with(Entity.PARENT, "player")
                    .with(Entity.LAYER, "Player")
                    .with(Entity.POSITION, random.vector(-0.4, 0.4).plus(0, 1.4, 0))
                    .with(Entity.COLLIDER, Collider.of(Collider.Type.SPHERE).with(Collider.RADIUS, 0.25)));
        }
        Level tuned = level.updated(
                level.scene().with(Scene.TICK_RATE, TICK_RATE).with(Scene.ENTITIES, entities), level.meshes());
        return seed % 3 == 0 ? RandomCover.addedTo(tuned, random, 2, SIDE - 2) : tuned;
    }

    private static Entity withMeter(Entity guard, TestRandom random) {
        List<Sensor> sensors = new ArrayList<>(List.of(tuned(guard.sensors().get(0), random)));
        for (int i = random.below(3); i > 0; i--) {
            sensors.add(tuned(
                    random.anySensor()
                            .with(Sensor.ID, "extra " + i)
                            .with(Sensor.DISTANCE, random.between(2, 5))
                            .with(Sensor.EYE_OFFSET, new Vec3(0, 1.5, 0))
                            .with(
                                    Sensor.BLOCK_MASK,
                                    random.nextBoolean() ? List.of("Wall") : List.of("Wall", "Player")),
                    random));
        }
        Entity aware = guard.with(Entity.SENSORS, sensors)
                .with(
                        Entity.AWARENESS,
                        Awareness.SCHEMA
                                .blank()
                                .with(Awareness.ALERT_AT, random.between(0.4, 1))
                                .with(Awareness.DRAIN, random.oneOf(List.of(0.0, 0.1, 0.5, 3.0))));
        return random.below(3) > 0
                ? aware
                : aware.with(Entity.APPEAR_AT, (long) random.below(15)).with(Entity.VANISH_AT, 5L + random.below(20));
    }

    private static Sensor tuned(Sensor sensor, TestRandom random) {
        Sensor tuned = sensor.with(Sensor.GAIN, random.between(0.2, 1.5))
                .with(Sensor.GAIN_FAR, random.oneOf(List.of(0.0, 0.3, 1.0)))
                .with(Sensor.FALLOFF, random.between(0.5, 3))
                .with(Sensor.SWEEP, random.oneOf(List.of(0.0, 200.0)))
                .with(Sensor.SWEEP_PERIOD, random.between(1, 4))
                .with(Sensor.INTERVAL, random.oneOf(List.of(0.0, 0.0, 0.4, 0.6, 1.0)));
        tuned = random.nextBoolean() ? tuned : tuned.with(Sensor.PHASE, random.between(0, 1.5));
        return random.nextBoolean()
                ? tuned
                : tuned.with(Sensor.LOSE_DISTANCE, sensor.get(Sensor.DISTANCE) + random.between(0.5, 3));
    }

    private static CoverageQuery query(Level level, int ticks) {
        TargetProxy player = RandomEncounters.player(level);
        return new CoverageQuery(
                player, CoverageQuery.gridWithout(player, GridTimeline.of(level).orElseThrow()), ticks, false, true);
    }

    /** The tick, up to {@code last}, on which a guard is first alert to a player who appears on a floor. */
    private static OptionalInt alertTick(CoverageQuery query, int node, int arrival, int last) {
        TargetProxy proxy = query.proxy();
        Level level = LevelVariants.withEntity(
                proxy.level(),
                proxy.entity(),
                player -> player.with(Entity.POSITION, query.position(node)).with(Entity.APPEAR_AT, (long) arrival));
        List<Integer> alerts = new ArrayList<>();
        Consumer<SimulationEvent> log = event -> {
            if (event instanceof SimulationEvent.AwarenessChanged change
                    && change.level() == AlertLevel.ALERT
                    && proxy.includes(level.indexOf(change.target()))) {
                alerts.add(change.tick());
            }
        };
        Simulation simulation = new Simulation(level, Optional.empty());
        for (SimulationState state = simulation.start(log); state.tick() < last && alerts.isEmpty(); ) {
            state = simulation.step(state, log);
        }
        return alerts.stream().mapToInt(tick -> tick).findFirst();
    }

    private static OptionalDouble bestOfArriving(CoverageQuery query, int node) {
        int best = query.ticks() + 1;
        for (int arrival = 0; arrival <= query.ticks(); arrival++) {
            int start = Math.max(0, arrival - 1);
            OptionalInt alert = alertTick(query, node, arrival, Math.min(query.ticks(), start + best - 1));
            best = alert.isPresent() ? Math.min(best, alert.getAsInt() - start) : best;
        }
        return best > query.ticks() ? OptionalDouble.empty() : OptionalDouble.of(best / TICK_RATE);
    }

    @Test
    void aFloorsTimeIsTheBestOfArrivingOnEachTick() {
        int alerting = 0;
        int seenOnly = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Level level = encounter(seed);
            CoverageQuery query = query(level, 24);
            Coverage map = Coverage.measureWithAlert(query, GridTimeline.of(level), 1, Progress.NONE);
            List<Integer> seen =
                    map.floors().filter(node -> map.exposure(node) > 0).boxed().toList();
            TestRandom random = new TestRandom(seed);
            for (int i = 0; i < 3 && !seen.isEmpty(); i++) {
                int node = random.oneOf(seen);
                OptionalDouble expected = bestOfArriving(query, node);
                CellHistory cell = CellHistory.of(query, node, GridTimeline.of(level), Progress.NONE);
                assertThat(List.of(map.secondsToAlert(node), cell.secondsToAlert()))
                        .as("seed %d, floor %d", seed, node)
                        .containsOnly(expected);
                if (expected.isPresent()) {
                    TickRange fastest = cell.guards().get(0).fastest().orElseThrow();
                    assertThat(alertTick(query, node, fastest.from(), query.ticks()))
                            .hasValue(fastest.to());
                }
                alerting += expected.isPresent() ? 1 : 0;
                seenOnly += expected.isPresent() ? 0 : 1;
            }
        }
        assertThat(alerting).isGreaterThan(40);
        assertThat(seenOnly).isGreaterThan(40);
    }

    private static List<List<Double>> valuesOf(Coverage map) {
        return map.floors()
                .mapToObj(node -> List.of(
                        map.value(Measure.EXPOSURE, node),
                        map.value(Measure.ALERT, node),
                        map.value(Measure.SAFE_WINDOW, node)))
                .toList();
    }

    @Test
    void aLongRunGivesOneAnswerOnAnyCoresInAnyMemoryAndForEachFloorAlone() {
        for (int seed = 0; seed < SEEDS / 20; seed++) {
            Level level = encounter(seed);
            CoverageQuery query = query(level, 300);
            Optional<GridTimeline> grids = GridTimeline.of(level);
            Coverage map =
                    RandomEncounters.onThreads(1, () -> Coverage.measureWithAlert(query, grids, 1, Progress.NONE));
            Coverage inPasses = RandomEncounters.onThreads(
                    5, () -> Coverage.measure(query, grids, 1, OptionalInt.of(100), Progress.NONE));
            assertThat(valuesOf(inPasses)).as("seed %d", seed).isEqualTo(valuesOf(map));
            for (int node : IntStream.range(0, SIDE * SIDE)
                    .filter(node -> node % 9 == 0 && map.has(node))
                    .toArray()) {
                CellHistory cell = CellHistory.of(query, node, grids, Progress.NONE);
                assertThat(map.secondsToAlert(node)).isEqualTo(cell.secondsToAlert());
                assertThat(map.longestSafeSeconds(node))
                        .isEqualTo(cell.longestSafe().map(TickRange::length).orElse(0) / TICK_RATE);
            }
        }
    }
}
