package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import java.util.Optional;

/**
 * What a behaviour tree asks its agent to do on the next tick.
 *
 * @param node the index of the tree node that asks, so that a new move can be told from one that continues
 * @param entity the entity to go to, or -1
 * @param point the point to go to or to face
 * @param speedFactor what the agent's speed is multiplied by
 */
public record Intent(Kind kind, int node, int entity, Optional<Vec3> point, double speedFactor) {
    static final Intent ROUTE = new Intent(Kind.FOLLOW_ROUTE, -1, -1, Optional.empty(), 1);
    static final Intent IDLE = standing(-1, Optional.empty());

    public enum Kind {
        FOLLOW_ROUTE,
        STAND,
        GO
    }

    static Intent standing(int node, Optional<Vec3> facing) {
        return new Intent(Kind.STAND, node, -1, facing, 1);
    }
}
