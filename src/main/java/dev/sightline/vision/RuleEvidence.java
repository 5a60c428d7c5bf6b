package dev.sightline.vision;

import dev.sightline.geometry.Vec3;
import java.util.List;

/**
 * What a rule measured of one target, in world space. The guard's points are those of the verdict's {@link SensorView}.
 *
 * @param pivot the target's pivot
 * @param aim the point that the rule looks at, with its offset
 * @param rangePoint the point to which the range was measured
 * @param anglePoint the point to which the angle was taken
 * @param range the distance to the range point in metres, as the rule measures it
 * @param offAxis the angle in degrees from the facing direction to the angle point, as the rule measures it
 * @param isNear whether the target is within the radius all round
 * @param radius the radius of the swept sphere, or 0 for a thin ray
 * @param casts the rays, which are none if a limit ruled the target out or no ray was needed
 */
public record RuleEvidence(
        Vec3 pivot,
        Vec3 aim,
        Vec3 rangePoint,
        Vec3 anglePoint,
        double range,
        double offAxis,
        boolean isNear,
        double radius,
        List<Cast> casts) {

    public enum Outcome {
        CLEAR,
        BLOCKED,
        /** It had to hit the target, and would not have even with nothing in its way. */
        MISSED
    }

    /**
     * One ray, or the path of a sphere's centre.
     *
     * @param stop where it met its first collider, or else its end
     * @param end where it ends, or a point beyond the target if it is endless
     */
    public record Cast(Vec3 from, Vec3 stop, Vec3 end, Outcome outcome) {}
}
