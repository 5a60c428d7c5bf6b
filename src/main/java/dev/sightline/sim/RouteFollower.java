package dev.sightline.sim;

import dev.sightline.nav.Destination;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Route;
import dev.sightline.scene.Waypoint;
import dev.sightline.sim.AgentState.Phase;
import java.util.Optional;

/**
 * Moves one agent along its route for one tick. Time left over at a waypoint or after a wait is spent on what comes
 * next, within the same tick. Once it has gone right round in one tick, it skips the further whole laps that would fit.
 */
final class RouteFollower {
    /** Seconds. Without this, a route of unreachable waypoints would be searched for on every tick. */
    private static final double MIN_WAIT_WHEN_STUCK = 1;

    private final ResolvedAgent agent;
    private final Route route;
    private final TickContext tickContext;
    private final MovementStep movement;
    private final boolean riding;
    private long waypointsDone;
    private Phase phase;
    private double waitLeft;
    private Optional<ActivePath> activePath;

    /** Whether the latest move ended short of its destination, and can get no nearer. */
    private boolean isStuck;

    RouteFollower(ResolvedAgent agent, AgentState state, MovementStep movement, TickContext tickContext) {
        this.agent = agent;
        this.tickContext = tickContext;
        route = agent.settings().get(Agent.ROUTE);
        this.movement = movement;
        riding = state.riding();
        movement.crouching = state.crouching();
        waypointsDone = state.waypointsDone();
        phase = state.phase();
        waitLeft = state.waitLeft();
        activePath = state.activePath().filter(path -> state.moveNode() < 0);
    }

    AgentState advance() {
        double timeAtLapStart = 0;
        for (int visited = 0; phase != Phase.DONE; visited++) {
            Waypoint waypoint = route.waypoints().get(waypointAt(route, waypointsDone));
            Optional<Destination> destination =
                    Destination.forAgent(tickContext.previousWorld(), waypoint, agent.entity());
            movement.crouching = waypoint.get(Waypoint.CROUCH);
            if ((phase == Phase.WALKING && !walkTo(waypoint, destination)) || !waitAt(waypoint, destination)) {
                break;
            }
            boolean last = route.get(Route.MODE) == Route.Mode.ONCE
                    && waypointsDone + 1 == route.waypoints().size();
            waypointsDone += last ? 0 : 1;
            phase = last ? Phase.DONE : Phase.WALKING;
            if (visited % waypointsPerLap(route) == 0) {
                double lapTime = timeAtLapStart - movement.timeLeft;
                // A lap that takes no time would go on for ever, and so would one that rounding keeps from ending.
                if (visited > 0 && (lapTime <= 0 || visited > waypointsPerLap(route))) {
                    break;
                }
                movement.timeLeft = visited == 0 ? movement.timeLeft : movement.timeLeft % lapTime;
                timeAtLapStart = movement.timeLeft;
            }
        }
        return new AgentState(
                movement.position,
                movement.yaw,
                movement.crouching,
                waypointsDone,
                phase,
                waitLeft,
                activePath,
                AgentState.MoveStatus.NONE,
                -1,
                riding);
    }

    static int waypointAt(Route route, long waypointsDone) {
        int count = route.waypoints().size();
        int index = (int) (waypointsDone % waypointsPerLap(route));
        return index < count ? index : 2 * count - 2 - index;
    }

    private static int waypointsPerLap(Route route) {
        int count = route.waypoints().size();
        return route.get(Route.MODE) == Route.Mode.PING_PONG && count > 1 ? 2 * count - 2 : count;
    }

    /** A waypoint whose entity the scene lacks counts as reached. */
    private boolean walkTo(Waypoint waypoint, Optional<Destination> destination) {
        boolean underWay = activePath.isPresent();
        double timeBefore = movement.timeLeft;
        if (destination.isPresent() && !moveTo(destination.get())) {
            return tryGiveUp(waypoint, destination.get());
        }
        if (underWay || movement.timeLeft < timeBefore) {
            tickContext
                    .events()
                    .accept(new SimulationEvent.Arrived(
                            tickContext.tick(), agent.id(), waypointAt(route, waypointsDone)));
        }
        phase = Phase.WAITING;
        waitLeft = waypoint.get(Waypoint.WAIT);
        return true;
    }

    /** At the end of a partial path it goes on with its route, unless the way or the target may yet change. */
    private boolean tryGiveUp(Waypoint waypoint, Destination destination) {
        if (!isStuck
                || route.waypoints().size() == 1
                || tickContext
                        .gridTimeline()
                        .filter(timeline -> timeline.changesAfter(tickContext.tick()))
                        .isPresent()
                || (destination instanceof Destination.AtCollider solid
                        && tickContext.level().isAgentDriven(solid.body().entity()))) {
            return false;
        }
        activePath = Optional.empty();
        phase = Phase.WAITING;
        waitLeft = Math.max(MIN_WAIT_WHEN_STUCK, waypoint.get(Waypoint.WAIT));
        return true;
    }

    private boolean moveTo(Destination destination) {
        if (route.get(Route.STRAIGHT)) {
            return movement.moveStraightTo(destination, agent.navAgent().reach());
        }
        if (tickContext.gridTimeline().isEmpty()) {
            AgentState.MoveStatus status =
                    new DirectMover(agent, tickContext.previousWorld()).followRoute(movement, destination);
            isStuck = status == AgentState.MoveStatus.STUCK;
            return status == AgentState.MoveStatus.ARRIVED;
        }
        activePath = new PathFollower(agent, tickContext.gridTimeline().get(), tickContext)
                .advance(movement, activePath, destination, waypointAt(route, waypointsDone));
        isStuck = activePath.filter(ActivePath::isStuck).isPresent();
        return activePath.isEmpty();
    }

    /** Waits, and returns whether the wait is over. It faces the waypoint's entity unless told where to look. */
    private boolean waitAt(Waypoint waypoint, Optional<Destination> destination) {
        double spent = Math.min(waitLeft, movement.timeLeft);
        if (waypoint.has(Waypoint.LOOK)) {
            movement.turnToward(waypoint.get(Waypoint.LOOK), spent);
        } else if (destination.orElse(null) instanceof Destination.AtCollider solid) {
            movement.face(solid.position(), spent);
        }
        waitLeft = waitLeft - spent <= MovementStep.TIME_EPSILON ? 0 : waitLeft - spent;
        movement.timeLeft -= spent;
        return waitLeft == 0;
    }
}
