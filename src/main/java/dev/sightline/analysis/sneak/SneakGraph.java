package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridRules;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.PathResult;
import dev.sightline.scene.TimeBinarySearch;
import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * The directed graph that the sneak search runs on: the vertices at which an agent can wait, and the edges between them.
 * It is the union of the agent's grids over all epochs, so an edge may exist only while a door is open. A vertex is
 * known by its position, and the last one is where the agent begins. Immutable.
 */
final class SneakGraph {
    private static final long MAX_CELLS = 1100 * 1100;
    private static final long MAX_CELLS_OF_ALL_EPOCHS = 20_000_000;

    private final Vec3 originPosition;
    private final List<Long> epochStarts;
    private final VertexIndex vertices;
    private final List<BitSet> standableByEpoch = new ArrayList<>();
    private final List<EdgeSet> edgesByEpoch = new ArrayList<>();
    private final EdgeSet edges;
    private final EdgeSet transposedEdges;
    private final BitSet goals = new BitSet();
    private final PathResult path;

    SneakGraph(SneakQuery query, GridTimeline navigation, Progress progress) {
        originPosition = query.proxy().authoredPosition();
        epochStarts = navigation.epochs().stream()
                .filter(epoch -> epoch <= query.ticks())
                .toList();
        GridRules rules = navigation.pathfinderAt(0).rules();
        WorkLimit.checkGridSize(
                rules.allCells().area(), Math.min(MAX_CELLS, MAX_CELLS_OF_ALL_EPOCHS / epochStarts.size()), "a sneak");
        List<SneakEpoch> epochs = new ArrayList<>();
        VertexIndex index = new VertexIndex(rules);
        for (long start : epochStarts) {
            progress.report(0);
            SneakEpoch epoch = new SneakEpoch(query, navigation.pathfinderAt(start));
            epochs.add(epoch);
            VertexIndex known = index;
            index = known.with(epoch.positions()
                    .filter(position -> known.vertexAt(position) < 0)
                    .toList());
        }
        vertices = index;
        path = epochs.stream()
                .map(SneakEpoch::path)
                .filter(PathResult::isFound)
                .findFirst()
                .orElse(epochs.get(0).path());
        edges = new EdgeSet(size());
        Optional<Edge> firstEdge = epochs.get(0).firstEdge(origin(), vertices);
        for (SneakEpoch epoch : epochs) {
            addEpoch(epoch, firstEdge, progress);
        }
        transposedEdges = edges.transposed();
    }

    private void addEpoch(SneakEpoch epoch, Optional<Edge> firstEdge, Progress progress) {
        BitSet standable = new BitSet();
        EdgeSet open = new EdgeSet(size());
        epoch.addEdges(vertices, open, standable, progress);
        if (!standableByEpoch.isEmpty()) {
            standableByEpoch.get(standableByEpoch.size() - 1).stream()
                    .filter(vertex -> vertex != origin() && !standable.get(vertex))
                    .forEach(vertex -> {
                        progress.report(0);
                        epoch.edgeOntoGrid(vertex, vertices).ifPresent(edge -> {
                            standable.set(vertex);
                            open.add(edge);
                        });
                    });
        }
        // The agent can stay where it began until an obstacle appears on it.
        if (!epoch.path().startMoved()
                || firstEdge.map(edge -> standable.get(edge.to())).orElse(true)) {
            standable.set(origin());
            epoch.firstEdge(origin(), vertices).ifPresent(open::add);
        }
        epoch.goals().forEach(goal -> goals.set(vertices.vertexAt(goal)));
        open.shareListsWith(edges);
        edges.addAll(open);
        standableByEpoch.add(standable);
        edgesByEpoch.add(open);
    }

    int size() {
        return vertices.size() + 1;
    }

    /** Returns the vertex at the agent's exact position, to which no edge leads. */
    int origin() {
        return vertices.size();
    }

    IntStream goals() {
        return goals.stream();
    }

