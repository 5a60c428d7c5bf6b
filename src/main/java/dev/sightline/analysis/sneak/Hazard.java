package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AudibilityQuery;
import dev.sightline.analysis.bulk.GainQuery;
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
    /** The gain of whatever gives the agent away at once, or bars its way. */
    double BARRED = Double.POSITIVE_INFINITY;

    /** One thread's scratch space. */
    record Queries(VisibilityQuery visibility, GainQuery gain, AudibilityQuery audibility) {}

    /** Its index in {@link HazardTimeline#blockers}. */
    int blocker();

    /** Bounds that hold every position at which its gain is not 0. */
    Aabb reach();

    /**
     * Returns 0 if the agent could be at a position unnoticed. Otherwise it is {@link #BARRED} or, where glimpses are
     * allowed, the fraction of an awareness meter that would be filled each second.
     */
    double gain(Queries queries, Vec3 position, Stance stance);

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
        public double gain(Queries queries, Vec3 position, Stance stance) {
            if (allowsGlimpses) {
                return queries.gain().rate(sensor, position, stance);
            }
            return queries.visibility().sees(sensor, position, stance) ? BARRED : 0;
        }
    }

    /** A listener, which matters only on a tick on which the agent moves. */
    record Hearing(ListenerAtTick listener, Aabb reach, boolean cachesAnswers) implements Hazard {
        @Override
        public int blocker() {
            return listener.index();
        }

        @Override
        public double gain(Queries queries, Vec3 position, Stance stance) {
            return queries.audibility().hears(listener, position, stance, cachesAnswers) ? BARRED : 0;
        }
    }

    record Contact(int blocker, AgentBodies bodies, AgentBodies.Solid solid) implements Hazard {
        @Override
        public Aabb reach() {
            return solid.reach();
        }

        @Override
        public double gain(Queries queries, Vec3 position, Stance stance) {
            return bodies.overlaps(solid, position, stance.crouched()) ? BARRED : 0;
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
        public double gain(Queries queries, Vec3 position, Stance stance) {
            return center.distance(position) <= radius ? BARRED : 0;
        }
    }
}
