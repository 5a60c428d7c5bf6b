package dev.sightline.analysis.sneak;

import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Finds the earliest route that passes a {@link MarginCheck}, by safe interval path planning in A* order. It is run many
 * times over the same cached probes, so unlike {@link SafeIntervalSearch} it casts few rays itself, and visits as little
 * as it can. A walk is judged only when it leaves the queue, and returns there with a later departure.
 *
 * <p>Where glimpses are allowed, an arrival also has its {@link Suspicion}, and a later arrival is kept if its meters are
 * lower. The agent never waits in view, and tries a way through a view only every {@link #RETRY_SECONDS}.
 */
final class MarginSearch {
    private static final double RETRY_SECONDS = 0.25;

    /** An arrival is not kept for meters that are lower by less than this fraction of their thresholds. */
    private static final double SAME_LOAD = 0.04;

    private static final int WALKS_PER_REPORT = 256;

    /** An arrival, and the first tick on which the agent could no longer be waiting there. */
    private record Label(SearchNode node, double safeUntil, Suspicion suspicion) {}

    /** A walk that is yet to be judged. {@code estimate} is the earliest arrival at a goal that it could lead to. */
    private record Move(Label from, EdgeTraversal walk, int delayedBy, long estimate) {}

    /** Among equal estimates the straightest comes first, which keeps routes from zigzagging, and then the furthest on. */
    private static final Comparator<Move> BY_ESTIMATE = Comparator.comparingLong(Move::estimate)
            .thenComparingDouble(move -> move.walk().turnAngle())
            .thenComparingDouble(move -> -move.walk().arrival());

    private final MarginCheck check;
    private final SneakQuery query;
    private final SneakGraph graph;
    private final double[] distancesToGoal;
    private final double lastTick;
    private final double retryTicks;
    private final double topSpeed;
    private final Map<Integer, List<Label>> labels = new HashMap<>();
    private final PriorityQueue<Move> open = new PriorityQueue<>(BY_ESTIMATE);

    /** Creates a search for a route that arrives by {@code lastTick}. */
    MarginSearch(MarginCheck check, double[] distancesToGoal, double lastTick) {
        this.check = check;
        this.distancesToGoal = distancesToGoal;
        this.lastTick = lastTick;
        query = check.query();
        graph = check.graph();
        topSpeed = Math.max(query.metresPerTick(false), query.metresPerTick(query.mayCrouch()));
        retryTicks = Math.ceil(RETRY_SECONDS * query.tickRate());
    }

    Optional<SearchNode> run(Progress progress) {
        if (check.probes().canStart(check.margin())) {
            expand(SearchNode.origin(query, graph), Suspicion.NONE);
        }
        for (long count = 0; !open.isEmpty(); count++) {
            if (count % WALKS_PER_REPORT == 0) {
                progress.report(0);
            }
            SearchNode arrival = judge(open.remove());
            if (arrival != null && graph.isGoal(arrival.vertex())) {
                return Optional.of(arrival);
            }
        }
        return Optional.empty();
    }

    private double ticksToGoal(int vertex) {
        return distancesToGoal[vertex] / topSpeed;
    }

    private double deadline(int vertex) {
        return Math.min(lastTick, lastTick + 1e-6 - ticksToGoal(vertex));
    }

    /** Returns the arrival that a move leads to, if it is a new one. */
    private @Nullable SearchNode judge(Move move) {
        EdgeTraversal walk = move.walk();
        double useless = dominatedUntil(walk.edge.to(), walk.arrival(), suspicionAt(move.from(), walk.arrival()));
        if (useless > walk.arrival()) {
            retry(move, useless - walk.arrival(), move.delayedBy());
            return null;
        }
        if (!graph.isOpen(walk.edge, walk.departure(), walk.arrival())) {
            retry(move, graph.nextChangeAfter(walk.departure()) - walk.departure(), HazardTimeline.NO_BLOCKER);
            return null;
        }
        MarginCheck.Outcome outcome = check.outcomeOf(walk, suspicionAt(move.from(), walk.departure()));
        if (!outcome.isUnnoticed()) {
            retry(move, outcome.delay() > 0 ? outcome.delay() : retryTicks, outcome.blocker());
            return null;
        }
        SearchNode arrival = dominatedUntil(walk.edge.to(), walk.arrival(), outcome.suspicion()) > walk.arrival()
                ? null
                : walk.end(move.delayedBy());
        if (arrival != null && !graph.isGoal(arrival.vertex())) {
            expand(arrival, outcome.suspicion());
        }
        boolean isGlimpsed = outcome.suspicion().load() > 0;
        retry(
                move,
                isGlimpsed ? retryTicks : 1,
                isGlimpsed ? outcome.suspicion().blocker() : move.delayedBy());
        return arrival;
    }

    private Suspicion suspicionAt(Label label, double time) {
        return label.suspicion().after((time - label.node().time()) / query.tickRate(), List.of());
    }

    /**
     * Returns until when an arrival with these meters would be no better than an earlier one. That is no later than its
     * own time if it would be better.
     */
    private double dominatedUntil(int vertex, double time, Suspicion suspicion) {
        List<Label> known = labels.getOrDefault(vertex, List.of());
        for (int i = known.size() - 1; i >= 0; i--) {
            Label label = known.get(i);
            double until = query.safety().allowsGlimpses()
                    ? Math.max(label.safeUntil(), label.node().time() + retryTicks)
                    : label.safeUntil();
            if (until > time
                    && suspicionAt(label, Math.max(label.node().time(), Math.min(time, label.safeUntil())))
                            .isAtMost(suspicion, SAME_LOAD)) {
                return until;
            }
        }
        return time;
    }

    private void expand(SearchNode arrival, Suspicion suspicion) {
        int vertex = arrival.vertex();
        Label label = new Label(arrival, check.safeUntil(vertex, arrival.time(), deadline(vertex)), suspicion);
        labels.computeIfAbsent(vertex, key -> new ArrayList<>(2)).add(label);
        for (Edge edge : graph.edgesFrom(vertex)) {
            double useless = dominatedUntil(edge.to(), arrival.time(), suspicion);
            if (useless <= deadline(edge.to())) {
                for (boolean crouched : query.gaits()) {
                    offer(
                            label,
                            new EdgeTraversal(query, graph, arrival, label.safeUntil(), edge, crouched, -1),
                            HazardTimeline.NO_BLOCKER);
                }
            }
        }
    }

    private void retry(Move move, double delay, int delayedBy) {
        if (Double.isFinite(delay)) {
            move.walk().delay(delay);
            offer(move.from(), move.walk(), delayedBy);
        }
    }

    private void offer(Label from, EdgeTraversal walk, int delayedBy) {
        if (walk.canArriveBy(deadline(walk.edge.to()))) {
            open.add(new Move(from, walk, delayedBy, Math.round(1e6 * (walk.arrival() + ticksToGoal(walk.edge.to())))));
        }
    }
}
