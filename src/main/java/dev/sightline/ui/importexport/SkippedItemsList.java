package dev.sightline.ui.importexport;

import dev.sightline.io.SkippedItem;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Lists the items that an import or export skipped, each with its reason, followed by general notes. */
final class SkippedItemsList extends ListView<SkippedItemsList.Note> {
    record Note(boolean isWarning, String heading, String detail) {}

    SkippedItemsList(String placeholder) {
        setId("remarks");
        getStyleClass().add("remarks");
        setPlaceholder(ImportExportDialog.text(placeholder, "muted"));
        setFocusTraversable(false);
        setCellFactory(list -> new NoteCell());
    }

    void show(List<SkippedItem> skipped, List<String> notes) {
        getItems()
                .setAll(Stream.concat(
                                skipped.stream().map(item -> new Note(true, item.item() + ". ", item.reason())),
                                notes.stream().map(note -> new Note(false, "", note)))
                        .toList());
    }

    /** Shows an import's remarks. What it guessed or did not understand comes first, ahead of what may be many models. */
    void show(ImportResult imported) {
        Set<String> doubts = imported.scene().getIfSet(Scene.SOURCE).stream()
                .flatMap(source -> source.get(ImportSource.NOTES).stream())
                .filter(note -> note.kind() != ImportNote.Kind.INFORMATION)
                .map(ImportNote::text)
                .collect(Collectors.toSet());
        Map<Boolean, List<String>> notes =
                imported.notes().stream().collect(Collectors.partitioningBy(doubts::contains));
        show(imported.skipped(), notes.getOrDefault(false, List.of()));
        getItems()
                .addAll(
                        0,
                        notes.getOrDefault(true, List.of()).stream()
                                .map(note -> new Note(true, "", note))
                                .toList());
    }

    private static final class NoteCell extends ListCell<Note> {
        @Override
        protected void updateItem(@Nullable Note note, boolean empty) {
            super.updateItem(note, empty);
            setPrefWidth(0);
            if (note == null || empty) {
                setGraphic(null);
                return;
            }
            Text heading = new Text(note.heading());
            heading.getStyleClass().add("item");
            TextFlow text = new TextFlow(heading, new Text(note.detail()));
            text.prefWidthProperty().bind(getListView().widthProperty().subtract(64));
            text.setMinWidth(Region.USE_PREF_SIZE);
            text.setMaxWidth(Region.USE_PREF_SIZE);
            FontIcon icon = new FontIcon(
                    note.isWarning() ? MaterialDesignA.ALERT_OUTLINE : MaterialDesignI.INFORMATION_OUTLINE);
            icon.getStyleClass().add(note.isWarning() ? "loss" : "note");
            setGraphic(new HBox(8, icon, text));
        }
    }
}
