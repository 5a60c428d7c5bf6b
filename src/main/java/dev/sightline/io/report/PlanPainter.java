package dev.sightline.io.report;

import dev.sightline.analysis.lightmap.FloorLight;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.PolygonClipper;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.LineStyle;
import dev.sightline.task.Progress;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns the part of a draw list that is on one storey into SVG shapes, as seen from above. */
record PlanPainter(PlanStoreys storeys, double storey, Projection projection, Progress progress) {
    /** Each is a fraction of the way from the ambient light to full light. The floor is tinted once for each it reaches. */
    private static final List<Double> LIGHT_STEPS = List.of(0.1, 0.3, 0.5, 0.75);

    boolean shows(Vec3 point) {
        return projection.shows(point) && storeys.storeyOf(point) == storey;
    }

    private boolean shows(List<Vec3> polygon, boolean needsFloor) {
        Aabb bounds = Aabb.of(polygon);
        return projection.region().accepts(bounds)
                && storeys.storeyOf(bounds.center()) == storey
                && (!needsFloor || storeys.isOnFloorOf(storey, bounds.center()));
    }

    List<Element> fills(DrawList drawList) {
        List<Element> shapes = new ArrayList<>();
        for (DrawList.Fill fill : drawList.fills()) {
            progress.report(0);
            PolygonUnion path = new PolygonUnion(projection);
            boolean needsFloor = fill.gizmoColour().gizmoType() != GizmoType.HIDING_PLACES;
            fill.polygons().stream()
                    .filter(polygon -> shows(polygon, needsFloor))
                    .forEach(path::add);
            if (!path.isEmpty()) {
                shapes.add(
                        Swatches.filled(path.toElement(), fill.gizmoColour().role(), fill.opacity(), fill.hatched()));
            }
        }
        return shapes;
    }

    List<Element> light(FloorLight light) {
        List<PolygonUnion> paths =
                LIGHT_STEPS.stream().map(step -> new PolygonUnion(projection)).toList();
        for (FloorLight.Tile tile : light.tiles()) {
            progress.report(0);
            for (FloorLight.Patch patch : tile.patches()) {
                List<Vec3> corners =
                        patch.corners().stream().map(FloorLight.Corner::point).toList();
                if (shows(corners, true)) {
                    Map<Vec3, Double> amounts = new HashMap<>();
                    patch.corners().forEach(corner -> amounts.put(corner.point(), corner.light()));
                    for (int i = 0; i < paths.size(); i++) {
                        double least = light.ambient() + LIGHT_STEPS.get(i) * (1 - light.ambient());
                        paths.get(i)
                                .add(PolygonClipper.inside(
                                        corners, corner -> least - amounts.getOrDefault(corner, 0.0)));
                    }
                }
            }
        }
        return paths.stream()
                .filter(path -> !path.isEmpty())
                .map(path -> path.toElement().styled("light"))
                .toList();
    }

    /** With {@code fadesOthers}, the lines of other storeys are drawn too, faintly. */
    List<Element> lines(Map<LineStyle, List<DrawList.Segment>> lines, boolean fadesOthers) {
        List<Element> shapes = new ArrayList<>();
        lines.forEach((style, segments) -> {
            progress.report(0);
            SvgPath own = new SvgPath();
            SvgPath others = new SvgPath();
            boolean needsFloor = style.gizmoColour().gizmoType() == GizmoType.GROUND_AREA;
            for (DrawList.Segment segment : segments) {
                (shows(List.of(segment.from(), segment.to()), needsFloor) ? own : others)
                        .addSegment(projection.point(segment.from()), projection.point(segment.to()));
            }
            addStroked(own, style, shapes);
            if (fadesOthers) {
                addStroked(others, style.withOpacity(0.22), shapes);
            }
        });
        return shapes;
    }

    private static void addStroked(SvgPath path, LineStyle style, List<Element> shapes) {
        if (!path.isEmpty()) {
            shapes.add(Swatches.stroked(path.toElement(), style));
        }
    }

    List<Element> markers(DrawList drawList, LabelLayout labels) {
        List<Element> shapes = new ArrayList<>();
        for (DrawList.Marker marker : drawList.markers()) {
            if (shows(marker.position())) {
                double x = projection.x(marker.position());
                double y = projection.y(marker.position());
                ColourRole role = marker.gizmoColour().role();
                labels.reserve(x, y, marker.pixels(), marker.pixels());
                shapes.add(Swatches.movedTo(x, y, Swatches.symbol(marker.symbol(), role, marker.pixels())));
            }
        }
        return shapes;
    }

    /** Those of higher priority are placed first, and off the route if there is one. */
    List<Element> labels(DrawList drawList, LabelLayout labels) {
        drawList.lines().entrySet().stream()
                .filter(entry -> entry.getKey().gizmoColour().gizmoType() == GizmoType.ANALYSIS)
                .flatMap(entry -> entry.getValue().stream())
                .forEach(line -> labels.avoid(new Line2D.Double(
                        projection.x(line.from()),
                        projection.y(line.from()),
                        projection.x(line.to()),
                        projection.y(line.to()))));
        List<Element> shapes = new ArrayList<>();
        drawList.labels().stream()
                .filter(label -> shows(label.position()))
                .sorted((a, b) -> Integer.compare(b.priority(), a.priority()))
                .forEachOrdered(label -> labels.place(
                                projection.x(label.position()),
                                projection.y(label.position()),
                                label.text(),
                                label.role())
                        .ifPresent(shapes::add));
        return shapes;
    }
}
