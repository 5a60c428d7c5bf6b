package dev.sightline.analysis.check;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.sneak.SneakResult;
import dev.sightline.scene.Check;
import java.util.Optional;

/**
 * The result of one check.
 *
 * @param tick the tick to show: the one that decided the check or, if none did, the nearest miss
 * @param sensor the sensor that decided it on that tick
 * @param sneak the search result behind a check on unseen routes
 */
public record CheckResult(
        Check check,
        boolean passed,
        String message,
        int tick,
        Optional<SensorName> sensor,
        Optional<SneakResult> sneak) {
    static CheckResult of(Check check, boolean passed, String message) {
        return new CheckResult(check, passed, message, 0, Optional.empty(), Optional.empty());
    }
}
