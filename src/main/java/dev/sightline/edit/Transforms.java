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
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Moves, rotates, scales and reparents entities. Offsets and axes are given in world space, and are converted to the
 * space of each entity's parent.
 */
public final class Transforms {
    private final Map<String, Entity> byId = new HashMap<>();
    private final Set<String> chosen;
    private final Place<Entity> roots;

    /**
     * Prepares edits of these entities in this scene. An entity with a selected ancestor is not edited itself,
     * because it moves with that ancestor.
     */
    public Transforms(Scene scene, Collection<String> ids) {
        scene.entities().forEach(entity -> byId.put(entity.id(), entity));
        chosen = Set.copyOf(ids);
        roots = Place.entities(ids.stream()
                .filter(id -> !isWithinChosen(entity(id).flatMap(this::parentOf)))
                .toList());
    }

    private Optional<Entity> entity(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    private Optional<Entity> parentOf(Entity entity) {
        return entity.written(Entity.PARENT).flatMap(this::entity);
    }

    private boolean isWithinChosen(Optional<Entity> entity) {
        return entity.filter(own -> chosen.contains(own.id()) || isWithinChosen(parentOf(own)))
                .isPresent();
    }

    private Pose poseOf(Optional<Entity> entity) {
        return entity.map(own -> poseOf(parentOf(own))
                        .child(own.get(Entity.POSITION), own.get(Entity.ROTATION), own.get(Entity.SCALE)))
                .orElse(Pose.ORIGIN);
    }

    public Scene move(Scene scene, Vec3 offset) {
        return roots.update(scene, entity -> moved(entity, offset));
    }

    private Entity moved(Entity entity, Vec3 offset) {
        Vec3 local = poseOf(parentOf(entity)).localOffset(offset);
        return local.length() < 1e-9
                ? entity
                : Edits.with(
                        entity,
                        Entity.POSITION,
                        tidy(entity.get(Entity.POSITION).plus(local)));
    }

    /**
     * Rotates about a world-space unit axis, clockwise as seen from its tip. Several entities rotate together about
     * the centre of the bounding box of their positions.
     */
    public Scene turn(Scene scene, Vec3 axis, double degrees) {
        if (degrees % 360 == 0) {
            return scene;
        }
        Basis upright = Basis.withUp(axis);
        Basis turn = upright.times(Basis.ofYaw(degrees)).times(within(upright, Basis.WORLD));
        Vec3 pivot = Aabb.of(roots.allIn(scene).stream()
                        .map(entity -> poseOf(Optional.of(entity)).position())
                        .toList())
                .center();
        return roots.update(scene, entity -> {
            Pose pose = poseOf(Optional.of(entity));
            Vec3 arm = pose.position().minus(pivot);
            return facing(
                    moved(entity, turn.toWorld(arm).minus(arm)), poseOf(parentOf(entity)), turn.times(pose.rotation()));
        });
    }

    /** Scales each entity along its own axes, and about its own origin. */
    public Scene scale(Scene scene, Vec3 factors) {
        return Edits.change(scene, roots, Entity.SCALE, scale -> tidy(scale.times(factors)));
    }

    /**
     * Changes the entities' parent and keeps their world-space poses. Under a parent that is both rotated and
     * non-uniformly scaled, the size is approximated as Unity does it.
     */
    public Scene reparent(Scene scene, Optional<String> parent) {
        Optional<Entity> carrier = parent.flatMap(this::entity);
        if (isWithinChosen(carrier)) {
            throw new EditRefusal("An entity cannot be put under itself or under what it carries.");
        }
        Pose base = poseOf(carrier);
        if (base.matrix().determinant() == 0) {
            throw new EditRefusal("That parent has a scale of 0, so nothing under it could keep its place.");
        }
        Scene moved = roots.update(
                scene,
                entity -> entity.written(Entity.PARENT).equals(parent)
                        ? entity
                        : placedLike(
                                parent.map(id -> entity.with(Entity.PARENT, id)).orElse(entity.without(Entity.PARENT)),
                                base,
                                poseOf(Optional.of(entity))));
        try {
            new Hierarchy(moved.entities());
        } catch (Hierarchy.Broken tooDeep) {
            throw new EditRefusal("Parents go at most " + Hierarchy.MAX_DEPTH + " deep.");
        }
        return moved;
    }

    private static Entity placedLike(Entity entity, Pose carrier, Pose wanted) {
        Entity placed = facing(
                Edits.with(
                        entity,
                        Entity.POSITION,
                        tidy(carrier.localOffset(wanted.position().minus(carrier.position())))),
                carrier,
                wanted.rotation());
        Pose unscaled = carrier.child(Vec3.ZERO, placed.get(Entity.ROTATION), Vec3.ONE);
        Vec3 scale = Vec3.ONE;
        for (int axis = 0; axis < 3; axis++) {
            double inherited = stretch(unscaled, axis);
            scale = scale.with(axis, stretch(wanted, axis) / (Math.abs(inherited) < 1e-9 ? 1 : inherited));
        }
        return Edits.with(placed, Entity.SCALE, tidy(scale));
    }

    /** The pose's world-space scale along one of its own axes. It is negative if that axis is mirrored. */
    private static double stretch(Pose pose, int axis) {
        return pose.rotation().axis(axis).dot(pose.point(Basis.WORLD.axis(axis)).minus(pose.position()));
    }

    private static Entity facing(Entity entity, Pose carrier, Basis wanted) {
        Vec3 angles = within(carrier.rotation(), wanted).tidyEuler();
        return Edits.with(
                entity,
                Entity.ROTATION,
                tidy(new Vec3(Degrees.shorterTurn(0, angles.x()), angles.y(), Degrees.shorterTurn(0, angles.z()))));
    }

    private static Basis within(Basis outer, Basis inner) {
        return new Basis(outer.toLocal(inner.right()), outer.toLocal(inner.up()), outer.toLocal(inner.forward()));
    }

    /** Rounds to six decimals, so that floating-point error does not put long numbers into the file. */
    public static Vec3 tidy(Vec3 vector) {
        return new Vec3(Numbers.round(vector.x(), 6), Numbers.round(vector.y(), 6), Numbers.round(vector.z(), 6));
    }
}
