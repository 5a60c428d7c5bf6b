package dev.sightline.nav;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A record of one A* search, from which its state after any step can be read. Read-only once the search ends. */
public final class SearchTrace implements Search.Listener {
    public enum Status {
        UNSEEN,
        OPEN,
        CLOSED
    }

    /** A node's parent, its cost from the start (g) and its heuristic (h). Costs are in metres. */
    public record Scores(int parent, double g, double h) {
        public double f() {
            return g + h;
        }
    }

    /** One improvement of a node's cost, made on {@code step}, with a link to the previous one. */
    private record Offer(
            int step, int parent, long cost, @Nullable Offer earlier) {}

    private final Grid grid;
    private final Goal goal;
    private final @Nullable Offer[] offers;
    private final int[] openedOn;
    private final int[] closedOn;
    private final List<Integer> order = new ArrayList<>();

    SearchTrace(Grid grid, Goal goal) {
        this.grid = grid;
        this.goal = goal;
        offers = new Offer[grid.nodeCount()];
        openedOn = new int[grid.nodeCount()];
        Arrays.fill(openedOn, Integer.MAX_VALUE);
        closedOn = openedOn.clone();
    }

    @Override
    public void opened(int node, int parent, long cost) {
        offers[node] = new Offer(steps(), parent, cost, offers[node]);
        openedOn[node] = Math.min(openedOn[node], steps());
    }

    @Override
    public void closed(int node) {
        order.add(node);
        closedOn[node] = steps();
    }

    /** The number of steps, each of which closes one node. At step 0 only the start is open. */
    public int steps() {
        return order.size();
    }

    public Status status(int node, int step) {
        return closedOn[node] <= step ? Status.CLOSED : openedOn[node] <= step ? Status.OPEN : Status.UNSEEN;
    }

    public Optional<Scores> scores(int node, int step) {
        Offer offer = offers[node];
        while (offer != null && offer.step() > step) {
            offer = offer.earlier();
        }
        return Optional.ofNullable(offer)
                .map(known -> new Scores(
                        known.parent(),
                        Search.metres(grid, known.cost()),
                        Search.metres(grid, goal.estimate(grid, grid.i(node), grid.j(node)))));
    }

    /** The path from the start to the floor that a step closed. */
    public List<Integer> pathOn(int step) {
        return step == 0
                ? List.of()
                : Search.chain(
                        order.get(step - 1),
                        node -> requireNonNull(offers[node]).parent());
    }
}
