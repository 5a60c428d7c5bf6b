package dev.sightline.io.unity.reading;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.symbolic.Vector;

/**
 * A point that moves with the guard.
 *
 * @param exact false if a part of the offset could not be followed, and is left out
 */
record GuardPoint(GameObject object, Vector offset, boolean exact) {
    static GuardPoint pivotOf(GameObject object) {
        return new GuardPoint(object, Vector.ZERO, true);
    }

    Vec3 offsetAsSaved() {
        return offset.asSaved().orElse(offset.constant());
    }

    boolean isPivot() {
        return offsetAsSaved().length() < 1e-9;
    }

    Vec3 asSaved() {
        return object.pose().position().plus(offsetAsSaved());
    }
}
