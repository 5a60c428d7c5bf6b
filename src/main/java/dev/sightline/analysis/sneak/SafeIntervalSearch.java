package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the earliest unseen arrival at a goal by safe interval path planning (SIPP). A search state is a vertex of the
 * {@link SneakGraph} together with a {@link SafeInterval} in which no sensor sees the agent there. Only the earliest
 * arrival in each interval matters, since the agent can wait there for any later moment. Intervals are found lazily, by
 * testing each occupied vertex tick by tick. Waiting is silent, so listeners end no interval, and only bar edges.
 *
 * <p>In place of SIPP's usual A* ordering, the search sweeps forward in time as a wavefront, in slices no longer than
 * a step between two cells' centres takes. Within a slice, most vertices depend only on their neighbours' earlier
 * slices, so the vertices are processed in parallel. Those at the end of a shorter edge are processed again until their
 * neighbours stop changing. Only vertices on the frontier or within a sensor's reach are visited, except that all
 * occupied ones are when the grid changes.
 */
final class SafeIntervalSearch {
    private static final double MAX_SLICE_TICKS = 32;
    private static final double MAX_SLICES = 2e6;

    /** No real chain of edges within one slice is this long. It ends a cycle of edges that take next to no time. */
    private static final int MAX_ROUNDS_PER_SLICE = 64;

    private final SneakQuery query;
    private final SneakGraph graph;
    private final HazardTimeline timeline;
    private final ParallelLoop<Hazard.Queries> loop;
    private final @Nullable SafeInterval[] intervals;
    private final BitSet occupied = new BitSet();
    private final BitSet frontier = new BitSet();

    /** For each vertex, the sensors that have kept the agent from it or driven it off. The latest of them is below. */
    private final @Nullable BitSet[] blockers;

    private final int[] latestBlocker;
    private final IntToDoubleFunction deadline;
    private final double sliceTicks;
    private double maxEdgeTicks;
    private double latestIntervalEnd;

    /**
     * Creates a search.
     *
     * @param deadline gives, for each vertex, the time in ticks after which being there is of no use, and it is
     *     pruned
     */
    SafeIntervalSearch(SneakQuery query, SneakGraph graph, HazardTimeline timeline, IntToDoubleFunction deadline) {
        this.deadline = deadline;
        this.query = query;
        this.graph = graph;
        this.timeline = timeline;
        loop = new ParallelLoop<>(timeline::newQueries);
        sliceTicks = Math.min(MAX_SLICE_TICKS, graph.rules().cellSize() / query.metresPerTick(false));
        intervals = new SafeInterval[graph.size()];
        blockers = new BitSet[graph.size()];
        latestBlocker = new int[graph.size()];
        Arrays.fill(latestBlocker, HazardTimeline.NO_BLOCKER);
    }

    /** Runs the search, and returns the earliest arrival at a goal if there is one within the time limit. */
    Optional<SearchNode> run(Progress progress) {
        if (query.ticks() / sliceTicks > MAX_SLICES) {
            throw new AnalysisException(
                    query.agentName() + " could take more than " + Phrases.count((long) MAX_SLICES, "step")
                            + " in that time, which is too many. Reduce the ticks or its speed, or use larger cells.");
        }
        commit(graph.origin(), SafeInterval.startingAt(SearchNode.origin(query, graph), null));
        for (double after = -1e-6;
                after < query.ticks() && !(occupied.isEmpty() && frontier.isEmpty());
                after += sliceTicks) {
            double fraction = Math.max(0, after) / Math.max(1, query.ticks());
            advance(after, Math.min(query.ticks(), after + sliceTicks), ignored -> progress.report(fraction));
            Optional<SearchNode> first = graph.goals()
                    .mapToObj(this::firstArrivalAt)
                    .flatMap(Optional::stream)
                    .min(Comparator.comparingDouble(SearchNode::time));
            if (first.isPresent()) {
                return first;
            }
        }
        return Optional.empty();
    }

    Optional<SearchNode> firstArrivalAt(int vertex) {
        return Optional.ofNullable(intervals[vertex]).map(SafeInterval::firstArrival);
    }

    IntStream blockersOf(int vertex) {
        return Optional.ofNullable(blockers[vertex]).map(BitSet::stream).orElseGet(IntStream::empty);
    }

    /** Returns the tick by which the agent is seen whatever it does, if there is one. */
    OptionalInt corneredTick() {
        return occupied.isEmpty() && frontier.isEmpty() ? OptionalInt.of((int) latestIntervalEnd) : OptionalInt.empty();
    }

