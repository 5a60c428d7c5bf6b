package dev.sightline.ui.inspector;

import dev.sightline.ui.model.Bands;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Slider;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;

/** A slider with a strip beneath its track: green where all checks hold, and a thin red line where one fails. */
final class BandedSlider extends StackPane {
    /** The distance in pixels between each end of the slider and the furthest position of the thumb's centre. */
    private static final double INSET = 7;

    private final Slider slider;
    private final ObservableValue<Optional<Bands>> bands;
    private final Pane strip = new Pane();

    BandedSlider(Slider slider, ObservableValue<Optional<Bands>> bands) {
        this.slider = slider;
        // Listening only while it is shown lets a discarded form be collected.
        this.bands = bands.when(sceneProperty().isNotNull());
        slider.setMinWidth(0);
        strip.setManaged(false);
        strip.setMouseTransparent(true);
        getChildren().addAll(strip, slider);
        for (ObservableValue<?> input : List.of(this.bands, widthProperty(), heightProperty(), slider.maxProperty())) {
            input.addListener((property, before, now) -> paint());
        }
    }

    private void paint() {
        strip.getChildren().clear();
        bands.getValue().ifPresent(found -> {
            add(found.tried(), 1.5, "band-failing");
            found.passing().forEach(band -> add(band, 4, "band-passing"));
        });
    }

    private void add(Bands.Band band, double thickness, String style) {
        if (band.from() <= slider.getMax()) {
            Rectangle bar = new Rectangle(
                    xOf(band.from()),
                    getHeight() - 2.5 - thickness / 2,
                    Math.max(2, xOf(band.to()) - xOf(band.from())),
                    thickness);
            bar.getStyleClass().add(style);
            strip.getChildren().add(bar);
        }
    }

    private double xOf(double value) {
        return INSET
                + (getWidth() - 2 * INSET)
                        * Math.max(0, Math.min(1, (value - slider.getMin()) / (slider.getMax() - slider.getMin())));
    }
}
