package dev.sightline.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.commands.CheckCommands;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.Palette;
import dev.sightline.vision.Reason;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VerdictExplanation;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Says for each sensor and target whether it is seen, and why. Choosing a row shows that pair's evidence alone. */
public final class SightingsPanel extends BorderPane {
    /**
     * A list of up to this many rows keeps file order. A longer one puts the selected guard's rows first, and then
     * sorts by urgency.
     */
    private static final int MAX_UNSORTED_ROWS = 12;

    private static final List<ColourRole> URGENCY =
            List.of(ColourRole.SEES, ColourRole.SUSPICIOUS, ColourRole.BLOCKED, ColourRole.NEUTRAL);

    /** What a row shows on one tick. */
    private record RowValues(ColourRole role, String verdict, String pair, String sensor, String explanation) {}

    /** A row stays the same object while its pair is listed, so that the table keeps its selection and scroll. */
    private record Row(Selection.SensorTargetPair pair, ObjectProperty<RowValues> values) {}

    private final Workspace workspace;
    private final TableView<Row> table = new TableView<>();
    private final CheckBox selectedOnly = new CheckBox("Selected only");
    private final CheckBox inRangeOnly = new CheckBox("Hide out of view");
    private final Label summary = Controls.styledLabel("", Styles.TEXT_MUTED);
    private Map<Selection.SensorTargetPair, Row> rows = Map.of();
    private Selection lastSelection = Selection.NONE;
    private boolean updating;

