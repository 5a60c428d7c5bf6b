package dev.sightline.io.unity.navmesh;

import java.util.OptionalDouble;

/**
 * The agent that a navmesh was baked for. Lengths are in metres.
 *
 * @param agentType the id by which a NavMeshAgent chooses its navmesh; 0 is Humanoid
 * @param slope in degrees. Before Unity 5.6, only the scene holds it.
 */
public record BakeSettings(int agentType, double radius, double height, OptionalDouble slope, double climb) {
    public BakeSettings withSlopeIfUnknown(OptionalDouble other) {
        return new BakeSettings(agentType, radius, height, slope.isPresent() ? slope : other, climb);
    }
}
