package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Body;
import dev.sightline.world.PosedEntities;
import dev.sightline.world.World;
import java.util.List;
import org.joml.Vector3d;

/**
 * A sensor posed in one world: its eye position, its orientation and its overlap box. It also holds the rules for which
 * bodies are targets and which block sight.
 *
 * @param overlapBox the box around the volume. For a rule it is the world-aligned box around its reach, cut off at the
 *     level's bounds if it has no limit.
 * @param pivot the position of the guard, from which parts of a rule may start
 * @param triggerVolumes those of a rule's trigger volumes that are present
 */
public record SensorView(
        World world,
        ResolvedSensor resolvedSensor,
        Vec3 eye,
        Basis frame,
        Box overlapBox,
        Vec3 pivot,
        List<Body> triggerVolumes) {
    /** An eye that would leave a collider by rising this many metres only rests on it. */
    static final double RESTING_GAP = 1e-3;

    public Sensor sensor() {
        return resolvedSensor.sensor();
    }

    public Volume volume() {
        return resolvedSensor.volume();
    }

    /** The rule of a sensor that is known to have one. */
    SightRule rule() {
        return resolvedSensor.rule().orElseThrow();
    }

    public Vec3 origin(Sensor.Origin origin) {
        return origin == Sensor.Origin.EYE ? eye : pivot;
    }

    /** Where its rays start, which is the eye unless a rule says otherwise. */
    public Vec3 rayOrigin() {
        return resolvedSensor.rule().isPresent() && rule().castsRay() ? origin(rule().rayFrom) : eye;
    }

    /** Where it can see a target, and which colliders can bear on that. */
    public Reach reach() {
        return resolvedSensor.traits().reachOf(this);
    }

    SensorView withReachAsOverlapBox() {
        Reach reach = reach();
        Aabb bounds = reach.bounds(0);
        if (reach.isUnbounded()) {
            bounds = bounds.including(eye).intersection(world.level().bounds().including(eye));
        }
        return new SensorView(world, resolvedSensor, eye, frame, bounds.asBox(), pivot, triggerVolumes);
    }

    /** The same sensor in the same pose, in another world of the same level. */
    public SensorView inWorld(World other) {
        return new SensorView(other, resolvedSensor, eye, frame, overlapBox, pivot, triggerVolumes);
    }

    /** Whether the other view has the same sensor in the same pose, whatever its world. */
    public boolean hasSameSensorAndPose(SensorView other) {
        return eye.equals(other.eye)
                && frame.equals(other.frame)
                && (resolvedSensor.rule().isEmpty() || pivot.equals(other.pivot))
                && triggerVolumes.equals(other.triggerVolumes)
                && resolvedSensor.equals(other.resolvedSensor);
    }

    public Vec3 toLocal(Vec3 point) {
        return frame.toLocal(point.minus(eye));
    }

    public Vec3 toWorld(Vec3 local) {
        return eye.plus(frame.toWorld(local));
    }

    /** Converts the point from world space to the sensor's frame, in place. */
    Vector3d toLocal(Vector3d point) {
        return frame.toLocal(point.sub(eye.x(), eye.y(), eye.z()));
    }

    /** Converts the point from the sensor's frame to world space, in place. */
    Vector3d toWorld(Vector3d local) {
        return frame.toWorld(local).add(eye.x(), eye.y(), eye.z());
    }

    /** {@link Volume#signedDistance} for a point in world space. */
    public double signedDistance(double x, double y, double z) {
        double dx = x - eye.x();
        double dy = y - eye.y();
        double dz = z - eye.z();
        return volume().signedDistance(
                        frame.right().dot(dx, dy, dz),
                        frame.up().dot(dx, dy, dz),
                        frame.forward().dot(dx, dy, dz));
    }

    boolean contains(double x, double y, double z) {
        double dx = x - eye.x();
        double dy = y - eye.y();
        double dz = z - eye.z();
        return volume().contains(
                        frame.right().dot(dx, dy, dz),
                        frame.up().dot(dx, dy, dz),
                        frame.forward().dot(dx, dy, dz));
    }

    /** {@link Volume#depth} for a point in world space. */
    public double depth(double x, double y, double z) {
        double dx = x - eye.x();
        double dy = y - eye.y();
        double dz = z - eye.z();
        return volume().depth(
                        frame.right().dot(dx, dy, dz),
                        frame.up().dot(dx, dy, dz),
                        frame.forward().dot(dx, dy, dz));
    }

    /** The signed distance to the volume once it is cut off at a range, which may be infinite. */
    double signedDistance(double x, double y, double z, double range) {
        return cutOff(signedDistance(x, y, z), x, y, z, range);
    }

    /** The same with {@link Volume#clearance}. */
    double clearance(double x, double y, double z, double range) {
        double dx = x - eye.x();
        double dy = y - eye.y();
        double dz = z - eye.z();
        double toVolume = volume().clearance(
                        frame.right().dot(dx, dy, dz),
                        frame.up().dot(dx, dy, dz),
                        frame.forward().dot(dx, dy, dz));
        return cutOff(toVolume, x, y, z, range);
    }

    private double cutOff(double toVolume, double x, double y, double z, double range) {
        return range == ExposureLimits.UNLIMITED ? toVolume : Math.max(toVolume, depth(x, y, z) - range);
    }

    boolean contains(double x, double y, double z, double range) {
        return contains(x, y, z) && (range == ExposureLimits.UNLIMITED || depth(x, y, z) <= range + 10 * Shape.SKIN);
    }

    public boolean owns(int entity) {
        return world.level().hierarchy().isInSubtree(entity, resolvedSensor.owner());
    }

    /** False for the owner's entities, and for those whose colliders a rule does not take for the target. */
    boolean mayBeTarget(int entity) {
        return !owns(entity) && !(resolvedSensor.rule().isPresent() && rule().excludes(entity));
    }

    /** False for a trigger collider if the sensor ignores triggers or it is a hiding place, and otherwise true. */
    boolean passesTriggerFilter(Body body) {
        return !body.trigger()
                || (resolvedSensor.includesTriggers()
                        && !world.level().entity(body.entity()).has(Entity.CONCEALS));
    }

    boolean isEyeInside(Body body) {
        return body.shape().contains(eye.x(), eye.y(), eye.z());
    }

    /** Whether the body can block the sensor at all. */
    public boolean isOpaque(Body body) {
        if ((body.layer() & resolvedSensor.blockMask()) == 0 || !passesTriggerFilter(body)) {
            return false;
        }
        return resolvedSensor.rule().isEmpty()
                ? !owns(body.entity())
                : rule().castsRay() && (rule().ownColliders || !owns(body.entity()));
    }

    /**
     * Whether the body can block the view of this target. Like Unity's rays, every method but {@code precise} ignores a
     * collider that contains the eye.
     */
    boolean blocks(Body body, int target) {
        return isOpaque(body)
                && !isPartOfTarget(target, body.entity())
                && (resolvedSensor.traits().isExact() || !isEyeInside(body));
    }

    /** Whether the entity {@code part} is the target or a descendant of it. */
    boolean isPartOfTarget(int target, int part) {
        return target >= 0 && world.level().hierarchy().isInSubtree(part, target);
    }

    /**
     * The blocking boxes, spheres and capsules of others that its rays start in. A rule often casts from the guard's feet,
     * so there a collider that the origin only rests on is left out.
     */
    public List<Body> collidersAroundEye() {
        Vec3 point = resolvedSensor.rule().isEmpty() ? eye : rayOrigin().plus(0, RESTING_GAP, 0);
        return world.bodiesIn(Aabb.around(point, Vec3.ZERO).expanded(1e-6), resolvedSensor.blockMask()).stream()
                .filter(body -> isOpaque(body)
                        && !owns(body.entity())
                        && body.shape().contains(point.x(), point.y(), point.z()))
                .toList();
    }

    /** All the sensor's targets, near or far, in file order. */
    public List<Target> targets() {
        return new CandidateList().fill(this, AabbFilter.EVERYWHERE).toTargets();
    }

    /**
     * The separate targets that a proxy for an entity and its subtree presents. As in a real scan, each has its own
     * entity, and the proxy's other colliders can hide it.
     */
    public List<Target> targetsOfProxy(PosedEntities proxy, int root) {
        return new CandidateList().fillWithProxy(this, proxy, root).toTargets();
    }

    /** Whether the game's overlap query looks for the body. It knows nothing of owners, so it finds the guard's own too. */
    public boolean isSoughtByQuery(Body body) {
        return resolvedSensor.listedTargets().isPresent()
                ? isTarget(body)
                : (body.layer() & resolvedSensor.targetMask()) != 0 && passesTriggerFilter(body);
    }

    /** Whether the entity is a target or part of one on the ticks on which it is present. */
    public boolean looksFor(int entity) {
        return world.level().body(entity).filter(this::isTarget).isPresent()
                || (resolvedSensor.traits().usesPivots()
                        && !owns(entity)
                        && resolvedSensor.listedTargets().orElse(List.of()).contains(entity));
    }

    /** Whether the body is a target or part of one. */
    public boolean isTarget(Body body) {
        if (!passesTriggerFilter(body) || !mayBeTarget(body.entity())) {
            return false;
        }
        List<Integer> listed = resolvedSensor.listedTargets().orElse(null);
        for (int i = 0; listed != null && i < listed.size(); i++) {
            if (isPartOfTarget(listed.get(i), body.entity())) {
                return true;
            }
        }
        return listed == null && (body.layer() & resolvedSensor.targetMask()) != 0;
    }
}
