package dev.sightline.ui.timeline;

import dev.sightline.overlay.Tone;
import dev.sightline.replay.Track;
import dev.sightline.sim.Schedule;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.Playback;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import javafx.scene.canvas.GraphicsContext;

/**
 * Paints the time ruler and the tracks on a canvas.
 *
 * @param width the canvas's width in pixels
 * @param horizon the tick at the right-hand end
 */
record TrackPainter(GraphicsContext pen, Palette palette, double width, int horizon) {
    static final double NAME_WIDTH = 104;
    static final double RULER_HEIGHT = 20;
    static final double TRACK_HEIGHT = 34;
    static final double GHOST_HEIGHT = 9;

    private static final double RIGHT_MARGIN = 10;
    private static final double BAND = 13;

    double x(double tick) {
        return NAME_WIDTH + (width - NAME_WIDTH - RIGHT_MARGIN) * tick / horizon;
    }

    int tickAt(double x) {
        return (int) Math.max(0, Math.min(horizon, Math.round((x - NAME_WIDTH) / (x(1) - x(0)))));
    }

    private void fill(Tone tone, double opacity) {
        pen.setFill(palette.of(tone).deriveColor(0, 1, 1, opacity));
    }

    void ruler(double tickRate, int playedTo, double height) {
        double seconds = DoubleStream.iterate(0.1, step -> step * 10)
                .flatMap(step -> DoubleStream.of(step, 2 * step, 5 * step))
                .filter(step -> x(step * tickRate) - x(0) >= 48)
                .findFirst()
                .orElseThrow();
        for (int mark = 0; mark * seconds * tickRate < horizon; mark++) {
            double at = Math.floor(x(mark * seconds * tickRate));
            fill(Tone.NEUTRAL, 0.14);
            pen.fillRect(at, 4, 1, height);
            fill(Tone.NEUTRAL, 0.85);
            pen.fillText(Numbers.rounded(mark * seconds, 1) + " s", at + 4, 13);
        }
        fill(Tone.NEUTRAL, 0.08);
        pen.fillRect(x(playedTo), RULER_HEIGHT, Math.max(0, x(horizon) - x(playedTo)), height);
    }

    /**
     * Draws one entity's track. Its scans are small marks along the top edge, the upper band holds its sightings and
     * its awareness curve, and the lower band holds its behaviour.
     */
    void track(Track track, double top, boolean selected) {
        fill(Tone.NEUTRAL, 0.16);
        pen.fillRect(0, top, width, 1);
        fill(selected ? Tone.SELECTED : Tone.NEUTRAL, 1);
        pen.fillText(shortened(track.name(), NAME_WIDTH - 12), 10, top + TRACK_HEIGHT / 2 + 4);
        track.looks().forEach(schedule -> looks(schedule, top + 1));
        track.sightings().forEach(span -> bar(span, top + 4, BAND + 2, Tone.SEES, 0.6, true));
        track.awareness().ifPresent(curve -> curve(curve, top + 4, BAND + 2));
        for (int i = 0; i < track.activities().size(); i++) {
            bar(track.activities().get(i), top + BAND + 7, BAND, Tone.CALM, i % 2 == 0 ? 0.2 : 0.36, true);
        }
        pen.setStroke(palette.of(Tone.BLOCKED));
        for (int tick : track.marks()) {
            pen.strokeLine(x(tick) - 4, top + 7, x(tick) + 4, top + 15);
            pen.strokeLine(x(tick) - 4, top + 15, x(tick) + 4, top + 7);
        }
    }

    /** Draws the run before the last edit as a thin strip: its sightings, and a mark at each change of behaviour. */
    void ghost(Track track, double top) {
        fill(Tone.NEUTRAL, 0.6);
        pen.fillText("before", NAME_WIDTH - 38, top + GHOST_HEIGHT - 2);
        track.sightings().forEach(span -> bar(span, top + 2, GHOST_HEIGHT - 4, Tone.SEES, 0.35, false));
        fill(Tone.NEUTRAL, 0.7);
        track.activities().forEach(span -> pen.fillRect(Math.floor(x(span.from())), top + 1, 1, GHOST_HEIGHT - 2));
    }

    private void looks(Schedule schedule, double top) {
        fill(Tone.NEUTRAL, 0.5);
        if (x((double) schedule.period()) - x(0) < 2.5) {
            pen.fillRect(x((double) schedule.first()), top, Math.max(0, x(horizon) - x((double) schedule.first())), 1);
            return;
        }
        for (long tick = schedule.first(); tick <= horizon; tick += schedule.period()) {
            pen.fillRect(Math.floor(x((double) tick)), top, 1, 3);
        }
    }

    private void bar(Track.Span span, double top, double height, Tone tone, double opacity, boolean labelled) {
        double length = Math.max(1.5, x(Math.min(horizon, span.to())) - x(span.from()));
        fill(tone, opacity);
        pen.fillRect(x(span.from()), top, length, height);
        if (labelled && length > 24) {
            fill(Tone.SELECTED, 0.9);
            pen.fillText(shortened(span.label(), length - 5), x(span.from()) + 3, top + height - 3);
        }
    }

    private void curve(IntToDoubleFunction awareness, double top, double height) {
        pen.setStroke(palette.of(Tone.SUSPICIOUS));
        for (double at = x(0); at < x(horizon); at += 2) {
            double from = awareness.applyAsDouble(tickAt(at));
            double to = awareness.applyAsDouble(tickAt(at + 2));
            if (from + to > 0) {
                pen.strokeLine(at, top + height * (1 - from), at + 2, top + height * (1 - to));
            }
        }
    }

    private static String shortened(String text, double pixels) {
        int room = (int) (pixels / 5.6);
        return text.length() <= room ? text : text.substring(0, Math.max(0, room - 1)) + "…";
    }

    void loop(Playback.Loop loop, double height) {
        fill(Tone.TARGET, 0.12);
        pen.fillRect(x(loop.from()), 0, x(loop.to()) - x(loop.from()), height);
        fill(Tone.TARGET, 0.9);
        pen.fillRect(x(loop.from()), 0, x(loop.to()) - x(loop.from()), 3);
    }

    /** A line through all tracks, with a head on the ruler. */
    void marker(int tick, Tone tone, double height) {
        double at = Math.floor(x(tick));
        fill(tone, 1);
        pen.fillRect(at, 6, 1.5, height);
        pen.fillPolygon(new double[] {at - 5, at + 6.5, at + 0.75}, new double[] {0, 0, 9}, 3);
    }
}
