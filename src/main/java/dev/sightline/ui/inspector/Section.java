package dev.sightline.ui.inspector;

import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** One of the inspector's sections. While it is closed, its header sums up how it is set. */
final class Section extends VBox {
    private final VBox body = new VBox();
    private final Label summary = Controls.styledLabel("", "summary");

    Section(String title, Ikon icon, FoldState state, Node... trailing) {
        body.getStyleClass().add("section-body");
        Label label = new Label(title);
        label.setMinWidth(USE_PREF_SIZE);
        HBox header = new HBox();
        header.getChildren().addAll(state.control(header, body), new FontIcon(icon), label, summary, Controls.spacer());
        header.getChildren().addAll(trailing);
        header.setId("section-" + state.id());
        header.getStyleClass().add("section-header");
        summary.setMnemonicParsing(false);
        summary.setWrapText(true);
        summary.setMinHeight(USE_PREF_SIZE);
        summary.visibleProperty().bind(body.visibleProperty().not());
        summary.managedProperty().bind(summary.visibleProperty());
        getChildren().addAll(header, body);
    }

    VBox body() {
        return body;
    }

    void setSummary(String text) {
        summary.setText(Phrases.capitalised(text));
    }
}
