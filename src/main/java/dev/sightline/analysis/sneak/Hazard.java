package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AudibilityQuery;
import dev.sightline.analysis.bulk.ListenerAtTick;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;

/**
 * One {@link Blocker} on one tick. Two hazards are equal if they give the same answers, so a result can serve for all
 * the ticks on which a sensor or a body stands still.
 */
sealed interface Hazard {
    /** One thread's scratch space. */
    record Queries(VisibilityQuery visibility, AudibilityQuery audibility) {}

    /** Its index in {@link HazardTimeline#blockers}. */
    int blocker();

    /** Bounds that hold every position at which it notices the agent. */
    Aabb reach();

    /** Whether it would see, hear or touch the agent at a position. */
    boolean notices(Queries queries, Vec3 position, Stance stance);

    /** A sensor. If it {@code allowsGlimpses}, being seen by it only fills a meter, where any other hazard bars the way. */
    record Sight(SensorAtTick sensor, boolean allowsGlimpses) implements Hazard {
        @Override
        public int blocker() {
            return sensor.sensor();
        }

        @Override
        public Aabb reach() {
            return sensor.reach();
        }

        @Override
        public boolean notices(Queries queries, Vec3 position, Stance stance) {
            return queries.visibility().sees(sensor, position, stance);
        }
    }

    /** A listener, which matters only on a tick on which the agent moves. */
    record Hearing(ListenerAtTick listener, Aabb reach, boolean cachesAnswers) implements Hazard {
        @Override
        public int blocker() {
            return listener.index();
        }

        @Override
        public boolean notices(Queries queries, Vec3 position, Stance stance) {
            return queries.audibility().hears(listener, position, stance, cachesAnswers);
        }
    }

    record Contact(int blocker, AgentBodies bodies, AgentBodies.Solid solid) implements Hazard {
        @Override
        public Aabb reach() {
            return solid.reach();
        }

        @Override
        public boolean notices(Queries queries, Vec3 position, Stance stance) {
            return bodies.overlaps(solid, position, stance.crouched());
        }
    }

    /**
     * A sphere that a search must avoid on one tick, because the agent was noticed there during verification although
     * the undisturbed patrols would not have noticed it.
     */
    record Exclusion(int blocker, int tick, Vec3 center, double radius) implements Hazard {
        @Override
        public Aabb reach() {
            return Aabb.around(center, Vec3.ZERO).expanded(radius);
        }

        @Override
        public boolean notices(Queries queries, Vec3 position, Stance stance) {
            return center.distance(position) <= radius;
        }
    }
}
