package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import dev.sightline.nav.PathResult.Failure;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Finds paths in a level as it is on one tick, and says why when there is none. It searches with A* or jump point search
 * and smooths the result. If the goal cannot be reached, it returns a partial path to the nearest node that can. Positions
 * are those of an agent's feet. Not thread-safe.
 */
public final class Pathfinder {
    private static final int MAX_CACHED_AGENT_GRIDS = 24;

    /** Heights that are rounded are multiples of this many metres. */
    private static final double HEIGHT_STEP = 0.1;

    /** The fraction of its radius that an agent's path may be left with before the path counts as cut. */
    private static final double MIN_ROOM_ON_PATH = 0.9;

    private record Size(double radius, double height, Optional<String> type, Set<Integer> doors) {}

    private final GridSet grids;
    private final boolean roundsHeights;
    private final AStarSearch search;
    private final Map<Size, AgentGrid> agentGrids = new HashMap<>();
    private final Map<Grid, GroundProbe> groundProbes = new WeakHashMap<>();

    Pathfinder(GridSet grids, boolean roundsHeights, AStarSearch search) {
        this.grids = grids;
        this.roundsHeights = roundsHeights;
        this.search = search;
    }

    NavGeometry geometry() {
        return grids.geometry();
    }

    Pathfinder variant(NavGeometry other) {
        return other.equals(geometry()) ? this : new Pathfinder(grids.variant(other), roundsHeights, search);
    }

    Pathfinder edited(NavGeometry other) {
        return other.equals(geometry()) ? this : new Pathfinder(grids.edited(other), roundsHeights, search);
    }

    /** The scene's own settings for the grid. Asking for them builds nothing. */
    public GridRules rules() {
        return grids.rules();
    }

    /** The grid by the scene's own settings, which is of the colliders and has the scene's headroom. Doors are shut. */
    public Grid grid() {
        return grids.base();
    }

    /** The grid that an agent walks on. */
    public Grid grid(NavAgent agent) {
        return grids.forAgent(heightOf(agent), agent.radius(), agent.type(), agent.doors());
    }

    private double heightOf(NavAgent agent) {
        return roundsHeights && agent.height() != rules().headroom()
                ? Math.ceil(agent.height() / HEIGHT_STEP - 1e-6) * HEIGHT_STEP
                : agent.height();
    }

    public AgentGrid agentGrid(NavAgent agent) {
        Size size = new Size(agent.radius(), heightOf(agent), agent.type(), agent.doors());
        // Dragging an agent's radius would otherwise leave a cached grid behind for every value passed.
        if (agentGrids.size() >= MAX_CACHED_AGENT_GRIDS && !agentGrids.containsKey(size)) {
            agentGrids.clear();
        }
        return agentGrids.computeIfAbsent(size, key -> buildAgentGrid(grid(agent), agent));
    }

    private AgentGrid buildAgentGrid(Grid grid, NavAgent agent) {
        AgentGrid agentGrid = AgentGrid.of(grid, agent.radius(), linksFor(agent));
        agentGrid.addLinks(DoorCrossings.find(agentGrid, agent, geometry()));
        return agentGrid;
    }

    public List<OffMeshLink> linksFor(NavAgent agent) {
        return geometry().links().stream()
                .filter(link -> link.admits(agent.type()) && geometry().isUsable(link, agent.doors()))
                .toList();
    }

    /** The point itself if an agent can stand there, or else the nearest place on the same side of every wall. */
    public Optional<Vec3> nearestStandable(NavAgent agent, Vec3 feet) {
        return agentGrid(agent).start(feet).map(Access::place);
    }

    /** Whether an agent can walk straight from one point of the floor to another. */
    public boolean canWalkStraight(NavAgent agent, Vec3 from, Vec3 to) {
        return agentGrid(agent).space().canWalkStraight(from, to);
    }

    public PathResult find(NavAgent agent, Vec3 feet, Destination destination) {
        return find(agent, feet, destination, false);
    }

    /** Like {@link #find}, but records every step of the search for the debugger. */
    public PathResult trace(NavAgent agent, Vec3 feet, Destination destination) {
        return find(agent, feet, destination, true);
    }

    /** Whether {@link #find} would find a whole path, without searching. */
    public boolean canReach(NavAgent agent, Vec3 feet, Destination destination) {
        AgentGrid agentGrid = agentGrid(agent);
        return GoalNodes.of(agentGrid, agent, destination).isConnectedTo(agentGrid.startNode(feet), agentGrid);
    }

