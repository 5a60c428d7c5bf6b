package dev.sightline.world;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsFilter;
import dev.sightline.geometry.Pose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A level on one tick. It shares the level's static bodies, and keeps the dynamic ones in a small BVH of their own.
 * Immutable.
 */
public final class World {
    /** The BVH of dynamic bodies is rebuilt after this many ticks, and only refitted in between. */
    private static final int TICKS_A_GROUPING = 100;

    private final Level level;

    // These three are indexed by the entity's dynamic slot. A pose is null while it is as authored.
    private final @Nullable Pose[] poses;
    private final @Nullable Body[] bodies;
    private final boolean[] absent;

    private final BodyTree moving;
    private final int groupedOn;

    /** The level as authored. */
    public World(Level level) {
        this(level, 0, Map.of());
    }

    /** The level on a tick, with some agents at other world poses. Their descendants move with them. */
    public World(Level level, int tick, Map<Integer, Pose> agentPoses) {
        this(level, tick, agentPoses::get, null);
    }

    /**
     * The same level on another tick, sharing what has not moved. {@code agentPoses} gives null for an agent that is at
     * its authored pose.
     */
    public World on(int tick, IntFunction<@Nullable Pose> agentPoses) {
        return new World(level, tick, agentPoses, this);
    }

    private World(Level level, int tick, IntFunction<@Nullable Pose> agentPoses, @Nullable World earlier) {
        this.level = level;
        Movers movers = level.movers();
        poses = new Pose[movers.count()];
        bodies = new Body[movers.count()];
        absent = new boolean[movers.count()];
        for (int place : movers.parentsFirst) {
            int entity = movers.entities[place];
            int carrier = movers.carriers[place];
            absent[place] =
                    (movers.timed[place] && !level.entity(entity).isDueOn(tick)) || (carrier >= 0 && absent[carrier]);
            Pose pose = agentPoses.apply(entity);
            Pose carried = carrier < 0 ? null : poses[carrier];
            poses[place] = pose == null && carried != null ? Level.childPose(carried, level.entity(entity)) : pose;
            bodies[place] = earlier != null && Objects.equals(earlier.poses[place], poses[place])
                    ? earlier.bodies[place]
                    : level.bodyOrNull(entity, poses[place]);
        }
        Body[] present = presentBodies();
        if (earlier != null
                && Math.abs(tick - earlier.groupedOn) < TICKS_A_GROUPING
                && earlier.moving.bodies.length == present.length) {
            moving = earlier.moving.followed(present);
            groupedOn = earlier.groupedOn;
        } else {
            moving = BodyTree.moving(present);
            groupedOn = tick;
        }
    }

    private Body[] presentBodies() {
        List<Body> present = new ArrayList<>(bodies.length);
        for (int place = 0; place < bodies.length; place++) {
            Body body = bodies[place];
            if (body != null && !absent[place]) {
                present.add(body);
            }
        }
        return present.toArray(new Body[0]);
    }

    public Level level() {
        return level;
    }

    public Pose pose(int entity) {
        int place = level.movers().placeOf(entity);
        Pose moved = place < 0 ? null : poses[place];
        return moved != null ? moved : level.pose(entity);
    }

    /** Whether the entity takes part on this tick. */
    public boolean isPresent(int entity) {
        int place = level.movers().placeOf(entity);
        return place < 0 ? level.isActive(entity) : !absent[place];
    }

    /** The entity's collider, if it has one and is present. */
    public Optional<Body> body(int entity) {
        return Optional.ofNullable(bodyOrNull(entity));
    }

    /** {@link #body}, for work that must not allocate. */
    public @Nullable Body bodyOrNull(int entity) {
        int place = level.movers().placeOf(entity);
        return !isPresent(entity) ? null : place < 0 ? level.bodyOrNull(entity, null) : bodies[place];
    }

    /** The colliders of an entity and its descendants, in file order. */
    public List<Body> familyBodies(int entity) {
        List<Body> family = new ArrayList<>(1);
        for (int member : level.familyOf(entity)) {
            body(member).ifPresent(family::add);
        }
        return Collections.unmodifiableList(family);
    }

    /** The bounds of the colliders in an entity's subtree, or just its position if there are none. */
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

    /**
     * Whether the predicate holds for any body on the mask whose bounds the filter accepts. Bodies are tested in no
     * particular order until one matches, and may include near misses.
     */
    public boolean anyNear(BoundsFilter filter, int mask, Predicate<Body> take) {
        return new Gatherer().any(this, filter, mask, take);
    }

    /**
     * The bodies that differ between two worlds, as consecutive before and after pairs. The result is empty if entities
     * appeared or vanished, the level's structure changed, or more than {@code maxChanges} bodies differ.
     */
    public Optional<List<Body>> changesSince(World earlier, int most) {
        if (!level.isArrangedLike(earlier.level) || !Arrays.equals(absent, earlier.absent)) {
            return Optional.empty();
        }
        List<Body> changed = new ArrayList<>();
        boolean few = addChanges(earlier.moving.bodies, moving.bodies, changed, most)
                && (level.sharesFixedBodiesWith(earlier.level)
                        || addChanges(earlier.level.fixed().bodies, level.fixed().bodies, changed, most));
        return few ? Optional.of(changed) : Optional.empty();
    }

    private static boolean addChanges(Body[] before, Body[] now, List<Body> changed, int most) {
        for (int i = 0; before.length == now.length && i < now.length && changed.size() <= 2 * most; i++) {
            if (!Objects.equals(before[i], now[i])) {
                changed.add(before[i]);
                changed.add(now[i]);
            }
        }
        return before.length == now.length && changed.size() <= 2 * most;
    }

    BodyTree moving() {
        return moving;
    }
}
