package dev.sightline.ui.viewport;

import dev.sightline.overlay.Ink;
import dev.sightline.overlay.Key;
import dev.sightline.overlay.Shade;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.Picture;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;

/** Says what the colours and patterns now in the viewport mean. */
final class Legend extends GridPane {
    private static final int ROWS = 3;

    private List<Object> shown = List.of();

    Legend() {
        getStyleClass().addAll("floating", "legend");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMouseTransparent(true);
    }

    /** Updates the legend. If an analysis that colours the floor supplies entries, they replace all the others. */
    void show(Picture picture, List<Key> keys, Palette palette) {
        boolean vision = keys.isEmpty() && !picture.frame().looks().isEmpty();
        List<Shade> shades = picture.sketch().sheet().stream()
                .flatMap(sheet -> sheet.used().stream())
                .map(shade -> shade.ink() == Ink.REGION ? Shade.APART : shade)
                .distinct()
                .filter(shade -> keys.isEmpty() && shade != Shade.FREE)
                .toList();
        if (shown.equals(List.of(vision, shades, keys, palette))) {
            return;
        }
        shown = List.of(vision, shades, keys, palette);
        getChildren().clear();
        if (vision) {
            addVision(palette);
        }
        shades.forEach(shade -> entry(new ImageView(new CellTexture(palette).sample(shade, 12)), shade.label()));
        keys.forEach(key ->
                entry(swatch(palette.of(key.ink()).deriveColor(0, 1, 1, key.opacity()), key.hatched()), key.label()));
        pseudoClassStateChanged(
                PseudoClass.getPseudoClass("empty"), getChildren().isEmpty());
        // This runs during layout, after the pass that would have styled the new labels.
        applyCss();
    }

    private void addVision(Palette palette) {
        entry(line(palette.of(Ink.VOLUME_CALM), 1.5, false), "Calm");
        entry(line(palette.of(Ink.VOLUME_SUSPICIOUS), 1.5, true), "Suspicious");
        entry(line(palette.of(Ink.VOLUME_SEES), 3, false), "Sees");
        Color blocked = palette.of(Ink.RAY_BLOCKED);
        entry(
                new Group(stroke(0, 4, 10, 4, blocked), stroke(9, 1, 15, 7, blocked), stroke(9, 7, 15, 1, blocked)),
                "Blocked");
        Color area = palette.of(Ink.AREA_CALM);
        entry(swatch(area.deriveColor(0, 1, 1, 0.6), false), "Seen even crouching");
        entry(swatch(area, true), "Seen only standing");
    }

    private static Node swatch(Color color, boolean hatched) {
        return hatched
                ? new Group(stroke(0, 8, 5, 0, color), stroke(5, 8, 10, 0, color), stroke(10, 8, 15, 0, color))
                : new Rectangle(16, 9, color);
    }

    private void entry(Node sample, String text) {
        int index = getChildren().size() / 2;
        add(sample, 2 * (index / ROWS), index % ROWS);
        add(new Label(text), 2 * (index / ROWS) + 1, index % ROWS);
    }

    private static Line line(Color color, double width, boolean dashed) {
        Line line = stroke(0, 0, 15, 0, color);
        line.setStrokeWidth(width);
        if (dashed) {
            line.getStrokeDashArray().setAll(4.0, 2.0);
        }
        return line;
    }

    private static Line stroke(double fromX, double fromY, double toX, double toY, Color color) {
        Line line = new Line(fromX, fromY, toX, toY);
        line.setStroke(color);
        line.setStrokeWidth(1.5);
        line.setStrokeLineCap(StrokeLineCap.BUTT);
        return line;
    }
}
