package dev.sightline.io.report;

import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.EventColours;
import dev.sightline.overlay.TrackWording;
import dev.sightline.replay.StateSpan;
import dev.sightline.replay.Track;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import dev.sightline.sim.StealthEvent;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.text.TickTimes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Draws some of the timeline's tracks as the window does: a band in the colour of each guard's alert level, divided into
 * its activities, with its sightings and its meter above.
 */
final class TimelineChart {
    private static final double NAME_WIDTH = 170;
    private static final double WIDTH = Projection.WIDTH - NAME_WIDTH - 12;
    private static final double RULER_HEIGHT = 22;
    private static final double ROW_PADDING = 5;
    private static final double BAND_HEIGHT = 14;
    private static final double FONT_SIZE = 10.5;
    private static final double MIN_LABEL_WIDTH = 30;
    private static final double MIN_DIVISION_WIDTH = 95;

    private final int ticks;
    private final TickTimes times;
    private final UnaryOperator<String> nameOf;
    private final List<Element> shapes = new ArrayList<>();

    /** A sample of each kind of thing that has been drawn, by its label. */
    private final Map<String, Element> samples = new LinkedHashMap<>();

    /** What has been drawn at each pixel of the row, so that a long run's many short spans do not swell the page. */
    private final Set<List<Object>> drawn = new HashSet<>();

    private TimelineChart(int ticks, TickTimes times, UnaryOperator<String> nameOf) {
        this.ticks = ticks;
        this.times = times;
        this.nameOf = nameOf;
    }

    /** {@code headingOf} gives the text at the start of an entity's row. */
    static Element of(
            List<Track> tracks,
            int ticks,
            TickTimes times,
            UnaryOperator<String> nameOf,
            UnaryOperator<String> headingOf) {
        TimelineChart chart = new TimelineChart(ticks, times, nameOf);
        double height = RULER_HEIGHT
                + tracks.stream().mapToDouble(TimelineChart::heightOf).sum();
        chart.drawRuler(height);
        double top = RULER_HEIGHT;
        for (Track track : tracks) {
            chart.drawTrack(track, headingOf.apply(track.id()), top);
            top += heightOf(track);
        }
        Legend legend = new Legend();
        chart.samples.forEach((label, sample) -> legend.add(sample, label));
        return Element.of("figure")
                .add(
                        Element.of("svg")
                                .styled("picture timeline")
                                .set("viewBox", "0 0 " + Projection.WIDTH + " " + Numbers.exact(height))
                                .set("role", "img")
                                .set("aria-label", "Timeline")
                                .add(chart.shapes),
                        legend.toElement());
    }

    /** A guard without a brain has only its sightings, which need one band and not two. */
    private static double heightOf(Track track) {
        boolean hasLowerBand = track.awareness().isPresent()
                || !track.states().isEmpty()
                || !track.moments().isEmpty();
        return ROW_PADDING + (hasLowerBand ? 2 : 1) * BAND_HEIGHT;
    }

    /** The last tick has a width too, so that what begins on it can be seen. */
    private double x(double tick) {
        return NAME_WIDTH + WIDTH * Math.min(tick, ticks + 1.0) / (ticks + 1.0);
    }

    private void drawRuler(double height) {
        double rate = times.tickRate();
        double seconds = DoubleStream.iterate(1e-6, step -> step * 10)
                .flatMap(step -> DoubleStream.of(step, 2 * step, 5 * step))
                .filter(step -> step * rate >= 1 && x(step * rate) - x(0) >= MIN_DIVISION_WIDTH)
                .findFirst()
                .orElseThrow();
        shapes.add(Swatches.text(8, 15, "seconds · tick"));
        for (int division = 0; division * seconds * rate <= ticks; division++) {
            double x = x(division * seconds * rate);
            String label = Numbers.rounded(division * seconds, 6) + " s · " + Math.round(division * seconds * rate);
            shapes.add(Swatches.rectangle(x, 4, 1, height).styled("rule"));
            if (x + LabelLayout.widthOf(label, FONT_SIZE) < Projection.WIDTH - 6) {
                shapes.add(Swatches.text(x + 5, 15, label));
            }
        }
    }

