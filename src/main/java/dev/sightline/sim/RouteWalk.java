package dev.sightline.sim;

import dev.sightline.nav.Destination;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Route;
import dev.sightline.scene.Waypoint;
import dev.sightline.sim.AgentState.Phase;
import java.util.Optional;

/**
 * Moves one agent along its route for one tick. Time left over at a waypoint or after a wait is spent on what comes
 * next, within the same tick.
 */
final class RouteWalk {
    private static final int MOST_STOPS_A_TICK = 100_000;
    /** Seconds. Without this, a route of unreachable waypoints would be searched for on every tick. */
    private static final double LEAST_WAIT_WHEN_STUCK = 1;

    private final Walker walker;
    private final Route route;
    private final TickContext now;
    private final Stride stride;
    private long stop;
    private Phase phase;
    private double waitLeft;
    private Optional<Trip> trip;

    RouteWalk(Walker walker, AgentState state, TickContext now) {
        this.walker = walker;
        this.now = now;
        route = walker.agent().get(Agent.ROUTE);
        stride = new Stride(walker.agent(), state, 1 / now.tickRate());
        stride.crouching = state.crouching();
        stop = state.stop();
        phase = state.phase();
        waitLeft = state.waitLeft();
        trip = state.trip().filter(own -> state.errandNode() < 0);
    }

    AgentState advance() {
        int idleStops = 0;
        for (int stops = 0; phase != Phase.DONE && stops < MOST_STOPS_A_TICK; stops++) {
            double before = stride.timeLeft;
            Waypoint waypoint = route.waypoints().get(waypointAt(route, stop));
            Optional<Destination> destination = Destination.of(now.before(), waypoint);
            stride.crouching = waypoint.get(Waypoint.CROUCH);
            if ((phase == Phase.WALKING && !walkTo(waypoint, destination)) || !waitAt(waypoint, destination)) {
                break;
            }
            boolean last = route.get(Route.MODE) == Route.Mode.ONCE
                    && stop + 1 == route.waypoints().size();
            stop += last ? 0 : 1;
            phase = last ? Phase.DONE : Phase.WALKING;
            // A route of no length and no waits would go round for ever without using up the tick.
            idleStops = stride.timeLeft == before ? idleStops + 1 : 0;
            if (idleStops > 2 * route.waypoints().size()) {
                break;
            }
        }
        return new AgentState(
                stride.position, stride.yaw, stride.crouching, stop, phase, waitLeft, trip, AgentState.Errand.NONE, -1);
    }

    static int waypointAt(Route route, long stop) {
        int count = route.waypoints().size();
        if (route.get(Route.MODE) != Route.Mode.PING_PONG || count == 1) {
            return (int) (stop % count);
        }
        int place = (int) (stop % (2L * count - 2));
        return place < count ? place : 2 * count - 2 - place;
    }

    /** A waypoint whose entity the scene lacks counts as reached. */
    private boolean walkTo(Waypoint waypoint, Optional<Destination> destination) {
        boolean underWay = trip.isPresent();
        double before = stride.timeLeft;
        if (destination.isPresent() && !moveTo(destination.get())) {
            return givesUp(waypoint, destination.get());
        }
        if (underWay || stride.timeLeft < before) {
            now.events().accept(new Event.Arrived(now.tick(), walker.id(), waypointAt(route, stop)));
        }
        phase = Phase.WAITING;
        waitLeft = waypoint.get(Waypoint.WAIT);
        return true;
    }

    /** At the end of a partial path it goes on with its route, unless the way or the target may yet change. */
    private boolean givesUp(Waypoint waypoint, Destination destination) {
        if (trip.filter(left -> left.ahead().isEmpty() && !left.complete()).isEmpty()
                || route.waypoints().size() == 1
                || now.navigation().orElseThrow().changesAfter(now.tick())
                || (destination instanceof Destination.Solid solid
                        && now.level().isWalking(solid.body().entity()))) {
            return false;
        }
        trip = Optional.empty();
        phase = Phase.WAITING;
        waitLeft = Math.max(LEAST_WAIT_WHEN_STUCK, waypoint.get(Waypoint.WAIT));
        return true;
    }

    private boolean moveTo(Destination destination) {
        if (now.navigation().isPresent() && !route.get(Route.STRAIGHT)) {
            trip = new PathWalk(walker, now.navigation().get(), now)
                    .advance(stride, trip, destination, waypointAt(route, stop));
            return trip.isEmpty();
        }
        return stride.moveStraightTo(destination, walker.traveller().reach());
    }

    /** Waits, and returns whether the wait is over. It faces the waypoint's entity unless told where to look. */
    private boolean waitAt(Waypoint waypoint, Optional<Destination> destination) {
        double spent = Math.min(waitLeft, stride.timeLeft);
        if (waypoint.has(Waypoint.LOOK)) {
            stride.turnToward(waypoint.get(Waypoint.LOOK), spent);
        } else if (destination.orElse(null) instanceof Destination.Solid solid) {
            stride.face(solid.place(), spent);
        }
        waitLeft = waitLeft - spent <= Stride.TIME_SLACK ? 0 : waitLeft - spent;
        stride.timeLeft -= spent;
        return waitLeft == 0;
    }
}
