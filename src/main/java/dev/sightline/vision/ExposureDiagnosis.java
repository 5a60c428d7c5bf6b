package dev.sightline.vision;

import dev.sightline.vision.SightMethod.RangePoint;
import dev.sightline.vision.Verdict.Remark;

/**
 * Judges a target that is concealed or not fully lit while recording the evidence. It judges the target in full light
 * first, which tells one that is out of view from one that darkness hides, and then within its shortened range.
 */
final class ExposureDiagnosis {
    private ExposureDiagnosis() {}

    /** Leaves the recorder whose evidence stands as the target's. */
    static Reason judge(SensorView view, SightMethod method, Candidate target) {
        double range = target.range;
        target.range = ExposureLimits.UNLIMITED;
        Reason inFullLight = method.judge(view, target, target.evidence);
        target.range = range;
        if (inFullLight == Reason.OUTSIDE_VOLUME) {
            return inFullLight;
        }
        if (range == ExposureLimits.CONCEALED) {
            return covered(Reason.CONCEALED, inFullLight, target);
        }
        EvidenceRecorder shortened = new EvidenceRecorder(view, target);
        Reason withinRange = method.judge(view, target, shortened);
        if (withinRange == Reason.SEEN) {
            target.evidence = shortened;
            return withinRange;
        }
        RangePoint tested = method.rangePoint(view, target);
        if (inFullLight != Reason.SEEN && withinRange != Reason.OUTSIDE_VOLUME && tested.depth() <= range) {
            return inFullLight;
        }
        target.evidence.outside(
                tested.point(), Margin.exceeded(new Margin(Margin.Limit.DISTANCE, tested.depth() - range)));
        return covered(Reason.TOO_DARK, inFullLight, target);
    }

    private static Reason covered(Reason reason, Reason inFullLight, Candidate target) {
        if (inFullLight != Reason.SEEN) {
            target.evidence.remark(Remark.UNSEEN_ANYWAY);
        }
        return reason;
    }
}
