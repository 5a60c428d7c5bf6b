package dev.sightline.vision;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;
import java.util.Arrays;
import java.util.List;

/** How far something is beyond one of the limits of a volume or a rule: degrees for an angle, metres otherwise. */
public record Margin(Limit limit, double amount) {
    public enum Limit {
        LEFT,
        RIGHT,
        UP,
        DOWN,
        AROUND,
        DISTANCE,
        TOP,
        BOTTOM,
        /** The gap to the nearest trigger volume. */
        TRIGGER,
        /** The gap to the ray or swept sphere that passes nearest. */
        RAY,
        /** How much longer the ray would have to be. */
        RAY_END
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
        return switch (limit) {
            case LEFT, RIGHT, UP, DOWN, AROUND -> true;
            case DISTANCE, TOP, BOTTOM, TRIGGER, RAY, RAY_END -> false;
        };
    }

    String describeAmount() {
        return amount < 1e-4 ? "a hair" : isAngle() ? Numbers.degrees(amount) : Numbers.metres(amount);
    }

    /** Such as "3.2° outside the left edge" or "0.8 m too far". */
    public String describe() {
        return describeAmount()
                + switch (limit) {
                    case LEFT -> " outside the left edge";
                    case RIGHT -> " outside the right edge";
                    case UP -> " outside the top edge";
                    case DOWN -> " outside the bottom edge";
                    case AROUND -> " outside the cone";
                    case DISTANCE -> " too far";
                    case TOP -> " too high";
                    case BOTTOM -> " too low";
                    case TRIGGER -> " clear of the trigger";
                    case RAY -> " clear of the ray";
                    case RAY_END -> " beyond the end of the ray";
                };
    }
}
