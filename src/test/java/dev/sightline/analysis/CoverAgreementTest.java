package dev.sightline.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.RandomCover;
import dev.sightline.RandomRules;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.CoverageQuery;
import dev.sightline.analysis.groundarea.GroundAreaCache;
import dev.sightline.analysis.lightmap.FloorLight;
import dev.sightline.analysis.lightmap.FloorLightCache;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridTimeline;
import dev.sightline.replay.Frame;
import dev.sightline.replay.Run;
import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.sim.StealthEvent;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.LightMeter;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** With darkness, lamps, hiding places and doors, proxies and caches must agree with moving the player and scanning. */
class CoverAgreementTest {
    private static final int SIDE = 12;

    private static Level encounter(int seed) {
        return RandomCover.addedTo(RandomEncounters.random(seed, SIDE, 2), new TestRandom(seed), 2, SIDE - 2);
    }

    @Test
    void aProxyIsSeenExactlyWhereThePlayerWouldBe() {
        int seen = 0;
        for (int seed = 0; seed < 400; seed++) {
            TestRandom random = new TestRandom(seed);
            Level level =
                    seed % 2 == 0 ? encounter(seed) : RandomCover.addedTo(RandomRules.level(random, 2), random, -4, 4);
            TargetProxy proxy = RandomEncounters.player(level);
            ResolvedSensor resolved = ResolvedSensor.allIn(level).get(0);
            SensorAtTick sensor = new SensorAtTick(0, Scenes.firstSensor(level), proxy);
            VisibilityQuery query = new VisibilityQuery(proxy);
            for (int i = 0; i < 40; i++) {
                Vec3 position = sensor.view().eye().plus(random.vector(-4, 4)).withY(0);
                Stance stance = new Stance(random.between(0, 360), random.nextBoolean());
                World real = sensor.view()
                        .world()
                        .atTick(
                                0,
                                agent -> agent == proxy.entity() ? proxy.pose(position, stance) : null,
                                agent -> agent == proxy.entity() && stance.crouched());
                boolean expected =
                        new VisionScanner().seen(resolved.viewIn(real)).stream().anyMatch(proxy::includes);
                assertThat(proxy.isTargetOf(sensor.view()) && query.sees(sensor, position, stance))
                        .as("seed %d, at %s", seed, position)
                        .isEqualTo(expected);
                seen += expected ? 1 : 0;
            }
        }
        assertThat(seen).isGreaterThan(800);
    }

    @Test
    void aHeatMapCountsTheTicksOnWhichThePlayerWouldBeSeen() {
        int ticks = 40;
        int partlySeen = 0;
        for (int seed = 0; seed < 16; seed++) {
            Level walking = encounter(seed);
            // The first guard stands still, so that his answers are cached while lamps and shadows move around him.
            Level level = LevelVariants.withEntity(
                    walking,
                    walking.indexOf("guard 0"),
                    guard -> guard.without(Entity.AGENT)
                            .with(Entity.SENSORS, List.of(guard.sensors().get(0).without(Sensor.SWEEP))));
            TargetProxy proxy = RandomEncounters.player(level);
            GridTimeline navigation = GridTimeline.of(level).orElseThrow();
            Coverage coverage = Coverage.measure(
                    new CoverageQuery(proxy, CoverageQuery.gridWithout(proxy, navigation), ticks, false, true),
                    Optional.of(navigation),
                    1,
                    Progress.NONE);
            for (int node : coverage.floors().toArray()) {
                Vec3 position = coverage.query().position(node);
                if (coverage.exposure(node) == 0 && node % 7 != 0) {
                    continue;
                }
                int seen = RandomEncounters.ticksSeen(
                                LevelVariants.withEntity(
                                        level, proxy.entity(), player -> player.with(Entity.POSITION, position)),
                                ticks)
                        .cardinality();
                assertThat(coverage.exposure(node))
                        .as("seed %d, floor %d", seed, node)
                        .isEqualTo(seen / (ticks + 1.0));
                partlySeen += seen > 0 && seen <= ticks ? 1 : 0;
            }
        }
        assertThat(partlySeen).isGreaterThan(40);
    }

    @Test
    void seekingEqualsPlaying() {
        List<SimulationEvent> all = new ArrayList<>();
        for (int seed = 0; seed < 12; seed++) {
            Level level = encounter(seed);
            List<SimulationEvent> events = new ArrayList<>();
            SimulationState played = new Simulation(level).playTo(200, events::add);
            Run run = new Run(new Simulation(level));
            for (int tick : new int[] {70, 5, 150, 33}) {
                assertThat(run.stateAt(tick, Progress.NONE).tick()).isEqualTo(tick);
            }
            assertThat(run.stateAt(200, Progress.NONE)).isEqualTo(played);
            assertThat(run.events()).isEqualTo(events);
            all.addAll(events);
        }
        assertThat(all).hasAtLeastOneElementOfType(StealthEvent.LightChanged.class);
    }

