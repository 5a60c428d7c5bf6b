package dev.sightline.ui.importexport;

import dev.sightline.io.merge.MergeConflict;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Asks, for each value that both the designer and the game have changed, whose to keep. */
final class MergeConflictDialog {
    private final Set<MergeConflict> takeTheirs = new HashSet<>();
    private final ListView<MergeConflict> list;

    private MergeConflictDialog(List<MergeConflict> conflicts) {
        list = ImportExportDialog.withId("clashes", new ListView<>(FXCollections.observableArrayList(conflicts)));
        list.getStyleClass().add("remarks");
        list.setCellFactory(view -> new ConflictCell());
    }

    /** {@code onAccept} receives the conflicts for which the game's value was chosen. */
    static void show(Stage owner, List<MergeConflict> conflicts, Consumer<Set<MergeConflict>> onAccept) {
        MergeConflictDialog dialog = new MergeConflictDialog(conflicts);
        ImportExportDialog frame = new ImportExportDialog(owner, "clash-dialog", "Import again", "Update scene");
        frame.addButton("All mine", () -> dialog.chooseAll(List.of()));
        frame.addButton("All the game’s", () -> dialog.chooseAll(conflicts));
        VBox body = new VBox(
                8,
                ImportExportDialog.text(
                        "You and the game have both changed " + Phrases.count(conflicts.size(), "value"), "heading"),
                ImportExportDialog.text(
                        "Choose which to keep. Your other edits stay, and all that you did not touch follows the game.",
                        "muted"),
                ImportExportDialog.growing(dialog.list));
        frame.show(
                body,
                720,
                190 + 62 * Math.min(6, conflicts.size()),
                () -> onAccept.accept(Set.copyOf(dialog.takeTheirs)));
    }

    private void chooseAll(List<MergeConflict> conflicts) {
        takeTheirs.clear();
        takeTheirs.addAll(conflicts);
        list.refresh();
    }

    private final class ConflictCell extends ListCell<MergeConflict> {
        @Override
        protected void updateItem(@Nullable MergeConflict conflict, boolean empty) {
            super.updateItem(conflict, empty);
            setPrefWidth(0);
            if (conflict == null || empty) {
                setGraphic(null);
                return;
            }
            ToggleGroup group = new ToggleGroup();
            setGraphic(new VBox(
                    6,
                    ImportExportDialog.row(
                            Controls.styledLabel(conflict.subject(), "strong"),
                            Controls.styledLabel("was " + conflict.base(), "muted")),
                    ImportExportDialog.row(sideButton(group, conflict, false), sideButton(group, conflict, true))));
        }

        private RadioButton sideButton(ToggleGroup group, MergeConflict conflict, boolean theirs) {
            RadioButton button =
                    new RadioButton(theirs ? "The game’s: " + conflict.theirs() : "Mine: " + conflict.mine());
            button.getStyleClass().add(theirs ? "theirs" : "mine");
            button.setMnemonicParsing(false);
            button.setPrefWidth(300);
            button.setToggleGroup(group);
            button.setSelected(takeTheirs.contains(conflict) == theirs);
            button.setOnAction(event -> {
                if (theirs) {
                    takeTheirs.add(conflict);
                } else {
                    takeTheirs.remove(conflict);
                }
            });
            return button;
        }
    }
}
