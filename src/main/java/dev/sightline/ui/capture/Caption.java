package dev.sightline.ui.capture;

import dev.sightline.text.TickTimes;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The title and the tick, in a picture's top left corner. Labels keep clear of it, as of all that floats over a view. */
final class Caption extends VBox {
    private static final double MARGIN = 10;

    private final TickTimes times;
    private final Label time = new Label();

    /** It is never seen, and keeps the box from changing its width from frame to frame. */
    private final Label widestTime = new Label();

    /** A blank title is left out. */
    Caption(String title, TickTimes times, PictureLayout layout) {
        this.times = times;
        getStyleClass().add("floating");
        setPadding(new Insets(5, 10, 6, 10));
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setVisible(layout.hasRoomForCaption());
        StackPane.setAlignment(this, Pos.TOP_LEFT);
        StackPane.setMargin(this, new Insets(MARGIN));
        if (!title.isBlank()) {
            Label heading = new Label(title.strip());
            heading.setStyle("-fx-font-size: 15px; -fx-font-weight: bold; -fx-text-fill: -color-fg-default");
            heading.setWrapText(true);
            heading.setMaxSize(layout.viewWidth() - 4 * MARGIN, layout.viewHeight() / 4);
            getChildren().add(heading);
        }
        widestTime.setVisible(false);
        StackPane timeBox = new StackPane(widestTime, time);
        timeBox.setAlignment(Pos.CENTER_LEFT);
        timeBox.setStyle("-fx-font-size: 12px");
        getChildren().add(timeBox);
    }

    void show(int tick, int lastTick) {
        time.setText(times.at(tick));
        // The figure 4 is the widest in the editor's typeface.
        widestTime.setText(times.at(lastTick).replaceAll("\\d", "4"));
    }
}
