package dev.sightline.ui.importexport;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** A checklist of a Unity project's scenes, for a level that the game loads in several parts. */
final class OtherScenesDialog {
    private OtherScenesDialog() {}

    /** Reading the level takes a while, so {@code onChange} runs only if the choice is another than before. */
    static void show(Stage owner, List<String> offered, List<String> chosen, Consumer<List<String>> onChange) {
        List<CheckBox> boxes = Stream.concat(chosen.stream(), offered.stream())
                .distinct()
                .map(CheckBox::new)
                .toList();
        VBox list = new VBox(8);
        for (CheckBox box : boxes) {
            box.setMnemonicParsing(false);
            box.setSelected(chosen.contains(box.getText()));
            list.getChildren().add(box);
        }
        VBox body = new VBox(
                12,
                ImportExportDialog.text(
                        "Tick the scenes that the game loads beside this one. They come in as one level."),
                ImportExportDialog.growing(new ScrollPane(list)));
        new ImportExportDialog(owner, "other-scenes-dialog", "Other scenes", "Read them").show(body, 560, 400, () -> {
            List<String> ticked = boxes.stream()
                    .filter(CheckBox::isSelected)
                    .map(CheckBox::getText)
                    .toList();
            if (!ticked.equals(chosen)) {
                onChange.accept(ticked);
            }
        });
    }
}
