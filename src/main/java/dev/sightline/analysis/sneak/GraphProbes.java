package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Stance;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the probes by which a search judges the vertices and edges of a {@link SneakGraph}. At first it is optimistic:
 * an edge is judged by its two ends alone, and a body that is not round counts as seen only if it would be whichever way
 * it faced. Where a route then proves unsafe, probes are added, so rays are spent only where routes lead.
 */
final class GraphProbes {
    /** Vertices are judged together in squares of this many cells a side. */
    private static final int TILE_CELLS = 4;

    private static final int MAX_PROBES_PER_EDGE = 64;

    /** A probe that the agent passes so many ticks after it sets off along an edge. */
    record Passing(double offset, ProbeHistory history, boolean steps) {}

    private record Walk(Edge edge, boolean crouched) {
        Walk(EdgeTraversal traversal) {
            this(traversal.edge, traversal.crouched);
        }
    }

    private final SneakQuery query;
    private final SneakGraph graph;
    private final ProbeCache cache;
    private final List<List<Integer>> tiles = new ArrayList<>();
    private final int[] tileOf;

    /** Each vertex's history while standing and, after those, while crouching. */
    private final @Nullable ProbeHistory[] vertexHistories;

    /** The vertices whose edges have a probe for each tick of the walk. */
    private final BitSet refined = new BitSet();

    private final Map<Walk, List<Passing>> refinedEdges = new HashMap<>();
    private final Map<Walk, List<Passing>> addedToEdges = new HashMap<>();
    private final Map<Integer, List<ProbeHistory>> addedToVertices = new HashMap<>();
    private final List<ProbeHistory> addedToStart = new ArrayList<>();

    GraphProbes(SneakQuery query, SneakGraph graph, ProbeCache cache) {
        this.query = query;
        this.graph = graph;
        this.cache = cache;
        tileOf = new int[graph.size()];
        vertexHistories = new ProbeHistory[2 * graph.size()];
        record Tile(int column, int row) {}
        Map<Tile, Integer> indices = new HashMap<>();
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            Vec3 position = graph.position(vertex);
            Tile tile = new Tile(
                    graph.rules().column(position.x()) / TILE_CELLS,
                    graph.rules().row(position.z()) / TILE_CELLS);
            tileOf[vertex] = indices.computeIfAbsent(tile, added -> {
                tiles.add(new ArrayList<>());
                return tiles.size() - 1;
            });
            tiles.get(tileOf[vertex]).add(vertex);
        }
    }

    private ProbeHistory historyOf(int vertex, boolean crouched) {
        int first = crouched ? graph.size() : 0;
        if (vertexHistories[first + vertex] == null) {
            Stance authored = query.proxy().authoredStance(crouched);
            List<Stance> stances = IntStream.range(0, query.proxy().isSymmetric() ? 1 : 4)
                    .mapToObj(quarter -> new Stance(authored.yaw() + 90 * quarter, crouched))
                    .toList();
            List<Integer> tile = tiles.get(tileOf[vertex]);
            List<ProbeHistory> histories = cache.historiesOf(tile.stream()
                    .map(member -> new ProbeCache.Probe(graph.position(member), stances))
                    .toList());
            for (int i = 0; i < tile.size(); i++) {
                vertexHistories[first + tile.get(i)] = histories.get(i);
            }
        }
        return Objects.requireNonNull(vertexHistories[first + vertex]);
    }

    /** Returns the first tick of a range on which an agent that waited at a vertex would be noticed or glimpsed. */
    int firstWatched(int vertex, int from, int to) {
        int first = historyOf(vertex, query.mayCrouch()).firstWatched(from, to);
        for (ProbeHistory added : addedToVertices.getOrDefault(vertex, List.of())) {
            first = Math.min(first, added.firstWatched(from, Math.min(to, first)));
        }
        return first;
    }

    /** Returns the probes at the two ends of a walk. */
    List<Passing> endsOf(EdgeTraversal walk) {
        boolean steps = walk.duration() > 0;
        return List.of(
                new Passing(0, historyOf(walk.edge.from(), walk.crouched), steps),
                new Passing(walk.duration(), historyOf(walk.edge.to(), walk.crouched), steps));
    }

    boolean isRefined(Edge edge) {
        return refined.get(edge.from()) && refined.get(edge.to());
    }

    /** Returns evenly spaced probes along a refined edge, with its ends. The agent is taken to have turned already. */
    List<Passing> along(EdgeTraversal walk) {
        return refinedEdges.computeIfAbsent(new Walk(walk), key -> {
            int gaps = (int) Math.max(1, Math.min(MAX_PROBES_PER_EDGE, Math.ceil(walk.duration())));
            List<ProbeHistory> histories = cache.historiesOf(IntStream.range(1, gaps)
                    .mapToObj(i -> walk.departure() + walk.duration() * i / gaps)
                    .map(time -> new ProbeCache.Probe(
                            walk.positionAt(time), List.of(new Stance(walk.headingAt(time), walk.crouched))))
                    .toList());
            List<Passing> passings = new ArrayList<>(endsOf(walk));
            for (int i = 1; i < gaps; i++) {
                passings.add(i, new Passing(walk.duration() * i / gaps, histories.get(i - 1), true));
            }
            return passings;
        });
    }

    /** Returns the exact probes that have been added to a walk. */
    List<Passing> addedTo(EdgeTraversal walk) {
        return addedToEdges.isEmpty() ? List.of() : addedToEdges.getOrDefault(new Walk(walk), List.of());
    }

    /** Refines an edge, and those within so many metres of it. */
    void refine(Edge edge, double radius) {
        graph.markVerticesUnder(
                Aabb.of(List.of(graph.position(edge.from()), graph.position(edge.to())))
                        .expanded(radius),
                refined);
    }

    /** Adds a probe that the agent is on at tick 0, whatever it does next. */
    void addStart(ProbeHistory history) {
        addedToStart.add(history);
    }

    /** Whether no probe that is known for tick 0 is barred within a margin. */
    boolean canStart(int margin) {
        return addedToStart.stream().allMatch(history -> history.lastConflict(0, margin, false) == null);
    }

    void add(EdgeTraversal walk, Passing passing) {
        addedToEdges.computeIfAbsent(new Walk(walk), key -> new ArrayList<>()).add(passing);
    }

    void add(int vertex, ProbeHistory waiting) {
        addedToVertices.computeIfAbsent(vertex, key -> new ArrayList<>()).add(waiting);
    }
}
