package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Route;
import java.util.Optional;

/**
 * Where an agent is on one tick, and how far along its route.
 *
 * @param stop how many waypoints it has finished with; the route's mode turns that into the present one
 * @param waitLeft seconds still to wait, while {@code phase} is {@code WAITING}
 */
public record AgentState(Vec3 position, double yaw, long stop, Phase phase, double waitLeft, Optional<Trip> trip) {

    /** The waypoint that it is walking to or waiting at. */
    public int waypointOn(Route route) {
        return RouteWalk.waypointAt(route, stop);
    }

    public enum Phase {
        WALKING,
        WAITING,
        DONE
    }
}
