package dev.sightline.ui.timeline;

import dev.sightline.overlay.ColourRole;
import dev.sightline.replay.Track;
import dev.sightline.sim.ScanSchedule;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.settings.Palette;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import javafx.scene.canvas.GraphicsContext;

/**
 * Paints the time ruler and the tracks on a canvas.
 *
 * @param width the canvas's width in pixels
 * @param horizon the tick at the right-hand end
 */
record TrackPainter(GraphicsContext graphics, Palette palette, double width, int horizon) {
    static final double NAME_WIDTH = 104;
    static final double RULER_HEIGHT = 20;
    static final double TRACK_HEIGHT = 34;
    static final double PREVIOUS_RUN_HEIGHT = 9;

    private static final double RIGHT_MARGIN = 10;
    private static final double BAND_HEIGHT = 13;

    double x(double tick) {
        return NAME_WIDTH + (width - NAME_WIDTH - RIGHT_MARGIN) * tick / horizon;
    }

    int tickAt(double x) {
        return (int) Math.max(0, Math.min(horizon, Math.round((x - NAME_WIDTH) / (x(1) - x(0)))));
    }

    private void setFill(ColourRole role, double opacity) {
        graphics.setFill(palette.of(role).deriveColor(0, 1, 1, opacity));
    }

    void drawRuler(double tickRate, int playedTo, double height) {
        double seconds = DoubleStream.iterate(0.1, step -> step * 10)
                .flatMap(step -> DoubleStream.of(step, 2 * step, 5 * step))
                .filter(step -> x(step * tickRate) - x(0) >= 48)
                .findFirst()
                .orElseThrow();
        for (int division = 0; division * seconds * tickRate < horizon; division++) {
            double at = Math.floor(x(division * seconds * tickRate));
            setFill(ColourRole.NEUTRAL, 0.14);
            graphics.fillRect(at, 4, 1, height);
            setFill(ColourRole.NEUTRAL, 0.85);
            graphics.fillText(Numbers.rounded(division * seconds, 1) + " s", at + 4, 13);
        }
        setFill(ColourRole.NEUTRAL, 0.08);
        graphics.fillRect(x(playedTo), RULER_HEIGHT, Math.max(0, x(horizon) - x(playedTo)), height);
    }

    /**
     * Draws one entity's track. Its scans are small marks along the top edge, the upper band holds its sightings and
     * its awareness curve, and the lower band holds its behaviour.
     */
    void drawTrack(Track track, double top, boolean selected) {
        setFill(ColourRole.NEUTRAL, 0.16);
        graphics.fillRect(0, top, width, 1);
        setFill(selected ? ColourRole.SELECTED : ColourRole.NEUTRAL, 1);
        graphics.fillText(ellipsise(track.name(), NAME_WIDTH - 12), 10, top + TRACK_HEIGHT / 2 + 4);
        track.schedules().forEach(schedule -> drawScans(schedule, top + 1));
        track.sightings().forEach(span -> drawSpan(span, top + 4, BAND_HEIGHT + 2, ColourRole.SEES, 0.6, true));
        track.awareness().ifPresent(curve -> drawAwareness(curve, top + 4, BAND_HEIGHT + 2));
        for (int i = 0; i < track.activities().size(); i++) {
            drawSpan(
                    track.activities().get(i),
                    top + BAND_HEIGHT + 7,
                    BAND_HEIGHT,
                    ColourRole.CALM,
                    i % 2 == 0 ? 0.2 : 0.36,
                    true);
        }
        graphics.setStroke(palette.of(ColourRole.BLOCKED));
        for (int tick : track.markers()) {
            graphics.strokeLine(x(tick) - 4, top + 7, x(tick) + 4, top + 15);
            graphics.strokeLine(x(tick) - 4, top + 15, x(tick) + 4, top + 7);
        }
    }

    /** Draws the run before the last edit as a thin strip: its sightings, and a mark at each change of behaviour. */
    void drawPreviousRun(Track track, double top) {
        setFill(ColourRole.NEUTRAL, 0.6);
        graphics.fillText("before", NAME_WIDTH - 38, top + PREVIOUS_RUN_HEIGHT - 2);
        track.sightings()
                .forEach(span -> drawSpan(span, top + 2, PREVIOUS_RUN_HEIGHT - 4, ColourRole.SEES, 0.35, false));
        setFill(ColourRole.NEUTRAL, 0.7);
        track.activities()
                .forEach(span -> graphics.fillRect(Math.floor(x(span.from())), top + 1, 1, PREVIOUS_RUN_HEIGHT - 2));
    }

    private void drawScans(ScanSchedule schedule, double top) {
        setFill(ColourRole.NEUTRAL, 0.5);
        if (x((double) schedule.period()) - x(0) < 2.5) {
            graphics.fillRect(
                    x((double) schedule.first()), top, Math.max(0, x(horizon) - x((double) schedule.first())), 1);
            return;
        }
        for (long tick = schedule.first(); tick <= horizon; tick += schedule.period()) {
            graphics.fillRect(Math.floor(x((double) tick)), top, 1, 3);
        }
    }

    private void drawSpan(
            Track.Span span, double top, double height, ColourRole role, double opacity, boolean labelled) {
        double length = Math.max(1.5, x(Math.min(horizon, span.to())) - x(span.from()));
        setFill(role, opacity);
        graphics.fillRect(x(span.from()), top, length, height);
        if (labelled && length > 24) {
            setFill(ColourRole.SELECTED, 0.9);
            graphics.fillText(ellipsise(span.label(), length - 5), x(span.from()) + 3, top + height - 3);
        }
    }

    private void drawAwareness(IntToDoubleFunction awareness, double top, double height) {
        graphics.setStroke(palette.of(ColourRole.SUSPICIOUS));
        for (double at = x(0); at < x(horizon); at += 2) {
            double from = awareness.applyAsDouble(tickAt(at));
            double to = awareness.applyAsDouble(tickAt(at + 2));
            if (from + to > 0) {
                graphics.strokeLine(at, top + height * (1 - from), at + 2, top + height * (1 - to));
            }
        }
    }

    private static String ellipsise(String text, double pixels) {
        int maxChars = (int) (pixels / 5.6);
        return text.length() <= maxChars ? text : text.substring(0, Math.max(0, maxChars - 1)) + "…";
    }

    void drawLoop(Playback.Loop loop, double height) {
        setFill(ColourRole.TARGET, 0.12);
        graphics.fillRect(x(loop.from()), 0, x(loop.to()) - x(loop.from()), height);
        setFill(ColourRole.TARGET, 0.9);
        graphics.fillRect(x(loop.from()), 0, x(loop.to()) - x(loop.from()), 3);
    }

    /** A line through all tracks, with a head on the ruler. */
    void drawMarker(int tick, ColourRole role, double height) {
        double at = Math.floor(x(tick));
        setFill(role, 1);
        graphics.fillRect(at, 6, 1.5, height);
        graphics.fillPolygon(new double[] {at - 5, at + 6.5, at + 0.75}, new double[] {0, 0, 9}, 3);
    }
}
