package dev.sightline.geometry;

import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A world transform. Points and meshes use the full matrix, which may shear and mirror. Primitives and sensors
 * use the pure rotation and {@link #scale()}, which never do.
 *
 * <p>The rotation follows Unity's rule for negative scales. A mirror between two rotations can be moved past the inner
 * one by reflecting it, since S·R = (S·R·S)·S. So every mirror of the ancestors ends up on the far right, and the matrix
 * is the rotation times {@link #signedScale()} wherever nothing shears.
 *
 * @param signs for each axis, -1 if an odd number of the scales from the root down to here are negative, and else 1
 */
public record Pose(Matrix4x3dc matrix, Basis rotation, Vec3 signs) {
    public static final Pose ORIGIN = new Pose(new Matrix4x3d(), Basis.WORLD, Vec3.ONE);

    public Pose child(Vec3 position, Vec3 eulerAngles, Vec3 scale) {
        Basis localRotation = Basis.ofEuler(eulerAngles);
        return new Pose(
                matrix.mul(localRotation.matrix(position, scale), new Matrix4x3d()),
                rotation.times(localRotation.reflected(signs)),
                scale.x() < 0 || scale.y() < 0 || scale.z() < 0 ? signs.times(signsOf(scale)) : signs);
    }

    /** -1 for each negative component, and 1 for the others. */
    public static Vec3 signsOf(Vec3 scale) {
        return new Vec3(scale.x() < 0 ? -1 : 1, scale.y() < 0 ? -1 : 1, scale.z() < 0 ? -1 : 1);
    }

    /** The local rotation that gives a child of this pose a rotation in the world. It undoes {@link #child}. */
    public Basis localRotation(Basis world) {
        return rotation.toLocal(world).reflected(signs);
    }

    /** Whether any of its local axes points against the same axis of its rotation. */
    public boolean isMirrored() {
        return !signs.equals(Vec3.ONE);
    }

    /** This pose moved to another position and rotated there about the world Y axis by some degrees. */
    public Pose movedAndYawed(Vec3 position, double yawChange) {
        Basis yawRotation = Basis.ofYaw(yawChange);
        Matrix4x3d moved = yawRotation.matrix(Vec3.ZERO, Vec3.ONE).mul(matrix);
        return new Pose(moved.setTranslation(position.mutable()), yawRotation.times(rotation), signs);
    }

    /** This pose scaled along world Y to a fraction of its height, keeping points at {@code floorY} fixed. */
    public Pose scaledInHeight(double floorY, double fraction) {
        Matrix4x3d heightScale = Basis.WORLD.matrix(new Vec3(0, floorY * (1 - fraction), 0), new Vec3(1, fraction, 1));
        return new Pose(heightScale.mul(matrix), rotation, signs);
    }

    public Vec3 position() {
        return new Vec3(matrix.m30(), matrix.m31(), matrix.m32());
    }

    public Vec3 transformPoint(Vec3 local) {
        return Vec3.of(matrix.transformPosition(local.mutable()));
    }

    /** Converts a local offset to world space, with the scale and its signs. */
    public Vec3 worldOffset(Vec3 local) {
        return Vec3.of(matrix.transformDirection(local.mutable()));
    }

    /** Converts a world-space offset to local space. It is returned unchanged if a zero scale leaves no inverse. */
    public Vec3 localOffset(Vec3 world) {
        Vector3d local = matrix.invert(new Matrix4x3d()).transformDirection(world.mutable());
        return local.isFinite() ? Vec3.of(local) : world;
    }

    /** Compares the X position first, since the position is what differs from one tick to the next. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pose pose
                && matrix.m30() == pose.matrix.m30()
                && matrix.equals(pose.matrix)
                && rotation.equals(pose.rotation)
                && signs.equals(pose.signs);
    }

    @Override
    public int hashCode() {
        return matrix.hashCode();
    }

    /** Unity's lossy scale. A root with this scale and this rotation has the same pose, but for any shear. */
    public Vec3 signedScale() {
        return scale().times(signs);
    }

    /** The diagonal of RᵀM in absolute values, which is what sizes a primitive. */
    public Vec3 scale() {
        return new Vec3(
                        rotation.right().dot(matrix.m00(), matrix.m01(), matrix.m02()),
                        rotation.up().dot(matrix.m10(), matrix.m11(), matrix.m12()),
                        rotation.forward().dot(matrix.m20(), matrix.m21(), matrix.m22()))
                .abs();
    }
}
