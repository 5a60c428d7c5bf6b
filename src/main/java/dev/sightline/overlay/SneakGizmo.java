package dev.sightline.overlay;

import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.sneak.Itinerary;
import dev.sightline.analysis.sneak.Sneak;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;

/** Draws an unseen route with its waits or, if there is none, how far the agent gets and which sensors block it. */
public final class SneakGizmo {
    private static final Vec3 LIFT = new Vec3(0, 0.06, 0);

    /** A wait shorter than this many seconds gets a ring but no label. */
    private static final double WORTH_A_NOTE = 0.3;

    private SneakGizmo() {}

    public static void draw(Sketch sketch, Sneak sneak) {
        Itinerary way = sneak.itinerary();
        Figure figure = sneak.mission().figure();
        Aabb bounds = figure.bounds(false);
        Vec3 toFeet = LIFT.plus(
                0,
                bounds.isEmpty() ? 0 : Math.min(0, bounds.minY() - figure.home().y()),
                0);
        Pen pen = Ink.SNEAK.pen().wide(3).xRay();
        for (int i = 0; i < way.stops().size(); i++) {
            Itinerary.Stop stop = way.stops().get(i);
            Vec3 at = stop.position().plus(toFeet);
            if (i > 0) {
                sketch.line(way.stops().get(i - 1).position().plus(toFeet), at, stop.crouched() ? pen.dashes() : pen);
            }
            double seconds = way.secondsAt(stop);
            if (stop.waits()) {
                sketch.mark(at, Ink.SNEAK_WAIT, Sketch.Symbol.RING, seconds < WORTH_A_NOTE ? 6 : 12);
            }
            if (seconds >= WORTH_A_NOTE) {
                sketch.note(
                        at,
                        "wait " + Numbers.brief(seconds) + " s"
                                + stop.waitsFor()
                                        .map(sensor -> " for " + sensor.label())
                                        .orElse(""),
                        Tone.SUSPICIOUS,
                        8);
            }
        }
        Vec3 end = way.last().position().plus(toFeet);
        if (sneak.isFound()) {
            sketch.mark(end, Ink.SNEAK, Sketch.Symbol.DOT, 11);
            sketch.note(end, "unseen, tick " + way.arrivalTick(), Tone.TARGET, 10);
            return;
        }
        Vec3 goal = sneak.mission().destination().place();
        sketch.line(end, goal.plus(LIFT), Ink.SNEAK_CLOSED.pen().dashes().onTop());
        sketch.mark(goal, Ink.SNEAK_CLOSED, Sketch.Symbol.RING, 14);
        sketch.mark(end, Ink.SNEAK_CLOSED, Sketch.Symbol.CROSS, 12);
        sketch.note(
                end,
                switch (sneak.failure().orElseThrow()) {
                    case SEEN_AT_START -> "seen at the start by " + SensorName.list(sneak.closedBy());
                    case WATCHED, GUARDS_REACT -> "closed by " + SensorName.list(sneak.closedBy());
                    case OUT_OF_TIME -> "time runs out";
                    case UNREACHABLE -> "as near as it gets";
                },
                Tone.SEES,
                10);
    }
}
