package dev.sightline.vision;

import dev.sightline.geometry.Aabb;

/**
 * Where one sensor view can see a target, in world space. Every answer is conservative: it never rules out a target that
 * the view would see. A target's <em>extent</em> is its colliders together with the points of it that the method tests.
 * Immutable.
 */
public interface Reach {
    /** Bounds that overlap the extent of every visible target that fits in a sphere of this radius. */
    Aabb bounds(double targetRadius);

    /** Whether {@link #bounds} stands for all of space along some axis, so that only the level limits it there. */
    boolean isUnbounded();

    /** The greatest distance in XZ from {@link SensorView#rayOrigin()} to the reach. It may be infinite. */
    double radiusXZ();

    /** A lower bound on the distance from a point to the reach, which is at most 0 inside. */
    double signedDistance(double x, double y, double z);

    /** Whether a target whose extent lies within this sphere could be seen. */
    boolean mayReach(double x, double y, double z, double radius);

    /** How far outside the reach the middle of a visible target of this radius in XZ can be. */
    double padding(double targetRadius);

    /**
     * Whether a visible target always has a point inside the reach. Otherwise it may meet each limit with another point,
     * or only come near.
     */
    boolean needsPointInside();

    /** Whether the reach holds every ray toward its own points, so that nothing outside it can hide them. */
    boolean isStarShaped();

    /** Whether every point of the reach lies above or below one that is at the height of the eye. */
    boolean isWidestAtEyeLevel();

    /** Bounds that hold every other collider on which the verdict about a target within these bounds can depend. */
    Aabb dependencyBounds(Aabb targets);
}
