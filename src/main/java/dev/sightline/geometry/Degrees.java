package dev.sightline.geometry;

/** Trigonometry in degrees: bit for bit the same on every JDK, and exact at right angles. */
public final class Degrees {
    private Degrees() {}

    public static double sin(double angle) {
        double reduced = reduce(angle);
        if (!isRightAngle(reduced)) {
            return StrictMath.sin(StrictMath.toRadians(reduced));
        }
        return reduced % 180 == 0 ? 0 : wrap(reduced) == 90 ? 1 : -1;
    }

    public static double cos(double angle) {
        return isRightAngle(angle) ? sin(reduce(angle) + 90) : StrictMath.cos(StrictMath.toRadians(reduce(angle)));
    }

    /** Reduces the angle to between -360 and 360. A floating-point remainder is slow, and most angles need none. */
    private static double reduce(double angle) {
        return Math.abs(angle) < 360 ? angle : angle % 360;
    }

    private static boolean isRightAngle(double angle) {
        return angle == Math.rint(angle) && angle % 90 == 0;
    }

    public static double tan(double angle) {
        return angle == 45 ? 1 : sin(angle) / cos(angle);
    }

    public static double atan2(double opposite, double adjacent) {
        return StrictMath.toDegrees(StrictMath.atan2(opposite, adjacent));
    }

    /** The yaw that looks along a direction. */
    public static double yawOf(Vec3 direction) {
        return wrap(atan2(direction.x(), direction.z()));
    }

    /** The unit direction in the XZ plane that a yaw faces. */
    public static Vec3 heading(double yaw) {
        return new Vec3(sin(yaw), 0, cos(yaw));
    }

    /** The same angle, from 0 up to but not including 360. */
    public static double wrap(double angle) {
        double reduced = reduce(angle);
        double positive = reduced < 0 ? reduced + 360 : reduced + 0.0;
        return positive >= 360 ? 0 : positive;
    }

    /** The shortest signed rotation from one angle to another. A half turn, give or take rounding, is +180. */
    public static double deltaAngle(double from, double to) {
        double delta = wrap(to - from);
        return delta > 180 + 1e-9 ? delta - 360 : delta;
    }
}
