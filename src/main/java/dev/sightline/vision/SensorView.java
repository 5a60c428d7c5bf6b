package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.List;
import org.joml.Vector3d;

/**
 * A sensor posed in one world: its eye position, its orientation and its overlap box. It also holds the rules for which
 * bodies are targets and which block sight.
 */
public record SensorView(World world, ResolvedSensor resolvedSensor, Vec3 eye, Basis frame, Box overlapBox) {

    public Sensor sensor() {
        return resolvedSensor.sensor();
    }

    public Volume volume() {
        return resolvedSensor.volume();
    }

    /** Whether the other view has the same sensor, eye position and orientation, whatever its world. */
    public boolean hasSameSensorAndPose(SensorView other) {
        return eye.equals(other.eye) && frame.equals(other.frame) && resolvedSensor.equals(other.resolvedSensor);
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

    public boolean owns(int entity) {
        return world.level().hierarchy().isInSubtree(entity, resolvedSensor.owner());
    }

    /** False for a trigger collider if the sensor ignores triggers, and otherwise true. */
    boolean passesTriggerFilter(Body body) {
        return !body.trigger() || resolvedSensor.includesTriggers();
    }

    boolean isEyeInside(Body body) {
        return body.shape().contains(eye.x(), eye.y(), eye.z());
    }

    /** Whether the body can block the sensor at all. */
    public boolean isOpaque(Body body) {
        return (body.layer() & resolvedSensor.blockMask()) != 0 && passesTriggerFilter(body) && !owns(body.entity());
    }

    /**
     * Whether the body can block the view of this target. Like Unity's rays, every method but {@code precise} ignores a
     * collider that contains the eye.
     */
    boolean blocks(Body body, int target) {
        return isOpaque(body)
                && !isPartOfTarget(target, body.entity())
                && (resolvedSensor.method() == Sensor.Method.PRECISE || !isEyeInside(body));
    }

    /** Whether the entity {@code part} is the target or a descendant of it. */
    boolean isPartOfTarget(int target, int part) {
        return target >= 0 && world.level().hierarchy().isInSubtree(part, target);
    }

    /** The blocking boxes, spheres and capsules that the eye is inside. */
    public List<Body> collidersAroundEye() {
        return world.bodiesIn(Aabb.around(eye, Vec3.ZERO).expanded(1e-6), resolvedSensor.blockMask()).stream()
                .filter(body -> isOpaque(body) && isEyeInside(body))
                .toList();
    }

    /** All the sensor's targets, near or far, in file order. */
    public List<Target> targets() {
        return new CandidateList().fill(this, AabbFilter.EVERYWHERE).toTargets();
    }

    /** Whether the body is a target or part of one. */
    public boolean isTarget(Body body) {
        if (!passesTriggerFilter(body) || owns(body.entity())) {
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
