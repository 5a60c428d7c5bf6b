package dev.sightline.ui.timeline;

import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.EventColours;
import dev.sightline.overlay.TrackWording;
import dev.sightline.replay.StateSpan;
import dev.sightline.replay.Track;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.sim.ScanSchedule;
import dev.sightline.sim.StealthEvent;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.settings.Palette;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;

/** Paints the time ruler and the tracks on a canvas. */
record TrackPainter(GraphicsContext graphics, Palette palette, TrackLayout layout, UnaryOperator<String> nameOf) {
    /** Half the width of the mark of an event, in pixels. */
    static final double MARK_RADIUS = 4.5;

    private static final double FONT_SIZE = 10;

    /** A band that is lower than this has no room for text. */
    private static final double MIN_LABELLED_HEIGHT = 9;

    /** A row that is lower than this shows sightings as a thin line, and no awareness curve. */
    private static final double MIN_DETAILED_HEIGHT = 24;

    /** An estimate for the labels on bands, which are too many to measure. The canvas squeezes one that is wider. */
    private static final double LETTER_WIDTH = 5.6;

    private static final int MIN_LETTERS = 4;

    private double x(double tick) {
        return layout.x(tick);
    }

    private void setFill(ColourRole role, double opacity) {
        graphics.setFill(palette.of(role).deriveColor(0, 1, 1, opacity));
    }

    void clear() {
        graphics.clearRect(0, 0, layout.width(), layout.height());
        graphics.setFont(Font.font("Inter", FONT_SIZE));
        graphics.setLineWidth(1.4);
    }

    /** Marks round numbers of seconds, each with its tick, and shades the ticks that have not been played yet. */
    void drawRuler(double tickRate, int playedTo) {
        double minGap = LETTER_WIDTH
                * (rulerLabel(Math.ceil(layout.horizon() / tickRate), tickRate).length() + 2);
        double seconds = DoubleStream.iterate(0.001, step -> step * 10)
                .flatMap(step -> DoubleStream.of(step, 2 * step, 5 * step))
                .filter(step -> step * tickRate >= 1 && x(step * tickRate) - x(0) >= minGap)
                .findFirst()
                .orElseThrow();
        for (int division = 0; division * seconds * tickRate < layout.horizon(); division++) {
            double at = Math.floor(x(division * seconds * tickRate));
            String label = rulerLabel(division * seconds, tickRate);
            setFill(ColourRole.NEUTRAL, 0.18);
            graphics.fillRect(at, 4, 1, layout.height());
            setFill(ColourRole.NEUTRAL, 1);
            if (at + LETTER_WIDTH * label.length() < layout.width()) {
                graphics.fillText(label, at + 5, 13);
            }
        }
        setFill(ColourRole.NEUTRAL, 0.8);
        graphics.fillText("seconds · tick", 8, 13);
        setFill(ColourRole.NEUTRAL, 0.08);
        graphics.fillRect(
                x(playedTo), TrackLayout.RULER_HEIGHT, Math.max(0, x(layout.horizon()) - x(playedTo)), layout.height());
    }

    private static String rulerLabel(double seconds, double tickRate) {
        return Numbers.rounded(seconds, 3) + " s · " + Math.round(seconds * tickRate);
    }

    /**
     * Draws one entity's track: a band in the colour of its alert level, divided into its activities, with its sightings
     * along the top. A tall track adds its scans and its awareness curve. The run before the last edit goes beneath.
     */
    void drawTrack(Track track, Optional<Track> previous, double top, boolean selected) {
        double row = layout.rowHeight();
        boolean detailed = row >= MIN_DETAILED_HEIGHT;
        double previousHeight = layout.comparing() ? Math.max(3, Math.floor(row / 4.4)) : 0;
        double bandTop = top + (detailed ? 4 : 1);
        double bandHeight = top + row - previousHeight - bandTop - (layout.comparing() ? 0 : 1);
        // A guard without a meter is orange for as long as it sees, so its sightings fill the band.
        boolean hasMeter = track.awareness().isPresent();
        double sightHeight = !hasMeter ? bandHeight : detailed ? Math.floor(bandHeight / 2) : 3;
        setFill(ColourRole.NEUTRAL, selected ? 0.2 : detailed ? 0.1 : 0);
        graphics.fillRect(0, top, layout.width(), selected ? row : 1);
        if (detailed) {
            track.schedules().forEach(schedule -> drawScans(schedule, top + 1));
        }
        double stateInset = hasMeter && detailed ? sightHeight + 1 : 0;
        for (Track.AlertSpan span : track.alerts()) {
            double opacity = !track.isGuard() ? 0.1 : span.level() == BehaviourNode.AlertLevel.CALM ? 0.24 : 0.5;
            drawBand(
                    span.from(),
                    span.to(),
                    bandTop + stateInset,
                    bandHeight - stateInset,
                    track.isGuard() ? EventColours.of(span.level()) : ColourRole.NEUTRAL,
                    opacity);
        }
        drawStates(
                track.states(), track.isGuard() ? bandTop + bandHeight - 2 : bandTop, track.isGuard() ? 2 : bandHeight);
        drawSightings(track.sightings(), bandTop, sightHeight);
        drawActivities(
                track.activities(), bandTop + (detailed ? stateInset : 2), bandHeight - (detailed ? stateInset : 2));
        if (detailed) {
            track.awareness().ifPresent(curve -> drawAwareness(curve, bandTop, sightHeight));
        }
        drawDisagreements(track.disagreements(), bandTop, bandHeight);
        previous.ifPresent(before -> drawPreviousRun(before, top + row - previousHeight, previousHeight));
        // A guard that hears a noise is often alerted on the same tick, so the two marks are kept apart.
        for (StealthEvent event : track.moments()) {
            drawMoment(
                    event,
                    event instanceof StealthEvent.Alerted ? bandTop + bandHeight - MARK_RADIUS : bandTop + MARK_RADIUS);
        }
        graphics.setStroke(palette.of(ColourRole.BLOCKED));
        for (int tick : track.markers()) {
            graphics.strokeLine(x(tick) - 4, top + 3, x(tick) + 4, top + 11);
            graphics.strokeLine(x(tick) - 4, top + 11, x(tick) + 4, top + 3);
        }
    }

