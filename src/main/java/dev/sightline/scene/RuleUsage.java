package dev.sightline.scene;

import dev.sightline.scene.Sensor.Aim;
import dev.sightline.scene.Sensor.ClearWhen;
import dev.sightline.scene.Sensor.Endpoint;
import dev.sightline.scene.Sensor.Origin;
import dev.sightline.scene.Sensor.RangeMode;
import dev.sightline.scene.Sensor.RayEnd;
import dev.sightline.scene.Sensor.RayMode;

/** Says which settings of a {@link Sensor} have an effect, given the parts that its rule is made of. */
final class RuleUsage {
    private RuleUsage() {}

    /** Whether the distance is the sensor's range, which is so for every method but some rules. */
    static boolean fadesWithDistance(Sensor s) {
        return !s.isRule() || (s.get(Sensor.RANGE) != RangeMode.TRIGGER && s.get(Sensor.RANGE) != RangeMode.NONE);
    }

    static boolean usesDistance(Sensor s) {
        return fadesWithDistance(s) || rayEndsAt(s, RayEnd.DISTANCE);
    }

    /** Whether a shorter distance sees less. A ray that need not hit the target only meets fewer blockers. */
    static boolean isLimitedByDistance(Sensor s) {
        if (!s.isRule()) {
            return true;
        }
        ClearWhen clearWhen = s.get(Sensor.CLEAR_WHEN);
        return switch (s.get(Sensor.RANGE)) {
            case POINT, FLAT, SURFACE -> true;
            case RAY, TRIGGER, NONE ->
                rayEndsAt(s, RayEnd.DISTANCE)
                        && (clearWhen == ClearWhen.TARGET_FIRST || clearWhen == ClearWhen.BEFORE_BLOCKERS);
        };
    }

    static boolean hasNearRadius(Sensor s) {
        return s.get(Sensor.NEAR_RADIUS) > 0;
    }

    static boolean usesRangeOrigin(Sensor s) {
        return usesRangePoint(s)
                || (s.isRule() && s.get(Sensor.RANGE) == RangeMode.SURFACE)
                || (s.isRule() && s.get(Sensor.RANGE) == RangeMode.RAY && s.get(Sensor.MAX_CANDIDATES) > 0)
                || (usesAim(s) && s.get(Sensor.AIM) == Aim.NEAREST_POINT);
    }

    static boolean usesRangePoint(Sensor s) {
        return s.isRule()
                && switch (s.get(Sensor.RANGE)) {
                    case POINT, FLAT -> true;
                    case SURFACE -> s.has(Sensor.HALF_HEIGHT);
                    case RAY, TRIGGER, NONE -> s.has(Sensor.HALF_HEIGHT) || hasNearRadius(s);
                };
    }

    static boolean testsAngle(Sensor s) {
        return s.isRule()
                && s.get(Sensor.RAY) != RayMode.FAN
                && (s.is(Sensor.VolumeType.FRUSTUM) || s.get(Sensor.ANGLE) < 360);
    }

    static boolean castsRay(Sensor s) {
        return s.isRule() && s.get(Sensor.RAY) != RayMode.NONE;
    }

    static boolean rayEndsAt(Sensor s, RayEnd end) {
        return castsRay(s) && (s.get(Sensor.RANGE) == RangeMode.RAY ? RayEnd.DISTANCE : s.get(Sensor.RAY_END)) == end;
    }

    static boolean usesAim(Sensor s) {
        return (usesRangePoint(s) && s.get(Sensor.RANGE_TO) == Endpoint.AIM)
                || (testsAngle(s) && s.get(Sensor.ANGLE_TO) == Endpoint.AIM)
                || (castsRay(s) && (s.get(Sensor.RAY) == RayMode.AIMED || s.get(Sensor.RAY) == RayMode.LEVEL))
                || (rayEndsAt(s, RayEnd.AIM) && s.get(Sensor.RAY) != RayMode.PARALLEL);
    }

    static boolean usesEye(Sensor s) {
        return startsAt(s, Origin.EYE);
    }

    static boolean usesPivot(Sensor s) {
        return startsAt(s, Origin.PIVOT) || (castsRay(s) && s.get(Sensor.RAY) == RayMode.PARALLEL);
    }

    private static boolean startsAt(Sensor s, Origin origin) {
        return (usesRangeOrigin(s) && s.get(Sensor.RANGE_FROM) == origin)
                || (testsAngle(s) && s.get(Sensor.ANGLE_FROM) == origin)
                || (castsRay(s) && s.get(Sensor.RAY_FROM) == origin);
    }
}
