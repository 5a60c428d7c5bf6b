package dev.sightline.nav;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Vec3;
import dev.sightline.nav.ExtraEdges.Edge;
import dev.sightline.scene.GridSettings.Diagonals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A grid as it applies to an agent of one radius: the graph of where it can stand, and of the steps and off-mesh links
 * that it can take. On an exact grid the nodes come from a {@link SpanGraph}. On any other they are the floors whose cells
 * are far enough from the covered ones.
 */
public final class AgentGrid {
    /** How much further than its radius a point may be from where an agent fits and still snap there, in metres. */
    private static final double SNAP_MARGIN = 0.75;

    /** The same on a navmesh, where the game itself sends the agent to the nearest point. */
    private static final double NAV_MESH_SNAP_MARGIN = 2;

    private final Grid grid;
    private final double radius;
    private final boolean[] standable;
    private final Diagonals diagonals;
    private final @Nullable SpanGraph spanGraph;

    /** For each node, a bit for each direction in which a step is open. It is 0 until first asked for. */
    private final byte[] openSteps;

    /** On a flat grid, what a step in each direction adds to a node's number. */
    private final int[] strides = new int[8];

    private final ExtraEdges extraEdges;
    private @Nullable FreeSpace space;
    private @Nullable Regions regions;
    private @Nullable JumpTable jumpTable;

    public AgentGrid(Grid grid, double radius) {
        this.grid = grid;
        this.radius = radius;
        diagonals = grid.rules.diagonals();
        spanGraph = grid.spans != null && grid.rules.isExact() ? new SpanGraph(grid, grid.spans, radius) : null;
        standable = new boolean[spanGraph == null ? grid.nodeCount() : spanGraph.nodeCount()];
        openSteps = new byte[standable.length];
        extraEdges = new ExtraEdges(standable.length);
        Arrays.setAll(strides, direction -> Grid.STEP_J[direction] * grid.rules.width() + Grid.STEP_I[direction]);
        for (int node = 0; node < standable.length; node++) {
            standable[node] =
                    spanGraph == null ? grid.isFree(node) && radius <= grid.clearance(node) : spanGraph.hasNode(node);
        }
        if (spanGraph != null) {
            spanGraph
                    .otherSteps()
                    .forEach((from, targets) ->
                            targets.forEach(to -> extraEdges.add(from, new Edge(to, AStarSearch.STRAIGHT_COST, null))));
        }
    }

    static AgentGrid of(Grid grid, double radius, List<OffMeshLink> links) {
        AgentGrid agentGrid = new AgentGrid(grid, radius);
        agentGrid.addLinks(links);
        return agentGrid;
    }

    /** Links must be added before the first search. */
    void addLinks(List<OffMeshLink> links) {
        links.forEach(link -> LinkEdge.of(link, this).forEach(this::addLink));
    }

    /** A link costs its length, but never less than the heuristic of A* expects between its ends. */
    private void addLink(LinkEdge link) {
        int from = link.from().node();
        int to = link.to().node();
        if (Arrays.stream(successors(from)).noneMatch(next -> next == to)) {
            long least = AStarSearch.distance(grid, Math.abs(i(from) - i(to)), Math.abs(j(from) - j(to)));

            extraEdges.add(
                    from,
                    new Edge(
                            to,
                            Math.max(
                                    least,
                                    Math.round(link.length() / grid.rules.cellSize() * AStarSearch.STRAIGHT_COST)),
                            link));
        }
    }

    public Grid grid() {
        return grid;
    }

    public double radius() {
        return radius;
    }

    FreeSpace space() {
        if (space == null) {
            space = spanGraph == null
                    ? new CellSpace(this)
                    : new SpanSpace(this, requireNonNull(grid.spans), spanGraph);
        }
        return space;
    }

    /** Null unless the grid is exact. */
    @Nullable
    SpanGraph spanGraph() {
        return spanGraph;
    }

    /** One more than the highest node number. The nodes beyond the grid's own lie off the centres of their cells. */
    public int nodeCount() {
        return standable.length;
    }

    public boolean canStand(int node) {
        return node != Grid.NONE && standable[node];
    }

    /** Whether the agent fits at the very centre of a floor's cell, and not only somewhere in it. */
    public boolean canStandAtCenter(int node) {
        return canStand(node) && (spanGraph == null || !spanGraph.isOffCenter(node));
    }

    /** Where an agent's feet are on a node. */
    public Vec3 position(int node) {
        return spanGraph != null && spanGraph.isOffCenter(node)
                ? requireNonNull(grid.spans).position(spanGraph.anchor(node))
                : grid.center(node);
    }

    /** The node itself if it is a floor of the grid, and otherwise the lowest node of its cell. */
    public int gridNode(int node) {
        return spanGraph == null || node < grid.nodeCount()
                ? node
                : requireNonNull(grid.spans).cell(spanGraph.anchor(node));
    }

    public int i(int node) {
        return grid.i(gridNode(node));
    }

    public int j(int node) {
        return grid.j(gridNode(node));
    }

    /** How many cells the agent can stand in. */
    public int standableCellCount() {
        return (int) IntStream.range(0, nodeCount())
                .filter(this::canStand)
                .map(node -> gridNode(node) % grid.cellCount)
                .distinct()
                .count();
    }

