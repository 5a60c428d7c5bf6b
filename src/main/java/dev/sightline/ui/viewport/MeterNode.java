package dev.sightline.ui.viewport;

import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.SensorStatus;
import dev.sightline.ui.settings.Palette;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeType;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;

/**
 * The meter over a guard's head: a bar with a notch at each threshold, and a badge that reads "?" while the guard is
 * suspicious and "!" once it is alert.
 */
final class MeterNode extends Group {
    private static final double BAR_WIDTH = 30;
    private static final double BAR_HEIGHT = 4;
    private static final double BADGE_RADIUS = 7.5;

    private final Rectangle track = new Rectangle(-BAR_WIDTH / 2, -BAR_HEIGHT - 2, BAR_WIDTH, BAR_HEIGHT);
    private final Rectangle level = new Rectangle(-BAR_WIDTH / 2, -BAR_HEIGHT - 2, 0, BAR_HEIGHT);

    /** A rim in the colour of the background, without which a meter is lost against a cone of its own colour. */
    private final Rectangle casing = new Rectangle(-BAR_WIDTH / 2 - 2, -BAR_HEIGHT - 4, BAR_WIDTH + 4, BAR_HEIGHT + 4);

    private final List<Rectangle> notches = List.of(notch(), notch());
    private final Group badge = new Group();

    MeterNode() {
        getStyleClass().add("meter");
        track.getStyleClass().add("meter-track");
        level.getStyleClass().add("meter-level");
        track.setStrokeType(StrokeType.OUTSIDE);
        badge.setLayoutY(-BAR_HEIGHT - 4 - BADGE_RADIUS);
        getChildren().addAll(casing, track, level, badge);
        getChildren().addAll(notches);
        setManaged(false);
    }

    private static Rectangle notch() {
        return new Rectangle(0, -BAR_HEIGHT - 2, 1, BAR_HEIGHT);
    }

    private static String symbolOf(SensorStatus status) {
        return switch (status) {
            case SUSPICIOUS -> "?";
            case SEES -> "!";
            case CALM, DISABLED -> "";
        };
    }

    /** A disc with a status's symbol, centred on the origin. */
    static Group badge(SensorStatus status, Palette palette, double radius) {
        Color color = palette.of(status.colour());
        Circle disc = new Circle(radius, color);
        disc.setStroke(palette.of(Palette.Surface.BACKGROUND));
        Text symbol = new Text(symbolOf(status));
        symbol.setStyle("-fx-font-weight: bold; -fx-font-size: " + Math.round(1.6 * radius) + "px; -fx-fill: "
                + (palette.dark() ? "black" : "white"));
        symbol.setBoundsType(TextBoundsType.VISUAL);
        symbol.setTextOrigin(VPos.CENTER);
        symbol.layoutXProperty().bind(symbol.layoutBoundsProperty().map(bounds -> -bounds.getCenterX()));
        return new Group(disc, symbol);
    }

    /** Shows a meter above a pixel, and returns the area that it covers. */
    Rectangle2D show(DrawList.Meter meter, Point2D at, Palette palette) {
        Color color = palette.of(meter.status().colour());
        Color background = palette.of(Palette.Surface.BACKGROUND);
        casing.setFill(background);
        track.setFill(background);
        track.setStroke(color);
        level.setFill(color);
        level.setWidth(BAR_WIDTH * meter.value());
        for (int i = 0; i < notches.size(); i++) {
            Rectangle notch = notches.get(i);
            notch.setVisible(i < meter.thresholds().size());
            if (notch.isVisible()) {
                double threshold = meter.thresholds().get(i);
                notch.setX(Math.rint(BAR_WIDTH * (threshold - 0.5)));
                notch.setFill(meter.value() > threshold ? background : color);
            }
        }
        boolean hasBadge = !symbolOf(meter.status()).isEmpty();
        List<Object> badgeKey = List.of(meter.status(), palette);
        if (!badgeKey.equals(badge.getUserData())) {
            badge.setUserData(badgeKey);
            badge.getChildren().setAll(hasBadge ? List.of(badge(meter.status(), palette, BADGE_RADIUS)) : List.of());
            badge.applyCss();
        }
        setLayoutX(Math.rint(at.getX()));
        setLayoutY(Math.rint(at.getY()));
        double height = BAR_HEIGHT + 4 + (hasBadge ? 2 * BADGE_RADIUS + 2 : 0);
        return new Rectangle2D(getLayoutX() - BAR_WIDTH / 2 - 2, getLayoutY() - height, BAR_WIDTH + 4, height);
    }
}
