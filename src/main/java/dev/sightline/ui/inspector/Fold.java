package dev.sightline.ui.inspector;

import dev.sightline.ui.controls.Controls;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A group of rows that stays closed until its header is clicked. The header sums up what the rows say. */
final class Fold extends VBox {
    private static final PseudoClass OVERRIDE = PseudoClass.getPseudoClass("override");

    private final VBox body = new VBox();
    private final HBox header;
    private final Label summary = Controls.styledLabel("", "readout");

    /** {@code opened} holds the ids of the open folds. */
    Fold(String title, String tooltip, Set<String> opened) {
        String id = "fold-" + title.toLowerCase(Locale.ROOT);
        managedProperty().bind(visibleProperty());
        body.getStyleClass().add("fold-body");
        body.managedProperty().bind(body.visibleProperty());
        body.setVisible(opened.contains(id));
        FontIcon chevron = new FontIcon(MaterialDesignC.CHEVRON_DOWN);
        chevron.rotateProperty()
                .bind(Bindings.when(body.visibleProperty()).then(0).otherwise(-90));
        Label label = Controls.styledLabel(title, "field-label");
        label.setGraphic(chevron);
        label.setTooltip(Controls.tooltip(tooltip));
        summary.setMnemonicParsing(false);
        summary.setWrapText(true);
        summary.setMinHeight(USE_PREF_SIZE);
        header = new HBox(label, summary);
        header.setId(id);
        header.getStyleClass().add("fold-header");
        header.setOnMouseClicked(event -> body.setVisible(!opened.remove(id) && opened.add(id)));
        getChildren().addAll(header, body);
    }

    VBox body() {
        return body;
    }

    /** Call it after the rows have been refreshed. A fold is hidden with its last row, and marked with any of them. */
    void refresh(String text) {
        List<Node> rows = body.getChildren().stream().filter(Node::isVisible).toList();
        summary.setText(text);
        setVisible(!rows.isEmpty());
        header.pseudoClassStateChanged(
                OVERRIDE,
                rows.stream().anyMatch(row -> row.getPseudoClassStates().contains(OVERRIDE)));
    }
}
