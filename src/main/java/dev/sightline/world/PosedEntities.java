package dev.sightline.world;

import dev.sightline.geometry.Pose;
import org.jspecify.annotations.Nullable;

/** Entities in world space: those of a world, or those of a proxy that stands somewhere else. */
public interface PosedEntities {
    Pose pose(int entity);

    boolean isPresent(int entity);

    /** The entity's collider, or null if it has none or is not present. */
    @Nullable
    Body bodyOrNull(int entity);
}
