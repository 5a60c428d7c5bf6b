package dev.sightline.geometry;

import org.joml.Vector3d;

/** A mutable axis-aligned bounding box, for code that must not allocate. Not thread-safe. */
public final class MutableAabb implements AabbFilter {
    private double minX;
    private double minY;
    private double minZ;
    private double maxX;
    private double maxY;
    private double maxZ;

    public double minX() {
        return minX;
    }

    public double minY() {
        return minY;
    }

    public double minZ() {
        return minZ;
    }

    public double maxX() {
        return maxX;
    }

    public double maxY() {
        return maxY;
    }

    public double maxZ() {
        return maxZ;
    }

    public MutableAabb clear() {
        return set(Aabb.EMPTY);
    }

    public MutableAabb set(Aabb box) {
        return set(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }

    /** Sets this to the bounds of an oriented box, expanded on every side by a margin in metres. */
    public MutableAabb around(Box box, double margin) {
        Vec3 center = box.center();
        double x = box.projectedRadius(1, 0, 0);
        double y = box.projectedRadius(0, 1, 0);
        double z = box.projectedRadius(0, 0, 1);
        return set(
                center.x() - x - margin,
                center.y() - y - margin,
                center.z() - z - margin,
                center.x() + x + margin,
                center.y() + y + margin,
                center.z() + z + margin);
    }

    public MutableAabb set(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        minX = lowX;
        minY = lowY;
        minZ = lowZ;
        maxX = highX;
        maxY = highY;
        maxZ = highZ;
        return this;
    }

    public MutableAabb include(Aabb box) {
        return set(
                Math.min(minX, box.minX()),
                Math.min(minY, box.minY()),
                Math.min(minZ, box.minZ()),
                Math.max(maxX, box.maxX()),
                Math.max(maxY, box.maxY()),
                Math.max(maxZ, box.maxZ()));
    }

    public MutableAabb include(double x, double y, double z) {
        return set(
                Math.min(minX, x),
                Math.min(minY, y),
                Math.min(minZ, z),
                Math.max(maxX, x),
                Math.max(maxY, y),
                Math.max(maxZ, z));
    }

    public MutableAabb expand(double margin) {
        return set(minX - margin, minY - margin, minZ - margin, maxX + margin, maxY + margin, maxZ + margin);
    }

    /** Bits 0, 1 and 2 of the index choose the high side on x, y and z. */
    public Vector3d corner(int index, Vector3d out) {
        return out.set((index & 1) == 0 ? minX : maxX, (index & 2) == 0 ? minY : maxY, (index & 4) == 0 ? minZ : maxZ);
    }

    public Vector3d center(Vector3d out) {
        return out.set((minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2);
    }

    public boolean isAcceptedBy(AabbFilter filter) {
        return filter.accepts(minX, minY, minZ, maxX, maxY, maxZ);
    }

    public Aabb toAabb() {
        return new Aabb(minX, minY, minZ, maxX, maxY, maxZ);
    }

    @Override
    public boolean accepts(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        return lowX <= maxX && highX >= minX && lowZ <= maxZ && highZ >= minZ && lowY <= maxY && highY >= minY;
    }
}
