package dev.sightline.ui.inspector;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A text field that commits on Enter or on losing focus, and reverts on Escape. */
final class TextBox extends TextField {
    /** {@code write} may reject the text by throwing, in which case the row shows the reason. */
    TextBox(FieldRow row, Supplier<String> value, Consumer<String> write) {
        setOnAction(event -> row.requestFocus());
        focusedProperty().addListener((property, was, focused) -> {
            String typed = getText();
            if (!focused && !typed.equals(value.get())) {
                row.tryEdit(() -> write.accept(typed));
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
