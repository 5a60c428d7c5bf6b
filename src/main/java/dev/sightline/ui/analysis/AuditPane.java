package dev.sightline.ui.analysis;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.audit.Audit;
import dev.sightline.analysis.audit.AuditOutcome;
import dev.sightline.analysis.audit.DetectionDelay;
import dev.sightline.analysis.audit.MissableCrossings;
import dev.sightline.analysis.audit.SensorPair;
import dev.sightline.analysis.audit.VerdictPair;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.AnalysisDrawData;
import dev.sightline.overlay.AuditGizmo;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.LegendEntry;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.LiveTask;
import dev.sightline.vision.Verdict;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/**
 * Shows where one sensor's approximate sight test disagrees with the precise one on the current tick, and how much its
 * scan interval delays detection.
 */
final class AuditPane extends AbstractAnalysisPane<AuditPane.Query> {
    record Query(Level level, SimulationState state, SensorName sensor, String target, boolean crouched) {}

    private record Result(
            Audit audit, DetectionDelay delay, List<DrawList.Fill> floorFills, List<LegendEntry> legend) {}

    private record CachedDelay(List<Object> inputs, DetectionDelay delay) {}

    private static final double CROSSING_SECONDS = 30;

    private final LiveTask verdictWork = new LiveTask(LiveTask.EAGER);
    private final OptionPicker<SensorName> sensorPicker = OptionPicker.ofSensors("audit-sensor", this::refresh);
    private final OptionPicker<AnalysisSubjects.Subject> targetPicker =
            OptionPicker.ofEntities("audit-target", this::refresh);
    private final CheckBox crouched =
            optionBox("audit-crouched", "Crouched", "Try the target crouching instead of standing.");
    private final AnswerLabel delayAnswer;
    private final AnswerLabel gameAnswer;
    private final AnswerLabel truthAnswer;
    private final HBox examples = new HBox(12);
    private final FlowPane crossings = new FlowPane(10, 2);
    private Optional<Result> result = Optional.empty();
    private Optional<Vec3> proxyPosition = Optional.empty();
    private Optional<VerdictPair> verdicts = Optional.empty();
    private Optional<Selection> lastSelection = Optional.empty();

    /** Used only by the background task. Scrubbing to another tick changes the audit, but not the delay. */
    private Optional<CachedDelay> cachedDelay = Optional.empty();

    AuditPane(Workspace workspace) {
        super("audit", "Click the floor to put a ghost target there", LiveTask.EAGER, workspace);
        delayAnswer = new AnswerLabel("audit-lag", workspace.view());
        gameAnswer = new AnswerLabel("audit-game", workspace.view());
        truthAnswer = new AnswerLabel("audit-truth", workspace.view());
        sensorPicker.box().setPrefWidth(180);
        targetPicker.box().setPrefWidth(150);
        examples.setAlignment(Pos.CENTER_RIGHT);
        getChildren()
                .addAll(
                        controlRow(
                                caption("Sensor"),
                                sensorPicker.box(),
                                caption("Target"),
                                targetPicker.box(),
                                crouched,
                                Controls.spacer(),
                                examples),
                        answer,
                        gameAnswer,
                        truthAnswer,
                        delayAnswer,
                        crossings);
    }

    @Override
    Optional<Query> buildQuery(EngineSnapshot snapshot) {
        Frame frame = snapshot.frame();
        sensorPicker.setOptions(AnalysisSubjects.sensors(frame));
        if (!lastSelection.equals(Optional.of(snapshot.request().selection()))) {
            Predicate<SensorName> isApproximate = name -> AnalysisSubjects.scanOf(name, frame)
                    .filter(scan -> scan.view().sensor().method() != Sensor.Method.PRECISE)
                    .isPresent();
            if (lastSelection.isEmpty()) {
                sensorPicker.prefer(isApproximate);
            }
            sensorPicker.prefer(AnalysisSubjects.isSelectedIn(snapshot));
            sensorPicker.prefer(AnalysisSubjects.isSelectedIn(snapshot).and(isApproximate));
            lastSelection = Optional.of(snapshot.request().selection());
        }
        targetPicker.setOptions(sensorPicker
                .value()
                .flatMap(name -> AnalysisSubjects.scanOf(name, frame))
                .map(AnalysisSubjects::targetsOf)
                .orElse(List.of()));
        if (targetPicker.value().isEmpty()) {
            answer.showInfo(
                    sensorPicker.value().isEmpty()
                            ? "There is no sensor to audit. Create a guard."
                            : "This sensor has no target. Create a player, or tick a layer under “Sees”.");
        }
        return targetPicker
                .value()
                .map(subject -> new Query(
                        snapshot.level(),
                        frame.state(),
                        sensorPicker.value().orElseThrow(),
                        subject.id(),
                        crouched.isSelected()));
    }

    @Override
    void runQuery(Query query) {
        work.compute(progress -> audit(query, progress), this::show);
    }

