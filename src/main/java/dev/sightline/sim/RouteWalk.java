package dev.sightline.sim;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Route;
import dev.sightline.scene.Waypoint;
import dev.sightline.sim.AgentState.Phase;
import java.util.function.IntConsumer;

/** One agent following its route through one tick. What is left of the tick carries round corners and through waits. */
final class RouteWalk {
    /** Sums of tick lengths drift by rounding; this keeps an arrival on the tick where arithmetic puts it. */
    private static final double TIME_SLACK = 1e-10;

    private static final int MOST_STOPS_A_TICK = 100_000;

    private final Agent agent;
    private final Route route;
    private final IntConsumer arrivals;
    private Vec3 position;
    private double yaw;
    private long stop;
    private Phase phase;
    private double waitLeft;
    private double timeLeft;

    RouteWalk(Agent agent, AgentState state, IntConsumer arrivals) {
        this.agent = agent;
        this.arrivals = arrivals;
        route = agent.get(Agent.ROUTE);
        position = state.position();
        yaw = state.yaw();
        stop = state.stop();
        phase = state.phase();
        waitLeft = state.waitLeft();
    }

    AgentState advance(double seconds) {
        timeLeft = seconds;
        int idleStops = 0;
        for (int stops = 0; phase != Phase.DONE && stops < MOST_STOPS_A_TICK; stops++) {
            double before = timeLeft;
            Waypoint waypoint = route.waypoints().get(waypointAt(route, stop));
            if ((phase == Phase.WALKING && !walkTo(waypoint)) || !waitAt(waypoint)) {
                break;
            }
            boolean last = route.get(Route.MODE) == Route.Mode.ONCE
                    && stop + 1 == route.waypoints().size();
            stop += last ? 0 : 1;
            phase = last ? Phase.DONE : Phase.WALKING;
            // A route of no length and no waits would go round for ever without using up the tick.
            idleStops = timeLeft == before ? idleStops + 1 : 0;
            if (idleStops > 2 * route.waypoints().size()) {
                break;
            }
        }
        return new AgentState(position, yaw, stop, phase, waitLeft);
    }

    static int waypointAt(Route route, long stop) {
        int count = route.waypoints().size();
        if (route.get(Route.MODE) != Route.Mode.PING_PONG || count == 1) {
            return (int) (stop % count);
        }
        int place = (int) (stop % (2L * count - 2));
        return place < count ? place : 2 * count - 2 - place;
    }

    private boolean walkTo(Waypoint waypoint) {
        Vec3 goal = waypoint.get(Waypoint.POSITION);
        boolean hadWayToGo = !goal.equals(position);
        if (!moveToward(goal)) {
            return false;
        }
        if (hadWayToGo) {
            arrivals.accept(waypointAt(route, stop));
        }
        phase = Phase.WAITING;
        waitLeft = waypoint.get(Waypoint.WAIT);
        return true;
    }

    /** Spends time on a straight leg, and says whether its end was reached. */
    private boolean moveToward(Vec3 goal) {
        double distance = position.distance(goal);
        double needed = distance == 0 ? 0 : distance / agent.get(Agent.SPEED);
        double spent = Math.min(needed, timeLeft);
        if (position.planDistance(goal) > 1e-9) {
            turnToward(Degrees.yawOf(goal.minus(position)), spent);
        }
        boolean arrives = needed <= timeLeft + TIME_SLACK;
        position = arrives ? goal : position.lerp(goal, spent / needed);
        timeLeft -= spent;
        return arrives;
    }

    private boolean waitAt(Waypoint waypoint) {
        double spent = Math.min(waitLeft, timeLeft);
        waypoint.written(Waypoint.LOOK).ifPresent(look -> turnToward(look, spent));
        waitLeft = waitLeft - spent <= TIME_SLACK ? 0 : waitLeft - spent;
        timeLeft -= spent;
        return waitLeft == 0;
    }

    private void turnToward(double heading, double seconds) {
        double turn = Degrees.shorterTurn(yaw, heading);
        double most = agent.get(Agent.TURN_SPEED) * seconds;
        yaw = Degrees.wrap(Math.abs(turn) <= most ? heading : yaw + Math.copySign(most, turn));
    }
}
