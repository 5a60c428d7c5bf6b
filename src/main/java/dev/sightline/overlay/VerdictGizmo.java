package dev.sightline.overlay;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Symbol;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Margin;
import dev.sightline.vision.Reason;
import dev.sightline.vision.RuleEvidence;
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

    /** The colour of a ray that reaches the target. It is that for "sees" only once the log has reported the sighting. */
    private final GizmoColour clearColour;

    private final boolean seenOnLastScan;
    private final String targetName;

    /** For a verdict that belongs to no run, and so has no last scan to differ from. */
    VerdictGizmo(DrawList drawList, Verdict verdict) {
        this(drawList, verdict, verdict.seen(), verdict.view().world().level().name(verdict.target()));
    }

    /** {@code seenOnLastScan} differs from the verdict between the scans of a sensor that has an interval. */
    VerdictGizmo(DrawList drawList, Verdict verdict, boolean seenOnLastScan, String targetName) {
        this.drawList = drawList;
        this.verdict = verdict;
        this.seenOnLastScan = seenOnLastScan;
        level = verdict.view().world().level();
        eye = verdict.view().rayOrigin();
        this.targetName = targetName;
        clearColour = !verdict.seen()
                ? GizmoColour.RAY_MISSED
                : seenOnLastScan ? GizmoColour.RAY_CLEAR : GizmoColour.RAY_PENDING;
    }

    /** Draws only the line of sight, if the target is seen. */
    void drawBrief() {
        if (!verdict.reason().isCover()) {
            ruleGizmo().ifPresentOrElse(RuleEvidenceGizmo::drawBrief, this::drawLineOfSight);
        }
        drawStaleSighting();
    }

    private Optional<RuleEvidenceGizmo> ruleGizmo() {
        return verdict.rule().map(evidence -> new RuleEvidenceGizmo(drawList, verdict, evidence, clearColour));
    }

    private void drawLineOfSight() {
        verdict.sighting()
                .ifPresent(sighting -> drawList.addArrow(
                        eye,
                        sighting.hit().point(),
                        clearColour.lineStyle().withWidth(2.2).xRay()));
    }

    /** Until its next scan, a guard goes on seeing a target that has left its view. */
    private void drawStaleSighting() {
        if (seenOnLastScan && !verdict.seen()) {
            drawList.addLine(
                    eye,
                    verdict.bounds().center(),
                    GizmoColour.RAY_CLEAR.lineStyle().withDashes().xRay());
        }
    }

    /** Draws all the evidence, with text labels if {@code labelled} is set. */
    void drawFull(boolean labelled) {
        verdict.exposure().ifPresent(exposure -> new ExposureGizmo(drawList, verdict, exposure).draw(labelled));
        drawStaleSighting();
        drawBounds();
        // The rays of a target in the dark or in hiding are those that would be cast without that, and decide nothing.
        if (verdict.reason().isCover()) {
            return;
        }
        Optional<RuleEvidenceGizmo> rule = ruleGizmo();
        rule.ifPresentOrElse(gizmo -> gizmo.drawFull(labelled), this::drawRays);
        verdict.sighting().ifPresent(sighting -> drawSighting(sighting.hit(), labelled));
        if (!verdict.seen()) {
            verdict.mainBlocker().ifPresent(blocker -> drawBlock(blocker.hit(), labelled));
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
        drawLineOfSight();
    }

    private void drawRay(SightRay ray, boolean oneOfMany) {
        GizmoColour gizmoColour = ray.stop().isPresent() ? GizmoColour.RAY_BLOCKED : clearColour;
        LineStyle lineStyle = oneOfMany
                ? gizmoColour.lineStyle().withWidth(1).withOpacity(0.3).xRay()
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
                    ray.aim(), boundsColour(), ray.stop().isPresent() ? Symbol.RING : Symbol.DOT, oneOfMany ? 2 : 6);
        }
    }

    private GizmoColour boundsColour() {
        if (verdict.seen()) {
            return seenOnLastScan ? GizmoColour.BOUNDS_SEEN : GizmoColour.BOUNDS_OUTSIDE;
        }
        return switch (verdict.containment()) {
            case INSIDE -> GizmoColour.BOUNDS_INSIDE;
            case INTERSECTING -> GizmoColour.BOUNDS_INTERSECTING;
            case OUTSIDE -> GizmoColour.BOUNDS_OUTSIDE;
        };
    }

    private void drawBounds() {
        LineStyle lineStyle = switch (verdict.containment()) {
            case INSIDE -> boundsColour().lineStyle().withWidth(1);
            case INTERSECTING -> boundsColour().lineStyle().withWidth(1).withDashes();
            case OUTSIDE -> boundsColour().lineStyle().withWidth(1).withOpacity(0.45);
        };
        Wireframes.drawBox(drawList, verdict.bounds().asBox(), lineStyle.xRay());
    }

    /** A rule that measures its range is labelled with that distance, as its explanation is. */
    private void drawSighting(Hit hit, boolean labelled) {
        GizmoColour gizmoColour = seenOnLastScan ? GizmoColour.HIT_CLEAR : GizmoColour.HIT_PENDING;
        double distance = verdict.rule()
                .filter(evidence ->
                        verdict.view().resolvedSensor().rule().orElseThrow().measuresRange())
                .map(RuleEvidence::range)
                .orElse(hit.distance());
        String text = seenOnLastScan
                ? "sees " + targetName + " · " + Numbers.metres(distance)
                : targetName + " is in view, but not yet seen";
        drawHit(hit, gizmoColour, Symbol.DOT, labelled, text);
    }

    private void drawBlock(Hit hit, boolean labelled) {
        String text = "blocked by " + level.name(hit.entity()) + " · " + Numbers.metres(hit.distance());
        drawHit(hit, GizmoColour.HIT_BLOCKED, Symbol.CROSS, labelled, text);
    }

    private void drawHit(Hit hit, GizmoColour gizmoColour, Symbol symbol, boolean labelled, String text) {
        drawList.addMarker(hit.point(), gizmoColour, symbol, symbol == Symbol.DOT ? 6 : 9);
        drawList.addLine(
                hit.point(),
                hit.point().plusScaled(hit.normal(), NORMAL_LENGTH),
                gizmoColour.lineStyle().withWidth(2).xRay());
        if (labelled && drawList.shows(GizmoType.HITS)) {
            drawList.addLabel(hit.point(), text, gizmoColour.role(), 6);
        }
    }

    /**
     * Outlines and tints whatever hides the target. A large mesh may be the whole level, so it gets only a ring around
     * the hit point.
     */
    void highlightBlockers() {
        LineStyle lineStyle = GizmoColour.BLOCKER.lineStyle().withWidth(2).xRay();
        if (verdict.reason() == Reason.CONCEALED) {
            int place = verdict.exposure().orElseThrow().hidingPlace().orElseThrow();
            Wireframes.drawShape(
                    drawList, verdict.view().world().body(place).orElseThrow().shape(), lineStyle);
        }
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
