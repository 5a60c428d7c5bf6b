package dev.sightline.ui.viewport;

import dev.sightline.overlay.Ink;
import dev.sightline.overlay.Sketch;
import dev.sightline.ui.model.Palette;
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
final class NoteLayer extends Pane {
    private static final int MOST_SHOWN = 60;

    private final List<Label> labels = new ArrayList<>();
    private final List<Placed> placed = new ArrayList<>();

    private List<Rectangle2D> handles = List.of();

    private record Placed(Rectangle2D area, int entity) {}

    NoteLayer() {
        setMouseTransparent(true);
    }

    /** Sets the screen areas that labels should avoid, and returns whether they changed. */
    boolean keepClearOf(List<Rectangle2D> areas) {
        boolean changed = !areas.equals(handles);
        handles = areas;
        return changed;
    }

    void show(List<Sketch.Note> notes, Lens lens, Palette palette, double offset) {
        placed.clear();
        for (Sketch.Note note : notes.stream()
                .sorted(Comparator.comparingInt(Sketch.Note::rank).reversed())
                .toList()) {
            Point2D at = lens.project(note.at()).orElse(null);
            if (at != null
                    && placed.size() < MOST_SHOWN
                    && at.getX() > 0
                    && at.getX() < lens.width()
                    && at.getY() > 0
                    && at.getY() < lens.height()) {
                place(label(note, palette), note, at, offset, lens);
            }
        }
        for (int i = 0; i < labels.size(); i++) {
            labels.get(i).setVisible(i < placed.size());
        }
    }

    private Label label(Sketch.Note note, Palette palette) {
        if (placed.size() == labels.size()) {
            Label created = new Label();
            created.getStyleClass().add("note");
            created.setManaged(false);
            created.setMnemonicParsing(false);
            labels.add(created);
            getChildren().add(created);
        }
        Label label = labels.get(placed.size());
        label.setText(note.text().length() > 70 ? note.text().substring(0, 69) + "…" : note.text());
        label.setStyle(
                "-fx-text-fill: " + Palette.hex(palette.overrides().getOrDefault(Ink.LABEL, palette.of(note.tone()))));
        label.applyCss();
        label.autosize();
        return label;
    }

    /** Entity names prefer the position above their anchor. Other labels try the sides first, to leave it free. */
    private void place(Label label, Sketch.Note note, Point2D at, double offset, Lens lens) {
        double width = label.getWidth();
        double height = label.getHeight();
        Point2D above = at.subtract(width / 2, height + offset);
        Point2D right = at.add(offset + 4, -height / 2);
        Point2D left = at.subtract(width + offset + 4, height / 2);
        Point2D below = at.add(-width / 2, offset);
        Point2D lowLeft = left.add(-offset / 2, height);
        List<Rectangle2D> free = (note.entity() >= 0
                        ? Stream.of(above, right, left, lowLeft)
                        : Stream.of(right, left, below, above))
                .map(corner -> new Rectangle2D(
                        Math.round(corner.getX()) - 1.0, Math.round(corner.getY()) - 1.0, width + 2, height + 2))
                .filter(area -> new Rectangle2D(0, 0, lens.width(), lens.height()).contains(area)
                        && placed.stream().noneMatch(other -> other.area().intersects(area)))
                .toList();
        // A label under a handle is better than none.
        free.stream()
                .filter(area -> handles.stream().noneMatch(area::intersects))
                .findFirst()
                .or(() -> free.stream().findFirst())
                .ifPresent(area -> {
                    label.relocate(area.getMinX() + 1, area.getMinY() + 1);
                    placed.add(new Placed(area, note.entity()));
                });
    }

    OptionalInt entityAt(double x, double y) {
        return placed.stream()
                .filter(note -> note.entity() >= 0 && note.area().contains(x, y))
                .mapToInt(Placed::entity)
                .findFirst();
    }
}
