package dev.sightline.world;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A level on one tick. It shares the level's static bodies, and keeps the dynamic ones in a small BVH of their own.
 * Immutable.
 */
public final class World implements PosedEntities {
    /** The BVH of dynamic bodies is rebuilt after this many ticks, and only refitted in between. */
    private static final int TICKS_PER_REBUILD = 100;

    private final Level level;

    // These five are indexed by the entity's dynamic slot. A pose is null while it is as authored.
    private final @Nullable Pose[] poses;
    private final @Nullable Body[] bodies;
    private final boolean[] absent;
    private final boolean[] crouching;

    /** What is absent even with every door shut, because it has not yet appeared or has vanished. */
    private final boolean[] absentByTime;

    private final DoorStates doors;
    private final BodyIndex dynamicIndex;
    private final int rebuildTick;

    /** Built on first use. Threads that race to do so store equivalent values. */
    private volatile @Nullable Lighting lighting;

    /** The level as authored. */
    public World(Level level) {
        this(level, 0, Map.of());
    }

    /** The level on a tick, with some agents at other world poses. Their descendants move with them. */
    public World(Level level, int tick, Map<Integer, Pose> agentPoses) {
        this(level, tick, agentPoses::get, agent -> false, null);
    }

    /**
     * The same level on another tick, sharing what has not moved. {@code agentPoses} gives null for an agent that is at
     * its authored pose.
     */
    public World atTick(int tick, IntFunction<@Nullable Pose> agentPoses, IntPredicate crouches) {
        return new World(level, tick, agentPoses, crouches, this);
    }

    /** An edited level as authored. It refits this world's index of dynamic bodies, if few of them have changed. */
    public World inLevel(Level edited) {
        return new World(edited, 0, agent -> null, agent -> false, edited.hasMovedFewSince(level) ? this : null);
    }

    private World(
            Level level,
            int tick,
            IntFunction<@Nullable Pose> agentPoses,
            IntPredicate crouches,
            @Nullable World previous) {
        this.level = level;
        World sameLevel = previous != null && previous.level.equals(level) ? previous : null;
        DynamicEntities dynamic = level.dynamicEntities();
        poses = new Pose[dynamic.count()];
        bodies = new Body[dynamic.count()];
        absentByTime = new boolean[dynamic.count()];
        crouching = new boolean[dynamic.count()];
        for (int slot : dynamic.parentsFirst) {
            int entity = dynamic.entities[slot];
            int parentSlot = dynamic.parentSlots[slot];
            absentByTime[slot] = (dynamic.timed[slot] && !level.entity(entity).isPresentOn(tick))
                    || (parentSlot >= 0 && absentByTime[parentSlot]);
            crouching[slot] = crouches.test(entity) || (parentSlot >= 0 && crouching[parentSlot]);
            Pose pose = agentPoses.apply(entity);
            Pose parentPose = parentSlot < 0 ? null : poses[parentSlot];
            poses[slot] = pose == null && parentPose != null ? Level.childPose(parentPose, level.entity(entity)) : pose;
            bodies[slot] = sameLevel != null && Objects.equals(sameLevel.poses[slot], poses[slot])
                    ? sameLevel.bodies[slot]
                    : level.bodyOrNull(entity, poses[slot]);
        }
        doors = new DoorStates(sameLevel == null ? new Doors(level) : sameLevel.doors.doors(), new WithDoorsShut());
        absent = absentWith(doors.open());
        Body[] indexed = bodiesWithout(absentByTime);
        if (previous != null && previous.hasIndexOf(indexed, absent)) {
            dynamicIndex = previous.dynamicIndex;
            rebuildTick = previous.rebuildTick;
        } else if (previous != null
                && Math.abs(tick - previous.rebuildTick) < TICKS_PER_REBUILD
                && previous.dynamicIndex.bodies.length == indexed.length) {
            dynamicIndex = previous.dynamicIndex.withMovedBodies(indexed, this::isPresent);
            rebuildTick = previous.rebuildTick;
        } else {
            dynamicIndex = BodyIndex.ofDynamic(indexed, this::isPresent);
            rebuildTick = tick;
        }
    }

