package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Route;
import java.util.Optional;

/**
 * Where an agent is on one tick, and how far along its route.
 *
 * @param yaw in degrees
 * @param waypointsDone how many waypoints it has finished with; the route's mode turns that into the current waypoint
 * @param waitLeft seconds still to wait, while {@code phase} is {@code WAITING}
 * @param moveStatus the progress of the move that its behaviour tree asked for
 * @param moveNode the index of the tree node that asked for the move, or -1 while it follows its route
 */
public record AgentState(
        Vec3 position,
        double yaw,
        boolean crouching,
        long waypointsDone,
        Phase phase,
        double waitLeft,
        Optional<ActivePath> activePath,
        MoveStatus moveStatus,
        int moveNode) {
    public enum Phase {
        WALKING,
        WAITING,
        DONE
    }

    public enum MoveStatus {
        NONE,
        UNDER_WAY,
        ARRIVED,
        STUCK
    }

    /** The waypoint that it is walking to or waiting at. */
    public int waypointOn(Route route) {
        return RouteFollower.waypointAt(route, waypointsDone);
    }

    boolean hasSamePoseAs(AgentState other) {
        return position.equals(other.position) && yaw == other.yaw && crouching == other.crouching;
    }

    /** The state after a move that is not part of its route, to which it will have to walk back. */
    AgentState offRoute(MovementStep movement, Optional<ActivePath> path, MoveStatus status, int node) {
        boolean moved = !movement.position.equals(position);
        return new AgentState(
                movement.position,
                movement.yaw,
                movement.crouching,
                waypointsDone,
                moved ? Phase.WALKING : phase,
                waitLeft,
                path,
                status,
                node);
    }
}
