package dev.sightline.ui.analysis;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.analysis.check.CheckResult;
import dev.sightline.edit.EditException;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.overlay.ColourRole;
import dev.sightline.scene.Check;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.ui.commands.CheckCommands;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.ButtonCell;
import dev.sightline.ui.panels.TextCell;
import dev.sightline.ui.settings.Palette;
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

/** The table of checks. A double click on a name, a tick, a light or a margin edits it. */
final class ChecksTable extends TableView<ChecksPanel.Row> {
    private final Workspace workspace;

    /** It is shown only while a check has a threshold of light. */
    private final TableColumn<ChecksPanel.Row, String> lightColumn;

    /** It is shown only while there is a route check. */
    private final TableColumn<ChecksPanel.Row, String> marginColumn;

    ChecksTable(Workspace workspace, Consumer<CheckResult> onClick) {
        this.workspace = workspace;
        setId("checks");
        setEditable(true);
        getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Styles.DENSE);
        setFixedCellSize(25);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setPlaceholder(
                new EmptyState(
                        MaterialDesignP.PIN_OUTLINE,
                        "No checks yet. Choose New check, or pin a verdict in Sightings or a route in Analyse, to keep it true."));
        addColumn("", 34, row -> "")
                .setCellFactory(owner -> new ButtonCell<>(
                        MaterialDesignT.TRASH_CAN_OUTLINE,
                        "Remove this check",
                        "unpin",
                        row -> new CheckCommands(workspace).unpin(row.check())));
        addColumn(
                        "Result",
                        76,
                        row -> row.result()
                                .map(result -> result.passed() ? "Holds" : "Fails")
                                .orElse("…"))
                .setCellFactory(owner -> new ResultCell());
        makeEditable(addColumn("Check", 200, row -> row.check().id()), this::rename);
        makeEditable(
                addColumn("From", 52, row -> tickText(row.check(), Check.FROM)),
                (check, text) -> setTick(check, Check.FROM, text));
        makeEditable(
                addColumn("To", 52, row -> tickText(row.check(), Check.TO)),
                (check, text) -> setTick(check, Check.TO, text));
        lightColumn = addNumberColumn("Light", 52, Check.LIGHT, "threshold of light");
        marginColumn = addNumberColumn("Margin (s)", 80, Check.MARGIN, "margin");
        TableColumn<ChecksPanel.Row, String> explanation = addColumn("Why", 200, ChecksPanel.Row::explanation);
        explanation.setCellFactory(owner -> new TextCell<>());
        explanation.setMaxWidth(Double.MAX_VALUE);
        setRowFactory(owner -> {
            TableRow<ChecksPanel.Row> row = new TableRow<>();
            row.setOnMouseClicked(event -> Optional.ofNullable(row.getItem())
                    .flatMap(ChecksPanel.Row::result)
                    .ifPresent(onClick));
            return row;
        });
        workspace.view().paletteProperty().addListener((property, before, now) -> refresh());
    }

    /** Only the rows that changed are replaced, which preserves the selection and any edit in progress. */
    void show(List<ChecksPanel.Row> rows) {
        lightColumn.setVisible(rows.stream().anyMatch(row -> Check.LIGHT.appliesTo(row.check())));
        marginColumn.setVisible(rows.stream().anyMatch(row -> Check.MARGIN.appliesTo(row.check())));
        if (rows.size() != getItems().size()) {
            getItems().setAll(rows);
        }
        int selected = getSelectionModel().getSelectedIndex();
        IntStream.range(0, rows.size())
                .filter(i -> !rows.get(i).equals(getItems().get(i)))
                .forEach(i -> getItems().set(i, rows.get(i)));
        getSelectionModel().select(selected);
    }

    private TableColumn<ChecksPanel.Row, String> addColumn(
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

    private TableColumn<ChecksPanel.Row, String> addNumberColumn(
            String title, double width, Field<Check, Double> field, String noun) {
        TableColumn<ChecksPanel.Row, String> column = addColumn(
                title,
                width,
                row -> field.appliesTo(row.check()) ? Numbers.exact(row.check().get(field)) : "");
        column.setVisible(false);
        makeEditable(column, (check, text) -> setNumber(check, field, noun, text));
        return column;
    }

    private static void makeEditable(TableColumn<ChecksPanel.Row, String> column, BiConsumer<Check, String> edit) {
        column.setEditable(true);
        column.setCellFactory(TextFieldTableCell.forTableColumn());
        column.setOnEditCommit(event -> {
            edit.accept(event.getRowValue().check(), event.getNewValue().strip());
            event.getTableView().refresh();
        });
    }

    private String tickText(Check check, Field<Check, Long> field) {
        return !field.appliesTo(check)
                ? ""
                : Long.toString(
                        field.equals(Check.TO)
                                ? check.lastTick(workspace.document().scene().get(Scene.TICK_RATE))
                                : check.get(field));
    }

    private static PartRef<Check> refOf(Check check, Scene scene) {
        int index = scene.get(Scene.CHECKS).indexOf(check);
        if (index < 0) {
            throw new EditException("That check has changed meanwhile.");
        }
        return PartRef.SCENE.item(Scene.CHECKS, index);
    }

    private void rename(Check check, String id) {
        workspace.tryEdit("Rename check", scene -> {
            if (id.isEmpty()
                    || scene.get(Scene.CHECKS).stream()
                            .anyMatch(other -> other.id().equals(id) && !other.equals(check))) {
                throw new EditException("A check needs a name that no other has.");
            }
            return FieldEdits.set(scene, refOf(check, scene), Check.ID, id);
        });
    }

    private void setTick(Check check, Field<Check, Long> field, String text) {
        workspace.tryEdit("Check's ticks", scene -> {
            OptionalDouble number = Numbers.parse(text);
            if (!field.appliesTo(check)) {
                throw new EditException("This kind of check has no such tick.");
            }
            if (number.isEmpty() || number.getAsDouble() % 1 != 0) {
                throw new EditException(field.label() + " must be a whole number of ticks.");
            }
            return FieldEdits.set(scene, refOf(check, scene), field, (long) number.getAsDouble());
        });
    }

    private void setNumber(Check check, Field<Check, Double> field, String noun, String text) {
        workspace.tryEdit("Check's " + field.key(), scene -> {
            if (!field.appliesTo(check)) {
                throw new EditException("This kind of check has no " + noun + ".");
            }
            double number =
                    Numbers.parse(text).orElseThrow(() -> new EditException(field.label() + " must be a number."));
            return FieldEdits.set(scene, refOf(check, scene), field, number);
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
            ColourRole role = "Holds".equals(word)
                    ? ColourRole.TARGET
                    : "Fails".equals(word) ? ColourRole.SEES : ColourRole.NEUTRAL;
            setText(word);
            setGraphic(role == ColourRole.NEUTRAL ? null : icon);
            icon.setIconCode(role == ColourRole.TARGET ? MaterialDesignC.CHECK_CIRCLE : MaterialDesignC.CLOSE_CIRCLE);
            setStyle("-tone: " + Palette.hex(workspace.view().palette().of(role)));
        }
    }
}
