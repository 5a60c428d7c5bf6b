package dev.sightline.bench;

import dev.sightline.TestRandom;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.Light;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Waypoint;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Builds the seeded benchmark levels: random boxes on one ground slab, with guards and targets among them. The
 * density is constant, at 10,000 boxes per 400 × 400 m.
 */
public final class BenchmarkLevelBuilder {
    public static final double EYE_HEIGHT = 1.6;

    /** How far guards see, and the greatest length of an occlusion ray, in metres. */
    public static final double SIGHT_DISTANCE = 25;

    private static final double AREA_PER_BOX = 16;
    private static final double CHARACTER_RADIUS = 0.35;
    private static final Collider CHARACTER_COLLIDER = Collider.of(Collider.Type.CAPSULE)
            .with(Collider.RADIUS, CHARACTER_RADIUS)
            .with(Collider.HEIGHT, 1.8)
            .with(Collider.CENTER, new Vec3(0, 0.9, 0));

    private final TestRandom random = new TestRandom(8);
    private final List<Entity> entities = new ArrayList<>();
    private final double side;
    private Scene settings = Scene.SCHEMA.blank().with(Scene.LAYERS, List.of("Ground", "Wall", "Player", "Enemy"));

    /** Scatters boxes with sides of 0.5 to 3 m. Every box has a random yaw, and one in four is tilted too. */
    public BenchmarkLevelBuilder(int boxes) {
        side = Math.sqrt(boxes * AREA_PER_BOX);
        entities.add(box("ground", "Ground", new Vec3(0, -0.2, 0), new Vec3(side + 8, 0.4, side + 8)));
        for (int i = 0; i < boxes; i++) {
            Vec3 size = random.vector(0.5, 3);
            Vec3 tilt = i % 4 == 0 ? random.vector(-20, 20) : Vec3.ZERO;
            entities.add(box("box-" + i, "Wall", randomPosition(side).withY(size.y() / 2), size)
                    .with(Entity.ROTATION, tilt.withY(random.between(0, 360))));
        }
    }

    private static Entity box(String id, String layer, Vec3 position, Vec3 size) {
        return Entity.of(id)
                .with(Entity.LAYER, layer)
                .with(Entity.POSITION, position)
                .with(Entity.COLLIDER, Collider.of(Collider.Type.BOX).with(Collider.SIZE, size));
    }

    /** A {@code precise} sensor with a camera's frustum. */
    public static Sensor precise() {
        return Sensor.of("eyes")
                .with(Sensor.DISTANCE, SIGHT_DISTANCE)
                .with(Sensor.EYE_OFFSET, new Vec3(0, EYE_HEIGHT, 0))
                .with(Sensor.TARGET_MASK, List.of("Player"))
                .with(Sensor.BLOCK_MASK, List.of("Ground", "Wall"));
    }

    public static Sensor closestPoint() {
        return precise()
                .with(Sensor.SHAPE, Sensor.VolumeType.SECTOR)
                .with(Sensor.METHOD, Sensor.Method.CLOSEST_POINT)
                .with(Sensor.ANGLE, 120.0)
                .with(Sensor.HALF_HEIGHT, 0.05);
    }

    /** Guards who patrol, with {@code precise} sensors at 10 Hz, and walking targets, all over the level. */
    public static BenchmarkLevelBuilder patrolled(int boxes, int guards, int targets) {
        BenchmarkLevelBuilder builder = new BenchmarkLevelBuilder(boxes);
        return builder.withGuards(guards, precise().with(Sensor.INTERVAL, 0.1), true, builder.side)
                .withTargets(targets, builder.side);
    }

    public double side() {
        return side;
    }

    /** Adds guards within a square in the middle of the level, whose side is given in metres. */
    public BenchmarkLevelBuilder withGuards(int count, Sensor sensor, boolean walking, double areaSide) {
        World obstacles = new World(level());
        for (int i = 0; i < count; i++) {
            Entity guard =
                    randomAgent("guard-" + i, "Enemy", obstacles, areaSide).with(Entity.SENSORS, List.of(sensor));
            entities.add(walking ? guard : guard.without(Entity.AGENT));
        }
        return this;
    }

