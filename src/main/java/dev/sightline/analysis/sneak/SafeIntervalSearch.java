package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the earliest unseen arrival at a goal by safe interval path planning (SIPP). A search state is a vertex of the
 * {@link SneakGraph} together with a {@link SafeInterval} in which no sensor sees the agent there. Only the earliest
 * arrival in each interval matters, since the agent can wait there for any later moment. Intervals are found lazily, by
 * testing each occupied vertex tick by tick.
 *
 * <p>In place of SIPP's usual A* ordering, the search sweeps forward in time as a wavefront, in slices no longer than
 * the quickest edge between cells takes. Within a slice, a vertex depends only on its neighbours' earlier slices, so
 * the vertices are processed in parallel. Only those on the frontier or within a sensor's reach are visited, except
 * that all occupied ones are when the grid changes.
 */
final class SafeIntervalSearch {
    private static final double MAX_SLICE_TICKS = 32;
    private static final double MAX_SLICES = 2e6;

    private final SneakQuery query;
    private final SneakGraph graph;
    private final SensorTimeline timeline;
    private final ParallelLoop<VisibilityQuery> loop;
    private final @Nullable SafeInterval[] intervals;
    private final BitSet occupied = new BitSet();
    private final BitSet frontier = new BitSet();

    /** For each vertex, the sensors that have kept the agent from it or driven it off. The latest of them is below. */
    private final @Nullable BitSet[] blockers;

    private final int[] latestBlocker;
    private final IntToDoubleFunction deadline;
    private double maxEdgeTicks;
    private double latestIntervalEnd;

    /**
     * Creates a search.
     *
     * @param deadline gives, for each vertex, the time in ticks after which being there is of no use, and it is
     *     pruned
     */
    SafeIntervalSearch(SneakQuery query, SneakGraph graph, SensorTimeline timeline, IntToDoubleFunction deadline) {
        this.deadline = deadline;
        this.query = query;
        this.graph = graph;
        this.timeline = timeline;
        loop = new ParallelLoop<>(() -> new VisibilityQuery(query.proxy()));
        intervals = new SafeInterval[graph.size()];
        blockers = new BitSet[graph.size()];
        latestBlocker = new int[graph.size()];
        Arrays.fill(latestBlocker, SensorTimeline.NO_SENSOR);
    }

