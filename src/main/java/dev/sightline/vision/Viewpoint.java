package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.BoundsFilter;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A sensor placed in a world, with the rules for what it looks for and what stands in its way. */
public record Viewpoint(World world, Watcher watcher, Vec3 eye, Basis frame, Box overlapBox) {

    public Sensor sensor() {
        return watcher.sensor();
    }

    public Volume volume() {
        return watcher.volume();
    }

    public Vec3 toLocal(Vec3 point) {
        return frame.toLocal(point.minus(eye));
    }

    public Vec3 toWorld(Vec3 local) {
        return eye.plus(frame.toWorld(local));
    }

    /** {@link Volume#gap} for a point of the world. */
    public double gap(double x, double y, double z) {
        double dx = x - eye.x();
        double dy = y - eye.y();
        double dz = z - eye.z();
        return volume().gap(
                        frame.right().dot(dx, dy, dz),
                        frame.up().dot(dx, dy, dz),
                        frame.forward().dot(dx, dy, dz));
    }

    boolean holds(double x, double y, double z) {
        double dx = x - eye.x();
        double dy = y - eye.y();
        double dz = z - eye.z();
        return volume().contains(
                        frame.right().dot(dx, dy, dz),
                        frame.up().dot(dx, dy, dz),
                        frame.forward().dot(dx, dy, dz));
    }

    public boolean owns(int entity) {
        return world.level().hierarchy().isWithin(entity, watcher.owner());
    }

    /** Whether the sensor takes any notice of this kind of collider. */
    boolean notices(Body body) {
        return !body.trigger() || sensor().get(Sensor.TRIGGERS);
    }

    boolean encloses(Body body) {
        return body.shape().contains(eye.x(), eye.y(), eye.z());
    }

    /** Whether the body can block the sensor at all. */
    public boolean isOpaque(Body body) {
        return (body.layer() & watcher.blockMask()) != 0 && notices(body) && !owns(body.entity());
    }

    /** Whether the body blocks the view of this target. Like Unity's rays, the cheap methods ignore what they start in. */
    boolean blocks(Body body, Target target) {
        return isOpaque(body)
                && !carries(target, body)
                && (sensor().method() == Sensor.Method.PRECISE || !encloses(body));
    }

    /** Whether the body is the target's own or a descendant's. */
    public boolean carries(Target target, Body body) {
        return target.entity() >= 0 && world.level().hierarchy().isWithin(body.entity(), target.entity());
    }

    /** The blocking boxes, spheres and capsules that the eye is inside. */
    public List<Body> collidersAroundEye() {
        return world.bodiesIn(Aabb.around(eye, Vec3.ZERO).grown(1e-6), watcher.blockMask()).stream()
                .filter(body -> isOpaque(body) && encloses(body))
                .toList();
    }

    /** All that the sensor looks for, near or far, in file order. */
    public List<Target> targets() {
        return targetsIn((lowX, lowY, lowZ, highX, highY, highZ) -> true);
    }

    /** At least the targets whose bounds the filter accepts, in file order. */
    List<Target> targetsIn(BoundsFilter filter) {
        List<Target> targets = new ArrayList<>();
        if (watcher.listed().isPresent()) {
            watcher.listed().get().forEach(entity -> listedTarget(entity).ifPresent(targets::add));
            return targets;
        }
        for (Body body : world.bodiesIn(filter, watcher.targetMask())) {
            if (notices(body) && !owns(body.entity())) {
                targets.add(Target.of(body));
            }
        }
        return targets;
    }

    private Optional<Target> listedTarget(int entity) {
        List<Body> bodies = world.familyBodies(entity).stream()
                .filter(body -> notices(body) && !owns(body.entity()))
                .toList();
        if (bodies.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Target.of(
                entity,
                bodies,
                world.level().entity(entity).get(Entity.SIGHT_POINTS).stream()
                        .map(world.pose(entity)::point)
                        .toList()));
    }

    /** Whether the body is a target or part of one. */
    public boolean seeks(Body body) {
        if (!notices(body) || owns(body.entity())) {
            return false;
        }
        return watcher.listed()
                .map(listed -> listed.stream()
                        .anyMatch(entity -> world.level().hierarchy().isWithin(body.entity(), entity)))
                .orElse((body.layer() & watcher.targetMask()) != 0);
    }
}
