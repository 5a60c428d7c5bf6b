package dev.sightline.ui.analysis;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.audit.Agreement;
import dev.sightline.analysis.audit.Audit;
import dev.sightline.analysis.audit.Ghost;
import dev.sightline.analysis.audit.Lag;
import dev.sightline.analysis.audit.Slips;
import dev.sightline.analysis.audit.Twins;
import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.AuditGizmo;
import dev.sightline.overlay.Focus;
import dev.sightline.overlay.Gizmo;
import dev.sightline.overlay.Key;
import dev.sightline.overlay.Sketch;
import dev.sightline.overlay.Tone;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.task.Progress;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Findings;
import dev.sightline.ui.model.LiveWork;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.Workspace;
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
final class AuditPane extends AnalysisPane<AuditPane.Question> {
    record Question(Level level, State state, SensorName sensor, String target, boolean crouched) {}

    private record Result(Audit audit, Lag lag, List<Sketch.Wash> floor, List<Key> legend) {}

    private record KeptLag(List<Object> inputs, Lag lag) {}

    private static final double CROSSING_SECONDS = 30;

    private final LiveWork ghostWork = new LiveWork(LiveWork.Pace.EAGER);
    private final Picker<SensorName> sensor = Picker.ofSensors("audit-sensor", this::follow);
    private final Picker<Cast.Member> target = Picker.ofEntities("audit-target", this::follow);
    private final CheckBox crouched =
            option("audit-crouched", "Crouched", "Try the target crouching instead of standing.");
    private final Answer lagAnswer;
    private final Answer gameAnswer;
    private final Answer truthAnswer;
    private final HBox examples = new HBox(12);
    private final FlowPane crossings = new FlowPane(10, 2);
    private Optional<Result> result = Optional.empty();
    private Optional<Vec3> ghostAt = Optional.empty();
    private Optional<Ghost> ghost = Optional.empty();
    private Optional<Focus> followed = Optional.empty();

    /** Used only by the background task. Scrubbing to another tick changes the audit, but not the delay. */
    private Optional<KeptLag> keptLag = Optional.empty();

    AuditPane(Workspace workspace) {
        super("audit", "Click the floor to put a ghost target there", LiveWork.Pace.EAGER, workspace);
        lagAnswer = new Answer("audit-lag", workspace.view());
        gameAnswer = new Answer("audit-game", workspace.view());
        truthAnswer = new Answer("audit-truth", workspace.view());
        sensor.box().setPrefWidth(180);
        target.box().setPrefWidth(150);
        examples.setAlignment(Pos.CENTER_RIGHT);
        getChildren()
                .addAll(
                        controls(
                                caption("Sensor"),
                                sensor.box(),
                                caption("Target"),
                                target.box(),
                                crouched,
                                Buttons.spring(),
                                examples),
                        answer,
                        gameAnswer,
                        truthAnswer,
                        lagAnswer,
                        crossings);
    }

    @Override
    Optional<Question> question(Picture picture) {
        Frame frame = picture.frame();
        sensor.offer(Cast.sensors(frame));
        if (!followed.equals(Optional.of(picture.request().focus()))) {
            Predicate<SensorName> cheap = name -> Cast.lookOf(name, frame)
                    .filter(look -> look.view().sensor().method() != Sensor.Method.PRECISE)
                    .isPresent();
            if (followed.isEmpty()) {
                sensor.prefer(cheap);
            }
            sensor.prefer(Cast.isSelectedIn(picture));
            sensor.prefer(Cast.isSelectedIn(picture).and(cheap));
            followed = Optional.of(picture.request().focus());
        }
        target.offer(sensor.value()
                .flatMap(name -> Cast.lookOf(name, frame))
                .map(Cast::targetsOf)
                .orElse(List.of()));
        if (target.value().isEmpty()) {
            answer.note(
                    sensor.value().isEmpty()
                            ? "There is no sensor to audit. Create a guard."
                            : "This sensor has no target. Create a player, or tick a layer under “Sees”.");
        }
        return target.value()
                .map(member -> new Question(
                        picture.level(),
                        frame.state(),
                        sensor.value().orElseThrow(),
                        member.id(),
                        crouched.isSelected()));
    }

    @Override
    void ask(Question question) {
        work.<Result>start((progress, publish) -> publish.accept(audit(question, progress)), this::show);
    }

