package dev.sightline.geometry;

/** The space between an eye and a box: all that a line of sight to something in the box can pass through. Reusable. */
public final class Shaft implements BoundsFilter {
    private Vec3 eye = Vec3.ZERO;
    private Aabb far = Aabb.EMPTY;
    private double enter;
    private double leave;

    public Shaft between(Vec3 from, Aabb to) {
        eye = from;
        far = to;
        return this;
    }

    /** Slides a box that grows from the eye to the far one, and asks whether it ever overlaps on all three axes. */
    @Override
    public boolean accepts(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        enter = 0;
        leave = 1;
        return narrow(far.minX() - eye.x(), highX - eye.x())
                && narrow(eye.x() - far.maxX(), eye.x() - lowX)
                && narrow(far.minZ() - eye.z(), highZ - eye.z())
                && narrow(eye.z() - far.maxZ(), eye.z() - lowZ)
                && narrow(far.minY() - eye.y(), highY - eye.y())
                && narrow(eye.y() - far.maxY(), eye.y() - lowY);
    }

    /** Keeps the shares s of the way for which s · slope ≤ room. */
    private boolean narrow(double slope, double room) {
        double padded = room + 1e-6;
        if (slope > 0) {
            leave = Math.min(leave, padded / slope);
        } else if (slope < 0) {
            enter = Math.max(enter, padded / slope);
        } else if (padded < 0) {
            return false;
        }
        return enter <= leave;
    }
}
