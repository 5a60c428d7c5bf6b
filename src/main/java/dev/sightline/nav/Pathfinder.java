package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import dev.sightline.nav.PathResult.Failure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds paths on one grid, and says why when there is none. It searches with A* or jump point search and smooths the
 * result. If the goal cannot be reached, it returns a partial path to the nearest floor that can. Not thread-safe.
 */
public final class Pathfinder {
    private static final int MOST_PASSAGES_KEPT = 24;

    private final Grid grid;
    private final Search search;
    private final Map<Double, Passage> passages = new HashMap<>();
    private @Nullable Ground ground;

    Pathfinder(Grid grid, Search search) {
        this.grid = grid;
        this.search = search;
    }

    public Grid grid() {
        return grid;
    }

    public Passage passage(double radius) {
        // Dragging an agent's radius would otherwise leave a cached grid behind for every value passed.
        if (passages.size() >= MOST_PASSAGES_KEPT && !passages.containsKey(radius)) {
            passages.clear();
        }
        return passages.computeIfAbsent(radius, key -> new Passage(grid, radius));
    }

    public PathResult find(Traveller traveller, Vec3 position, Destination destination) {
        return find(traveller, position, destination, false);
    }

    /** Like {@link #find}, but records every step of the search for the debugger. */
    public PathResult trace(Traveller traveller, Vec3 position, Destination destination) {
        return find(traveller, position, destination, true);
    }

    /** Whether {@link #find} would find a whole path, without searching. */
    public boolean canReach(Traveller traveller, Vec3 position, Destination destination) {
        Passage passage = passage(traveller.radius());
        return Goal.of(grid, traveller, destination).isConnectedTo(passage.startFor(position), passage);
    }

    private PathResult find(Traveller traveller, Vec3 position, Destination destination, boolean traced) {
        Passage passage = passage(traveller.radius());
        Goal goal = Goal.of(grid, traveller, destination);
        int start = passage.startFor(position);
        if (start == Grid.NONE) {
            return new PathResult(
                    passage,
                    traveller,
                    destination,
                    goal,
                    Optional.of(Failure.UNREACHABLE),
                    List.of(),
                    0,
                    List.of(),
                    0,
                    Optional.empty(),
                    true,
                    Optional.empty());
        }
        Optional<SearchTrace> trace = traced ? Optional.of(new SearchTrace(grid, goal)) : Optional.empty();
        // A traced query runs jump point search too, so that the path that it returns is the one that an agent walks.
        Optional<Search.Found> jumped =
                JumpSearch.suits(grid) ? search.quickest(passage, start, goal) : Optional.empty();
        boolean found = jumped.isPresent();
        Search.Found stepped = jumped.orElse(null);
        if (stepped == null || traced) {
            int reached = search.run(passage, start, goal, trace.isPresent() ? trace.get() : Search.Listener.DEAF);
            found = reached != Grid.NONE;
            stepped = search.wayTo(grid, found ? reached : search.nearestClosed(grid, goal));
        }
        List<Integer> nodes = jumped.orElse(stepped).nodes();
        Optional<Choke> choke = found ? Optional.empty() : Choke.between(passage(0), start, goal);
        Optional<Failure> failure = found
                ? Optional.empty()
                : Optional.of(choke.isPresent() ? Failure.TOO_WIDE : whyNoWay(destination, goal));
        Optional<Vec3> exactGoal =
                found && destination instanceof Destination.Point ? Optional.of(destination.place()) : Optional.empty();
        List<Vec3> waypoints =
                new ArrayList<>(new Straightener(passage, this::staysOnGround).pull(position, nodes, exactGoal));
        waypoints.subList(1, waypoints.size()).replaceAll(this::onGround);
        return new PathResult(
                passage,
                traveller,
                destination,
                goal,
                failure,
                nodes,
                stepped.cost(),
                List.copyOf(waypoints),
                stepped.expanded(),
                choke,
                start != grid.floorAt(position),
                trace);
    }

    private Failure whyNoWay(Destination destination, Goal goal) {
        if (destination instanceof Destination.Solid || !goal.nodes().isEmpty()) {
            return Failure.UNREACHABLE;
        }
        Vec3 place = destination.place();
        return grid.rules.all().contains(grid.rules.column(place.x()), grid.rules.row(place.z()))
                ? Failure.GOAL_BLOCKED
                : Failure.GOAL_OUTSIDE_GRID;
    }

    /** Moves a point that is roughly at floor height onto the real ground. */
    public Vec3 onGround(Vec3 point) {
        return point.withY(grid.rules.isFlat() ? grid.rules.origin().y() : ground().heightUnder(point));
    }

    private boolean staysOnGround(Vec3 from, Vec3 to) {
        return grid.rules.isFlat()
                || Math.abs(ground().follow(onGround(from), to) - onGround(to).y()) < 0.02;
    }

    private Ground ground() {
        if (ground == null) {
            ground = new Ground(grid);
        }
        return ground;
    }

    /** Whether a path planned on another grid crosses a covered cell of this one, or comes too near to a new one. */
    public boolean cuts(List<Vec3> way, double radius, Grid plannedOn) {
        double ample = radius + 0.71 * grid.rules.cellSize();
        for (int i = 1; i < way.size(); i++) {
            Optional<List<LineWalk.Crossing>> before =
                    LineWalk.of(plannedOn, plannedOn.floorAt(way.get(i - 1)), way.get(i - 1), way.get(i));
            Optional<List<LineWalk.Crossing>> now =
                    LineWalk.of(grid, grid.floorAt(way.get(i - 1)), way.get(i - 1), way.get(i));
            if (before.isPresent()
                    && (now.isEmpty()
                            || IntStream.range(0, now.get().size())
                                    .anyMatch(step ->
                                            grid.clearance(now.get().get(step).node())
                                                    < Math.min(
                                                            ample,
                                                            plannedOn.clearance(before.get()
                                                                    .get(step)
                                                                    .node()))))) {
                return true;
            }
        }
        return false;
    }
}
