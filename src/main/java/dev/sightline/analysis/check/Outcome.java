package dev.sightline.analysis.check;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.sneak.Sneak;
import dev.sightline.scene.Check;
import java.util.Optional;

/**
 * How one check came out.
 *
 * @param tick where to look: the tick that decided it, or for a target that is never seen, that of its nearest approach
 * @param sensor the sensor that decided it there
 * @param sneak the search behind a check on unseen routes
 */
public record Outcome(
        Check check, boolean passed, String message, int tick, Optional<SensorName> sensor, Optional<Sneak> sneak) {
    static Outcome plain(Check check, boolean passed, String message) {
        return new Outcome(check, passed, message, 0, Optional.empty(), Optional.empty());
    }
}
