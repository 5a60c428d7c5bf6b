package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that a sensor may see: one collider, or several treated as one object.
 *
 * @param entity its index in the scene file, or -1 for a proxy that is not in the scene
 */
public record Target(int entity, List<Body> bodies, Aabb bounds, List<Vec3> sightPoints) {

    public static Target of(Body body) {
        return new Target(body.entity(), List.of(body), body.bounds(), body.sightPoints());
    }

    /** Creates a target. If it has no sight points, the centre of its bounds is used as one. */
    static Target of(int entity, List<Body> bodies, List<Vec3> sightPoints) {
        Aabb bounds = bodies.stream().map(Body::bounds).reduce(Aabb.EMPTY, Aabb::union);
        return new Target(entity, bodies, bounds, sightPoints.isEmpty() ? List.of(bounds.center()) : sightPoints);
    }

    public Target shifted(Vec3 by) {
        List<Body> moved = new ArrayList<>(bodies.size());
        for (Body body : bodies) {
            moved.add(body.shifted(by));
        }
        return new Target(entity, moved, bounds.shifted(by), by.added(sightPoints));
    }

    /** The same target scaled down toward its feet to a fraction of its height, as if it crouched. */
    public Target squashed(World world, double share) {
        double feet = bounds.minY();
        List<Body> pressed = bodies.stream()
                .map(body -> world.level()
                        .bodyAt(body.entity(), world.pose(body.entity()).squashed(feet, share))
                        .orElse(body))
                .toList();
        return of(
                entity,
                pressed,
                sightPoints.stream()
                        .map(point -> point.withY(feet + (point.y() - feet) * share))
                        .toList());
    }
}
