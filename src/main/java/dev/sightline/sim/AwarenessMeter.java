package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import java.util.List;
import java.util.Optional;

/**
 * How aware one observer is of one target.
 *
 * @param value from 0 to 1
 * @param lastKnown where it was last seen since the observer grew suspicious, until that is forgotten
 */
public record AwarenessMeter(int target, double value, boolean inSight, Optional<Vec3> lastKnown, int lastSeenTick) {
    static final double TOLERANCE = 1e-9;

    static AwarenessMeter empty(int target) {
        return new AwarenessMeter(target, 0, false, Optional.empty(), 0);
    }

    /** The meter one tick later, given this target's stimuli. No time has passed on tick 0. */
    AwarenessMeter advanced(List<Stimulus> stimuli, Awareness settings, int tick, double tickRate) {
        return advanced(tick == 0 ? 0 : 1, stimuli, settings, tick, tickRate);
    }

    /** The meter on {@code tick}, after this many ticks of the same stimuli. */
    AwarenessMeter advanced(int ticks, List<Stimulus> stimuli, Awareness settings, int tick, double tickRate) {
        double seconds = ticks / tickRate;
        if (stimuli.isEmpty()) {
            return new AwarenessMeter(
                    target,
                    Math.max(0, value - settings.get(Awareness.DRAIN) * seconds),
                    false,
                    lastKnown.filter(position -> tick - lastSeenTick <= settings.get(Awareness.MEMORY) * tickRate),
                    lastSeenTick);
        }
        double filled = value;
        for (Stimulus stimulus : stimuli) {
            filled = Math.min(1, filled + stimulus.rate() * seconds);
        }
        boolean noticed = reaches(filled, settings.get(Awareness.SUSPICIOUS_AT)) || lastKnown.isPresent();
        return new AwarenessMeter(
                target, filled, true, noticed ? Optional.of(stimuli.get(0).position()) : Optional.empty(), tick);
    }

    /** Compares with a tolerance, because sums of small steps fall just short of round thresholds. */
    static boolean reaches(double value, double threshold) {
        return value >= threshold - TOLERANCE;
    }

    AwarenessMeter forgotten() {
        return new AwarenessMeter(target, value, inSight, Optional.empty(), lastSeenTick);
    }

    boolean isEmpty() {
        return value == 0 && !inSight && lastKnown.isEmpty();
    }

    public AlertLevel alertLevel(Awareness settings) {
        return levelOf(value, settings);
    }

    static AlertLevel levelOf(double value, Awareness settings) {
        return reaches(value, settings.get(Awareness.ALERT_AT))
                ? AlertLevel.ALERT
                : reaches(value, settings.get(Awareness.SUSPICIOUS_AT)) ? AlertLevel.SUSPICIOUS : AlertLevel.CALM;
    }
}
