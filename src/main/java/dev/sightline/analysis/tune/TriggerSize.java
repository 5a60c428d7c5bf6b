package dev.sightline.analysis.tune;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;

/**
 * The one measure of a trigger volume that sets how far a rule sees: the radius of a sphere or an upright capsule, or
 * else the length along the axis that leads away from the guard.
 *
 * <p>A radius changes about the centre. A box or a capsule that is lengthened keeps its near end where it is. A mesh
 * has no size of its own, so its entity is scaled evenly, which keeps the angle of a cone.
 *
 * @param entity the index of the entity that has the collider
 * @param axis the local axis along which it is measured
 * @param side 1 if the far end is on the positive side of that axis, and otherwise -1
 * @param metresPerUnit the length in the world of one unit of the field that is changed
 */
public record TriggerSize(int entity, Measure measure, int axis, int side, double metresPerUnit) {
    public static final Range RANGE = Range.LENGTH.slider(40);

    /** The field that is changed. */
    public enum Measure {
        RADIUS,
        CAPSULE_HEIGHT,
        BOX_SIDE,
        MESH_SCALE
    }

    /** The size of each of a sensor's trigger volumes that can be resized. */
    public static List<TriggerSize> allOf(Level level, int observer, Sensor sensor) {
        Pose pose = level.pose(observer);
        Vec3 facing = pose.rotation()
                .times(Basis.ofEuler(sensor.get(Sensor.EYE_ROTATION)))
                .forward();
        return triggerIds(sensor).stream()
                .map(level::indexOf)
                .filter(entity -> entity >= 0)
                .distinct()
                .flatMap(entity -> of(level, entity, pose.position(), facing).stream())
                .toList();
    }

    /** The size of a sensor's trigger volume, if it has exactly one. */
    public static Optional<TriggerSize> onlyOf(Level level, int observer, Sensor sensor) {
        return allOf(level, observer, sensor).stream()
                .filter(size -> triggerIds(sensor).size() == 1)
                .findFirst();
    }

    private static List<String> triggerIds(Sensor sensor) {
        return sensor.getIfSet(Sensor.TRIGGER_VOLUMES)
                .filter(ids -> Sensor.TRIGGER_VOLUMES.appliesTo(sensor))
                .orElse(List.of());
    }

    private static Optional<TriggerSize> of(Level level, int entity, Vec3 guard, Vec3 facing) {
        Pose pose = level.pose(entity);
        // A solid collider is also an obstacle, which is not for a sensor to resize.
        Optional<Body> body = level.bodyAt(entity, pose).filter(Body::trigger);
        if (body.isEmpty()) {
            return Optional.empty();
        }
        Shape shape = body.get().shape();
        Vec3 outward = outward(pose.rotation(), shape, shape.obbCenter().minus(guard), facing);
        int axis = nearestAxis(pose.rotation(), outward);
        Collider collider = level.entity(entity).get(Entity.COLLIDER);
        Measure measure = switch (collider.get(Collider.TYPE)) {
            case SPHERE -> Measure.RADIUS;
            case CAPSULE ->
                List.of(Collider.Axis.X, Collider.Axis.Y, Collider.Axis.Z).get(axis) == collider.get(Collider.AXIS)
                        ? Measure.CAPSULE_HEIGHT
                        : Measure.RADIUS;
            case BOX -> Measure.BOX_SIDE;
            case MESH -> Measure.MESH_SCALE;
        };
        double metresPerUnit = switch (measure) {
            case RADIUS -> halfLength(shape, outward) / collider.get(Collider.RADIUS);
            case CAPSULE_HEIGHT, BOX_SIDE -> pose.scale().get(axis);
            case MESH_SCALE -> 2 * halfLength(shape, outward) / largestScale(level.entity(entity));
        };
        // Scaling an entity would also resize every other collider that it carries.
        boolean scalesOthers = measure == Measure.MESH_SCALE
                && level.hierarchy()
                        .subtree(entity)
                        .anyMatch(
                                other -> other != entity && level.entity(other).has(Entity.COLLIDER));
        int side = outward.dot(pose.rotation().axis(axis)) < 0 ? -1 : 1;
        return metresPerUnit > 1e-9 && Double.isFinite(metresPerUnit) && !scalesOthers
                ? Optional.of(new TriggerSize(entity, measure, axis, side, metresPerUnit))
                : Optional.empty();
    }

