package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Behaviour.Colour;
import java.util.List;
import java.util.Optional;

/**
 * How aware one observer is of one target.
 *
 * @param value from 0 to 1
 * @param lastKnown where it was last seen since the observer grew suspicious, until that is forgotten
 */
public record Meter(int target, double value, boolean inSight, Optional<Vec3> lastKnown, int lastSeenOn) {

    static Meter empty(int target) {
        return new Meter(target, 0, false, Optional.empty(), 0);
    }

    /** The meter one tick later, given this target's stimuli. No time has passed on tick 0. */
    Meter advanced(List<Glimpse> glimpses, Awareness settings, int tick, double tickRate) {
        double seconds = tick == 0 ? 0 : 1 / tickRate;
        if (glimpses.isEmpty()) {
            return new Meter(
                    target,
                    Math.max(0, value - settings.get(Awareness.DRAIN) * seconds),
                    false,
                    lastKnown.filter(place -> tick - lastSeenOn <= settings.get(Awareness.MEMORY) * tickRate),
                    lastSeenOn);
        }
        double filled = value;
        for (Glimpse glimpse : glimpses) {
            filled = Math.min(1, filled + glimpse.rate() * seconds);
        }
        boolean noticed = reaches(filled, settings.get(Awareness.SUSPICIOUS_AT)) || lastKnown.isPresent();
        return new Meter(
                target, filled, true, noticed ? Optional.of(glimpses.get(0).position()) : Optional.empty(), tick);
    }

    /** Compares with a tolerance, because sums of small steps fall just short of round thresholds. */
    static boolean reaches(double value, double threshold) {
        return value >= threshold - 1e-9;
    }

    Meter forgotten() {
        return new Meter(target, value, inSight, Optional.empty(), lastSeenOn);
    }

    boolean isBlank() {
        return value == 0 && !inSight && lastKnown.isEmpty();
    }

    public Colour level(Awareness settings) {
        return reaches(value, settings.get(Awareness.ALERT_AT))
                ? Colour.ALERT
                : reaches(value, settings.get(Awareness.SUSPICIOUS_AT)) ? Colour.SUSPICIOUS : Colour.CALM;
    }
}
