package dev.sightline.ui.controls;

import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The placeholder of an empty panel: an icon, and text that says why it is empty and what to do. */
public final class EmptyState extends VBox {
    private final Label label = new Label();

    public EmptyState(Ikon icon, String text) {
        label.setText(text);
        label.setWrapText(true);
        label.setTextAlignment(TextAlignment.CENTER);
        getChildren().addAll(new FontIcon(icon), label);
        getStyleClass().add("empty-state");
    }

    public void setText(String text) {
        label.setText(text);
    }
}
