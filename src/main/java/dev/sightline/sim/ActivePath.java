package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import java.util.List;

/**
 * The path that an agent is following.
 *
 * @param remaining the points on the floor that it has still to walk to
 * @param feet where it stands on the line through those points
 * @param complete whether the path reaches the destination, rather than being partial
 * @param plannedFor where the destination was when the path was planned
 * @param epoch the grid epoch in which the path is known to be valid
 */
public record ActivePath(List<Vec3> remaining, Vec3 feet, boolean complete, Vec3 plannedFor, long epoch) {}
