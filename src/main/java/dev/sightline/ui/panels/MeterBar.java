package dev.sightline.ui.panels;

import dev.sightline.overlay.ColourRole;
import dev.sightline.scene.Awareness;
import dev.sightline.sim.MeterForecast;
import dev.sightline.ui.settings.Palette;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** A small bar that shows an awareness meter in the colour of its level, with a mark at each threshold. */
final class MeterBar extends Pane {
    private static final double WIDTH = 44;
    private static final double HEIGHT = 8;

    private final Rectangle fill = new Rectangle(0, HEIGHT);
    private final Rectangle suspiciousMark = new Rectangle(1, HEIGHT);
    private final Rectangle alertMark = new Rectangle(1, HEIGHT);

    MeterBar() {
        getStyleClass().add("meter-bar");
        setMinSize(WIDTH, HEIGHT);
        setPrefSize(WIDTH, HEIGHT);
        setMaxSize(WIDTH, HEIGHT);
        suspiciousMark.getStyleClass().add("threshold");
        alertMark.getStyleClass().add("threshold");
        getChildren().addAll(fill, suspiciousMark, alertMark);
    }

    void show(MeterForecast forecast, Palette palette) {
        fill.setWidth(WIDTH * forecast.meter().value());
        fill.setFill(palette.of(
                switch (forecast.level()) {
                    case CALM -> ColourRole.CALM;
                    case SUSPICIOUS -> ColourRole.SUSPICIOUS;
                    case ALERT -> ColourRole.SEES;
                }));
        suspiciousMark.setX(Math.floor((WIDTH - 1) * forecast.settings().get(Awareness.SUSPICIOUS_AT)));
        alertMark.setX(Math.floor((WIDTH - 1) * forecast.settings().get(Awareness.ALERT_AT)));
    }
}
