package dev.sightline.ui.analysis;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.tune.TunableField;
import dev.sightline.analysis.tune.TunedValue;
import dev.sightline.analysis.tune.TuningResult;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.commands.CheckCommands;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.PassingRanges;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.TaskStatusBar;
import dev.sightline.ui.tasks.LiveTask;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/**
 * Finds the ranges of one sensor field over which all checks pass, keeps them up to date, and publishes them for the
 * field's slider to draw.
 */
final class TuneBar extends HBox {
    /** The scene is stored with the tuned value at 1, so that dragging its slider does not change the query. */
    private record Query(Scene normalisedScene, SensorName sensor, TunableField tunable) {}

    private final Workspace workspace;
    private final LiveTask work = new LiveTask(LiveTask.DEBOUNCED);
    private final OptionPicker<SensorName> sensorPicker = OptionPicker.ofSensors("tune-sensor", this::onChoiceChanged);
    private final OptionPicker<TunableField> fieldPicker =
            new OptionPicker<>("tune-field", TunableField::label, each -> each, this::onChoiceChanged);
    private final ToggleButton tuneToggle = new ToggleButton("Tune", new FontIcon(MaterialDesignT.TUNE_VARIANT));
    private final AnswerLabel answer;
    private final Hyperlink apply = new Hyperlink();
    private final ReadOnlyObjectWrapper<Optional<TuningResult>> result = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Optional<Query> lastQuery = Optional.empty();

    TuneBar(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().addAll("analysis-controls", "tune-bar");
        answer = new AnswerLabel("tune-answer", workspace.view());
        tuneToggle.setId("tune");
        tuneToggle.setFocusTraversable(false);
        tuneToggle.setMinWidth(USE_PREF_SIZE);
        tuneToggle.setTooltip(Controls.tooltip(
                "Find the values of this field at which all checks hold, and paint them on its slider."));
        tuneToggle.selectedProperty().addListener((property, was, on) -> onChoiceChanged());
        fieldPicker.box().setPrefWidth(120);
        Stream.of(sensorPicker.box(), fieldPicker.box(), apply).forEach(control -> control.setMinWidth(USE_PREF_SIZE));
        apply.setId("tune-apply");
        apply.setFocusTraversable(false);
        apply.visibleProperty().bind(apply.textProperty().isNotEmpty());
        getChildren()
                .addAll(
                        tuneToggle,
                        sensorPicker.box(),
                        fieldPicker.box(),
                        answer,
                        apply,
                        Controls.spacer(),
                        new TaskStatusBar(work));
        result.addListener((property, before, now) -> workspace
                .passingRangesProperty()
                .set(now.stream().map(TuneBar::passingRangesOf).toList()));
        work.statusProperty().addListener((property, before, now) -> {
            result.set(result.get().filter(stale -> now.isEmpty()));
            updateAnswer();
        });
        workspace.onFirstSnapshot(() -> tuneToggle.setSelected(false));
        workspace.snapshotProperty().addListener((property, before, now) -> {
            if ((!now.level().equals(before.level()) && !workspace.hasOnlyGrown(before, now))
                    || !now.request().selection().equals(before.request().selection())) {
                refresh();
            }
        });
        refresh();
    }

    ReadOnlyObjectProperty<Optional<TuningResult>> resultProperty() {
        return result.getReadOnlyProperty();
    }

    boolean isBusy() {
        return work.busyProperty().get();
    }

    void startTuning() {
        tuneToggle.setSelected(true);
    }

    /** Selects the tuned guard, so that its slider is visible in the inspector, and reruns the search. */
    private void onChoiceChanged() {
        result.set(Optional.empty());
        lastQuery = Optional.empty();
        sensorPicker
                .value()
                .filter(name -> !AnalysisSubjects.isSelectedIn(workspace.snapshot())
                                .test(name)
                        && (tuneToggle.isSelected() || sensorPicker.box().isShowing()))
                .ifPresent(name -> workspace.select(name.observer()));
        runQuery();
    }

