package dev.sightline.edit;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.stream.Stream;

/** A template for a new entity, with layers and masks that work without further setup. */
public enum Prefab {
    GUARD(Role.WATCHER),
    CAMERA(Role.WATCHER),
    PLAYER(Role.TARGET),
    WALL(Role.COVER),
    BUILDING(Role.COVER),
    BOX(Role.COVER),
    SPHERE(Role.COVER),
    CAPSULE(Role.COVER),
    FLOOR(Role.GROUND),
    RAMP(Role.GROUND),
    EMPTY(Role.COVER);

    public static final double WALL_THICKNESS = 0.4;
    private static final double WALL_HEIGHT = 3;
    private static final double RAMP_SLOPE = 20;

    private final Role role;

    Prefab(Role role) {
        this.role = role;
    }

    public String label() {
        return Phrases.words(this);
    }

    /** The scene that the New command starts from. */
    public static Scene emptyScene() {
        return Scene.SCHEMA.blank().with(Scene.LAYERS, List.of("Default", "Ground", "Wall", "Player", "Enemy"));
    }

    /** Adds an entity from this template at a world-space position, and any layer that it needs. */
    public Scene addTo(Scene scene, String id, Vec3 feet) {
        return addTo(scene, id, feet, 0);
    }

    public Scene addTo(Scene scene, String id, Vec3 feet, double yaw) {
        Entity bare = Edits.with(
                Edits.with(Entity.of(id), Entity.POSITION, feet),
                Entity.ROTATION,
                new Vec3(this == RAMP ? -RAMP_SLOPE : 0, yaw, 0));
        if (this == EMPTY) {
            return EntityEdits.add(scene, List.of(bare));
        }
        Scene ready =
                role.provideFor(role == Role.WATCHER ? Role.COVER.provideFor(Role.TARGET.provideFor(scene)) : scene);
        Entity solid = bare.with(
                        Entity.LAYER, role.layerIn(ready).orElse(ready.layers().get(0)))
                .with(Entity.COLLIDER, collider());
        return EntityEdits.add(
                ready,
                List.of(
                        switch (this) {
                            case GUARD ->
                                solid.with(Entity.SENSORS, List.of(eyes(ready)))
                                        .with(Entity.AGENT, Agent.SCHEMA.blank());
                            case CAMERA -> solid.with(Entity.SENSORS, List.of(lens(ready)));
                            case PLAYER -> solid.with(Entity.AGENT, Agent.SCHEMA.blank());
                            default -> solid;
                        }));
    }

    /** Adds a wall that runs between two points of one floor. */
    public static Scene addWall(Scene scene, String id, Vec3 from, Vec3 to) {
        Scene with = WALL.addTo(
                scene,
                id,
                Transforms.tidy(from.lerp(to, 0.5)),
                Numbers.round(Degrees.wrap(Degrees.yawOf(to.minus(from)) - 90) % 180, 3));
        return Edits.change(
                with,
                Place.entity(id).child(Entity.COLLIDER),
                Collider.SIZE,
                size -> size.with(0, Numbers.round(from.planDistance(to), 3)));
    }

    public Collider collider() {
        return switch (this) {
            case GUARD, PLAYER ->
                Collider.of(Collider.Type.CAPSULE)
                        .with(Collider.RADIUS, 0.3)
                        .with(Collider.HEIGHT, 1.8)
                        .with(Collider.CENTER, new Vec3(0, 0.9, 0));
            case CAMERA -> box(new Vec3(0.25, 0.25, 0.5), Vec3.ZERO);
            case WALL -> box(new Vec3(4, WALL_HEIGHT, WALL_THICKNESS), new Vec3(0, WALL_HEIGHT / 2, 0));
            case BUILDING -> box(new Vec3(4, WALL_HEIGHT, 4), new Vec3(0, WALL_HEIGHT / 2, 0));
            case BOX, EMPTY -> box(Vec3.ONE, new Vec3(0, 0.5, 0));
            case SPHERE -> Collider.of(Collider.Type.SPHERE).with(Collider.CENTER, new Vec3(0, 0.5, 0));
            case CAPSULE -> Collider.of(Collider.Type.CAPSULE).with(Collider.CENTER, Vec3.UP);
            case FLOOR -> box(new Vec3(20, 0.5, 20), new Vec3(0, -0.25, 0));
            case RAMP -> box(new Vec3(3, 0.3, 6), new Vec3(0, -0.15, 3));
        };
    }

    private static Collider box(Vec3 size, Vec3 center) {
        return Collider.of(Collider.Type.BOX).with(Collider.SIZE, size).with(Collider.CENTER, center);
    }

    /** A sensor at head height that looks for players. */
    public static Sensor eyes(Scene scene) {
        return Sensor.of("eyes")
                .with(Sensor.FOV, 40.0)
                .with(Sensor.EYE_OFFSET, new Vec3(0, 1.6, 0))
                .with(Sensor.TARGET_MASK, Role.TARGET.layerIn(scene).stream().toList())
                .with(Sensor.BLOCK_MASK, blockers(scene));
    }

    /**
     * The block mask for a new sensor: the cover layer and every layer that blocks an existing sensor, so that glass
     * stays transparent. The first sensor is blocked by all layers. The target and observer layers are always left
     * out.
     */
    private static List<String> blockers(Scene scene) {
        List<String> people = Stream.of(Role.TARGET, Role.WATCHER)
                .flatMap(role -> role.layerIn(scene).stream())
                .toList();
        List<Sensor> others = scene.entities().stream()
                .flatMap(entity -> entity.sensors().stream())
                .toList();
        int usual = others.isEmpty()
                ? -1
                : others.stream()
                        .mapToInt(sensor -> scene.bits(sensor.get(Sensor.BLOCK_MASK)))
                        .reduce(Role.COVER.layerIn(scene).map(scene::bit).orElse(0), (a, b) -> a | b);
        return scene.layers().stream()
                .filter(name -> (scene.bit(name) & usual) != 0 && !people.contains(name))
                .toList();
    }

    private static Sensor lens(Scene scene) {
        return eyes(scene)
                .with(Sensor.ID, "lens")
                .without(Sensor.FOV)
                .with(Sensor.SHAPE, Sensor.Form.CONE)
                .with(Sensor.ANGLE, 50.0)
                .with(Sensor.DISTANCE, 12.0)
                .with(Sensor.EYE_OFFSET, new Vec3(0, 0, 0.25))
                .with(Sensor.EYE_ROTATION, new Vec3(25, 0, 0))
                .with(Sensor.SWEEP, 70.0);
    }
}
