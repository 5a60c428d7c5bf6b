package dev.sightline.ui.shading;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.RayIndex;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import java.util.List;

/** Casts rays at a level as it is drawn, so that what the cutaway or an opening has removed blocks nothing. */
final class Occluders {
    private static final double NUDGE = 1e-4;

    private final DrawnLevel level;
    private final Bvh index;
    private final RayIndex.ItemCast itemCast;

    Occluders(DrawnLevel level) {
        this.level = level;
        Shape[] shapes = level.occluders().toArray(Shape[]::new);
        index = Bvh.of(shapes.length, item -> shapes[item].bounds(), item -> 1);
        itemCast = (item, ray, limit) -> shapes[item].cast(ray, limit);
    }

    /** Whether anything in a region may rise in front of a plane. If not, no ray from that plane need be cast. */
    boolean anyInFront(Aabb region, Vec3 point, Vec3 normal) {
        double offset = normal.dot(point);
        return index.anyMatch(region, Bvh.ALL_LAYERS, item -> {
            Shape shape = level.occluders().get(item);
            Box box = shape.orientedBounds();
            if (shape.bounds().minY() > level.cut()
                    || normal.dot(box.center()) + box.projectedRadius(normal.x(), normal.y(), normal.z()) < offset) {
                return false;
            }
            return !(shape instanceof MeshInstance mesh)
                    || mesh.anyTriangleNear(
                            region,
                            triangle -> normal.dot(triangle.a()) >= offset
                                    || normal.dot(triangle.b()) >= offset
                                    || normal.dot(triangle.c()) >= offset);
        });
    }

    /** The distance to the first thing that is drawn, or {@link Ray#MISS}. The ray is only scratch space. */
    double cast(Ray ray, Vec3 from, Vec3 direction, double limit) {
        double toCut = (level.cut() - from.y()) / direction.y();
        boolean startsAbove = from.y() > level.cut();
        if (startsAbove && direction.y() >= 0) {
            return Ray.MISS;
        }
        double start = startsAbove ? toCut : 0;
        double end = direction.y() > 0 ? Math.min(limit, toCut) : limit;
        for (int passed = 0; passed <= level.openings().size() && start < end; passed++) {
            ray.set(from.plusScaled(direction, start), direction);
            double distance = index.cast(ray, end - start, end - start, Bvh.ALL_LAYERS, itemCast);
            double inOpening = distance == Ray.MISS ? 0 : distanceOut(level.openings(), ray.at(distance), direction);
            if (inOpening == 0) {
                return start + distance;
            }
            start += distance + inOpening;
        }
        return Ray.MISS;
    }

    /** How far it is to just outside the opening that a point is in, or 0 if it is in none. */
    private static double distanceOut(List<Aabb> openings, Vec3 point, Vec3 direction) {
        for (Aabb box : openings) {
            if (box.distanceTo(point.x(), point.y(), point.z()) == 0) {
                return box.exitDistance(point, direction) + NUDGE;
            }
        }
        return 0;
    }
}
