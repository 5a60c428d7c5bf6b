package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.Figure;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.ui.settings.Palette;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Line;

/**
 * Draws meters and labels of constant size over the 3D view. A meter stays over its guard's head. A label goes where
 * {@link LabelPlacer} finds room, with a leader line if that is not beside its subject.
 */
final class LabelLayer extends Pane {
    private static final int MAX_LABELS = 60;
    private static final int MAX_METERS = 60;
    private static final int MAX_AVOIDED_ARROWS = 8;
    private static final int MAX_CHARACTERS = 70;
    private static final double WAYPOINT_PIXELS = 7;

    /** A label further than this many pixels from its subject, beyond the offset, gets a leader line. */
    private static final double LEADER_PIXELS = 8;

    private final Group leaders = new Group();
    private final Group meters = new Group();
    private final List<Label> nodePool = new ArrayList<>();
    private final List<Target> clickTargets = new ArrayList<>();
    private int labelCount;

    private record Target(Rectangle2D area, int entity) {}

    private record Anchors(OrbitCamera.Projector projector, Rectangle2D viewport, Map<Integer, Rectangle2D> figures) {
        /** The pixel of a point. Seen from above, the point over a figure's head is on the figure, so it is raised. */
        Optional<Point2D> of(Vec3 position, int entity) {
            Rectangle2D figure = figures.get(entity);
            return projector
                    .project(position)
                    .filter(viewport::contains)
                    .map(pixel -> figure == null
                            ? pixel
                            : new Point2D(pixel.getX(), Math.min(pixel.getY(), figure.getMinY())));
        }
    }

    LabelLayer() {
        setMouseTransparent(true);
        leaders.setManaged(false);
        meters.setManaged(false);
        getChildren().addAll(leaders, meters);
    }

    /** {@code obstacles} are the screen areas of the handles and of the controls that float over the view. */
    void show(
            List<DrawList> drawLists, OrbitCamera camera, Palette palette, double offset, List<Rectangle2D> obstacles) {
        clickTargets.clear();
        leaders.getChildren().clear();
        labelCount = 0;
        Rectangle2D viewport = new Rectangle2D(0, 0, camera.width(), camera.height());
        OrbitCamera.Projector projector = camera.projector();
        Map<Integer, Rectangle2D> figureAreas = new HashMap<>();
        Set<Integer> facingUp = new HashSet<>();
        ViewCuller culler = ViewCuller.of(camera);
        List<Rectangle2D> taken = new ArrayList<>(obstacles);
        for (DrawList drawList : drawLists) {
            for (Figure figure : drawList.figures()) {
                areaOf(FigureView.enlarged(figure, culler), projector)
                        .filter(viewport::intersects)
                        .ifPresent(area -> figureAreas.put(figure.entity(), area));
                if (figure.kind() == Figure.Kind.GUARD && facesUp(figure, camera)) {
                    facingUp.add(figure.entity());
                }
            }
            drawList.waypoints().stream()
                    .flatMap(waypoint -> projector.project(waypoint).stream())
                    .map(pixel -> around(pixel, WAYPOINT_PIXELS))
                    .filter(viewport::intersects)
                    .forEach(taken::add);
        }
        Anchors anchors = new Anchors(projector, viewport, figureAreas);
        Map<Integer, Rectangle2D> meterAreas = showMeters(drawLists, anchors, palette);
        taken.addAll(meterAreas.values());
        List<Rectangle2D> subjects = new ArrayList<>(figureAreas.values());
        drawLists.stream()
                .flatMap(drawList -> drawList.arrowheads().stream())
                .limit(MAX_AVOIDED_ARROWS)
                .forEach(head -> subjects.addAll(areasAlong(head.shaft(), projector)));
        LabelPlacer placer = new LabelPlacer(viewport, taken, subjects, offset);
        for (DrawList.Label label : drawLists.stream()
                .flatMap(drawList -> drawList.labels().stream())
                .sorted(Comparator.comparingInt(DrawList.Label::priority).reversed())
                .toList()) {
            LabelPlacer.Side side = label.entity() < 0
                    ? LabelPlacer.Side.BESIDE
                    : facingUp.contains(label.entity()) ? LabelPlacer.Side.BELOW : LabelPlacer.Side.ABOVE;
            anchors.of(label.position(), label.entity())
                    .filter(pixel -> labelCount < MAX_LABELS)
                    .map(pixel -> meterAreas.getOrDefault(label.entity(), around(pixel, 2)))
                    .map(head -> union(head, figureAreas.getOrDefault(label.entity(), head)))
                    .ifPresent(subject -> place(label, subject, side, placer, palette, offset));
        }
        for (int i = 0; i < nodePool.size(); i++) {
            nodePool.get(i).setVisible(i < labelCount);
        }
    }

