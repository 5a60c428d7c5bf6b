package dev.sightline.analysis.sneak;

import org.jspecify.annotations.Nullable;

/**
 * A period during which the agent could be waiting at a vertex without ever having been seen. It starts at the earliest
 * arrival.
 *
 * @param until the first tick on which the agent could not be there; infinite while none has been found
 * @param earlier the previous safe interval at the same vertex, if any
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

    /** Returns the arrival that began the first safe interval at this vertex. */
    Arrival first() {
        Stay stay = this;
        while (stay.earlier != null) {
            stay = stay.earlier;
        }
        return stay.arrival;
    }
}
