package dev.sightline.ui.inspector;

import atlantafx.base.controls.CustomTextField;
import dev.sightline.edit.EditRefusal;
import dev.sightline.text.Numbers;
import dev.sightline.ui.controls.Buttons;
import java.util.OptionalDouble;
import javafx.application.Platform;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** A number that can be typed, nudged with the arrow keys, or dragged by its label. */
final class NumberBox extends CustomTextField {
    private static final double PIXELS_A_STEP = 3;

    private final FieldRow row;
    private final NumberSource source;
    private String shown = "";

    NumberBox(FieldRow row, NumberSource source, boolean withUnit) {
        this.row = row;
        this.source = source;
        getStyleClass().add("number-box");
        if (withUnit && !source.range().unit().isEmpty()) {
            setRight(Buttons.styled(source.range().unit(), "unit"));
        }

        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                Platform.runLater(this::selectAll);
            } else {
                accept();
            }
        });
        row.onRefresh(this::refresh);
    }

    private void refresh() {
        boolean mixed = source.mixed().getAsBoolean();
        setPromptText(mixed ? FieldRow.MIXED : source.clear().isPresent() ? "not set" : "");
        shown = source.value()
                .get()
                .filter(value -> !mixed)
                .map(value -> Numbers.rounded(value, decimalsFor(value)))
                .orElse("");
        if (!shown.equals(getText())) {
            setText(shown);
        }
    }

    /** A vector's three boxes share a row and fit about six characters each. The stored value is not rounded. */
    private int decimalsFor(double value) {
        return getLeft() == null ? 4 : Math.abs(value) < 10 ? 3 : Math.abs(value) < 100 ? 2 : 1;
    }

    private void key(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER -> {
                if (accept()) {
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
        double from = Numbers.parse(getText()).orElse(source.value().get().orElse(0.0));
        row.attempt(() ->
                source.set(Numbers.round(source.range().clamp(from + steps * source.step(), source.step()), 6)));
        selectAll();
    }

    private boolean accept() {
        String typed = getText().strip();
        return typed.equals(shown) || row.attempt(() -> write(typed));
    }

    private void write(String typed) {
        if (typed.isEmpty() && source.clear().isPresent()) {
            source.clear().get().run();
            return;
        }
        String unit = source.range().unit();
        OptionalDouble number =
                Numbers.parse(typed.endsWith(unit) ? typed.substring(0, typed.length() - unit.length()) : typed);
        if (number.isEmpty()
                || (source.whole() && number.getAsDouble() % 1 != 0)
                || !source.range().allows(number.getAsDouble())) {
            throw new EditRefusal(source.label() + " must be a " + (source.whole() ? "whole number " : "number ")
                    + source.range().describe() + ".");
        }
        source.set(number.getAsDouble());
    }

    /** Lets a drag along the handle change the number. */
    void scrubWith(Node handle) {
        handle.setCursor(Cursor.H_RESIZE);
        DragGesture gesture = new DragGesture(handle, row, source);
        double[] startXAndValue = new double[2];
        handle.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            row.requestFocus();
            startXAndValue[0] = event.getScreenX();
            startXAndValue[1] = source.value().get().orElse(0.0);
        });
        handle.addEventHandler(
                MouseEvent.MOUSE_DRAGGED,
                event -> gesture.preview(startXAndValue[1]
                        + (event.getScreenX() - startXAndValue[0])
                                / PIXELS_A_STEP
                                * source.step()
                                * (event.isShiftDown() ? 5 : 1)));
    }
}
