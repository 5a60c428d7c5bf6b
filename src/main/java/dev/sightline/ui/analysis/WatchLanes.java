package dev.sightline.ui.analysis;

import atlantafx.base.theme.Styles;
import dev.sightline.analysis.bulk.Stretch;
import dev.sightline.analysis.coverage.CellHistory;
import dev.sightline.overlay.Tone;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.shape.Rectangle;

/**
 * Charts when each sensor sees one cell, with one lane per sensor beneath a lane for the longest safe window. A click
 * seeks to that tick.
 */
final class WatchLanes extends GridPane {
    private static final int MOST_LANES = 12;
    private static final int MOST_BARS = 400;

    private final Workspace workspace;
    private Optional<CellHistory> shown = Optional.empty();

    WatchLanes(Workspace workspace) {
        this.workspace = workspace;
        setId("watch-lanes");
        getStyleClass().add("lanes");
        workspace.view().paletteProperty().addListener((property, before, now) -> show(shown));
    }

    void show(Optional<CellHistory> history) {
        shown = history;
        getChildren().clear();
        history.filter(cell -> !cell.watches().isEmpty()).ifPresent(cell -> {
            cell.longestSafe()
                    .ifPresent(safe -> lane(
                            "Longest safe",
                            List.of(safe),
                            Tone.TARGET,
                            cell.survey().ticks()));
            cell.watches().stream()
                    .limit(MOST_LANES)
                    .forEach(watch -> lane(
                            watch.sensor().label(),
                            watch.stretches(),
                            Tone.SEES,
                            cell.survey().ticks()));
        });
    }

    private void lane(String name, List<Stretch> stretches, Tone tone, int ticks) {
        Pane lane = new Pane();
        lane.getStyleClass().add("lane");
        lane.setMinWidth(0);
        lane.setPrefWidth(0);
        DoubleBinding perTick = lane.widthProperty().divide(ticks + 1.0);
        for (Stretch stretch : stretches.subList(0, Math.min(MOST_BARS, stretches.size()))) {
            Rectangle bar = new Rectangle(0, 10, workspace.view().palette().of(tone));
            bar.xProperty().bind(perTick.multiply(stretch.from()));
            bar.widthProperty().bind(Bindings.max(1, perTick.multiply(stretch.length())));
            Tooltip.install(bar, Buttons.tip("Ticks " + stretch.from() + " to " + stretch.to()));
            lane.getChildren().add(bar);
        }
        Rectangle cursor = new Rectangle(0, -2, 1, 14);
        cursor.setFill(workspace.view().palette().of(Tone.SELECTED));
        cursor.xProperty()
                .bind(perTick.multiply(Bindings.min(ticks, workspace.playback().tickProperty())));
        lane.getChildren().add(cursor);
        lane.getChildren().forEach(child -> child.setManaged(false));
        lane.setOnMouseClicked(event -> workspace.playback().pauseAt((int) (event.getX() / perTick.get())));
        setHgrow(lane, Priority.ALWAYS);
        Label label = Buttons.styled(name, Styles.TEXT_MUTED);
        label.setMaxWidth(150);
        addRow(getChildren().size() / 2, label, lane);
    }
}
