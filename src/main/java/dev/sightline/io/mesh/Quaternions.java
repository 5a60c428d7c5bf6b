package dev.sightline.io.mesh;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;
import org.joml.Quaterniond;

/** Converts between the quaternions that files hold and the Euler angles that a scene holds. */
public final class Quaternions {
    /**
     * A quaternion of floats gives an angle to about 0.00001 degrees, so without rounding 90 would read as 90.00001.
     */
    private static final int DECIMALS = 4;

    private Quaternions() {}

    /** Converts a quaternion to a basis. A zero quaternion means no rotation, as in Unity. */
    public static Basis toBasis(double x, double y, double z, double w) {
        Quaterniond quaternion = new Quaterniond(x, y, z, w).normalize();
        return !quaternion.isFinite() || quaternion.lengthSquared() < 0.5
                ? Basis.WORLD
                : new Basis(
                        Vec3.of(quaternion.transform(Vec3.RIGHT.mutable())),
                        Vec3.of(quaternion.transform(Vec3.UP.mutable())),
                        Vec3.of(quaternion.transform(Vec3.FORWARD.mutable())));
    }

    /** Returns the Euler angles in degrees, each at least 0 and below 360. */
    public static Vec3 eulerAngles(Basis basis) {
        // Near gimbal lock (facing straight up or down), rounding errors would split the rotation arbitrarily between
        // yaw and roll.
        boolean gimbalLocked = Math.hypot(basis.forward().x(), basis.forward().z()) < 1e-6;
        Vec3 angles = (gimbalLocked
                        ? new Basis(
                                basis.right(),
                                basis.up(),
                                new Vec3(0, basis.forward().y(), 0))
                        : basis)
                .euler();
        return new Vec3(roundAngle(angles.x()), roundAngle(angles.y()), roundAngle(angles.z()));
    }

    private static double roundAngle(double angle) {
        return Degrees.wrap(Numbers.round(angle, DECIMALS));
    }

    public static Quaterniond fromEuler(Vec3 angles) {
        Vec3 half = angles.times(0.5);
        return new Quaterniond(0, Degrees.sin(half.y()), 0, Degrees.cos(half.y()))
                .mul(Degrees.sin(half.x()), 0, 0, Degrees.cos(half.x()))
                .mul(0, 0, Degrees.sin(half.z()), Degrees.cos(half.z()));
    }
}
