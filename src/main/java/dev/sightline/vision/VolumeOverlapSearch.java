package dev.sightline.vision;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Finds a point where a target overlaps a sensor's volume, however small the overlap, or else the point where it comes
 * nearest. Reusable, and not thread-safe.
 *
 * <p>The overlap search is a branch and bound. It recursively bisects a collider's oriented bounding box, prunes the
 * cells that distance bounds show to be clear of the volume or the collider, and confirms a point with a ray. The
 * nearest point is found by alternating projections between the target and the volume.
 */
final class VolumeOverlapSearch {
    /** Cells stop splitting at this radius in metres, well under the centimetre that {@code precise} must detect. */
    static final double MIN_CELL_RADIUS = 0.002;

    /**
     * The cell budget for one collider. Only a surface of many square metres that lies within millimetres of the
     * volume's boundary uses it up.
     */
    private static final int MAX_CELLS = 200_000;

    /** A tolerance in metres, larger than any rounding error in a point. */
    private static final double MARGIN = 1e-6;

    /**
     * The quick inside and outside tests bisect a shape's axis to at most these depths. A target that is just outside is worth
     * more effort, because none of its samples would settle anything.
     */
    private static final int INSIDE_HALVINGS = 5;

    private static final int OUTSIDE_HALVINGS = 9;

    private final Ray ray = Ray.forSight();
    private final Vector3d point = new Vector3d();
    private double minCellRadius;
    private double sightRange;
    private int cellsLeft;

    /**
     * True only if all of the shape is inside the volume. It is quick and conservative, so near the boundary it may be
     * false for a shape that is inside.
     */
    static boolean isWellInside(SensorView view, Shape shape, double range) {
        return isWellOnSide(-1, view, shape, range);
    }

    /** True only if all of the shape is outside the volume. Like {@link #isWellInside}, it is conservative. */
    static boolean isWellOutside(SensorView view, Shape shape, double range) {
        return isWellOnSide(1, view, shape, range);
    }

    /** Tests for inside (side -1) or outside (side 1), by bounding the shape with a capsule on its local Y axis. */
    private static boolean isWellOnSide(int side, SensorView view, Shape shape, double range) {
        int halvings = side > 0 ? OUTSIDE_HALVINGS : INSIDE_HALVINGS;
        if (shape instanceof Capsule capsule) {
            return isSegmentOnSide(side, view, shape, range, 0, capsule.halfLength(), capsule.radius(), halvings);
        }
        Vec3 center = shape.obbCenter();
        double radius = Vec3.length(shape.obbHalfExtent(0), 0, shape.obbHalfExtent(2));
        return side * view.signedDistance(center.x(), center.y(), center.z(), range)
                        > Vec3.length(radius, shape.obbHalfExtent(1), 0) + MARGIN
                || (shape.isConvex()
                        && isSegmentOnSide(side, view, shape, range, 0, shape.obbHalfExtent(1), radius, halvings));
    }

    private static boolean isSegmentOnSide(
            int side,
            SensorView view,
            Shape shape,
            double range,
            double axisOffset,
            double half,
            double radius,
            int halvings) {
        Vec3 center = shape.obbCenter();
        Vec3 up = shape.obbAxes().up();
        double x = center.x() + up.x() * axisOffset;
        double y = center.y() + up.y() * axisOffset;
        double z = center.z() + up.z() * axisOffset;
        double clearance =
                (side > 0 ? view.clearance(x, y, z, range) : -view.signedDistance(x, y, z, range)) - radius - MARGIN;

        return clearance > half
                || (clearance > 0
                        && halvings > 0
                        && isSegmentOnSide(
                                side, view, shape, range, axisOffset - half / 2, half / 2, radius, halvings - 1)
                        && isSegmentOnSide(
                                side, view, shape, range, axisOffset + half / 2, half / 2, radius, halvings - 1));
    }

    /**
     * Writes a point of the target's near surface that is inside the volume and the range, and says whether there is
     * one.
     */
    boolean findPointInside(SensorView view, Candidate target, double range, double cellRadius, Vector3d out) {
        sightRange = range;
        minCellRadius = cellRadius;
        for (int i = 0; i < target.bodyCount(); i++) {
            cellsLeft = MAX_CELLS;
            if (!isWellOutside(view, target.shape(i), range)
                    && target.shape(i).touches(view.overlapBox())
                    && search(view, target, target.shape(i))) {
                out.set(point);
                return true;
            }
        }
        return false;
    }