    /** The band is on the lower half of the track, so that whether Sightline's guard sees still shows above it. */
    private void drawDisagreements(List<Track.Span> spans, double top, double height) {
        double half = Math.ceil(height / 2);
        for (Track.Span span : spans) {
            drawBand(span.from(), span.to(), top + height - half, half, ColourRole.CUT_OFF, 0.85);
            drawLabel(new Track.Span(span.from(), span.to(), "The game differs"), top + height - half, half);
        }
    }

    /** Each kind of state that occurs has a lane of its own, because a target can be lit and hidden at once. */
    private void drawStates(List<StateSpan> spans, double top, double height) {
        List<StateSpan.State> lanes =
                spans.stream().map(StateSpan::state).distinct().sorted().toList();
        for (StateSpan span : spans) {
            double laneHeight = height / lanes.size();
            double laneTop = top + laneHeight * lanes.indexOf(span.state());
            drawBand(
                    span.from(),
                    span.to(),
                    laneTop,
                    laneHeight,
                    EventColours.of(span.state()),
                    laneHeight < MIN_LABELLED_HEIGHT ? 0.9 : 0.5);
            drawLabel(new Track.Span(span.from(), span.to(), TrackWording.words(span, nameOf)), laneTop, laneHeight);
        }
    }

    /** A diamond for a noise that was heard, a triangle for an alarm, and a dot for a throw. */
    private void drawMoment(StealthEvent event, double y) {
        double at = x(event.tick());
        double r = MARK_RADIUS;
        setFill(EventColours.of(event), 1);
        graphics.setStroke(palette.of(ColourRole.SELECTED));
        if (event instanceof StealthEvent.Threw) {
            graphics.fillOval(at - 3, y - 3, 6, 6);
            return;
        }
        boolean isHeard = event instanceof StealthEvent.Heard;
        double[] xs = isHeard ? new double[] {at, at + r, at, at - r} : new double[] {at, at + r, at - r};
        double[] ys = isHeard ? new double[] {y - r, y, y + r, y} : new double[] {y - r, y + r, y + r};
        graphics.fillPolygon(xs, ys, xs.length);
        graphics.save();
        graphics.setLineWidth(0.8);
        graphics.strokePolygon(xs, ys, xs.length);
        graphics.restore();
    }

    /** Sightings may overlap, so each label ends where the next sighting begins. */
    private void drawSightings(List<Track.Span> sightings, double top, double height) {
        List<Track.Span> spans = sightings.stream()
                .sorted(Comparator.comparingInt(Track.Span::from))
                .toList();
        double opacity = height < MIN_LABELLED_HEIGHT ? 1 : 0.7;
        spans.forEach(span -> drawBand(span.from(), span.to(), top, height, ColourRole.SEES, opacity));
        for (int i = 0; i < spans.size(); i++) {
            Track.Span span = spans.get(i);
            int end =
                    i + 1 < spans.size() ? Math.min(span.to(), spans.get(i + 1).from()) : span.to();
            String name =
                    Phrases.shortened(nameOf.apply(span.label()), Math.max(MIN_LETTERS, lettersIn(span.from(), end)));
            drawLabel(new Track.Span(span.from(), end, name), top, height);
        }
    }

    private void drawActivities(List<Track.Span> activities, double top, double height) {
        for (Track.Span span : activities) {
            setFill(ColourRole.SELECTED, 0.5);
            graphics.fillRect(Math.floor(x(span.from())), top, 1, height);
            drawLabel(span, top, height);
        }
    }

