package dev.sightline.world;

import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/**
 * All that decides how a target is lit and concealed, apart from the world around it. It lets a proxy be measured
 * somewhere else than the entity that it stands for.
 *
 * @param whole the entity whose colliders in the world cast no shadow on it, with its descendants, or -1
 * @param replaced the entity whose lamps and hiding places in the world do not count, with its descendants, or -1
 * @param lamps the lamps that it carries in their place
 * @param hidingPlaces the triggers of the hiding places that it carries in their place
 */
public record Placement(
        Vec3 middle, boolean crouching, int whole, int replaced, List<Lamp> lamps, List<Body> hidingPlaces) {

    /** A target that is in no scene. */
    public static Placement at(Vec3 middle, boolean crouching) {
        return new Placement(middle, crouching, -1, -1, List.of(), List.of());
    }

    /** An entity where it is in a world, together with the rest of its {@linkplain LevelLighting#wholeOf whole}. */
    public static Placement of(World world, int part) {
        int whole = world.level().lighting().wholeOf(part);
        return new Placement(world.middleOf(whole), crouches(world, whole), whole, -1, List.of(), List.of());
    }

    /** A part of a proxy that stands in for the entity {@code root} and its descendants. */
    public static Placement ofProxy(Level level, PosedEntities proxy, int root, int part, boolean crouching) {
        int whole = level.lighting().wholeOf(part);
        boolean isWithinProxy = level.hierarchy().isInSubtree(whole, root);
        List<Lamp> lamps = new ArrayList<>();
        List<Body> hidingPlaces = new ArrayList<>();
        for (int member : level.subtreeOf(root)) {
            Entity entity = level.entity(member);
            if (entity.has(Entity.LIGHT) && proxy.isPresent(member)) {
                lamps.add(Lamp.of(level, member, proxy.pose(member)));
            }
            Body body = entity.has(Entity.CONCEALS) ? proxy.bodyOrNull(member) : null;
            if (body != null) {
                hidingPlaces.add(body);
            }
        }
        Vector3d middle = locateMiddle(level, proxy, isWithinProxy ? whole : root, new MutableAabb(), new Vector3d());
        return new Placement(
                Vec3.of(middle),
                crouching,
                isWithinProxy ? root : whole,
                root,
                List.copyOf(lamps),
                List.copyOf(hidingPlaces));
    }

    /** {@link World#middleOf}, for work that must not allocate. */
    static Vector3d locateMiddle(Level level, PosedEntities posed, int entity, MutableAabb scratch, Vector3d out) {
        return includeBodies(level, posed, entity, false, scratch.clear())
                        || includeBodies(level, posed, entity, true, scratch)
                ? scratch.center(out)
                : posed.pose(entity).matrix().getTranslation(out);
    }

    private static boolean includeBodies(
            Level level, PosedEntities posed, int entity, boolean triggers, MutableAabb bounds) {
        boolean found = false;
        for (int member : level.subtreeOf(entity)) {
            Body body = posed.bodyOrNull(member);
            if (body != null && body.trigger() == triggers) {
                bounds.include(body.bounds());
                found = true;
            }
        }
        return found;
    }

    /** A listed target may be the parent of the agent that crouches. */
    static boolean crouches(World world, int whole) {
        for (int member : world.level().subtreeOf(whole)) {
            if (world.isCrouching(member)) {
                return true;
            }
        }
        return false;
    }

    public Placement translated(Vec3 offset) {
        return new Placement(
                middle.plus(offset),
                crouching,
                whole,
                replaced,
                lamps.isEmpty()
                        ? lamps
                        : lamps.stream().map(lamp -> lamp.translated(offset)).toList(),
                hidingPlaces.isEmpty()
                        ? hidingPlaces
                        : hidingPlaces.stream()
                                .map(body -> body.translated(offset))
                                .toList());
    }
}
