package dev.sightline.io.report;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import java.util.List;

/**
 * Chooses how much of a level the plans show: all the people and their routes, the floor that they watch, and the
 * scenery around that. A ground plane, a terrain or a far building would leave the encounter a speck, and is cut off.
 */
final class PlanExtent {
    /** Scenery and cones count up to this many metres beyond the people, or further if those are spread widely. */
    private static final double MIN_SURROUNDINGS = 22;

    private static final double SURROUNDINGS_FRACTION = 0.35;
    private static final double MARGIN = 1;
    private static final double MIN_HALF_SIDE = 4;

    private PlanExtent() {}

    static Aabb of(Scenery scenery, List<Vec3> people, List<Vec3> watched) {
        double unit = scenery.unit();
        Aabb all = scenery.bodies().stream().map(Body::bounds).reduce(Aabb.EMPTY, Aabb::union);
        Aabb core = flat(people.isEmpty() ? all.including(all.isEmpty() ? Vec3.ZERO : all.center()) : Aabb.of(people));
        Aabb limit = core.expanded(Math.max(
                MIN_SURROUNDINGS * unit, SURROUNDINGS_FRACTION * core.size().maxComponent()));
        Aabb extent = core.union(flat(Aabb.of(watched)).intersection(limit)).expanded(MARGIN * unit);
        for (Body body : scenery.bodies()) {
            Aabb bounds = flat(body.bounds());
            if (bounds.union(limit).equals(limit)) {
                extent = extent.union(bounds);
            }
        }
        return extent.union(Aabb.around(extent.center(), Vec3.ONE.times(MIN_HALF_SIDE * unit)));
    }

    private static Aabb flat(Aabb bounds) {
        return new Aabb(bounds.minX(), 0, bounds.minZ(), bounds.maxX(), 0, bounds.maxZ());
    }
}
