package dev.sightline.analysis.sneak;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way of getting to a spot unseen. Times are in ticks, and fall between them.
 *
 * @param from the arrival at the spot before, which it left at {@code departure}; null at the origin
 * @param heldUpBy the sensor that last kept it from this spot, or -1
 */
record Arrival(
        int spot, double time, double yaw, @Nullable Arrival from, double departure, boolean crouched, int heldUpBy) {
    /** From the origin to here. */
    List<Arrival> trail() {
        List<Arrival> trail = new ArrayList<>();
        for (Arrival at = this; at != null; at = at.from) {
            trail.add(at);
        }
        Collections.reverse(trail);
        return trail;
    }
}
