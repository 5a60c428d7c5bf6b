package dev.sightline.analysis.sneak;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of time on any moment of which the agent could be waiting on a spot, having never been seen.
 *
 * @param until the first tick on which it could not; infinite while none has been found
 */
record Stay(Arrival arrival, double until, @Nullable Stay earlier) {
    static Stay from(Arrival arrival, @Nullable Stay earlier) {
        return new Stay(arrival, Double.POSITIVE_INFINITY, earlier);
    }

    boolean goesOn() {
        return until == Double.POSITIVE_INFINITY;
    }

    Stay endedOn(int tick) {
        return new Stay(arrival, tick, earlier);
    }

    /** The first arrival ever on its spot. */
    Arrival first() {
        Stay stay = this;
        while (stay.earlier != null) {
            stay = stay.earlier;
        }
        return stay.arrival;
    }
}
