package dev.sightline.world;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Range;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tests against the limit of 100 km from the origin along each axis. The limit is about world space, so a local value
 * may be far larger under a small scale.
 */
public final class WorldLimit {
    private WorldLimit() {}

    /** Whether a point of the world is within the limit. One that is not finite is not. */
    public static boolean contains(Vec3 point) {
        return Range.COORDINATE.allows(point.x())
                && Range.COORDINATE.allows(point.y())
                && Range.COORDINATE.allows(point.z());
    }

    /** Whether an entity at a world pose is within the limit with its collider. A mesh that is not given has no size. */
    public static boolean contains(Entity entity, Pose pose, Map<String, Mesh> meshes) {
        return contains(pose, Body.create(0, entity, 0, pose, meshes));
    }

    static boolean contains(Pose pose, @Nullable Body body) {
        Aabb bounds = body == null ? Aabb.EMPTY : body.bounds();
        return contains(pose.position()) && (bounds.isEmpty() || (contains(bounds.min()) && contains(bounds.max())));
    }
}
