package dev.sightline.vision;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import java.util.List;

/**
 * The angle test of a rule, on an offset in world space from the point at which the angle is taken. As with Unity's
 * {@code Vector3.Angle}, the angle to or from a vector of no length is 0.
 */
final class RuleAngle {
    private RuleAngle() {}

    /** A lower bound on the distance from the offset to the directions within the angle. It is at most 0 inside. */
    static double signedDistance(SensorView view, double x, double y, double z) {
        if (view.volume() instanceof Sector sector) {
            return flatSignedDistance(sector.wedge(), view.frame().forward(), x, z);
        }
        double right = view.frame().right().dot(x, y, z);
        double up = view.frame().up().dot(x, y, z);
        double ahead = view.frame().forward().dot(x, y, z);
        return view.volume() instanceof Frustum frustum
                ? Math.max(
                        frustum.horizontal().signedDistance(Math.abs(right), ahead),
                        frustum.vertical().signedDistance(Math.abs(up), ahead))
                : view.volume().wedge().signedDistance(Vec3.length(right, up, 0), ahead);
    }

    /** The same for a wedge in the world's XZ plane. */
    static double flatSignedDistance(AngleLimit wedge, Vec3 facing, double x, double z) {
        double length = Vec3.length(facing.x(), 0, facing.z());
        return length < Shape.SKIN
                ? 0
                : wedge.signedDistance(
                        Math.abs(x * facing.z() - z * facing.x()) / length, (x * facing.x() + z * facing.z()) / length);
    }

    /** The angle in degrees from the facing direction to the offset. For a frustum it is the angle to the side. */
    static double offAxis(SensorView view, Vec3 offset) {
        return view.volume().offAxis(toLocal(view, offset));
    }

    /** The edges that the offset is outside, and by how much. */
    static List<Margin> margins(SensorView view, Vec3 offset) {
        return view.volume().margins(toLocal(view, offset)).stream()
                .filter(Margin::isAngle)
                .toList();
    }

    private static Vec3 toLocal(SensorView view, Vec3 offset) {
        if (!(view.volume() instanceof Sector)) {
            return view.frame().toLocal(offset);
        }
        Vec3 facing = view.frame().forward();
        if (facing.distanceXZ(Vec3.ZERO) < Shape.SKIN) {
            return Vec3.ZERO;
        }
        Vec3 ahead = Degrees.heading(Degrees.yawOf(facing));
        return new Vec3(offset.x() * ahead.z() - offset.z() * ahead.x(), 0, offset.dot(ahead));
    }
}