    private void advance(double after, double upTo, Progress progress) {
        timeline.advance(after - maxEdgeTicks - 1, (int) Math.ceil(upTo));
        if (deadline.applyAsDouble(graph.origin()) < Double.POSITIVE_INFINITY) {
            for (BitSet vertices : List.of(occupied, frontier)) {
                vertices.stream()
                        .filter(vertex -> deadline.applyAsDouble(vertex) < after)
                        .forEach(vertices::clear);
            }
        }
        BitSet due = new BitSet();
        timeline.reachBounds((int) Math.floor(after) + 1, (int) Math.floor(upTo))
                .forEach(reach -> graph.markVerticesUnder(reach, due));
        if (graph.changesWithin(after, upTo)) {
            due.or(occupied);
        }
        due.and(occupied);
        due.or(frontier);
        advanceAll(
                due,
                new VertexUpdate.Slice(query, graph, timeline, from -> intervals[from], after, upTo, maxEdgeTicks),
                progress);
        due.stream()
                .filter(frontier::get)
                .filter(vertex -> allEndBefore(graph.edgesInto(vertex), upTo - maxEdgeTicks))
                .forEach(frontier::clear);
    }

    private boolean allEndBefore(List<Edge> edges, double time) {
        for (Edge edge : edges) {
            if (!endsBefore(intervals[edge.from()], time)) {
                return false;
            }
        }
        return true;
    }

    private static boolean endsBefore(@Nullable SafeInterval interval, double time) {
        return interval == null || interval.end() < time;
    }

    /** Updates the vertices in rounds. Each round starts a vertex afresh from what it was before the slice. */
    private void advanceAll(BitSet due, VertexUpdate.Slice slice, Progress progress) {
        Map<Integer, VertexUpdate> updates = new LinkedHashMap<>();
        BitSet stale = due;
        for (int round = 0; round < MAX_ROUNDS_PER_SLICE && !stale.isEmpty(); round++) {
            List<VertexUpdate> results = loop.map(stale.stream().boxed().toList(), progress, (queries, vertex) -> {
                VertexUpdate earlier = updates.get(vertex);
                return new VertexUpdate(
                                slice,
                                vertex,
                                earlier == null ? intervals[vertex] : earlier.before,
                                latestBlocker[vertex])
                        .run(queries);
            });
            stale = new BitSet();
            for (VertexUpdate update : results) {
                boolean changed = !SafeInterval.areAlike(update.interval, intervals[update.vertex]);
                if (changed) {
                    markEndsOfShortEdges(update.vertex, stale);
                }
                if (changed || update.blockers != null || round > 0) {
                    intervals[update.vertex] = update.interval;
                    updates.put(update.vertex, update);
                }
            }
        }
        updates.values().forEach(this::commit);
    }

    private void markEndsOfShortEdges(int vertex, BitSet vertices) {
        double sliceMetres = sliceTicks * query.metresPerTick(false);
        for (Edge edge : graph.edgesFrom(vertex)) {
            if (graph.length(edge) < sliceMetres - 1e-9) {
                vertices.set(edge.to());
            }
        }
    }

    private void commit(VertexUpdate update) {
        if (update.blockers != null) {
            BitSet known = Objects.requireNonNullElseGet(blockers[update.vertex], BitSet::new);
            known.or(update.blockers);
            blockers[update.vertex] = known;
            latestBlocker[update.vertex] = update.latestBlocker;
        }
        if (update.interval != null && !SafeInterval.areAlike(update.interval, update.before)) {
            commit(update.vertex, update.interval);
        }
    }

    private void commit(int vertex, SafeInterval interval) {
        intervals[vertex] = interval;
        occupied.set(vertex, interval.isOpenEnded());
        frontier.set(vertex, !interval.isOpenEnded() && vertex != graph.origin());
        latestIntervalEnd = interval.isOpenEnded() ? latestIntervalEnd : Math.max(latestIntervalEnd, interval.end());
        double slowest = query.metresPerTick(query.gaits().size() > 1);
        for (Edge edge : graph.edgesFrom(vertex)) {
            frontier.set(edge.to(), endsBefore(intervals[edge.to()], Double.POSITIVE_INFINITY));
            maxEdgeTicks = Math.max(maxEdgeTicks, graph.length(edge) / slowest);
        }
        maxEdgeTicks = Math.max(maxEdgeTicks, graph.rules().cellSize() / slowest);
    }
}