    private void refresh() {
        sensorPicker.setOptions(AnalysisSubjects.sensors(workspace.snapshot().frame()));
        if (!tuneToggle.isSelected()) {
            sensorPicker.prefer(AnalysisSubjects.isSelectedIn(workspace.snapshot()));
        }
        runQuery();
    }

    private Optional<Sensor> authoredSensor() {
        Scene scene = workspace.snapshot().level().scene();
        return sensorPicker.value().flatMap(name -> CheckCommands.authoredSensor(name, scene));
    }

    private Optional<Double> currentValue(TuningResult tuning) {
        return CheckCommands.tunedValue(
                        tuning.sensor(), tuning.tunable(), workspace.snapshot().level())
                .map(TunedValue::current);
    }

    private void runQuery() {
        Level level = workspace.snapshot().level();
        fieldPicker.setOptions(sensorPicker
                .value()
                .flatMap(name -> authoredSensor()
                        .map(sensor -> TunableField.applicableTo(level, level.indexOf(name.observer()), sensor)))
                .orElse(List.of()));
        tuneToggle.setDisable(sensorPicker.value().isEmpty());
        Optional<Query> query = sensorPicker
                .value()
                .filter(name -> tuneToggle.isSelected())
                .flatMap(name -> fieldPicker
                        .value()
                        .flatMap(tunable -> CheckCommands.tunedValue(name, tunable, level)
                                .map(tuned -> new Query(tuned.set(level.scene(), 1), name, tunable))));
        if (query.isEmpty()) {
            work.stop();
            result.set(Optional.empty());
        } else if (!query.equals(lastQuery)) {
            ResolvedSensor resolvedSensor = ResolvedSensor.of(
                    level,
                    level.indexOf(query.get().sensor().observer()),
                    authoredSensor().orElseThrow());
            result.set(Optional.empty());
            work.compute(
                    progress ->
                            TuningResult.find(level, resolvedSensor, query.get().tunable(), progress),
                    found -> {
                        result.set(Optional.of(found));
                        updateAnswer();
                    });
        }
        lastQuery = query;
        updateAnswer();
    }

    /** For a failing check that the tuned field can fix, gives a hint such as "Holds from a distance of 11.4 m." */
    Optional<String> remedyFor(Check check) {
        return result.get()
                .flatMap(found -> currentValue(found)
                        .flatMap(current -> found.checks().stream()
                                .filter(each -> each.check().equals(check))
                                .findFirst()
                                .flatMap(each -> TuningResult.nearest(each.passing(), current))
                                .map(value -> "Holds " + found.tunable().describeThreshold(value, current) + ".")));
    }

    private void updateAnswer() {
        apply.setText("");
        if (!work.statusProperty().get().isEmpty()) {
            answer.showWarning(work.statusProperty().get());
        } else if (result.get().isEmpty()) {
            answer.showInfo(
                    tuneToggle.isSelected()
                            ? "Running the checks for each value…"
                            : "Tune finds the values at which all checks hold.");
        } else {
            TuningResult found = result.get().orElseThrow();
            answer.showVerdict(!found.passing().isEmpty(), found.sentence());
            currentValue(found)
                    .flatMap(current -> TuningResult.nearest(found.passing(), current))
                    .ifPresent(value -> {
                        apply.setText("Set to " + found.tunable().format(value));
                        apply.setOnAction(
                                event -> new CheckCommands(workspace).setField(found.sensor(), found.tunable(), value));
                    });
        }
    }

    private static PassingRanges passingRangesOf(TuningResult tuning) {
        return new PassingRanges(
                tuning.sensor().observer(),
                tuning.sensor().sensor(),
                tuning.tunable().key(),
                new PassingRanges.Interval(tuning.tried().from(), tuning.tried().to()),
                tuning.passing().stream()
                        .map(span -> new PassingRanges.Interval(span.from(), span.to()))
                        .toList());
    }
}
