package dev.sightline.geometry;

import org.joml.Vector3d;

/** A solid oriented box (OBB). Rays use the slab test, and overlaps use the separating axis test. */
public record Box(Vec3 center, Basis axes, Vec3 halfExtents) implements Shape {

    @Override
    public Aabb bounds() {
        return Aabb.around(
                center, new Vec3(projectedRadius(1, 0, 0), projectedRadius(0, 1, 0), projectedRadius(0, 0, 1)));
    }

    @Override
    public Box orientedBounds() {
        return this;
    }

    /** Half the length of the box's projection onto a direction, multiplied by that direction's length. */
    public double projectedRadius(double x, double y, double z) {
        return halfExtents.x() * Math.abs(axes.right().dot(x, y, z))
                + halfExtents.y() * Math.abs(axes.up().dot(x, y, z))
                + halfExtents.z() * Math.abs(axes.forward().dot(x, y, z));
    }

    /** Bits 0, 1 and 2 of the index choose the high side on x, y and z. */
    public Vector3d corner(int index, Vector3d out) {
        out.set(
                (index & 1) == 0 ? -halfExtents.x() : halfExtents.x(),
                (index & 2) == 0 ? -halfExtents.y() : halfExtents.y(),
                (index & 4) == 0 ? -halfExtents.z() : halfExtents.z());
        return axes.toWorld(out).add(center.x(), center.y(), center.z());
    }

    public Vec3 corner(int index) {
        return Vec3.of(corner(index, new Vector3d()));
    }

    /** A point's coordinate on one of the box's own axes. */
    public double localCoordinate(int axis, double x, double y, double z) {
        return axes.axis(axis).dot(x - center.x(), y - center.y(), z - center.z());
    }

    @Override
    public double cast(Ray ray, double limit) {
        double x = ray.x - center.x();
        double y = ray.y - center.y();
        double z = ray.z - center.z();
        Vec3 right = axes.right();
        Vec3 up = axes.up();
        Vec3 forward = axes.forward();
        return slabTest(
                right.dot(x, y, z),
                right.dot(ray.dx, ray.dy, ray.dz),
                halfExtents.x(),
                up.dot(x, y, z),
                up.dot(ray.dx, ray.dy, ray.dz),
                halfExtents.y(),
                forward.dot(x, y, z),
                forward.dot(ray.dx, ray.dy, ray.dz),
                halfExtents.z(),
                limit);
    }

    /**
     * The slab test, for a ray in the box's local space. It returns the distance at which the ray is first
     * between all three pairs of faces, or {@link Ray#MISS} if that does not happen within the limit.
     */
    static double slabTest(
            double x,
            double dx,
            double halfX,
            double y,
            double dy,
            double halfY,
            double z,
            double dz,
            double halfZ,
            double limit) {
        double inverseX = 1 / dx;
        double inverseY = 1 / dy;
        double inverseZ = 1 / dz;
        double enter = Math.max(
                Math.max(0, slabDistance(x, inverseX, halfX, -1)),
                Math.max(slabDistance(y, inverseY, halfY, -1), slabDistance(z, inverseZ, halfZ, -1)));
        double exit = Math.min(
                Math.min(limit, slabDistance(x, inverseX, halfX, 1)),
                Math.min(slabDistance(y, inverseY, halfY, 1), slabDistance(z, inverseZ, halfZ, 1)));
        return enter <= exit ? enter : Ray.MISS;
    }

    /**
     * The distance at which the ray enters (side -1) or leaves (side 1) the slab between two opposite faces. A ray
     * parallel to the slab is inside it either always or never.
     */
    private static double slabDistance(double start, double inverse, double half, int side) {
        if (Math.abs(inverse) > Double.MAX_VALUE) {
            return Math.abs(start) > half + SKIN ? -side * Ray.MISS : side * Ray.MISS;
        }
        return -start * inverse + side * ((half + SKIN) * Math.abs(inverse));
    }

