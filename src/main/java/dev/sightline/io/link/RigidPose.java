package dev.sightline.io.link;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.scene.Range;
import java.util.Optional;

/** A position and a rotation, without a scale. */
record RigidPose(Vec3 position, Basis rotation) {
    static final RigidPose ORIGIN = new RigidPose(Vec3.ZERO, Basis.WORLD);

    /** A recorded position may be this many metres from the game's. */
    static final double POSITION_TOLERANCE = 2e-4;

    /** A recorded angle may be this many degrees from the game's. */
    static final double ANGLE_TOLERANCE = 2e-3;

    /** Reads seven numbers. The result is empty if one is not finite, or the position is beyond the world's limit. */
    static Optional<RigidPose> of(double[] numbers, int start) {
        for (int i = 0; i < 7; i++) {
            if (!Range.COORDINATE.allows(numbers[start + i])) {
                return Optional.empty();
            }
        }
        return Optional.of(new RigidPose(
                new Vec3(numbers[start], numbers[start + 1], numbers[start + 2]),
                Quaternions.toBasis(numbers[start + 3], numbers[start + 4], numbers[start + 5], numbers[start + 6])));
    }

    Vec3 angles() {
        return Quaternions.eulerAngles(rotation);
    }

    RigidPose child(RigidPose local) {
        return new RigidPose(position.plus(rotation.toWorld(local.position)), rotation.times(local.rotation));
    }

    RigidPose relativeTo(RigidPose parent) {
        return new RigidPose(
                parent.rotation.toLocal(position.minus(parent.position)), parent.rotation.toLocal(rotation));
    }

    /** Whether two poses are the same but for the tolerances, and for the steps of a float far from the origin. */
    boolean isNear(RigidPose other) {
        double chord = Math.toRadians(ANGLE_TOLERANCE);
        return position.distance(other.position) <= POSITION_TOLERANCE + 2 * Math.ulp((float) position.length())
                && rotation.up().distance(other.rotation.up()) <= chord
                && rotation.forward().distance(other.rotation.forward()) <= chord;
    }
}
