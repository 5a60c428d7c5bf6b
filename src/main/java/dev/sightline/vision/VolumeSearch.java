package dev.sightline.vision;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Finds where a target meets a sensor's volume, or comes nearest to it, however small the overlap. */
final class VolumeSearch {
    /** Cells stop splitting at this radius, well under the centimetre that {@code precise} promises to notice. */
    static final double FINEST = 0.002;
    /** Only a surface of many square metres that lies within millimetres of the volume's side uses this up. */
    private static final int MOST_CELLS = 200_000;

    private final Viewpoint view;
    private final Target target;
    private final Shape shape;
    private final Box hull;
    private final Ray ray = new Ray();
    private final Vector3d nearest = new Vector3d();
    private final double finest;
    private int cellsLeft = MOST_CELLS;

    private VolumeSearch(Viewpoint view, Target target, Shape shape, double finest) {
        this.finest = finest;
        this.view = view;
        this.target = target;
        this.shape = shape;
        hull = shape.hull();
    }

    /** A point of the target's near surface that is inside the volume, if there is one. */
    static @Nullable Vec3 pointInside(Viewpoint view, Target target, double finest) {
        for (Body body : target.bodies()) {
            Vec3 found = body.shape().touches(view.overlapBox())
                    ? new VolumeSearch(view, target, body.shape(), finest).search()
                    : null;
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Most targets are capsules, for which a search along the axis alone nearly always settles it. */
    private @Nullable Vec3 search() {
        if (shape instanceof Capsule capsule) {
            Vec3 near = axisPointNear(capsule, capsule.center(), capsule.halfLength());
            Vec3 found = near == null ? null : probe(near);
            if (near == null || found != null) {
                return found;
            }
        }
        return search(hull.center(), hull.half());
    }

    private @Nullable Vec3 axisPointNear(Capsule capsule, Vec3 middle, double halfLength) {
        double clearance = gap(middle) - capsule.radius();
        if (clearance <= 0) {
            return middle;
        }
        if (clearance > halfLength || halfLength < finest) {
            return null;
        }
        Vec3 lower = axisPointNear(capsule, middle.along(capsule.axes().up(), -halfLength / 2), halfLength / 2);
        return lower != null
                ? lower
                : axisPointNear(capsule, middle.along(capsule.axes().up(), halfLength / 2), halfLength / 2);
    }

    /** Halves the hull again and again, dropping each cell that is clear of the volume or of the shape. */
    private @Nullable Vec3 search(Vec3 center, Vec3 half) {
        double radius = half.length();
        if (cellsLeft-- <= 0
                || gap(center) > radius
                || shape.nearest(center.x(), center.y(), center.z(), nearest) > radius) {
            return null;
        }
        // A probe can only land if the shape's point is about as near to the volume as the cell is small.
        boolean promising = view.gap(nearest.x, nearest.y, nearest.z) <= (radius < finest ? 2 * radius : 0);
        Vec3 found = promising ? probe(Vec3.of(nearest)) : null;
        if (found != null || radius < finest) {
            return found;
        }
        int axis = half.x() == half.largest() ? 0 : half.y() == half.largest() ? 1 : 2;
        Vec3 smaller = half.with(axis, half.get(axis) / 2);
        Vec3 low = center.along(hull.axes().axis(axis), -smaller.get(axis));
        Vec3 high = center.along(hull.axes().axis(axis), smaller.get(axis));
        boolean lowFirst = gap(low) <= gap(high);
        found = search(lowFirst ? low : high, smaller);
        return found != null ? found : search(lowFirst ? high : low, smaller);
    }

    private double gap(Vec3 point) {
        return view.gap(point.x(), point.y(), point.z());
    }

    /** Looks along a direction of the volume near the point, which also works for a beam thinner than any cell. */
    private @Nullable Vec3 probe(Vec3 near) {
        Vec3 aim = view.toWorld(view.volume().pullInside(view.toLocal(near)));
        ray.aim(view.eye(), aim.x(), aim.y(), aim.z());
        double distance = target.cast(ray, Double.MAX_VALUE);
        Vec3 hit = distance == Ray.MISS ? null : ray.at(distance);
        return hit != null && view.holds(hit.x(), hit.y(), hit.z()) ? hit : null;
    }

    /** The point of a target outside the volume that comes nearest to it, by stepping to and fro between the two. */
    static Vec3 nearestApproach(Viewpoint view, Target target) {
        Vec3 best = target.nearest(view.eye());
        List<Vec3> starts = new ArrayList<>(List.of(best));
        if (view.gap(best.x(), best.y(), best.z()) < 3 * target.bounds().size().length()) {
            Box hull = target.bodies().size() == 1
                    ? target.bodies().get(0).shape().hull()
                    : target.bounds().asBox();
            IntStream.range(0, 8).forEach(corner -> starts.add(target.nearest(hull.corner(corner))));
        }
        for (Vec3 start : starts) {
            Vec3 point = start;
            for (int step = 0; step < 6; step++) {
                if (view.gap(point.x(), point.y(), point.z()) < view.gap(best.x(), best.y(), best.z()) - 1e-9) {
                    best = point;
                }
                point = target.nearest(view.toWorld(view.volume().pullInside(view.toLocal(point))));
            }
        }
        return best;
    }
}
