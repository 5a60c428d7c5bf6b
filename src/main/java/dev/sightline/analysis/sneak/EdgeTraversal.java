package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Stance;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An attempt to walk one edge, from an arrival to a neighbouring vertex. It is mutable: the departure is delayed until
 * the walk is unnoticed, or the agent can wait no longer. Times are in ticks.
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
            .thenComparingDouble(traversal -> traversal.turnAngle())
            .thenComparingInt(traversal -> traversal.from.vertex())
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

    final SearchNode from;
    final Edge edge;
    final boolean crouched;
    private final SneakQuery query;
    private final double mustLeaveBefore;
    private final Segment[] segments;
    private final double duration;
    private final double turnPerTick;
    private double departure;

    /**
     * How many ticks into the walk the agent was last seen. The next try most likely fails there too, so starts there.
     */
    private int lastSeenOffset;

    /**
     * Picks the earliest departure that arrives after {@code after}: either the moment at which the agent came, or a
     * whole tick.
     *
     * @param mustLeaveBefore the first tick on which it could not be waiting there
     */
    EdgeTraversal(
            SneakQuery query,
            SneakGraph graph,
            SearchNode from,
            double mustLeaveBefore,
            Edge edge,
            boolean crouched,
            double after) {
        this.query = query;
        this.from = from;
        this.mustLeaveBefore = mustLeaveBefore;
        this.edge = edge;
        this.crouched = crouched;
        turnPerTick = query.proxy().agent().get(Agent.TURN_SPEED) / query.tickRate();
        segments = new Segment[edge.bends().size() + 1];
        Vec3 at = graph.position(edge.from());
        double yaw = from.yaw();
        double start = 0;
        for (int i = 0; i < segments.length; i++) {
            Vec3 to = i < edge.bends().size() ? edge.bends().get(i) : graph.position(edge.to());
            double ticks = at.distance(to) / query.metresPerTick(crouched);
            double heading = at.distanceXZ(to) > 1e-9 ? Degrees.yawOf(to.minus(at)) : yaw;
            segments[i] = new Segment(at, to, start, ticks, yaw, heading, Degrees.deltaAngle(yaw, heading));
            yaw = segments[i].yawAfter(turnPerTick * ticks);
            start += ticks;
            at = to;
        }
        duration = start;
        departure = Math.max(from.time(), Math.floor(after - duration));
        while (arrival() <= after) {
            delay(1);
        }
    }

    /** Returns the walk that leads to a node of a route, but from another arrival and at another time. */
    static EdgeTraversal repeating(
            SneakQuery query, SneakGraph graph, SearchNode step, SearchNode from, double departure) {
        EdgeTraversal traversal = new EdgeTraversal(
                query,
                graph,
                from,
                Double.POSITIVE_INFINITY,
                new Edge(from.vertex(), step.vertex(), step.bends()),
                step.crouched(),
                -1);
        traversal.departure = Math.max(from.time(), snapped(departure));
        return traversal;
    }

    private static double snapped(double time) {
        return Math.abs(time - Math.rint(time)) < TICK_EPSILON ? Math.rint(time) : time;
    }

    double departure() {
        return departure;
    }

    double duration() {
        return duration;
    }

    double arrival() {
        return snapped(departure + duration);
    }

    /** By how many degrees the agent must turn as it sets off. */
    double turnAngle() {
        return Math.abs(segments[0].turnAngle());
    }

    /** Delays the departure to a later whole tick: the last one within so many ticks, or else the next. */
    void delay(double ticks) {
        departure = Math.max(Math.floor(departure) + 1, Math.floor(departure + ticks));
    }

    boolean canArriveBy(double time) {
        return departure < mustLeaveBefore && arrival() <= time;
    }

    /** The node at which the walk ends. */
    SearchNode end(int delayedBy) {
        return new SearchNode(
                edge.to(), arrival(), stanceAt(arrival()).yaw(), from, edge.bends(), departure, crouched, delayedBy);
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

    /** The way that the agent walks at a time, which it may not yet have turned to face. */
    double headingAt(double time) {
        return segmentAt(time).heading();
    }

    Vec3 positionAt(double time) {
        Segment segment = segmentAt(time);
        return segment.duration() == 0
                ? segment.to()
                : segment.from()
                        .lerp(segment.to(), Math.min(1, (time - departure - segment.start()) / segment.duration()));
    }

    /** Whether the agent moves during a tick, on this edge or on the one before. Even a part of a tick counts as a step. */
    private boolean stepsOn(int tick) {
        return tick > departure || (from.time() > tick - 1 && from.time() > from.departure());
    }

    private int firstTick() {
        return (int) Math.max(1, Math.ceil(departure));
    }

    private RouteSample sampleOn(int tick) {
        return new RouteSample(tick, positionAt(tick), stanceAt(tick), stepsOn(tick));
    }

    /** Returns where the agent is on each whole tick of the walk. */
    List<RouteSample> samples() {
        return IntStream.rangeClosed(firstTick(), (int) Math.floor(arrival()))
                .mapToObj(this::sampleOn)
                .toList();
    }

    /**
     * Returns how the agent may be found if it stops at the end. The last step sounds on the first whole tick after it,
     * when the agent may already have crouched to wait.
     */
    List<RouteSample> samplesOnStopping() {
        int tick = (int) Math.ceil(arrival());
        Vec3 end = segments[segments.length - 1].to();
        Stance walking = stanceAt(arrival());
        boolean steps = arrival() > departure;
        RouteSample stopped = new RouteSample(tick, end, walking, steps);
        return query.mayCrouch() && !crouched && steps
                ? List.of(stopped, new RouteSample(tick, end, new Stance(walking.yaw(), true), true))
                : List.of(stopped);
    }

    /** Returns the first blocker that would notice the agent on the way, or {@link HazardTimeline#NO_BLOCKER}. */
    int firstToNotice(HazardTimeline timeline, Hazard.Queries queries) {
        int first = firstTick();
        int count = (int) Math.floor(arrival()) - first + 1;
        for (int i = 0; i < count; i++) {
            int tick = first + (lastSeenOffset + i) % count;
            int blocker = timeline.firstNoticing(queries, sampleOn(tick));
            if (blocker != HazardTimeline.NO_BLOCKER) {
                lastSeenOffset = tick - first;
                return blocker;
            }
        }
        return HazardTimeline.NO_BLOCKER;
    }
}
