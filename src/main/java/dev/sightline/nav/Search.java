package dev.sightline.nav;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A*, one step at a time. Costs are whole numbers, so that equal ones tie exactly and the search keeps to one of many
 * equal paths. Its records are stamped and not cleared, so it is reused; one thread owns it.
 */
public final class Search {
    static final long STRAIGHT = 1L << 32;
    static final long DIAGONAL = Math.round(Math.sqrt(2) * STRAIGHT);

    /** Hears of all that a search does. */
    interface Listener {
        Listener DEAF = new Listener() {};

        default void opened(int node, int parent, long cost) {}

        default void closed(int node) {}
    }

    private final NodeHeap open = new NodeHeap();
    private final int[] next = new int[8];
    private long[] costs = new long[0];
    private int[] parents = new int[0];
    /** {@code stamp} for a node that is open in this search, and one more for a closed one. */
    private int[] stamps = new int[0];

    private int stamp;
    private int expanded;

    /** The least cost between two floors, in metres, if there is a path. */
    public OptionalDouble cost(Passage passage, int start, Goal goal) {
        int end = passage.canStand(start) && goal.isConnectedTo(start, passage)
                ? run(passage, start, goal, Listener.DEAF)
                : Grid.NONE;
        return end == Grid.NONE ? OptionalDouble.empty() : OptionalDouble.of(metres(passage.grid(), costs[end]));
    }

    /** The goal floor reached, or {@link Grid#NONE} once every floor that can be reached is closed. */
    int run(Passage passage, int start, Goal goal, Listener listener) {
        int nodes = passage.grid().nodeCount();
        if (stamps.length < nodes || stamp > Integer.MAX_VALUE - 4) {
            costs = new long[nodes];
            parents = new int[nodes];
            stamps = new int[nodes];
            stamp = 0;
        }
        stamp += 2;
        expanded = 0;
        open.clear();
        offer(
                start,
                Grid.NONE,
                0,
                goal.estimate(
                        passage.grid(), passage.grid().i(start), passage.grid().j(start)),
                listener);
        while (!open.isEmpty()) {
            int node = open.removeFirst();
            if (!isClosed(node) && step(node, passage, goal, listener)) {
                return node;
            }
        }
        return Grid.NONE;
    }

    /** Closes the most promising floor, and opens its neighbours unless it is a goal. */
    private boolean step(int node, Passage passage, Goal goal, Listener listener) {
        stamps[node] = stamp + 1;
        expanded++;
        listener.closed(node);
        if (goal.nodes().get(node)) {
            return true;
        }
        passage.steps(node, next);
        int i = passage.grid().i(node);
        int j = passage.grid().j(node);
        for (int direction = 0; direction < 8; direction++) {
            int to = next[direction];
            long cost = costs[node] + (direction % 2 == 0 ? STRAIGHT : DIAGONAL);
            if (to != Grid.NONE && (stamps[to] < stamp || cost < costs[to])) {
                offer(
                        to,
                        node,
                        cost,
                        goal.estimate(passage.grid(), i + Grid.STEP_I[direction], j + Grid.STEP_J[direction]),
                        listener);
            }
        }
        return false;
    }

    private void offer(int node, int parent, long cost, long estimate, Listener listener) {
        stamps[node] = stamp;
        costs[node] = cost;
        parents[node] = parent;
        open.add(cost + estimate, (int) (estimate >> 24), node);
        listener.opened(node, parent, cost);
    }

    private boolean isClosed(int node) {
        return stamps[node] == stamp + 1;
    }

    int expanded() {
        return expanded;
    }

    long costOf(int node) {
        return costs[node];
    }

    static double metres(Grid grid, long cost) {
        return (double) cost / STRAIGHT * grid.rules.cellSize();
    }

    /** Of the floors that the last search closed, the nearest to the goal, and of equally near ones the cheapest. */
    int nearestClosed(Grid grid, Goal goal) {
        int best = Grid.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int node = 0; node < grid.nodeCount(); node++) {
            double distance = isClosed(node) ? goal.remoteness().applyAsDouble(grid.center(node)) : Double.NaN;
            if (distance < least - 1e-9 || (distance <= least + 1e-9 && costs[node] < costs[best])) {
                best = node;
                least = distance;
            }
        }
        return best;
    }

    List<Integer> pathTo(int end) {
        return chain(end, node -> parents[node]);
    }

    /** From the first ancestor to the end. */
    static List<Integer> chain(int end, IntUnaryOperator parentOf) {
        Deque<Integer> path = new ArrayDeque<>();
        IntStream.iterate(end, node -> node != Grid.NONE, parentOf).forEach(path::addFirst);
        return List.copyOf(path);
    }
}