    private static Level edited(Level level, TestRandom random) {
        if (random.below(10) == 0) {
            return level.updated(level.scene().with(Scene.AMBIENT, random.between(0, 1)), level.meshes());
        }
        return LevelVariants.withEntity(level, random.below(level.size()), entity -> {
            if (random.nextBoolean()) {
                return entity.with(
                        Entity.POSITION,
                        entity.get(Entity.POSITION).plus(random.vector(-3, 3).withY(0)));
            }
            if (entity.has(Entity.LIGHT)) {
                return entity.with(Entity.LIGHT, RandomCover.light(random));
            }
            if (entity.has(Entity.DOOR)) {
                return entity.with(Entity.DOOR, entity.get(Entity.DOOR).with(Door.WITHIN, random.between(0, 6)));
            }
            return entity.has(Entity.CONCEALS)
                    ? entity.with(Entity.CONCEALS, random.oneOf(List.of(Entity.Conceals.values())))
                    : entity.with(Entity.ROTATION, new Vec3(0, random.between(0, 360), 0));
        });
    }

    private static Frame fresh(Simulation simulation, SimulationState state) {
        return Frame.of(simulation, state, Set.of(), new VisionScanner(), Progress.NONE);
    }

    private static List<FloorLight.Patch> sharpPatches(FloorLightCache cache, Frame frame) {
        cache.update(frame);
        for (boolean hasMore = true; hasMore; ) {
            hasMore = cache.refine(Progress.NONE);
        }
        return cache.light().tiles().stream()
                .flatMap(tile -> tile.patches().stream())
                .toList();
    }

    @Test
    void noCacheOutlivesAnEdit() {
        for (int seed = 0; seed < 24; seed++) {
            TestRandom random = new TestRandom(seed);
            Level level = encounter(seed);
            Simulation simulation = new Simulation(level);
            Frame frame = fresh(simulation, simulation.start(event -> {}));
            GroundAreaCache areas = new GroundAreaCache();
            FloorLightCache light = new FloorLightCache();
            for (int edit = 0; edit < 10; edit++) {
                level = edited(level, random);
                simulation = new Simulation(level);
                SimulationState state = simulation.playTo(edit / 4 * 4, event -> {});
                frame = frame.next(simulation, state, Set.of(), new VisionScanner(), Progress.NONE);
                assertThat(frame.scans()).isEqualTo(fresh(simulation, state).scans());
                GroundAreaCache freshAreas = new GroundAreaCache();
                freshAreas.update(frame, Set.of());
                areas.update(frame, Set.of());
                for (Frame.SensorScan scan : frame.scans()) {
                    assertThat(areas.of(scan).equals(freshAreas.of(scan)))
                            .as("area, seed %d, edit %d", seed, edit)
                            .isTrue();
                }
                if (seed < 4) {
                    assertThat(sharpPatches(light, frame).equals(sharpPatches(new FloorLightCache(), frame)))
                            .as("light, seed %d, edit %d", seed, edit)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void theLightOnEachStoreyIsThatOfAPlayerStandingThere() {
        Level level = Scenes.level("""
                'ambient': 0.2, 'entities': [
                {'id': 'guard', 'position': [9, 0, 9], 'sensors': [{'id': 'eyes', 'targetMask': ['Player']}]},
                {'id': 'player', 'layer': 'Player', 'position': [2, 0, 0], 'agent': {},
                 'collider': {'type': 'capsule', 'height': 1.2, 'center': [0, 0.6, 0]}},
                {'id': 'ground', 'position': [0, -0.1, 0], 'collider': {'type': 'box', 'size': [20, 0.2, 20]}},
                {'id': 'deck', 'position': [-3, 2.9, 0], 'collider': {'type': 'box', 'size': [5, 0.2, 6]}},
                {'id': 'post', 'position': [1, 2, 2], 'collider': {'type': 'box', 'size': [0.5, 4, 0.5]}},
                {'id': 'low', 'position': [0, 2, 0], 'light': {'range': 6}},
                {'id': 'high', 'position': [-2, 5, 0], 'light': {'range': 7}}]""");
        Simulation simulation = new Simulation(level);
        Frame frame = fresh(simulation, simulation.start(event -> {}));
        TargetProxy proxy = RandomEncounters.player(level);
        List<FloorLight.Corner> lit = sharpPatches(new FloorLightCache(), frame).stream()
                .flatMap(patch -> patch.corners().stream())
                .filter(corner -> corner.light() > 0.2)
                .distinct()
                .toList();
        assertThat(lit.stream().map(corner -> corner.point().y())).contains(0.0, 3.0);
        for (FloorLight.Corner corner : lit) {
            World standing = frame.world()
                    .atTick(0, agent -> proxy.pose(corner.point(), proxy.authoredStance(false)), agent -> false);
            assertThat(corner.light()).isCloseTo(new LightMeter().lightOn(standing, proxy.entity()), within(1e-6));
        }
    }
}
