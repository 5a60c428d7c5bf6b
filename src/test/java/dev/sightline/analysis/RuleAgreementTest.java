package dev.sightline.analysis;

import static org.assertj.core.api.Assertions.assertThat;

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
import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.analysis.groundarea.GroundAreaCache;
import dev.sightline.analysis.sneak.SneakQuery;
import dev.sightline.analysis.sneak.SneakResult;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridTimeline;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Route;
import dev.sightline.scene.Waypoint;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Under any rule, proxies, ground areas, heat maps and caches must agree with moving the player and scanning. */
class RuleAgreementTest {
    private static boolean reallySees(Level level, Pose pose) {
        int player = level.indexOf("player");
        SensorView view = ResolvedSensor.allIn(level).get(0).viewIn(new World(level, 0, Map.of(player, pose)));
        return new VisionScanner()
                .seen(view).stream().anyMatch(part -> level.hierarchy().isInSubtree(part, player));
    }

    @Test
    void aProxyIsSeenExactlyWhereThePlayerWouldBe() {
        int seen = 0;
        for (int seed = 0; seed < 1000; seed++) {
            TestRandom random = new TestRandom(seed);
            Level level = RandomRules.level(random, 2);
            TargetProxy proxy = RandomEncounters.player(level);
            SensorAtTick sensor = new SensorAtTick(0, Scenes.firstSensor(level), proxy);
            VisibilityQuery query = new VisibilityQuery(proxy);
            for (int i = 0; i < 30; i++) {
                Vec3 position = random.vector(-8, 8).withY(i % 3 == 0 ? random.between(-4, 4) : 0);
                Stance stance = new Stance(random.between(0, 360), random.nextBoolean());
                boolean expected = reallySees(level, proxy.pose(position, stance));
                assertThat(proxy.isTargetOf(sensor.view()) && query.sees(sensor, position, stance))
                        .as("seed %d, at %s", seed, position)
                        .isEqualTo(expected);
                seen += expected ? 1 : 0;
            }
        }
        assertThat(seen).isGreaterThan(2000);
    }

    private static boolean isPainted(GroundArea area, Vec3 point, double tolerance) {
        return area.patches().stream()
                .map(GroundArea.Patch::corners)
                .filter(corners ->
                        Aabb.of(corners).distanceTo(point.x(), corners.get(0).y(), point.z()) <= tolerance)
                .anyMatch(corners -> IntStream.range(2, corners.size())
                        .anyMatch(i -> new Triangle(corners.get(0), corners.get(i - 1), corners.get(i))
                                        .nearest(point)
                                        .distanceXZ(point)
                                <= tolerance));
    }

    @Test
    void theGroundAreaIsWhereThePlayerWouldBeSeen() {
        int seen = 0;
        int wrong = 0;
        for (int seed = 0; seed < 60; seed++) {
            TestRandom random = new TestRandom(seed);
            Level level = RandomRules.level(random, 2);
            TargetProxy proxy = RandomEncounters.player(level);
            GroundArea area =
                    GroundArea.trace(Scenes.firstSensor(level), proxy, GroundArea.Quality.EXACT, Progress.NONE);
            for (int i = 0; i < 150; i++) {
                Vec3 feet = random.vector(-7.5, 7.5).withY(0);
                boolean isFloor = level.staticBodies().stream()
                        .noneMatch(body -> !body.trigger()
                                && body.bounds()
                                                .distanceTo(
                                                        feet.x(), body.bounds().minY(), feet.z())
                                        < 0.4);
                boolean expected = reallySees(level, proxy.pose(feet, proxy.authoredStance(false)))
                        || reallySees(level, proxy.pose(feet, proxy.authoredStance(true)));
                seen += isFloor && expected ? 1 : 0;
                wrong += isFloor && isPainted(area, feet, expected ? 0.03 : 1e-6) != expected ? 1 : 0;
            }
        }
        assertThat(seen).isGreaterThan(400);
        assertThat(wrong).isZero();
    }

    /** Makes an entity walk a short straight line. */
    private static Level withWalker(Level level, String id, TestRandom random) {
        Route route = Route.SCHEMA
                .blank()
                .with(Route.STRAIGHT, true)
                .with(Route.WAYPOINTS, List.of(Waypoint.at(random.vector(-6, 6).withY(0))));
        return LevelVariants.withEntity(
                level,
                level.indexOf(id),
                entity -> entity.with(
                        Entity.AGENT,
                        Agent.SCHEMA.blank().with(Agent.SPEED, 20.0).with(Agent.ROUTE, route)));
    }

