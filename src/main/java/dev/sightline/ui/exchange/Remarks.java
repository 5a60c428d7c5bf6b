package dev.sightline.ui.exchange;

import dev.sightline.io.Skipped;
import java.util.List;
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
final class Remarks extends ListView<Remarks.Remark> {
    record Remark(boolean isLoss, String heading, String detail) {}

    Remarks(String whenEmpty) {
        setId("remarks");
        getStyleClass().add("remarks");
        setPlaceholder(TaskDialog.text(whenEmpty, "muted"));
        setFocusTraversable(false);
        setCellFactory(list -> new Cell());
    }

    void show(List<Skipped> losses, List<String> notes) {
        getItems()
                .setAll(Stream.concat(
                                losses.stream().map(loss -> new Remark(true, loss.item() + ". ", loss.reason())),
                                notes.stream().map(note -> new Remark(false, "", note)))
                        .toList());
    }

    private static final class Cell extends ListCell<Remark> {
        @Override
        protected void updateItem(@Nullable Remark remark, boolean empty) {
            super.updateItem(remark, empty);
            setPrefWidth(0);
            if (remark == null || empty) {
                setGraphic(null);
                return;
            }
            Text heading = new Text(remark.heading());
            heading.getStyleClass().add("item");
            TextFlow words = new TextFlow(heading, new Text(remark.detail()));
            words.prefWidthProperty().bind(getListView().widthProperty().subtract(64));
            words.setMinWidth(Region.USE_PREF_SIZE);
            words.setMaxWidth(Region.USE_PREF_SIZE);
            FontIcon icon =
                    new FontIcon(remark.isLoss() ? MaterialDesignA.ALERT_OUTLINE : MaterialDesignI.INFORMATION_OUTLINE);
            icon.getStyleClass().add(remark.isLoss() ? "loss" : "note");
            setGraphic(new HBox(8, icon, words));
        }
    }
}