    private Result audit(Query query, Progress progress) {
        Level level = query.level();
        Simulation simulation = new Simulation(level, gridCache.of(level)).ignoreEarlierSettings();
        int sensorIndex = query.sensor().indexIn(simulation);
        TargetProxy proxy = new TargetProxy(level, level.indexOf(query.target()));
        List<Object> inputs = List.of(level, sensorIndex, proxy.entity(), query.crouched());
        DetectionDelay delay = cachedDelay
                .filter(cached -> cached.inputs().equals(inputs))
                .map(CachedDelay::delay)
                .orElseGet(() -> requireNonNull(DetectionDelay.measure(
                                simulation,
                                Map.of(sensorIndex, proxy),
                                (int) (CROSSING_SECONDS * level.scene().get(Scene.TICK_RATE)),
                                query.crouched(),
                                progress.stage(0, 0.5))
                        .get(sensorIndex)));
        cachedDelay = Optional.of(new CachedDelay(inputs, delay));
        Audit audit = new Audit(
                SensorPair.of(simulation, query.state(), sensorIndex), proxy, query.crouched(), progress.stage(0.5, 1));
        DrawList floorDrawList = new DrawList(Set.of(GizmoType.ANALYSIS));
        List<LegendEntry> legend =
                AuditGizmo.draw(floorDrawList, audit, MissableCrossings.find(audit, delay.missableMetres()));
        return new Result(audit, delay, floorDrawList.fills(), legend);
    }

    private void show(Result latest) {
        result = Optional.of(latest);
        answer.showVerdict(
                latest.audit().samples().stream()
                        .noneMatch(sample -> sample.agreement().isWrong()),
                latest.audit().sentence());
        delayAnswer.show(
                MaterialDesignT.TIMER_SAND,
                latest.delay().worstDelay() == 0 ? ColourRole.NEUTRAL : ColourRole.SUSPICIOUS,
                latest.delay().sentence());
        crossings
                .getChildren()
                .setAll(latest.delay().missable().stream()
                        .limit(24)
                        .map(crossing -> tickLink(
                                "Ticks " + crossing.from() + " to " + crossing.to()
                                        + (crossing.noticedOn().isEmpty() ? ": missed" : ": noticed by luck"),
                                crossing.from()))
                        .toList());
        examples.getChildren().clear();
        addExampleLink(latest.audit(), AuditOutcome.MISSED, "Show a miss");
        addExampleLink(latest.audit(), AuditOutcome.FALSELY_SEEN, "Show a false sighting");
        redraw();
        evaluateProxy();
    }

    private void addExampleLink(Audit audit, AuditOutcome kind, String label) {
        audit.example(kind)
                .ifPresent(sample -> examples.getChildren()
                        .add(link(label, () -> onFloorClick(sample.floor().point()))));
    }

    @Override
    void onFloorClick(Vec3 point) {
        proxyPosition = Optional.of(point);
        evaluateProxy();
    }

    private void evaluateProxy() {
        if (proxyPosition.isEmpty()) {
            gameAnswer.showPrompt("Click the floor to put a ghost target there, with both verdicts.");
        }
        result.ifPresent(latest -> proxyPosition.ifPresent(point ->
                verdictWork.compute(progress -> latest.audit().verdictsAt(point), pair -> {
                    verdicts = Optional.of(pair);
                    showVerdict(gameAnswer, pair.game());
                    showVerdict(truthAnswer, pair.truth());
                    truthAnswer.setText(
                            truthAnswer.getText().equals(gameAnswer.getText()) ? "" : truthAnswer.getText());
                    redraw();
                })));
    }

    private static void showVerdict(AnswerLabel label, Verdict verdict) {
        label.show(
                verdict.seen() ? MaterialDesignE.EYE : MaterialDesignE.EYE_OFF_OUTLINE,
                verdict.seen() ? ColourRole.SEES : ColourRole.NEUTRAL,
                VerdictPair.describe(verdict));
    }

    @Override
    void clearResults() {
        result = Optional.empty();
        verdicts = Optional.empty();
        verdictWork.stop();
        Stream.of(delayAnswer, gameAnswer, truthAnswer).forEach(label -> label.setText(""));
        crossings.getChildren().clear();
        examples.getChildren().clear();
    }

    @Override
    void resetChoices() {
        proxyPosition = Optional.empty();
        lastSelection = Optional.empty();
    }

    @Override
    boolean isBusy() {
        return super.isBusy() || verdictWork.busyProperty().get();
    }

    @Override
    AnalysisDrawData overlay() {
        return result.map(latest -> {
                    DrawList drawList = newDrawList();
                    AuditGizmo.outlineMisses(drawList, latest.audit());
                    verdicts.ifPresent(pair -> AuditGizmo.draw(drawList, pair));
                    return new AnalysisDrawData(GizmoType.ANALYSIS, latest.floorFills(), latest.legend(), drawList);
                })
                .orElse(AnalysisDrawData.NONE);
    }
}
