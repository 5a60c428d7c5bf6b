package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Stance;
import dev.sightline.geometry.Vec3;
import java.util.BitSet;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What happens at one vertex during one slice of time: its safe interval may end, and arrivals may start new ones. It
 * changes nothing in the search, so updates can be worked out in parallel, and again when a neighbour has changed.
 */
final class VertexUpdate {
    /**
     * What the updates of one slice share. Times are in ticks.
     *
     * @param intervals gives a vertex's latest safe interval
     * @param maxEdgeTicks the longest that an edge from any vertex reached so far takes
     */
    record Slice(
            SneakQuery query,
            SneakGraph graph,
            HazardTimeline timeline,
            IntFunction<@Nullable SafeInterval> intervals,
            double after,
            double upTo,
            double maxEdgeTicks) {}

    final int vertex;

    /** The vertex's latest safe interval before the slice and, below, after it. */
    final @Nullable SafeInterval before;

    @Nullable
    SafeInterval interval;

    /** The sensors that kept the agent from the vertex or drove it off, but for the one that did so last before. */
    @Nullable
    BitSet blockers;

    int latestBlocker;

    private final Slice slice;
    private final SneakGraph graph;
    private final Vec3 position;

    VertexUpdate(Slice slice, int vertex, @Nullable SafeInterval before, int latestBlocker) {
        this.slice = slice;
        this.vertex = vertex;
        this.before = before;
        this.latestBlocker = latestBlocker;
        graph = slice.graph();
        position = graph.position(vertex);
        interval = before;
    }

    VertexUpdate run(Hazard.Queries queries) {
        SafeInterval latest = before;
        for (double now = slice.after(); ; now = latest.arrival().time()) {
            for (int tick = (int) Math.floor(now) + 1;
                    latest != null && latest.isOpenEnded() && tick <= slice.upTo();
                    tick++) {
                Stance stance = new Stance(latest.arrival().yaw(), slice.query().mayCrouch() && tick > 0);
                if (!graph.canStand(vertex, tick) || isSeen(queries, tick, stance)) {
                    latest = latest.endedOn(tick);
                }
            }
            SearchNode next = latest != null && latest.isOpenEnded()
                    ? null
                    : earliestArrival(latest == null ? now : Math.max(now, latest.end()), queries);
            if (next == null) {
                interval = latest;
                return this;
            }
            latest = SafeInterval.startingAt(next, latest);
        }
    }

    private boolean isSeen(Hazard.Queries queries, int tick, Stance stance) {
        return recordBlocker(slice.timeline().firstBlocking(queries, tick, position, stance));
    }

    /**
     * The last step of an edge sounds on the first whole tick after it, when the agent may already have crouched to wait.
     * Where there is light and shade, that crouch may also be seen although standing is not.
     */
    private boolean isNoticedOnArrival(Hazard.Queries queries, EdgeTraversal traversal, Stance stance) {
        int tick = (int) Math.ceil(traversal.arrival());
        boolean steps = traversal.arrival() > traversal.departure();
        if (steps && isHeard(queries, tick, stance)) {
            return true;
        }
        if (!slice.query().mayCrouch() || stance.crouched()) {
            return false;
        }
        Stance waiting = new Stance(stance.yaw(), true);
        return (steps && isHeard(queries, tick, waiting))
                || (steps
                        && tick == traversal.arrival()
                        && slice.query().level().lighting().hasCover()
                        && isSeen(queries, tick, waiting));
    }

    private boolean isHeard(Hazard.Queries queries, int tick, Stance stance) {
        return recordBlocker(slice.timeline().firstHearing(queries, tick, position, stance));
    }

    private boolean recordBlocker(int sensor) {
        if (sensor != HazardTimeline.NO_BLOCKER && sensor != latestBlocker) {
            blockers = Objects.requireNonNullElseGet(blockers, BitSet::new);
            blockers.set(sensor);
            latestBlocker = sensor;
        }
        return sensor != HazardTimeline.NO_BLOCKER;
    }

    private @Nullable SearchNode earliestArrival(double after, Hazard.Queries queries) {
        PriorityQueue<EdgeTraversal> traversals = traversalsArriving(after);
        // For standing and for crouching, a tick on which the vertex itself is seen. That rules out every arrival then.
        int[] seenOn = {-1, -1};
        while (!traversals.isEmpty()) {
            EdgeTraversal traversal = traversals.remove();
            int tick = (int) Math.ceil(traversal.arrival());
            int gait = traversal.crouched ? 1 : 0;
            if (seenOn[gait] != tick && graph.isOpen(traversal.edge, traversal.departure(), traversal.arrival())) {
                Stance stance = traversal.stanceAt(traversal.arrival());
                if (isSeen(queries, tick, stance)) {
                    seenOn[gait] = slice.query().proxy().isSymmetric() ? tick : -1;
                } else if (!isNoticedOnArrival(queries, traversal, stance)
                        && !recordBlocker(traversal.firstToNotice(slice.timeline(), queries))) {
                    return traversal.end(latestBlocker);
                }
            }
            traversal.delay(1);
            if (traversal.canArriveBy(slice.upTo())) {
                traversals.add(traversal);
            }
        }
        return null;
    }

    private PriorityQueue<EdgeTraversal> traversalsArriving(double after) {
        PriorityQueue<EdgeTraversal> traversals = new PriorityQueue<>(EdgeTraversal.BY_ARRIVAL);
        for (Edge edge : graph.edgesInto(vertex)) {
            for (SafeInterval waiting = slice.intervals().apply(edge.from());
                    waiting != null && waiting.end() >= after - slice.maxEdgeTicks();
                    waiting = waiting.previous()) {
                for (boolean crouched : slice.query().gaits()) {
                    EdgeTraversal traversal = new EdgeTraversal(
                            slice.query(), graph, waiting.arrival(), waiting.end(), edge, crouched, after);
                    if (traversal.canArriveBy(slice.upTo())) {
                        traversals.add(traversal);
                    }
                }
            }
        }
        return traversals;
    }
}