    @Test
    void aHeatMapCountsTheTicksOnWhichThePlayerWouldBeSeen() {
        int ticks = 12;
        int partlySeen = 0;
        for (int seed = 0; seed < 90; seed++) {
            TestRandom random = new TestRandom(seed);
            Level level = RandomRules.level(random, 2);
            for (String id : List.of("wall 0", "wall 1", random.oneOf(List.of("guard", "decoy", "zone 1", "shield")))) {
                level = withWalker(level, id, random);
            }
            TargetProxy proxy = RandomEncounters.player(level);
            if (!proxy.isTargetOf(Scenes.firstSensor(level))) {
                continue;
            }
            GridTimeline navigation = GridTimeline.of(level).orElseThrow();
            Coverage coverage = Coverage.measure(
                    new CoverageQuery(proxy, CoverageQuery.gridWithout(proxy, navigation), ticks, false, true),
                    Optional.of(navigation),
                    1,
                    Progress.NONE);
            int offset = seed % 11;
            for (int node :
                    coverage.floors().filter(floor -> floor % 11 == offset).toArray()) {
                Level placed = LevelVariants.withEntity(
                        level,
                        proxy.entity(),
                        player -> player.with(Entity.POSITION, coverage.query().position(node)));
                int seen = RandomEncounters.ticksSeen(placed, ticks).cardinality();
                assertThat(coverage.exposure(node))
                        .as("seed %d, floor %d", seed, node)
                        .isEqualTo(seen / (ticks + 1.0));
                partlySeen += seen > 0 && seen <= ticks ? 1 : 0;
            }
        }
        assertThat(partlySeen).isGreaterThan(40);
    }

    @Test
    void aSneakRouteIsNeverSeenWhenItIsPlayed() {
        int found = 0;
        for (int seed = 0; seed < 40; seed++) {
            TestRandom random = new TestRandom(seed);
            Level level = withWalker(RandomRules.level(random, 2), "guard", random);
            level = LevelVariants.withEntity(
                    level, level.indexOf("player"), player -> player.with(Entity.POSITION, new Vec3(-7.5, 0, -7.5)));
            SneakResult sneak = SneakResult.search(
                    new SneakQuery(
                            RandomEncounters.player(level),
                            new Destination.Point(new Vec3(7.5, 0, 7.5), false),
                            700,
                            seed % 2 == 0),
                    GridTimeline.of(level).orElseThrow(),
                    Progress.NONE);
            assertThat(sneak.failure()).as("seed %d", seed).isNotEqualTo(Optional.of(SneakResult.Failure.GUARDS_REACT));
            if (sneak.isFound()) {
                assertThat(RandomEncounters.ticksSeen(
                                sneak.level(), sneak.route().arrivalTick())
                                .stream())
                        .as("seed %d", seed)
                        .isEmpty();
                found++;
            }
        }
        assertThat(found).isGreaterThan(15);
    }

    /** Changes one entity, in some ways that leave every collider where it is. */
    private static Level edited(Level level, TestRandom random) {
        return LevelVariants.withEntity(level, random.below(level.size()), entity -> {
            Vec3 shift = random.vector(-1.5, 1.5);
            Optional<Collider> collider = entity.getIfSet(Entity.COLLIDER);
            return switch (random.below(6)) {
                case 0 -> entity.with(Entity.LAYER, random.oneOf(List.of("Default", "Wall", "Player")));
                case 1 -> entity.with(Entity.COLLIDER, random.collider().with(Collider.TRIGGER, random.nextBoolean()));
                case 2 -> entity.with(Entity.POSITION, random.vector(-15, 15).withY(1));
                case 3 ->
                    collider.map(old -> entity.with(
                                    Entity.COLLIDER, old.with(Collider.TRIGGER, !old.get(Collider.TRIGGER))))
                            .orElse(entity);
                default ->
                    entity.with(Entity.POSITION, entity.get(Entity.POSITION).plus(shift));
            };
        });
    }

    private static Frame fresh(Simulation simulation) {
        return Frame.of(simulation, simulation.start(event -> {}), Set.of(), new VisionScanner(), Progress.NONE);
    }

    private static void assertCachesAgree(int seed, boolean withAreas) {
        TestRandom random = new TestRandom(seed);
        Level level = RandomRules.level(random, 3);
        Frame frame = fresh(new Simulation(level));
        GroundAreaCache areas = new GroundAreaCache();
        for (int edit = 0; edit < 10; edit++) {
            level = edited(level, random);
            Simulation simulation = new Simulation(level);
            frame = frame.next(simulation, simulation.start(event -> {}), Set.of(), new VisionScanner(), Progress.NONE);
            assertThat(frame.scans())
                    .as("seed %d, edit %d", seed, edit)
                    .isEqualTo(fresh(simulation).scans());
            if (withAreas) {
                GroundAreaCache freshAreas = new GroundAreaCache();
                freshAreas.update(frame, Set.of());
                areas.update(frame, Set.of());
                assertThat(areas.of(frame.scans().get(0)).patches().size())
                        .as("seed %d, edit %d", seed, edit)
                        .isEqualTo(freshAreas.of(frame.scans().get(0)).patches().size());
            }
        }
    }

    @Test
    void cachedVerdictsEqualFreshOnesAfterAnyEdit() {
        IntStream.range(0, 500).forEach(seed -> assertCachesAgree(seed, false));
    }

    @Test
    void cachedGroundAreasEqualFreshOnesAfterAnyEdit() {
        IntStream.range(0, 40).forEach(seed -> assertCachesAgree(seed, true));
    }
}
