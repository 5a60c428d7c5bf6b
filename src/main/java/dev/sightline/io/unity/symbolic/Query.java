package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.TargetQuery;
import java.util.Optional;

/** A way in which a script comes by an object that the scene does not fix in advance. */
public interface Query {
    /**
     * A ray, a line or a swept sphere.
     *
     * @param length empty for a ray without an end
     * @param mask empty where it could not be followed
     * @param allHits whether the script gets every hit and not only the first
     * @param exact false for a swept box or capsule, which is taken as a sphere
     */
    record Cast(
            Vector origin,
            Vector direction,
            Optional<Scalar> length,
            Scalar radius,
            Optional<Amount> mask,
            Amount triggers,
            boolean allHits,
            boolean exact)
            implements Query {
        Cast withLength(Scalar other) {
            return new Cast(origin, direction, Optional.of(other), radius, mask, triggers, allHits, exact);
        }
    }

    /**
     * An overlap sphere or box.
     *
     * @param halfExtents present for a box
     * @param capacity the size of the buffer that takes the results
     */
    record Overlap(
            Vector center,
            Scalar radius,
            Optional<Vector> halfExtents,
            Optional<Amount> mask,
            Amount triggers,
            Optional<Amount> capacity)
            implements Query {}

    /** The collider that a trigger message of an object is about. */
    record Trigger(GameObject receiver) implements Query {}

    /**
     * Whatever has a tag, a name or a component, perhaps only once the game runs.
     *
     * @param doubt why this is a guess; empty if it is not
     */
    record Search(TargetQuery target, String doubt) implements Query {}
}
