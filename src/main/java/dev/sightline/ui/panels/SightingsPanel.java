package dev.sightline.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.overlay.Focus;
import dev.sightline.overlay.Tone;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Intents;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.Workspace;
import dev.sightline.vision.Explanation;
import dev.sightline.vision.Reason;
import dev.sightline.vision.Verdict;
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
    private static final int SHORT_LIST = 12;

    private static final List<Tone> URGENCY = List.of(Tone.SEES, Tone.SUSPICIOUS, Tone.BLOCKED, Tone.NEUTRAL);

    /** What a row shows on one tick. */
    private record Line(Tone tone, String verdict, String pair, String sensor, String why) {}

    /** A row stays the same object while its pair is listed, so that the table keeps its selection and scroll. */
    private record Row(Focus.Pair pair, ObjectProperty<Line> line) {}

    private final Workspace workspace;
    private final TableView<Row> table = new TableView<>();
    private final CheckBox selectedOnly = new CheckBox("Selected only");
    private final CheckBox inRangeOnly = new CheckBox("Hide out of view");
    private final Label summary = Buttons.styled("", Styles.TEXT_MUTED);
    private Map<Focus.Pair, Row> rows = Map.of();
    private Focus scrolledFor = Focus.NONE;
    private boolean following;

    public SightingsPanel(Workspace workspace) {
        this.workspace = workspace;
        table.setId("sightings");
        table.getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Styles.DENSE);
        table.setFixedCellSize(25);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(new EmptyState(
                MaterialDesignE.EYE_OFF_OUTLINE,
                "No sensor has a target here. Create a guard and a player, or tick a layer under “Sees”."));
        column(
                "Pin",
                36,
                Line::verdict,
                () -> new ButtonCell<>(MaterialDesignP.PIN_OUTLINE, "Pin this verdict as a check", "pin", this::pin));
        column("Verdict", 92, line -> line, VerdictCell::new);
        column("Observer → Target", 190, Line::pair, TextCell::new);
        column("Sensor", 130, Line::sensor, TextCell::new);
        column("Why", 200, Line::why, TextCell::new).setMaxWidth(Double.MAX_VALUE);
        table.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (!following && now != null) {
                workspace.focusProperty().set(new Focus(List.of(now.pair().observer()), Optional.of(now.pair())));
            }
        });
        for (CheckBox filter : List.of(selectedOnly, inRangeOnly)) {
            filter.setFocusTraversable(false);
            filter.setOnAction(event -> update());
        }
        setCenter(table);
        setBottom(new FlipBar(workspace));
        workspace.pictureProperty().addListener((property, before, now) -> {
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

    private <T> TableColumn<Row, T> column(
            String title, double width, Function<Line, T> value, Supplier<TableCell<Row, T>> cells) {
        TableColumn<Row, T> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> cell.getValue().line().map(value));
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
        Frame frame = workspace.picture().frame();
        frame.looks()
                .forEach(look -> look.verdicts().stream()
                        .filter(verdict -> Focus.Pair.of(verdict).equals(row.pair()))
                        .forEach(verdict -> new Intents(workspace)
                                .pinSight(row.pair(), look.standing().contains(verdict.target()), frame.tick())));
    }

    private void update() {
        Frame frame = workspace.picture().frame();
        Focus focus = workspace.picture().request().focus();
        Set<Integer> selected = focus.familiesIn(frame.level());
        Map<Focus.Pair, Row> listed = new LinkedHashMap<>();
        for (Frame.Look look : frame.looks()) {
            for (Verdict verdict : look.verdicts()) {
                boolean filteredOut = (selectedOnly.isSelected()
                                && !selected.contains(verdict.observer())
                                && !selected.contains(verdict.target()))
                        || (inRangeOnly.isSelected() && verdict.reason() == Reason.OUTSIDE_VOLUME);
                if (!filteredOut) {
                    Focus.Pair pair = Focus.Pair.of(verdict);
                    Row row = rows.containsKey(pair) ? rows.get(pair) : new Row(pair, new SimpleObjectProperty<>());
                    row.line().set(lineOf(look, verdict, frame));
                    listed.put(pair, row);
                }
            }
        }
        rows = listed;
        List<Row> ordered = new ArrayList<>(listed.values());
        if (ordered.size() > SHORT_LIST) {
            ordered.sort(Comparator.comparing(
                            (Row row) -> !focus.selected().contains(row.pair().observer())
                                    || focus.pair().isPresent())
                    .thenComparing(row -> URGENCY.indexOf(row.line().get().tone())));
        }
        following = true;
        if (!table.getItems().equals(ordered)) {
            table.getItems().setAll(ordered);
        }
        highlight(focus);
        following = false;
        long seen = frame.verdicts().filter(Verdict::seen).count();
        summary.setText(
                frame.complete()
                        ? seen + " of " + frame.verdicts().count() + " seen"
                        : seen + " seen; far pairs show for the selected guard only");
    }

    /** Selects the row of the selected pair, or else scrolls to the first row of a newly selected entity. */
    private void highlight(Focus focus) {
        Row wanted = focus.pair()
                .map(rows::get)
                .or(() -> rows.values().stream()
                        .filter(row -> focus.selected().contains(row.pair().observer()))
                        .findFirst())
                .orElse(null);
        if (focus.pair().isEmpty() || wanted == null) {
            table.getSelectionModel().clearSelection();
        } else if (!wanted.equals(table.getSelectionModel().getSelectedItem())) {
            table.getSelectionModel().select(wanted);
        }
        if (wanted != null && focus.pair().isEmpty() && !focus.equals(scrolledFor)) {
            table.scrollTo(wanted);
        }
        scrolledFor = focus;
    }

    private static Line lineOf(Frame.Look look, Verdict verdict, Frame frame) {
        Level level = frame.level();
        String why = Phrases.capitalised(new Explanation(verdict).why()) + ".";
        Tone tone = verdict.seen()
                ? Tone.SEES
                : verdict.reason() == Reason.BLOCKED || verdict.reason() == Reason.TOO_LITTLE_VISIBLE
                        ? Tone.BLOCKED
                        : Tone.NEUTRAL;
        String word = verdict.seen() ? "Seen" : "Hidden";
        if (look.isNews(verdict)) {
            String when = "tick " + look.nextLook() + ", in "
                    + Numbers.rounded(
                            (look.nextLook() - frame.tick()) / level.scene().get(Scene.TICK_RATE), 2) + " s. ";
            why = (verdict.seen()
                            ? "Not noticed yet: the sensor next looks on "
                            : "Still counts as seen until the sensor looks on ")
                    + when
                    + why;
            word = verdict.seen() ? "In view" : "Leaving";
            tone = Tone.SUSPICIOUS;
        }
        Sensor sensor = look.view().sensor();
        return new Line(
                tone,
                word,
                level.name(verdict.observer()) + "  →  " + level.name(verdict.target()),
                sensor.id() + " · " + Phrases.words(sensor.method()).toLowerCase(Locale.ROOT),
                why);
    }

    private final class VerdictCell extends TableCell<Row, Line> {
        private final FontIcon icon = new FontIcon();

        VerdictCell() {
            getStyleClass().add("toned");
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setText(line == null ? null : line.verdict());
            setGraphic(line == null ? null : icon);
            if (line != null) {
                icon.setIconCode(
                        switch (line.tone()) {
                            case SEES -> MaterialDesignE.EYE;
                            case SUSPICIOUS -> MaterialDesignT.TIMER_SAND;
                            case BLOCKED -> MaterialDesignC.CLOSE_THICK;
                            default -> MaterialDesignE.EYE_OFF_OUTLINE;
                        });
                setStyle("-tone: " + Palette.hex(workspace.view().palette().of(line.tone())));
            }
        }
    }
}
