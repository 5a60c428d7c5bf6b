package dev.sightline.ui.inspector;

import dev.sightline.ui.controls.Controls;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A group of rows that stays closed until its header is clicked. The header sums up what the rows say. */
final class Fold extends VBox {
    private static final PseudoClass OVERRIDE = PseudoClass.getPseudoClass("override");

    private final VBox body = new VBox();
    private final HBox header = new HBox();
    private final Label summary = Controls.styledLabel("", "readout");

    Fold(String title, String tooltip, FoldState state, Node... trailing) {
        managedProperty().bind(visibleProperty());
        body.getStyleClass().add("fold-body");
        Label label = Controls.styledLabel(title, "field-label");
        label.setGraphic(state.control(header, body));
        label.setTooltip(Controls.tooltip(tooltip));
        summary.setMnemonicParsing(false);
        summary.setWrapText(true);
        summary.setMinHeight(USE_PREF_SIZE);
        header.getChildren().addAll(label, summary, Controls.spacer());
        header.getChildren().addAll(trailing);
        header.setId(state.id());
        header.getStyleClass().add("fold-header");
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
