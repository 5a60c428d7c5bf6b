package dev.sightline.ui.panels;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.sim.MeterExplanation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.StealthEvent;
import dev.sightline.ui.commands.CheckCommands;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.Palette;
import dev.sightline.world.Level;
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
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * Says for each listener and noise whether it is heard and why, and whom each alarm reaches. A click on a row selects
 * both.
 */
public final class HearingPanel extends BorderPane {
    /** A longer list puts what is sounding first, and of that what is heard. */
    private static final int MAX_UNSORTED_ROWS = 8;

    private final Workspace workspace;
    private final TableView<HearingRow> table = new TableView<>();
    private final Label details = new Label();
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
        addColumn(
                "Pin",
                36,
                HearingRow::verdict,
                () -> new ButtonCell<>(MaterialDesignP.PIN_OUTLINE, "Pin this verdict as a check", "pin", this::pin));
        addColumn("Verdict", 135, row -> row, VerdictCell::new);
        addColumn("Listener ← Source", 180, this::namesOf, TextCell::new);
        addColumn("Sound", 110, HearingRow::sound, TextCell::new);
        addColumn("Why", 200, HearingRow::why, TextCell::new).setMaxWidth(Double.MAX_VALUE);
        table.setRowFactory(owner -> {
            TableRow<HearingRow> row = new TableRow<>();
            row.setOnMouseClicked(event -> Optional.ofNullable(row.getItem()).ifPresent(this::select));
            return row;
        });
        workspace.view().paletteProperty().addListener((property, before, now) -> table.refresh());
        details.setId("hearing-details");
        details.setWrapText(true);
        details.setMaxWidth(Double.MAX_VALUE);
        details.visibleProperty().bind(details.textProperty().isNotEmpty());
        details.managedProperty().bind(details.visibleProperty());
        setCenter(table);
        setBottom(details);
    }

    private <T> TableColumn<HearingRow, T> addColumn(
            String title, double width, Function<HearingRow, T> value, Supplier<TableCell<HearingRow, T>> cells) {
        return FixedColumns.add(table, title, width, row -> new ReadOnlyObjectWrapper<>(value.apply(row)), cells);
    }

    private void pin(HearingRow row) {
        Level level = workspace.snapshot().level();
        CheckCommands checks = new CheckCommands(workspace);
        if (row.tick().isEmpty()) {
            workspace.noticeProperty().set("That is not sounding. Go to a tick on which it does, and pin it there.");
        } else if (row.isAlarm()) {
            // An alarm rings on, but alerts only on the tick on which it raises a level.
            int tick = row.tick().get();
            Optional<Integer> alerted = workspace.snapshot().events().stream()
                    .filter(event -> event.tick() <= tick
                            && event.equals(new StealthEvent.Alerted(
                                    event.tick(),
                                    level.id(row.listener()),
                                    level.id(row.source()),
                                    level.id(row.target()))))
                    .map(SimulationEvent::tick)
                    .max(Comparator.naturalOrder())
                    .filter(last -> row.heard());
            checks.pinAlarm(
                    level.id(row.listener()), level.id(row.target()), alerted.isPresent(), alerted.orElse(tick));
        } else {
            checks.pinHearing(
                    level.id(row.listener()),
                    level.id(row.source()),
                    row.heard(),
                    row.tick().get());
        }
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
        Optional<HearingRow> chosen = rows.stream()
                .filter(row -> selected.equals(List.of(row.source(), row.listener())))
                .findFirst();
        chosen.ifPresent(table.getSelectionModel()::select);
        showDetails(chosen.or(() -> rows.stream()
                .filter(row -> row.heard() && (row.tick().isPresent() || selected.contains(row.source())))
                .findFirst()));
        long heard = rows.stream()
                .filter(row -> row.heard() && row.tick().isPresent())
                .count();
        summary.setText(
                heard + " heard" + (frame.sounds().complete() ? "" : "; footsteps show for the selection only"));
    }

    private String namesOf(HearingRow row) {
        return workspace.names().name(row.listener()) + "  ←  "
                + workspace.names().name(row.source());
    }

    /** Gives in full the reason that the column may cut short, and what the meter does about it. */
    private void showDetails(Optional<HearingRow> shown) {
        details.setText(shown.map(row -> namesOf(row) + ".  " + row.verdict() + ": " + row.why()
                        + row.meter()
                                .map(meter -> "\nThe meter: " + new MeterExplanation(meter).summary())
                                .orElse(""))
                .orElse(""));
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
