package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The shortest walks from one node to those around it, by Dijkstra's search. The search stops as soon as it has answered a
 * question, and goes on from there for the next, so many short walks from one place cost little more than one. No answer
 * depends on those before it. Not thread-safe.
 */
public final class WalkField {
    /** Costs are in micrometres, so that equal ones tie exactly. */
    private static final double COST_PER_METRE = 1e6;
    /** A way from node to node is at most this many times as long as its straightened line, even without diagonals. */
    private static final double MAX_DETOUR = 1.5;

    private static final class Visit {
        long cost = Long.MAX_VALUE;
        int parent = Grid.NONE;
        boolean closed;
    }

    private final AgentGrid agentGrid;
    private final Map<Integer, Visit> visits = new HashMap<>();
    private final NodeHeap open = new NodeHeap();

    public WalkField(AgentGrid agentGrid, int source) {
        this.agentGrid = agentGrid;
        visitOf(source).cost = 0;
        open.add(0, 0, source);
    }

    /** Where a point joins a graph, if that is within some metres of it in XZ. */
    public static Optional<Access> access(AgentGrid agentGrid, Vec3 feet, double limit) {
        return agentGrid.space().nearest(feet, limit);
    }

    /** How many nodes it holds in memory. */
    public int size() {
        return visits.size();
    }

    /**
     * The straightened walk between two places, of which the first is on the source node. It is present if it is no longer
     * than {@code length}, and may be if it is a little longer.
     */
    public Optional<List<Vec3>> walk(Access from, Access to, double length) {
        long limit =
                Math.round((MAX_DETOUR * length + 3 * agentGrid.grid().rules.cellSize()) * COST_PER_METRE);
        Visit end = visitOf(to.node());
        while (!end.closed && !open.isEmpty() && open.firstKey() <= limit) {
            expand(open.removeFirst());
        }
        if (!end.closed || end.cost > limit) {
            return Optional.empty();
        }
        PathLine line = new PathLine(agentGrid, from.place(), point -> point);
        line.follow(from, AStarSearch.reconstructPath(to.node(), node -> visitOf(node).parent), Optional.of(to));
        return Optional.of(line.waypoints());
    }

    private void expand(int node) {
        Visit visit = visitOf(node);
        if (visit.closed) {
            return;
        }
        visit.closed = true;
        Vec3 position = agentGrid.position(node);
        for (int next : agentGrid.successors(node)) {
            Visit neighbour = visitOf(next);
            if (!neighbour.closed) {
                long cost = visit.cost + Math.round(position.distance(agentGrid.position(next)) * COST_PER_METRE);
                if (cost < neighbour.cost) {
                    neighbour.cost = cost;
                    neighbour.parent = node;
                    open.add(cost, 0, next);
                }
            }
        }
    }

    private Visit visitOf(int node) {
        return visits.computeIfAbsent(node, first -> new Visit());
    }
}
