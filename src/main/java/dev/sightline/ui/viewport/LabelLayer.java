package dev.sightline.ui.viewport;

import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.text.Phrases;
import dev.sightline.ui.settings.Palette;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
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
    /** Once the view is full, most labels find no room, and each must be laid out to learn that. */
    private static final int MAX_TRIED_LABELS = 2 * MAX_LABELS;

    private static final int MAX_METERS = 60;
    private static final int MAX_CHARACTERS = 70;

    /** A label further than this many pixels from its subject, beyond the offset, gets a leader line. */
    private static final double LEADER_PIXELS = 8;

    private final Group leaders = new Group();
    private final Group meters = new Group();
    private final List<Label> nodePool = new ArrayList<>();
    private final List<Target> clickTargets = new ArrayList<>();
    private int labelCount;
    private boolean caches = true;

    private record Target(Rectangle2D area, int entity) {}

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
        ScreenAreas areas = new ScreenAreas(drawLists, camera);
        Map<Integer, Rectangle2D> meterAreas = showMeters(drawLists, areas, palette);
        List<Rectangle2D> taken = new ArrayList<>(obstacles);
        taken.addAll(areas.waypoints);
        taken.addAll(meterAreas.values());
        LabelPlacer placer = new LabelPlacer(areas.viewport, taken, areas.subjects, offset);
        int tried = 0;
        for (DrawList.Label label : drawLists.stream()
                .flatMap(drawList -> drawList.labels().stream())
                .sorted(Comparator.comparingInt(DrawList.Label::priority).reversed())
                .toList()) {
            if (labelCount == MAX_LABELS || tried == MAX_TRIED_LABELS) {
                break;
            }
            Optional<Point2D> pixel = areas.anchor(label.position(), label.entity());
            if (pixel.isPresent()) {
                tried++;
                Rectangle2D head = meterAreas.getOrDefault(label.entity(), ScreenAreas.around(pixel.get(), 2, 2));
                place(label, areas.withFigure(head, label.entity()), areas.sideFor(label), placer, palette, offset);
            }
        }
        // A figure that is larger than life would be missed by a click that looks for its collider.
        areas.enlargedFigures.forEach((entity, area) -> clickTargets.add(new Target(area, entity)));
        for (int i = 0; i < nodePool.size(); i++) {
            nodePool.get(i).setVisible(i < labelCount);
        }
    }

    /** Returns the area of each guard's meter. If there are too many, the fullest are shown. */
    private Map<Integer, Rectangle2D> showMeters(List<DrawList> drawLists, ScreenAreas screen, Palette palette) {
        Map<Integer, Rectangle2D> areas = new HashMap<>();
        for (DrawList.Meter meter : drawLists.stream()
                .flatMap(drawList -> drawList.meters().stream())
                .sorted(Comparator.comparingDouble(DrawList.Meter::value).reversed())
                .toList()) {
            Optional<Point2D> pixel = screen.anchor(meter.position(), meter.entity());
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
            // A translucent node is otherwise drawn into a texture of its own on every frame.
            created.setCache(caches);
            created.setMnemonicParsing(false);
            nodePool.add(created);
            getChildren().add(created);
        }
        Label node = nodePool.get(labelCount);
        node.setText(Phrases.shortened(text, MAX_CHARACTERS));
        node.setStyle("-fx-text-fill: " + Palette.hex(color));
        node.applyCss();
        node.autosize();
        return node;
    }

    void stopCaching() {
        caches = false;
        nodePool.forEach(node -> node.setCache(false));
    }

    OptionalInt entityAt(double x, double y) {
        return clickTargets.stream()
                .filter(target -> target.entity() >= 0 && target.area().contains(x, y))
                .mapToInt(Target::entity)
                .findFirst();
    }
}
