package dev.sightline.overlay;

import dev.sightline.analysis.lightmap.FloorLight;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The lines, fills, markers, figures, meters and labels to draw, in world space. Gizmos add to it on one thread, and after that it is
 * only read.
 */
public final class DrawList {
    public record Segment(Vec3 from, Vec3 to) {}

    /** A head of constant size on screen, at the end of a line. */
    public record Arrowhead(Segment shaft, GizmoColour gizmoColour) {}

    /** A line that is drawn, and on which a click selects {@code entity}. */
    public record PickLine(Vec3 from, Vec3 to, int entity) {}

    /**
     * Convex polygons of one translucent colour that lie on surfaces. Fills of one rank blend where they overlap.
     *
     * @param centre the eye that a ground area belongs to. The fill fades away from it, and its hatching circles it.
     * @param rank a fill hides those of a lower rank that are added after it, so that their colours do not mix
     */
    public record Fill(
            GizmoColour gizmoColour,
            double opacity,
            boolean hatched,
            List<List<Vec3>> polygons,
            Optional<Vec3> centre,
            int rank) {
        public Fill(GizmoColour gizmoColour, double opacity, boolean hatched, List<List<Vec3>> polygons) {
            this(gizmoColour, opacity, hatched, polygons, Optional.empty(), 0);
        }
    }

    /**
     * The gauge over a guard's head. A click on it selects {@code entity}.
     *
     * @param value from 0 to 1
     * @param thresholds the values at which the status changes
     */
    public record Meter(Vec3 position, SensorStatus status, double value, List<Double> thresholds, int entity) {}

    /** A marker's shape, which keeps markers distinct for colour-blind users. */
    public enum Symbol {
        DOT,
        RING,
        CROSS,
        DIAMOND,
        SUN
    }

    /** A symbol of constant size on screen. A click on it selects {@code entity}, unless that is -1. */
    public record Marker(Vec3 position, GizmoColour gizmoColour, Symbol symbol, double pixels, int entity) {}

    /**
     * Text at a point in the world. Where labels would overlap, the one of higher priority stays. A click on it selects
     * {@code entity}, unless that is -1.
     */
    public record Label(Vec3 position, String text, ColourRole role, int priority, int entity) {}

    private static final Set<GizmoType> HIDDEN_DURING_ANALYSIS = Set.of(
            GizmoType.GROUND_AREA,
            GizmoType.OVERLAP_BOX,
            GizmoType.SIGHT_RAYS,
            GizmoType.HITS,
            GizmoType.NOISE,
            GizmoType.ALARMS,
            GizmoType.TARGET_BOUNDS);

    private final Set<GizmoType> shown;
    private final Map<LineStyle, List<Segment>> lines = new LinkedHashMap<>();
    private final List<Fill> fills = new ArrayList<>();
    private final List<Marker> markers = new ArrayList<>();
    private final List<PickLine> pickLines = new ArrayList<>();
    private final List<Label> labels = new ArrayList<>();
    private final List<Arrowhead> arrowheads = new ArrayList<>();
    private final List<Figure> figures = new ArrayList<>();
    private final List<Meter> meters = new ArrayList<>();
    private final List<Vec3> waypoints = new ArrayList<>();
    private Optional<CellOverlay> cellOverlay = Optional.empty();
    private FloorLight floorLight = FloorLight.DAYLIGHT;

    /** Whatever is drawn for a gizmo that is not shown is dropped. */
    public DrawList(Set<GizmoType> shown) {
        this.shown = shown;
    }

    public boolean shows(GizmoType gizmoType) {
        return shown.contains(gizmoType);
    }

    public void addLine(Vec3 from, Vec3 to, LineStyle lineStyle) {
        if (shows(lineStyle.gizmoColour().gizmoType())) {
            lines.computeIfAbsent(lineStyle, first -> new ArrayList<>()).add(new Segment(from, to));
        }
    }

    void addLines(List<Segment> segments, LineStyle lineStyle) {
        if (shows(lineStyle.gizmoColour().gizmoType()) && !segments.isEmpty()) {
            lines.computeIfAbsent(lineStyle, first -> new ArrayList<>()).addAll(segments);
        }
    }

    /** Adds a line with a head at {@code to}. */
    void addArrow(Vec3 from, Vec3 to, LineStyle lineStyle) {
        addLine(from, to, lineStyle);
        if (shows(lineStyle.gizmoColour().gizmoType())) {
            arrowheads.add(new Arrowhead(new Segment(from, to), lineStyle.gizmoColour()));
        }
    }