    /** Runs the search, and returns the earliest arrival at a goal if there is one within the time limit. */
    Optional<SearchNode> run(Progress progress) {
        double slice = Math.min(MAX_SLICE_TICKS, graph.rules().cellSize() / query.metresPerTick(false));
        if (query.ticks() / slice > MAX_SLICES) {
            throw new AnalysisException(
                    query.agentName() + " could take more than " + Phrases.count((long) MAX_SLICES, "step")
                            + " in that time, which is too many. Reduce the ticks or its speed, or use larger cells.");
        }
        commit(
                graph.origin(),
                SafeInterval.startingAt(
                        new SearchNode(
                                graph.origin(),
                                0,
                                query.proxy().authoredStance(false).yaw(),
                                null,
                                0,
                                false,
                                SensorTimeline.NO_SENSOR),
                        null));
        for (double after = -1e-6;
                after < query.ticks() && !(occupied.isEmpty() && frontier.isEmpty());
                after += slice) {
            double fraction = Math.max(0, after) / Math.max(1, query.ticks());
            advance(after, Math.min(query.ticks(), after + slice), ignored -> progress.report(fraction));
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
                .forEach(reach -> graph.markFloorsUnder(reach, due));
        if (graph.changesWithin(after, upTo)) {
            due.or(occupied);
        }
        due.and(occupied);
        due.or(frontier);
        due.clear(graph.origin(), graph.size());
        // The edges from the origin and to an exact goal may be shorter than a slice, so those vertices go first and
        // last.
        advanceAll(IntStream.of(graph.origin()), after, upTo, progress);
        advanceAll(due.stream(), after, upTo, progress);
        advanceAll(IntStream.range(graph.origin() + 1, graph.size()), after, upTo, progress);
        due.stream()
                .filter(frontier::get)
                .filter(vertex -> Arrays.stream(graph.predecessors(vertex))
                        .allMatch(from -> endsBefore(intervals[from], upTo - maxEdgeTicks)))
                .forEach(frontier::clear);
    }

    private static boolean endsBefore(@Nullable SafeInterval interval, double time) {
        return interval == null || interval.end() < time;
    }

    private void advanceAll(IntStream vertices, double after, double upTo, Progress progress) {
        List<Integer> due = vertices.boxed().toList();
        List<Optional<SafeInterval>> latest = loop.map(
                due,
                progress,
                (visibility, vertex) -> Optional.ofNullable(advanceVertex(vertex, after, upTo, visibility)));
        for (int i = 0; i < due.size(); i++) {
            int vertex = due.get(i);
            latest.get(i).ifPresent(interval -> commit(vertex, interval));
        }
    }

    @SuppressWarnings("ReferenceEquality") // An interval that has not changed is the same object.
    private void commit(int vertex, SafeInterval interval) {
        if (interval == intervals[vertex]) {
            return;
        }
        intervals[vertex] = interval;
        occupied.set(vertex, interval.isOpenEnded());
        frontier.set(vertex, !interval.isOpenEnded() && vertex < graph.origin());
        latestIntervalEnd = interval.isOpenEnded() ? latestIntervalEnd : Math.max(latestIntervalEnd, interval.end());
        double slowest = query.metresPerTick(query.gaits().size() > 1);
        for (int next : vertex != graph.origin()
                ? graph.predecessors(vertex)
                : graph.startFloor() == Grid.NONE ? new int[0] : new int[] {graph.startFloor()}) {
            frontier.set(next, endsBefore(intervals[next], Double.POSITIVE_INFINITY) && next < graph.origin());
            maxEdgeTicks = Math.max(maxEdgeTicks, graph.position(vertex).distance(graph.position(next)) / slowest);
        }
        maxEdgeTicks = Math.max(maxEdgeTicks, graph.rules().cellSize() / slowest);
    }

    /**
     * Advances one vertex through a slice, and returns its latest safe interval. It writes only to that vertex's
     * blockers, so different vertices can be advanced in parallel.
     */
    private @Nullable SafeInterval advanceVertex(int vertex, double after, double upTo, VisibilityQuery visibility) {
        Vec3 position = graph.position(vertex);
        SafeInterval interval = intervals[vertex];
        for (double now = after; ; now = interval.arrival().time()) {
            for (int tick = (int) Math.floor(now) + 1;
                    interval != null && interval.isOpenEnded() && tick <= upTo;
                    tick++) {
                Stance stance = new Stance(interval.arrival().yaw(), query.mayCrouch() && tick > 0);
                if (!graph.canStand(vertex, tick)
                        || recordBlocker(vertex, timeline.firstSensorSeeing(visibility, tick, position, stance))) {
                    interval = interval.endedOn(tick);
                }
            }
            SearchNode next = interval != null && interval.isOpenEnded()
                    ? null
                    : earliestArrival(
                            vertex, position, interval == null ? now : Math.max(now, interval.end()), upTo, visibility);
            if (next == null) {
                return interval;
            }
            interval = SafeInterval.startingAt(next, interval);
        }
    }

    private boolean recordBlocker(int vertex, int sensor) {
        if (sensor != SensorTimeline.NO_SENSOR && sensor != latestBlocker[vertex]) {
            BitSet known = Objects.requireNonNullElseGet(blockers[vertex], BitSet::new);
            known.set(sensor);
            blockers[vertex] = known;
            latestBlocker[vertex] = sensor;
        }
        return sensor != SensorTimeline.NO_SENSOR;
    }

    private @Nullable SearchNode earliestArrival(
            int vertex, Vec3 position, double after, double upTo, VisibilityQuery visibility) {
        PriorityQueue<EdgeTraversal> traversals = traversalsInto(vertex, position, after, upTo);
        // For standing and for crouching, a tick on which the vertex itself is seen. That rules out every arrival then.
        int[] seenOn = {-1, -1};
        while (!traversals.isEmpty()) {
            EdgeTraversal traversal = traversals.remove();
            int tick = (int) Math.ceil(traversal.arrival());
            int gait = traversal.crouched ? 1 : 0;
            Stance stance = traversal.stanceAt(traversal.arrival());
            if (seenOn[gait] != tick
                    && graph.isOpen(
                            traversal.interval.arrival().vertex(),
                            vertex,
                            traversal.departure(),
                            traversal.arrival())) {
                if (recordBlocker(vertex, timeline.firstSensorSeeing(visibility, tick, position, stance))) {
                    seenOn[gait] = query.proxy().isSymmetric() ? tick : -1;
                } else if (!recordBlocker(vertex, traversal.firstSensorSeeing(timeline, visibility))) {
                    return new SearchNode(
                            vertex,
                            traversal.arrival(),
                            stance.yaw(),
                            traversal.interval.arrival(),
                            traversal.departure(),
                            traversal.crouched,
                            latestBlocker[vertex]);
                }
            }
            traversal.delayOneTick();
            if (traversal.canArriveBy(upTo)) {
                traversals.add(traversal);
            }
        }
        return null;
    }

    private PriorityQueue<EdgeTraversal> traversalsInto(int vertex, Vec3 position, double after, double upTo) {
        PriorityQueue<EdgeTraversal> traversals = new PriorityQueue<>(EdgeTraversal.BY_ARRIVAL);
        for (int from : graph.predecessors(vertex)) {
            for (SafeInterval interval = intervals[from];
                    interval != null && interval.end() >= after - maxEdgeTicks;
                    interval = interval.previous()) {
                for (boolean crouched : query.gaits()) {
                    EdgeTraversal traversal =
                            new EdgeTraversal(query, interval, graph.position(from), position, crouched, after);
                    if (traversal.canArriveBy(upTo)) {
                        traversals.add(traversal);
                    }
                }
            }
        }
        return traversals;
    }
}
