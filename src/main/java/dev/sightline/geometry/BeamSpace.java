package dev.sightline.geometry;

import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/**
 * A space with an eye at its origin and a target on its Z axis, and the target's convex hull in it. The hull is that of two
 * spheres for a capsule, and of the corners of the oriented bounding box for any other shape. Reusable, and not thread-safe.
 */
final class BeamSpace {
    static final int OUTLINE_VERTICES = 8;

    /** The hull is padded by this many metres, which is more than any rounding error in a point. */
    private static final double PADDING = 1e-6;

    /** An eye that is nearer than this many metres to a face's plane may rest on it, and rays treat that specially. */
    private static final double MIN_EYE_GAP = 1e-4;

    private static final double DIAGONAL = Math.sqrt(0.5);
    private static final double[] OUTLINE_COS = {1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL};

    private final Vector3d right = new Vector3d();
    private final Vector3d up = new Vector3d();
    private final Vector3d forward = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final Vector3d[] hull = new Vector3d[8];
    private final double[] extents = new double[OUTLINE_VERTICES];
    private Vec3 eye = Vec3.ZERO;
    private int hullSize;
    private double radius;
    private double nearDepth;
    private double centerDepth;
    private double clearance;

    BeamSpace() {
        for (int i = 0; i < hull.length; i++) {
            hull[i] = new Vector3d();
        }
    }

    /**
     * Looks from an eye at a target. Returns false if the target is too near to fit on an image plane.
     *
     * @param minGap how many metres nearer than the target an occluder must be
     */
    boolean lookAt(Vec3 from, Shape target, double minGap) {
        eye = from;
        clearance = minGap;
        Vec3 center = target.obbCenter();
        centerDepth = center.distance(eye);
        if (centerDepth <= minGap) {
            return false;
        }
        forward.set(center.x() - eye.x(), center.y() - eye.y(), center.z() - eye.z())
                .mul(1 / centerDepth);
        Basis axes = target.obbAxes();
        Vec3 upright = Math.abs(axes.up().dot(forward.x, forward.y, forward.z)) < 0.99 ? axes.up() : axes.forward();
        right.set(upright.x(), upright.y(), upright.z()).cross(forward).normalize();
        forward.cross(right, up);
        loadHull(target);
        nearDepth = Double.POSITIVE_INFINITY;
        for (int i = 0; i < hullSize; i++) {
            nearDepth = Math.min(nearDepth, hull[i].z - radius);
        }
        return nearDepth > Math.max(minGap, 0.05 * centerDepth);
    }

    private void loadHull(Shape target) {
        if (target instanceof Capsule capsule) {
            hullSize = 2;
            radius = capsule.radius() + PADDING;
            Vec3 axis = capsule.axes().up();
            directionToBeam(hull[0].set(axis.x(), axis.y(), axis.z())).mul(capsule.halfLength());
            hull[0].negate(hull[1]).add(0, 0, centerDepth);
            hull[0].add(0, 0, centerDepth);
            return;
        }
        hullSize = 8;
        radius = PADDING;
        for (int corner = 0; corner < 8; corner++) {
            hull[corner].set(
                    (corner & 1) == 0 ? -target.obbHalfExtent(0) : target.obbHalfExtent(0),
                    (corner & 2) == 0 ? -target.obbHalfExtent(1) : target.obbHalfExtent(1),
                    (corner & 4) == 0 ? -target.obbHalfExtent(2) : target.obbHalfExtent(2));
            directionToBeam(target.obbAxes().toWorld(hull[corner])).add(0, 0, centerDepth);
        }
    }

    /** The least Z of the target. */
    double nearDepth() {
        return nearDepth;
    }

    double centerDepth() {
        return centerDepth;
    }

    /** Writes an octagon whose sides touch the target's image. */
    void outline(BeamSection out) {
        for (int side = 0; side < OUTLINE_VERTICES; side++) {
            extents[side] = extentAlong(cos(side), sin(side));
        }
        out.clear();
        for (int from = OUTLINE_VERTICES - 1, to = 0; to < OUTLINE_VERTICES; from = to++) {
            out.add(
                    (extents[from] * sin(to) - extents[to] * sin(from)) * (2 * DIAGONAL),
                    (extents[to] * cos(from) - extents[from] * cos(to)) * (2 * DIAGONAL));
        }
    }

    private static double cos(int side) {
        return OUTLINE_COS[side];
    }

    private static double sin(int side) {
        return OUTLINE_COS[(side + 6) & 7];
    }

    /** How far the target's image reaches in a direction: the greatest slope of a tangent from the eye to a sphere. */
    private double extentAlong(double x, double y) {
        double extent = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < hullSize; i++) {
            double across = hull[i].x * x + hull[i].y * y;
            double depth = hull[i].z;
            double tangent = Math.sqrt(across * across + depth * depth - radius * radius);
            extent = Math.max(extent, (across * tangent + depth * radius) / (depth * tangent - across * radius));
        }
        return extent;
    }

    /** Whether every ray that meets a flat, convex face does so before it reaches the target. */
    boolean isBeforeTarget(Vector3d[] corners, int count) {
        Vector3d a = corners[0];
        Vector3d b = corners[1];
        Vector3d c = corners[2];
        Vector3d normal = scratch.set(b.x - a.x, b.y - a.y, b.z - a.z).cross(c.x - a.x, c.y - a.y, c.z - a.z);
        double length = normal.length();
        double offset = normal.dot(a);
        if (Math.abs(offset) <= MIN_EYE_GAP * length) {
            return false;
        }
        boolean isNearer = true;
        for (int i = 0; i < count; i++) {
            isNearer &= corners[i].z < nearDepth - clearance;
        }
        double sign = Math.signum(offset);
        for (int i = 0; i < hullSize && !isNearer; i++) {
            if (sign * (normal.dot(hull[i]) - offset) <= (radius + clearance) * length) {
                return false;
            }
        }
        return true;
    }

    /** Aims a ray through a point of the image plane, and returns how far it travels for each metre of Z. */
    double aim(Ray ray, Vector3d point) {
        double length = point.length();
        double x = point.x / length;
        double y = point.y / length;
        double z = point.z / length;
        ray.set(
                eye.x(),
                eye.y(),
                eye.z(),
                right.x * x + up.x * y + forward.x * z,
                right.y * x + up.y * y + forward.y * z,
                right.z * x + up.z * y + forward.z * z);
        return length;
    }

    /** Converts a direction from world space, in place. */
    Vector3d directionToBeam(Vector3d direction) {
        return direction.set(right.dot(direction), up.dot(direction), forward.dot(direction));
    }

    /** Converts a point from world space, in place. */
    Vector3d pointToBeam(Vector3d point) {
        return directionToBeam(point.sub(eye.x(), eye.y(), eye.z()));
    }

    /** Writes the matrix that takes a mesh's vertices into this space. */
    void fromMesh(Matrix4x3dc toWorld, Matrix4x3d out) {
        for (int column = 0; column < 4; column++) {
            toWorld.getColumn(column, scratch);
            out.setColumn(column, column < 3 ? directionToBeam(scratch) : pointToBeam(scratch));
        }
    }
}
