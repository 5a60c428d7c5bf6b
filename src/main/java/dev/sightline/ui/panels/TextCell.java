package dev.sightline.ui.panels;

import dev.sightline.ui.controls.Buttons;
import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;

/** A table cell whose whole text shows as a tooltip, for when the column cuts it short. */
public final class TextCell<R> extends TableCell<R, String> {
    private final Tooltip whole = Buttons.tip("");

    public TextCell() {
        whole.setWrapText(true);
        whole.setMaxWidth(560);
    }

    @Override
    protected void updateItem(@Nullable String text, boolean empty) {
        super.updateItem(text, empty);
        setText(text);
        whole.setText(text);
        setTooltip(text == null ? null : whole);
    }
}
