package dev.sightline.ui.analysis;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.analysis.check.Outcome;
import dev.sightline.edit.EditRefusal;
import dev.sightline.edit.Edits;
import dev.sightline.edit.Place;
import dev.sightline.overlay.Tone;
import dev.sightline.scene.Check;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Intents;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.ButtonCell;
import dev.sightline.ui.panels.TextCell;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.cell.TextFieldTableCell;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The table of checks. A double click on a name or a tick edits it. */
final class ChecksTable extends TableView<ChecksPanel.Row> {
    private final Workspace workspace;

    ChecksTable(Workspace workspace, Consumer<Outcome> onClick) {
        this.workspace = workspace;
        setId("checks");
        setEditable(true);
        getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Styles.DENSE);
        setFixedCellSize(25);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setPlaceholder(new EmptyState(
                MaterialDesignP.PIN_OUTLINE,
                "No checks yet. Pin a verdict in Sightings, or a route in Analyse, to keep it true."));
        column("", 34, row -> "")
                .setCellFactory(owner -> new ButtonCell<>(
                        MaterialDesignT.TRASH_CAN_OUTLINE,
                        "Remove this check",
                        "unpin",
                        row -> new Intents(workspace).unpin(row.check())));
        column(
                        "Result",
                        76,
                        row -> row.outcome()
                                .map(outcome -> outcome.passed() ? "Holds" : "Fails")
                                .orElse("…"))
                .setCellFactory(owner -> new ResultCell());
        editable(column("Check", 200, row -> row.check().id()), this::rename);
        editable(
                column("From", 52, row -> tick(row.check(), Check.FROM)),
                (check, text) -> retime(check, Check.FROM, text));
        editable(column("To", 52, row -> tick(row.check(), Check.TO)), (check, text) -> retime(check, Check.TO, text));
        TableColumn<ChecksPanel.Row, String> why = column("Why", 200, ChecksPanel.Row::why);
        why.setCellFactory(owner -> new TextCell<>());
        why.setMaxWidth(Double.MAX_VALUE);
        setRowFactory(owner -> {
            TableRow<ChecksPanel.Row> row = new TableRow<>();
            row.setOnMouseClicked(event -> Optional.ofNullable(row.getItem())
                    .flatMap(ChecksPanel.Row::outcome)
                    .ifPresent(onClick));
            return row;
        });
        workspace.view().paletteProperty().addListener((property, before, now) -> refresh());
    }

    /** Only the rows that changed are replaced, which preserves the selection and any edit in progress. */
    void show(List<ChecksPanel.Row> rows) {
        if (rows.size() != getItems().size()) {
            getItems().setAll(rows);
        }
        int selected = getSelectionModel().getSelectedIndex();
        IntStream.range(0, rows.size())
                .filter(i -> !rows.get(i).equals(getItems().get(i)))
                .forEach(i -> getItems().set(i, rows.get(i)));
        getSelectionModel().select(selected);
    }

    private TableColumn<ChecksPanel.Row, String> column(
            String title, double width, Function<ChecksPanel.Row, String> text) {
        TableColumn<ChecksPanel.Row, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
        column.setPrefWidth(width);
        column.setMinWidth(width * 0.9);
        column.setMaxWidth(width * 1.15);
        column.setSortable(false);
        column.setReorderable(false);
        column.setEditable(false);
        getColumns().add(column);
        return column;
    }

    private static void editable(TableColumn<ChecksPanel.Row, String> column, BiConsumer<Check, String> edit) {
        column.setEditable(true);
        column.setCellFactory(TextFieldTableCell.forTableColumn());
        column.setOnEditCommit(event -> {
            edit.accept(event.getRowValue().check(), event.getNewValue().strip());
            event.getTableView().refresh();
        });
    }

    private String tick(Check check, Field<Check, Long> field) {
        return !field.appliesTo(check)
                ? ""
                : Long.toString(
                        field.equals(Check.TO)
                                ? check.lastTick(workspace.document().scene().get(Scene.TICK_RATE))
                                : check.get(field));
    }

    private static Place<Check> placeOf(Check check, Scene scene) {
        int index = scene.get(Scene.CHECKS).indexOf(check);
        if (index < 0) {
            throw new EditRefusal("That check has changed meanwhile.");
        }
        return Place.SCENE.item(Scene.CHECKS, index);
    }

    private void rename(Check check, String id) {
        workspace.tryEdit("Rename check", scene -> {
            if (id.isEmpty()
                    || scene.get(Scene.CHECKS).stream()
                            .anyMatch(other -> other.id().equals(id) && !other.equals(check))) {
                throw new EditRefusal("A check needs a name that no other has.");
            }
            return Edits.set(scene, placeOf(check, scene), Check.ID, id);
        });
    }

    private void retime(Check check, Field<Check, Long> field, String text) {
        workspace.tryEdit("Check's ticks", scene -> {
            OptionalDouble number = Numbers.parse(text);
            if (!field.appliesTo(check)) {
                throw new EditRefusal("This kind of check has no such tick.");
            }
            if (number.isEmpty() || number.getAsDouble() % 1 != 0) {
                throw new EditRefusal(field.label() + " must be a whole number of ticks.");
            }
            return Edits.set(scene, placeOf(check, scene), field, (long) number.getAsDouble());
        });
    }

    private final class ResultCell extends TableCell<ChecksPanel.Row, String> {
        private final FontIcon icon = new FontIcon();

        ResultCell() {
            getStyleClass().add("toned");
        }

        @Override
        protected void updateItem(@Nullable String word, boolean empty) {
            super.updateItem(word, empty);
            Tone tone = "Holds".equals(word) ? Tone.TARGET : "Fails".equals(word) ? Tone.SEES : Tone.NEUTRAL;
            setText(word);
            setGraphic(tone == Tone.NEUTRAL ? null : icon);
            icon.setIconCode(tone == Tone.TARGET ? MaterialDesignC.CHECK_CIRCLE : MaterialDesignC.CLOSE_CIRCLE);
            setStyle("-tone: " + Palette.hex(workspace.view().palette().of(tone)));
        }
    }
}
