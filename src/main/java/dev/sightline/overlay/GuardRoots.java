package dev.sightline.overlay;

import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;

/**
 * Finds the entity that a designer would call the guard. In an imported game the sensor is often on a child, such as a
 * head or a trigger volume, whose name and position say little.
 */
final class GuardRoots {
    /** An owner larger than this, in metres, is the building that a camera is mounted on. */
    private static final double MAX_HOUSING_SIZE = 5;

    private GuardRoots() {}

    /** The nearest character that carries the sensor, or else the sensor's own housing. */
    static int of(Level level, ResolvedSensor sensor) {
        int owner = sensor.owner();
        if (CharacterBody.of(level, owner)
                .filter(body -> body.isUpright(CharacterBody.walks(level, owner)))
                .isPresent()) {
            return owner;
        }
        Vec3 mount = level.pose(sensor.observer()).position();
        for (int entity = owner; entity >= 0; entity = level.hierarchy().parentOf(entity)) {
            if (carries(level, entity, mount)) {
                return entity;
            }
        }
        return owner == sensor.observer() || level.localBounds(owner).size().maxComponent() <= MAX_HOUSING_SIZE
                ? owner
                : sensor.observer();
    }

    /** Only agents and capsules are asked, so that a camera's search never measures a whole level's subtree. */
    private static boolean carries(Level level, int entity, Vec3 mount) {
        boolean isAgent = level.entity(entity).has(Entity.AGENT);
        if (!isAgent
                && level.body(entity)
                        .filter(body -> !body.trigger() && body.shape() instanceof Capsule)
                        .isEmpty()) {
            return false;
        }
        return CharacterBody.of(level, entity)
                .map(body -> body.bounds().distanceTo(mount.x(), mount.y(), mount.z()) <= body.height() / 2
                        && (body.isUpright(isAgent)
                                || (isAgent && body.bounds().size().maxComponent() <= MAX_HOUSING_SIZE)))
                .orElse(isAgent);
    }
}
