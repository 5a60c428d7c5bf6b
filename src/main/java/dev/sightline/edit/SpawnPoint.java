package dev.sightline.edit;

import dev.sightline.geometry.Vec3;

/**
 * Where and when an entity is created.
 *
 * @param unit the length that stands for a metre in this level, by which noises, lamps, hiding places and doors are sized
 * @param tick the tick that the editor shows
 */
public record SpawnPoint(Vec3 position, double yaw, double unit, int tick) {
    /** A point in a life-size level, on tick 0. */
    public static SpawnPoint of(Vec3 position, double yaw) {
        return new SpawnPoint(position, yaw, 1, 0);
    }
}
