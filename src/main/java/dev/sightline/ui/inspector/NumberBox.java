package dev.sightline.ui.inspector;

import atlantafx.base.controls.CustomTextField;
import dev.sightline.text.Numbers;
import dev.sightline.ui.controls.Controls;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** A number that can be typed, nudged with the arrow keys, or dragged by its label. */
final class NumberBox extends CustomTextField {
    private static final double PIXELS_PER_STEP = 3;

    private final FieldRow row;
    private final NumberFieldBinding binding;
    private final Label unit = Controls.styledLabel("", "unit");
    private String shownText = "";

    NumberBox(FieldRow row, NumberFieldBinding binding, boolean withUnit) {
        this.row = row;
        this.binding = binding;
        getStyleClass().add("number-box");
        if (withUnit && !binding.range().display().symbol().isEmpty()) {
            setRight(unit);
        }

        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                Platform.runLater(this::selectAll);
            } else {
                commitText();
            }
        });
        row.onRefresh(this::refresh);
    }

    private void refresh() {
        boolean mixed = binding.mixed().getAsBoolean();
        setPromptText(mixed ? FieldRow.MIXED : binding.clear().isPresent() ? "not set" : "");
        Optional<Double> value = binding.value().get().filter(number -> !mixed);
        unit.setText(binding.text().unitFor(value));
        shownText = value.map(number -> binding.text().format(number, decimalsFor(number)))
                .orElse("");
        if (!shownText.equals(getText())) {
            setText(shownText);
        }
    }

    /** A vector's three boxes share a row and fit about six characters each. The stored value is not rounded. */
    private int decimalsFor(double value) {
        return getLeft() == null ? 4 : Math.abs(value) < 10 ? 3 : Math.abs(value) < 100 ? 2 : 1;
    }

    private void onKey(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER -> {
                if (commitText()) {
                    row.requestFocus();
                }
            }
            case ESCAPE -> {
                row.refresh();
                row.requestFocus();
            }
            case UP, DOWN -> nudge((event.getCode() == KeyCode.UP ? 1 : -1) * (event.isShiftDown() ? 10 : 1));
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void nudge(int steps) {
        double from =
                binding.text().parse(getText()).orElse(binding.value().get().orElse(0.0));
        row.tryEdit(() ->
                binding.set(Numbers.round(binding.range().clamp(from + steps * binding.step(), binding.step()), 6)));
        selectAll();
    }

    private boolean commitText() {
        String typed = getText().strip();
        return typed.equals(shownText) || row.tryEdit(() -> write(typed));
    }

    private void write(String typed) {
        if (typed.isEmpty() && binding.clear().isPresent()) {
            binding.clear().get().run();
            return;
        }
        binding.set(binding.text().read(typed));
    }

    /** Lets a drag along the handle change the number. */
    void scrubWith(Node handle) {
        handle.setCursor(Cursor.H_RESIZE);
        DragUndoGroup gesture = new DragUndoGroup(handle, row, binding);
        double[] startXAndValue = new double[2];
        handle.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            row.requestFocus();
            startXAndValue[0] = event.getScreenX();
            startXAndValue[1] = binding.value().get().orElse(0.0);
        });
        handle.addEventHandler(
                MouseEvent.MOUSE_DRAGGED,
                event -> gesture.preview(startXAndValue[1]
                        + (event.getScreenX() - startXAndValue[0])
                                / PIXELS_PER_STEP
                                * binding.step()
                                * (event.isShiftDown() ? 5 : 1)));
    }
}
