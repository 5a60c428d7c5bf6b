package dev.sightline.analysis.tune;

import dev.sightline.analysis.bulk.SensorName;

/**
 * The smallest change to one field of a sensor that reverses a verdict.
 *
 * @param seen the verdict once the field is set to {@code value}
 */
public record VerdictFlip(SensorName sensor, TunableField tunable, double current, double value, boolean seen) {
    /** Returns a phrase such as "seen from a distance of 11.4 m". */
    public String phrase() {
        return (seen ? "seen " : "hidden ") + tunable.describeThreshold(value, current);
    }
}
