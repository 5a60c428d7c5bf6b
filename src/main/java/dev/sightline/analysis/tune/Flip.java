package dev.sightline.analysis.tune;

import dev.sightline.analysis.bulk.SensorName;

/** The smallest change to one field that turns a verdict to {@code seen}. */
public record Flip(SensorName sensor, Dial dial, double present, double value, boolean seen) {
    /** Such as "seen from a distance of 11.4 m". */
    public String phrase() {
        return (seen ? "seen " : "hidden ") + dial.threshold(value, present);
    }
}
