package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that a sensor may see: one collider, or several treated as one object.
 *
 * @param entity its index in the scene file, or -1 for a proxy that is not in the scene
 */
public record Target(int entity, List<Body> bodies, Aabb bounds, List<Vec3> sightPoints) {
    /** Creates a target. If it has no sight points, the centre of its bounds is used as one. */
    public static Target of(int entity, List<Body> bodies, List<Vec3> sightPoints) {
        Aabb bounds = bodies.stream().map(Body::bounds).reduce(Aabb.EMPTY, Aabb::union);
        return new Target(entity, bodies, bounds, sightPoints.isEmpty() ? List.of(bounds.center()) : sightPoints);
    }

    public Target translated(Vec3 offset) {
        List<Body> moved = new ArrayList<>(bodies.size());
        for (Body body : bodies) {
            moved.add(body.translated(offset));
        }
        return new Target(entity, moved, bounds.translated(offset), offset.addToEach(sightPoints));
    }
}
