package dev.sightline.io.link;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A body or a point of the game, as it is now. */
final class GameEntity {
    final int id;
    final String name;
    final @Nullable GameEntity parent;
    final int depth;
    final Set<GameEntity> children = new LinkedHashSet<>();
    RigidPose pose = RigidPose.ORIGIN;
    List<GameCollider> colliders = List.of();

    GameEntity(int id, String name, @Nullable GameEntity parent) {
        this.id = id;
        this.name = name;
        this.parent = parent;
        depth = parent == null ? 0 : parent.depth + 1;
    }

    boolean isSolid() {
        return colliders.stream().anyMatch(collider -> !collider.trigger());
    }
}
