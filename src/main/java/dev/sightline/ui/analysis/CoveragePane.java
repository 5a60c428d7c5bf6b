package dev.sightline.ui.analysis;

import dev.sightline.analysis.coverage.CellHistory;
import dev.sightline.analysis.coverage.CoverageQuery;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileType;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridTimelineCache;
import dev.sightline.overlay.AnalysisDrawData;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.HeatMap;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.LiveTask;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** The coverage analysis's pane: the heat map's controls, and which sensors see the selected cell. */
final class CoveragePane extends AbstractAnalysisPane<CoverageService.Request> {

    private final CoverageService coverageService = new CoverageService(gridCache::of);
    private final LiveTask cellWork = new LiveTask(LiveTask.EAGER);
    private final GridTimelineCache cellGridCache = new GridTimelineCache();
    private final OptionPicker<AnalysisSubjects.Subject> targetPicker =
            OptionPicker.ofEntities("coverage-target", this::refresh);
    private final OptionPicker<Measure> measurePicker =
            new OptionPicker<>("coverage-measure", Measure::label, Measure::keyword, this::refresh);
    private final CheckBox crouched =
            optionBox("coverage-crouched", "Crouched", "Try the target crouching instead of standing.");
    private final CheckBox showChange =
            optionBox("coverage-change", "Change", "Show the change from before the last edit.");
    private final SecondsBox duration;
    private final Button export;
    private final AnswerLabel cellAnswer;
    private final CellHistoryChart historyChart;
    private Optional<CoverageService.Result> result = Optional.empty();
    private Optional<Vec3> clickedPoint = Optional.empty();

    CoveragePane(Workspace workspace, FileCommands files) {
        super("coverage", "Click a cell for who sees it, and when", LiveTask.EAGER, workspace);
        duration = new SecondsBox("coverage-time", "one cycle", workspace, this::refresh);
        duration.setTooltip(Controls.tooltip(
                "How long the patrols are played. Left empty, until every guard has been once round its route."));
        measurePicker.setOptions(List.of(Measure.values()));
        measurePicker.box().setPrefWidth(175);
        measurePicker.box().setAccessibleText("What the heat map shows");
        measurePicker
                .box()
                .setTooltip(Controls.tooltip("What the heat map shows: how much of the time a cell is seen, how soon"
                        + " standing there makes a guard alert, or how long it stays unseen."));
        cellAnswer = new AnswerLabel("coverage-cell", workspace.view());
        historyChart = new CellHistoryChart(workspace);
        export = Controls.text("PNG…", MaterialDesignI.IMAGE_OUTLINE, () -> export(files));
        export.setId("coverage-export");
        export.setTooltip(Controls.tooltip("Export the heat map from above, with its legend, as a picture."));
        export.setDisable(true);
        List.of(crouched, showChange, export).forEach(control -> control.setMinWidth(USE_PREF_SIZE));
        getChildren()
                .addAll(
                        controlRow(
                                measurePicker.box(),
                                caption("Target"),
                                targetPicker.box(),
                                crouched,
                                caption("Over"),
                                duration,
                                showChange,
                                Controls.spacer(),
                                export),
                        answer,
                        cellAnswer,
                        historyChart);
    }

    @Override
    Optional<CoverageService.Request> buildQuery(EngineSnapshot snapshot) {
        targetPicker.setOptions(AnalysisSubjects.targets(snapshot.frame()));
        duration.setPromptText(snapshot.level().scene().has(Scene.LINK) ? "recorded" : "one cycle");
        if (targetPicker.value().isEmpty()) {
            answer.showInfo("There is nobody to look for. Create a guard and a player.");
        }
        return targetPicker
                .value()
                .map(subject -> new CoverageService.Request(
                        snapshot.level(),
                        subject.id(),
                        measurePicker.value().orElseThrow(),
                        ticksToPlay(duration, snapshot.level()),
                        crouched.isSelected(),
                        Optional.of(snapshot.request().time().baseline()).filter(baseline -> showChange.isSelected())));
    }

