package dev.sightline.geometry;

import dev.sightline.text.Numbers;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/** A rotation, stored as an orthonormal basis: the unit vectors that +X, +Y and +Z are rotated to. */
public record Basis(Vec3 right, Vec3 up, Vec3 forward) {
    public static final Basis WORLD = new Basis(Vec3.RIGHT, Vec3.UP, Vec3.FORWARD);

    /** Unity's Euler angles: the matrix Ry·Rx·Rz. */
    public static Basis ofEuler(Vec3 angles) {
        if (angles.equals(Vec3.ZERO)) {
            return WORLD;
        }
        double sinX = Degrees.sin(angles.x());
        double cosX = Degrees.cos(angles.x());
        double sinZ = Degrees.sin(angles.z());
        double cosZ = Degrees.cos(angles.z());
        Basis pitch = new Basis(Vec3.RIGHT, new Vec3(0, cosX, sinX), new Vec3(0, -sinX, cosX));
        Basis roll = new Basis(new Vec3(cosZ, sinZ, 0), new Vec3(-sinZ, cosZ, 0), Vec3.FORWARD);
        return ofYaw(angles.y()).times(pitch).times(roll);
    }

    public static Basis ofYaw(double yaw) {
        Vec3 forward = Degrees.heading(yaw);
        return new Basis(new Vec3(forward.z(), 0, -forward.x()), Vec3.UP, forward);
    }

    /** An arbitrary rotation whose {@code up} axis is this unit direction. */
    public static Basis withUp(Vec3 up) {
        Vec3 right = up.perpendicular();
        return new Basis(right, up, right.cross(up));
    }

    public Vec3 axis(int index) {
        return index == 0 ? right : index == 1 ? up : forward;
    }

    public Basis times(Basis inner) {
        return inner.equals(WORLD) ? this : new Basis(toWorld(inner.right), toWorld(inner.up), toWorld(inner.forward));
    }

    /**
     * This rotation as a mirror shows it: S·R·S, where S has these signs on its diagonal. For a quaternion, that
     * multiplies x, y and z by sy·sz, sx·sz and sx·sy.
     */
    Basis reflected(Vec3 signs) {
        return signs.equals(Vec3.ONE)
                ? this
                : new Basis(
                        right.times(signs).times(signs.x()),
                        up.times(signs).times(signs.y()),
                        forward.times(signs).times(signs.z()));
    }

    public Vec3 toWorld(Vec3 local) {
        return new Vec3(
                right.x() * local.x() + up.x() * local.y() + forward.x() * local.z(),
                right.y() * local.x() + up.y() * local.y() + forward.y() * local.z(),
                right.z() * local.x() + up.z() * local.y() + forward.z() * local.z());
    }

    /** Rotates the vector from local to world space, in place. */
    public Vector3d toWorld(Vector3d v) {
        return v.set(
                right.x() * v.x + up.x() * v.y + forward.x() * v.z,
                right.y() * v.x + up.y() * v.y + forward.y() * v.z,
                right.z() * v.x + up.z() * v.y + forward.z() * v.z);
    }

    public Vec3 toLocal(Vec3 world) {
        return new Vec3(right.dot(world), up.dot(world), forward.dot(world));
    }

    /** Another rotation relative to this one. */
    public Basis toLocal(Basis world) {
        return new Basis(toLocal(world.right), toLocal(world.up), toLocal(world.forward));
    }

    /** Rotates the vector from world to local space, in place. */
    public Vector3d toLocal(Vector3d v) {
        return v.set(right.dot(v.x, v.y, v.z), up.dot(v.x, v.y, v.z), forward.dot(v.x, v.y, v.z));
    }

    /** The Euler angles of this rotation, in degrees from 0 up to 360. Looking straight up or down, roll is 0. */
    public Vec3 euler() {
        double lengthXZ = Vec3.length(forward.x(), 0, forward.z());
        double pitch = Degrees.wrap(Degrees.atan2(-forward.y(), lengthXZ));
        if (lengthXZ < 1e-9) {
            return new Vec3(pitch, Degrees.wrap(Degrees.atan2(-right.z(), right.x())), 0);
        }
        return new Vec3(pitch, Degrees.yawOf(forward), Degrees.wrap(Degrees.atan2(right.y(), up.y())));
    }

    /** {@link #euler()} rounded to a millionth of a degree, so that an angle just under 360 reads as 0. */
    public Vec3 roundedEuler() {
        Vec3 angles = euler();
        return new Vec3(roundAngle(angles.x()), roundAngle(angles.y()), roundAngle(angles.z()));
    }

    private static double roundAngle(double angle) {
        return Degrees.wrap(Numbers.round(angle, 6));
    }

    Matrix4x3d matrix(Vec3 position, Vec3 scale) {
        Vec3 x = right.times(scale.x());
        Vec3 y = up.times(scale.y());
        Vec3 z = forward.times(scale.z());
        return new Matrix4x3d(
                x.x(),
                x.y(),
                x.z(),
                y.x(),
                y.y(),
                y.z(),
                z.x(),
                z.y(),
                z.z(),
                position.x(),
                position.y(),
                position.z());
    }
}
