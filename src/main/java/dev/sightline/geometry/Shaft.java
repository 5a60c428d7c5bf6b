package dev.sightline.geometry;

/**
 * The convex hull of an eye and an axis-aligned box, for shaft culling. Every line of sight to something in the box
 * lies inside the shaft, so only colliders that overlap it can block one. Reusable, and not thread-safe.
 */
public final class Shaft implements BoundsFilter {
    private static final double MARGIN = 1e-6;

    private Vec3 eye = Vec3.ZERO;

    // The far box, relative to the eye.
    private final MutableBounds far = new MutableBounds();

    // For each face of the far box, the fraction of the way from the eye over which that face moves by a metre.
    private double perLowX;
    private double perLowY;
    private double perLowZ;
    private double perHighX;
    private double perHighY;
    private double perHighZ;

    private double enter;
    private double leave;

    public Shaft between(Vec3 from, Aabb to) {
        return between(from, new MutableBounds().set(to));
    }

    public Shaft between(Vec3 from, MutableBounds to) {
        eye = from;
        far.set(
                to.minX() - from.x(),
                to.minY() - from.y(),
                to.minZ() - from.z(),
                to.maxX() - from.x(),
                to.maxY() - from.y(),
                to.maxZ() - from.z());
        perLowX = PlanCells.inverse(far.minX());
        perLowY = PlanCells.inverse(far.minY());
        perLowZ = PlanCells.inverse(far.minZ());
        perHighX = PlanCells.inverse(-far.maxX());
        perHighY = PlanCells.inverse(-far.maxY());
        perHighZ = PlanCells.inverse(-far.maxZ());
        return this;
    }

    /**
     * Sweeps a box that grows from a point at the eye (fraction 0) to the far box (fraction 1), and tests whether it
     * overlaps the given box on all three axes at any one fraction.
     */
    @Override
    public boolean accepts(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        enter = 0;
        leave = 1;
        narrow(perLowX, highX - eye.x());
        narrow(perHighX, eye.x() - lowX);
        narrow(perLowZ, highZ - eye.z());
        narrow(perHighZ, eye.z() - lowZ);
        narrow(perLowY, highY - eye.y());
        narrow(perHighY, eye.y() - lowY);
        return enter <= leave;
    }

    /** Clips the interval from {@code enter} to {@code exit} to the fractions s for which s / inverse ≤ bound. */
    private void narrow(double share, double room) {
        if (share > 0) {
            leave = Math.min(leave, (room + MARGIN) * share);
        } else {
            enter = Math.max(enter, (room + MARGIN) * share);
        }
    }

    /**
     * Whether a box is certainly clear of every line of sight that ends {@code stopShort} metres early. That is so if
     * all of them stay outside one of its faces, as they do above the floor that a target stands on, or if they all
     * pass to one side of it.
     */
    public boolean passes(Box box, double stopShort) {
        double x = (far.minX() + far.maxX()) / 2;
        double y = (far.minY() + far.maxY()) / 2;
        double z = (far.minZ() + far.maxZ()) / 2;
        double halfX = far.maxX() - x;
        double halfY = far.maxY() - y;
        double halfZ = far.maxZ() - z;
        double cutOff = Math.min(1, stopShort / (Math.abs(x) + halfX + Math.abs(y) + halfY + Math.abs(z) + halfZ));
        for (int axis = 0; axis < 3; axis++) {
            Vec3 normal = box.axes().axis(axis);
            double level = box.local(axis, eye.x(), eye.y(), eye.z());
            double spread = halfX * Math.abs(normal.x()) + halfY * Math.abs(normal.y()) + halfZ * Math.abs(normal.z());
            double descent = Math.max(0, spread - Math.copySign(1, level) * normal.dot(x, y, z));
            if (Math.abs(level) - box.half().get(axis) - descent * (1 - cutOff) > MARGIN) {
                return true;
            }
        }
        return passesBeside(box, x, z, halfX, halfZ);
    }

    /**
     * Tests one separating plane: the vertical one through the eye and the far box's outermost corner on the side where
     * the box is.
     */
    private boolean passesBeside(Box box, double x, double z, double halfX, double halfZ) {
        double boxX = box.center().x() - eye.x();
        double boxZ = box.center().z() - eye.z();
        double side = Math.copySign(1, z * boxX - x * boxZ);
        double normalX = side * (z + Math.copySign(halfZ, -side * x));
        double normalZ = -side * (x + Math.copySign(halfX, side * z));
        double shaftReach =
                Math.max(0, normalX * x + normalZ * z + halfX * Math.abs(normalX) + halfZ * Math.abs(normalZ));
        double room = normalX * boxX + normalZ * boxZ - box.reach(normalX, 0, normalZ) - shaftReach;
        return room > MARGIN * (Math.abs(normalX) + Math.abs(normalZ));
    }
}