    /** The trigger's axis that the guard faces along, unless the trigger lies off to one side, as a lamp's does. */
    private static Vec3 outward(Basis axes, Shape shape, Vec3 offset, Vec3 facing) {
        Vec3 ahead = axes.axis(nearestAxis(axes, facing));
        Vec3 aside = axes.axis(nearestAxis(axes, offset));
        Vec3 chosen =
                Math.abs(offset.dot(aside)) > Math.abs(offset.dot(ahead)) + halfLength(shape, ahead) ? aside : ahead;
        boolean isOffCentre = Math.abs(offset.dot(chosen)) > halfLength(shape, chosen) / 4;
        return (isOffCentre ? offset : facing).dot(chosen) < 0 ? chosen.times(-1) : chosen;
    }

    private static int nearestAxis(Basis axes, Vec3 direction) {
        Vec3 local = axes.toLocal(direction).abs();
        return local.z() == local.maxComponent() ? 2 : local.x() >= local.y() ? 0 : 1;
    }

    private static double halfLength(Shape shape, Vec3 direction) {
        return shape instanceof Capsule capsule
                ? capsule.radius()
                        + capsule.halfLength() * Math.abs(capsule.axes().up().dot(direction))
                : shape.orientedBounds().projectedRadius(direction.x(), direction.y(), direction.z());
    }

    private static double largestScale(Entity trigger) {
        return trigger.get(Entity.SCALE).abs().maxComponent();
    }

    /** "radius" or "length". */
    public String noun() {
        return measure == Measure.RADIUS ? "radius" : "length";
    }

    /** The direction from the trigger's centre to its far end, when its entity has this pose. */
    public Vec3 outward(Pose pose) {
        return pose.rotation().axis(axis).times(side);
    }

    /** The middle of the far end of the trigger's posed shape. */
    public Vec3 farEnd(Pose pose, Shape shape) {
        return shape.obbCenter().plusScaled(outward(pose), halfLength(shape, outward(pose)));
    }

    /** The size in metres, in this version of the trigger's entity. */
    public double metres(Entity trigger) {
        return Numbers.round(units(trigger) * metresPerUnit, 4);
    }

    /** The size at which the far end has moved outward by some metres. A mesh's moves as it scales about its origin. */
    public double metresAfter(Entity trigger, Pose pose, Vec3 farEnd, double moved) {
        double arm = farEnd.minus(pose.position()).dot(outward(pose));
        return metres(trigger) + moved * (measure == Measure.MESH_SCALE && arm > 1e-6 ? metres(trigger) / arm : 1);
    }

    private double units(Entity trigger) {
        Collider collider = trigger.get(Entity.COLLIDER);
        return switch (measure) {
            case RADIUS -> collider.get(Collider.RADIUS);
            case CAPSULE_HEIGHT -> collider.get(Collider.HEIGHT);
            case BOX_SIDE -> collider.get(Collider.SIZE).get(axis);
            case MESH_SCALE -> largestScale(trigger);
        };
    }

    /** Returns the trigger's entity with another size. {@code pose} is its pose in the world. */
    public Entity resized(Entity trigger, Pose pose, double metres) {
        double units =
                ((ValueType.Real) Collider.RADIUS.type()).range().clamp(Numbers.round(metres / metresPerUnit, 6), 1e-6);
        Collider collider = trigger.get(Entity.COLLIDER);
        // A mirrored entity's own axis points the other way from its rotation's.
        double farSide = Math.signum(pose.localOffset(outward(pose)).get(axis));
        Vec3 center = collider.get(Collider.CENTER);
        Collider shifted = collider.with(
                Collider.CENTER,
                center.with(axis, Numbers.round(center.get(axis) + farSide * (units - units(trigger)) / 2, 6)));
        return switch (measure) {
            case RADIUS -> trigger.with(Entity.COLLIDER, collider.with(Collider.RADIUS, units));
            case CAPSULE_HEIGHT -> trigger.with(Entity.COLLIDER, shifted.with(Collider.HEIGHT, units));
            case BOX_SIDE ->
                trigger.with(
                        Entity.COLLIDER,
                        shifted.with(Collider.SIZE, collider.get(Collider.SIZE).with(axis, units)));
            case MESH_SCALE -> {
                Vec3 scale = trigger.get(Entity.SCALE).times(units / units(trigger));
                yield trigger.with(
                        Entity.SCALE,
                        new Vec3(
                                Numbers.round(scale.x(), 9), Numbers.round(scale.y(), 9), Numbers.round(scale.z(), 9)));
            }
        };
    }
}
