package dev.sightline.analysis.sneak;

import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/**
 * Retimes a route so that it has few and long waits, and arrives no later. A search for the earliest arrival moves on as
 * soon as it can, and so creeps behind a sweeping view in many short waits, which nobody could play.
 *
 * <p>The route keeps its edges. A state is a place along it together with the delay, which is the time waited so far.
 * Walking keeps the delay, and waiting raises it. The delays are the route's own and some evenly spaced ones, so that the
 * route as it was is among the timings. Dynamic programming visits the states in the order of time, and keeps for each the
 * timing with the fewest waits and, of those, the one whose shortest wait is longest.
 */
final class WaitMerger {
    private static final int SPACED_DELAYS = 48;
    private static final double SAME_DELAY = 1e-6;

    /** A state. {@code waiting} tells an agent that has stopped from one that has just arrived. */
    private record State(int place, int delay, boolean waiting) {}

    /**
     * One way to reach a state.
     *
     * @param arrivalDelay the index of the delay with which the agent arrived at the place
     * @param shortestWait the shortest of the waits that are over, in ticks
     * @param suspicion the meters on arrival
     */
    private record Timing(SearchNode arrival, int arrivalDelay, int waits, double shortestWait, Suspicion suspicion) {}

    private static final Comparator<Timing> BEST_FIRST = Comparator.comparingInt(Timing::waits)
            .thenComparingDouble(timing -> -timing.shortestWait())
            .thenComparingDouble(timing -> timing.suspicion().load())
            .thenComparingInt(Timing::arrivalDelay);

    private final SneakQuery query;
    private final SneakGraph graph;
    private final StepCheck check;
    private final List<SearchNode> path;

    /** For each place, the original route's delay on arrival and, below, the time that walking there takes. */
    private final double[] originalDelays;

    private final double[] walkingTimes;
    private final List<Double> delays = new ArrayList<>();
    private final Map<State, Timing> best = new HashMap<>();
    private final PriorityQueue<State> open;

    private WaitMerger(SneakQuery query, SneakGraph graph, SearchNode end, StepCheck check) {
        this.query = query;
        this.graph = graph;
        this.check = check;
        path = end.path();
        originalDelays = new double[path.size()];
        walkingTimes = new double[path.size()];
        for (int i = 1; i < path.size(); i++) {
            originalDelays[i] = originalDelays[i - 1] + path.get(i).waitBefore();
            walkingTimes[i] = path.get(i).time() - originalDelays[i];
        }
        double total = originalDelays[path.size() - 1];
        double spacing = Math.max(1, Math.ceil(total / SPACED_DELAYS));
        DoubleStream.concat(
                        Arrays.stream(originalDelays),
                        DoubleStream.iterate(0, delay -> delay < total, delay -> delay + spacing))
                .sorted()
                .forEach(delay -> {
                    if (delays.isEmpty() || delay - delays.get(delays.size() - 1) > SAME_DELAY) {
                        delays.add(delay);
                    }
                });
        open = new PriorityQueue<>(Comparator.comparingDouble(this::timeOf)
                .thenComparingInt(State::place)
                .thenComparing(State::waiting));
    }

    /** Returns the end of a better timing of a route, if there is one. */
    static Optional<SearchNode> merge(
            SneakQuery query, SneakGraph graph, SearchNode end, Supplier<StepCheck> check, Progress progress) {
        DoubleSummaryStatistics waits = end.path().stream()
                .mapToDouble(SearchNode::waitBefore)
                .filter(wait -> wait > 0)
                .summaryStatistics();
        if (waits.getCount() < 2) {
            return Optional.empty();
        }
        return new WaitMerger(query, graph, end, check.get())
                .run((int) waits.getCount(), progress)
                .filter(timing -> timing.waits() < waits.getCount() || timing.shortestWait() > waits.getMin() + 1)
                .map(Timing::arrival)
                .filter(merged -> Math.ceil(merged.time()) <= Math.ceil(end.time()));
    }

    private double timeOf(State state) {
        return walkingTimes[state.place()] + delays.get(state.delay());
    }

    private Optional<Timing> run(int maxWaits, Progress progress) {
        double endTime = path.get(path.size() - 1).time();
        List<Timing> arrived = new ArrayList<>();
        offer(new State(0, 0, false), new Timing(path.get(0), 0, 0, Double.POSITIVE_INFINITY, Suspicion.NONE));
        while (!open.isEmpty()) {
            State state = open.remove();
            progress.report(timeOf(state) / (endTime + 1));
            Timing timing = Objects.requireNonNull(best.remove(state));
            if (state.place() == path.size() - 1) {
                arrived.add(timing);
                continue;
            }
            walkOn(state, timing);
            if (state.delay() + 1 < delays.size() && (state.waiting() || timing.waits() < maxWaits)) {
                waitLonger(state, timing);
            }
        }
        return arrived.stream().min(BEST_FIRST);
    }

    private void offer(State state, Timing timing) {
        if (!best.containsKey(state)) {
            open.add(state);
        }
        best.merge(state, timing, BinaryOperator.minBy(BEST_FIRST));
    }

    private double waitUntil(int delay, Timing timing) {
        return delays.get(delay) - delays.get(timing.arrivalDelay());
    }

    private void waitLonger(State state, Timing timing) {
        SearchNode arrival = timing.arrival();
        double from = arrival.time() + waitUntil(state.delay(), timing);
        // The tolerance keeps a whole tick from being missed by rounding.
        if (check.canWait(arrival, from, arrival.time() + waitUntil(state.delay() + 1, timing) + SAME_DELAY)) {
            offer(
                    new State(state.place(), state.delay() + 1, true),
                    new Timing(
                            arrival,
                            timing.arrivalDelay(),
                            timing.waits() + (state.waiting() ? 0 : 1),
                            timing.shortestWait(),
                            timing.suspicion()));
        }
    }

    private void walkOn(State state, Timing timing) {
        double wait = waitUntil(state.delay(), timing);
        EdgeTraversal walk = EdgeTraversal.repeating(
                query,
                graph,
                path.get(state.place() + 1),
                timing.arrival(),
                timing.arrival().time() + wait);
        if (graph.isOpen(walk.edge, walk.departure(), walk.arrival())) {
            check.afterWalk(walk, timing.suspicion().after(wait / query.tickRate(), List.of()))
                    .ifPresent(suspicion -> offer(
                            new State(state.place() + 1, state.delay(), false),
                            new Timing(
                                    walk.end(blockerOf(delays.get(state.delay()))),
                                    state.delay(),
                                    timing.waits(),
                                    state.waiting() ? Math.min(timing.shortestWait(), wait) : timing.shortestWait(),
                                    suspicion)));
        }
    }

    /** A wait that brings the delay up to some value is for whatever made the original route reach that delay. */
    private int blockerOf(double delay) {
        int place = 0;
        while (originalDelays[place] < delay - SAME_DELAY) {
            place++;
        }
        return path.get(place).delayedBy();
    }
}
