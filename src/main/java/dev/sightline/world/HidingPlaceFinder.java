package dev.sightline.world;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Ray;
import dev.sightline.scene.Entity;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Finds the hiding place that conceals a target's middle. It does not allocate. Not thread-safe. */
public final class HidingPlaceFinder {
    private final BodyQuery bodyQuery = new BodyQuery();
    private final MutableAabb scratch = new MutableAabb();
    private final Vector3d point = new Vector3d();
    private final Ray ray = new Ray().anyHit(true);
    private final Predicate<Body> considerWorldBody = this::considerWorldBody;
    private @Nullable Level currentLevel;
    private boolean crouching;
    private int replaced;
    private int found;

    /** The first hiding place in file order that conceals an entity where it is in the world, or -1. */
    public int placeOf(World world, int part) {
        Level level = world.level();
        if (!level.lighting().hasHidingPlaces()) {
            return -1;
        }
        int entity = level.lighting().wholeOf(part);
        int slot = level.dynamicEntities().slotOf(entity);
        int known = slot < 0 ? 0 : world.lighting().hidingPlaces.get(slot);
        if (known != 0) {
            return known - 2;
        }
        Placement.locateMiddle(level, world, entity, scratch, point);
        int place = find(world, Placement.crouches(world, entity), -1, List.of());
        if (slot >= 0) {
            world.lighting().hidingPlaces.lazySet(slot, place + 2);
        }
        return place;
    }

    /** The first hiding place in file order that conceals a target, or -1. */
    public int placeOf(World world, Placement target) {
        point.set(target.middle().x(), target.middle().y(), target.middle().z());
        return world.level().lighting().hasHidingPlaces()
                ? find(world, target.crouching(), target.replaced(), target.hidingPlaces())
                : -1;
    }

    /** Writes the middle by which an entity is lit and concealed. */
    public Vector3d locateMiddle(World world, int part, Vector3d out) {
        return Placement.locateMiddle(
                world.level(), world, world.level().lighting().wholeOf(part), scratch, out);
    }

    private int find(World world, boolean crouches, int replacedEntity, List<Body> carried) {
        currentLevel = world.level();
        crouching = crouches;
        replaced = replacedEntity;
        found = -1;
        scratch.set(point.x, point.y, point.z, point.x, point.y, point.z);
        bodyQuery.anyMatch(world, scratch, Bvh.ALL_LAYERS, considerWorldBody);
        for (int i = 0; i < carried.size(); i++) {
            consider(carried.get(i));
        }
        return found;
    }

    private boolean considerWorldBody(Body body) {
        if (replaced < 0 || !requireNonNull(currentLevel).hierarchy().isInSubtree(body.entity(), replaced)) {
            consider(body);
        }
        return false;
    }

    private void consider(Body body) {
        if (body.trigger() && (found < 0 || body.entity() < found)) {
            Entity entity = requireNonNull(currentLevel).entity(body.entity());
            if (entity.has(Entity.CONCEALS)
                    && (crouching || entity.get(Entity.CONCEALS) == Entity.Conceals.ALWAYS)
                    && body.shape().encloses(point.x, point.y, point.z, ray)) {
                found = body.entity();
            }
        }
    }
}
