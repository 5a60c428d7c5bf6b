package dev.sightline.vision;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Field;
import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Body;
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
            Optional<List<Integer>> listedTargets,
            RuleEntities ruleEntities) {}

    private final Key key;
    private final Volume volume;
    private final Sensor.Method method;
    private final Optional<SightRule> rule;
    private final MethodTraits traits;
    private final boolean enabled;
    private final boolean triggers;
    private final double minVisible;
    private final double darkSight;
    private final double revealWithin;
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
        traits = switch (method) {
            case PRECISE -> VolumeMethodTraits.PRECISE;
            case POINTS -> VolumeMethodTraits.POINTS;
            case FOUR_CORNERS -> VolumeMethodTraits.FOUR_CORNERS;
            case CLOSEST_POINT -> VolumeMethodTraits.CLOSEST_POINT;
            case RULE -> new SightRule(sensor, volume, key.ruleEntities());
        };
        rule = traits instanceof SightRule sightRule ? Optional.of(sightRule) : Optional.empty();
        enabled = sensor.get(Sensor.ENABLED);
        triggers = sensor.get(Sensor.TRIGGERS);
        minVisible = sensor.get(Sensor.MIN_VISIBLE);
        darkSight = Sensor.DARK_SIGHT.appliesTo(sensor) ? sensor.get(Sensor.DARK_SIGHT) : 1;
        revealWithin = sensor.get(Sensor.REVEAL_WITHIN);
        maxCandidates =
                Sensor.MAX_CANDIDATES.appliesTo(sensor) ? Math.toIntExact(sensor.get(Sensor.MAX_CANDIDATES)) : 0;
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
                RuleEntities.indexOf(level, sensor, Sensor.OWNER, observer),
                level.scene().maskBits(sensor.get(Sensor.TARGET_MASK)),
                level.scene().maskBits(sensor.get(Sensor.BLOCK_MASK)),
                sensor.getIfSet(Sensor.TARGETS)
                        .map(ids -> RuleEntities.indicesOf(level, sensor, Sensor.TARGETS).stream()
                                .sorted()
                                .toList()),
                RuleEntities.of(level, observer, sensor)));
    }

    /** Whether the other is the same in all but these settings, none of which may name a layer or an entity. */
    public boolean differsOnlyIn(ResolvedSensor other, List<Field<Sensor, ?>> settings) {
        return keyWithout(settings).equals(other.keyWithout(settings));
    }

    private Key keyWithout(List<Field<Sensor, ?>> settings) {
        Sensor rest = key.sensor();
        for (Field<Sensor, ?> setting : settings) {
            rest = rest.without(setting);
        }
        return new Key(
                key.observer(),
                rest,
                key.owner(),
                key.targetMask(),
                key.blockMask(),
                key.listedTargets(),
                key.ruleEntities());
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

    /** What its method says about itself. */
    public MethodTraits traits() {
        return traits;
    }

    /** Its rule, if that is its method. */
    public Optional<SightRule> rule() {
        return rule;
    }

    /** Whether a verdict can depend on targets that block nothing, which may fill the buffer or draw a ray. */
    public boolean dependsOnOtherTargets() {
        return maxCandidates > 0 || traits.sharesRaysAmongTargets();
    }

    boolean includesTriggers() {
        return triggers;
    }

    double minVisible() {
        return minVisible;
    }

    /** Whether it sees less far in the dark. */
    public boolean needsLight() {
        return darkSight < 1;
    }

    /** How many metres it sees a target on which the light is this, from 0 to 1. */
    public double rangeAt(double light) {
        return light >= 1 ? volume.distance() : volume.distance() * (darkSight + (1 - darkSight) * light);
    }

    double revealWithin() {
        return revealWithin;
    }

    int maxCandidates() {
        return maxCandidates;
    }

    /** A copy with other sensor settings, which must refer to the same layers and entities. */
    public ResolvedSensor with(Sensor other) {
        return new ResolvedSensor(
                new Key(observer(), other, owner(), targetMask(), blockMask(), listedTargets(), key.ruleEntities()));
    }

    /**
     * The entity whose awareness the sensor feeds, or -1. It is the first to have a brain of: the observer, the owner,
     * and the observer's ancestors from the nearest up.
     */
    public int brainEntityIn(Level level) {
        return brainEntityIn(level, observer(), owner());
    }

    /** The same for a sensor that has not been resolved. */
    public static int brainEntityIn(Level level, int observer, int owner) {
        int entity = level.entity(observer).hasBrain() || !level.entity(owner).hasBrain() ? observer : owner;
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
                .filter(distance -> distance > volume.distance() && Sensor.LOSE_DISTANCE.appliesTo(sensor()))
                .map(distance -> with(sensor().with(Sensor.DISTANCE, distance)));
    }

    /** The same sensor, which neither darkness nor a hiding place hinders. */
    public ResolvedSensor ignoringCover() {
        return with(sensor().with(Sensor.DARK_SIGHT, 1.0).with(Sensor.REVEAL_WITHIN, Range.WORLD_LIMIT));
    }

    /**
     * The yaw that the sweep adds on a tick, in degrees to the right. The tick is first folded into a quarter of the period, so
     * that ticks which look the same way get the same value to the last bit, and analyses can reuse their answers.
     */
    public double sweepAt(int tick, double tickRate) {
        Sensor sensor = sensor();
        if (sensor.get(Sensor.SWEEP) == 0) {
            return 0;
        }
        double halfPeriod = sensor.get(Sensor.SWEEP_PERIOD) * tickRate / 2;
        double phase = Math.IEEEremainder(tick, 2 * halfPeriod);
        double folded = Math.copySign(Math.min(Math.abs(phase), halfPeriod - Math.abs(phase)), phase);
        return sensor.get(Sensor.SWEEP) / 2 * Degrees.sin(180 * folded / halfPeriod);
    }

    /** The sensor's view in a world, at the middle of its sweep. */
    public SensorView viewIn(World world) {
        return viewIn(world, 0);
    }

    /** The view turned by some degrees about the world's vertical, however its entity is pitched or rolled. */
    public SensorView viewIn(World world, double sweep) {
        return viewIn(world, new EyeTurn(sweep, 0));
    }

    public SensorView viewIn(World world, EyeTurn turn) {
        Pose pose = world.pose(observer());
        Basis frame = turn.applyTo(pose.rotation().times(eyeRotation));
        if (rule.isEmpty()) {
            return viewAt(world, pose.transformPoint(eyeOffset), frame, pose.position(), List.of());
        }
        RuleEntities entities = key.ruleEntities();
        Pose mount = world.pose(entities.eye());
        Vec3 eye = switch (rule.get().eyeSpace) {
            case LOCAL -> mount.transformPoint(eyeOffset);
            case UNSCALED -> mount.position().plus(mount.rotation().toWorld(eyeOffset));
            case WORLD -> mount.position().plus(eyeOffset);
        };
        List<Body> volumes = entities.triggerVolumes().stream()
                .flatMap(entity -> world.body(entity).stream())
                .toList();
        return viewAt(world, eye, frame, world.pose(entities.pivot()).position(), volumes)
                .withReachAsOverlapBox();
    }

    private SensorView viewAt(World world, Vec3 eye, Basis frame, Vec3 pivot, List<Body> triggerVolumes) {
        Box overlapBox = new Box(eye.plus(frame.toWorld(boxCenter)), frame, boxHalf);
        return new SensorView(world, this, eye, frame, overlapBox, pivot, triggerVolumes);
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
