package dev.sightline.ui.inspector;

import dev.sightline.edit.EditRefusal;
import dev.sightline.ui.controls.Buttons;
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

/** A label, its control, and beneath them the reason when a value is refused. */
final class FieldRow extends VBox {
    /** What a control shows where the selected entities differ. */
    static final String MIXED = "—";

    private final Label label;
    private final HBox line = new HBox();
    private final Label refusal = Buttons.styled("", "refusal");
    private final List<Runnable> refreshers = new ArrayList<>();

    FieldRow(String name, String tooltip) {
        getStyleClass().add("field-row");
        label = Buttons.styled(name, "field-label");
        label.setTooltip(Buttons.tip(tooltip));
        line.getStyleClass().add("field-line");
        line.getChildren().add(label);
        refusal.setWrapText(true);
        refusal.setMinHeight(USE_PREF_SIZE);
        refusal.visibleProperty().bind(refusal.textProperty().isNotEmpty());
        refusal.managedProperty().bind(refusal.visibleProperty());
        getChildren().addAll(line, refusal);
    }

    Label label() {
        return label;
    }

    /** Adds a control that takes the room there is. */
    void fill(Region control) {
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

    /** Marks the row, and offers to revert it, for as long as its value is an override of the guard type's. */
    void markOverride(String key, BooleanSupplier overridden, Runnable revert) {
        Button button = Buttons.icon(
                MaterialDesignU.UNDO_VARIANT,
                "This guard overrides its type here. Click to revert.",
                () -> attempt(revert));
        button.setId(key + "-revert");
        button.getStyleClass().add("revert");
        onRefresh(() -> {
            // Inside the label's width, so that a slider does not shift under the pointer as it appears.
            label.setGraphic(overridden.getAsBoolean() ? button : null);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("override"), overridden.getAsBoolean());
        });
    }

    void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
    }

    /** Shows the document's present value. */
    void refresh() {
        refusal.setText("");
        refreshers.forEach(Runnable::run);
    }

    /** Makes an edit, or shows why it is refused and says so. */
    boolean attempt(Runnable edit) {
        try {
            edit.run();
            refresh();
            return true;
        } catch (EditRefusal refused) {
            refresh();
            refusal.setText(refused.getMessage());
            return false;
        }
    }
}
