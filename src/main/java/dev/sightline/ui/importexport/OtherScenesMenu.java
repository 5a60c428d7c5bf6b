package dev.sightline.ui.importexport;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.CustomMenuItem;

/** A checklist of a Unity project's scenes, for a level that the game loads in several parts. */
final class OtherScenesMenu {
    private OtherScenesMenu() {}

    /** Reading the level takes a while, so {@code onChange} runs only once the menu closes with another choice. */
    static void show(Node anchor, List<String> offered, List<String> chosen, Consumer<List<String>> onChange) {
        List<CheckBox> boxes = Stream.concat(chosen.stream(), offered.stream())
                .distinct()
                .map(CheckBox::new)
                .toList();
        ContextMenu menu = new ContextMenu();
        menu.setId("other-scenes-menu");
        for (CheckBox box : boxes) {
            box.setMnemonicParsing(false);
            box.setSelected(chosen.contains(box.getText()));
            menu.getItems().add(new CustomMenuItem(box, false));
        }
        menu.setOnHidden(event -> {
            List<String> ticked = boxes.stream()
                    .filter(CheckBox::isSelected)
                    .map(CheckBox::getText)
                    .toList();
            if (!ticked.equals(chosen)) {
                onChange.accept(ticked);
            }
        });
        menu.show(anchor, Side.TOP, 0, 0);
    }
}
