package dev.sightline.ui.panels;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.Palette;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Says for each listener and noise whether it is heard and why, and whom each alarm reaches. A click on a row selects both. */
public final class HearingPanel extends BorderPane {
    /** A longer list puts what is sounding first, and of that what is heard. */
    private static final int MAX_UNSORTED_ROWS = 8;

    private final Workspace workspace;
    private final TableView<HearingRow> table = new TableView<>();
    private final Label summary = Controls.styledLabel("", Styles.TEXT_MUTED);

    /** Adds the panel's tab, which is there only while the scene has a noise or an alarm. */
    public static void addTo(BottomTabs tabs, Workspace workspace, ToggleButton defaultTab) {
        HearingPanel panel = new HearingPanel(workspace);
        ToggleButton tab = tabs.add("Hearing", MaterialDesignE.EAR_HEARING, panel, new HBox(panel.summary));
        tab.managedProperty().bind(tab.visibleProperty());
        tab.setVisible(false);
        tab.selectedProperty().addListener((property, was, open) -> panel.update());
        workspace.snapshotProperty().addListener((property, before, now) -> {
            Frame frame = now.frame();
            boolean hasSounds = !frame.sounds().noises().isEmpty()
                    || !frame.sounds().alarms().isEmpty()
                    || !frame.sounds().complete();
            // A stone's noise passes, and the tab must not go with it.
            tab.setVisible(hasSounds
                    || frame.level().activeWith(Entity.HEARING).findAny().isPresent());
            if (tab.isSelected() && !tab.isVisible()) {
                defaultTab.setSelected(true);
            } else if (tab.isSelected() && !now.request().equals(before.request())) {
                panel.update();
            }
        });
    }

    private HearingPanel(Workspace workspace) {
        this.workspace = workspace;
        getStylesheets()
                .add(requireNonNull(HearingPanel.class.getResource("sightings.css"))
                        .toExternalForm());
        table.setId("hearing");
        table.setMinHeight(0);
        table.getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Styles.DENSE);
        table.setFixedCellSize(25);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(
                new EmptyState(
                        MaterialDesignE.EAR_HEARING_OFF,
                        "No listener has a noise to hear. Create a noise or give the player footsteps, and give a guard hearing."));
        addColumn("Verdict", 150, row -> row, VerdictCell::new);
        addColumn(
                "Listener ← Source",
                195,
                row -> workspace.names().name(row.listener()) + "  ←  "
                        + workspace.names().name(row.source()),
                TextCell::new);
        addColumn("Sound", 125, HearingRow::sound, TextCell::new);
        addColumn("Meter", 190, row -> row, () -> new MeterCell<>(workspace.view(), HearingRow::meter));
        addColumn("Why", 200, HearingRow::why, TextCell::new).setMaxWidth(Double.MAX_VALUE);
        table.setRowFactory(owner -> {
            TableRow<HearingRow> row = new TableRow<>();
            row.setOnMouseClicked(event -> Optional.ofNullable(row.getItem()).ifPresent(this::select));
            return row;
        });
        workspace.view().paletteProperty().addListener((property, before, now) -> table.refresh());
        setCenter(table);
    }

    private <T> TableColumn<HearingRow, T> addColumn(
            String title, double width, Function<HearingRow, T> value, Supplier<TableCell<HearingRow, T>> cells) {
        return FixedColumns.add(table, title, width, row -> new ReadOnlyObjectWrapper<>(value.apply(row)), cells);
    }

    private void select(HearingRow row) {
        Frame frame = workspace.snapshot().frame();
        workspace.select(List.of(frame.level().id(row.source()), frame.level().id(row.listener())));
    }

    private void update() {
        Frame frame = workspace.snapshot().frame();
        List<HearingRow> rows = HearingRow.allIn(frame, workspace.names());
        if (rows.size() > MAX_UNSORTED_ROWS) {
            rows.sort(Comparator.comparing((HearingRow row) -> row.tick().isEmpty())
                    .thenComparing(row -> !row.heard()));
        }
        table.getItems().setAll(rows);
        List<Integer> selected = workspace.snapshot().request().selection().entitiesIn(frame.level());
        table.getSelectionModel().clearSelection();
        rows.stream()
                .filter(row -> selected.equals(List.of(row.source(), row.listener())))
                .findFirst()
                .ifPresent(table.getSelectionModel()::select);
        long heard = rows.stream()
                .filter(row -> row.heard() && row.tick().isPresent())
                .count();
        summary.setText(
                heard + " heard" + (frame.sounds().complete() ? "" : "; footsteps show for the selection only"));
    }

    private final class VerdictCell extends TableCell<HearingRow, HearingRow> {
        private final FontIcon icon = new FontIcon();

        VerdictCell() {
            getStyleClass().add("toned");
        }

        @Override
        protected void updateItem(@Nullable HearingRow row, boolean empty) {
            super.updateItem(row, empty);
            setText(row == null ? null : row.verdict());
            setGraphic(row == null ? null : icon);
            if (row != null) {
                icon.setIconCode(
                        row.isAlarm()
                                ? (row.heard() ? MaterialDesignB.BELL_RING : MaterialDesignB.BELL_OFF_OUTLINE)
                                : (row.heard() ? MaterialDesignE.EAR_HEARING : MaterialDesignE.EAR_HEARING_OFF));
                setStyle("-tone: " + Palette.hex(workspace.view().palette().of(row.colour())));
            }
        }
    }
}
