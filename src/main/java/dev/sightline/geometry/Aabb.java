package dev.sightline.geometry;

/** An axis-aligned bounding box (AABB) in world space. */
public record Aabb(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) implements AabbFilter {
    /** The empty box. It contains no point, and leaves any box unchanged in a union. */
    public static final Aabb EMPTY = around(Vec3.ZERO, Vec3.ONE.times(Double.NEGATIVE_INFINITY));

    public static Aabb around(Vec3 center, Vec3 halfExtents) {
        return new Aabb(
                center.x() - halfExtents.x(),
                center.y() - halfExtents.y(),
                center.z() - halfExtents.z(),
                center.x() + halfExtents.x(),
                center.y() + halfExtents.y(),
                center.z() + halfExtents.z());
    }

    public static Aabb of(Iterable<Vec3> points) {
        Aabb bounds = EMPTY;
        for (Vec3 point : points) {
            bounds = bounds.including(point);
        }
        return bounds;
    }

    public boolean isEmpty() {
        return minX > maxX;
    }

    public Vec3 min() {
        return new Vec3(minX, minY, minZ);
    }

    public Vec3 max() {
        return new Vec3(maxX, maxY, maxZ);
    }

    public Vec3 center() {
        return new Vec3((minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2);
    }

    public Vec3 size() {
        return new Vec3(maxX - minX, maxY - minY, maxZ - minZ);
    }

    public Aabb union(Aabb other) {
        return new Aabb(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    /** The part that both boxes hold, or {@link #EMPTY}. */
    public Aabb intersection(Aabb other) {
        return accepts(other)
                ? new Aabb(
                        Math.max(minX, other.minX),
                        Math.max(minY, other.minY),
                        Math.max(minZ, other.minZ),
                        Math.min(maxX, other.maxX),
                        Math.min(maxY, other.maxY),
                        Math.min(maxZ, other.maxZ))
                : EMPTY;
    }

    /** How far a point is from the box, which is 0 inside it. */
    public double distanceTo(double x, double y, double z) {
        return Vec3.length(
                Math.max(0, Math.max(minX - x, x - maxX)),
                Math.max(0, Math.max(minY - y, y - maxY)),
                Math.max(0, Math.max(minZ - z, z - maxZ)));
    }

    /** Whether the other box overlaps this one once it is enlarged by a margin. */
    public boolean isWithin(double margin, Aabb other) {
        return accepts(
                other.minX - margin,
                other.minY - margin,
                other.minZ - margin,
                other.maxX + margin,
                other.maxY + margin,
                other.maxZ + margin);
    }

    /** How far a ray from a point inside the box runs before it leaves. */
    public double exitDistance(Vec3 point, Vec3 direction) {
        double distance = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            double speed = direction.get(axis);
            if (speed != 0) {
                distance = Math.min(distance, ((speed > 0 ? max() : min()).get(axis) - point.get(axis)) / speed);
            }
        }
        return distance;
    }

    public Aabb including(Vec3 point) {
        return accepts(point.x(), point.y(), point.z(), point.x(), point.y(), point.z())
                ? this
                : union(around(point, Vec3.ZERO));
    }

    public Aabb expanded(double margin) {
        return new Aabb(minX - margin, minY - margin, minZ - margin, maxX + margin, maxY + margin, maxZ + margin);
    }

    public Aabb translated(Vec3 offset) {
        return new Aabb(
                minX + offset.x(),
                minY + offset.y(),
                minZ + offset.z(),
                maxX + offset.x(),
                maxY + offset.y(),
                maxZ + offset.z());
    }

    public Box asBox() {
        return new Box(center(), Basis.WORLD, size().times(0.5));
    }

    /** Whether the two boxes overlap or touch. */
    @Override
    public boolean accepts(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        return lowX <= maxX && highX >= minX && lowY <= maxY && highY >= minY && lowZ <= maxZ && highZ >= minZ;
    }
}
