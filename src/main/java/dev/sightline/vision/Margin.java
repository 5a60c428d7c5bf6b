package dev.sightline.vision;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;
import java.util.Arrays;
import java.util.List;

/** How far something is beyond one of a volume's limits: degrees for an angle, metres otherwise. */
public record Margin(Limit limit, double amount) {
    public enum Limit {
        LEFT,
        RIGHT,
        UP,
        DOWN,
        AROUND,
        DISTANCE,
        TOP,
        BOTTOM
    }

    /** Keeps only the margins that exceed their limit. */
    static List<Margin> exceeded(Margin... margins) {
        return Arrays.stream(margins).filter(margin -> margin.amount > 1e-9).toList();
    }

    static Margin sideways(Vec3 point, double halfAngle) {
        return new Margin(
                point.x() < 0 ? Limit.LEFT : Limit.RIGHT, Degrees.atan2(Math.abs(point.x()), point.z()) - halfAngle);
    }

    public boolean isAngle() {
        return limit != Limit.DISTANCE && limit != Limit.TOP && limit != Limit.BOTTOM;
    }

    /** Such as "3.2° outside the left edge" or "0.8 m too far". */
    public String describe() {
        return (amount < 1e-4 ? "a hair" : isAngle() ? Numbers.degrees(amount) : Numbers.metres(amount))
                + switch (limit) {
                    case LEFT -> " outside the left edge";
                    case RIGHT -> " outside the right edge";
                    case UP -> " outside the top edge";
                    case DOWN -> " outside the bottom edge";
                    case AROUND -> " outside the cone";
                    case DISTANCE -> " too far";
                    case TOP -> " too high";
                    case BOTTOM -> " too low";
                };
    }
}