    private Result audit(Question question, Progress progress) {
        Level level = question.level();
        Simulation simulation = new Simulation(level, work.navigationOf(level));
        int index = question.sensor().indexIn(simulation);
        Figure figure = new Figure(level, level.indexOf(question.target()));
        List<Object> inputs = List.of(level, index, figure.entity(), question.crouched());
        Lag lag = keptLag.filter(kept -> kept.inputs().equals(inputs))
                .map(KeptLag::lag)
                .orElseGet(() -> requireNonNull(Lag.measure(
                                simulation,
                                Map.of(index, figure),
                                (int) (CROSSING_SECONDS * level.scene().get(Scene.TICK_RATE)),
                                question.crouched(),
                                progress.stage(0, 0.5))
                        .get(index)));
        keptLag = Optional.of(new KeptLag(inputs, lag));
        Audit audit = new Audit(
                Twins.of(simulation, question.state(), index), figure, question.crouched(), progress.stage(0.5, 1));
        Sketch floor = new Sketch(Set.of(Gizmo.ANALYSIS));
        List<Key> legend = AuditGizmo.draw(floor, audit, Slips.in(audit, lag.slipMetres()));
        return new Result(audit, lag, floor.washes(), legend);
    }

    private void show(Result latest) {
        result = Optional.of(latest);
        answer.verdict(
                latest.audit().places().stream()
                        .noneMatch(place -> place.agreement().isWrong()),
                latest.audit().sentence());
        lagAnswer.show(
                MaterialDesignT.TIMER_SAND,
                latest.lag().worstDelay() == 0 ? Tone.NEUTRAL : Tone.SUSPICIOUS,
                latest.lag().sentence());
        crossings
                .getChildren()
                .setAll(latest.lag().missable().stream()
                        .limit(24)
                        .map(crossing -> jump(
                                "Ticks " + crossing.from() + " to " + crossing.to()
                                        + (crossing.noticedOn().isEmpty() ? ": missed" : ": noticed by luck"),
                                crossing.from()))
                        .toList());
        examples.getChildren().clear();
        offerExample(latest.audit(), Agreement.MISSED, "Show a miss");
        offerExample(latest.audit(), Agreement.FALSELY_SEEN, "Show a false sighting");
        redraw();
        judgeGhost();
    }

    private void offerExample(Audit audit, Agreement kind, String label) {
        audit.example(kind)
                .ifPresent(place -> examples.getChildren()
                        .add(link(label, () -> floorClicked(place.floor().point()))));
    }

    @Override
    void floorClicked(Vec3 point) {
        ghostAt = Optional.of(point);
        judgeGhost();
    }

    private void judgeGhost() {
        if (ghostAt.isEmpty()) {
            gameAnswer.invite("Click the floor to put a ghost target there, with both verdicts.");
        }
        result.ifPresent(latest -> ghostAt.ifPresent(point -> ghostWork.<Ghost>start(
                (progress, publish) -> publish.accept(latest.audit().ghostOn(point)), judged -> {
                    ghost = Optional.of(judged);
                    describe(gameAnswer, judged.game());
                    describe(truthAnswer, judged.truth());
                    truthAnswer.setText(
                            truthAnswer.getText().equals(gameAnswer.getText()) ? "" : truthAnswer.getText());
                    redraw();
                })));
    }

    private static void describe(Answer line, Verdict verdict) {
        line.show(
                verdict.seen() ? MaterialDesignE.EYE : MaterialDesignE.EYE_OFF_OUTLINE,
                verdict.seen() ? Tone.SEES : Tone.NEUTRAL,
                Ghost.describe(verdict));
    }

    @Override
    void clear() {
        result = Optional.empty();
        ghost = Optional.empty();
        ghostWork.stop();
        Stream.of(lagAnswer, gameAnswer, truthAnswer).forEach(line -> line.setText(""));
        crossings.getChildren().clear();
        examples.getChildren().clear();
    }

    @Override
    void forget() {
        ghostAt = Optional.empty();
        followed = Optional.empty();
    }

    @Override
    boolean isBusy() {
        return super.isBusy() || ghostWork.busyProperty().get();
    }

    @Override
    Findings findings() {
        return result.map(latest -> {
                    Sketch marks = newSketch();
                    AuditGizmo.outlineMisses(marks, latest.audit());
                    ghost.ifPresent(judged -> AuditGizmo.draw(marks, judged));
                    return new Findings(Gizmo.ANALYSIS, latest.floor(), latest.legend(), marks);
                })
                .orElse(Findings.NONE);
    }
}
