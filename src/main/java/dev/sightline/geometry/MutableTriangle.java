package dev.sightline.geometry;

import org.joml.Vector3d;

/**
 * A mutable triangle for queries that must not allocate. It implements the closest-point and box-overlap tests,
 * which {@link Triangle} also uses. Not thread-safe.
 */
final class MutableTriangle {
    final Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};

    private final Vector3d normal = new Vector3d();
    private final Vector3d edge = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    static MutableTriangle of(Triangle triangle) {
        MutableTriangle mutable = new MutableTriangle();
        for (int i = 0; i < 3; i++) {
            mutable.corners[i].set(
                    triangle.corner(i).x(),
                    triangle.corner(i).y(),
                    triangle.corner(i).z());
        }
        return mutable;
    }

    // JOML sums products in another order than Vec3, and so rounds differently.
    private static double dot(Vector3d a, Vector3d b) {
        return a.x * b.x + a.y * b.y + a.z * b.z;
    }

    private static double distance(Vector3d a, Vector3d b) {
        return Vec3.length(a.x - b.x, a.y - b.y, a.z - b.z);
    }

    private static Vector3d cross(Vector3d a, Vector3d b, Vector3d out) {
        return out.set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    private static Vector3d normalise(Vector3d v) {
        double length = Vec3.length(v.x, v.y, v.z);
        return length == 0 ? v : v.set(v.x / length, v.y / length, v.z / length);
    }

    private static Vector3d along(Vector3d from, Vector3d direction, double amount, Vector3d out) {
        return out.set(from.x + direction.x * amount, from.y + direction.y * amount, from.z + direction.z * amount);
    }

    private Vector3d findNormal() {
        return normalise(cross(corners[1].sub(corners[0], edge), corners[2].sub(corners[0], scratch), normal));
    }

    /** Whether the front faces the way that a direction points, so that a ray in that direction meets the back. */
    boolean facesAlong(double x, double y, double z) {
        return findNormal().dot(x, y, z) > 1e-12;
    }

    private Vector3d findEdge(int from) {
        return corners[(from + 1) % 3].sub(corners[from], edge);
    }

    /** Writes the triangle's point nearest to the given one, and returns how far apart they are. */
    double nearest(Vector3d point, Vector3d out) {
        boolean projectsInside = dot(findNormal(), normal) > 0;
        out.set(corners[0]);
        for (int i = 0; i < 3; i++) {
            double lengthSquared = dot(findEdge(i), edge);
            point.sub(corners[i], scratch);
            double fraction = lengthSquared == 0 ? 0 : dot(scratch, edge) / lengthSquared;
            projectsInside &= dot(cross(edge, scratch, scratch), normal) >= 0;
            along(corners[i], edge, Math.max(0, Math.min(1, fraction)), scratch);
            if (distance(scratch, point) < distance(out, point)) {
                out.set(scratch);
            }
        }
        return distance(
                projectsInside ? along(point, normal, -dot(point.sub(corners[0], scratch), normal), out) : out, point);
    }

    /** The separating axis test, on the box's three axes, the triangle's normal and the nine edge cross products. */
    boolean touches(Box box) {
        if (separates(box, findNormal())) {
            return false;
        }
        for (int i = 0; i < 3; i++) {
            Vec3 axis = box.axes().axis(i);
            if (separates(box, normal.set(axis.x(), axis.y(), axis.z()))) {
                return false;
            }
            for (int from = 0; from < 3; from++) {
                if (separates(box, normalise(cross(normal, findEdge(from), scratch)))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean separates(Box box, Vector3d axis) {
        double first = projectCorner(0, box.center(), axis);
        double second = projectCorner(1, box.center(), axis);
        double third = projectCorner(2, box.center(), axis);
        double boxRadius = box.projectedRadius(axis.x, axis.y, axis.z) + Shape.SKIN;
        return Math.min(first, Math.min(second, third)) > boxRadius
                || Math.max(first, Math.max(second, third)) < -boxRadius;
    }

    private double projectCorner(int corner, Vec3 origin, Vector3d axis) {
        Vector3d vertex = corners[corner];
        return (vertex.x - origin.x()) * axis.x + (vertex.y - origin.y()) * axis.y + (vertex.z - origin.z()) * axis.z;
    }
}
