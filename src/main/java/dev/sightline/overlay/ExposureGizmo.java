package dev.sightline.overlay;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Symbol;
import dev.sightline.vision.Exposure;
import dev.sightline.vision.ExposureExplanation;
import dev.sightline.vision.Margin;
import dev.sightline.vision.Reason;
import dev.sightline.vision.Verdict;
import dev.sightline.world.Illumination;

/** Draws the evidence of light and hiding in a verdict: the rays from the lamps, and where the sensor's sight ends. */
final class ExposureGizmo {
    private static final int MAX_BEAMS = 4;

    private final DrawList drawList;
    private final Verdict verdict;
    private final Exposure exposure;
    private final Vec3 middle;

    ExposureGizmo(DrawList drawList, Verdict verdict, Exposure exposure) {
        this.drawList = drawList;
        this.verdict = verdict;
        this.exposure = exposure;
        middle = exposure.illumination().point();
    }

    void draw(boolean labelled) {
        boolean isLightDecisive = verdict.seen() || verdict.reason() == Reason.TOO_DARK;
        if (labelled && isLightDecisive && verdict.view().resolvedSensor().needsLight()) {
            exposure.illumination().beams().stream().limit(MAX_BEAMS).forEach(this::drawBeam);
        }
        ExposureExplanation words = new ExposureExplanation(verdict, exposure);
        Vec3 eye = verdict.view().rayOrigin();
        if (verdict.reason() == Reason.TOO_DARK) {
            Vec3 tested = verdict.outside().map(Verdict.OutsidePoint::point).orElse(middle);
            double beyond = verdict.outside().stream()
                    .flatMap(outside -> outside.margins().stream())
                    .mapToDouble(Margin::amount)
                    .sum();
            Vec3 end = beyond > 0 ? eye.lerp(tested, exposure.range() / (exposure.range() + beyond)) : tested;
            drawEndOfSight(eye, end, tested);
            addLabel(labelled, end, words.tooDarkBriefly());
        } else if (verdict.reason() == Reason.CONCEALED) {
            drawEndOfSight(eye, middle, middle);
            addLabel(labelled, middle, words.concealedBriefly());
        }
    }

    private void drawBeam(Illumination.Beam beam) {
        LineStyle style = GizmoColour.LIGHT_RAY.lineStyle().withWidth(1.2).xRay();
        Vec3 end = beam.shadow().map(Illumination.Shadow::point).orElse(middle);
        drawList.addLine(beam.lamp().position(), end, style);
        if (beam.shadow().isPresent()) {
            drawList.addLine(end, middle, style.withWidth(1).withOpacity(0.5).withDashes());
            drawList.addMarker(end, GizmoColour.LIGHT_RAY, Symbol.CROSS, 7);
        }
    }

    private void drawEndOfSight(Vec3 eye, Vec3 end, Vec3 target) {
        LineStyle style = GizmoColour.RAY_BLOCKED.lineStyle().xRay();
        drawList.addLine(eye, end, style);
        if (!end.equals(target)) {
            drawList.addLine(end, target, style.withWidth(1).withOpacity(0.5).withDashes());
        }
        drawList.addMarker(end, GizmoColour.RAY_BLOCKED, Symbol.RING, 9);
    }

    private void addLabel(boolean labelled, Vec3 at, String text) {
        if (labelled && drawList.shows(GizmoType.SIGHT_RAYS)) {
            drawList.addLabel(at, text, ColourRole.BLOCKED, 7);
        }
    }
}
