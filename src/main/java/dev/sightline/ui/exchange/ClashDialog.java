package dev.sightline.ui.exchange;

import dev.sightline.io.merge.Clash;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Buttons;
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
final class ClashDialog {
    private final Set<Clash> theirs = new HashSet<>();
    private final ListView<Clash> list;

    private ClashDialog(List<Clash> clashes) {
        list = TaskDialog.named("clashes", new ListView<>(FXCollections.observableArrayList(clashes)));
        list.getStyleClass().add("remarks");
        list.setCellFactory(view -> new Cell());
    }

    /** {@code onAccept} receives the conflicts for which the game's value was chosen. */
    static void show(Stage owner, List<Clash> clashes, Consumer<Set<Clash>> then) {
        ClashDialog dialog = new ClashDialog(clashes);
        TaskDialog frame = new TaskDialog(owner, "clash-dialog", "Import again", "Update scene");
        frame.addButton("All mine", () -> dialog.chooseAll(List.of()));
        frame.addButton("All the game’s", () -> dialog.chooseAll(clashes));
        VBox body = new VBox(
                8,
                TaskDialog.text(
                        "You and the game have both changed " + Phrases.count(clashes.size(), "value"), "heading"),
                TaskDialog.text(
                        "Choose which to keep. Your other edits stay, and all that you did not touch follows the game.",
                        "muted"),
                TaskDialog.growing(dialog.list));
        frame.show(body, 720, 190 + 62 * Math.min(6, clashes.size()), () -> then.accept(Set.copyOf(dialog.theirs)));
    }

    private void chooseAll(List<Clash> games) {
        theirs.clear();
        theirs.addAll(games);
        list.refresh();
    }

    private final class Cell extends ListCell<Clash> {
        @Override
        protected void updateItem(@Nullable Clash clash, boolean empty) {
            super.updateItem(clash, empty);
            setPrefWidth(0);
            if (clash == null || empty) {
                setGraphic(null);
                return;
            }
            ToggleGroup group = new ToggleGroup();
            setGraphic(new VBox(
                    6,
                    TaskDialog.row(
                            Buttons.styled(clash.subject(), "strong"),
                            Buttons.styled("was " + clash.before(), "muted")),
                    TaskDialog.row(side(group, clash, false), side(group, clash, true))));
        }

        private RadioButton side(ToggleGroup group, Clash clash, boolean games) {
            RadioButton button = new RadioButton(games ? "The game’s: " + clash.theirs() : "Mine: " + clash.mine());
            button.getStyleClass().add(games ? "theirs" : "mine");
            button.setMnemonicParsing(false);
            button.setPrefWidth(300);
            button.setToggleGroup(group);
            button.setSelected(theirs.contains(clash) == games);
            button.setOnAction(event -> {
                if (games) {
                    theirs.add(clash);
                } else {
                    theirs.remove(clash);
                }
            });
            return button;
        }
    }
}
