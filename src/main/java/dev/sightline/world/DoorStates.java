package dev.sightline.world;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Doors.Opener;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;

/**
 * Which doors are open in one world, and why. That depends only on where the world's agents are, so a run keeps no state
 * for doors. Distance is measured from an agent's position to the nearest point of the door's colliders. Immutable.
 */
public final class DoorStates {
    /**
     * An agent that a door opens for.
     *
     * @param nearest the point of the door that is nearest to the agent's position
     * @param otherStorey whether the agent is above or below the door, with a floor between them
     */
    public record Approach(int agent, Vec3 position, Vec3 nearest, boolean otherStorey) {
        public double distance() {
            return position.distance(nearest);
        }
    }

    private final Doors doors;
    private final Level level;

    /** The world as it would be with every door shut. */
    private final PosedEntities shut;

    private final Set<Integer> open;

    DoorStates(Doors doors, PosedEntities shut) {
        this.doors = doors;
        this.shut = shut;
        level = doors.level();
        open = doors.isEmpty() ? Set.of() : openWithout(-1);
    }

    /** The same world with exactly these doors open, wherever its agents are. */
    DoorStates(DoorStates base, Set<Integer> open) {
        doors = base.doors;
        shut = base.shut;
        level = base.level;
        this.open = Collections.unmodifiableNavigableSet(new TreeSet<>(open));
    }

    public Doors doors() {
        return doors;
    }

    /** The open doors, in file order. */
    public Set<Integer> open() {
        return open;
    }

    public boolean isOpen(int door) {
        return open.contains(door);
    }

    /** Whether an entity would be present with every door shut. It is not before it appears, nor after it vanishes. */
    public boolean exists(int entity) {
        return shut.isPresent(entity);
    }

    /** The doors that the agents hold open, leaving out those in an entity's subtree. */
    public Set<Integer> openWithout(int entity) {
        NavigableSet<Integer> found = new TreeSet<>();
        for (Opener opener : doors.openers()) {
            int agent = opener.entity();
            if (shut.isPresent(agent) && (entity < 0 || !level.hierarchy().isInSubtree(agent, entity))) {
                forEachOpenedBy(opener, shut.pose(agent).position(), found::add);
            }
        }
        return Collections.unmodifiableNavigableSet(found);
    }

    /** The doors that an agent would hold open if its entity were at a position. An entity that is no agent opens none. */
    public Set<Integer> openedAt(int agent, Vec3 position) {
        if (doors.isEmpty()) {
            return Set.of();
        }
        NavigableSet<Integer> found = new TreeSet<>();
        doors.opener(agent).ifPresent(opener -> forEachOpenedBy(opener, position, found::add));
        return Collections.unmodifiableNavigableSet(found);
    }

    private void forEachOpenedBy(Opener opener, Vec3 position, IntConsumer visitor) {
        doors.forEachAround(Aabb.around(position, Vec3.ZERO), door -> {
            if (doors.opensFor(door, opener) && exists(door) && holdsOpen(approach(door, opener, position), door)) {
                visitor.accept(door);
            }
        });
    }

    private boolean holdsOpen(Approach approach, int door) {
        return !approach.otherStorey && approach.distance() <= doors.rangeOf(door) + Shape.SKIN;
    }

    /** The nearest of the agents that hold a door open. */
    public Optional<Approach> holderOf(int door) {
        return nearestTo(door).filter(approach -> exists(door) && holdsOpen(approach, door));
    }

    /** The agent that holds a door open if there is one, or else the nearest that it opens for. */
    public Optional<Approach> nearestTo(int door) {
        return doors.openers().stream()
                .filter(opener -> shut.isPresent(opener.entity()) && doors.opensFor(door, opener))
                .map(opener -> approach(door, opener, shut.pose(opener.entity()).position()))
                .min(Comparator.comparing((Approach approach) -> !holdsOpen(approach, door))
                        .thenComparingDouble(Approach::distance));
    }

    /** The solid colliders that a door has when it is shut or, if there are none, its triggers. */
    public List<Body> collidersOf(int door) {
        List<Body> solids = new ArrayList<>(1);
        List<Body> triggers = new ArrayList<>(0);
        for (int part : level.subtreeOf(door)) {
            Body body = shut.bodyOrNull(part);
            if (body != null) {
                (body.trigger() ? triggers : solids).add(body);
            }
        }
        return solids.isEmpty() ? triggers : solids;
    }

    /** The colliders of all doors, open or shut, whose bounds overlap a region, in file order. */
    public List<Body> collidersIn(Aabb region) {
        if (doors.isEmpty()) {
            return List.of();
        }
        NavigableSet<Body> found = new TreeSet<>(Comparator.comparingInt(Body::entity));
        doors.forEachAround(
                region,
                door -> collidersOf(door).stream()
                        .filter(body -> region.accepts(body.bounds()))
                        .forEach(found::add));
        return List.copyOf(found);
    }

    /** Whether a point is near enough to a door for an agent there to open it, if no floor is between them. */
    public boolean isInRange(int door, Vec3 point) {
        return nearestPoint(door, collidersOf(door), point).distance(point) <= doors.rangeOf(door) + Shape.SKIN;
    }

    private Vec3 nearestPoint(int door, List<Body> colliders, Vec3 point) {
        Vec3 nearest = null;
        for (Body body : colliders) {
            Vec3 own = body.shape().nearest(point);
            nearest = nearest == null || own.distance(point) < nearest.distance(point) ? own : nearest;
        }
        return nearest == null ? shut.pose(door).position() : nearest;
    }

    private Approach approach(int door, Opener opener, Vec3 position) {
        List<Body> colliders = collidersOf(door);
        Vec3 nearest = nearestPoint(door, colliders, position);
        boolean otherStorey = !colliders.isEmpty()
                && nearest.distance(position) <= doors.rangeOf(door) + Shape.SKIN
                && isOnOtherStorey(position.plus(0, opener.middle(), 0), colliders);
        return new Approach(opener.entity(), position, nearest, otherStorey);
    }

    /** An agent that is above or below a door needs a clear line to its centre, as it has to a hatch or a low gate. */
    private boolean isOnOtherStorey(Vec3 middle, List<Body> colliders) {
        Aabb door = colliders.get(0).bounds();
        for (int i = 1; i < colliders.size(); i++) {
            door = door.union(colliders.get(i).bounds());
        }
        if (middle.y() >= door.minY() && middle.y() <= door.maxY()) {
            return false;
        }
        Vec3 center = door.center();
        Ray ray = new Ray().set(middle, center.minus(middle).normalised());
        BodyIndex index = level.staticIndex();
        return index.bvh.anyMatch(Aabb.of(List.of(middle, center)), Bvh.ALL_LAYERS, item -> {
            Body body = index.bodies[item];
            return !body.trigger() && body.shape().cast(ray, middle.distance(center)) != Ray.MISS;
        });
    }
}
