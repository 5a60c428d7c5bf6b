package dev.sightline.ui.panels;

import dev.sightline.ui.controls.Controls;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** A table cell that is one icon button, which acts on its row. */
public final class ButtonCell<R, T> extends TableCell<R, T> {
    private final Button button;

    public ButtonCell(Ikon icon, String tooltip, String style, Consumer<R> handler) {
        button = Controls.icon(icon, tooltip, () -> handler.accept(getTableRow().getItem()));
        button.getStyleClass().add(style);
        button.setStyle("-fx-min-height: 22px; -fx-pref-height: 22px");
        setStyle("-fx-padding: 0; -fx-alignment: center");
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(empty ? null : button);
    }
}
