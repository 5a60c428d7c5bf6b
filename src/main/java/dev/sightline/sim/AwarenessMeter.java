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
 * @param remembers whether it has grown suspicious, and has not yet forgotten where the target was
 * @param lastSeenTick when it last saw the target, or {@link #NEVER}
 * @param lastHeardTick when it last heard the target, or {@link #NEVER}
 */
public record AwarenessMeter(
        int target,
        double value,
        boolean inSight,
        boolean remembers,
        int lastSeenTick,
        int lastHeardTick,
        Contact contact) {
    public static final int NEVER = -1;
    /** A noise keeps the meter from draining for this many seconds. */
    public static final double NOISE_HOLD_SECONDS = 3;

    static final double TOLERANCE = 1e-9;

    /**
     * The latest that an observer has learnt of where its target is.
     *
     * @param sense how it learnt that
     * @param sensedTick when the target was seen or heard there, by anyone
     * @param learntTick when this observer last learnt of it
     */
    public record Contact(Vec3 position, Stimulus.Sense sense, int sensedTick, int learntTick) {
        private static final Contact NONE = new Contact(Vec3.ZERO, Stimulus.Sense.SIGHT, NEVER, NEVER);

        /** Of two positions the fresher is kept, and of equally fresh ones the first. */
        private Contact after(Stimulus stimulus, int tick) {
            boolean isFresher = stimulus.sensedTick(tick) > sensedTick;
            return new Contact(
                    isFresher ? stimulus.position() : position,
                    isFresher || stimulus.sense() == Stimulus.Sense.ALARM ? stimulus.sense() : sense,
                    Math.max(sensedTick, stimulus.sensedTick(tick)),
                    tick);
        }
    }

    public static AwarenessMeter empty(int target) {
        return new AwarenessMeter(target, 0, false, false, NEVER, NEVER, Contact.NONE);
    }

    /** Where the target was last seen, heard or reported, from when the observer grew suspicious until it forgets. */
    public Optional<Vec3> lastKnown() {
        return remembers ? Optional.of(contact.position()) : Optional.empty();
    }

    /** The meter on {@code tick}, after this many ticks of the same stimuli. It drains only if there are none. */
    AwarenessMeter advanced(
            int ticks, List<? extends Stimulus> stimuli, Awareness settings, int tick, double tickRate) {
        if (stimuli.isEmpty()) {
            long draining = Math.max(0, Math.min(ticks, tick - heldUntil(tickRate)));
            return new AwarenessMeter(
                    target,
                    Math.max(0, value - settings.get(Awareness.DRAIN) * (draining / tickRate)),
                    false,
                    remembers && tick - contact.learntTick() <= settings.get(Awareness.MEMORY) * tickRate,
                    lastSeenTick,
                    lastHeardTick,
                    contact);
        }
        AwarenessMeter meter = this;
        for (Stimulus stimulus : stimuli) {
            meter = meter.receiving(stimulus, ticks / tickRate, settings, tick);
        }
        return meter;
    }

    AwarenessMeter receiving(Stimulus stimulus, double seconds, Awareness settings, int tick) {
        double raised = stimulus.raised(value, seconds, settings);
        int seenTick = stimulus.sense() == Stimulus.Sense.SIGHT ? tick : lastSeenTick;
        return new AwarenessMeter(
                target,
                raised,
                seenTick == tick,
                remembers || reaches(raised, settings.get(Awareness.SUSPICIOUS_AT)),
                seenTick,
                stimulus.sense() == Stimulus.Sense.HEARING ? tick : lastHeardTick,
                contact.after(stimulus, tick));
    }

    /**
     * The last tick on which it does not drain, or {@link #NEVER}. Alarms are delivered after the meters have drained,
     * so one holds through the next tick, or a ringing alarm would never keep a meter quite full.
     */
    private long heldUntil(double tickRate) {
        return Math.max(
                noiseHeldUntil(tickRate), contact.sense() == Stimulus.Sense.ALARM ? contact.learntTick() + 1L : NEVER);
    }

    long noiseHeldUntil(double tickRate) {
        return lastHeardTick == NEVER ? NEVER : lastHeardTick + (long) (NOISE_HOLD_SECONDS * tickRate + TOLERANCE);
    }

    /** Compares with a tolerance, because sums of small steps fall just short of round thresholds. */
    public static boolean reaches(double value, double threshold) {
        return value >= threshold - TOLERANCE;
    }

    AwarenessMeter forgotten() {
        return new AwarenessMeter(target, value, inSight, false, lastSeenTick, lastHeardTick, contact);
    }

    boolean isEmpty() {
        return value == 0 && !inSight && !remembers;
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
