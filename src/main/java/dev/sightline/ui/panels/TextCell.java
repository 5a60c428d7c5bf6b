package dev.sightline.ui.panels;

import dev.sightline.ui.controls.Controls;
import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;

/** A table cell whose whole text shows as a tooltip, for when the column cuts it short. */
public final class TextCell<R> extends TableCell<R, String> {
    private final Tooltip fullText = Controls.tooltip("");

    public TextCell() {
        fullText.setWrapText(true);
        fullText.setMaxWidth(560);
    }

    @Override
    protected void updateItem(@Nullable String text, boolean empty) {
        super.updateItem(text, empty);
        setText(text);
        fullText.setText(text);
        setTooltip(text == null ? null : fullText);
    }
}
