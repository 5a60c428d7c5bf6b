package dev.sightline.ui.importexport;

import static java.util.Objects.requireNonNull;

import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.tasks.LiveTask;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The frame that this package's dialogs share: a title, a body, an OK button and Cancel. */
final class ImportExportDialog {
    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final ButtonType okType;
    final LiveTask background = new LiveTask(LiveTask.IMMEDIATE);

    ImportExportDialog(Stage owner, String id, String title, String action) {
        okType = new ButtonType(action, ButtonBar.ButtonData.OK_DONE);
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.setResizable(true);
        dialog.getDialogPane().setId(id);
        dialog.getDialogPane().getStyleClass().add("import-export");
        dialog.getDialogPane()
                .getStylesheets()
                .add(requireNonNull(ImportExportDialog.class.getResource("import-export.css"))
                        .toExternalForm());
        dialog.getDialogPane().getButtonTypes().addAll(okType, ButtonType.CANCEL);
        okButton().setId("go");
        dialog.getDialogPane().lookupButton(ButtonType.CANCEL).setId("cancel");
    }

    Button okButton() {
        return (Button) dialog.getDialogPane().lookupButton(okType);
    }

    /** Adds a button, on the opposite side from OK and Cancel, that leaves the dialog open. */
    Button addButton(String label, Runnable handler) {
        Button button = addButton(label);
        button.addEventFilter(ActionEvent.ACTION, event -> handler.run());
        return button;
    }

    /** The button's action must be handled by an event filter, because it never gets any further. */
    Button addButton(String label) {
        ButtonType type = new ButtonType(label, ButtonBar.ButtonData.LEFT);
        dialog.getDialogPane().getButtonTypes().add(type);
        Button button = (Button) dialog.getDialogPane().lookupButton(type);
        ButtonBar.setButtonUniformSize(button, false);
        button.addEventFilter(ActionEvent.ACTION, ActionEvent::consume);
        return button;
    }

    void close() {
        dialog.close();
    }

    /** Shows the dialog at the given size, limited to the screen. {@code onAccept} runs if the user presses OK. */
    void show(Region body, double width, double height, Runnable onAccept) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        body.setMinSize(0, 0);
        dialog.getDialogPane().setContent(body);
        dialog.getDialogPane()
                .setPrefSize(Math.min(width, screen.getWidth() - 60), Math.min(height, screen.getHeight() - 70));
        dialog.setOnHidden(event -> {
            background.stop();
            if (okType.equals(dialog.getResult())) {
                Platform.runLater(onAccept);
            }
        });
        dialog.show();
    }

    static Label text(String text, String... styles) {
        Label label = Controls.styledLabel(text, styles);
        label.setMnemonicParsing(false);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    static HBox row(Node... children) {
        HBox row = new HBox(8, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** A label and a control that takes the rest of the row. */
    static HBox field(String label, Control control, String tooltip) {
        if (!(control instanceof CheckBox)) {
            control.setMaxWidth(Double.MAX_VALUE);
            control.setPrefWidth(0);
        }
        control.setTooltip(Controls.tooltip(tooltip));
        HBox.setHgrow(control, Priority.ALWAYS);
        return row(Controls.styledLabel(label, "field-label"), control);
    }

    static <N extends Node> N growing(N node) {
        VBox.setVgrow(node, Priority.ALWAYS);
        HBox.setHgrow(node, Priority.ALWAYS);
        return node;
    }

    static <N extends Node> N withId(String id, N node) {
        node.setId(id);
        return node;
    }
}
