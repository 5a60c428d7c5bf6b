package dev.sightline.analysis.sneak;

import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of the search tree: one unseen arrival at a vertex. Times are in ticks, and may be fractional.
 *
 * @param parent the arrival at the previous vertex, which the agent left at {@code departure}; null at the origin
 * @param bends the corners of the edge that it came along
 * @param delayedBy the index of the blocker that last kept the agent from this vertex, or -1
 */
record SearchNode(
        int vertex,
        double time,
        double yaw,
        @Nullable SearchNode parent,
        List<Vec3> bends,
        double departure,
        boolean crouched,
        int delayedBy) {
    static SearchNode origin(SneakQuery query, SneakGraph graph) {
        double yaw = query.proxy().authoredStance(false).yaw();
        return new SearchNode(graph.origin(), 0, yaw, null, List.of(), 0, false, HazardTimeline.NO_BLOCKER);
    }

    /** For how many ticks the agent waited before it came here. */
    double waitBefore() {
        return parent == null ? 0 : departure - parent.time;
    }

    /** Returns the nodes from the origin to this one. */
    List<SearchNode> path() {
        List<SearchNode> path = new ArrayList<>();
        for (SearchNode node = this; node != null; node = node.parent) {
            path.add(node);
        }
        Collections.reverse(path);
        return path;
    }

    @SuppressWarnings("ReferenceEquality") // Routes share their beginnings, which ends the comparison early.
    static boolean haveSameRoute(@Nullable SearchNode first, @Nullable SearchNode second) {
        for (SearchNode a = first, b = second; a != b; a = a.parent, b = b.parent) {
            if (a == null || b == null || a.vertex != b.vertex || a.time != b.time || a.departure != b.departure) {
                return false;
            }
        }
        return true;
    }
}