    /** Returns the path to the goal that ignores all sensors, or the reason why there is none. */
    PathResult path() {
        return path;
    }

    GridRules rules() {
        return path.grid().rules();
    }

    /** Returns the agent's position at a vertex. */
    Vec3 position(int vertex) {
        return vertex == origin() ? originPosition : vertices.position(vertex);
    }

    /** Returns the edges that leave a vertex in any epoch. */
    List<Edge> edgesFrom(int vertex) {
        return edges.from(vertex);
    }

    /** Returns the edges that lead to a vertex in any epoch. */
    List<Edge> edgesInto(int vertex) {
        List<Edge> into = transposedEdges.from(vertex);
        into.replaceAll(edge -> new Edge(edge.to(), vertex, edge.bends()));
        return into;
    }

    /** Returns the metres that the agent travels along an edge. */
    double length(Edge edge) {
        double length = 0;
        Vec3 at = position(edge.from());
        for (int i = 0; i < edge.bends().size(); i++) {
            length += at.distance(edge.bends().get(i));
            at = edge.bends().get(i);
        }
        return length + at.distance(position(edge.to()));
    }

    private int epochOf(double time) {
        return Math.max(0, TimeBinarySearch.countUpTo(epochStarts, Long::doubleValue, time) - 1);
    }

    boolean changesWithin(double after, double upTo) {
        return epochOf(after) != epochOf(upTo);
    }

    /** Returns the first tick after a time on which obstacles appear or vanish, or infinity. */
    double nextChangeAfter(double time) {
        int next = epochOf(time) + 1;
        return next < epochStarts.size() ? epochStarts.get(next).doubleValue() : Double.POSITIVE_INFINITY;
    }

    /** Returns the first tick after a time on which the agent cannot stand at a vertex, or infinity. */
    double standsUntil(int vertex, double time) {
        double tick = Math.floor(time) + 1;
        while (Double.isFinite(tick) && canStand(vertex, (int) tick)) {
            tick = nextChangeAfter(tick);
        }
        return tick;
    }

    boolean isGoal(int vertex) {
        return goals.get(vertex);
    }

    boolean canStand(int vertex, int tick) {
        return epochStarts.size() == 1 || standableByEpoch.get(epochOf(tick)).get(vertex);
    }

    /** Whether an edge exists for the whole time from departure to arrival, in ticks. */
    boolean isOpen(Edge edge, double departure, double arrival) {
        if (epochStarts.size() == 1) {
            return true;
        }
        for (int epoch = epochOf(departure); epoch <= epochOf(arrival); epoch++) {
            if (!edgesByEpoch.get(epoch).contains(edge)) {
                return false;
            }
        }
        return true;
    }

    /** Sets the bit of every vertex that may lie within some bounds. */
    void markVerticesUnder(Aabb bounds, BitSet marked) {
        vertices.markUnder(bounds, marked);
        marked.set(origin());
    }

    /**
     * Returns each vertex's walking distance to the goal in metres, or infinity if it has no path. Straight edges are
     * measured in XZ, as paths are. This is Dijkstra's algorithm, run backwards from the goals and ignoring sensors and
     * time.
     */
    double[] distancesToGoal() {
        record Reached(int vertex, double metres) {}
        double[] distances = new double[size()];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::metres));
        goals().forEach(goal -> {
            distances[goal] = 0;
            open.add(new Reached(goal, 0));
        });
        while (!open.isEmpty()) {
            Reached next = open.remove();
            for (Edge edge : next.metres() > distances[next.vertex()] ? List.<Edge>of() : edgesInto(next.vertex())) {
                double through = next.metres()
                        + (edge.bends().isEmpty()
                                ? position(edge.from()).distanceXZ(position(edge.to()))
                                : length(edge));
                if (through < distances[edge.from()] - 1e-9) {
                    distances[edge.from()] = through;
                    open.add(new Reached(edge.from(), through));
                }
            }
        }
        return distances;
    }
}
