package dev.sightline.analysis.sneak;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of the search tree: one unseen arrival at a vertex. Times are in ticks, and may be fractional.
 *
 * @param parent the arrival at the previous vertex, which the agent left at {@code departure}; null at the origin
 * @param delayedBy the index of the sensor that last kept the agent from this vertex, or -1
 */
record SearchNode(
        int vertex,
        double time,
        double yaw,
        @Nullable SearchNode parent,
        double departure,
        boolean crouched,
        int delayedBy) {
    /** Returns the nodes from the origin to this one. */
    List<SearchNode> path() {
        List<SearchNode> path = new ArrayList<>();
        for (SearchNode node = this; node != null; node = node.parent) {
            path.add(node);
        }
        Collections.reverse(path);
        return path;
    }
}