    @SuppressWarnings(
            "ReferenceEquality") // A body that has not moved is the same object, and a miss only costs a refit.
    private boolean hasIndexOf(Body[] indexed, boolean[] leftOut) {
        return indexed.length == dynamicIndex.bodies.length
                && IntStream.range(0, indexed.length).allMatch(i -> indexed[i] == dynamicIndex.bodies[i])
                && Arrays.equals(absent, leftOut);
    }

    private World(World base, Set<Integer> openDoors) {
        level = base.level;
        poses = base.poses;
        bodies = base.bodies;
        crouching = base.crouching;
        absentByTime = base.absentByTime;
        rebuildTick = base.rebuildTick;
        doors = new DoorStates(base.doors, openDoors);
        absent = absentWith(openDoors);
        dynamicIndex = base.dynamicIndex.withMovedBodies(base.dynamicIndex.bodies, this::isPresent);
    }

    /** This world with exactly these doors open, wherever its agents are. */
    public World withOpenDoors(Set<Integer> openDoors) {
        return openDoors.equals(doors.open()) ? this : new World(this, openDoors);
    }

    public DoorStates doors() {
        return doors;
    }

    private boolean[] absentWith(Set<Integer> openDoors) {
        boolean[] all = openDoors.isEmpty() ? absentByTime : absentByTime.clone();
        for (int door : openDoors) {
            for (int part : level.subtreeOf(door)) {
                int slot = level.dynamicEntities().slotOf(part);
                if (slot >= 0) {
                    all[slot] = true;
                }
            }
        }
        return all;
    }

    private Body[] bodiesWithout(boolean[] leftOut) {
        List<Body> present = new ArrayList<>(bodies.length);
        for (int slot = 0; slot < bodies.length; slot++) {
            Body body = bodies[slot];
            if (body != null && !leftOut[slot]) {
                present.add(body);
            }
        }
        return present.toArray(new Body[0]);
    }

    public Level level() {
        return level;
    }

    @Override
    public Pose pose(int entity) {
        Pose moved = movedPose(entity);
        return moved != null ? moved : level.pose(entity);
    }

    /** An inactive entity has no slot, but still follows its parent, because a rule may use it as a marker. */
    private @Nullable Pose movedPose(int entity) {
        int slot = level.dynamicEntities().slotOf(entity);
        if (slot >= 0) {
            return poses[slot];
        }
        int parent = level.isAgentDriven(entity) ? level.hierarchy().parentOf(entity) : -1;
        Pose parentPose = parent < 0 ? null : movedPose(parent);
        return parentPose == null ? null : Level.childPose(parentPose, level.entity(entity));
    }

    /** Whether the entity takes part on this tick. An open door and its descendants do not. */
    @Override
    public boolean isPresent(int entity) {
        int slot = level.dynamicEntities().slotOf(entity);
        return slot < 0 ? level.isActive(entity) : !absent[slot];
    }

    /** Whether the entity is an agent that crouches, or is carried by one. */
    public boolean isCrouching(int entity) {
        int slot = level.dynamicEntities().slotOf(entity);
        return slot >= 0 && crouching[slot];
    }

    /** The entity's collider, if it has one and is present. */
    public Optional<Body> body(int entity) {
        return Optional.ofNullable(bodyOrNull(entity));
    }

    /** {@link #body}, for work that must not allocate. */
    @Override
    public @Nullable Body bodyOrNull(int entity) {
        int slot = level.dynamicEntities().slotOf(entity);
        return !isPresent(entity) ? null : slot < 0 ? level.bodyOrNull(entity, null) : bodies[slot];
    }

    /** The colliders of an entity and its descendants, in file order. */
    public List<Body> subtreeBodies(int entity) {
        List<Body> subtree = new ArrayList<>(1);
        for (int member : level.subtreeOf(entity)) {
            body(member).ifPresent(subtree::add);
        }
        return Collections.unmodifiableList(subtree);
    }

