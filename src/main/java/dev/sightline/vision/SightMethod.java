package dev.sightline.vision;

import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;

/**
 * An algorithm that decides whether a sensor sees a target. Implementations hold scratch space, and are not
 * thread-safe.
 */
interface SightMethod {

    /**
     * A filter that accepts the bounds of every target that this method could see. It is valid until the method's next
     * scan.
     */
    default AabbFilter broadPhase(SensorView view, MutableAabb scratch) {
        return scratch.around(view.overlapBox(), 1e-6);
    }

    /**
     * Tests one target. With evidence off, the result reliably tells only whether it is {@link Reason#SEEN}.
     */
    Reason judge(SensorView view, Candidate target, EvidenceSink evidence);

    /** The point of a target that has just been judged in full light which must be within the sensor's distance. */
    default RangePoint rangePoint(SensorView view, Candidate target) {
        return RangePoint.of(view, target.nearest(view.eye()));
    }

    /** A point, and how many metres of the sensor's distance it takes to see it. */
    record RangePoint(Vec3 point, double depth) {
        static RangePoint of(SensorView view, Vec3 point) {
            return new RangePoint(point, view.depth(point.x(), point.y(), point.z()));
        }
    }

    /** A filter that accepts the bounds of every collider that {@link #takesSlot}. */
    default AabbFilter bufferBounds(SensorView view, MutableAabb scratch) {
        return scratch.around(view.overlapBox(), 1e-6);
    }

    /** Whether the game's overlap query would find this collider of a target. */
    default boolean takesSlot(SensorView view, Body body) {
        return body.shape().touches(view.overlapBox());
    }

    /** Where in the view a target lies, as this method measures it. */
    default VisionScanner.Bearing bearing(SensorView view, Candidate target) {
        Vec3 local = view.toLocal(target.bounds.toAabb().center());
        return new VisionScanner.Bearing(local.length(), view.volume().offAxis(local));
    }

    /** The result for a target of which this fraction (0 to 1) is inside the volume and unblocked. */
    static Reason byFraction(SensorView view, double fraction, EvidenceSink evidence) {
        evidence.fraction(fraction);
        if (fraction == 0) {
            return Reason.BLOCKED;
        }
        return fraction + 1e-12 >= view.resolvedSensor().minVisible() ? Reason.SEEN : Reason.TOO_LITTLE_VISIBLE;
    }
}