    @Override
    void runQuery(CoverageService.Request request) {
        export.setDisable(true);
        work.<CoverageService.Result>start(
                (progress, publish) -> coverageService.compute(request, progress, publish), this::show);
    }

    private void show(CoverageService.Result latest) {
        boolean isNewMeasure =
                result.isEmpty() || result.get().map().measure() != latest.map().measure();
        result = Optional.of(latest);
        boolean exact = latest.map().coverage().isExact();
        String summary = (exact ? "" : "Estimate: ")
                + latest.map().summary()
                + warningBeyondRecording(
                        latest.map().coverage().query().proxy().level(),
                        latest.map().coverage().query().ticks());
        if (latest.map().measure() == Measure.ALERT
                && !latest.map().coverage().sensorsWithoutMeter().isEmpty()) {
            answer.showWarning(summary);
        } else {
            answer.show(MaterialDesignF.FIRE, ColourRole.HEAT_3, summary);
        }
        export.setDisable(!exact);
        redraw();
        if (exact || isNewMeasure || clickedPoint.isEmpty()) {
            describeCell();
        }
    }

    private Optional<Integer> selectedFloor() {
        return result.flatMap(latest -> clickedPoint.map(latest.map().coverage().query()::floorAt))
                .filter(node -> node != Grid.NONE);
    }

    @Override
    void onFloorClick(Vec3 point) {
        clickedPoint = Optional.of(point);
        redraw();
        describeCell();
    }

    private void describeCell() {
        cellWork.stop();
        selectedFloor()
                .ifPresentOrElse(node -> describeCell(result.orElseThrow().map(), node), () -> {
                    cellAnswer.showPrompt((clickedPoint.isPresent() ? "That is no free cell. " : "")
                            + "Click a cell for who sees it, and when.");
                    historyChart.show(Optional.empty());
                });
    }

    private void describeCell(HeatMap map, int node) {
        CoverageQuery query = map.coverage().query();
        Level level = query.proxy().level();
        cellWork.compute(
                progress -> new CellHistoryChart.Cell(
                        CellHistory.of(query, node, cellGridCache.of(level), progress),
                        map.measure(),
                        DisplayNames.of(level)),
                cell -> {
                    cellAnswer.show(
                            MaterialDesignE.EYE_OUTLINE,
                            cell.history().sightings().isEmpty() ? ColourRole.TARGET : ColourRole.SEES,
                            cell.history().sentence(cell.measure(), cell.names()::name));
                    historyChart.show(Optional.of(cell));
                });
    }

    private void export(FileCommands files) {
        HeatMap map = result.orElseThrow().map();
        Optional<Path> scene = workspace.document().file();
        files.outputs()
                .choose(
                        "Export the heat map",
                        scene.map(SceneFile::folderOf).or(files.recent()::latestFolder),
                        scene.map(file -> SceneFile.stemOf(file) + "-").orElse("") + "coverage"
                                + (map.measure() == Measure.EXPOSURE
                                        ? ""
                                        : "-" + map.measure().keyword()),
                        ".png",
                        "Pictures")
                .ifPresent(file -> files.outputs()
                        .save(
                                file,
                                FileType.PICTURE,
                                "The heat map was not saved",
                                output -> CoveragePng.write(map, output)));
    }

    @Override
    void clearResults() {
        result = Optional.empty();
        cellWork.stop();
        cellAnswer.setText("");
        historyChart.show(Optional.empty());
        export.setDisable(true);
    }

    @Override
    void resetChoices() {
        clickedPoint = Optional.empty();
    }

    @Override
    boolean isBusy() {
        return super.isBusy() || cellWork.busyProperty().get();
    }

    @Override
    AnalysisDrawData overlay() {
        return result.map(latest -> {
                    DrawList drawList = newDrawList();
                    selectedFloor().ifPresent(node -> latest.map().highlight(drawList, node));
                    return new AnalysisDrawData(
                            GizmoType.COVERAGE,
                            latest.floorFills(),
                            latest.map().legend(),
                            drawList);
                })
                .orElse(AnalysisDrawData.NONE);
    }
}
