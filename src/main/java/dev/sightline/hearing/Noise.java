package dev.sightline.hearing;

import dev.sightline.geometry.Vec3;

/**
 * A sound that is made on one tick.
 *
 * @param source the entity that made it, or that threw the stone
 * @param radius how many metres it carries in the open
 */
public record Noise(int source, Kind kind, Vec3 position, double radius) {
    public enum Kind {
        FOOTSTEPS,
        SCHEDULED,
        STONE;

        /** What a designer calls a noise of this kind. */
        public String noun() {
            return switch (this) {
                case FOOTSTEPS -> "footsteps";
                case SCHEDULED -> "noise";
                case STONE -> "stone";
            };
        }
    }
}