    public BenchmarkLevelBuilder withTargets(int count, double areaSide) {
        World obstacles = new World(level());
        for (int i = 0; i < count; i++) {
            entities.add(randomAgent("target-" + i, "Player", obstacles, areaSide));
        }
        return this;
    }

    /** Gives every guard an awareness meter, so that its scans measure the visible fraction of each target. */
    public BenchmarkLevelBuilder withAwareness() {
        entities.replaceAll(entity ->
                entity.sensors().isEmpty() ? entity : entity.with(Entity.AWARENESS, Awareness.SCHEMA.blank()));
        return this;
    }

    /**
     * Makes it night, with lamps of 12 m that hang 4 m up. The guards need light and hear, and the targets have
     * footsteps.
     */
    public BenchmarkLevelBuilder atNight(int lamps) {
        settings = settings.with(Scene.AMBIENT, 0.1);
        entities.replaceAll(entity -> {
            if (!entity.sensors().isEmpty()) {
                Sensor sensor = entity.sensors().get(0).with(Sensor.DARK_SIGHT, 0.4);
                return entity.with(Entity.SENSORS, List.of(sensor)).with(Entity.HEARING, Hearing.SCHEMA.blank());
            }
            return entity.getIfSet(Entity.AGENT)
                    .map(agent -> entity.with(Entity.AGENT, agent.with(Agent.FOOTSTEPS, 6.0)))
                    .orElse(entity);
        });
        for (int i = 0; i < lamps; i++) {
            entities.add(Entity.of("lamp-" + i)
                    .with(Entity.POSITION, randomPosition(side).withY(4))
                    .with(Entity.LIGHT, Light.of(12)));
        }
        return this;
    }

    /**
     * Creates an agent that walks to and fro along a line of 3 to 10 m. Random lines are tried until one is clear of
     * static geometry.
     */
    private Entity randomAgent(String id, String layer, World obstacles, double areaSide) {
        while (true) {
            Vec3 from = randomPosition(areaSide);
            double yaw = random.between(0, 360);
            Vec3 to = from.plusScaled(Degrees.heading(yaw), random.between(3, 10));
            Box sweptBox = new Box(
                    from.lerp(to, 0.5).withY(1),
                    Basis.ofYaw(yaw),
                    new Vec3(CHARACTER_RADIUS, 0.9, from.distance(to) / 2 + CHARACTER_RADIUS));
            if (!obstacles.anyNear(
                    sweptBox.bounds(),
                    Bvh.ALL_LAYERS,
                    body -> !obstacles.level().isDynamic(body.entity())
                            && body.shape().touches(sweptBox))) {
                Route route = Route.SCHEMA.blank().with(Route.WAYPOINTS, List.of(Waypoint.at(to), Waypoint.at(from)));
                return Entity.of(id)
                        .with(Entity.LAYER, layer)
                        .with(Entity.POSITION, from)
                        .with(Entity.ROTATION, new Vec3(0, yaw, 0))
                        .with(Entity.COLLIDER, CHARACTER_COLLIDER)
                        .with(Entity.AGENT, Agent.SCHEMA.blank().with(Agent.ROUTE, route));
            }
        }
    }

    private Vec3 randomPosition(double areaSide) {
        return new Vec3(random.between(-areaSide / 2, areaSide / 2), 0, random.between(-areaSide / 2, areaSide / 2));
    }

    public Level level() {
        return Level.of(settings.with(Scene.ENTITIES, List.copyOf(entities)), Map.of());
    }

    /** The level as if it had been opened from a file. */
    public SceneFile opened() {
        return new SceneFile(
                level(), Optional.empty(), MeshCache.empty(Path.of("").toAbsolutePath()), false);
    }
}
