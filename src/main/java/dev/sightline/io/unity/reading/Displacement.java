package dev.sightline.io.unity.reading;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.io.unity.symbolic.VectorSymbol;

/**
 * A vector from a point of the guard to a point of its target.
 *
 * @param offset what is left after the two points are taken away: constants and multiples of the guard's axes
 * @param exact false if a part of the vector could not be followed, and is left out
 * @param startIsExact false if the guard's point stands for one that could not be found
 */
record Displacement(
        GameObject from, VectorSymbol.Anchored to, Vector offset, boolean flat, boolean exact, boolean startIsExact) {
    Vec3 offsetAsSaved() {
        return offset.asSaved().orElse(offset.constant());
    }

    boolean isSameAs(Displacement other) {
        return from.equals(other.from)
                && to.equals(other.to)
                && flat == other.flat
                && offsetAsSaved().distance(other.offsetAsSaved()) < 1e-6;
    }
}