    private PathResult find(NavAgent agent, Vec3 feet, Destination destination, boolean traced) {
        AgentGrid agentGrid = agentGrid(agent);
        Access start = agentGrid.start(feet).orElse(null);
        GoalNodes all = GoalNodes.of(agentGrid, agent, destination);
        GoalNodes goal = start == null ? all : all.narrowedFor(start.node(), agentGrid, destination);
        if (start == null) {
            return new PathResult(
                    agentGrid,
                    agent,
                    feet,
                    destination,
                    goal,
                    Optional.of(Failure.UNREACHABLE),
                    Optional.empty(),
                    List.of(),
                    0,
                    List.of(),
                    new BitSet(),
                    0,
                    Optional::empty,
                    Optional.empty());
        }
        Optional<SearchTrace> trace = traced ? Optional.of(new SearchTrace(agentGrid, goal)) : Optional.empty();
        // A traced query runs jump point search too, so that the path that it returns is the one that an agent walks.
        Optional<AStarSearch.NodePath> jumpPath =
                JumpPointSearch.supports(agentGrid) ? search.findPath(agentGrid, start.node(), goal) : Optional.empty();
        boolean found = jumpPath.isPresent();
        AStarSearch.NodePath result = jumpPath.orElse(null);
        if (result == null || traced) {
            int reached = search.run(
                    agentGrid, start.node(), goal, trace.isPresent() ? trace.get() : AStarSearch.Listener.NONE);
            found = reached != Grid.NONE;
            result = search.pathTo(agentGrid.grid(), found ? reached : endOfPartialPath(agentGrid, goal, destination));
        }
        List<Integer> nodes = jumpPath.orElse(result).nodes();
        Optional<Supplier<Optional<Bottleneck>>> bottleneckSearch =
                found ? Optional.empty() : bottleneckSearch(agent, start, goal, destination);
        Optional<Failure> failure = found
                ? Optional.empty()
                : Optional.of(
                        bottleneckSearch.isPresent()
                                ? Failure.TOO_WIDE
                                : classifyFailure(agentGrid.grid(), destination, goal));
        PathLine line = new PathLine(agentGrid, feet, point -> snapToGround(agentGrid.grid(), point));
        line.follow(start, nodes, found ? goal.endAt(nodes.get(nodes.size() - 1)) : Optional.empty());
        return new PathResult(
                agentGrid,
                agent,
                feet,
                destination,
                goal,
                failure,
                Optional.of(start),
                nodes,
                result.cost(),
                line.waypoints(),
                line.linkSegments(),
                result.expanded(),
                bottleneckSearch.orElse(Optional::empty),
                trace);
    }

    /** If the agent can get to the goal's own side of a wall, it does not stop at a nearer place on the other side. */
    private int endOfPartialPath(AgentGrid agentGrid, GoalNodes goal, Destination destination) {
        Vec3 point = destination.position();
        Access beside = agentGrid.snap(point).orElse(null);
        if (beside == null || !search.hasClosed(beside.node())) {
            return search.nearestClosed(agentGrid, goal, node -> true);
        }
        double range = agentGrid.position(beside.node()).distanceXZ(point) + 2 * rules().cellSize();
        WallTest walls = new WallTest(agentGrid.grid(), point, range);
        return search.nearestClosed(
                agentGrid,
                goal,
                node -> node == beside.node()
                        || (agentGrid.position(node).distanceXZ(point) <= range
                                && Math.abs(agentGrid.position(node).y()
                                                - beside.place().y())
                                        < agentGrid.grid().rules.headroom()
                                && walls.isOnSameSide(agentGrid.position(node))));
    }

    /** Empty if not even an agent of no width would get there. A chase fails often, so the search itself is put off. */
    private Optional<Supplier<Optional<Bottleneck>>> bottleneckSearch(
            NavAgent agent, Access start, GoalNodes goal, Destination destination) {
        AgentGrid own = agentGrid(agent);
        AgentGrid shared = agentGrid(agent.withRadius(0));
        AgentGrid thin = shared.grid().equals(own.grid()) ? shared : buildAgentGrid(own.grid(), agent.withRadius(0));
        if (!own.grid().rules.isExact()) {
            return goal.isConnectedTo(start.node(), thin)
                    ? Optional.of(() -> Optional.of(CellBottleneck.find(thin, start.node(), goal)))
                    : Optional.empty();
        }
        GoalNodes thinGoal = GoalNodes.of(thin, agent, destination);
        return thinGoal.isConnectedTo(thin.startNode(start.place()), thin)
                ? Optional.of(() -> new SpanBottleneck(own).find(start.node(), goal, thin, thinGoal))
                : Optional.empty();
    }

    private static Failure classifyFailure(Grid grid, Destination destination, GoalNodes goal) {
        if (destination instanceof Destination.AtCollider || !goal.nodes().isEmpty()) {
            return Failure.UNREACHABLE;
        }
        Vec3 position = destination.position();
        return grid.rules.allCells().contains(grid.rules.column(position.x()), grid.rules.row(position.z()))
                ? Failure.GOAL_BLOCKED
                : Failure.GOAL_OUTSIDE_GRID;
    }

    /** Moves a point that is roughly at floor height onto the ground that an agent walks on. */
    public Vec3 snapToGround(NavAgent agent, Vec3 point) {
        return rules().isFlat() && agent.type().isEmpty()
                ? point.withY(rules().origin().y())
                : snapToGround(grid(agent), point);
    }

    private Vec3 snapToGround(Grid grid, Vec3 point) {
        return point.withY(
                grid.rules.isFlat()
                        ? grid.rules.origin().y()
                        : groundProbes.computeIfAbsent(grid, GroundProbe::new).heightUnder(point));
    }

    /** Whether a path that an earlier pathfinder found has since been cut, or has lost a link that it may use. */
    public boolean invalidatesPath(NavAgent agent, List<Vec3> path, Pathfinder earlier) {
        if (!linksFor(agent).containsAll(earlier.linksFor(agent))) {
            return true;
        }
        FreeSpace before = earlier.agentGrid(agent).space();
        FreeSpace after = agentGrid(agent).space();
        return IntStream.range(1, path.size()).anyMatch(index -> {
            Vec3 from = path.get(index - 1);
            Vec3 to = path.get(index);
            if (before instanceof SpanSpace old && after instanceof SpanSpace now) {
                return DoubleStream.of(0, MIN_ROOM_ON_PATH * agent.radius())
                        .anyMatch(room -> old.canWalkStraight(from, to, room) && !now.canWalkStraight(from, to, room));
            }
            return !(before instanceof CellSpace old && after instanceof CellSpace now)
                    || now.hasLessRoomThan(old, from, to);
        });
    }
}