    @Override
    public boolean contains(double x, double y, double z) {
        return Math.abs(localCoordinate(0, x, y, z)) <= halfExtents.x() + SKIN
                && Math.abs(localCoordinate(1, x, y, z)) <= halfExtents.y() + SKIN
                && Math.abs(localCoordinate(2, x, y, z)) <= halfExtents.z() + SKIN;
    }

    @Override
    public double nearest(double x, double y, double z, Vector3d out) {
        double gapX = excess(localCoordinate(0, x, y, z), halfExtents.x());
        double gapY = excess(localCoordinate(1, x, y, z), halfExtents.y());
        double gapZ = excess(localCoordinate(2, x, y, z), halfExtents.z());
        axes.toWorld(out.set(-gapX, -gapY, -gapZ)).add(x, y, z);
        return Vec3.length(gapX, gapY, gapZ);
    }

    /** How far a coordinate lies beyond ±half, with its sign. */
    static double excess(double coordinate, double half) {
        return coordinate > half ? coordinate - half : coordinate < -half ? coordinate + half : 0;
    }

    @Override
    public Vec3 normalAt(Vec3 point, Vec3 viewer) {
        Vec3 local = axes.toLocal(point.minus(center));
        Vec3 depth = local.abs().minus(halfExtents);
        Vec3 best = Vec3.UP;
        double bestFacing = Double.NEGATIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            Vec3 normal = axes.axis(axis).times(local.get(axis) < 0 ? -1 : 1);
            double facing = normal.dot(viewer.minus(point));
            // On an edge several faces are equally near, so take the one that faces the viewer most directly.
            if (depth.get(axis) >= depth.maxComponent() - 10 * SKIN && facing > bestFacing) {
                best = normal;
                bestFacing = facing;
            }
        }
        return best;
    }

    /**
     * A conservative overlap test that is far quicker than {@link #touches}. It is false only if this box's
     * local X or Z axis separates it from the bounds.
     */
    public boolean mayTouch(Aabb bounds) {
        double x = (bounds.minX() + bounds.maxX()) / 2;
        double y = (bounds.minY() + bounds.maxY()) / 2;
        double z = (bounds.minZ() + bounds.maxZ()) / 2;
        for (int axis = 0; axis < 3; axis += 2) {
            Vec3 normal = axes.axis(axis);
            double boundsRadius = Math.abs(normal.x()) * (bounds.maxX() - x)
                    + Math.abs(normal.y()) * (bounds.maxY() - y)
                    + Math.abs(normal.z()) * (bounds.maxZ() - z);
            if (Math.abs(localCoordinate(axis, x, y, z)) > halfExtents.get(axis) + boundsRadius + 1e-6) {
                return false;
            }
        }
        return true;
    }

    /**
     * The separating axis test: two boxes are disjoint exactly when a face normal, or the cross product of two edges,
     * separates them.
     */
    @Override
    public boolean touches(Box other) {
        for (int i = 0; i < 3; i++) {
            Vec3 a = axes.axis(i);
            Vec3 b = other.axes.axis(i);
            if (separates(other, a.x(), a.y(), a.z()) || separates(other, b.x(), b.y(), b.z())) {
                return false;
            }
        }
        for (int pair = 0; pair < 9; pair++) {
            Vec3 a = axes.axis(pair / 3);
            Vec3 b = other.axes.axis(pair % 3);
            if (separates(
                    other,
                    a.y() * b.z() - a.z() * b.y(),
                    a.z() * b.x() - a.x() * b.z(),
                    a.x() * b.y() - a.y() * b.x())) {
                return false;
            }
        }
        return true;
    }

    private boolean separates(Box other, double x, double y, double z) {
        double centerDistance = Math.abs((other.center.x() - center.x()) * x
                + (other.center.y() - center.y()) * y
                + (other.center.z() - center.z()) * z);
        return centerDistance > projectedRadius(x, y, z) + other.projectedRadius(x, y, z) + SKIN;
    }

    @Override
    public Box translated(Vec3 offset) {
        return new Box(center.plus(offset), axes, halfExtents);
    }
}
