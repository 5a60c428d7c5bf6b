package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Stance;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import java.util.Comparator;

/**
 * An attempt to walk one edge, from a safe interval to a neighbouring vertex. It is mutable: the departure is delayed
 * one tick at a time until the walk is unseen and unheard or the interval has ended. Times are in ticks.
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
            .thenComparingDouble(traversal -> Math.abs(traversal.segments[0].turnAngle()))
            .thenComparingInt(traversal -> traversal.interval.arrival().vertex())
            .thenComparing(traversal -> traversal.crouched)
            .thenComparingDouble(traversal -> traversal.departure);

    /** A straight part of the edge, which the agent enters at {@code yaw}, {@code start} ticks after its departure. */
    private record Segment(
            Vec3 from, Vec3 to, double start, double duration, double yaw, double heading, double turnAngle) {
        /** As in the simulation, the agent rotates toward its heading at its turn speed. */
        double yawAfter(double maxTurn) {
            return Math.abs(turnAngle) <= maxTurn ? heading : Degrees.wrap(yaw + Math.copySign(maxTurn, turnAngle));
        }
    }

    final SafeInterval interval;
    final Edge edge;
    final boolean crouched;
    private final Segment[] segments;
    private final double duration;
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
    EdgeTraversal(
            SneakQuery query, SneakGraph graph, SafeInterval interval, Edge edge, boolean crouched, double after) {
        this.interval = interval;
        this.edge = edge;
        this.crouched = crouched;
        turnPerTick = query.proxy().agent().get(Agent.TURN_SPEED) / query.tickRate();
        segments = new Segment[edge.bends().size() + 1];
        Vec3 from = graph.position(edge.from());
        double yaw = interval.arrival().yaw();
        double start = 0;
        for (int i = 0; i < segments.length; i++) {
            Vec3 to = i < edge.bends().size() ? edge.bends().get(i) : graph.position(edge.to());
            double ticks = from.distance(to) / query.metresPerTick(crouched);
            double heading = from.distanceXZ(to) > 1e-9 ? Degrees.yawOf(to.minus(from)) : yaw;
            segments[i] = new Segment(from, to, start, ticks, yaw, heading, Degrees.deltaAngle(yaw, heading));
            yaw = segments[i].yawAfter(turnPerTick * ticks);
            start += ticks;
            from = to;
        }
        duration = start;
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

    private Segment segmentAt(double time) {
        int index = segments.length - 1;
        while (index > 0 && segments[index].start() > time - departure) {
            index--;
        }
        return segments[index];
    }

    Stance stanceAt(double time) {
        Segment segment = segmentAt(time);
        return new Stance(segment.yawAfter(turnPerTick * (time - departure - segment.start())), crouched);
    }

    private Vec3 positionAt(double time) {
        Segment segment = segmentAt(time);
        return segment.duration() == 0
                ? segment.to()
                : segment.from()
                        .lerp(segment.to(), Math.min(1, (time - departure - segment.start()) / segment.duration()));
    }

    /** Whether the agent moves during a tick, on this edge or on the one before. Even a part of a tick counts as a step. */
    private boolean stepsOn(int tick) {
        SearchNode before = interval.arrival();
        return tick > departure || (before.time() > tick - 1 && before.time() > before.departure());
    }

    /**
     * Returns the index of a sensor or a listener that would notice the agent on the way, or {@link
     * SensorTimeline#NO_SENSOR}.
     */
    int firstToNotice(SensorTimeline timeline, SensorTimeline.Queries queries) {
        int first = (int) Math.max(1, Math.ceil(departure));
        int count = (int) Math.floor(arrival()) - first + 1;
        for (int i = 0; i < count; i++) {
            int tick = first + (lastSeenOffset + i) % count;
            Vec3 position = positionAt(tick);
            Stance stance = stanceAt(tick);
            int sensor = timeline.firstSensorSeeing(queries, tick, position, stance);
            if (sensor == SensorTimeline.NO_SENSOR && stepsOn(tick)) {
                sensor = timeline.firstListenerHearing(queries, tick, position, stance);
            }
            if (sensor != SensorTimeline.NO_SENSOR) {
                lastSeenOffset = tick - first;
                return sensor;
            }
        }
        return SensorTimeline.NO_SENSOR;
    }
}
