package dev.sightline.ui.inspector;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;

/** A slider over a number's usual range. Its maximum grows when a larger value is typed. */
final class NumberSlider extends Slider {
    private final NumberFieldBinding binding;
    private final DragUndoGroup gesture;
    private boolean syncing;

    NumberSlider(FieldRow row, NumberFieldBinding binding) {
        super(
                binding.range().min(),
                binding.range().sliderMax(),
                binding.range().min());
        this.binding = binding;
        getStyleClass().add(Styles.SMALL);
        setSkin(new ProgressSliderSkin(this));
        setBlockIncrement(binding.step());
        setFocusTraversable(false);
        gesture = new DragUndoGroup(this, row, binding);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        valueProperty().addListener((property, before, now) -> {
            if (!syncing) {
                gesture.preview(now.doubleValue());
            }
        });
        row.onRefresh(this::refresh);
    }

    private void refresh() {
        if (!gesture.isPressed()) {
            syncing = true;
            double value = binding.value().get().orElse(getMin());
            setMax(Math.max(
                    binding.range().sliderMax(),
                    value > getMax()
                            ? Math.min(binding.range().max(), 1.5 * value)
                            : value > binding.range().sliderMax() ? getMax() : 0));
            setValue(value);
            syncing = false;
        }
    }
}
