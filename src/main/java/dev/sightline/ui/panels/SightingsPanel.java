package dev.sightline.ui.panels;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.replay.SightingStatus;
import dev.sightline.scene.Scene;
import dev.sightline.sim.MeterExplanation;
import dev.sightline.sim.MeterForecast;
import dev.sightline.ui.commands.CheckCommands;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.Palette;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Says for each sensor and target whether it is seen, why, and what the awareness meter does. Choosing a row shows that pair's evidence alone. */
public final class SightingsPanel extends BorderPane {
    /**
     * A list of up to this many rows keeps file order. A longer one puts the selected guard's rows first, and then
     * sorts by urgency.
     */
    private static final int MAX_UNSORTED_ROWS = 12;

    /** The details take at most this fraction of the panel's height, and scroll beyond it. */
    private static final double MAX_DETAILS_FRACTION = 0.5;

    private final Workspace workspace;
    private final TableView<SightingRow> table = new TableView<>();
    private final CheckBox selectedOnly = new CheckBox("Selected only");
    private final CheckBox inRangeOnly = new CheckBox("Hide out of view");
    private final Label summary = Controls.styledLabel("", Styles.TEXT_MUTED);
    private final SightingDetails details = new SightingDetails();
    private final TableColumn<SightingRow, SightingStatus> meterColumn;
    private final TableColumn<SightingRow, GameVerdict> gameColumn;
    private Map<Selection.SensorTargetPair, SightingRow> rows = Map.of();
    private Selection lastSelection = Selection.NONE;
    private boolean updating;

