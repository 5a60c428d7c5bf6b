package dev.sightline.analysis.tune;

import dev.sightline.scene.Field;
import dev.sightline.scene.Range;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import java.util.Arrays;
import java.util.List;

/** A numeric field of a sensor whose value can be searched for, to pass checks or to flip a verdict. */
public enum TunableField {
    DISTANCE("a distance"),
    FOV("a FOV"),
    ANGLE("an angle"),
    ASPECT("an aspect"),
    HALF_HEIGHT("a half height"),
    MIN_VISIBLE("a min visible"),
    INTERVAL("an interval");

    private final String noun;

    TunableField(String noun) {
        this.noun = noun;
    }

    public Field<Sensor, Double> field() {
        return switch (this) {
            case DISTANCE -> Sensor.DISTANCE;
            case FOV -> Sensor.FOV;
            case ANGLE -> Sensor.ANGLE;
            case ASPECT -> Sensor.ASPECT;
            case HALF_HEIGHT -> Sensor.HALF_HEIGHT;
            case MIN_VISIBLE -> Sensor.MIN_VISIBLE;
            case INTERVAL -> Sensor.INTERVAL;
        };
    }

    /** Returns the fields that have an effect on a sensor. */
    public static List<TunableField> applicableTo(Sensor sensor) {
        return Arrays.stream(values())
                .filter(tunable -> tunable.field().appliesTo(sensor))
                .toList();
    }

    Range range() {
        return ((ValueType.Real) field().type()).range();
    }

    /** Returns the smallest change that is tried, in the field's unit. An interval only matters in whole ticks. */
    double step(double tickRate) {
        return switch (this) {
            case FOV, ANGLE -> 0.1;
            case INTERVAL -> Math.ceil(0.01 * tickRate) / tickRate;
            case DISTANCE, ASPECT, HALF_HEIGHT, MIN_VISIBLE -> 0.01;
        };
    }

    /** Formats a value with its unit, such as "11.4 m". */
    public String format(double value) {
        String unit = range().unit();
        return Numbers.rounded(value, 3) + (unit.isEmpty() || unit.equals("°") ? unit : " " + unit);
    }

    /** Returns "from a distance of 11.4 m" or the like for a value above the current one, and otherwise "up to ...". */
    public String describeThreshold(double value, double current) {
        return (value > current ? "from " : "up to ") + noun + " of " + format(value);
    }
}
