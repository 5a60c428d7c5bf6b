package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.AgentGrid;
import dev.sightline.nav.CellRect;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.NavAgent;
import dev.sightline.nav.PathResult;
import dev.sightline.sim.TimeBinarySearch;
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
final class SneakGraph {
    private static final long MAX_FLOORS = 1100 * 1100;
    private static final long MAX_FLOORS_OF_ALL_EPOCHS = 20_000_000;

    private final TargetProxy proxy;
    private final List<Long> epochs;
    private final List<AgentGrid> agentGrids;
    private final int floorCount;
    private final int startFloor;
    private final List<Integer> goalFloors = new ArrayList<>();
    private final List<Vec3> exactGoals = new ArrayList<>();
    private final BitSet goals = new BitSet();
    private final PathResult path;

    SneakGraph(SneakQuery query, GridTimeline navigation) {
        proxy = query.proxy();
        epochs = navigation.epochs().stream()
                .filter(epoch -> epoch <= query.ticks())
                .toList();
        int nodes = navigation.pathfinderAt(0).grid().nodeCount();
        WorkLimit.checkGridSize(nodes, Math.min(MAX_FLOORS, MAX_FLOORS_OF_ALL_EPOCHS / epochs.size()), "a sneak");
        NavAgent navAgent = NavAgent.of(query.level(), proxy.entity());
        List<PathResult> paths = epochs.stream()
                .map(epoch ->
                        navigation.pathfinderAt(epoch).find(navAgent, proxy.authoredPosition(), query.destination()))
                .toList();
        agentGrids = paths.stream().map(PathResult::agentGrid).toList();
        floorCount = agentGrids.stream()
                .mapToInt(agentGrid -> agentGrid.grid().nodeCount())
                .max()
                .orElseThrow();
        startFloor = agentGrids.get(0).startNode(proxy.authoredPosition());
        path = paths.stream().filter(PathResult::isFound).findFirst().orElse(paths.get(0));
        paths.forEach(each -> goals.or(each.goal().nodes()));
        Vec3 point = query.destination().position();
        if (query.destination() instanceof Destination.Point
                && path.isFound()
                && path.waypoints().get(path.waypoints().size() - 1).distanceXZ(point) < 1e-9
                && position(goals.nextSetBit(0)).distanceXZ(point) > 1e-9) {
            goals.stream().forEach(goalFloors::add);
            goalFloors.forEach(
                    floor -> exactGoals.add(point.withY(position(floor).y())));
            goals.clear();
            goals.set(origin() + 1, size());
        }
    }

    int size() {
        return floorCount + 1 + exactGoals.size();
    }

    /** Returns the vertex at the agent's exact position, from which one edge leads to the centre of its cell. */
    int origin() {
        return floorCount;
    }

    /** Returns the floor that the edge from the origin leads to, or {@link Grid#NONE}. */
    int startFloor() {
        return startFloor;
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
        if (vertex >= floorCount) {
            return vertex == origin() ? proxy.authoredPosition() : exactGoals.get(vertex - floorCount - 1);
        }
        for (AgentGrid agentGrid : agentGrids) {
            if (vertex < agentGrid.grid().nodeCount() && agentGrid.grid().hasFloor(vertex)) {
                return proxy.positionOn(rules(), agentGrid.grid().center(vertex));
            }
        }
        throw new IllegalArgumentException("no floor has the number " + vertex);
    }

    /** Returns the vertices that have an edge to this one in any epoch. Edges between floors lead both ways. */
    int[] predecessors(int vertex) {
        if (vertex >= floorCount) {
            return vertex == origin() ? new int[0] : new int[] {goalFloors.get(vertex - floorCount - 1)};
        }
        int[] found = new int[8 * agentGrids.size() + 1];
        int[] neighbours = new int[8];
        int count = 0;
        for (AgentGrid agentGrid : agentGrids) {
            if (isStandable(agentGrid, vertex)) {
                agentGrid.neighbours(vertex, neighbours);
                for (int from : neighbours) {
                    if (from != Grid.NONE && !contains(found, count, from)) {
                        found[count++] = from;
                    }
                }
            }
        }
        if (vertex == startFloor) {
            found[count++] = origin();
        }
        return Arrays.copyOf(found, count);
    }

    private static boolean contains(int[] vertices, int count, int vertex) {
        for (int i = 0; i < count; i++) {
            if (vertices[i] == vertex) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether the agent can stand on a floor in one epoch. When a floor appears or vanishes, its node number can pass
     * to a floor at another height, so the position is compared too.
     */
    private boolean isStandable(AgentGrid agentGrid, int floor) {
        return floor < agentGrid.grid().nodeCount()
                && agentGrid.canStand(floor)
                && (agentGrids.size() == 1
                        || proxy.positionOn(rules(), agentGrid.grid().center(floor))
                                .equals(position(floor)));
    }

    private int epochOf(double time) {
        return Math.max(0, TimeBinarySearch.countUpTo(epochs, Long::doubleValue, time) - 1);
    }

    boolean changesWithin(double after, double upTo) {
        return epochOf(after) != epochOf(upTo);
    }

    boolean canStand(int vertex, int tick) {
        int floor = vertex < floorCount
                ? vertex
                : vertex == origin() ? startFloor : goalFloors.get(vertex - floorCount - 1);
        return agentGrids.size() == 1 || floor == Grid.NONE || isStandable(agentGrids.get(epochOf(tick)), floor);
    }

    /** Whether an edge given by {@link #predecessors} exists for the whole time from departure to arrival, in ticks. */
    boolean isOpen(int from, int to, double departure, double arrival) {
        if (agentGrids.size() == 1 || from >= floorCount || to >= floorCount) {
            return true;
        }
        int[] neighbours = new int[8];
        for (int epoch = epochOf(departure); epoch <= epochOf(arrival); epoch++) {
            if (!isStandable(agentGrids.get(epoch), from) || !isStandable(agentGrids.get(epoch), to)) {
                return false;
            }
            agentGrids.get(epoch).neighbours(from, neighbours);
            if (!contains(neighbours, neighbours.length, to)) {
                return false;
            }
        }
        return true;
    }

    /** Sets the bit of every floor in the cells under some bounds. */
    void markFloorsUnder(Aabb bounds, BitSet vertices) {
        CellRect under = rules().cellsUnder(bounds);
        for (int storey = 0; storey < floorCount && !under.isEmpty(); storey += rules().width() * rules().depth()) {
            for (int j = under.lowJ(); j < under.highJ(); j++) {
                vertices.set(storey + j * rules().width() + under.lowI(), storey + j * rules().width() + under.highI());
            }
        }
    }

    /**
     * Returns each vertex's XZ walking distance to the goal in metres, or infinity if it has no path. This is
     * Dijkstra's algorithm, run backwards from the goals and ignoring sensors and time.
     */
    double[] distancesToGoal() {
        record Reached(int spot, double metres) {}
        double[] distances = new double[size()];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::metres));
        goals().forEach(goal -> {
            distances[goal] = 0;
            open.add(new Reached(goal, 0));
        });
        while (!open.isEmpty()) {
            Reached next = open.remove();
            for (int from : next.metres() > distances[next.spot()] ? new int[0] : predecessors(next.spot())) {
                double through = next.metres() + position(from).distanceXZ(position(next.spot()));
                if (through < distances[from] - 1e-9) {
                    distances[from] = through;
                    open.add(new Reached(from, through));
                }
            }
        }
        return distances;
    }
}
