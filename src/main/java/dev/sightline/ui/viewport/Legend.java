package dev.sightline.ui.viewport;

import dev.sightline.overlay.Ink;
import dev.sightline.ui.model.Palette;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;

/** Says what the viewport's colours and patterns mean. */
final class Legend extends GridPane {

    Legend() {
        getStyleClass().addAll("floating", "legend");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMouseTransparent(true);
    }

    void paint(Palette palette) {
        getChildren().clear();
        entry(0, 0, line(palette.of(Ink.VOLUME_CALM), 1.5, false), "Calm");
        entry(0, 1, line(palette.of(Ink.VOLUME_SUSPICIOUS), 1.5, true), "Suspicious");
        entry(0, 2, line(palette.of(Ink.VOLUME_SEES), 3, false), "Sees");
        Color blocked = palette.of(Ink.RAY_BLOCKED);
        entry(
                1,
                0,
                new Group(stroke(0, 4, 10, 4, blocked), stroke(9, 1, 15, 7, blocked), stroke(9, 7, 15, 1, blocked)),
                "Blocked");
        Color area = palette.of(Ink.AREA_CALM);
        entry(1, 1, new Rectangle(16, 9, area.deriveColor(0, 1, 1, 0.6)), "Seen even crouching");
        entry(
                1,
                2,
                new Group(stroke(0, 8, 5, 0, area), stroke(5, 8, 10, 0, area), stroke(10, 8, 15, 0, area)),
                "Seen only standing");
    }

    private void entry(int column, int row, Node sample, String text) {
        add(sample, 2 * column, row);
        add(new Label(text), 2 * column + 1, row);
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
