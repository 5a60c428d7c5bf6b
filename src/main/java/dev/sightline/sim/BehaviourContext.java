package dev.sightline.sim;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.ArrivalTest;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Grid;
import dev.sightline.nav.NavAgent;
import dev.sightline.nav.Pathfinder;
import dev.sightline.scene.Scene;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/**
 * The queries that a behaviour tree can make about its entity and the world, after this tick's movement.
 *
 * @param isQueueing whether another guard stands right in front of it, on the way to a point
 */
record BehaviourContext(
        int entity,
        Optional<ResolvedAgent> resolvedAgent,
        Optional<AgentState> agentState,
        Predicate<Vec3> isQueueing,
        World world,
        TickContext tickContext) {
    private static final int WANDER_TRIES = 8;

    boolean canWalk() {
        return resolvedAgent.filter(ResolvedAgent::canWalk).isPresent();
    }

    AgentState.MoveStatus moveStatus() {
        return agentState.map(AgentState::moveStatus).orElse(AgentState.MoveStatus.NONE);
    }

    Vec3 positionOf(int other) {
        return world.pose(other).position();
    }

    /** Where an entity was before this tick's movement. */
    Vec3 previousPositionOf(int other) {
        return tickContext.previousWorld().pose(other).position();
    }

    /** The point to look at: the entity's position, or the middle of its colliders if they lie away from that. */
    Vec3 aimPointOf(int other) {
        return Stimulus.feetOf(
                positionOf(other),
                Destination.AtCollider.of(world, other).body().bounds());
    }

    /** Where the agent stands or, if it is on a link, where it will land. */
    Vec3 feet() {
        return agentState
                .filter(AgentState::isOnLink)
                .flatMap(AgentState::activePath)
                .map(ActivePath::nextFoothold)
                .orElseGet(() -> resolvedAgent
                        .map(agent -> agent.navAgent().feetAt(positionOf(entity)))
                        .orElse(positionOf(entity)));
    }

    private NavAgent navAgent() {
        return resolvedAgent.map(ResolvedAgent::navAgent).orElseGet(() -> NavAgent.of(world.level(), entity));
    }

    private Optional<Pathfinder> pathfinder() {
        return tickContext.gridTimeline().map(gridTimeline -> gridTimeline.pathfinderAt(tickContext.tick()));
    }

    private Optional<Grid> grid(NavAgent agent) {
        return pathfinder().map(pathfinder -> pathfinder.grid(agent));
    }

    /** Whether a grid's obstacles appeared or vanished on this tick. */
    boolean hasGridChanged() {
        return tickContext
                .gridTimeline()
                .filter(timeline -> timeline.epochOf(tickContext.tick()) == tickContext.tick())
                .isPresent();
    }

    /** Whether a move to an entity would end here, if the agent's reach were longer by some metres. */
    boolean hasReached(int other, double extraReach) {
        NavAgent agent = navAgent();
        return canCatch(other, extraReach)
                || ArrivalTest.hasArrived(
                        grid(agent), agent, Destination.AtCollider.of(world, other), agent.feetAt(positionOf(entity)));
    }

    boolean canCatch(int other, double extraReach) {
        NavAgent agent = navAgent();
        double undersideOffset = resolvedAgent
                .map(ResolvedAgent::undersideOffset)
                .orElseGet(() -> -world.level().localBounds(entity).minY());
        Vec3 position = positionOf(entity);
        // An entity without a body stands on the floor, unless it is above the headroom of a flat grid.
        boolean isBodilessOnFloor =
                resolvedAgent.filter(own -> own.localBounds().size().y() == 0).isPresent()
                        && agent.baseOffset() <= agent.height();
        return ArrivalTest.canCatch(
                grid(agent),
                agent,
                Destination.AtCollider.of(world, other),
                isBodilessOnFloor ? agent.feetAt(position) : position.plus(0, -undersideOffset, 0),
                extraReach);
    }

    /** Whether only the cells that an entity covers, and the clearance around them, keep the agent from catching it. */
    boolean isNearOnGrid(int other) {
        return grid(navAgent())
                .filter(grid ->
                        canCatch(other, navAgent().radius() + 2 * grid.rules().cellSize()))
                .isPresent();
    }

    /** Whether a grid has a whole path to within reach of an entity. */
    boolean canReach(int other) {
        return pathfinder()
                .filter(pathfinder ->
                        pathfinder.canReach(navAgent(), feet(), Destination.forAgent(world, other, entity)))
                .isPresent();
    }

    /** Whether a move to an entity is worth another try, after one that ended short of it when it was at a position. */
    boolean mayNowReach(int other, Vec3 failedAt) {
        return pathfinder().isPresent()
                ? canReach(other)
                : positionOf(other).distance(failedAt) > navAgent().reach();
    }

    /** The point itself, or the nearest at which the agent fits. A target can stand nearer a wall than a guard can. */
    Vec3 nearestStandable(Vec3 point) {
        return pathfinder()
                .map(pathfinder ->
                        pathfinder.nearestStandable(navAgent(), point).orElse(point))
                .orElse(point.withY(feet().y()));
    }

    /**
     * A random reachable point within a radius of a centre, or the agent's own position if none is found. The generator
     * is seeded from the scene's seed, the entity's id and the tick.
     */
    Vec3 randomPoint(Vec3 center, double radius, Predicate<Vec3> isAllowed) {
        SplittableRandom random = new SplittableRandom((world.level().scene().get(Scene.SEED) * 1_000_003
                                + world.level().id(entity).hashCode())
                        * 1_000_003
                + tickContext.tick());
        for (int attempt = 0; attempt < WANDER_TRIES; attempt++) {
            Vec3 point = center.plusScaled(
                    Degrees.heading(360 * random.nextDouble()), radius * Math.sqrt(random.nextDouble()));
            if (isAllowed.test(point)
                    && pathfinder()
                            .map(pathfinder ->
                                    pathfinder.canReach(navAgent(), feet(), new Destination.Point(point, true)))
                            .orElseGet(() -> hasClearLineTo(point))) {
                return point;
            }
        }
        return feet();
    }

    private boolean hasClearLineTo(Vec3 point) {
        Ray ray = new Ray();
        double length = ray.aim(feet().plus(0, 0.5, 0), point.x(), point.y() + 0.5, point.z())
                + navAgent().radius();
        return new Raycaster()
                        .cast(
                                world.withOpenDoors(navAgent().doors()),
                                ray,
                                length,
                                Bvh.ALL_LAYERS,
                                body -> !body.trigger() && !world.level().isAgentDriven(body.entity()))
                == Ray.MISS;
    }
}
