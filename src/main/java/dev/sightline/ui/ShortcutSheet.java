package dev.sightline.ui;

import atlantafx.base.theme.Styles;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Buttons;
import java.util.List;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;

/** Lists what the mouse and the keys do. */
final class ShortcutSheet {
    private static final List<List<String>> MOUSE = List.of(
            List.of("Select", "Click"),
            List.of("Orbit", "Drag, or Alt+drag"),
            List.of("Pan", "Middle drag, or Shift+drag"),
            List.of("Zoom toward the pointer", "Wheel, or pinch"),
            List.of("Fly", "Right drag with W A S D, Q E"),
            List.of("Change a number", "Drag its label, or ↑ ↓"),
            List.of("Reset a setting", "Right-click its label"),
            List.of("Cancel a drag", "Esc"));

    private ShortcutSheet() {}

    static void show(Stage owner, List<Action> actions) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("Mouse and keys");
        dialog.getDialogPane()
                .setContent(new HBox(
                        40,
                        table(MOUSE),
                        table(actions.stream()
                                .map(action ->
                                        List.of(action.label(), action.keys().orElse("")))
                                .toList())));
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
    }

    private static GridPane table(List<List<String>> rows) {
        GridPane table = new GridPane(18, 5);
        rows.forEach(row -> table.addRow(
                table.getRowCount(), new Label(row.get(0)), Buttons.styled(row.get(1), Styles.TEXT_MUTED)));
        return table;
    }
}
