package dev.sightline.ui.inspector;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;

/** A slider over a number's usual range. Its maximum grows when a larger value is typed. */
final class NumberSlider extends Slider {
    private final NumberSource source;
    private final DragGesture gesture;
    private boolean following;

    NumberSlider(FieldRow row, NumberSource source) {
        super(source.range().min(), source.range().sliderMax(), source.range().min());
        this.source = source;
        getStyleClass().add(Styles.SMALL);
        setSkin(new ProgressSliderSkin(this));
        setBlockIncrement(source.step());
        setFocusTraversable(false);
        gesture = new DragGesture(this, row, source);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        valueProperty().addListener((property, before, now) -> {
            if (!following) {
                gesture.preview(now.doubleValue());
            }
        });
        row.onRefresh(this::refresh);
    }

    private void refresh() {
        if (!gesture.isPressed()) {
            following = true;
            double value = source.value().get().orElse(getMin());
            setMax(Math.max(
                    source.range().sliderMax(),
                    value > getMax()
                            ? Math.min(source.range().max(), 1.5 * value)
                            : value > source.range().sliderMax() ? getMax() : 0));
            setValue(value);
            following = false;
        }
    }
}
