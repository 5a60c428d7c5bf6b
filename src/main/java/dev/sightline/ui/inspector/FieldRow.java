package dev.sightline.ui.inspector;

import dev.sightline.edit.EditException;
import dev.sightline.ui.controls.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** One row of the inspector: a label, its controls, and beneath them an error message when a value is rejected. */
final class FieldRow extends VBox {
    /** What a control shows where the selected entities differ. */
    static final String MIXED = "—";

    private final Label label;
    private final HBox line = new HBox();
    private final Label errorLabel = Controls.styledLabel("", "refusal");
    private final List<Runnable> refreshers = new ArrayList<>();

    FieldRow(String name, String tooltip) {
        getStyleClass().add("field-row");
        label = Controls.styledLabel(name, "field-label");
        label.setTooltip(Controls.tooltip(tooltip));
        line.getStyleClass().add("field-line");
        line.getChildren().add(label);
        errorLabel.setWrapText(true);
        errorLabel.setMinHeight(USE_PREF_SIZE);
        errorLabel.visibleProperty().bind(errorLabel.textProperty().isNotEmpty());
        errorLabel.managedProperty().bind(errorLabel.visibleProperty());
        getChildren().addAll(line, errorLabel);
    }

    Label label() {
        return label;
    }

    /** Leaves the whole width to the controls. */
    FieldRow withoutLabel() {
        line.getChildren().remove(label);
        return this;
    }

    /** Adds a control that stretches to fill the remaining width. */
    void addStretched(Region control) {
        control.setMinWidth(0);
        control.setPrefWidth(10);
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        add(control);
    }

    void add(Node control) {
        line.getChildren().add(control);
        if (control instanceof Control plain && plain.getTooltip() == null) {
            plain.setTooltip(label.getTooltip());
        }
    }

    /** Highlights the row and shows a revert button while its value overrides that of the guard type. */
    void markOverride(String key, BooleanSupplier overridden, Runnable revert) {
        Button button = Controls.icon(
                MaterialDesignU.UNDO_VARIANT,
                "This guard overrides its type here. Click to revert.",
                () -> tryEdit(revert));
        button.setId(key + "-revert");
        button.getStyleClass().add("revert");
        onRefresh(() -> {
            // The button sits inside the label, so that a slider does not shift under the pointer when it appears.
            label.setGraphic(overridden.getAsBoolean() ? button : null);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("override"), overridden.getAsBoolean());
        });
    }

    /** Hides the row while the condition is false, without rebuilding the form. */
    void showWhile(BooleanSupplier condition) {
        managedProperty().bind(visibleProperty());
        onRefresh(() -> setVisible(condition.getAsBoolean()));
    }

    void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
    }

    /** Shows the document's present value. */
    void refresh() {
        errorLabel.setText("");
        refreshers.forEach(Runnable::run);
    }

    /** Runs an edit and returns whether it succeeded. If it is rejected, the row shows the reason. */
    boolean tryEdit(Runnable edit) {
        try {
            edit.run();
            refresh();
            return true;
        } catch (EditException error) {
            refresh();
            errorLabel.setText(error.getMessage());
            return false;
        }
    }
}