    public void addPolyline(List<Vec3> points, LineStyle lineStyle) {
        for (int i = 1; i < points.size(); i++) {
            addLine(points.get(i - 1), points.get(i), lineStyle);
        }
    }

    /** Adds the lines that {@code gizmo} draws, and lets a click on any of them select an entity. */
    void addPickable(int entity, Consumer<DrawList> gizmo) {
        DrawList drawn = new DrawList(shown);
        gizmo.accept(drawn);
        drawn.lines.forEach((lineStyle, segments) -> segments.forEach(segment -> {
            addLine(segment.from(), segment.to(), lineStyle);
            pickLines.add(new PickLine(segment.from(), segment.to(), entity));
        }));
    }

    public void addFill(Fill fill) {
        if (shows(fill.gizmoColour().gizmoType()) && !fill.polygons().isEmpty()) {
            fills.add(fill);
        }
    }

    public void addMarker(Vec3 position, GizmoColour gizmoColour, Symbol symbol, double pixels) {
        addMarker(new Marker(position, gizmoColour, symbol, pixels, -1));
    }

    public void addMarker(Marker marker) {
        if (shows(marker.gizmoColour().gizmoType()) || marker.entity() >= 0) {
            markers.add(marker);
        }
    }

    public void addLabel(Vec3 position, String text, ColourRole role, int priority) {
        addLabel(new Label(position, text, role, priority, -1));
    }

    public void addLabel(Label label) {
        if (shows(GizmoType.LABELS)) {
            labels.add(label);
        }
    }

    /** A figure that stands for no collider is clicked along its height. */
    void addFigure(Figure figure) {
        figures.add(figure);
        if (figure.replaced().isEmpty()) {
            Aabb bounds = figure.bounds();
            pickLines.add(new PickLine(
                    bounds.center().withY(bounds.minY()), bounds.center().withY(bounds.maxY()), figure.entity()));
        }
    }

    void addMeter(Meter meter) {
        if (shows(GizmoType.METERS)) {
            meters.add(meter);
        }
    }

    /** Notes where a waypoint is drawn, so that labels can keep clear of it. */
    void addWaypoint(Vec3 position) {
        if (shows(GizmoType.ROUTES)) {
            waypoints.add(position);
        }
    }

    void cellOverlay(CellOverlay cells) {
        cellOverlay = Optional.of(cells).filter(drawn -> !drawn.usedStyles().isEmpty());
    }

    /**
     * Returns a copy without the cells, the light, the ground areas and the evidence of verdicts, which would hide an
     * analysis drawn on the floor.
     */
    public DrawList decluttered() {
        DrawList result = new DrawList(shown.stream()
                .filter(gizmoType -> !HIDDEN_DURING_ANALYSIS.contains(gizmoType))
                .collect(Collectors.toUnmodifiableSet()));
        lines.entrySet().stream()
                .filter(entry -> result.shows(entry.getKey().gizmoColour().gizmoType()))
                .forEach(entry -> result.lines.put(entry.getKey(), entry.getValue()));
        fills.forEach(result::addFill);
        markers.forEach(result::addMarker);
        labels.stream().filter(label -> label.entity() >= 0).forEach(result::addLabel);
        result.figures.addAll(figures);
        result.meters.addAll(meters);
        result.waypoints.addAll(waypoints);
        return result;
    }

    public void floorLight(FloorLight light) {
        floorLight = shows(GizmoType.LIGHT) ? light : FloorLight.DAYLIGHT;
    }

    public FloorLight floorLight() {
        return floorLight;
    }

    public Optional<CellOverlay> cellOverlay() {
        return cellOverlay;
    }

    public Map<LineStyle, List<Segment>> lines() {
        return Collections.unmodifiableMap(lines);
    }

    public List<Fill> fills() {
        return Collections.unmodifiableList(fills);
    }

    public List<Marker> markers() {
        return Collections.unmodifiableList(markers);
    }

    public List<Arrowhead> arrowheads() {
        return Collections.unmodifiableList(arrowheads);
    }

    public List<Figure> figures() {
        return Collections.unmodifiableList(figures);
    }

    public List<Meter> meters() {
        return Collections.unmodifiableList(meters);
    }

    public List<Vec3> waypoints() {
        return Collections.unmodifiableList(waypoints);
    }

    public List<PickLine> pickLines() {
        return Collections.unmodifiableList(pickLines);
    }

    public List<Label> labels() {
        return Collections.unmodifiableList(labels);
    }
}
