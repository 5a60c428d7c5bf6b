package dev.sightline.overlay;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Symbol;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.RuleEvidence;
import dev.sightline.vision.RuleEvidence.Cast;
import dev.sightline.vision.RuleEvidence.Outcome;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Verdict;
import java.util.List;

/** Draws what a rule measured of one target: the aim point, and each ray or swept sphere as it was cast. */
final class RuleEvidenceGizmo {
    /** At most this many of a fan's rays are drawn for each outcome. */
    private static final int MAX_CASTS = 48;

    private final DrawList drawList;
    private final Verdict verdict;
    private final RuleEvidence evidence;
    private final SensorView view;
    private final Sensor sensor;
    private final GizmoColour clearColour;

    RuleEvidenceGizmo(DrawList drawList, Verdict verdict, RuleEvidence evidence, GizmoColour clearColour) {
        this.clearColour = clearColour;
        this.drawList = drawList;
        this.verdict = verdict;
        this.evidence = evidence;
        view = verdict.view();
        sensor = view.sensor();
    }

    /** Draws the ray that saw the target. If it was seen without one, a dashed line leads to it. */
    void drawBrief() {
        LineStyle lineStyle = clearColour.lineStyle().withWidth(2.2).xRay();
        verdict.sighting()
                .ifPresent(sighting -> castsWith(Outcome.CLEAR).stream()
                        .findFirst()
                        .ifPresentOrElse(
                                cast -> drawList.addArrow(cast.from(), cast.stop(), lineStyle),
                                () -> drawList.addArrow(
                                        RuleRegion.viewpointOf(view),
                                        sighting.hit().point(),
                                        lineStyle.withDashes())));
    }

    /** The aim point and the rays that missed are drawn only if {@code labelled} is set. */
    void drawFull(boolean labelled) {
        if (evidence.casts().isEmpty()) {
            drawBrief();
        }
        for (Outcome outcome : Outcome.values()) {
            if (labelled || outcome != Outcome.MISSED) {
                Wireframes.spread(castsWith(outcome), MAX_CASTS).forEach(this::drawCast);
            }
        }
        if (!labelled) {
            return;
        }
        if (sensor.get(Sensor.RAY) == Sensor.RayMode.PARALLEL
                && !evidence.casts().isEmpty()) {
            drawList.addLine(view.pivot(), evidence.pivot(), faint(GizmoColour.RAY_MISSED));
        }
        if (Sensor.AIM.appliesTo(sensor)) {
            drawList.addMarker(evidence.aim(), GizmoColour.AIM_POINT, Symbol.DIAMOND, 13);
        }
    }

    private List<Cast> castsWith(Outcome outcome) {
        return evidence.casts().stream()
                .filter(cast -> cast.outcome() == outcome)
                .toList();
    }

    private void drawCast(Cast cast) {
        GizmoColour colour = switch (cast.outcome()) {
            case CLEAR -> clearColour;
            case BLOCKED -> GizmoColour.RAY_BLOCKED;
            case MISSED -> GizmoColour.RAY_MISSED;
        };
        boolean isStray = cast.outcome() == Outcome.MISSED && evidence.casts().size() > 1;
        LineStyle lineStyle = isStray
                ? colour.lineStyle().withWidth(1).withOpacity(0.4).xRay()
                : colour.lineStyle()
                        .withWidth(cast.outcome() == Outcome.CLEAR ? 2 : 1.5)
                        .xRay();
        drawList.addLine(cast.from(), cast.stop(), lineStyle);
        if (cast.outcome() == Outcome.BLOCKED) {
            drawList.addLine(cast.stop(), cast.end(), faint(colour));
        }
        if (evidence.radius() > 0 && !isStray) {
            Wireframes.drawSweptSphere(drawList, cast.stop(), cast.stop(), evidence.radius(), lineStyle.withWidth(1));
        }
    }

    private static LineStyle faint(GizmoColour colour) {
        return colour.lineStyle().withWidth(1).withOpacity(0.5).withDashes().xRay();
    }

    /** The point of the guard from which the first of the limits that the target exceeds was measured. */
    Vec3 measuredFrom(Verdict.OutsidePoint outside) {
        if (!outside.margins().isEmpty() && outside.margins().get(0).isAngle()) {
            return view.origin(sensor.get(Sensor.ANGLE_FROM));
        }
        return Sensor.RANGE_FROM.appliesTo(sensor) && outside.point().equals(evidence.rangePoint())
                ? view.origin(sensor.get(Sensor.RANGE_FROM))
                : Sensor.RAY_FROM.appliesTo(sensor) ? view.rayOrigin() : RuleRegion.viewpointOf(view);
    }
}
