package dev.sightline.hearing;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.Optional;

/** Finds the surface beneath a noise or an ear. Not thread-safe. */
public final class FloorProbe {
    private static final double MAX_DROP = 50;
    /** The ray starts this many metres up, so that it finds the surface on which the point rests. */
    private static final double LIFT = 0.01;

    private final Raycaster raycaster = new Raycaster().ignoring(true, -1);
    private final Ray ray = new Ray();

    /** The first scenery straight down that is no part of an entity. */
    public Optional<Vec3> under(World world, Vec3 point, int entity) {
        ray.set(point.plus(0, LIFT, 0), Vec3.UP.times(-1));
        double drop = raycaster.cast(
                world,
                ray,
                MAX_DROP,
                Bvh.ALL_LAYERS,
                body -> world.level().isScenery(body)
                        && !world.level().hierarchy().isInSubtree(body.entity(), entity));
        return drop == Ray.MISS ? Optional.empty() : Optional.of(ray.at(drop));
    }
}
