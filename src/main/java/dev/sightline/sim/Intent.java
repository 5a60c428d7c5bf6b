package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import java.util.Optional;

/**
 * What a behaviour tree wants of its agent on the next tick.
 *
 * @param node the node that wants it, so that a new errand can be told from one that goes on
 * @param entity the entity to go to, or -1
 * @param point the place to go to or to face
 */
public record Intent(Kind kind, int node, int entity, Optional<Vec3> point, double pace) {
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
