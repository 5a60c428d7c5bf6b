package dev.sightline.ui.analysis;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.sightline.analysis.check.CheckResult;
import dev.sightline.analysis.check.CheckRunner;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.GridTimelineCache;
import dev.sightline.overlay.AnalysisDrawData;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.Selection;
import dev.sightline.overlay.SneakGizmo;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.TaskStatusBar;
import dev.sightline.ui.tasks.LiveTask;
import dev.sightline.world.Level;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Lists the scene's checks, reruns them after every edit, and goes to the tick of the one that is clicked. */
final class ChecksPanel extends BorderPane {
    /** {@code result} may predate the latest edit, until the check has been rerun. */
    record Row(Check check, Optional<CheckResult> result, String explanation) {}

    private final Workspace workspace;
    private final LiveTask work = new LiveTask(LiveTask.DEBOUNCED);
    private final GridTimelineCache gridCache = new GridTimelineCache();
    private final ChecksTable table;
    private final TuneBar tuneBar;
    private final ToggleButton newCheck = new ToggleButton("New check", new FontIcon(MaterialDesignP.PLUS));
    private final Label summary = Controls.styledLabel("", Styles.TEXT_MUTED);
    private final Map<Check, CheckResult> results = new HashMap<>();
    private final ReadOnlyIntegerWrapper failureCount = new ReadOnlyIntegerWrapper();

    ChecksPanel(Workspace workspace) {
        this.workspace = workspace;
        table = new ChecksTable(workspace, this::goTo);
        tuneBar = new TuneBar(workspace);
        summary.setId("checks-summary");
        NewCheckBar newCheckBar = new NewCheckBar(workspace);
        newCheckBar.visibleProperty().bind(newCheck.selectedProperty());
        newCheck.setId("new-check");
        newCheck.setFocusTraversable(false);
        newCheck.setMinWidth(USE_PREF_SIZE);
        newCheck.setTooltip(Controls.tooltip("Add a check on sight, hearing, alarms, light, hiding or a door."));
        tuneBar.getChildren().add(newCheck);
        setTop(newCheckBar);
        setCenter(table);
        setBottom(tuneBar);
        workspace.onFirstSnapshot(results::clear);
        workspace.snapshotProperty().addListener((property, before, now) -> {
            if (!now.level().equals(before.level()) && !workspace.hasOnlyGrown(before, now)) {
                rerun(now.level());
            }
        });
        tuneBar.resultProperty().addListener((property, before, now) -> refreshRows());
        work.onFailure(message -> {
            results.clear();
            refreshRows();
        });
        table.opacityProperty()
                .bind(Bindings.when(work.busyProperty()).then(0.65).otherwise(1));
    }

    Node controls() {
        return new HBox(14, new TaskStatusBar(work), summary);
    }

    TuneBar tuneBar() {
        return tuneBar;
    }

    ReadOnlyIntegerProperty failureCountProperty() {
        return failureCount.getReadOnlyProperty();
    }

    boolean isBusy() {
        return work.busyProperty().get() || tuneBar.isBusy();
    }

    /** The slow sneak checks run last, so that the other results appear first. */
    private void rerun(Level level) {
        List<Check> checks = level.scene().get(Scene.CHECKS);
        results.keySet().retainAll(checks);
        if (checks.isEmpty()) {
            work.stop();
        } else {
            work.<List<CheckResult>>start(
                    (progress, publish) -> {
                        Map<Boolean, List<Check>> bySneak =
                                checks.stream().collect(Collectors.partitioningBy(Check::isSneakCheck));
                        Optional<GridTimeline> grids = gridCache.of(level);
                        CheckRunner.checkWorkLimit(level, grids, checks, 1);
                        publish.accept(CheckRunner.run(
                                level, grids, requireNonNull(bySneak.get(false)), progress.stage(0, 0.4)));
                        publish.accept(CheckRunner.run(
                                level, grids, requireNonNull(bySneak.get(true)), progress.stage(0.4, 1)));
                    },
                    batch -> {
                        batch.forEach(result -> results.put(result.check(), result));
                        refreshRows();
                    });
        }
        refreshRows();
    }

    private void refreshRows() {
        List<Row> rows = workspace.snapshot().level().scene().get(Scene.CHECKS).stream()
                .map(check -> {
                    Optional<CheckResult> result = Optional.ofNullable(results.get(check));
                    return new Row(
                            check,
                            result,
                            result.map(known -> tuneBar.remedyFor(check)
                                                    .filter(remedy -> !known.passed())
                                                    .map(remedy -> remedy + " ")
                                                    .orElse("")
                                            + known.message())
                                    .orElse(work.statusProperty().get()));
                })
                .toList();
        table.show(rows);
        failureCount.set((int)
                results.values().stream().filter(result -> !result.passed()).count());
        summary.setText(rows.isEmpty() ? "" : (results.size() - failureCount.get()) + " of " + rows.size() + " hold");
    }

    private void goTo(CheckResult result) {
        Check check = result.check();
        workspace.playback().pauseAt(result.tick());
        DrawList drawList = new DrawList(workspace.view().gizmosProperty().get());
        result.sneak().ifPresent(sneak -> SneakGizmo.draw(drawList, sneak));
        workspace
                .view()
                .analysisOverlayProperty()
                .set(new AnalysisDrawData(GizmoType.ANALYSIS, List.of(), List.of(), drawList));
        Optional<Selection> selection = result.sensor()
                .map(sensor -> new Selection(
                        List.of(sensor.observer()),
                        check.getIfSet(Check.TARGET)
                                .filter(target -> check.isSightCheck())
                                .map(target ->
                                        new Selection.SensorTargetPair(sensor.observer(), sensor.sensor(), target))));
        selection
                .or(() -> check.getIfSet(Check.AGENT)
                        .or(() -> check.getIfSet(Check.TARGET))
                        .filter(id -> workspace.document().scene().indexOf(id) >= 0)
                        .map(Selection::of))
                .ifPresent(workspace.selectionProperty()::set);
    }
}
