package dev.sightline.analysis;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Waypoint;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Generates seeded random levels with walls, patrolling guards and a player. */
public final class RandomEncounters {
    private RandomEncounters() {}

    /** Returns a small level whose guards have random sensors, and whose player, in cell (0, 0), has a random shape. */
    public static Level random(long seed, int side, int guards) {
        TestRandom random = new TestRandom(seed);
        List<Entity> entities = new ArrayList<>(player(random));
        for (int i = 0; i < side / 2; i++) {
            entities.add(wall(random, "wall " + i, side));
        }
        for (int i = 0; i < guards; i++) {
            Sensor sensor = random.anySensor()
                    .with(Sensor.DISTANCE, random.between(2, 5))
                    .with(Sensor.ANGLE, random.between(30, 200))
                    .with(Sensor.EYE_OFFSET, new Vec3(0, 1.6, 0))
                    .with(Sensor.BLOCK_MASK, List.of("Wall", "Enemy"))
                    .with(Sensor.SWEEP, random.nextBoolean() ? 0.0 : 90.0);
            entities.add(guard(
                    random,
                    "guard " + i,
                    random.nextBoolean() ? sensor : sensor.with(Sensor.TARGETS, List.of("player")),
                    side));
        }
        return level(entities, side);
    }

    /** 64 × 64 cells with 60 walls, and eight guards whose precise sectors and frustums reach 12 m. */
    public static Level large() {
        TestRandom random = new TestRandom(7);
        List<Entity> entities = new ArrayList<>(List.of(person("player", "Player", new Vec3(0.5, 0, 0.5))
                .with(Entity.AGENT, Agent.SCHEMA.blank().with(Agent.SPEED, 4.0))));
        IntStream.range(0, 60).forEach(i -> entities.add(wall(random, "wall " + i, 64)));
        for (int i = 0; i < 8; i++) {
            Sensor sensor = Sensor.of("eyes")
                    .with(Sensor.SHAPE, i % 2 == 0 ? Sensor.VolumeType.SECTOR : Sensor.VolumeType.FRUSTUM)
                    .with(Sensor.DISTANCE, 12.0)
                    .with(Sensor.EYE_OFFSET, new Vec3(0, 1.6, 0))
                    .with(Sensor.TARGET_MASK, List.of("Player"))
                    .with(Sensor.BLOCK_MASK, List.of("Wall"));
            Entity guard = guard(random, "guard " + i, sensor, 64);
            entities.add(guard.with(
                    Entity.AGENT,
                    guard.get(Entity.AGENT)
                            .with(Agent.ROUTE, guard.route().orElseThrow().with(Route.STRAIGHT, false))));
        }
        return level(entities, 64);
    }

    /** Returns a copy in which every guard has the default awareness. */
    public static Level withMeters(Level level) {
        List<Entity> entities = level.scene().entities().stream()
                .map(entity ->
                        entity.sensors().isEmpty() ? entity : entity.with(Entity.AWARENESS, Awareness.SCHEMA.blank()))
                .toList();
        return Level.of(level.scene().with(Scene.ENTITIES, entities), level.meshes());
    }

    private static Level level(List<Entity> entities, long side) {
        Level level = Scenes.of(entities);
        return level.updated(
                level.scene()
                        .with(
                                Scene.GRID,
                                GridSettings.SCHEMA
                                        .blank()
                                        .with(GridSettings.SIZE, List.of(side, side))
                                        .with(GridSettings.OBSTACLE_MASK, List.of("Wall"))),
                level.meshes());
    }

    private static Entity person(String id, String layer, Vec3 position) {
        return Entity.of(id)
                .with(Entity.LAYER, layer)
                .with(Entity.POSITION, position)
                .with(
                        Entity.COLLIDER,
                        Collider.of(Collider.Type.CAPSULE)
                                .with(Collider.RADIUS, 0.3)
                                .with(Collider.HEIGHT, 1.8)
                                .with(Collider.CENTER, new Vec3(0, 0.9, 0)));
    }