    /** The bounds of the colliders in an entity's subtree, or just its position if there are none. */
    public Aabb subtreeBounds(int entity) {
        Aabb bounds = subtreeBodies(entity).stream().map(Body::bounds).reduce(Aabb.EMPTY, Aabb::union);
        return bounds.isEmpty() ? bounds.including(pose(entity).position()) : bounds;
    }

    /**
     * The centre of the bounds of the colliders in an entity's subtree, or its position if there are none. Triggers
     * count only if nothing is solid, because a guard's trigger is often its view.
     */
    public Vec3 middleOf(int entity) {
        return Vec3.of(Placement.locateMiddle(level, this, entity, new MutableAabb(), new Vector3d()));
    }

    /** The bodies that can change from tick to tick, in file order. */
    public List<Body> dynamicBodies() {
        return Collections.unmodifiableList(
                Arrays.asList(doors.open().isEmpty() ? dynamicIndex.bodies : bodiesWithout(absent)));
    }

    /** Those of them whose bounds the filter accepts. */
    public List<Body> dynamicBodiesIn(AabbFilter filter) {
        List<Body> found = new ArrayList<>();
        dynamicIndex.bvh.anyMatch(filter, Bvh.ALL_LAYERS, item -> {
            if (filter.accepts(dynamicIndex.bodies[item].bounds())) {
                found.add(dynamicIndex.bodies[item]);
            }
            return false;
        });
        found.sort(Comparator.comparingInt(Body::entity));
        return found;
    }

    public Lighting lighting() {
        Lighting known = lighting;
        if (known == null) {
            known = new Lighting(this);
            lighting = known;
        }
        return known;
    }

    /** The bodies on a mask whose bounds the filter accepts, in file order. */
    public List<Body> bodiesIn(AabbFilter filter, int mask) {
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
    public boolean anyNear(AabbFilter filter, int mask, Predicate<Body> predicate) {
        return new BodyQuery().anyMatch(this, filter, mask, predicate);
    }

    /**
     * The bodies that differ between two worlds, as consecutive before and after pairs. The result is empty if entities
     * appeared or vanished, the level's structure changed, or more than {@code maxChanges} bodies differ.
     */
    public Optional<List<Body>> changesSince(World previous, int maxChanges) {
        if (!level.sharesStructureWith(previous.level) || !Arrays.equals(absent, previous.absent)) {
            return Optional.empty();
        }
        List<Body> changed = new ArrayList<>();
        boolean withinLimit = addChanges(previous.dynamicIndex.bodies, dynamicIndex.bodies, changed, maxChanges)
                && (level.sharesStaticBodiesWith(previous.level)
                        || addChanges(
                                previous.level.staticIndex().bodies, level.staticIndex().bodies, changed, maxChanges));
        return withinLimit ? Optional.of(changed) : Optional.empty();
    }

    private static boolean addChanges(Body[] before, Body[] after, List<Body> changed, int maxChanges) {
        for (int i = 0; before.length == after.length && i < after.length && changed.size() <= 2 * maxChanges; i++) {
            if (!Objects.equals(before[i], after[i])) {
                changed.add(before[i]);
                changed.add(after[i]);
            }
        }
        return before.length == after.length && changed.size() <= 2 * maxChanges;
    }

    BodyIndex dynamicIndex() {
        return dynamicIndex;
    }

    /** What decides which doors are open. It reads only the fields that are set before they are decided. */
    private final class WithDoorsShut implements PosedEntities {
        @Override
        public Pose pose(int entity) {
            return World.this.pose(entity);
        }

        @Override
        public boolean isPresent(int entity) {
            int slot = level.dynamicEntities().slotOf(entity);
            return slot < 0 ? level.isActive(entity) : !absentByTime[slot];
        }

        @Override
        public @Nullable Body bodyOrNull(int entity) {
            int slot = level.dynamicEntities().slotOf(entity);
            return !isPresent(entity) ? null : slot < 0 ? level.bodyOrNull(entity, null) : bodies[slot];
        }
    }
}
