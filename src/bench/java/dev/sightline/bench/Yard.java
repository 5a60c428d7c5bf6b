package dev.sightline.bench;

import dev.sightline.Dice;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.scene.MeshShelf;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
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
public final class Yard {
    public static final double EYE_HEIGHT = 1.6;

    /** How far guards see, and the greatest length of an occlusion ray, in metres. */
    public static final double SIGHT = 25;

    private static final double AREA_A_BOX = 16;
    private static final double GIRTH = 0.35;
    private static final Collider PERSON = Collider.of(Collider.Type.CAPSULE)
            .with(Collider.RADIUS, GIRTH)
            .with(Collider.HEIGHT, 1.8)
            .with(Collider.CENTER, new Vec3(0, 0.9, 0));

    private final Dice dice = new Dice(8);
    private final List<Entity> entities = new ArrayList<>();
    private final double side;

    /** Scatters boxes with sides of 0.5 to 3 m. Every box has a random yaw, and one in four is tilted too. */
    public Yard(int boxes) {
        side = Math.sqrt(boxes * AREA_A_BOX);
        entities.add(box("ground", "Ground", new Vec3(0, -0.2, 0), new Vec3(side + 8, 0.4, side + 8)));
        for (int i = 0; i < boxes; i++) {
            Vec3 size = dice.vector(0.5, 3);
            Vec3 tilt = i % 4 == 0 ? dice.vector(-20, 20) : Vec3.ZERO;
            entities.add(box("box-" + i, "Wall", place(side).withY(size.y() / 2), size)
                    .with(Entity.ROTATION, tilt.withY(dice.between(0, 360))));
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
                .with(Sensor.DISTANCE, SIGHT)
                .with(Sensor.EYE_OFFSET, new Vec3(0, EYE_HEIGHT, 0))
                .with(Sensor.TARGET_MASK, List.of("Player"))
                .with(Sensor.BLOCK_MASK, List.of("Ground", "Wall"));
    }

    public static Sensor closestPoint() {
        return precise()
                .with(Sensor.SHAPE, Sensor.Form.SECTOR)
                .with(Sensor.METHOD, Sensor.Method.CLOSEST_POINT)
                .with(Sensor.ANGLE, 120.0)
                .with(Sensor.HALF_HEIGHT, 0.05);
    }

    /** Guards who patrol, with {@code precise} sensors at 10 Hz, and walking targets, all over the level. */
    public static Yard patrolled(int boxes, int guards, int targets) {
        Yard yard = new Yard(boxes);
        return yard.withGuards(guards, precise().with(Sensor.INTERVAL, 0.1), true, yard.side)
                .withTargets(targets, yard.side);
    }

    public double side() {
        return side;
    }

    /** Adds guards within a square in the middle of the level, whose side is given in metres. */
    public Yard withGuards(int count, Sensor sensor, boolean walking, double square) {
        World obstacles = new World(level());
        for (int i = 0; i < count; i++) {
            Entity guard = walker("guard-" + i, "Enemy", obstacles, square).with(Entity.SENSORS, List.of(sensor));
            entities.add(walking ? guard : guard.without(Entity.AGENT));
        }
        return this;
    }

    public Yard withTargets(int count, double square) {
        World obstacles = new World(level());
        for (int i = 0; i < count; i++) {
            entities.add(walker("target-" + i, "Player", obstacles, square));
        }
        return this;
    }

    /** Gives every guard an awareness meter, so that its scans measure the visible fraction of each target. */
    public Yard withAwareness() {
        entities.replaceAll(entity ->
                entity.sensors().isEmpty() ? entity : entity.with(Entity.AWARENESS, Awareness.SCHEMA.blank()));
        return this;
    }

    /**
     * Creates an agent that walks to and fro along a line of 3 to 10 m. Random lines are tried until one is clear of
     * static geometry.
     */
    private Entity walker(String id, String layer, World obstacles, double square) {
        while (true) {
            Vec3 from = place(square);
            double yaw = dice.between(0, 360);
            Vec3 to = from.along(Degrees.heading(yaw), dice.between(3, 10));
            Box lane = new Box(
                    from.lerp(to, 0.5).withY(1), Basis.ofYaw(yaw), new Vec3(GIRTH, 0.9, from.distance(to) / 2 + GIRTH));
            if (!obstacles.anyNear(
                    lane.bounds(),
                    BoundsTree.ALL_LAYERS,
                    body -> !obstacles.level().isMoving(body.entity())
                            && body.shape().touches(lane))) {
                Route route = Route.SCHEMA.blank().with(Route.WAYPOINTS, List.of(Waypoint.at(to), Waypoint.at(from)));
                return Entity.of(id)
                        .with(Entity.LAYER, layer)
                        .with(Entity.POSITION, from)
                        .with(Entity.ROTATION, new Vec3(0, yaw, 0))
                        .with(Entity.COLLIDER, PERSON)
                        .with(Entity.AGENT, Agent.SCHEMA.blank().with(Agent.ROUTE, route));
            }
        }
    }

    private Vec3 place(double square) {
        return new Vec3(dice.between(-square / 2, square / 2), 0, dice.between(-square / 2, square / 2));
    }

    public Level level() {
        return Level.of(
                Scene.SCHEMA
                        .blank()
                        .with(Scene.LAYERS, List.of("Ground", "Wall", "Player", "Enemy"))
                        .with(Scene.ENTITIES, List.copyOf(entities)),
                Map.of());
    }

    /** The level as if it had been opened from a file. */
    public SceneFile opened() {
        return new SceneFile(
                level(), Optional.empty(), MeshShelf.empty(Path.of("").toAbsolutePath()), false);
    }
}
