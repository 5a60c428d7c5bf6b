package dev.sightline.ui.model;

import java.util.List;
import java.util.Optional;

/**
 * The ranges of one sensor's field over which all checks hold, to be painted on its slider. A slider looks up its own
 * with {@link #find} in {@link Workspace#passingRangesProperty()}, and again whenever that changes.
 *
 * @param entity the id of the entity that has the sensor
 * @param tried the values that were tried; nothing is known outside them, and within them all else fails a check
 * @param passing in rising order, ends included; one may be a single value, and there may be none
 */
public record PassingRanges(String entity, String sensor, String fieldKey, Interval tried, List<Interval> passing) {
    public record Interval(double from, double to) {}

    /** The ranges for the slider of one number of one sensor. Nothing while that number is not being tuned. */
    public static Optional<PassingRanges> find(List<PassingRanges> all, String entityId, String sensorId, String key) {
        return all.stream()
                .filter(ranges ->
                        ranges.entity.equals(entityId) && ranges.sensor.equals(sensorId) && ranges.fieldKey.equals(key))
                .findFirst();
    }
}
