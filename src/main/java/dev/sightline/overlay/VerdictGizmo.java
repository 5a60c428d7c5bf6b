package dev.sightline.overlay;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Symbol;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Margin;
import dev.sightline.vision.Reason;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.Verdict.Hit;
import dev.sightline.vision.Verdict.SightRay;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;

/**
 * Draws the evidence recorded in a verdict: rays, hits, the target's bounds and the margin. It runs no visibility tests
 * of its own.
 */
final class VerdictGizmo {
    private static final double NORMAL_LENGTH = 0.4;

    private final DrawList drawList;
    private final Verdict verdict;
    private final Level level;
    private final Vec3 eye;

    VerdictGizmo(DrawList drawList, Verdict verdict) {
        this.drawList = drawList;
        this.verdict = verdict;
        level = verdict.view().world().level();
        eye = verdict.view().rayOrigin();
    }

    /** Draws only the line of sight, if the target is seen. */
    void drawBrief() {
        if (verdict.rule().isPresent()) {
            new RuleEvidenceGizmo(drawList, verdict, verdict.rule().get()).drawBrief();
            return;
        }
        verdict.sighting()
                .ifPresent(sighting -> drawList.addLine(
                        eye,
                        sighting.hit().point(),
                        GizmoColour.RAY_CLEAR.lineStyle().xRay()));
    }

    /** Draws all the evidence, with text labels if {@code labelled} is set. */
    void drawFull(boolean labelled) {
        Optional<RuleEvidenceGizmo> rule =
                verdict.rule().map(evidence -> new RuleEvidenceGizmo(drawList, verdict, evidence));
        rule.ifPresentOrElse(gizmo -> gizmo.drawFull(labelled), this::drawRays);
        drawBounds();
        verdict.sighting().ifPresent(sighting -> drawHit(sighting.hit(), GizmoColour.HIT_CLEAR, Symbol.DOT, labelled));
        if (!verdict.seen()) {
            verdict.mainBlocker()
                    .ifPresent(blocker -> drawHit(blocker.hit(), GizmoColour.HIT_BLOCKED, Symbol.CROSS, labelled));
        }
        verdict.outside()
                .filter(outside -> labelled && drawList.shows(GizmoType.SIGHT_RAYS))
                .ifPresent(outside -> {
                    drawList.addLine(
                            rule.map(gizmo -> gizmo.measuredFrom(outside)).orElse(eye),
                            outside.point(),
                            GizmoColour.RAY_MISSED
                                    .lineStyle()
                                    .withWidth(1)
                                    .withDashes()
                                    .xRay());
                    drawList.addMarker(outside.point(), GizmoColour.RAY_MISSED, Symbol.RING, 7);
                    if (!outside.margins().isEmpty()) {
                        drawList.addLabel(
                                outside.point(),
                                Phrases.list(outside.margins().stream()
                                        .map(Margin::describe)
                                        .toList()),
                                ColourRole.NEUTRAL,
                                4);
                    }
                });
    }

    private void drawRays() {
        boolean many = verdict.rays().size() > 6;
        verdict.rays().forEach(ray -> drawRay(ray, many));
        verdict.sighting()
                .ifPresent(sighting -> drawList.addLine(
                        eye,
                        sighting.hit().point(),
                        GizmoColour.RAY_CLEAR.lineStyle().withWidth(2).xRay()));
    }

    private void drawRay(SightRay ray, boolean oneOfMany) {
        GizmoColour gizmoColour = ray.stop().isPresent()
                ? GizmoColour.RAY_BLOCKED
                : verdict.reason() == Reason.RAY_MISSED ? GizmoColour.RAY_MISSED : GizmoColour.RAY_CLEAR;
        LineStyle lineStyle = oneOfMany
                ? gizmoColour.lineStyle().withWidth(1).withOpacity(0.4)
                : gizmoColour.lineStyle().xRay();
        drawList.addLine(eye, ray.stop().map(Hit::point).orElse(ray.aim()), lineStyle);
        ray.stop().ifPresent(stop -> {
            drawList.addLine(
                    stop.point(),
                    ray.aim(),
                    gizmoColour
                            .lineStyle()
                            .withWidth(1)
                            .withOpacity(oneOfMany ? 0.22 : 0.5)
                            .withDashes()
                            .xRay());
            if (!oneOfMany) {
                drawList.addMarker(stop.point(), GizmoColour.HIT_BLOCKED, Symbol.CROSS, 7);
            }
        });
        if (drawList.shows(GizmoType.TARGET_BOUNDS) && verdict.reason() != Reason.RAY_MISSED) {
            drawList.addMarker(
                    ray.aim(), boundsColour(), ray.stop().isPresent() ? Symbol.RING : Symbol.DOT, oneOfMany ? 2.5 : 6);
        }
    }

    private GizmoColour boundsColour() {
        return switch (verdict.containment()) {
            case INSIDE -> GizmoColour.BOUNDS_INSIDE;
            case INTERSECTING -> GizmoColour.BOUNDS_INTERSECTING;
            case OUTSIDE -> GizmoColour.BOUNDS_OUTSIDE;
        };
    }

    private void drawBounds() {
        LineStyle lineStyle = switch (verdict.containment()) {
            case INSIDE -> boundsColour().lineStyle();
            case INTERSECTING -> boundsColour().lineStyle().withDashes();
            case OUTSIDE -> boundsColour().lineStyle().withWidth(1).withOpacity(0.8);
        };
        Wireframes.drawBox(drawList, verdict.bounds().asBox(), lineStyle.xRay());
    }

    private void drawHit(Hit hit, GizmoColour gizmoColour, Symbol symbol, boolean labelled) {
        drawList.addMarker(hit.point(), gizmoColour, symbol, 9);
        drawList.addLine(
                hit.point(),
                hit.point().plusScaled(hit.normal(), NORMAL_LENGTH),
                gizmoColour.lineStyle().withWidth(2).xRay());
        if (labelled && drawList.shows(GizmoType.HITS)) {
            String what = symbol == Symbol.CROSS
                    ? "blocked by " + level.name(hit.entity())
                    : "sees " + level.name(verdict.target());
            drawList.addLabel(hit.point(), what + " · " + Numbers.metres(hit.distance()), gizmoColour.role(), 6);
        }
    }

    /**
     * Outlines and tints whatever hides the target. A large mesh may be the whole level, so it gets only a ring around
     * the hit point.
     */
    void highlightBlockers() {
        LineStyle lineStyle = GizmoColour.BLOCKER.lineStyle().withWidth(2).xRay();
        for (Verdict.Blocker blocker : verdict.blockers()) {
            Hit hit = blocker.hit();
            Shape shape =
                    verdict.view().world().body(hit.entity()).orElseThrow().shape();
            if (shape instanceof Box box) {
                Box inflated =
                        new Box(box.center(), box.axes(), box.halfExtents().plus(0.015, 0.015, 0.015));
                drawList.addFill(new DrawList.Fill(GizmoColour.BLOCKER, 0.3, false, Wireframes.faces(inflated)));
            }
            if (shape.isConvex() || shape.bounds().size().maxComponent() < 10) {
                Wireframes.drawShape(drawList, shape, lineStyle);
            } else {
                Vec3 across = hit.normal().perpendicular().times(0.6);
                List<Vec3> ring = Wireframes.arc(
                        hit.point().plusScaled(hit.normal(), 0.02),
                        across,
                        hit.normal().cross(across),
                        0,
                        360);
                drawList.addFill(new DrawList.Fill(GizmoColour.BLOCKER, 0.4, false, List.of(ring)));
                drawList.addPolyline(ring, lineStyle);
            }
        }
    }
}
