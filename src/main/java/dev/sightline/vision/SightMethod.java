package dev.sightline.vision;

import dev.sightline.geometry.BoundsFilter;
import dev.sightline.geometry.MutableBounds;

/** One way of deciding sight. Implementations hold scratch space, so one thread owns each. */
interface SightMethod {

    /** Accepts the bounds of every target that this method could see. It holds until the method's next look. */
    default BoundsFilter broadPhase(Viewpoint view, MutableBounds scratch) {
        return scratch.around(view.overlapBox(), 1e-6);
    }

    /** With evidence off, only whether the result is {@link Reason#SEEN} can be relied on. */
    Reason judge(Viewpoint view, Candidate target, Evidence evidence);

    /** The verdict on a share of the target that is inside the volume and unblocked. */
    static Reason byFraction(Viewpoint view, double fraction, Evidence evidence) {
        evidence.fraction(fraction);
        if (fraction == 0) {
            return Reason.BLOCKED;
        }
        return fraction + 1e-12 >= view.watcher().minVisible() ? Reason.SEEN : Reason.TOO_LITTLE_VISIBLE;
    }
}
