package dev.sightline.overlay;

import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Label;
import dev.sightline.overlay.DrawList.Marker;
import dev.sightline.overlay.DrawList.Segment;
import dev.sightline.replay.Frame;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Draws frames for the overlay tests, and picks out what was drawn in one colour. */
final class Drawings {
    static final Set<GizmoType> ALL_GIZMOS = Set.of(GizmoType.values());

    private Drawings() {}

    static Frame frame(Level level, int tick) {
        Simulation simulation = new Simulation(level);
        return Frame.of(simulation, simulation.playTo(tick, event -> {}), Set.of(), new VisionScanner(), Progress.NONE);
    }

    /** Draws every gizmo of a frame but the ground areas and the grid. */
    static DrawList draw(Frame frame, Selection selection) {
        return OverlayBuilder.draw(frame, selection, ALL_GIZMOS, scan -> GroundArea.NONE, Optional.empty());
    }

    static List<Segment> lines(DrawList drawList, Predicate<LineStyle> style) {
        return drawList.lines().entrySet().stream()
                .filter(entry -> style.test(entry.getKey()))
                .flatMap(entry -> entry.getValue().stream())
                .toList();
    }

    static List<Segment> lines(DrawList drawList, GizmoColour colour) {
        return lines(drawList, style -> style.gizmoColour() == colour);
    }

    static List<Segment> lines(DrawList drawList, GizmoColour colour, boolean dashed) {
        return lines(drawList, style -> style.gizmoColour() == colour && style.dashed() == dashed);
    }

    static List<Vec3> ends(List<Segment> lines) {
        return lines.stream().flatMap(line -> Stream.of(line.from(), line.to())).toList();
    }

    static List<Vec3> markers(DrawList drawList, GizmoColour colour) {
        return drawList.markers().stream()
                .filter(marker -> marker.gizmoColour() == colour)
                .map(Marker::position)
                .toList();
    }

    static List<List<Vec3>> polygons(DrawList drawList, GizmoColour colour) {
        return drawList.fills().stream()
                .filter(fill -> fill.gizmoColour() == colour)
                .flatMap(fill -> fill.polygons().stream())
                .toList();
    }

    /** The area of the axis-aligned rectangles that are filled in a colour, as seen from above. */
    static double filledArea(DrawList drawList, GizmoColour colour) {
        return polygons(drawList, colour).stream()
                .map(corners -> corners.get(2).minus(corners.get(0)))
                .mapToDouble(diagonal -> diagonal.x() * diagonal.z())
                .sum();
    }

    static List<String> labels(DrawList drawList) {
        return drawList.labels().stream().map(Label::text).toList();
    }

    /** The points seen from above, to the millimetre, so that they can be compared whatever their lift. */
    static List<Vec3> onMap(List<Vec3> points) {
        return rounded(points).stream().map(point -> point.withY(0)).toList();
    }

    /** The points to the millimetre. */
    static List<Vec3> rounded(List<Vec3> points) {
        return points.stream()
                .map(point -> new Vec3(rounded(point.x()), rounded(point.y()), rounded(point.z())))
                .toList();
    }

    private static double rounded(double metres) {
        return Math.round(metres * 1000) / 1000.0;
    }
}
