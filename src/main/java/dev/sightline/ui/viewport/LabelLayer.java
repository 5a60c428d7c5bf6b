package dev.sightline.ui.viewport;

import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.ui.settings.Palette;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;

/**
 * Draws labels of constant size over the 3D view. Placement is greedy: in order of rank, each label takes the first of
 * four positions around its anchor that overlaps no earlier label, and is dropped if there is none.
 */
final class LabelLayer extends Pane {
    private static final int MAX_LABELS = 60;

    private final List<Label> nodePool = new ArrayList<>();
    private final List<PlacedLabel> placed = new ArrayList<>();

    private List<Rectangle2D> handleAreas = List.of();

    private record PlacedLabel(Rectangle2D area, int entity) {}

    LabelLayer() {
        setMouseTransparent(true);
    }

    /** Sets the screen areas that labels should avoid, and returns whether they changed. */
    boolean keepClearOf(List<Rectangle2D> areas) {
        boolean changed = !areas.equals(handleAreas);
        handleAreas = areas;
        return changed;
    }

    void show(List<DrawList.Label> labels, OrbitCamera camera, Palette palette, double offset) {
        placed.clear();
        for (DrawList.Label label : labels.stream()
                .sorted(Comparator.comparingInt(DrawList.Label::priority).reversed())
                .toList()) {
            Point2D at = camera.project(label.position()).orElse(null);
            if (at != null
                    && placed.size() < MAX_LABELS
                    && at.getX() > 0
                    && at.getX() < camera.width()
                    && at.getY() > 0
                    && at.getY() < camera.height()) {
                place(nodeFor(label, palette), label, at, offset, camera);
            }
        }
        for (int i = 0; i < nodePool.size(); i++) {
            nodePool.get(i).setVisible(i < placed.size());
        }
    }

    private Label nodeFor(DrawList.Label label, Palette palette) {
        if (placed.size() == nodePool.size()) {
            Label created = new Label();
            created.getStyleClass().add("note");
            created.setManaged(false);
            created.setMnemonicParsing(false);
            nodePool.add(created);
            getChildren().add(created);
        }
        Label node = nodePool.get(placed.size());
        node.setText(label.text().length() > 70 ? label.text().substring(0, 69) + "…" : label.text());
        node.setStyle("-fx-text-fill: "
                + Palette.hex(palette.overrides().getOrDefault(GizmoColour.LABEL, palette.of(label.role()))));
        node.applyCss();
        node.autosize();
        return node;
    }

    /** Entity names prefer the position above their anchor. Other labels try the sides first, to leave it free. */
    private void place(Label node, DrawList.Label label, Point2D at, double offset, OrbitCamera camera) {
        double width = node.getWidth();
        double height = node.getHeight();
        Point2D above = at.subtract(width / 2, height + offset);
        Point2D right = at.add(offset + 4, -height / 2);
        Point2D left = at.subtract(width + offset + 4, height / 2);
        Point2D below = at.add(-width / 2, offset);
        Point2D lowLeft = left.add(-offset / 2, height);
        List<Rectangle2D> free = (label.entity() >= 0
                        ? Stream.of(above, right, left, lowLeft)
                        : Stream.of(right, left, below, above))
                .map(corner -> new Rectangle2D(
                        Math.round(corner.getX()) - 1.0, Math.round(corner.getY()) - 1.0, width + 2, height + 2))
                .filter(area -> new Rectangle2D(0, 0, camera.width(), camera.height()).contains(area)
                        && placed.stream().noneMatch(other -> other.area().intersects(area)))
                .toList();
        // A label under a handle is better than none.
        free.stream()
                .filter(area -> handleAreas.stream().noneMatch(area::intersects))
                .findFirst()
                .or(() -> free.stream().findFirst())
                .ifPresent(area -> {
                    node.relocate(area.getMinX() + 1, area.getMinY() + 1);
                    placed.add(new PlacedLabel(area, label.entity()));
                });
    }

    OptionalInt entityAt(double x, double y) {
        return placed.stream()
                .filter(label -> label.entity() >= 0 && label.area().contains(x, y))
                .mapToInt(PlacedLabel::entity)
                .findFirst();
    }
}
