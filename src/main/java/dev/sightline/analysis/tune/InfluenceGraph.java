package dev.sightline.analysis.tune;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Light;
import dev.sightline.scene.Range;
import dev.sightline.world.Body;
import dev.sightline.world.Doors;
import dev.sightline.world.Level;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Says which actors can change what others sense or do, given where all of them went. It is conservative: it may find an
 * influence where there is none, but never the reverse. Actors are given by their indices. Immutable.
 *
 * <p>One actor influences another if the other names it, could see it or be blocked or shaded by it, could hear it or be muffled
 * by it, or is within its alarm or in its way. One that may open a door influences everybody. An influence passes on only
 * through an actor that {@link Actor#responds}.
 */
final class InfluenceGraph {
    private final Level level;
    private final List<Actor> actors;
    private final List<ActorTrack> tracks;
    private final double loudestNoise;
    private final double maxLampRange;
    private final double largestRadius;
    private final List<Aabb> doorRanges;

    /** For each actor, the roots of the actors that it names, and of those that lie under an entity that it names. */
    private final List<Set<Integer>> namedRoots;

    /** {@code loudestNoise} is the greatest radius of any noise in the runs that the tracks are from. */
    InfluenceGraph(Level level, List<Actor> actors, List<ActorTrack> tracks, double loudestNoise) {
        this.loudestNoise = loudestNoise;
        this.level = level;
        this.actors = actors;
        this.tracks = tracks;
        maxLampRange = level.lighting().hasDarkness()
                ? level.activeWith(Entity.LIGHT)
                        .mapToDouble(
                                lamp -> level.entity(lamp).get(Entity.LIGHT).get(Light.RANGE))
                        .max()
                        .orElse(0)
                : 0;
        largestRadius = actors.stream().mapToDouble(Actor::radius).max().orElse(0);
        Doors doors = new Doors(level);
        doorRanges = doors.all()
                .mapToObj(door -> level.hierarchy()
                        .subtree(door)
                        .mapToObj(part -> level.body(part).map(Body::bounds).orElse(Aabb.EMPTY))
                        .reduce(Aabb.around(level.pose(door).position(), Vec3.ZERO), Aabb::union)
                        .expanded(level.isAgentDriven(door) ? 4 * Range.WORLD_LIMIT : doors.rangeOf(door)))
                .toList();
        namedRoots = actors.stream()
                .map(actor -> actor.references().stream()
                        .flatMap(entity -> rootsAround(level, entity).boxed())
                        .collect(Collectors.toSet()))
                .toList();
    }

    private InfluenceGraph(InfluenceGraph base, List<Actor> actors, List<ActorTrack> tracks, double loudestNoise) {
        this.loudestNoise = Math.max(base.loudestNoise, loudestNoise);
        level = base.level;
        maxLampRange = base.maxLampRange;
        largestRadius = base.largestRadius;
        doorRanges = base.doorRanges;
        namedRoots = base.namedRoots;
        this.actors = actors;
        this.tracks = tracks;
    }

    /** The same actors with other numbers in their settings, on other tracks, or with a louder noise. */
    InfluenceGraph with(List<Actor> otherActors, List<ActorTrack> otherTracks, double otherNoise) {
        return new InfluenceGraph(this, otherActors, otherTracks, otherNoise);
    }

    /** The roots of the actor that an entity is part of, and of those under it. */
    static IntStream rootsAround(Level level, int entity) {
        return level.hierarchy()
                .subtree(entity)
                .map(part -> Actor.rootOf(level, part))
                .filter(root -> root >= 0)
                .distinct();
    }

    /** These actors, and all whose senses or doings can differ if the senses of these do. */
    BitSet influencedBy(BitSet changed) {
        BitSet found = (BitSet) changed.clone();
        Deque<Integer> open = new ArrayDeque<>(changed.stream().boxed().toList());
        while (!open.isEmpty()) {
            int source = open.pop();
            boolean isFeltEverywhere = actors.get(source).responds() && isFeltEverywhere(source);
            for (int other = found.nextClearBit(0); other < actors.size(); other = found.nextClearBit(other + 1)) {
                if (isFeltEverywhere
                        || feeds(source, other)
                        || (actors.get(source).responds() && influences(source, other))) {
                    found.set(other);
                    open.push(other);
                }
            }
        }
        return found;
    }

    /**
     * What must be simulated for some actors to sense and do exactly what they would in the whole level.
     *
     * @param sensing the actors that need their senses and their behaviour
     * @param present those, and the actors that need only be there and walk their routes
     */
    record Slice(BitSet sensing, BitSet present) {
        boolean contains(Slice other) {
            return other.sensing.stream().allMatch(sensing::get)
                    && other.present.stream().allMatch(present::get);
        }
    }

    Slice sliceFor(BitSet sensing, BitSet present) {
        Slice slice = new Slice(new BitSet(), new BitSet());
        Deque<Integer> open = new ArrayDeque<>();
        IntStream.range(0, actors.size())
                .filter(actor -> sensing.get(actor) || present.get(actor) || isFeltEverywhere(actor))
                .forEach(actor -> add(actor, sensing.get(actor), slice, open));
        while (!open.isEmpty()) {
            int receiver = open.pop();
            for (int other = 0; other < actors.size(); other++) {
                boolean feeds = !slice.sensing().get(other) && feeds(other, receiver);
                if (feeds || (!slice.present().get(other) && influences(other, receiver))) {
                    add(other, feeds, slice, open);
                }
            }
        }
        return slice;
    }

    private void add(int actor, boolean needsSenses, Slice slice, Deque<Integer> open) {
        slice.present().set(actor);
        if (needsSenses || actors.get(actor).responds()) {
            slice.sensing().set(actor);
            open.push(actor);
        }
    }

    /** Whether a sensor of one actor has its owner, and so perhaps its brain, in another. */
    private boolean feeds(int source, int receiver) {
        int root = actors.get(receiver).root();
        return namedRoots.get(source).contains(root)
                && actors.get(source).sensors().stream()
                        .anyMatch(sensor -> level.hierarchy().isInSubtree(sensor.owner(), root));
    }

    private boolean isFeltEverywhere(int index) {
        Actor actor = actors.get(index);
        if (actor.affectsEveryone() || !actor.opensDoors() || doorRanges.isEmpty()) {
            return actor.affectsEveryone();
        }
        // Doors test heights in their own way, so only XZ counts here.
        Aabb track = tracks.get(index).bounds();
        Aabb column = Aabb.around(
                track.center(), track.size().times(0.5).plus(actor.radius(), 4 * Range.WORLD_LIMIT, actor.radius()));
        return doorRanges.stream().anyMatch(column::accepts);
    }

    private boolean influences(int sourceIndex, int receiverIndex) {
        Actor source = actors.get(sourceIndex);
        Actor receiver = actors.get(receiverIndex);
        return namedRoots.get(receiverIndex).contains(source.root())
                || ((source.layers() & receiver.sightLayers()) != 0 && isInSight(sourceIndex, receiverIndex))
                || (source.responds()
                        && receiver.hasBrain()
                        && tracks.get(sourceIndex).disturbs(tracks.get(receiverIndex), receiver.radius()))
                || (!receiver.listeners().isEmpty()
                        && (source.makesNoise() || isInEarshot(sourceIndex, receiverIndex)));
    }

    private boolean isInEarshot(int sourceIndex, int receiverIndex) {
        Actor source = actors.get(sourceIndex);
        Actor receiver = actors.get(receiverIndex);
        return receiver.hearsOrIsMuffledBy(source, level)
                && tracks.get(sourceIndex)
                        .comesWithin(
                                receiver.earshot(loudestNoise) + receiver.radius() + source.radius(),
                                tracks.get(receiverIndex));
    }

    /** Whether one actor may have come near enough to be seen by another, or to shade what that sees. */
    boolean isInSight(int sourceIndex, int receiverIndex) {
        Actor receiver = actors.get(receiverIndex);
        double reach = receiver.range()
                + receiver.radius()
                + actors.get(sourceIndex).radius()
                + (maxLampRange > 0 && receiver.needsLight() ? maxLampRange + largestRadius : 0);
        return tracks.get(sourceIndex).comesWithin(reach, tracks.get(receiverIndex));
    }
}
