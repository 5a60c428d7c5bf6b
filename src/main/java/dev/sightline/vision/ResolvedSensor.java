package dev.sightline.vision;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A sensor whose layer names and entity ids are resolved against one level, with the settings that every scan needs
 * read in advance. Immutable.
 */
public final class ResolvedSensor {
    /** The values that define equality. Every other field is derived from them. */
    private record Key(
            int observer,
            Sensor sensor,
            int owner,
            int targetMask,
            int blockMask,
            Optional<List<Integer>> listedTargets) {}

    private final Key key;
    private final Volume volume;
    private final Sensor.Method method;
    private final boolean enabled;
    private final boolean triggers;
    private final double minVisible;
    private final int maxCandidates;
    private final Vec3 eyeOffset;
    private final Basis eyeRotation;
    private final Vec3 boxCenter;
    private final Vec3 boxHalf;

    private ResolvedSensor(Key key) {
        this.key = key;
        Sensor sensor = key.sensor();
        volume = Volume.of(sensor);
        method = sensor.method();
        enabled = sensor.get(Sensor.ENABLED);
        triggers = sensor.get(Sensor.TRIGGERS);
        minVisible = sensor.get(Sensor.MIN_VISIBLE);
        maxCandidates = Math.toIntExact(sensor.get(Sensor.MAX_CANDIDATES));
        eyeOffset = sensor.get(Sensor.EYE_OFFSET);
        eyeRotation = Basis.ofEuler(sensor.get(Sensor.EYE_ROTATION));
        boxCenter = volume.overlapBox().center();
        boxHalf = volume.overlapBox().size().times(0.5);
    }

    /** Every sensor of an active entity, in file order. */
    public static List<ResolvedSensor> allIn(Level level) {
        return level.actors()
                .boxed()
                .flatMap(entity -> level.entity(entity).sensors().stream().map(sensor -> of(level, entity, sensor)))
                .toList();
    }

    public static ResolvedSensor of(Level level, int observer, Sensor sensor) {
        return new ResolvedSensor(new Key(
                observer,
                sensor,
                sensor.getIfSet(Sensor.OWNER)
                        .map(level::indexOf)
                        .filter(index -> index >= 0)
                        .orElse(observer),
                level.scene().maskBits(sensor.get(Sensor.TARGET_MASK)),
                level.scene().maskBits(sensor.get(Sensor.BLOCK_MASK)),
                sensor.getIfSet(Sensor.TARGETS)
                        .map(ids -> ids.stream()
                                .map(level::indexOf)
                                .filter(index -> index >= 0)
                                .distinct()
                                .sorted()
                                .toList())));
    }

    /** The index of the entity that the sensor is attached to. */
    public int observer() {
        return key.observer();
    }

    public Sensor sensor() {
        return key.sensor();
    }

    public Volume volume() {
        return volume;
    }

    public int owner() {
        return key.owner();
    }

    public int targetMask() {
        return key.targetMask();
    }

    public int blockMask() {
        return key.blockMask();
    }

    /** The explicit list of target entities, in file order, if the sensor has one in place of a target mask. */
    public Optional<List<Integer>> listedTargets() {
        return key.listedTargets();
    }

    public Sensor.Method method() {
        return method;
    }

    boolean includesTriggers() {
        return triggers;
    }

    double minVisible() {
        return minVisible;
    }

    int maxCandidates() {
        return maxCandidates;
    }

    /** A copy with other sensor settings, which must refer to the same layers and entities. */
    public ResolvedSensor with(Sensor other) {
        return new ResolvedSensor(new Key(observer(), other, owner(), targetMask(), blockMask(), listedTargets()));
    }

    /**
     * The entity whose awareness the sensor feeds, or -1. It is the first to have a brain of: the observer, the owner,
     * and the observer's ancestors from the nearest up.
     */
    public int brainEntityIn(Level level) {
        int entity =
                level.entity(observer()).hasBrain() || !level.entity(owner()).hasBrain() ? observer() : owner();
        while (entity >= 0 && !level.entity(entity).hasBrain()) {
            entity = level.hierarchy().parentOf(entity);
        }
        return entity;
    }

    public boolean isEnabled() {
        return enabled;
    }

    /** The same sensor at its lose-sight distance, if that is longer. */
    public Optional<ResolvedSensor> atLoseDistance() {
        return sensor().getIfSet(Sensor.LOSE_DISTANCE)
                .filter(distance -> distance > volume.distance())
                .map(distance -> with(sensor().with(Sensor.DISTANCE, distance)));
    }

    /** The yaw that the sweep adds at a given time, in degrees to the right. */
    public double sweepAt(double seconds) {
        Sensor sensor = sensor();
        return sensor.get(Sensor.SWEEP) == 0
                ? 0
                : sensor.get(Sensor.SWEEP) / 2 * Degrees.sin(360 * seconds / sensor.get(Sensor.SWEEP_PERIOD));
    }

    /** The sensor's view in a world, at the middle of its sweep. */
    public SensorView viewIn(World world) {
        return viewIn(world, 0);
    }

    public SensorView viewIn(World world, double sweep) {
        Pose pose = world.pose(observer());
        Vec3 eye = pose.transformPoint(eyeOffset);
        Basis frame = pose.rotation()
                .times(
                        sweep == 0
                                ? eyeRotation
                                : Basis.ofEuler(
                                        sensor().get(Sensor.EYE_ROTATION).plus(0, sweep, 0)));
        return new SensorView(world, this, eye, frame, new Box(eye.plus(frame.toWorld(boxCenter)), frame, boxHalf));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof ResolvedSensor resolved && key.equals(resolved.key));
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
