package dev.sightline.overlay;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Sketch.Symbol;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Margin;
import dev.sightline.vision.Reason;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.Verdict.Hit;
import dev.sightline.vision.Verdict.SightRay;
import dev.sightline.world.Level;
import java.util.List;

/**
 * Draws the evidence recorded in a verdict: rays, hits, the target's bounds and the margin. It runs no visibility tests
 * of its own.
 */
final class VerdictGizmo {
    private static final double NORMAL_LENGTH = 0.4;

    private final Sketch sketch;
    private final Verdict verdict;
    private final Level level;
    private final Vec3 eye;

    VerdictGizmo(Sketch sketch, Verdict verdict) {
        this.sketch = sketch;
        this.verdict = verdict;
        level = verdict.viewpoint().world().level();
        eye = verdict.viewpoint().eye();
    }

    /** Draws only the line of sight, if the target is seen. */
    void brief() {
        verdict.sighting()
                .ifPresent(sighting -> sketch.line(
                        eye, sighting.hit().point(), Ink.RAY_CLEAR.pen().xRay()));
    }

    /** Draws all the evidence, with text labels if {@code labelled} is set. */
    void full(boolean labelled) {
        boolean many = verdict.rays().size() > 6;
        verdict.rays().forEach(ray -> ray(ray, many));
        bounds();
        verdict.sighting().ifPresent(sighting -> {
            sketch.line(eye, sighting.hit().point(), Ink.RAY_CLEAR.pen().wide(2).xRay());
            hit(sighting.hit(), Ink.HIT_CLEAR, Symbol.DOT, labelled);
        });
        if (!verdict.seen()) {
            verdict.mainBlocker().ifPresent(blocker -> hit(blocker.hit(), Ink.HIT_BLOCKED, Symbol.CROSS, labelled));
        }
        verdict.outside()
                .filter(outside -> labelled && sketch.shows(Gizmo.SIGHT_RAYS))
                .ifPresent(outside -> {
                    sketch.line(
                            eye,
                            outside.point(),
                            Ink.RAY_MISSED.pen().wide(1).dashes().xRay());
                    sketch.mark(outside.point(), Ink.RAY_MISSED, Symbol.RING, 7);
                    if (!outside.margins().isEmpty()) {
                        sketch.note(
                                outside.point(),
                                Phrases.list(outside.margins().stream()
                                        .map(Margin::describe)
                                        .toList()),
                                Tone.NEUTRAL,
                                4);
                    }
                });
    }

    private void ray(SightRay ray, boolean oneOfMany) {
        Ink ink = ray.stop().isPresent()
                ? Ink.RAY_BLOCKED
                : verdict.reason() == Reason.RAY_MISSED ? Ink.RAY_MISSED : Ink.RAY_CLEAR;
        Pen pen = oneOfMany ? ink.pen().wide(1).faded(0.4) : ink.pen().xRay();
        sketch.line(eye, ray.stop().map(Hit::point).orElse(ray.aim()), pen);
        ray.stop().ifPresent(stop -> {
            sketch.line(
                    stop.point(),
                    ray.aim(),
                    ink.pen().wide(1).faded(oneOfMany ? 0.22 : 0.5).dashes().xRay());
            if (!oneOfMany) {
                sketch.mark(stop.point(), Ink.HIT_BLOCKED, Symbol.CROSS, 7);
            }
        });
        if (sketch.shows(Gizmo.TARGET_BOUNDS) && verdict.reason() != Reason.RAY_MISSED) {
            sketch.mark(ray.aim(), boundsInk(), ray.stop().isPresent() ? Symbol.RING : Symbol.DOT, oneOfMany ? 2.5 : 6);
        }
    }

    private Ink boundsInk() {
        return switch (verdict.containment()) {
            case INSIDE -> Ink.BOUNDS_INSIDE;
            case INTERSECTING -> Ink.BOUNDS_INTERSECTING;
            case OUTSIDE -> Ink.BOUNDS_OUTSIDE;
        };
    }

    private void bounds() {
        Pen pen = switch (verdict.containment()) {
            case INSIDE -> boundsInk().pen();
            case INTERSECTING -> boundsInk().pen().dashes();
            case OUTSIDE -> boundsInk().pen().wide(1).faded(0.8);
        };
        Wires.box(sketch, verdict.bounds().asBox(), pen.xRay());
    }

    private void hit(Hit hit, Ink ink, Symbol symbol, boolean labelled) {
        sketch.mark(hit.point(), ink, symbol, 9);
        sketch.line(
                hit.point(),
                hit.point().along(hit.normal(), NORMAL_LENGTH),
                ink.pen().wide(2).xRay());
        if (labelled && sketch.shows(Gizmo.HITS)) {
            String what = symbol == Symbol.CROSS
                    ? "blocked by " + level.name(hit.entity())
                    : "sees " + level.name(verdict.target());
            sketch.note(hit.point(), what + " · " + Numbers.metres(hit.distance()), ink.tone(), 6);
        }
    }

    /**
     * Outlines and tints whatever hides the target. A large mesh may be the whole level, so it gets only a ring around
     * the hit point.
     */
    void highlightBlockers() {
        Pen pen = Ink.BLOCKER.pen().wide(2).xRay();
        for (Verdict.Blocker blocker : verdict.blockers()) {
            Hit hit = blocker.hit();
            Shape shape =
                    verdict.viewpoint().world().body(hit.entity()).orElseThrow().shape();
            if (shape instanceof Box box) {
                Box skin = new Box(box.center(), box.axes(), box.half().plus(0.015, 0.015, 0.015));
                sketch.wash(new Sketch.Wash(Ink.BLOCKER, 0.3, false, Wires.faces(skin)));
            }
            if (shape.isConvex() || shape.bounds().size().largest() < 10) {
                Wires.shape(sketch, shape, pen);
            } else {
                Vec3 across = hit.normal().perpendicular().times(0.6);
                List<Vec3> ring = Wires.arc(
                        hit.point().along(hit.normal(), 0.02),
                        across,
                        hit.normal().cross(across),
                        0,
                        360);
                sketch.wash(new Sketch.Wash(Ink.BLOCKER, 0.4, false, List.of(ring)));
                sketch.path(ring, pen);
            }
        }
    }
}
