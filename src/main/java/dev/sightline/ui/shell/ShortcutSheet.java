package dev.sightline.ui.shell;

import atlantafx.base.theme.Styles;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.KeyNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;

/** Lists what the mouse and the keys do. */
final class ShortcutSheet {
    private static final KeyNames KEYS = KeyNames.CURRENT;
    private static final List<List<String>> MOUSE_ROWS = List.of(
            List.of("Select", "Click, or drag a box"),
            List.of("Add or take out", "Shift or " + KEYS.shortcut() + "+click"),
            List.of("Orbit", KEYS.alt() + "+drag, or drag the axes"),
            List.of("Pan", "Middle or " + KEYS.alt() + "+Shift+drag"),
            List.of("Zoom", "Wheel, or pinch"),
            List.of("Fly", "Right drag + W A S D, Q E"),
            List.of("Snap", KEYS.shortcut() + " while dragging"),
            List.of("Cancel a drag", "Esc"),
            List.of("Change a number", "Drag its label, or ↑ ↓"),
            List.of("Reset a setting", "Right-click its label"),
            List.of("Reorder the outliner", "Drag between rows"));

    private static final List<List<String>> PLAYING_ROWS = List.of(
            List.of("Walk", "W A S D, or the arrows"),
            List.of("Run", "Hold Shift"),
            List.of("Crouch or stand", "C"),
            List.of("Throw a stone at the pointer", "T"));

    private ShortcutSheet() {}

    static void show(Stage owner, Map<String, List<Action>> groups) {
        List<Node> tables = new ArrayList<>(List.of(table("Mouse", MOUSE_ROWS)));
        groups.forEach((heading, actions) -> tables.add(table(heading, rowsOf(actions))));
        GridPane sheet = new GridPane(36, 18);
        sheet.addColumn(0, tables.get(0), new VBox(18, tables.get(2), table("Playing it yourself", PLAYING_ROWS)));
        sheet.addColumn(1, tables.get(1), tables.get(4));
        sheet.addColumn(2, tables.get(3), tables.get(5));
        sheet.setPadding(new Insets(16, 20, 0, 20));
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.initModality(Modality.NONE);
        dialog.setTitle("Mouse and keys");
        dialog.getDialogPane().setContent(new Group(sheet));
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
    }

    /** An action with two shortcuts gets a single row. */
    private static List<List<String>> rowsOf(List<Action> actions) {
        Map<String, String> keys = new LinkedHashMap<>();
        actions.forEach(action -> keys.merge(
                action.label(), action.shortcutText().orElse(""), (first, second) -> first + " or " + second));
        return keys.entrySet().stream()
                .map(entry -> List.of(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static GridPane table(String heading, List<List<String>> rows) {
        GridPane table = new GridPane(18, 4);
        table.addRow(0, Controls.styledLabel(heading, Styles.TEXT_BOLD));
        rows.forEach(row -> table.addRow(
                table.getRowCount(), new Label(row.get(0)), Controls.styledLabel(row.get(1), Styles.TEXT_MUTED)));
        return table;
    }
}
