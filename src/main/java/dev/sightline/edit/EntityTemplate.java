package dev.sightline.edit;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.Light;
import dev.sightline.scene.NavObstacle;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ScheduledNoise;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A template for a new entity, with layers and masks that work without further setup. */
public enum EntityTemplate {
    GUARD(LayerRole.OBSERVER),
    CAMERA(LayerRole.OBSERVER),
    ALARM_CAMERA(LayerRole.OBSERVER),
    PLAYER(LayerRole.TARGET),
    NOISE(LayerRole.COVER),
    LAMP(LayerRole.COVER),
    SPOT_LAMP(LayerRole.COVER),
    LOCKER(LayerRole.COVER),
    TALL_GRASS(LayerRole.COVER),
    DOOR(LayerRole.COVER),
    WALL(LayerRole.COVER),
    BUILDING(LayerRole.COVER),
    BOX(LayerRole.COVER),
    SPHERE(LayerRole.COVER),
    CAPSULE(LayerRole.COVER),
    FLOOR(LayerRole.GROUND),
    RAMP(LayerRole.GROUND),
    EMPTY(LayerRole.COVER),
    PATH_OBSTACLE(LayerRole.COVER);

    public static final double WALL_THICKNESS = 0.4;
    private static final double WALL_HEIGHT = 3;
    private static final double RAMP_SLOPE = 20;
    private static final double SPOT_PITCH = 35;
    private static final double FOOTSTEPS = 3;
    private static final double NOISE_RADIUS = 8;
    private static final double NOISE_DELAY_SECONDS = 1;
    static final double DARK_SIGHT = 0.4;

    private final LayerRole role;

