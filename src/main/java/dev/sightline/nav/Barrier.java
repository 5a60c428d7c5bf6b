package dev.sightline.nav;

import dev.sightline.geometry.Vec3;

/**
 * What separates the floors that an agent can reach from its goal.
 *
 * @param point where it is, on the agent's side
 * @param entity what it is, or {@link Grid#NONE}
 * @param measure its size in metres, or degrees for a slope, as its kind says
 */
public record Barrier(Kind kind, Vec3 point, int entity, double measure) {
    public enum Kind {
        WALL,
        /** The measure is the rise, which is negative for a drop. */
        STEP,
        SLOPE,
        /** The measure is the room under it. */
        LOW_CEILING,
        /** The measure is the width of the gap. */
        NO_FLOOR,
        /** The goal is straight above or below. The measure is how far above. */
        OTHER_STOREY,
        /** The entity is a link that leads only from the goal's side. */
        ONE_WAY_LINK,
        /** The entity is a door that does not open for the agent. */
        DOOR
    }
}
