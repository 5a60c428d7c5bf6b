package dev.sightline.sim;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridRules;
import dev.sightline.nav.Navigation;
import dev.sightline.nav.Traveller;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Input;
import dev.sightline.sim.AgentState.Errand;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.Optional;

/**
 * The constant data of an agent, and the rules that move it. What changes from tick to tick is in
 * {@link AgentState}.
 *
 * @param lift the height of its position above its floor, in metres
 * @param extent the bounds of its colliders as authored, relative to its position
 */
record Walker(
        int entity,
        String id,
        Agent agent,
        Traveller traveller,
        Pose authored,
        double authoredYaw,
        double lift,
        Aabb extent,
        boolean hasTree) {

    static Walker of(Level level, int entity, Optional<Navigation> navigation) {
        Pose pose = level.pose(entity);
        Aabb extent = level.hierarchy()
                .family(entity)
                .mapToObj(level::body)
                .flatMap(Optional::stream)
                .filter(body -> !body.trigger())
                .map(Body::bounds)
                .reduce(Aabb.EMPTY, Aabb::union)
                .including(pose.position())
                .shifted(pose.position().times(-1));
        // On a flat grid it keeps the height that it was given; elsewhere its collider stands on the floor.
        double lift = navigation
                .map(found -> found.on(0).grid().rules())
                .filter(GridRules::isFlat)
                .map(rules -> pose.position().y() - rules.origin().y())
                .orElse(-extent.minY());
        return new Walker(
                entity,
                level.id(entity),
                level.entity(entity).get(Entity.AGENT),
                Traveller.of(level, entity),
                pose,
                pose.rotation().euler().y(),
                lift,
                extent,
                level.entity(entity).has(Entity.BEHAVIOUR));
    }

    boolean isLogged() {
        return !agent.get(Agent.LOG).isEmpty();
    }

    private boolean hasRoute() {
        return agent.written(Agent.ROUTE)
                .filter(route -> !route.waypoints().isEmpty())
                .isPresent();
    }

    AgentState start() {
        return new AgentState(
                authored.position(),
                authoredYaw,
                false,
                0,
                hasRoute() ? AgentState.Phase.WALKING : AgentState.Phase.DONE,
                0,
                Optional.empty(),
                Errand.NONE,
                -1);
    }

    /** Moves the agent for one tick. A game's log takes priority, then recorded input, then the behaviour's intent. */
    AgentState move(AgentState state, Intent intent, TickContext now) {
        Stride stride = new Stride(agent, state, 1 / now.tickRate());
        if (isLogged()) {
            return state;
        }
        Optional<Input> input = Timed.latest(agent.get(Agent.RECORDING), each -> each.get(Input.TICK), now.tick());
        if (input.isPresent()) {
            new Drive(this, now).advance(stride, input.get());
            return state.away(stride, Optional.empty(), Errand.NONE, -1);
        }
        return switch (intent.kind()) {
            case FOLLOW_ROUTE ->
                !hasRoute()
                        ? (hasTree ? standGuard(state, stride, now) : state)
                        : state.phase() == AgentState.Phase.DONE ? state : new RouteWalk(this, state, now).advance();
            case STAND -> {
                intent.point().ifPresent(point -> stride.face(point, stride.timeLeft));
                yield state.away(stride, Optional.empty(), Errand.NONE, intent.node());
            }
            case GO -> {
                stride.pace = intent.pace();
                yield walk(
                        state,
                        stride,
                        intent.point()
                                .map(this::toPoint)
                                .orElseGet(() -> Destination.of(now.before(), intent.entity())),
                        intent.node(),
                        now);
            }
        };
    }

    private Destination toPoint(Vec3 feet) {
        return new Destination.Point(feet, true);
    }

    /** An agent without a route returns to its authored position and turns to its authored yaw. */
    private AgentState standGuard(AgentState state, Stride stride, TickContext now) {
        if (state.position().planDistance(authored.position()) > 1e-9
                && !(state.errandNode() < 0 && state.errand() != Errand.NONE && state.errand() != Errand.UNDER_WAY)) {
            return walk(state, stride, toPoint(authored.position().plus(0, -lift, 0)), -1, now);
        }
        stride.turnToward(authoredYaw, stride.timeLeft);
        return state.away(stride, Optional.empty(), state.errandNode() < 0 ? state.errand() : Errand.NONE, -1);
    }

    private AgentState walk(AgentState state, Stride stride, Destination destination, int node, TickContext now) {
        if (now.navigation().isEmpty()) {
            Destination raised = destination instanceof Destination.Solid
                    ? destination
                    : toPoint(destination.place().withY(stride.position.y()));
            boolean arrived = stride.moveStraightTo(raised, traveller.reach());
            return state.away(stride, Optional.empty(), arrived ? Errand.ARRIVED : Errand.UNDER_WAY, node);
        }
        Optional<Trip> trip = new PathWalk(this, now.navigation().get(), now)
                .advance(stride, state.trip().filter(own -> state.errandNode() == node), destination, -1);
        return state.away(
                stride,
                trip,
                trip.map(left -> left.ahead().isEmpty() && !left.complete() ? Errand.STUCK : Errand.UNDER_WAY)
                        .orElse(Errand.ARRIVED),
                node);
    }

    /** The agent's world pose. Empty while it stands as authored, so that it moves with its parent. */
    Optional<Pose> pose(AgentState state, double seconds) {
        if (isLogged()) {
            return Optional.of(GameLog.poseAt(agent.get(Agent.LOG), seconds, authored));
        }
        if (seconds == 0
                || (!hasRoute()
                        && state.position().equals(authored.position())
                        && state.yaw() == authoredYaw
                        && !state.crouching())) {
            return Optional.empty();
        }
        Pose pose = authored.carried(state.position(), state.yaw() - authoredYaw);
        return Optional.of(
                state.crouching()
                        ? pose.squashed(state.position().y() + extent.minY(), agent.get(Agent.CROUCH_HEIGHT))
                        : pose);
    }
}