    private static List<Entity> player(TestRandom random) {
        Entity player = person(
                        "player", "Player", random.nextBoolean() ? new Vec3(0.5, 0, 0.5) : new Vec3(0.62, 0, 0.41))
                .with(Entity.ROTATION, new Vec3(0, random.between(0, 360), 0))
                .with(
                        Entity.AGENT,
                        Agent.SCHEMA
                                .blank()
                                .with(Agent.SPEED, random.between(2, 6))
                                .with(Agent.TURN_SPEED, random.between(60, 500))
                                .with(Agent.RADIUS, 0.3));
        Collider box = Collider.of(Collider.Type.BOX)
                .with(Collider.SIZE, new Vec3(0.7, 1.6, 0.3))
                .with(Collider.CENTER, new Vec3(0, 0.8, 0));
        Entity pack = Entity.of("pack")
                .with(Entity.PARENT, "player")
                .with(Entity.LAYER, "Player")
                .with(Entity.POSITION, new Vec3(0.1, 1.3, -0.5))
                .with(Entity.COLLIDER, Collider.of(Collider.Type.SPHERE).with(Collider.RADIUS, 0.2));
        return switch (random.below(4)) {
            case 0 -> List.of(player.with(Entity.COLLIDER, box));
            case 1 -> List.of(player, pack);
            case 2 -> List.of(player.with(Entity.SIGHT_POINTS, List.of(new Vec3(0, 1.7, 0), new Vec3(0.5, 1, 0))));
            default -> List.of(player);
        };
    }

    private static Vec3 randomPosition(TestRandom random, int side) {
        return new Vec3(random.between(3, side - 2), 0, random.between(3, side - 2));
    }

    private static Entity wall(TestRandom random, String id, int side) {
        double height = random.nextBoolean() ? 1.2 : 3;
        return Entity.of(id)
                .with(Entity.LAYER, "Wall")
                .with(Entity.POSITION, randomPosition(random, side).withY(height / 2))
                .with(Entity.ROTATION, new Vec3(0, random.between(0, 180), 0))
                .with(
                        Entity.COLLIDER,
                        Collider.of(Collider.Type.BOX)
                                .with(Collider.SIZE, new Vec3(random.between(0.5, side > 20 ? 6 : 2), height, 0.4)));
    }

    private static Entity guard(TestRandom random, String id, Sensor sensor, int side) {
        List<Waypoint> stops = IntStream.range(0, 3)
                .mapToObj(i -> Waypoint.at(randomPosition(random, side)).with(Waypoint.WAIT, random.between(0, 1)))
                .toList();
        return person(id, "Enemy", randomPosition(random, side))
                .with(Entity.SENSORS, List.of(sensor))
                .with(
                        Entity.AGENT,
                        Agent.SCHEMA
                                .blank()
                                .with(
                                        Agent.ROUTE,
                                        Route.SCHEMA
                                                .blank()
                                                .with(Route.STRAIGHT, true)
                                                .with(Route.WAYPOINTS, stops)));
    }

    public static TargetProxy player(Level level) {
        return new TargetProxy(level, level.indexOf("player"));
    }

    /** Returns the ticks up to {@code last} on which some sensor, forced to scan, sees any part of the player. */
    public static BitSet ticksSeen(Level level, int last) {
        Simulation simulation = new Simulation(level);
        VisionScanner scanner = new VisionScanner();
        BitSet seen = new BitSet();
        for (SimulationState state = simulation.start(event -> {});
                state.tick() <= last;
                state = simulation.step(state, event -> {})) {
            for (int i = 0; i < simulation.sensors().size(); i++) {
                if (simulation
                                .world(state)
                                .isPresent(simulation.sensors().get(i).observer())
                        && scanner.seen(simulation.view(i, state)).stream()
                                .anyMatch(entity -> level.hierarchy().isInSubtree(entity, level.indexOf("player")))) {
                    seen.set(state.tick());
                }
            }
        }
        return seen;
    }

    /** Does the work on a pool of so many threads. */
    public static <T> T onThreads(int threads, Supplier<T> work) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return CompletableFuture.supplyAsync(work, pool).join();
        } finally {
            pool.shutdown();
        }
    }
}