    /** Most targets are capsules, for which a search along the axis alone nearly always settles it. */
    private boolean search(SensorView view, Candidate target, Shape shape) {
        Vec3 center = shape.obbCenter();
        if (shape instanceof Capsule capsule) {
            if (!findAxisPointNear(view, capsule, center.x(), center.y(), center.z(), capsule.halfLength())) {
                return false;
            }
            if (probe(view, target)) {
                return true;
            }
        }
        return search(
                view,
                target,
                shape,
                center.x(),
                center.y(),
                center.z(),
                shape.obbHalfExtent(0),
                shape.obbHalfExtent(1),
                shape.obbHalfExtent(2));
    }

    private boolean findAxisPointNear(
            SensorView view, Capsule capsule, double x, double y, double z, double halfLength) {
        double clearance = view.signedDistance(x, y, z, sightRange) - capsule.radius();
        if (clearance <= 0) {
            point.set(x, y, z);
            return true;
        }
        Vec3 up = capsule.axes().up();
        double half = halfLength / 2;
        return clearance <= halfLength
                && halfLength >= minCellRadius
                && (findAxisPointNear(view, capsule, x - up.x() * half, y - up.y() * half, z - up.z() * half, half)
                        || findAxisPointNear(
                                view, capsule, x + up.x() * half, y + up.y() * half, z + up.z() * half, half));
    }

    /** Recursively bisects a cell on its longest axis, pruning cells that are clear of the volume or the shape. */
    private boolean search(
            SensorView view,
            Candidate target,
            Shape shape,
            double x,
            double y,
            double z,
            double halfX,
            double halfY,
            double halfZ) {
        double radius = Vec3.length(halfX, halfY, halfZ);
        if (cellsLeft-- <= 0
                || view.signedDistance(x, y, z, sightRange) > radius
                || shape.nearest(x, y, z, point) > radius) {
            return false;
        }
        // A probe can succeed only if the shape's point is within about one cell of the volume.
        if (view.signedDistance(point.x, point.y, point.z, sightRange) <= (radius < minCellRadius ? 2 * radius : 0)
                && probe(view, target)) {
            return true;
        }
        if (radius < minCellRadius) {
            return false;
        }
        double longest = Math.max(halfX, Math.max(halfY, halfZ));
        int axis = halfX == longest ? 0 : halfY == longest ? 1 : 2;
        Vec3 along = shape.obbAxes().axis(axis);
        double dx = along.x() * (longest / 2);
        double dy = along.y() * (longest / 2);
        double dz = along.z() * (longest / 2);
        int side = view.signedDistance(x - dx, y - dy, z - dz, sightRange)
                        <= view.signedDistance(x + dx, y + dy, z + dz, sightRange)
                ? -1
                : 1;
        for (int tried = 0; tried < 2; tried++, side = -side) {
            if (search(
                    view,
                    target,
                    shape,
                    x + side * dx,
                    y + side * dy,
                    z + side * dz,
                    axis == 0 ? halfX / 2 : halfX,
                    axis == 1 ? halfY / 2 : halfY,
                    axis == 2 ? halfZ / 2 : halfZ)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Casts a ray at the target along a direction inside the volume near {@link #point}. This also works for a
     * volume that is thinner than any cell.
     */
    private boolean probe(SensorView view, Candidate target) {
        view.toWorld(view.volume().pullInside(view.toLocal(point)));
        ray.aim(view.eye(), point.x, point.y, point.z);
        double distance = target.cast(ray, Double.MAX_VALUE);
        ray.at(distance, point);
        return distance != Ray.MISS && view.contains(point.x, point.y, point.z, sightRange);
    }

    /** For a target outside the volume, approximates its point nearest to the volume by alternating projections. */
    static Vec3 nearestApproach(SensorView view, Candidate target) {
        Vec3 best = target.nearest(view.eye());
        double minDistance = view.signedDistance(best.x(), best.y(), best.z());
        List<Vec3> starts = new ArrayList<>(List.of(best));
        Aabb bounds = target.bounds.toAabb();
        if (minDistance < 3 * bounds.size().length()) {
            Box hull = target.bodyCount() == 1 ? target.shape(0).orientedBounds() : bounds.asBox();
            IntStream.range(0, 8).forEach(corner -> starts.add(target.nearest(hull.corner(corner))));
        }
        for (Vec3 start : starts) {
            Vec3 point = start;
            for (int step = 0; step < 6; step++) {
                double distance = view.signedDistance(point.x(), point.y(), point.z());
                if (distance < minDistance - 1e-9) {
                    best = point;
                    minDistance = distance;
                }
                point = target.nearest(Vec3.of(view.toWorld(view.volume().pullInside(view.toLocal(point.mutable())))));
            }
        }
        return best;
    }
}