    private void drawTrack(Track track, String heading, double top) {
        drawn.clear();
        double upper = top + 3;
        double lower = upper + BAND_HEIGHT;
        shapes.add(Swatches.rectangle(0, top, Projection.WIDTH, 1).styled("rule"));
        shapes.add(Swatches.text(8, top + heightOf(track) / 2 + 5, LabelLayout.fitted(heading, 12, NAME_WIDTH - 12))
                .styled("name"));
        if (track.awareness().isPresent()) {
            for (Track.AlertSpan span : track.alerts()) {
                double opacity = span.level() == AlertLevel.CALM ? 0.24 : 0.5;
                drawBand(
                        span.from(),
                        span.to(),
                        lower,
                        EventColours.of(span.level()),
                        opacity,
                        Phrases.words(span.level()));
            }
        }
        List<StateSpan.State> lanes = track.states().stream()
                .map(StateSpan::state)
                .distinct()
                .sorted()
                .toList();
        for (StateSpan span : track.states()) {
            double lane = lanes.indexOf(span.state()) % 2 == 0 ? lower : upper;
            drawBand(span.from(), span.to(), lane, EventColours.of(span.state()), 0.4, Phrases.words(span.state()));
            if (!track.isGuard()) {
                drawLabel(span.from(), span.to(), lane, TrackWording.words(span, nameOf));
            }
        }
        track.sightings()
                .forEach(span -> drawBand(span.from(), span.to(), upper, ColourRole.SEES, 0.7, "Sees someone"));
        int labelledTo = 0;
        for (Track.Span span : track.sightings().stream()
                .sorted((a, b) -> Integer.compare(a.from(), b.from()))
                .toList()) {
            if (span.from() >= labelledTo) {
                drawLabel(span.from(), span.to(), upper, nameOf.apply(span.label()));
                labelledTo = span.to();
            }
        }
        for (Track.Span span : track.activities()) {
            if (isNew("activity", span.from(), span.from())) {
                shapes.add(Swatches.rectangle(x(span.from()), lower, 0.8, BAND_HEIGHT));
            }
            drawLabel(span.from(), span.to(), lower, span.label());
        }
        track.awareness().ifPresent(curve -> drawAwareness(curve, upper));
        track.moments().forEach(event -> drawMoment(event, upper));
        track.markers()
                .forEach(tick -> drawMark(
                        tick,
                        upper,
                        DrawList.Symbol.CROSS,
                        ColourRole.BLOCKED,
                        "A path fails, or the game’s log disagrees"));
    }

    private boolean isNew(String kind, int from, int to) {
        return drawn.add(List.of(kind, Math.round(x(from)), Math.round(x(to))));
    }

    private void drawBand(int from, int to, double top, ColourRole role, double opacity, String label) {
        samples.putIfAbsent(label, Swatches.filled(Legend.patch(), role, opacity, false));
        if (isNew(label, from, to)) {
            Element band = Swatches.rectangle(x(from), top, Math.max(1.5, x(to) - x(from)), BAND_HEIGHT);
            shapes.add(Swatches.filled(band, role, opacity, false)
                    .add(Element.of(
                            "title", label + " from " + (to > ticks ? times.at(from) : times.between(from, to)))));
        }
    }

    private void drawLabel(int from, int to, double top, String text) {
        double room = x(to) - x(from) - 5;
        if (room >= MIN_LABEL_WIDTH) {
            shapes.add(Swatches.text(x(from) + 3, top + 10.5, LabelLayout.fitted(text, FONT_SIZE, room)));
        }
    }

    private void drawAwareness(IntToDoubleFunction awareness, double top) {
        SvgPath curve = new SvgPath();
        List<SvgPath.Point> points = Stream.iterate(0.0, x -> x <= WIDTH, x -> x + 2)
                .map(x -> (int) Math.round(ticks * x / WIDTH))
                .map(tick -> SvgPath.Point.at(x(tick), top + BAND_HEIGHT * (1 - awareness.applyAsDouble(tick))))
                .toList();
        int empty = SvgPath.Point.at(0, top + BAND_HEIGHT).y();
        for (int i = 1; i < points.size(); i++) {
            if (points.get(i - 1).y() != empty || points.get(i).y() != empty) {
                curve.addSegment(points.get(i - 1), points.get(i));
            }
        }
        if (!curve.isEmpty()) {
            shapes.add(curve.toElement().styled("meter"));
            samples.putIfAbsent(
                    "Awareness meter", Swatches.path("M-11 6L-2 -5H4L11 2").styled("meter"));
        }
    }

    private void drawMoment(StealthEvent event, double top) {
        ColourRole role = EventColours.of(event);
        if (event instanceof StealthEvent.Heard) {
            drawMark(event.tick(), top, DrawList.Symbol.DIAMOND, role, "Hears a noise");
        } else if (event instanceof StealthEvent.Threw) {
            drawMark(event.tick(), top, DrawList.Symbol.DOT, role, "Throws a stone");
        } else {
            drawMark(event.tick(), top + BAND_HEIGHT, DrawList.Symbol.RING, role, "An alarm reaches it");
        }
    }

    private void drawMark(int tick, double top, DrawList.Symbol symbol, ColourRole role, String label) {
        samples.putIfAbsent(label, Swatches.symbol(symbol, role, 7));
        if (isNew(label, tick, tick)) {
            shapes.add(Swatches.movedTo(x(tick), top + BAND_HEIGHT / 2, Swatches.symbol(symbol, role, 7))
                    .add(Element.of("title", label + " at " + times.at(tick))));
        }
    }
}
