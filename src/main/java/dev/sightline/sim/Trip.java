package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import java.util.List;

/**
 * The path that an agent is following.
 *
 * @param ahead the points of the floor still to walk to
 * @param feet where it stands on the line through those points
 * @param plannedFor where the destination was when the path was planned
 * @param era the era of the grid that the path is known to be good on
 */
public record Trip(List<Vec3> ahead, Vec3 feet, boolean complete, Vec3 plannedFor, long era) {}
