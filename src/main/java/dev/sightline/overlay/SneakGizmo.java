package dev.sightline.overlay;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.sneak.Blocker;
import dev.sightline.analysis.sneak.RouteMargin;
import dev.sightline.analysis.sneak.SneakResult;
import dev.sightline.analysis.sneak.SneakRoute;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;

/** Draws an unseen route with its waits or, if there is none, how far the agent gets and which sensors block it. */
public final class SneakGizmo {
    private static final Vec3 LIFT = new Vec3(0, 0.06, 0);

    /** A wait shorter than this many seconds gets a ring but no label. */
    private static final double MIN_LABELLED_WAIT = 0.3;

    private SneakGizmo() {}

    public static void draw(DrawList drawList, SneakResult sneak) {
        SneakRoute route = sneak.route();
        TargetProxy proxy = sneak.query().proxy();
        Aabb bounds = proxy.bounds(false);
        Vec3 toFeet = LIFT.plus(
                0,
                bounds.isEmpty()
                        ? 0
                        : Math.min(0, bounds.minY() - proxy.authoredPosition().y()),
                0);
        LineStyle lineStyle = GizmoColour.SNEAK.lineStyle().withWidth(3).xRay();
        for (int i = 0; i < route.stops().size(); i++) {
            SneakRoute.Stop stop = route.stops().get(i);
            Vec3 position = stop.position().plus(toFeet);
            if (i > 0) {
                drawList.addLine(
                        route.stops().get(i - 1).position().plus(toFeet),
                        position,
                        stop.crouched() ? lineStyle.withDashes() : lineStyle);
            }
            double seconds = route.secondsAt(stop);
            if (stop.waits()) {
                drawList.addMarker(
                        position, GizmoColour.SNEAK_WAIT, DrawList.Symbol.RING, seconds < MIN_LABELLED_WAIT ? 6 : 12);
            }
            if (seconds >= MIN_LABELLED_WAIT) {
                drawList.addLabel(
                        position,
                        "wait " + Numbers.brief(seconds) + " s"
                                + stop.waitsFor()
                                        .map(sensor -> " for " + sensor.label())
                                        .orElse(""),
                        ColourRole.SUSPICIOUS,
                        8);
            }
        }
        Vec3 end = route.last().position().plus(toFeet);
        sneak.margin().ifPresent(margin -> drawTightest(drawList, margin, toFeet));
        if (sneak.isFound()) {
            drawList.addMarker(end, GizmoColour.SNEAK, DrawList.Symbol.DOT, 11);
            drawList.addLabel(end, sneak.query().unnoticed() + ", tick " + route.arrivalTick(), ColourRole.TARGET, 10);
            return;
        }
        Vec3 goal = sneak.query().destination().position();
        drawList.addLine(
                end,
                goal.plus(LIFT),
                GizmoColour.SNEAK_CLOSED.lineStyle().withDashes().onTop());
        drawList.addMarker(goal, GizmoColour.SNEAK_CLOSED, DrawList.Symbol.RING, 14);
        drawList.addMarker(end, GizmoColour.SNEAK_CLOSED, DrawList.Symbol.CROSS, 12);
        drawList.addLabel(
                end,
                switch (sneak.failure().orElseThrow()) {
                    case SEEN_AT_START -> "seen at the start by " + Blocker.list(sneak.blockedBy());
                    case WATCHED, GUARDS_REACT -> "closed by " + Blocker.list(sneak.blockedBy());
                    case HEARD -> "heard by " + Blocker.names(sneak.blockedBy(), Blocker.Kind.HEARING);
                    case BLOCKED -> "no room to pass " + Blocker.names(sneak.blockedBy(), Blocker.Kind.BODY);
                    case TOO_TIGHT -> "too tight";
                    case OUT_OF_TIME -> "time runs out";
                    case UNREACHABLE -> "as near as it gets";
                },
                ColourRole.SEES,
                10);
    }

    private static void drawTightest(DrawList drawList, RouteMargin margin, Vec3 toFeet) {
        margin.tightest().ifPresent(moment -> {
            Vec3 position = moment.position().plus(toFeet);
            drawList.addMarker(position, GizmoColour.SNEAK_TIGHTEST, DrawList.Symbol.RING, 20);
            drawList.addLabel(
                    position, "tightest: " + margin.phrase() + " " + moment.relativeToBlocker(), ColourRole.SEES, 11);
        });
    }
}
