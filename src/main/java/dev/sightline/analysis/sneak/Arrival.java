package dev.sightline.analysis.sneak;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of the search tree: one unseen arrival at a vertex. Times are in ticks, and may be fractional.
 *
 * @param from the arrival at the previous vertex, which the agent left at {@code departure}; null at the origin
 * @param heldUpBy the index of the sensor that last kept the agent from this vertex, or -1
 */
record Arrival(
        int spot, double time, double yaw, @Nullable Arrival from, double departure, boolean crouched, int heldUpBy) {
    /** Returns the nodes from the origin to this one. */
    List<Arrival> trail() {
        List<Arrival> trail = new ArrayList<>();
        for (Arrival at = this; at != null; at = at.from) {
            trail.add(at);
        }
        Collections.reverse(trail);
        return trail;
    }
}
