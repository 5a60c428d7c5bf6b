package dev.sightline.ui.inspector;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A line of text that is accepted on Enter or on leaving it, and put back by Escape. */
final class TextBox extends TextField {
    /** {@code write} may refuse the text, which the row then explains. */
    TextBox(FieldRow row, Supplier<String> value, Consumer<String> write) {
        setOnAction(event -> row.requestFocus());
        focusedProperty().addListener((property, was, focused) -> {
            String typed = getText();
            if (!focused && !typed.equals(value.get())) {
                row.attempt(() -> write.accept(typed));
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                row.refresh();
                row.requestFocus();
                event.consume();
            }
        });
        row.onRefresh(() -> setText(value.get()));
    }
}
