package dev.sightline.ui.analysis;

import atlantafx.base.theme.Styles;
import dev.sightline.analysis.bulk.TickRange;
import dev.sightline.analysis.coverage.CellHistory;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.ui.controls.Controls;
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
 * Charts when each sensor sees one cell, with one lane per sensor beneath a lane for the longest safe window, or
 * for the fastest alert. A click seeks to that tick.
 */
final class CellHistoryChart extends GridPane {
    record Cell(CellHistory history, Measure measure, DisplayNames names) {}

    private static final int MAX_LANES = 12;
    private static final int MAX_BARS = 400;

    private final Workspace workspace;
    private Optional<Cell> shown = Optional.empty();

    CellHistoryChart(Workspace workspace) {
        this.workspace = workspace;
        setId("watch-lanes");
        getStyleClass().add("lanes");
        workspace.view().paletteProperty().addListener((property, before, now) -> show(shown));
    }

    void show(Optional<Cell> chosen) {
        shown = chosen;
        getChildren().clear();
        chosen.filter(cell -> !cell.history().sightings().isEmpty()).ifPresent(cell -> {
            CellHistory history = cell.history();
            int ticks = history.query().ticks();
            if (cell.measure() == Measure.ALERT) {
                history.guards().stream()
                        .flatMap(guard -> guard.fastest().stream())
                        .findFirst()
                        .ifPresent(fastest -> addLane("Fastest alert", List.of(fastest), ColourRole.SUSPICIOUS, ticks));
            } else {
                history.longestSafe()
                        .ifPresent(safe -> addLane("Longest safe", List.of(safe), ColourRole.TARGET, ticks));
            }
            history.sightings().stream()
                    .limit(MAX_LANES)
                    .forEach(sightings ->
                            addLane(sightings.sensor().label(), sightings.ranges(), ColourRole.SEES, ticks));
        });
    }

    private void addLane(String name, List<TickRange> ranges, ColourRole role, int ticks) {
        Pane lane = new Pane();
        lane.getStyleClass().add("lane");
        lane.setMinWidth(0);
        lane.setPrefWidth(0);
        DoubleBinding pixelsPerTick = lane.widthProperty().divide(ticks + 1.0);
        for (TickRange range : ranges.subList(0, Math.min(MAX_BARS, ranges.size()))) {
            Rectangle bar = new Rectangle(0, 10, workspace.view().palette().of(role));
            bar.xProperty().bind(pixelsPerTick.multiply(range.from()));
            bar.widthProperty().bind(Bindings.max(1, pixelsPerTick.multiply(range.length())));
            Tooltip.install(bar, Controls.tooltip("Ticks " + range.from() + " to " + range.to()));
            lane.getChildren().add(bar);
        }
        Rectangle cursor = new Rectangle(0, -2, 1, 14);
        cursor.setFill(workspace.view().palette().of(ColourRole.SELECTED));
        cursor.xProperty()
                .bind(pixelsPerTick.multiply(
                        Bindings.min(ticks, workspace.playback().tickProperty())));
        lane.getChildren().add(cursor);
        lane.getChildren().forEach(child -> child.setManaged(false));
        lane.setOnMouseClicked(event -> workspace.playback().pauseAt((int) (event.getX() / pixelsPerTick.get())));
        setHgrow(lane, Priority.ALWAYS);
        Label label = Controls.styledLabel(name, Styles.TEXT_MUTED);
        label.setMaxWidth(150);
        addRow(getChildren().size() / 2, label, lane);
    }
}
