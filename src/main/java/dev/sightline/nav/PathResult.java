package dev.sightline.nav;

import dev.sightline.geometry.Vec3;
import java.util.List;
import java.util.Optional;

/**
 * One search's answer.
 *
 * @param failure why it is only a partial path, if it is
 * @param nodes the floors from the start to the end, both included; empty if the agent can stand nowhere
 * @param cost in metres on the plan
 * @param startMoved whether the agent cannot stand where it is, and starts from the nearest floor on which it can
 */
public record PathResult(
        Passage passage,
        Traveller traveller,
        Destination destination,
        Goal goal,
        Optional<Failure> failure,
        List<Integer> nodes,
        double cost,
        List<Vec3> waypoints,
        int expanded,
        Optional<Choke> choke,
        boolean startMoved,
        Optional<SearchTrace> trace) {

    /** In the order in which they apply. */
    public enum Failure {
        GOAL_OUTSIDE_GRID,
        GOAL_BLOCKED,
        TOO_WIDE,
        UNREACHABLE
    }

    public boolean isFound() {
        return failure.isEmpty();
    }

    public Grid grid() {
        return passage.grid();
    }
}
