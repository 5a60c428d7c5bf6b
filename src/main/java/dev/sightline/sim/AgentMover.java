package dev.sightline.sim;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.scene.RecordedInput;
import dev.sightline.sim.AgentState.MoveStatus;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Optional;

/**
 * Moves one agent for one tick. A game's log takes priority, then a link that the agent is in the middle of, then
 * recorded input, and then the intent of its behaviour tree.
 */
final class AgentMover {
    private final ResolvedAgent agent;
    private final TickContext tickContext;
    private final World world;

    AgentMover(ResolvedAgent agent, TickContext tickContext) {
        this.agent = agent;
        this.tickContext = tickContext;
        world = tickContext.previousWorld();
    }

    /** A riding agent is moved in world space, and goes on riding if it has only turned. */
    AgentState move(AgentState state, Intent intent, Gaze gaze) {
        if (agent.isLogged()) {
            return state;
        }
        if (!state.riding()) {
            return moveInWorld(state, intent, gaze);
        }
        boolean keepsToPost = intent.kind() == Intent.Kind.FOLLOW_ROUTE
                && (!agent.hasRoute() || !agent.canWalk())
                && agent.inputOn(tickContext.tick()).isEmpty();
        Pose carried = keepsToPost ? agent.authored() : post();
        double parentTurn = keepsToPost ? 0 : yawOf(carried) - agent.authoredYaw();
        AgentState start = state.withPose(carried.position(), Degrees.wrap(state.yaw() + parentTurn), true);
        AgentState end = moveInWorld(start, intent, gaze);
        if (end.position().distanceXZ(start.position()) > 0 || end.isOnLink()) {
            return end.withPose(end.position(), end.yaw(), false);
        }
        return end.withPose(
                state.position(), end.yaw() == start.yaw() ? state.yaw() : Degrees.wrap(end.yaw() - parentTurn), true);
    }

    /** The agent's authored pose, as its parent now carries it. */
    private Pose post() {
        Level level = world.level();
        return agent.hasMovingParent()
                ? Level.childPose(world.pose(level.hierarchy().parentOf(agent.entity())), level.entity(agent.entity()))
                : agent.authored();
    }

    private static double yawOf(Pose pose) {
        return pose.rotation().euler().y();
    }

    private AgentState moveInWorld(AgentState before, Intent intent, Gaze gaze) {
        MovementStep movement = new MovementStep(agent.settings(), before, 1 / tickContext.tickRate());
        movement.speedFactor = intent.speedFactor();
        AgentState state = before.isOnLink() ? finishLink(before, movement) : before;
        if (state.isOnLink()) {
            return state;
        }
        Optional<RecordedInput> input = agent.inputOn(tickContext.tick());
        if (input.isPresent()) {
            movement.speedFactor = agent.speedFactorOf(input.get());
            movement.crouching = input.get().get(RecordedInput.CROUCH);
            new CharacterController(agent, world, movement.crouching).drive(movement, input.get());
            return state.offRoute(movement, Optional.empty(), MoveStatus.NONE, -1);
        }
        movement.gaze = gaze;
        return switch (intent.kind()) {
            case FOLLOW_ROUTE ->
                !agent.hasRoute()
                        ? (agent.hasTree() ? returnToPost(state, movement) : state)
                        : state.phase() == AgentState.Phase.DONE
                                ? state
                                : new RouteFollower(agent, state, movement, tickContext).advance();
            case STAND -> {
                intent.focus().ifPresent(point -> movement.face(point, movement.timeLeft));
                yield state.offRoute(movement, Optional.empty(), MoveStatus.NONE, intent.node());
            }
            case GO ->
                walk(
                        state,
                        movement,
                        intent.point().map(AgentMover::toPoint).orElseGet(() -> destinationOf(intent.entity())),
                        intent.node());
            case APPROACH -> approach(state, movement, intent);
        };
    }

    private AgentState approach(AgentState state, MovementStep movement, Intent intent) {
        MoveStatus status =
                new DirectMover(agent, world).walk(movement, Destination.AtCollider.of(world, intent.entity()));
        movement.position = pathFollower().onGround(agent.navAgent().feetAt(movement.position));
        return state.offRoute(movement, Optional.empty(), status, intent.node());
    }

    private AgentState finishLink(AgentState state, MovementStep movement) {
        movement.crouching = state.crouching();
        ActivePath rest = pathFollower().finishLink(movement, state.activePath().orElseThrow());
        AgentState after = state.offRoute(movement, Optional.of(rest), state.moveStatus(), state.moveNode());
        movement.crouching = false;
        return after;
    }

    private PathFollower pathFollower() {
        return new PathFollower(agent, tickContext.gridTimeline().orElseThrow(), tickContext);
    }

    private static Destination toPoint(Vec3 feet) {
        return new Destination.Point(feet, true);
    }

    /** Without a grid, nothing else would tell that an entity without a collider is on another storey. */
    private Destination destinationOf(int entity) {
        Destination destination = Destination.forAgent(world, entity, agent.entity());
        double rise = destination.position().y()
                - agent.undersideAt(world.pose(agent.entity()).position()).y();
        return tickContext.gridTimeline().isEmpty() && (rise > agent.navAgent().height() || rise < -1e-6)
                ? Destination.AtCollider.of(world, entity)
                : destination;
    }

    /**
     * An agent without a route returns to its authored position and turns to its authored yaw. If it left a moving
     * parent, it rides on that again.
     */
    private AgentState returnToPost(AgentState state, MovementStep movement) {
        Pose post = state.riding() ? agent.authored() : post();
        boolean hasTried = state.moveNode() < 0
                && (state.moveStatus() == MoveStatus.ARRIVED || state.moveStatus() == MoveStatus.STUCK);
        AgentState after;
        if (state.position().distanceXZ(post.position()) <= 1e-9 || hasTried) {
            movement.turnToward(agent.hasMovingParent() ? yawOf(post) : agent.authoredYaw(), movement.timeLeft);
            after = state.offRoute(
                    movement, Optional.empty(), state.moveNode() < 0 ? state.moveStatus() : MoveStatus.NONE, -1);
        } else if (tickContext.gridTimeline().isPresent()) {
            after = walk(state, movement, toPoint(agent.navAgent().feetAt(post.position())), -1);
        } else {
            MoveStatus status = new DirectMover(agent, world).followRoute(movement, toPoint(post.position()));
            after = state.offRoute(movement, Optional.empty(), status, -1);
        }
        return agent.hasMovingParent() && !state.riding() && after.position().distanceXZ(post.position()) <= 1e-9
                ? after.withPose(
                        agent.authored().position(),
                        Degrees.wrap(after.yaw() - yawOf(post) + agent.authoredYaw()),
                        true)
                : after;
    }

    private AgentState walk(AgentState state, MovementStep movement, Destination destination, int node) {
        if (tickContext.gridTimeline().isEmpty()) {
            MoveStatus status = new DirectMover(agent, world).walk(movement, destination);
            return state.offRoute(movement, Optional.empty(), status, node);
        }
        Optional<ActivePath> activePath = pathFollower()
                .advance(movement, state.activePath().filter(path -> state.moveNode() == node), destination, -1);
        return state.offRoute(
                movement,
                activePath,
                activePath
                        .map(path -> path.isStuck() ? MoveStatus.STUCK : MoveStatus.UNDER_WAY)
                        .orElse(MoveStatus.ARRIVED),
                node);
    }
}
