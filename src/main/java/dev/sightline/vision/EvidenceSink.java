package dev.sightline.vision;

import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.Verdict.Containment;
import dev.sightline.vision.Verdict.Remark;
import dev.sightline.world.Body;
import java.util.List;

/**
 * Receives the evidence for a sight method's decision. This base class is a null object that discards it all,
 * so that bulk runs pay nothing for it. {@link EvidenceRecorder} keeps it.
 */
class EvidenceSink {
    static final EvidenceSink OFF = new EvidenceSink();

    /** While this is false, a method may stop as soon as it knows whether the target is seen. */
    boolean isRecording() {
        return false;
    }

    /** Whether the visible fraction is wanted, even if the other evidence is not. */
    boolean wantsFraction() {
        return isRecording();
    }

    void fraction(double visible) {}

    void containment(Containment containment) {}

    void remark(Remark remark) {}

    /** The tested point exceeds these limits of the volume. */
    void outside(Vec3 point, List<Margin> margins) {}

    /** No part of the target is in the volume. */
    void whollyOutside() {}

    /** A ray toward the point at {@code length} was stopped. */
    void blocked(Ray ray, double length, Body blocker, double distance) {}

    /** A ray reached the target. */
    void clear(Ray ray, double length) {}

    /** A ray hit nothing at all. */
    void missed(Ray ray, double length) {}

    /** Where the target was seen. Unless this is called, it follows from the first clear ray. */
    void sighting(Verdict.Sighting sighting) {}

    void rule(RuleEvidence measured) {}

    /** A ray aimed at another target landed on this one, which overrules all that was found before. */
    void hitByRayFor(int other, Ray ray, double distance) {}
}
