package dev.sightline.ui.profiler;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.replay.Frame;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.EmptyState;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.BottomTabs;
import dev.sightline.ui.tasks.LiveTask;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Lists the costliest sensors, and charts the scans on each tick. It measures only while it is open. */
public final class ProfilerPanel extends HBox {
    private static final Duration SAMPLE_INTERVAL = Duration.millis(400);

    private final Workspace workspace;
    private final TableView<Profile.SensorCost> table = new TableView<>();
    private final ScanChart chart = new ScanChart();
    private final Label savings = new Label();
    private final Label total = Controls.styledLabel("", Styles.TEXT_MUTED);
    private final LiveTask sampling = new LiveTask(LiveTask.IMMEDIATE);
    private final Profiler profiler = new Profiler();
    private final PauseTransition cooldown = new PauseTransition(SAMPLE_INTERVAL);
    private Profile profile = Profile.NONE;
    private @Nullable Frame lastSampled;

    private ProfilerPanel(Workspace workspace) {
        this.workspace = workspace;
        setId("profiler");
        getStylesheets()
                .add(requireNonNull(ProfilerPanel.class.getResource("profiler.css"))
                        .toExternalForm());
        table.getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Styles.DENSE);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setPlaceholder(new EmptyState(MaterialDesignS.SPEEDOMETER, "Measuring…"));
        addColumn("Sensor", 150, cost -> cost.name() + " · " + cost.sensor().id());
        addColumn("Method", 92, cost -> Phrases.words(cost.sensor().method()).toLowerCase(Locale.ROOT));
        addNumberColumn("Every", cost -> Phrases.count(cost.schedule().period(), "tick"));
        addNumberColumn("Targets", cost -> Numbers.rounded(cost.candidates(), 1));
        addNumberColumn("Rays", cost -> Numbers.rounded(cost.rays(), cost.rays() < 10 ? 1 : 0));
        addNumberColumn("A look", cost -> Profile.formatTime(cost.microseconds()));
        addNumberColumn(
                "Share",
                cost -> Numbers.percent(
                        cost.microsecondsPerTick() / Math.max(Double.MIN_NORMAL, profile.microsecondsPerTick())));
        table.setOnMouseClicked(event -> selectEntityOfRow());
        table.setOnKeyReleased(event -> selectEntityOfRow());
        savings.setId("savings");
        savings.setWrapText(true);
        savings.setMinHeight(USE_PREF_SIZE);
        VBox side = new VBox(savings, chart);
        side.getStyleClass().add("look-side");
        side.visibleProperty().bind(Bindings.isNotEmpty(table.getItems()));
        side.managedProperty().bind(side.visibleProperty());
        VBox.setVgrow(chart, Priority.ALWAYS);
        setHgrow(table, Priority.ALWAYS);
        getChildren().addAll(table, side);
        cooldown.setOnFinished(event -> sample());
        workspace.snapshotProperty().addListener((property, before, now) -> sample());
        sceneProperty().addListener((property, before, now) -> sample());
    }

    /** Adds a tab that is hidden unless it is open, and returns the action that opens it. */
    public static Runnable addTo(BottomTabs tabs, Workspace workspace) {
        ProfilerPanel panel = new ProfilerPanel(workspace);
        ToggleButton tab = tabs.add("Profiler", MaterialDesignS.SPEEDOMETER, panel, panel.total);
        tab.visibleProperty().bind(tab.selectedProperty());
        tab.managedProperty().bind(tab.selectedProperty());
        return tab::fire;
    }

    private TableColumn<Profile.SensorCost, String> addColumn(
            String title, double width, Function<Profile.SensorCost, String> text) {
        TableColumn<Profile.SensorCost, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        table.getColumns().add(column);
        return column;
    }

    private void addNumberColumn(String title, Function<Profile.SensorCost, String> text) {
        addColumn(title, 64, text).getStyleClass().addAll(Tweaks.ALIGN_RIGHT, "figure");
    }

    private void selectEntityOfRow() {
        Optional.ofNullable(table.getSelectionModel().getSelectedItem())
                .map(Profile.SensorCost::entity)
                .filter(id -> workspace.document().scene().indexOf(id) >= 0)
                .ifPresent(workspace::select);
    }

    private void sample() {
        Frame frame = workspace.snapshot().frame();
        if (sampling.busyProperty().get()
                || cooldown.getStatus() == Animation.Status.RUNNING
                || getScene() == null
                || (lastSampled != null
                        && lastSampled.level().equals(frame.level())
                        && lastSampled.tick() == frame.tick())) {
            return;
        }

        lastSampled = frame;
        sampling.compute(progress -> profiler.sample(frame), this::show);
    }

    private void show(Profile measured) {
        profile = measured;
        if (measured.sensors().isEmpty()) {
            table.setPlaceholder(new EmptyState(
                    MaterialDesignS.SPEEDOMETER, "No sensor is looking. Add a guard, or enable a sensor."));
        }
        table.getItems().setAll(measured.sensors());
        table.getSelectionModel().clearSelection();
        workspace
                .selected()
                .flatMap(id -> measured.sensors().stream()
                        .filter(cost -> cost.entity().equals(id))
                        .findFirst())
                .ifPresent(table.getSelectionModel()::select);
        chart.show(measured);
        savings.setText(measured.describeSavings());
        total.setText(
                measured.sensors().isEmpty()
                        ? ""
                        : "Looking takes " + Profile.formatTime(measured.microsecondsPerTick() * measured.tickRate())
                                + " a second");
        cooldown.playFromStart();
    }
}
