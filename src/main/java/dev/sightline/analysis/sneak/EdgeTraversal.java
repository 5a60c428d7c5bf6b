package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Stance;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import java.util.Comparator;

/**
 * An attempt to walk one edge, from a safe interval to a neighbouring vertex. It is mutable: the departure is delayed
 * one tick at a time until the walk is unseen or the interval has ended. Times are in ticks.
 */
final class EdgeTraversal {
    /**
     * Sums of edge times drift by rounding, so an arrival this near a whole tick is snapped to it. The simulation
     * allows for a little more than this.
     */
    private static final double TICK_EPSILON = 2e-9;

    /** Orders by arrival time. Among equal arrivals the straightest comes first, which keeps routes from zigzagging. */
    static final Comparator<EdgeTraversal> BY_ARRIVAL = Comparator.comparingLong(
                    (EdgeTraversal traversal) -> Math.round(traversal.arrival() * 1e6))
            .thenComparingDouble(traversal -> Math.abs(traversal.turnAngle))
            .thenComparingInt(traversal -> traversal.interval.arrival().vertex())
            .thenComparing(traversal -> traversal.crouched)
            .thenComparingDouble(traversal -> traversal.departure);

    final SafeInterval interval;
    final boolean crouched;
    private final Vec3 from;
    private final Vec3 to;
    private final double duration;
    private final double heading;
    private final double turnAngle;
    private final double turnPerTick;
    private double departure;

    /**
     * How many ticks into the walk the agent was last seen. The next try most likely fails there too, so starts there.
     */
    private int lastSeenOffset;

    /**
     * Picks the earliest departure that arrives after {@code after}: either the moment at which the interval starts, or
     * a whole tick.
     */
    EdgeTraversal(SneakQuery query, SafeInterval interval, Vec3 from, Vec3 to, boolean crouched, double after) {
        this.interval = interval;
        this.from = from;
        this.to = to;
        this.crouched = crouched;
        duration = from.distance(to) / query.metresPerTick(crouched);
        heading = from.distanceXZ(to) > 1e-9
                ? Degrees.yawOf(to.minus(from))
                : interval.arrival().yaw();
        turnAngle = Degrees.deltaAngle(interval.arrival().yaw(), heading);
        turnPerTick = query.proxy().agent().get(Agent.TURN_SPEED) / query.tickRate();
        departure = Math.max(interval.arrival().time(), Math.floor(after - duration));
        while (arrival() <= after) {
            delayOneTick();
        }
    }

    double departure() {
        return departure;
    }

    double arrival() {
        double time = departure + duration;
        return Math.abs(time - Math.rint(time)) < TICK_EPSILON ? Math.rint(time) : time;
    }

    void delayOneTick() {
        departure = Math.floor(departure) + 1;
    }

    boolean canArriveBy(double time) {
        return departure < interval.end() && arrival() <= time;
    }

    /** Returns the stance at a time. As in the simulation, the agent rotates toward its heading at its turn speed. */
    Stance stanceAt(double time) {
        double maxTurn = turnPerTick * (time - departure);
        return new Stance(
                Math.abs(turnAngle) <= maxTurn
                        ? heading
                        : Degrees.wrap(interval.arrival().yaw() + Math.copySign(maxTurn, turnAngle)),
                crouched);
    }

    /** Returns the index of a sensor that would see the agent on the way, or {@link SensorTimeline#NO_SENSOR}. */
    int firstSensorSeeing(SensorTimeline timeline, VisibilityQuery visibility) {
        int first = (int) Math.max(1, Math.ceil(departure));
        int count = (int) Math.floor(arrival()) - first + 1;
        for (int i = 0; i < count; i++) {
            int tick = first + (lastSeenOffset + i) % count;
            int sensor = timeline.firstSensorSeeing(
                    visibility,
                    tick,
                    duration == 0 ? to : from.lerp(to, Math.min(1, (tick - departure) / duration)),
                    stanceAt(tick));
            if (sensor != SensorTimeline.NO_SENSOR) {
                lastSeenOffset = tick - first;
                return sensor;
            }
        }
        return SensorTimeline.NO_SENSOR;
    }
}
