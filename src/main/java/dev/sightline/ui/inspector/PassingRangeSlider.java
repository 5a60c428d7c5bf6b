package dev.sightline.ui.inspector;

import dev.sightline.ui.model.PassingRanges;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Slider;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;

/** A slider with a strip beneath its track: green where all checks hold, and a thin red line where one fails. */
final class PassingRangeSlider extends StackPane {
    /** The distance in pixels between each end of the slider and the furthest position of the thumb's centre. */
    private static final double INSET = 7;

    private final Slider slider;
    private final ObservableValue<Optional<PassingRanges>> ranges;
    private final Pane strip = new Pane();

    PassingRangeSlider(Slider slider, ObservableValue<Optional<PassingRanges>> ranges) {
        this.slider = slider;
        // Listening only while it is shown lets a discarded form be collected.
        this.ranges = ranges.when(sceneProperty().isNotNull());
        slider.setMinWidth(0);
        strip.setManaged(false);
        strip.setMouseTransparent(true);
        getChildren().addAll(strip, slider);
        for (ObservableValue<?> input : List.of(this.ranges, widthProperty(), heightProperty(), slider.maxProperty())) {
            input.addListener((property, before, now) -> paint());
        }
    }

    private void paint() {
        strip.getChildren().clear();
        ranges.getValue().ifPresent(current -> {
            addBar(current.tried(), 1.5, "band-failing");
            current.passing().forEach(interval -> addBar(interval, 4, "band-passing"));
        });
    }

    private void addBar(PassingRanges.Interval interval, double thickness, String style) {
        if (interval.from() <= slider.getMax()) {
            Rectangle bar = new Rectangle(
                    xOf(interval.from()),
                    getHeight() - 2.5 - thickness / 2,
                    Math.max(2, xOf(interval.to()) - xOf(interval.from())),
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
