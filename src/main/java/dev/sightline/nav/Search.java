package dev.sightline.nav;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;

/**
 * A* over the floors of a grid, with the octile or Manhattan distance as its heuristic. Ties go to the node
 * nearer to the goal. Costs are fixed-point integers, so that equal ones tie exactly and the search keeps to
 * one of many equal paths. {@link #quickest} hands large flat grids to {@link JumpSearch}.
 *
 * <p>An instance reuses its memory between searches. Not thread-safe.
 */
public final class Search {
    static final long STRAIGHT = 1L << 32;
    static final long DIAGONAL = Math.round(Math.sqrt(2) * STRAIGHT);

    /** Is told of each node that a search opens or closes. */
    interface Listener {
        Listener DEAF = new Listener() {};

        default void opened(int node, int parent, long cost) {}

        default void closed(int node) {}
    }

    private final Records records = new Records();
    private final Frontier open = new Frontier(records);
    private final JumpSearch jumps = new JumpSearch(records);
    private int expanded;

    /** A cheapest path: its floors from start to goal, its cost in metres, and how many nodes the search closed. */
    public record Found(List<Integer> nodes, double cost, int expanded) {}

    /** The least cost between two floors, in metres, if there is a path. */
    public OptionalDouble cost(Passage passage, int start, Goal goal) {
        Optional<Found> found = passage.canStand(start) && goal.isConnectedTo(start, passage)
                ? quickest(passage, start, goal)
                : Optional.empty();
        return found.isPresent() ? OptionalDouble.of(found.get().cost()) : OptionalDouble.empty();
    }

    /** Finds a cheapest path, by jump point search if the grid supports it and otherwise by A*. */
    public Optional<Found> quickest(Passage passage, int start, Goal goal) {
        return JumpSearch.suits(passage.grid()) ? jumps.run(passage, start, goal) : stepwise(passage, start, goal);
    }

    /** Finds a cheapest path by A*, whatever the grid. */
    public Optional<Found> stepwise(Passage passage, int start, Goal goal) {
        int end = run(passage, start, goal, Listener.DEAF);
        return end == Grid.NONE ? Optional.empty() : Optional.of(wayTo(passage.grid(), end));
    }

    /**
     * Runs A* and returns the goal floor reached, or {@link Grid#NONE} once every reachable floor is closed.
     */
    int run(Passage passage, int start, Goal goal, Listener listener) {
        Grid grid = passage.grid();
        long estimate = goal.estimate(grid, grid.i(start), grid.j(start));
        records.begin(grid);
        open.begin(estimate);
        expanded = 0;
        offer(start, Grid.NONE, 0, estimate, listener);
        int node = open.removeFirst();
        while (node != Grid.NONE && !step(node, passage, goal, listener)) {
            node = open.removeFirst();
        }
        return node;
    }

    /** Closes a node and returns whether it is a goal. If it is not, opens its neighbours. */
    private boolean step(int node, Passage passage, Goal goal, Listener listener) {
        records.close(node);
        expanded++;
        listener.closed(node);
        Grid grid = passage.grid();
        int i = grid.i(node);
        int j = grid.j(node);
        if (goal.isAt(node, i, j)) {
            return true;
        }
        long before = records.costOf(node);
        for (int steps = passage.openSteps(node); steps != 0; steps &= steps - 1) {
            int direction = Integer.numberOfTrailingZeros(steps);
            int to = passage.after(node, direction);
            long cost = before + STRAIGHT + (direction & 1) * (DIAGONAL - STRAIGHT);
            if (records.isImprovedBy(to, cost)) {
                offer(
                        to,
                        node,
                        cost,
                        goal.estimate(grid, i + Grid.STEP_I[direction], j + Grid.STEP_J[direction]),
                        listener);
            }
        }
        return false;
    }

    private void offer(int node, int parent, long cost, long estimate, Listener listener) {
        records.open(node, parent, cost);
        open.add(cost + estimate, tieBreaker(estimate), node);
        listener.opened(node, parent, cost);
    }

    /** Of floors that are equally promising, the one nearer to the goal goes first. */
    static int tieBreaker(long estimate) {
        return (int) (estimate >> 24);
    }

    static double metres(Grid grid, long cost) {
        return (double) cost / STRAIGHT * grid.rules.cellSize();
    }

    /** Of the floors that the last search closed, the nearest to the goal, and of equally near ones the cheapest. */
    int nearestClosed(Grid grid, Goal goal) {
        int best = Grid.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int node = 0; node < grid.nodeCount(); node++) {
            double distance = records.isClosed(node) ? goal.remoteness().applyAsDouble(grid.center(node)) : Double.NaN;
            if (distance < least - 1e-9 || (distance <= least + 1e-9 && records.costOf(node) < records.costOf(best))) {
                best = node;
                least = distance;
            }
        }
        return best;
    }

    /** The path that the last A* search found to a floor that it closed. */
    Found wayTo(Grid grid, int end) {
        return new Found(chain(end, records::parentOf), metres(grid, records.costOf(end)), expanded);
    }

    /** Follows parent links back from a node, and returns the path from the start to that node. */
    static List<Integer> chain(int end, IntUnaryOperator parentOf) {
        NodeList.Builder path = new NodeList.Builder();
        for (int node = end; node != Grid.NONE; node = parentOf.applyAsInt(node)) {
            path.prepend(node);
        }
        return path.build();
    }
}