    public SightingsPanel(Workspace workspace) {
        this.workspace = workspace;
        getStylesheets()
                .add(requireNonNull(SightingsPanel.class.getResource("sightings.css"))
                        .toExternalForm());
        table.setId("sightings");
        table.setMinHeight(0);
        table.getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Styles.DENSE);
        table.setFixedCellSize(25);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(new EmptyState(
                MaterialDesignE.EYE_OFF_OUTLINE,
                "No sensor has a target here. Create a guard and a player, or tick a layer under “Sees”."));
        addColumn(
                "Pin",
                36,
                SightingRow::verdictOf,
                () -> new ButtonCell<>(MaterialDesignP.PIN_OUTLINE, "Pin this verdict as a check", "pin", this::pin));
        addColumn("Verdict", 130, status -> status, VerdictCell::new);
        gameColumn = FixedColumns.add(
                table, "The game", 125, row -> row.game().map(game -> game.orElse(null)), GameCell::new);
        gameColumn.setVisible(false);
        addColumn("Observer → Target", 195, status -> SightingRow.namesOf(status, workspace.names()), TextCell::new)
                .maxWidthProperty()
                .bind(widthProperty().map(width -> Math.max(205, 0.2 * width.doubleValue())));
        addColumn("Sensor", 125, SightingRow::sensorOf, TextCell::new);
        meterColumn = addColumn("Meter", 215, status -> status, MeterCell::new);
        meterColumn.setVisible(false);
        addColumn("Why", 200, SightingStatus::why, TextCell::new).setMaxWidth(Double.MAX_VALUE);
        table.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (!updating && now != null) {
                workspace
                        .selectionProperty()
                        .set(new Selection(List.of(now.pair().observer()), Optional.of(now.pair())));
            }
        });
        for (CheckBox filter : List.of(selectedOnly, inRangeOnly)) {
            filter.setFocusTraversable(false);
            filter.setOnAction(event -> update());
        }
        table.heightProperty().addListener((property, before, now) -> Platform.runLater(this::keepChosenRowInView));
        setCenter(table);
        setBottom(new VBox(details, new VerdictFlipBar(workspace)));
        workspace.snapshotProperty().addListener((property, before, now) -> {
            if (!now.request().equals(before.request())
                    && (getScene() != null || !workspace.document().isLive())) {
                update();
            }
        });
        sceneProperty().addListener((property, before, now) -> update());
        workspace.view().paletteProperty().addListener((property, before, now) -> {
            table.refresh();
            update();
        });
    }

    @Override
    protected void layoutChildren() {
        details.setPrefHeight(Math.min(details.heightFor(getWidth()), MAX_DETAILS_FRACTION * getHeight()));
        super.layoutChildren();
    }

    /** The details appear beneath the table when a row is chosen, and must not cover that row. */
    private void keepChosenRowInView() {
        int chosen = table.getSelectionModel().getSelectedIndex();
        if (chosen >= 0 && table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollTo(chosen);
        }
    }

    /** The controls that go in the row of tabs, which leaves the panel's full height for the table. */
    public Node controls() {
        return new HBox(14, summary, selectedOnly, inRangeOnly);
    }

    private <T> TableColumn<SightingRow, T> addColumn(
            String title, double width, Function<SightingStatus, T> value, Supplier<TableCell<SightingRow, T>> cells) {
        return FixedColumns.add(table, title, width, row -> row.status().map(value), cells);
    }

    private void pin(SightingRow row) {
        SightingStatus status = row.status().get();
        new CheckCommands(workspace).pinSight(row.pair(), status.countsAsSeen(), status.tick());
    }

    private void update() {
        Frame frame = workspace.snapshot().frame();
        Selection selection = workspace.snapshot().request().selection();
        Set<Integer> selected = selection.subtreesIn(frame.level());
        Map<Selection.SensorTargetPair, SightingRow> listed = new LinkedHashMap<>();
        List<SightingStatus> all = SightingStatus.allIn(frame);
        Set<Selection.SensorTargetPair> disagreements = GameVerdict.disagreementsIn(frame);
        for (SightingStatus status : all) {
            Selection.SensorTargetPair pair = SightingRow.pairOf(status);
            boolean differs = disagreements.contains(pair);
            boolean filteredOut = (selectedOnly.isSelected() && !concerns(status, selected))
                    || (inRangeOnly.isSelected() && SightingRow.isOutOfView(status) && !differs);
            if (!filteredOut) {
                SightingRow row = rows.containsKey(pair) ? rows.get(pair) : new SightingRow(pair);
                row.status().set(status);
                row.game().set(GameVerdict.of(status, frame, differs));
                listed.put(pair, row);
            }
        }
        rows = listed;
        List<SightingRow> ordered = new ArrayList<>(listed.values());
        if (ordered.size() > MAX_UNSORTED_ROWS) {
            ordered.sort(Comparator.comparing((SightingRow row) ->
                            !selection.selected().contains(row.pair().observer())
                                    || selection.pair().isPresent())
                    .thenComparing(SightingRow::urgency));
        }
        updating = true;
        if (!table.getItems().equals(ordered)) {
            table.getItems().setAll(ordered);
        }
        highlight(selection);
        updating = false;
        meterColumn.setVisible(!frame.brainEntities().isEmpty());
        gameColumn.setVisible(frame.level().scene().has(Scene.LINK));
        details.show(
                rowToExplain(selection, selected),
                workspace.names(),
                workspace.view().palette());
        long seen = all.stream().filter(SightingStatus::countsAsSeen).count();
        summary.setText(
                frame.complete()
                        ? seen + " of " + all.size() + " seen"
                        : seen + " seen; far pairs show for the selected guard only");
    }

    private static boolean concerns(SightingStatus status, Set<Integer> entities) {
        return entities.contains(status.scan().observer()) || entities.contains(status.target());
    }

    /** The chosen row, or else one that the game disagrees with or the one with the fullest meter, of the selected entities if they have any rows. */
    private Optional<SightingRow> rowToExplain(Selection selection, Set<Integer> selected) {
        List<SightingRow> ofSelected = rows.values().stream()
                .filter(row -> concerns(row.status().get(), selected))
                .toList();
        return selection
                .pair()
                .map(rows::get)
                .or(() -> (ofSelected.isEmpty() ? rows.values() : ofSelected)
                        .stream().filter(SightingRow::differsFromGame).findFirst())
                .or(() -> (ofSelected.isEmpty() ? rows.values() : ofSelected)
                        .stream()
                                .filter(row -> row.status().get().meter().isPresent())
                                .max(SightingRow.BY_METER));
    }

    /** Selects the row of the selected pair, or else scrolls to the first row of a newly selected entity. */
    private void highlight(Selection selection) {
        SightingRow wanted = selection
                .pair()
                .map(rows::get)
                .or(() -> rows.values().stream()
                        .filter(row -> selection.selected().contains(row.pair().observer()))
                        .findFirst())
                .orElse(null);
        if (selection.pair().isEmpty() || wanted == null) {
            table.getSelectionModel().clearSelection();
        } else if (!wanted.equals(table.getSelectionModel().getSelectedItem())) {
            table.getSelectionModel().select(wanted);
        }
        if (wanted != null && selection.pair().isEmpty() && !selection.equals(lastSelection)) {
            table.scrollTo(wanted);
        }
        lastSelection = selection;
    }

    private final class VerdictCell extends TableCell<SightingRow, SightingStatus> {
        private final FontIcon icon = new FontIcon();

        VerdictCell() {
            getStyleClass().add("toned");
        }

        @Override
        protected void updateItem(@Nullable SightingStatus status, boolean empty) {
            super.updateItem(status, empty);
            setText(status == null ? null : SightingRow.verdictOf(status));
            setGraphic(status == null ? null : icon);
            if (status != null) {
                icon.setIconCode(SightingRow.iconOf(status));
                setStyle("-tone: " + Palette.hex(workspace.view().palette().of(SightingRow.colourOf(status))));
            }
        }
    }

    private final class GameCell extends TableCell<SightingRow, GameVerdict> {
        private final FontIcon icon = new FontIcon();

        GameCell() {
            getStyleClass().add("toned");
        }

        @Override
        protected void updateItem(@Nullable GameVerdict item, boolean empty) {
            super.updateItem(item, empty);
            Optional<GameVerdict> game = Optional.ofNullable(item);
            boolean differs = game.filter(GameVerdict::differs).isPresent();
            setText(empty ? null : game.map(GameVerdict::brief).orElse("No verdict"));
            setGraphic(differs ? icon : null);
            icon.setIconCode(MaterialDesignN.NOT_EQUAL_VARIANT);
            setStyle("-tone: "
                    + Palette.hex(workspace.view().palette().of(differs ? ColourRole.CUT_OFF : ColourRole.NEUTRAL)));
        }
    }

    private final class MeterCell extends TableCell<SightingRow, SightingStatus> {
        private final MeterBar bar = new MeterBar();

        @Override
        protected void updateItem(@Nullable SightingStatus status, boolean empty) {
            super.updateItem(status, empty);
            Optional<MeterForecast> meter = Optional.ofNullable(status).flatMap(SightingStatus::meter);
            meter.ifPresent(forecast -> bar.show(forecast, workspace.view().palette()));
            setGraphic(meter.isPresent() ? bar : null);
            setText(meter.map(forecast -> new MeterExplanation(forecast).brief())
                    .orElse(null));
        }
    }
}
