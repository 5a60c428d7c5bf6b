package dev.sightline.sim;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Awareness;

/** What a sense tells an awareness meter about one target. Meters know no more of a sense than this. */
public sealed interface Stimulus permits SightStimulus, NoiseStimulus, AlarmStimulus {
    enum Sense {
        SIGHT,
        HEARING,
        ALARM
    }

    Sense sense();

    int target();

    /** The point of the floor at which the target is taken to be. */
    Vec3 position();

    /** A meter's value after it has received this stimulus for some seconds. */
    double raised(double value, double seconds, Awareness settings);

    /** The tick on which the target was sensed at the position, given the tick on which the stimulus is received. */
    default int sensedTick(int tick) {
        return tick;
    }

    /** The bottom of a target under its pivot, or under its centre if its colliders lie away from the pivot. */
    static Vec3 feetOf(Vec3 pivot, Aabb bounds) {
        boolean isOverColliders = bounds.distanceTo(pivot.x(), bounds.minY(), pivot.z()) == 0;
        return (isOverColliders ? pivot : bounds.center()).withY(bounds.minY());
    }
}
