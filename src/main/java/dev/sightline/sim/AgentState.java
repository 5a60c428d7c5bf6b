package dev.sightline.sim;

import dev.sightline.geometry.Vec3;

/**
 * Where an agent is on one tick, and how far along its route.
 *
 * @param stop how many waypoints it has finished with; the route's mode turns that into the present one
 * @param waitLeft seconds still to wait, while {@code phase} is {@code WAITING}
 */
public record AgentState(Vec3 position, double yaw, long stop, Phase phase, double waitLeft) {
    public enum Phase {
        WALKING,
        WAITING,
        DONE
    }
}
