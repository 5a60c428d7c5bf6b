package dev.sightline.geometry;

import org.joml.Vector3d;

/**
 * A solid capsule: the points within {@code radius} of a segment on the {@code up} axis. With a half length of 0 it is
 * a sphere.
 */
public record Capsule(Vec3 center, Basis axes, double halfLength, double radius) implements Shape {

    public static Capsule sphere(Vec3 center, double radius) {
        return new Capsule(center, Basis.WORLD, 0, radius);
    }

    /** The centre of the upper cap for side 1, or of the lower cap for side -1. */
    public Vec3 capCenter(int side) {
        return center.plusScaled(axes.up(), side * halfLength);
    }

    @Override
    public Aabb bounds() {
        Vec3 up = axes.up();
        return Aabb.around(
                center,
                new Vec3(
                        Math.abs(up.x()) * halfLength + radius,
                        Math.abs(up.y()) * halfLength + radius,
                        Math.abs(up.z()) * halfLength + radius));
    }

    @Override
    public Box orientedBounds() {
        return new Box(center, axes, new Vec3(radius, halfLength + radius, radius));
    }

    @Override
    public Vec3 obbCenter() {
        return center;
    }

    @Override
    public Basis obbAxes() {
        return axes;
    }

    @Override
    public double obbHalfExtent(int axis) {
        return axis == 1 ? halfLength + radius : radius;
    }

    @Override
    public double cast(Ray ray, double limit) {
        if (contains(ray.x, ray.y, ray.z)) {
            return 0;
        }
        Vec3 up = axes.up();
        double x = ray.x - center.x();
        double y = ray.y - center.y();
        double z = ray.z - center.z();
        double height = up.dot(x, y, z);
        double axialSpeed = up.dot(ray.dx, ray.dy, ray.dz);
        double cylinderHit = entryDistance(
                x - up.x() * height,
                y - up.y() * height,
                z - up.z() * height,
                ray.dx - up.x() * axialSpeed,
                ray.dy - up.y() * axialSpeed,
                ray.dz - up.z() * axialSpeed);
        if (cylinderHit == Ray.MISS) {
            return Ray.MISS;
        }
        // A ray that enters the infinite cylinder beyond one end can hit only that end's cap first.
        double axisOffset = height + axialSpeed * cylinderHit;
        double cap = Math.copySign(halfLength, axisOffset);
        double hit = Math.abs(axisOffset) <= halfLength
                ? cylinderHit
                : entryDistance(x - up.x() * cap, y - up.y() * cap, z - up.z() * cap, ray.dx, ray.dy, ray.dz);
        return hit <= limit ? hit : Ray.MISS;
    }

    /** The ray parameter at which a ray first comes within the radius of the origin, or {@link Ray#MISS}. */
    private double entryDistance(double x, double y, double z, double dx, double dy, double dz) {
        double radiusSquared = (radius + SKIN) * (radius + SKIN);
        if (x * x + y * y + z * z <= radiusSquared) {
            return 0;
        }
        double speedSquared = dx * dx + dy * dy + dz * dz;
        double closing = -(x * dx + y * dy + z * dz);
        if (closing <= 0 || speedSquared == 0) {
            return Ray.MISS;
        }
        // Measuring at the closest approach keeps its precision far away, where the usual discriminant loses it.
        double closest = closing / speedSquared;
        double missX = x + dx * closest;
        double missY = y + dy * closest;
        double missZ = z + dz * closest;
        double halfChordSquared = radiusSquared - (missX * missX + missY * missY + missZ * missZ);
        return halfChordSquared < 0 ? Ray.MISS : Math.max(0, closest - Math.sqrt(halfChordSquared / speedSquared));
    }

    private double nearestAxisOffset(double x, double y, double z) {
        double height = axes.up().dot(x - center.x(), y - center.y(), z - center.z());
        return height > halfLength ? halfLength : height < -halfLength ? -halfLength : height;
    }

    @Override
    public boolean contains(double x, double y, double z) {
        double axisOffset = nearestAxisOffset(x, y, z);
        double dx = x - center.x() - axes.up().x() * axisOffset;
        double dy = y - center.y() - axes.up().y() * axisOffset;
        double dz = z - center.z() - axes.up().z() * axisOffset;
        return dx * dx + dy * dy + dz * dz <= (radius + SKIN) * (radius + SKIN);
    }

    @Override
    public double nearest(double x, double y, double z, Vector3d out) {
        double axisOffset = nearestAxisOffset(x, y, z);
        out.set(axes.up().x(), axes.up().y(), axes.up().z()).mul(axisOffset).add(center.x(), center.y(), center.z());
        double distance = out.distance(x, y, z);
        if (distance <= radius) {
            out.set(x, y, z);
            return 0;
        }
        double fraction = radius / distance;
        out.add((x - out.x) * fraction, (y - out.y) * fraction, (z - out.z) * fraction);
        return distance - radius;
    }

    @Override
    public Vec3 normalAt(Vec3 point, Vec3 viewer) {
        Vec3 outward = point.minus(center.plusScaled(axes.up(), nearestAxisOffset(point.x(), point.y(), point.z())));
        return outward.length() == 0 ? Vec3.UP : outward.normalised();
    }

    /** The distance from the box is convex along the segment, so bisecting on its slope finds the least. */
    @Override
    public boolean touches(Box box) {
        double x = box.localCoordinate(0, center.x(), center.y(), center.z());
        double y = box.localCoordinate(1, center.x(), center.y(), center.z());
        double z = box.localCoordinate(2, center.x(), center.y(), center.z());
        double dx = box.axes().right().dot(axes.up());
        double dy = box.axes().up().dot(axes.up());
        double dz = box.axes().forward().dot(axes.up());
        double axisOffset = 0;
        for (double step = halfLength; ; ) {
            double gapX = Box.excess(x + dx * axisOffset, box.halfExtents().x());
            double gapY = Box.excess(y + dy * axisOffset, box.halfExtents().y());
            double gapZ = Box.excess(z + dz * axisOffset, box.halfExtents().z());
            double distance = Vec3.length(gapX, gapY, gapZ);
            if (distance <= radius + SKIN) {
                return true;
            }
            double slope = (gapX * dx + gapY * dy + gapZ * dz) / distance;
            if (distance - Math.abs(slope) * step > radius + SKIN || step < SKIN / 10) {
                return false;
            }
            step /= 2;
            axisOffset -= Math.copySign(step, slope);
        }
    }

    @Override
    public Capsule translated(Vec3 offset) {
        return new Capsule(center.plus(offset), axes, halfLength, radius);
    }
}
