package dev.sightline.ui.inspector;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Groups all value changes between a mouse press on a node and its release into one undo step. Escape cancels. */
final class DragUndoGroup {
    private final FieldRow row;
    private final NumberFieldBinding binding;
    private boolean pressed;
    private boolean cancelled;

    DragUndoGroup(Node node, FieldRow row, NumberFieldBinding binding) {
        this.row = row;
        this.binding = binding;
        node.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> pressed = true);
        node.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> release());
        row.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (pressed && event.getCode() == KeyCode.ESCAPE) {
                cancelled = true;
                binding.document().cancelPreview();
                event.consume();
            }
        });
    }

    boolean isPressed() {
        return pressed;
    }

    /** Previews a dragged value. With no button down, as when a key caused the change, it is committed at once. */
    void preview(double value) {
        if (!cancelled) {
            row.tryEdit(() -> binding.previewDragged(value));
        }
        if (!pressed) {
            binding.commit();
        }
    }

    private void release() {
        pressed = false;
        cancelled = false;
        binding.commit();
        row.refresh();
    }
}
