package dev.sightline.sim;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridRules;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.NavAgent;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.RecordedInput;
import dev.sightline.sim.AgentState.MoveStatus;
import dev.sightline.world.Level;
import java.util.Optional;

/**
 * The constant data of an agent, and the rules that move it. What changes from tick to tick is in
 * {@link AgentState}.
 *
 * @param baseOffset the height of its position above its floor, in metres
 * @param localBounds the bounds of its colliders as authored, relative to its position
 */
record ResolvedAgent(
        int entity,
        String id,
        Agent settings,
        NavAgent navAgent,
        Pose authored,
        double authoredYaw,
        double baseOffset,
        Aabb localBounds,
        boolean hasTree) {

    static ResolvedAgent of(Level level, int entity, Optional<GridTimeline> gridTimeline) {
        Pose pose = level.pose(entity);
        Aabb localBounds = level.localBounds(entity);
        // On a flat grid it keeps the height that it was given; elsewhere its collider stands on the floor.
        double baseOffset = gridTimeline
                .map(timeline -> timeline.pathfinderAt(0).grid().rules())
                .filter(GridRules::isFlat)
                .map(rules -> pose.position().y() - rules.origin().y())
                .orElse(-localBounds.minY());
        return new ResolvedAgent(
                entity,
                level.id(entity),
                level.entity(entity).get(Entity.AGENT),
                NavAgent.of(level, entity),
                pose,
                pose.rotation().euler().y(),
                baseOffset,
                localBounds,
                level.entity(entity).has(Entity.BEHAVIOUR));
    }

    boolean isLogged() {
        return !settings.get(Agent.LOG).isEmpty();
    }

    private boolean hasRoute() {
        return settings.getIfSet(Agent.ROUTE)
                .filter(route -> !route.waypoints().isEmpty())
                .isPresent();
    }

    AgentState initialState() {
        return new AgentState(
                authored.position(),
                authoredYaw,
                false,
                0,
                hasRoute() ? AgentState.Phase.WALKING : AgentState.Phase.DONE,
                0,
                Optional.empty(),
                MoveStatus.NONE,
                -1);
    }

    /** Moves the agent for one tick. A game's log takes priority, then recorded input, then the behaviour's intent. */
    AgentState move(AgentState state, Intent intent, TickContext tickContext) {
        MovementStep movement = new MovementStep(settings, state, 1 / tickContext.tickRate());
        if (isLogged()) {
            return state;
        }
        Optional<RecordedInput> input = TimeBinarySearch.latest(
                settings.get(Agent.RECORDING), each -> each.get(RecordedInput.TICK), tickContext.tick());
        if (input.isPresent()) {
            new CharacterController(this, tickContext).advance(movement, input.get());
            return state.offRoute(movement, Optional.empty(), MoveStatus.NONE, -1);
        }
        return switch (intent.kind()) {
            case FOLLOW_ROUTE ->
                !hasRoute()
                        ? (hasTree ? returnToPost(state, movement, tickContext) : state)
                        : state.phase() == AgentState.Phase.DONE
                                ? state
                                : new RouteFollower(this, state, tickContext).advance();
            case STAND -> {
                intent.point().ifPresent(point -> movement.face(point, movement.timeLeft));
                yield state.offRoute(movement, Optional.empty(), MoveStatus.NONE, intent.node());
            }
            case GO -> {
                movement.speedFactor = intent.speedFactor();
                yield walk(
                        state,
                        movement,
                        intent.point()
                                .map(this::toPoint)
                                .orElseGet(() -> Destination.of(tickContext.previousWorld(), intent.entity())),
                        intent.node(),
                        tickContext);
            }
        };
    }

    private Destination toPoint(Vec3 feet) {
        return new Destination.Point(feet, true);
    }

    /** An agent without a route returns to its authored position and turns to its authored yaw. */
    private AgentState returnToPost(AgentState state, MovementStep movement, TickContext tickContext) {
        if (state.position().distanceXZ(authored.position()) > 1e-9
                && !(state.moveNode() < 0
                        && state.moveStatus() != MoveStatus.NONE
                        && state.moveStatus() != MoveStatus.UNDER_WAY)) {
            return walk(state, movement, toPoint(authored.position().plus(0, -baseOffset, 0)), -1, tickContext);
        }
        movement.turnToward(authoredYaw, movement.timeLeft);
        return state.offRoute(
                movement, Optional.empty(), state.moveNode() < 0 ? state.moveStatus() : MoveStatus.NONE, -1);
    }

    private AgentState walk(
            AgentState state, MovementStep movement, Destination destination, int node, TickContext tickContext) {
        if (tickContext.gridTimeline().isEmpty()) {
            Destination raised = destination instanceof Destination.AtCollider
                    ? destination
                    : toPoint(destination.position().withY(movement.position.y()));
            boolean arrived = movement.moveStraightTo(raised, navAgent.reach());
            return state.offRoute(
                    movement, Optional.empty(), arrived ? MoveStatus.ARRIVED : MoveStatus.UNDER_WAY, node);
        }
        Optional<ActivePath> activePath = new PathFollower(
                        this, tickContext.gridTimeline().get(), tickContext)
                .advance(movement, state.activePath().filter(path -> state.moveNode() == node), destination, -1);
        return state.offRoute(
                movement,
                activePath,
                activePath
                        .map(path -> path.remaining().isEmpty() && !path.complete()
                                ? MoveStatus.STUCK
                                : MoveStatus.UNDER_WAY)
                        .orElse(MoveStatus.ARRIVED),
                node);
    }

    /** The agent's world pose. Empty while it stands as authored, so that it moves with its parent. */
    Optional<Pose> pose(AgentState state, double seconds) {
        if (isLogged()) {
            return Optional.of(GameLogPlayback.poseAt(settings.get(Agent.LOG), seconds, authored));
        }
        if (seconds == 0
                || (!hasRoute()
                        && state.position().equals(authored.position())
                        && state.yaw() == authoredYaw
                        && !state.crouching())) {
            return Optional.empty();
        }
        Pose pose = authored.movedAndYawed(state.position(), state.yaw() - authoredYaw);
        return Optional.of(
                state.crouching()
                        ? pose.scaledInHeight(
                                state.position().y() + localBounds.minY(), settings.get(Agent.CROUCH_HEIGHT))
                        : pose);
    }
}