    /** Returns the area of each guard's meter. If there are too many, the fullest are shown. */
    private Map<Integer, Rectangle2D> showMeters(List<DrawList> drawLists, Anchors anchors, Palette palette) {
        Map<Integer, Rectangle2D> areas = new HashMap<>();
        for (DrawList.Meter meter : drawLists.stream()
                .flatMap(drawList -> drawList.meters().stream())
                .sorted(Comparator.comparingDouble(DrawList.Meter::value).reversed())
                .toList()) {
            Optional<Point2D> pixel = anchors.of(meter.position(), meter.entity());
            if (pixel.isPresent() && areas.size() < MAX_METERS) {
                if (areas.size() == meters.getChildren().size()) {
                    meters.getChildren().add(new MeterNode());
                }
                MeterNode node = (MeterNode) meters.getChildren().get(areas.size());
                node.setViewOrder(areas.size());
                Rectangle2D area = node.show(meter, pixel.get(), palette);
                areas.put(meter.entity(), area);
                clickTargets.add(new Target(area, meter.entity()));
            }
        }
        meters.getChildren().remove(areas.size(), meters.getChildren().size());
        return areas;
    }

    /** Whether a guard faces up the screen, so that a name above it would cover the start of its cone. */
    private static boolean facesUp(Figure figure, OrbitCamera camera) {
        return figure.axes().forward().dot(Degrees.heading(camera.yaw())) > 0.5;
    }

    /** Small areas along an arrow, which lie closest together at its head. */
    private static List<Rectangle2D> areasAlong(DrawList.Segment shaft, OrbitCamera.Projector projector) {
        return IntStream.rangeClosed(0, 12)
                .mapToObj(i -> shaft.to().lerp(shaft.from(), i * i / 144.0))
                .flatMap(point -> projector.project(point).stream())
                .map(pixel -> around(pixel, 3))
                .toList();
    }

    private static Rectangle2D union(Rectangle2D a, Rectangle2D b) {
        double x = Math.min(a.getMinX(), b.getMinX());
        double y = Math.min(a.getMinY(), b.getMinY());
        return new Rectangle2D(x, y, Math.max(a.getMaxX(), b.getMaxX()) - x, Math.max(a.getMaxY(), b.getMaxY()) - y);
    }

    private static Rectangle2D around(Point2D pixel, double radius) {
        return new Rectangle2D(pixel.getX() - radius, pixel.getY() - radius, 2 * radius, 2 * radius);
    }

    private static Optional<Rectangle2D> areaOf(Figure figure, OrbitCamera.Projector projector) {
        Aabb bounds = figure.bounds();
        Vec3 middle = bounds.center();
        double half = figure.width() / 2 / projector.metresPerPixel(middle);
        double depth = half * Math.abs(projector.axes().forward().y());
        return projector
                .project(middle.withY(bounds.maxY()))
                .flatMap(top -> projector
                        .project(middle.withY(bounds.minY()))
                        .map(foot -> new Rectangle2D(
                                Math.min(top.getX(), foot.getX()) - half,
                                Math.min(top.getY(), foot.getY()) - depth,
                                Math.abs(top.getX() - foot.getX()) + 2 * half,
                                Math.abs(top.getY() - foot.getY()) + 2 * depth)));
    }

    private void place(
            DrawList.Label label,
            Rectangle2D subject,
            LabelPlacer.Side side,
            LabelPlacer placer,
            Palette palette,
            double offset) {
        Color color = palette.overrides().getOrDefault(GizmoColour.LABEL, palette.of(label.role()));
        Label node = nextNode(label.text(), color);
        placer.place(subject, node.getWidth(), node.getHeight(), side).ifPresent(area -> {
            labelCount++;
            node.relocate(area.getMinX(), area.getMinY());
            clickTargets.add(new Target(area, label.entity()));
            Point2D from = nearest(area, centreOf(subject));
            Point2D to = nearest(subject, from);
            if (from.distance(to) > offset + LEADER_PIXELS) {
                Line leader = new Line(from.getX(), from.getY(), to.getX(), to.getY());
                leader.setStroke(color);
                leaders.getChildren().add(leader);
            }
        });
    }

    private static Point2D centreOf(Rectangle2D area) {
        return new Point2D(area.getMinX() + area.getWidth() / 2, area.getMinY() + area.getHeight() / 2);
    }

    private static Point2D nearest(Rectangle2D area, Point2D to) {
        return new Point2D(
                Math.max(area.getMinX(), Math.min(area.getMaxX(), to.getX())),
                Math.max(area.getMinY(), Math.min(area.getMaxY(), to.getY())));
    }

    private Label nextNode(String text, Color color) {
        if (labelCount == nodePool.size()) {
            Label created = new Label();
            created.getStyleClass().add("note");
            created.setManaged(false);
            created.setMnemonicParsing(false);
            nodePool.add(created);
            getChildren().add(created);
        }
        Label node = nodePool.get(labelCount);
        node.setText(shortened(text));
        node.setStyle("-fx-text-fill: " + Palette.hex(color));
        node.applyCss();
        node.autosize();
        return node;
    }

    /** Leaves out the middle of a long text, because its end holds a guard's number and what it is doing. */
    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) <= MAX_CHARACTERS
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MAX_CHARACTERS / 2)) + "…"
                        + text.substring(text.offsetByCodePoints(text.length(), 1 - MAX_CHARACTERS / 2));
    }

    OptionalInt entityAt(double x, double y) {
        return clickTargets.stream()
                .filter(target -> target.entity() >= 0 && target.area().contains(x, y))
                .mapToInt(Target::entity)
                .findFirst();
    }
}