    public SightingsPanel(Workspace workspace) {
        this.workspace = workspace;
        table.setId("sightings");
        table.getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Styles.DENSE);
        table.setFixedCellSize(25);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(new EmptyState(
                MaterialDesignE.EYE_OFF_OUTLINE,
                "No sensor has a target here. Create a guard and a player, or tick a layer under “Sees”."));
        addColumn(
                "Pin",
                36,
                RowValues::verdict,
                () -> new ButtonCell<>(MaterialDesignP.PIN_OUTLINE, "Pin this verdict as a check", "pin", this::pin));
        addColumn("Verdict", 92, values -> values, VerdictCell::new);
        addColumn("Observer → Target", 190, RowValues::pair, TextCell::new);
        addColumn("Sensor", 130, RowValues::sensor, TextCell::new);
        addColumn("Why", 200, RowValues::explanation, TextCell::new).setMaxWidth(Double.MAX_VALUE);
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
        setCenter(table);
        setBottom(new VerdictFlipBar(workspace));
        workspace.snapshotProperty().addListener((property, before, now) -> {
            if (!now.request().equals(before.request())) {
                update();
            }
        });
        workspace.view().paletteProperty().addListener((property, before, now) -> table.refresh());
    }

    /** The controls that go in the row of tabs, which leaves the panel's full height for the table. */
    public Node controls() {
        return new HBox(14, summary, selectedOnly, inRangeOnly);
    }

    private <T> TableColumn<Row, T> addColumn(
            String title, double width, Function<RowValues, T> value, Supplier<TableCell<Row, T>> cells) {
        TableColumn<Row, T> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> cell.getValue().values().map(value));
        column.setCellFactory(owner -> cells.get());
        column.setPrefWidth(width);
        column.setMinWidth(width * 0.9);
        column.setMaxWidth(width * 1.15);
        column.setSortable(false);
        column.setReorderable(false);
        table.getColumns().add(column);
        return column;
    }

    /** A check tests what the sensor's last scan saw, which between scans may differ from what the row says. */
    private void pin(Row row) {
        Frame frame = workspace.snapshot().frame();
        frame.scans()
                .forEach(scan -> scan.verdicts().stream()
                        .filter(verdict ->
                                Selection.SensorTargetPair.of(verdict).equals(row.pair()))
                        .forEach(verdict -> new CheckCommands(workspace)
                                .pinSight(row.pair(), scan.lastSeen().contains(verdict.target()), frame.tick())));
    }

    private void update() {
        Frame frame = workspace.snapshot().frame();
        Selection selection = workspace.snapshot().request().selection();
        Set<Integer> selected = selection.subtreesIn(frame.level());
        Map<Selection.SensorTargetPair, Row> listed = new LinkedHashMap<>();
        for (Frame.SensorScan scan : frame.scans()) {
            for (Verdict verdict : scan.verdicts()) {
                boolean filteredOut = (selectedOnly.isSelected()
                                && !selected.contains(verdict.observer())
                                && !selected.contains(verdict.target()))
                        || (inRangeOnly.isSelected() && verdict.reason() == Reason.OUTSIDE_VOLUME);
                if (!filteredOut) {
                    Selection.SensorTargetPair pair = Selection.SensorTargetPair.of(verdict);
                    Row row = rows.containsKey(pair) ? rows.get(pair) : new Row(pair, new SimpleObjectProperty<>());
                    row.values().set(valuesOf(scan, verdict, frame));
                    listed.put(pair, row);
                }
            }
        }
        rows = listed;
        List<Row> ordered = new ArrayList<>(listed.values());
        if (ordered.size() > MAX_UNSORTED_ROWS) {
            ordered.sort(Comparator.comparing((Row row) ->
                            !selection.selected().contains(row.pair().observer())
                                    || selection.pair().isPresent())
                    .thenComparing(row -> URGENCY.indexOf(row.values().get().role())));
        }
        updating = true;
        if (!table.getItems().equals(ordered)) {
            table.getItems().setAll(ordered);
        }
        highlight(selection);
        updating = false;
        long seen = frame.verdicts().filter(Verdict::seen).count();
        summary.setText(
                frame.complete()
                        ? seen + " of " + frame.verdicts().count() + " seen"
                        : seen + " seen; far pairs show for the selected guard only");
    }

    /** Selects the row of the selected pair, or else scrolls to the first row of a newly selected entity. */
    private void highlight(Selection selection) {
        Row wanted = selection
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

    private static RowValues valuesOf(Frame.SensorScan scan, Verdict verdict, Frame frame) {
        Level level = frame.level();
        String explanation = Phrases.capitalised(new VerdictExplanation(verdict).why()) + ".";
        ColourRole role = verdict.seen()
                ? ColourRole.SEES
                : verdict.reason() == Reason.BLOCKED || verdict.reason() == Reason.TOO_LITTLE_VISIBLE
                        ? ColourRole.BLOCKED
                        : ColourRole.NEUTRAL;
        String verdictText = verdict.seen() ? "Seen" : "Hidden";
        if (scan.differsFromLastScan(verdict)) {
            String when = "tick " + scan.nextScanTick() + ", in "
                    + Numbers.rounded(
                            (scan.nextScanTick() - frame.tick()) / level.scene().get(Scene.TICK_RATE), 2) + " s. ";
            explanation = (verdict.seen()
                            ? "Not noticed yet: the sensor next looks on "
                            : "Still counts as seen until the sensor looks on ")
                    + when
                    + explanation;
            verdictText = verdict.seen() ? "In view" : "Leaving";
            role = ColourRole.SUSPICIOUS;
        }
        Sensor sensor = scan.view().sensor();
        return new RowValues(
                role,
                verdictText,
                level.name(verdict.observer()) + "  →  " + level.name(verdict.target()),
                sensor.id() + " · " + Phrases.words(sensor.method()).toLowerCase(Locale.ROOT),
                explanation);
    }

    private final class VerdictCell extends TableCell<Row, RowValues> {
        private final FontIcon icon = new FontIcon();

        VerdictCell() {
            getStyleClass().add("toned");
        }

        @Override
        protected void updateItem(@Nullable RowValues values, boolean empty) {
            super.updateItem(values, empty);
            setText(values == null ? null : values.verdict());
            setGraphic(values == null ? null : icon);
            if (values != null) {
                icon.setIconCode(
                        switch (values.role()) {
                            case SEES -> MaterialDesignE.EYE;
                            case SUSPICIOUS -> MaterialDesignT.TIMER_SAND;
                            case BLOCKED -> MaterialDesignC.CLOSE_THICK;
                            default -> MaterialDesignE.EYE_OFF_OUTLINE;
                        });
                setStyle("-tone: " + Palette.hex(workspace.view().palette().of(values.role())));
            }
        }
    }
}