    /** The nodes that one step or one off-mesh link leads to. */
    public int[] successors(int node) {
        Edge[] edges = extraEdges.from(node);
        int[] found = new int[Integer.bitCount(openSteps(node)) + edges.length];
        int count = 0;
        for (int steps = openSteps(node); steps != 0; steps &= steps - 1) {
            found[count++] = stepTarget(node, Integer.numberOfTrailingZeros(steps));
        }
        for (Edge edge : edges) {
            found[count++] = edge.to();
        }
        return found;
    }

    /** The line from one node to the next, with both ends, if it is not straight: it takes a link or rounds a corner. */
    public Optional<List<Vec3>> lineBetween(int from, int to) {
        LinkEdge link = extraEdges.linkFrom(from, to);
        List<Vec3> between = link == null ? space().bends(from, to) : new ArrayList<>(space().bends(link.from()));
        if (link != null) {
            Collections.reverse(between);
            between.addAll(link.trajectory());
            between.addAll(space().bends(link.to()));
        }
        return between.isEmpty()
                ? Optional.empty()
                : Optional.of(Stream.of(List.of(position(from)), between, List.of(position(to)))
                        .flatMap(List::stream)
                        .distinct()
                        .toList());
    }

    ExtraEdges extraEdges() {
        return extraEdges;
    }

    /** Whether the graph is nothing but whole cells and the steps between them. */
    boolean isRegular() {
        return spanGraph == null && extraEdges.isEmpty();
    }

    /** The bit mask of a node's open directions. Threads may race to cache it, but all write the same value. */
    int openSteps(int node) {
        int open = openSteps[node] & 0xFF;
        if (open == 0) {
            open = findOpenSteps(node);
            openSteps[node] = (byte) open;
        }
        return open;
    }

    /** The floor that a step leads to. The step must be open. */
    int stepTarget(int node, int direction) {
        return stepTarget(node, grid.i(node), grid.j(node), direction);
    }

    int stepTarget(int node, int i, int j, int direction) {
        if (grid.rules.isFlat()) {
            return node + strides[direction];
        }
        return direction % 2 == 0 || diagonals == Diagonals.ALWAYS
                ? grid.neighbour(node, i, j, direction)
                : grid.neighbour(
                        grid.neighbour(node, i, j, direction - 1),
                        i + Grid.STEP_I[direction - 1],
                        j + Grid.STEP_J[direction - 1],
                        (direction + 1) % 8);
    }

    /** The floor after two straight steps, of which the first must be open, or {@link Grid#NONE}. */
    private int viaSideCell(int node, int i, int j, int first, int second) {
        int side = grid.neighbour(node, i, j, first);
        return spanGraph != null && (spanGraph.straightSteps(side) >> second & 1) == 0
                ? Grid.NONE
                : grid.neighbour(side, i + Grid.STEP_I[first], j + Grid.STEP_J[first], second);
    }

    JumpTable jumpTable() {
        if (jumpTable == null) {
            jumpTable = new JumpTable(this);
        }
        return jumpTable;
    }

    private int findOpenSteps(int node) {
        int open = spanGraph == null ? 0 : spanGraph.straightSteps(node);
        int i = grid.i(node);
        int j = grid.j(node);
        for (int direction = 0; direction < 8 && spanGraph == null; direction += 2) {
            open |= canStand(grid.neighbour(node, i, j, direction)) ? 1 << direction : 0;
        }
        for (int direction = 1; direction < 8; direction += 2) {
            int before = direction - 1;
            int after = (direction + 1) % 8;
            int to = Grid.NONE;
            if (diagonals == Diagonals.ALWAYS) {
                to = grid.neighbour(node, i, j, direction);
            } else if (diagonals == Diagonals.NO_CORNER_CUTTING && (open >> before & open >> after & 1) != 0) {
                to = viaSideCell(node, i, j, before, after);
                to = to == viaSideCell(node, i, j, after, before) ? to : Grid.NONE;
            }
            open |= canStand(to) ? 1 << direction : 0;
        }
        return open;
    }

    /** Labels the regions, which otherwise happens on first use. Afterwards other threads may read this object. */
    public void findRegions() {
        if (regions == null) {
            regions = new Regions(this);
        }
    }

    Regions regions() {
        findRegions();
        return requireNonNull(regions);
    }

    /** A number from 1 that is the same for nodes with a path both ways on foot, and 0 where the agent cannot stand. */
    public int region(int node) {
        return regions().of(node);
    }

    public int regionCount() {
        return regions().count();
    }

    /** The region with the most nodes, or 0 if the agent can stand nowhere. */
    public int largestRegion() {
        return regions().largest();
    }

    /** The numbers of the regions that a path leads to from a node. */
    public BitSet regionsReachableFrom(int node) {
        return regions().reachableFrom(node);
    }

    /** Where an agent joins the graph: where it is, or else at the nearest place on the same side at which it fits. */
    public Optional<Access> start(Vec3 feet) {
        return space().nearest(feet, Double.POSITIVE_INFINITY);
    }

    /** The node of {@link #start}, or {@link Grid#NONE}. */
    public int startNode(Vec3 feet) {
        return start(feet).map(Access::node).orElse(Grid.NONE);
    }

    /** The place that a waypoint or the end of a link stands for, if it is on the floor or just off it. */
    public Optional<Access> snap(Vec3 point) {
        return space().nearest(point, snapDistance());
    }

    double snapDistance() {
        GridRules rules = grid.rules;
        double margin = rules.isNavMesh()
                ? NAV_MESH_SNAP_MARGIN
                : Math.max(SNAP_MARGIN, rules.isExact() ? 0 : 2 * rules.cellSize());
        return radius + margin;
    }
}
