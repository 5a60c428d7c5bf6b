package dev.sightline.edit;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Moves, rotates, scales and reparents entities. Offsets and axes are given in world space, and are converted to the
 * space of each entity's parent.
 */
public final class TransformEdits {
    private final Map<String, Entity> byId = new HashMap<>();
    private final Set<String> selected;
    private final PartRef<Entity> roots;

    /**
     * Prepares edits of these entities in this scene. An entity with a selected ancestor is not edited itself,
     * because it moves with that ancestor.
     */
    public TransformEdits(Scene scene, Collection<String> ids) {
        scene.entities().forEach(entity -> byId.put(entity.id(), entity));
        selected = Set.copyOf(ids);
        roots = PartRef.entities(ids.stream()
                .filter(id -> !isWithinSelection(entity(id).flatMap(this::parentOf)))
                .toList());
    }

    private Optional<Entity> entity(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    private Optional<Entity> parentOf(Entity entity) {
        return entity.getIfSet(Entity.PARENT).flatMap(this::entity);
    }

    private boolean isWithinSelection(Optional<Entity> entity) {
        return entity.filter(current -> selected.contains(current.id()) || isWithinSelection(parentOf(current)))
                .isPresent();
    }

    private Pose worldPose(Optional<Entity> entity) {
        return entity.map(current -> worldPose(parentOf(current))
                        .child(current.get(Entity.POSITION), current.get(Entity.ROTATION), current.get(Entity.SCALE)))
                .orElse(Pose.ORIGIN);
    }

    public Scene move(Scene scene, Vec3 offset) {
        return roots.update(scene, entity -> moved(entity, offset));
    }

    private Entity moved(Entity entity, Vec3 offset) {
        Vec3 local = worldPose(parentOf(entity)).localOffset(offset);
        return local.length() < 1e-9
                ? entity
                : FieldEdits.with(
                        entity,
                        Entity.POSITION,
                        round(entity.get(Entity.POSITION).plus(local)));
    }

    /**
     * Rotates about a world-space unit axis, clockwise as seen from its tip. Several entities rotate together about
     * the centre of the bounding box of their positions.
     */
    public Scene rotate(Scene scene, Vec3 axis, double degrees) {
        if (degrees % 360 == 0) {
            return scene;
        }
        Basis axisFrame = Basis.withUp(axis);
        Basis rotation = axisFrame.times(Basis.ofYaw(degrees)).times(axisFrame.toLocal(Basis.WORLD));
        Vec3 pivot = Aabb.of(roots.allIn(scene).stream()
                        .map(entity -> worldPose(Optional.of(entity)).position())
                        .toList())
                .center();
        return roots.update(scene, entity -> {
            Pose pose = worldPose(Optional.of(entity));
            Vec3 fromPivot = pose.position().minus(pivot);
            return withWorldRotation(
                    moved(entity, rotation.toWorld(fromPivot).minus(fromPivot)),
                    worldPose(parentOf(entity)),
                    rotation.times(pose.rotation()));
        });
    }

    /** Scales each entity along its own axes, and about its own origin. */
    public Scene scale(Scene scene, Vec3 factors) {
        return FieldEdits.change(scene, roots, Entity.SCALE, scale -> roundScale(scale.times(factors)));
    }

    /**
     * Changes the entities' parent and keeps their world-space poses. Under a parent that is both rotated and
     * non-uniformly scaled, the size is approximated as Unity does it.
     */
    public Scene reparent(Scene scene, Optional<String> parent) {
        Optional<Entity> newParent = parent.flatMap(this::entity);
        if (isWithinSelection(newParent)) {
            throw new EditException("An entity cannot be put under itself or under what it carries.");
        }
        Pose parentPose = worldPose(newParent);
        if (parentPose.matrix().determinant() == 0) {
            throw new EditException("That parent has a scale of 0, so nothing under it could keep its place.");
        }
        Scene moved = roots.update(
                scene,
                entity -> entity.getIfSet(Entity.PARENT).equals(parent)
                        ? entity
                        : withWorldPose(
                                parent.map(id -> entity.with(Entity.PARENT, id)).orElse(entity.without(Entity.PARENT)),
                                parentPose,
                                worldPose(Optional.of(entity))));
        try {
            new Hierarchy(moved.entities());
        } catch (Hierarchy.InvalidException tooDeep) {
            throw new EditException("Parents go at most " + Hierarchy.MAX_DEPTH + " deep.");
        }
        return moved;
    }

    private static Entity withWorldPose(Entity entity, Pose parentPose, Pose target) {
        Entity posed = withWorldRotation(
                FieldEdits.with(
                        entity,
                        Entity.POSITION,
                        round(parentPose.localOffset(target.position().minus(parentPose.position())))),
                parentPose,
                target.rotation());
        Pose unscaled = parentPose.child(Vec3.ZERO, posed.get(Entity.ROTATION), Vec3.ONE);
        Vec3 scale = Vec3.ONE;
        for (int axis = 0; axis < 3; axis++) {
            double inherited = unscaled.signedScale().get(axis);
            scale = scale.with(axis, target.signedScale().get(axis) / (Math.abs(inherited) < 1e-9 ? 1 : inherited));
        }
        return FieldEdits.with(posed, Entity.SCALE, roundScale(scale));
    }

    private static Entity withWorldRotation(Entity entity, Pose parentPose, Basis target) {
        Vec3 angles = parentPose.localRotation(target).roundedEuler();
        return FieldEdits.with(
                entity,
                Entity.ROTATION,
                round(new Vec3(Degrees.deltaAngle(0, angles.x()), angles.y(), Degrees.deltaAngle(0, angles.z()))));
    }

    /** Keeps six digits of a small scale too, because it multiplies local positions that may be very large. */
    private static Vec3 roundScale(Vec3 scale) {
        return new Vec3(roundScale(scale.x()), roundScale(scale.y()), roundScale(scale.z()));
    }

    private static double roundScale(double scale) {
        return Math.abs(scale) >= 0.1
                ? Numbers.round(scale, 6)
                : new BigDecimal(scale).round(new MathContext(6)).doubleValue();
    }

    /** Rounds to six decimals, so that floating-point error does not put long numbers into the file. */
    public static Vec3 round(Vec3 vector) {
        return new Vec3(Numbers.round(vector.x(), 6), Numbers.round(vector.y(), 6), Numbers.round(vector.z(), 6));
    }
}