    /** Draws the run before the last edit as a thin strip, with its sightings over its alert levels. */
    private void drawPreviousRun(Track track, double top, double height) {
        double half = Math.floor(height / 2);
        if (height >= MIN_LABELLED_HEIGHT) {
            setFill(ColourRole.NEUTRAL, 0.8);
            graphics.fillText("before", layout.nameWidth() - 38, top + height - 2);
        }
        track.sightings().forEach(span -> drawBand(span.from(), span.to(), top + 1, half, ColourRole.SEES, 0.55));
        track.alerts().stream()
                .filter(span -> span.level() != BehaviourNode.AlertLevel.CALM)
                .forEach(span -> drawBand(
                        span.from(), span.to(), top + 1 + half, height - half - 1, EventColours.of(span.level()), 0.4));
        drawStates(track.states(), top + 1, Math.min(height - 1, MIN_LABELLED_HEIGHT - 1));
        for (StealthEvent event : track.moments()) {
            drawBand(event.tick(), event.tick(), top + 1, height - 1, EventColours.of(event), 1);
        }
        setFill(ColourRole.NEUTRAL, 0.7);
        track.activities().forEach(span -> graphics.fillRect(Math.floor(x(span.from())), top + 1, 1, height - 1));
    }

    private void drawScans(ScanSchedule schedule, double top) {
        setFill(ColourRole.NEUTRAL, 0.5);
        double first = x((double) schedule.first());
        if (x((double) schedule.period()) - x(0) < 2.5) {
            graphics.fillRect(first, top, Math.max(0, x(layout.horizon()) - first), 1);
            return;
        }
        for (long tick = schedule.first(); tick <= layout.horizon(); tick += schedule.period()) {
            graphics.fillRect(Math.floor(x((double) tick)), top, 1, 3);
        }
    }

    private double lengthOf(int from, int to) {
        return Math.max(1.5, x(Math.min(layout.horizon(), to)) - x(from));
    }

    private void drawBand(int from, int to, double top, double height, ColourRole role, double opacity) {
        setFill(role, opacity);
        graphics.fillRect(x(from), top, lengthOf(from, to), height);
    }

    private int lettersIn(int from, int to) {
        return (int) ((lengthOf(from, to) - 5) / LETTER_WIDTH);
    }

    private void drawLabel(Track.Span span, double top, double height) {
        String text = span.label();
        double room = lengthOf(span.from(), span.to()) - 5;
        int letters = lettersIn(span.from(), span.to());
        if (height >= MIN_LABELLED_HEIGHT && letters >= MIN_LETTERS) {
            setFill(ColourRole.SELECTED, 0.9);
            graphics.fillText(
                    text.length() <= letters ? text : text.substring(0, letters - 1) + "…",
                    x(span.from()) + 3,
                    top + Math.floor(height / 2) + 4,
                    room);
        }
    }

    private void drawAwareness(IntToDoubleFunction awareness, double top, double height) {
        graphics.setStroke(palette.of(ColourRole.SELECTED).deriveColor(0, 1, 1, 0.7));
        for (double at = x(0); at < x(layout.horizon()); at += 2) {
            double from = awareness.applyAsDouble(layout.tickAt(at));
            double to = awareness.applyAsDouble(layout.tickAt(at + 2));
            if (from + to > 0) {
                graphics.strokeLine(at, top + height * (1 - from), at + 2, top + height * (1 - to));
            }
        }
    }

    /** Greys the ticks after a recording, on which everything stands still. */
    void drawEndOfRecording(int lastTick) {
        double room = x(layout.horizon()) - x(lastTick);
        String label = "Not recorded";
        graphics.setFill(palette.of(Palette.Surface.BACKGROUND).deriveColor(0, 1, 1, 0.8));
        graphics.fillRect(x(lastTick), TrackLayout.RULER_HEIGHT, Math.max(0, room), layout.height());
        if (room > LETTER_WIDTH * (label.length() + 2)) {
            setFill(ColourRole.NEUTRAL, 1);
            graphics.fillText(label, x(lastTick) + 6, layout.height() - 5);
        }
    }

    void drawLoop(Playback.Loop loop) {
        setFill(ColourRole.TARGET, 0.12);
        graphics.fillRect(x(loop.from()), 0, x(loop.to()) - x(loop.from()), layout.height());
        setFill(ColourRole.TARGET, 0.9);
        graphics.fillRect(x(loop.from()), 0, x(loop.to()) - x(loop.from()), 3);
    }

    /** A line through all tracks, with a head on the ruler. */
    void drawMarker(int tick, ColourRole role) {
        double at = Math.floor(x(tick));
        setFill(role, 1);
        graphics.fillRect(at, 6, 1.5, layout.height());
        graphics.fillPolygon(new double[] {at - 5, at + 6.5, at + 0.75}, new double[] {0, 0, 9}, 3);
    }
}
