package dev.sightline.geometry;

/**
 * The convex hull of an eye and an axis-aligned box, for shaft culling. Every line of sight to something in the box
 * lies inside the shaft, so only colliders that overlap it can block one. Reusable, and not thread-safe.
 */
public final class Shaft implements AabbFilter {
    private static final double MARGIN = 1e-6;

    private Vec3 eye = Vec3.ZERO;

    // The far box, relative to the eye.
    private final MutableAabb farBox = new MutableAabb();

    // For each face of the far box, the fraction of the way from the eye over which that face moves by a metre.
    private double inverseLowX;
    private double inverseLowY;
    private double inverseLowZ;
    private double inverseHighX;
    private double inverseHighY;
    private double inverseHighZ;

    private double enter;
    private double exit;

    public Shaft between(Vec3 from, Aabb to) {
        return between(from, new MutableAabb().set(to));
    }

    public Shaft between(Vec3 from, MutableAabb to) {
        eye = from;
        farBox.set(
                to.minX() - from.x(),
                to.minY() - from.y(),
                to.minZ() - from.z(),
                to.maxX() - from.x(),
                to.maxY() - from.y(),
                to.maxZ() - from.z());
        inverseLowX = UniformGridLayout.safeInverse(farBox.minX());
        inverseLowY = UniformGridLayout.safeInverse(farBox.minY());
        inverseLowZ = UniformGridLayout.safeInverse(farBox.minZ());
        inverseHighX = UniformGridLayout.safeInverse(-farBox.maxX());
        inverseHighY = UniformGridLayout.safeInverse(-farBox.maxY());
        inverseHighZ = UniformGridLayout.safeInverse(-farBox.maxZ());
        return this;
    }

    /**
     * Sweeps a box that grows from a point at the eye (fraction 0) to the far box (fraction 1), and tests whether it
     * overlaps the given box on all three axes at any one fraction.
     */
    @Override
    public boolean accepts(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        enter = 0;
        exit = 1;
        clipInterval(inverseLowX, highX - eye.x());
        clipInterval(inverseHighX, eye.x() - lowX);
        clipInterval(inverseLowZ, highZ - eye.z());
        clipInterval(inverseHighZ, eye.z() - lowZ);
        clipInterval(inverseLowY, highY - eye.y());
        clipInterval(inverseHighY, eye.y() - lowY);
        return enter <= exit;
    }

    /** Clips the interval from {@code enter} to {@code exit} to the fractions s for which s / inverse ≤ bound. */
    private void clipInterval(double inverse, double bound) {
        if (inverse > 0) {
            exit = Math.min(exit, (bound + MARGIN) * inverse);
        } else {
            enter = Math.max(enter, (bound + MARGIN) * inverse);
        }
    }

    /**
     * Whether a box is certainly clear of every line of sight that ends {@code stopShort} metres early. That is so if
     * all of them stay outside one of its faces, as they do above the floor that a target stands on, or if they all
     * pass to one side of it.
     */
    public boolean misses(Box box, double stopShort) {
        double x = (farBox.minX() + farBox.maxX()) / 2;
        double y = (farBox.minY() + farBox.maxY()) / 2;
        double z = (farBox.minZ() + farBox.maxZ()) / 2;
        double halfX = farBox.maxX() - x;
        double halfY = farBox.maxY() - y;
        double halfZ = farBox.maxZ() - z;
        double trimmedFraction =
                Math.min(1, stopShort / (Math.abs(x) + halfX + Math.abs(y) + halfY + Math.abs(z) + halfZ));
        for (int axis = 0; axis < 3; axis++) {
            Vec3 normal = box.axes().axis(axis);
            double eyeOffset = box.localCoordinate(axis, eye.x(), eye.y(), eye.z());
            double farRadius =
                    halfX * Math.abs(normal.x()) + halfY * Math.abs(normal.y()) + halfZ * Math.abs(normal.z());
            double maxApproach = Math.max(0, farRadius - Math.copySign(1, eyeOffset) * normal.dot(x, y, z));
            if (Math.abs(eyeOffset) - box.halfExtents().get(axis) - maxApproach * (1 - trimmedFraction) > MARGIN) {
                return true;
            }
        }
        return missesSideways(box, x, z, halfX, halfZ);
    }

    /**
     * Tests one separating plane: the vertical one through the eye and the far box's outermost corner on the side where
     * the box is.
     */
    private boolean missesSideways(Box box, double x, double z, double halfX, double halfZ) {
        double boxX = box.center().x() - eye.x();
        double boxZ = box.center().z() - eye.z();
        double side = Math.copySign(1, z * boxX - x * boxZ);
        double normalX = side * (z + Math.copySign(halfZ, -side * x));
        double normalZ = -side * (x + Math.copySign(halfX, side * z));
        double shaftExtent =
                Math.max(0, normalX * x + normalZ * z + halfX * Math.abs(normalX) + halfZ * Math.abs(normalZ));
        double clearance = normalX * boxX + normalZ * boxZ - box.projectedRadius(normalX, 0, normalZ) - shaftExtent;
        return clearance > MARGIN * (Math.abs(normalX) + Math.abs(normalZ));
    }
}
