package dev.sightline.world;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsFilter;
import dev.sightline.geometry.Pose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A level on one tick: its shared fixed bodies, and the moving ones in a small tree of their own. Immutable. */
public final class World {
    private final Level level;
    private final Map<Integer, Pose> poses = new HashMap<>();
    private final Map<Integer, Body> movedBodies = new HashMap<>();
    private final BitSet absent = new BitSet();
    private final BodyTree moving;

    /** The level as authored. */
    public World(Level level) {
        this(level, 0, Map.of());
    }

    /** The level on a tick, with some agents at other world poses. What they carry goes with them. */
    public World(Level level, int tick, Map<Integer, Pose> agentPoses) {
        this.level = level;
        List<Body> bodies = new ArrayList<>();
        for (int entity : level.movers()) {
            Pose pose = agentPoses.get(entity);
            int parent = level.hierarchy().parentOf(entity);
            absent.set(entity, !level.entity(entity).isDueOn(tick) || (parent >= 0 && absent.get(parent)));
            Pose carrier = poses.get(parent);
            if (pose == null && carrier != null) {
                pose = Level.childPose(carrier, level.entity(entity));
            }
            if (pose != null) {
                poses.put(entity, pose);
                level.bodyAt(entity, pose).ifPresent(body -> movedBodies.put(entity, body));
            }
            body(entity).ifPresent(bodies::add);
        }
        bodies.sort(Comparator.comparingInt(Body::entity));
        moving = new BodyTree(bodies.toArray(Body[]::new));
    }

    public Level level() {
        return level;
    }

    public Pose pose(int entity) {
        Pose moved = level.isMoving(entity) ? poses.get(entity) : null;
        return moved != null ? moved : level.pose(entity);
    }

    /** Whether the entity takes part on this tick. */
    public boolean isPresent(int entity) {
        return level.isActive(entity) && !absent.get(entity);
    }

    /** The entity's collider, if it has one and is present. */
    public Optional<Body> body(int entity) {
        if (!isPresent(entity)) {
            return Optional.empty();
        }
        Body moved = level.isMoving(entity) ? movedBodies.get(entity) : null;
        return moved != null ? Optional.of(moved) : level.body(entity);
    }

    /** The colliders of an entity and its descendants, in file order. */
    public List<Body> familyBodies(int entity) {
        return level.hierarchy()
                .family(entity)
                .sorted()
                .mapToObj(this::body)
                .flatMap(Optional::stream)
                .toList();
    }

    /** The bounds of an entity's position and of all that it carries. */
    public Aabb familyBounds(int entity) {
        Aabb bounds = familyBodies(entity).stream().map(Body::bounds).reduce(Aabb.EMPTY, Aabb::union);
        return bounds.isEmpty() ? bounds.including(pose(entity).position()) : bounds;
    }

    /** The bodies that can change from tick to tick, in file order. */
    public List<Body> movingBodies() {
        return Collections.unmodifiableList(Arrays.asList(moving.bodies));
    }

    /** The bodies on a mask whose bounds the filter accepts, in file order. */
    public List<Body> bodiesIn(BoundsFilter filter, int mask) {
        List<Body> found = new ArrayList<>();
        anyNear(filter, mask, body -> {
            if (filter.accepts(body.searchBounds())) {
                found.add(body);
            }
            return false;
        });
        found.sort(Comparator.comparingInt(Body::entity));
        return found;
    }

    /** Offers, in no set order, the bodies on a mask that the filter accepts and some neighbours, until one is taken. */
    public boolean anyNear(BoundsFilter filter, int mask, Predicate<Body> take) {
        return anyNear(level.fixed(), filter, mask, take) || anyNear(moving, filter, mask, take);
    }

    private static boolean anyNear(BodyTree bodies, BoundsFilter filter, int mask, Predicate<Body> take) {
        return bodies.tree.any(
                filter, mask, i -> (bodies.bodies[i].layer() & mask) != 0 && take.test(bodies.bodies[i]));
    }

    BodyTree moving() {
        return moving;
    }
}
