package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Budget;
import dev.sightline.analysis.bulk.Figure;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.CellRect;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.nav.Navigation;
import dev.sightline.nav.Passage;
import dev.sightline.nav.PathResult;
import dev.sightline.nav.Traveller;
import dev.sightline.sim.Timed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * The graph that the sneak search runs on: the vertices at which an agent can wait, and the edges between them. It is
 * the union of the agent's grids over all epochs, so an edge may exist only while a door is open. The vertices are
 * numbered as the grid's floors, then the agent's exact position, then the exact goal if that is off its cell's centre.
 * Immutable.
 */
final class Ways {
    private static final long MOST_FLOORS = 1100 * 1100;
    private static final long MOST_FLOORS_OF_ALL_ERAS = 20_000_000;

    private final Figure figure;
    private final List<Long> eras;
    private final List<Passage> passages;
    private final int floors;
    private final int start;
    private final List<Integer> lastFloors = new ArrayList<>();
    private final List<Vec3> exactGoals = new ArrayList<>();
    private final BitSet goals = new BitSet();
    private final PathResult path;

    Ways(Mission mission, Navigation navigation) {
        figure = mission.figure();
        eras = navigation.eras().stream().filter(era -> era <= mission.ticks()).toList();
        int nodes = navigation.on(0).grid().nodeCount();
        Budget.requireFloors(nodes, Math.min(MOST_FLOORS, MOST_FLOORS_OF_ALL_ERAS / eras.size()), "a sneak");
        Traveller traveller = Traveller.of(mission.level(), figure.entity());
        List<PathResult> paths = eras.stream()
                .map(era -> navigation.on(era).find(traveller, figure.home(), mission.destination()))
                .toList();
        passages = paths.stream().map(PathResult::passage).toList();
        floors = passages.stream()
                .mapToInt(passage -> passage.grid().nodeCount())
                .max()
                .orElseThrow();
        start = passages.get(0).startFor(figure.home());
        path = paths.stream().filter(PathResult::isFound).findFirst().orElse(paths.get(0));
        paths.forEach(each -> goals.or(each.goal().nodes()));
        Vec3 point = mission.destination().place();
        if (mission.destination() instanceof Destination.Point
                && path.isFound()
                && path.waypoints().get(path.waypoints().size() - 1).planDistance(point) < 1e-9
                && place(goals.nextSetBit(0)).planDistance(point) > 1e-9) {
            goals.stream().forEach(lastFloors::add);
            lastFloors.forEach(floor -> exactGoals.add(point.withY(place(floor).y())));
            goals.clear();
            goals.set(origin() + 1, size());
        }
    }

    int size() {
        return floors + 1 + exactGoals.size();
    }

    /** Returns the vertex at the agent's exact position, from which one edge leads to the centre of its cell. */
    int origin() {
        return floors;
    }

    /** Returns the floor that the edge from the origin leads to, or {@link Grid#NONE}. */
    int start() {
        return start;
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
    Vec3 place(int spot) {
        if (spot >= floors) {
            return spot == origin() ? figure.home() : exactGoals.get(spot - floors - 1);
        }
        for (Passage passage : passages) {
            if (spot < passage.grid().nodeCount() && passage.grid().hasFloor(spot)) {
                return figure.on(rules(), passage.grid().center(spot));
            }
        }
        throw new IllegalArgumentException("no floor has the number " + spot);
    }

    /** Returns the vertices that have an edge to this one in any epoch. Edges between floors lead both ways. */
    int[] into(int spot) {
        if (spot >= floors) {
            return spot == origin() ? new int[0] : new int[] {lastFloors.get(spot - floors - 1)};
        }
        int[] found = new int[8 * passages.size() + 1];
        int[] steps = new int[8];
        int count = 0;
        for (Passage passage : passages) {
            if (stands(passage, spot)) {
                passage.steps(spot, steps);
                for (int from : steps) {
                    if (from != Grid.NONE && !holds(found, count, from)) {
                        found[count++] = from;
                    }
                }
            }
        }
        if (spot == start) {
            found[count++] = origin();
        }
        return Arrays.copyOf(found, count);
    }

    private static boolean holds(int[] spots, int count, int spot) {
        for (int i = 0; i < count; i++) {
            if (spots[i] == spot) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether the agent can stand on a floor in one epoch. When a floor appears or vanishes, its node number can pass
     * to a floor at another height, so the position is compared too.
     */
    private boolean stands(Passage passage, int floor) {
        return floor < passage.grid().nodeCount()
                && passage.canStand(floor)
                && (passages.size() == 1
                        || figure.on(rules(), passage.grid().center(floor)).equals(place(floor)));
    }

    private int eraOf(double time) {
        return Math.max(0, Timed.countUpTo(eras, Long::doubleValue, time) - 1);
    }

    boolean changesWithin(double after, double upTo) {
        return eraOf(after) != eraOf(upTo);
    }

    boolean canStand(int spot, int tick) {
        int floor = spot < floors ? spot : spot == origin() ? start : lastFloors.get(spot - floors - 1);
        return passages.size() == 1 || floor == Grid.NONE || stands(passages.get(eraOf(tick)), floor);
    }

    /** Whether an edge given by {@link #into} exists for the whole time from departure to arrival, in ticks. */
    boolean isOpen(int from, int to, double leaving, double arriving) {
        if (passages.size() == 1 || from >= floors || to >= floors) {
            return true;
        }
        int[] steps = new int[8];
        for (int era = eraOf(leaving); era <= eraOf(arriving); era++) {
            if (!stands(passages.get(era), from) || !stands(passages.get(era), to)) {
                return false;
            }
            passages.get(era).steps(from, steps);
            if (!holds(steps, steps.length, to)) {
                return false;
            }
        }
        return true;
    }

    /** Sets the bit of every floor in the cells under some bounds. */
    void mark(Aabb bounds, BitSet spots) {
        CellRect under = rules().cellsUnder(bounds);
        for (int storey = 0; storey < floors && !under.isEmpty(); storey += rules().width() * rules().depth()) {
            for (int j = under.lowJ(); j < under.highJ(); j++) {
                spots.set(storey + j * rules().width() + under.lowI(), storey + j * rules().width() + under.highI());
            }
        }
    }

    /**
     * Returns each vertex's XZ walking distance to the goal in metres, or infinity if it has no path. This is
     * Dijkstra's algorithm, run backwards from the goals and ignoring sensors and time.
     */
    double[] metresToGo() {
        record Reached(int spot, double metres) {}
        double[] metres = new double[size()];
        Arrays.fill(metres, Double.POSITIVE_INFINITY);
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::metres));
        goals().forEach(goal -> {
            metres[goal] = 0;
            open.add(new Reached(goal, 0));
        });
        while (!open.isEmpty()) {
            Reached next = open.remove();
            for (int from : next.metres() > metres[next.spot()] ? new int[0] : into(next.spot())) {
                double through = next.metres() + place(from).planDistance(place(next.spot()));
                if (through < metres[from] - 1e-9) {
                    metres[from] = through;
                    open.add(new Reached(from, through));
                }
            }
        }
        return metres;
    }
}
