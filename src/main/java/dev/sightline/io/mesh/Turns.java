package dev.sightline.io.mesh;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;
import org.joml.Quaterniond;

/** Between the quaternions that files hold and the three angles of a scene. */
public final class Turns {
    /** A float's quaternion knows an angle to about a hundred-thousandth of a degree, so 90 would read as 90.00001. */
    private static final int DECIMALS = 4;

    private Turns() {}

    /** A quaternion without length is no turn, as in Unity. */
    public static Basis basis(double x, double y, double z, double w) {
        Quaterniond turn = new Quaterniond(x, y, z, w).normalize();
        return !turn.isFinite() || turn.lengthSquared() < 0.5
                ? Basis.WORLD
                : new Basis(
                        Vec3.of(turn.transform(Vec3.RIGHT.mutable())),
                        Vec3.of(turn.transform(Vec3.UP.mutable())),
                        Vec3.of(turn.transform(Vec3.FORWARD.mutable())));
    }

    /** Each from 0 up to 360. */
    public static Vec3 angles(Basis basis) {
        // Within rounding of straight up or down, yaw and roll would share one turn at random.
        boolean upright = Math.hypot(basis.forward().x(), basis.forward().z()) < 1e-6;
        Vec3 angles = (upright
                        ? new Basis(
                                basis.right(),
                                basis.up(),
                                new Vec3(0, basis.forward().y(), 0))
                        : basis)
                .euler();
        return new Vec3(tidy(angles.x()), tidy(angles.y()), tidy(angles.z()));
    }

    private static double tidy(double angle) {
        return Degrees.wrap(Numbers.round(angle, DECIMALS));
    }

    public static Quaterniond quaternion(Vec3 angles) {
        Vec3 half = angles.times(0.5);
        return new Quaterniond(0, Degrees.sin(half.y()), 0, Degrees.cos(half.y()))
                .mul(Degrees.sin(half.x()), 0, 0, Degrees.cos(half.x()))
                .mul(0, 0, Degrees.sin(half.z()), Degrees.cos(half.z()));
    }
}