    EntityTemplate(LayerRole role) {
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
    public Scene addTo(Scene scene, String id, Vec3 position) {
        return addTo(scene, id, SpawnPoint.of(position, 0));
    }

    public Scene addTo(Scene scene, String id, SpawnPoint at) {
        Entity bare = FieldEdits.with(
                FieldEdits.with(Entity.of(id), Entity.POSITION, at.position()),
                Entity.ROTATION,
                new Vec3(this == RAMP ? -RAMP_SLOPE : this == SPOT_LAMP ? SPOT_PITCH : 0, at.yaw(), 0));
        return switch (this) {
            case EMPTY -> EntityEdits.add(scene, List.of(bare));
            case PATH_OBSTACLE -> EntityEdits.add(scene, List.of(bare.with(Entity.NAV_OBSTACLE, pathObstacle())));
            case NOISE ->
                EntityEdits.add(
                        scene, List.of(bare.with(Entity.NOISES, List.of(noiseAfter(scene, at.tick(), at.unit())))));
            case LAMP, SPOT_LAMP -> EntityEdits.add(scene, List.of(bare.with(Entity.LIGHT, light(at.unit()))));
            case LOCKER, TALL_GRASS ->
                EntityEdits.add(
                        scene,
                        List.of(bare.with(Entity.COLLIDER, collider(at.unit()))
                                .with(
                                        Entity.CONCEALS,
                                        this == LOCKER ? Entity.Conceals.ALWAYS : Entity.Conceals.CROUCHING)));
            default -> addWithCollider(scene, bare, at.unit());
        };
    }

    private Scene addWithCollider(Scene scene, Entity bare, double unit) {
        Scene withLayers = role.ensureLayer(
                role == LayerRole.OBSERVER ? LayerRole.COVER.ensureLayer(LayerRole.TARGET.ensureLayer(scene)) : scene);
        Entity solid = bare.with(
                        Entity.LAYER,
                        role.layerIn(withLayers).orElse(withLayers.layers().get(0)))
                .with(Entity.COLLIDER, collider(unit));
        return EntityEdits.add(
                withLayers,
                List.of(
                        switch (this) {
                            case GUARD ->
                                solid.with(Entity.SENSORS, List.of(guardSensor(withLayers)))
                                        .with(Entity.HEARING, Hearing.SCHEMA.blank())
                                        .with(Entity.AGENT, Agent.SCHEMA.blank());
                            case CAMERA -> solid.with(Entity.SENSORS, List.of(cameraSensor(withLayers)));
                            case ALARM_CAMERA ->
                                BehaviourTemplate.CAMERA.applyTo(
                                        solid.with(Entity.SENSORS, List.of(cameraSensor(withLayers))));
                            case PLAYER ->
                                solid.with(Entity.AGENT, Agent.SCHEMA.blank().with(Agent.FOOTSTEPS, FOOTSTEPS));
                            case DOOR ->
                                solid.with(
                                        Entity.DOOR,
                                        FieldEdits.with(
                                                Door.SCHEMA.blank(),
                                                Door.WITHIN,
                                                unit * Door.SCHEMA.blank().get(Door.WITHIN)));
                            default -> solid;
                        }));
    }

    /** A noise that sounds a little after the shown tick, so that playing on shows it. */
    public static ScheduledNoise noiseAfter(Scene scene, int tick, double unit) {
        double sounds = tick + Math.ceil(NOISE_DELAY_SECONDS * scene.get(Scene.TICK_RATE));
        return ScheduledNoise.of((long) Range.TICK.clamp(sounds, 1), NOISE_RADIUS * unit);
    }

    /** The light of a spot lamp, or else of a lamp. It is bright enough to reach the floor from above head height. */
    public Light light(double unit) {
        return this == SPOT_LAMP
                ? Light.of(12 * unit).with(Light.INTENSITY, 2.0).with(Light.ANGLE, 60.0)
                : Light.of(7 * unit).with(Light.INTENSITY, 1.5);
    }

    /** Adds a wall that runs between two points of one floor. */
    public static Scene addWall(Scene scene, String id, Vec3 from, Vec3 to) {
        Scene withWall =
                WALL.addTo(scene, id, SpawnPoint.of(TransformEdits.round(from.lerp(to, 0.5)), yawAcross(from, to)));
        return FieldEdits.change(
                withWall,
                PartRef.entity(id).child(Entity.COLLIDER),
                Collider.SIZE,
                size -> size.with(0, Numbers.round(from.distanceXZ(to), 3)));
    }

    /** The yaw of a wall or a door whose local X runs between two points. */
    static double yawAcross(Vec3 from, Vec3 to) {
        return Numbers.round(Degrees.wrap(Degrees.yawOf(to.minus(from)) - 90) % 180, 3);
    }

    public Collider collider() {
        return collider(1);
    }

    /** Only a hiding place and a door follow the level's unit, because they must fit its characters. */
    public Collider collider(double unit) {
        return switch (this) {
            case GUARD, PLAYER ->
                Collider.of(Collider.Type.CAPSULE)
                        .with(Collider.RADIUS, 0.3)
                        .with(Collider.HEIGHT, 1.8)
                        .with(Collider.CENTER, new Vec3(0, 0.9, 0));
            case CAMERA, ALARM_CAMERA -> box(new Vec3(0.25, 0.25, 0.5), Vec3.ZERO);
            case WALL -> box(new Vec3(4, WALL_HEIGHT, WALL_THICKNESS), new Vec3(0, WALL_HEIGHT / 2, 0));
            case BUILDING -> box(new Vec3(4, WALL_HEIGHT, 4), new Vec3(0, WALL_HEIGHT / 2, 0));
            case LOCKER -> standingBox(new Vec3(1, 2.2, 1).times(unit)).with(Collider.TRIGGER, true);
            case TALL_GRASS -> standingBox(new Vec3(3, 1.1, 3).times(unit)).with(Collider.TRIGGER, true);
            case DOOR -> standingBox(new Vec3(1.5, WALL_HEIGHT, 0.15).times(unit));
            case BOX, EMPTY, PATH_OBSTACLE, NOISE, LAMP, SPOT_LAMP -> box(Vec3.ONE, new Vec3(0, 0.5, 0));
            case SPHERE -> Collider.of(Collider.Type.SPHERE).with(Collider.CENTER, new Vec3(0, 0.5, 0));
            case CAPSULE -> Collider.of(Collider.Type.CAPSULE).with(Collider.CENTER, Vec3.UP);
            case FLOOR -> box(new Vec3(20, 0.5, 20), new Vec3(0, -0.25, 0));
            case RAMP -> box(new Vec3(3, 0.3, 6), new Vec3(0, -0.15, 3));
        };
    }

    /** A box that stands on the entity's position. */
    private static NavObstacle pathObstacle() {
        return NavObstacle.SCHEMA.blank().with(NavObstacle.CENTER, new Vec3(0, 0.5, 0));
    }

    static Collider standingBox(Vec3 size) {
        return box(size, new Vec3(0, size.y() / 2, 0));
    }

    private static Collider box(Vec3 size, Vec3 center) {
        return Collider.of(Collider.Type.BOX).with(Collider.SIZE, size).with(Collider.CENTER, center);
    }

    /** A sensor at head height that looks for players, and sees less far in the dark. */
    public static Sensor guardSensor(Scene scene) {
        List<String> named = namedTargets(scene);
        Sensor sensor = Sensor.of("eyes")
                .with(Sensor.DARK_SIGHT, DARK_SIGHT)
                .with(Sensor.FOV, 40.0)
                .with(Sensor.EYE_OFFSET, new Vec3(0, 1.6, 0))
                .with(
                        Sensor.TARGET_MASK,
                        LayerRole.TARGET.layerIn(scene).stream().toList())
                .with(Sensor.BLOCK_MASK, defaultBlockMask(scene));
        return named.isEmpty() ? sensor : sensor.with(Sensor.TARGETS, named);
    }

    /**
     * The targets that most of the other sensors name, unless one of those goes by layers. Many games find their player by
     * a tag, and leave it on the default layer.
     */
    private static List<String> namedTargets(Scene scene) {
        List<Sensor> others = scene.entities().stream()
                .flatMap(entity -> entity.sensors().stream())
                .toList();
        if (others.stream()
                .anyMatch(sensor -> !sensor.has(Sensor.TARGETS)
                        && !sensor.get(Sensor.TARGET_MASK).isEmpty())) {
            return List.of();
        }
        return others.stream()
                .flatMap(sensor -> sensor.getIfSet(Sensor.TARGETS).filter(ids -> !ids.isEmpty()).stream())
                .collect(Collectors.groupingBy(ids -> ids, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(List.of());
    }

    /**
     * The block mask for a new sensor: the cover layer and every layer that blocks an existing sensor, so that glass
     * stays transparent. The first sensor is blocked by all layers. The target and observer layers are always left
     * out.
     */
    private static List<String> defaultBlockMask(Scene scene) {
        List<String> characterLayers = Stream.of(LayerRole.TARGET, LayerRole.OBSERVER)
                .flatMap(role -> role.layerIn(scene).stream())
                .toList();
        List<Sensor> others = scene.entities().stream()
                .flatMap(entity -> entity.sensors().stream())
                .toList();
        int blockingBits = others.isEmpty()
                ? -1
                : others.stream()
                        .mapToInt(sensor -> scene.maskBits(sensor.get(Sensor.BLOCK_MASK)))
                        .reduce(
                                LayerRole.COVER
                                        .layerIn(scene)
                                        .map(scene::layerBit)
                                        .orElse(0),
                                (a, b) -> a | b);
        return scene.layers().stream()
                .filter(name -> (scene.layerBit(name) & blockingBits) != 0 && !characterLayers.contains(name))
                .toList();
    }

    private static Sensor cameraSensor(Scene scene) {
        return guardSensor(scene)
                .with(Sensor.ID, "lens")
                .without(Sensor.FOV)
                .with(Sensor.SHAPE, Sensor.VolumeType.CONE)
                .with(Sensor.ANGLE, 50.0)
                .with(Sensor.DISTANCE, 12.0)
                .with(Sensor.EYE_OFFSET, new Vec3(0, 0, 0.25))
                .with(Sensor.EYE_ROTATION, new Vec3(25, 0, 0))
                .with(Sensor.SWEEP, 70.0);
    }
}
