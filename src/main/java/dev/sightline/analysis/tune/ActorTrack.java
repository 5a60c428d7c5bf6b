package dev.sightline.analysis.tune;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.sim.Alarm;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.world.World;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where one actor has been during one or more runs, as a bounding box for each of a few equal spans of time. Not thread-safe
 * while it is being recorded.
 */
final class ActorTrack {
    private static final int SPANS = 32;

    /** Standing guards make way for one another, and queue, within this many metres beyond their radii. */
    private static final double CROWDING_GAP = 1.5;

    private final MutableAabb[] presence = boxes();

    /** Where its alarms were heard, and where other guards had to make way for it. */
    private final MutableAabb[] disturbance = boxes();

    private static MutableAabb[] boxes() {
        return Stream.generate(() -> new MutableAabb().clear()).limit(SPANS).toArray(MutableAabb[]::new);
    }

    /** A copy, to which another run can be added. */
    ActorTrack copy() {
        ActorTrack copy = new ActorTrack();
        for (int span = 0; span < SPANS; span++) {
            copy.presence[span].set(presence[span].toAabb());
            copy.disturbance[span].set(disturbance[span].toAabb());
        }
        return copy;
    }

    /** Adds one tick of a run that ends on {@code lastTick}. */
    void record(Actor actor, Simulation simulation, SimulationState state, int lastTick) {
        // An agent moves by what it found on the tick before, so a span also holds the tick before its first.
        int span = spanOf(state.tick(), lastTick);
        recordIn(span, actor, simulation, state);
        int next = spanOf(Math.min(lastTick, state.tick() + 1), lastTick);
        if (next != span) {
            recordIn(next, actor, simulation, state);
        }
    }

    private static int spanOf(int tick, int lastTick) {
        return (int) ((long) tick * SPANS / (lastTick + 1L));
    }

    private void recordIn(int span, Actor actor, Simulation simulation, SimulationState state) {
        World world = simulation.world(state);
        for (int mover : actor.movers()) {
            Vec3 position = world.pose(mover).position();
            presence[span].include(position.x(), position.y(), position.z());
            int brain = actor.responds() ? Collections.binarySearch(simulation.brainEntities(), mover) : -1;
            if (brain >= 0 && !state.brainStates().get(brain).meters().isEmpty()) {
                disturbance[span].include(Aabb.around(position, Vec3.ONE.times(actor.radius() + CROWDING_GAP)));
            }
        }
        for (Alarm alarm : actor.responds() ? state.sounds().recentAlarms() : List.<Alarm>of()) {
            if (world.level().hierarchy().isInSubtree(alarm.caller(), actor.root())) {
                disturbance[span].include(Aabb.around(alarm.origin(), Vec3.ONE.times(alarm.radius() + 1e-3)));
            }
        }
    }

    /** Whether the two may have been within a distance of each other at the same time. */
    boolean comesWithin(double distance, ActorTrack other) {
        return anyWithin(distance, presence, other.presence);
    }

    /** Whether it may have disturbed another actor, all of which is within a radius of its track. */
    boolean disturbs(ActorTrack other, double radius) {
        return anyWithin(radius, disturbance, other.presence);
    }

    /** Bounds that hold all its positions. */
    Aabb bounds() {
        return Stream.of(presence).map(MutableAabb::toAabb).reduce(Aabb.EMPTY, Aabb::union);
    }

    private static boolean anyWithin(double distance, MutableAabb[] ones, MutableAabb[] others) {
        for (int span = 0; span < SPANS; span++) {
            MutableAabb one = ones[span];
            MutableAabb other = others[span];
            // An empty box has infinite gaps.
            if (Math.max(one.minX() - other.maxX(), other.minX() - one.maxX()) < distance
                    && Math.max(one.minZ() - other.maxZ(), other.minZ() - one.maxZ()) < distance
                    && Math.max(one.minY() - other.maxY(), other.minY() - one.maxY()) < distance) {
                return true;
            }
        }
        return false;
    }
}
