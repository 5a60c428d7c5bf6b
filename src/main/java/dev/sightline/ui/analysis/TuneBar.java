package dev.sightline.ui.analysis;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.tune.Dial;
import dev.sightline.analysis.tune.Tuning;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Bands;
import dev.sightline.ui.model.Intents;
import dev.sightline.ui.model.LiveWork;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.WorkStatus;
import dev.sightline.vision.Watcher;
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
    /** The scene is stored without the tuned field, so that dragging that field's slider does not change the query. */
    private record Question(Scene rest, SensorName sensor, Dial dial) {}

    private final Workspace workspace;
    private final LiveWork work = new LiveWork(LiveWork.Pace.PATIENT);
    private final Picker<SensorName> sensor = Picker.ofSensors("tune-sensor", this::choose);
    private final Picker<Dial> dial =
            new Picker<>("tune-field", each -> each.field().label(), each -> each, this::choose);
    private final ToggleButton tuning = new ToggleButton("Tune", new FontIcon(MaterialDesignT.TUNE_VARIANT));
    private final Answer answer;
    private final Hyperlink apply = new Hyperlink();
    private final ReadOnlyObjectWrapper<Optional<Tuning>> result = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Optional<Question> asked = Optional.empty();

    TuneBar(Workspace workspace) {
        this.workspace = workspace;
        getStyleClass().addAll("analysis-controls", "tune-bar");
        answer = new Answer("tune-answer", workspace.view());
        tuning.setId("tune");
        tuning.setFocusTraversable(false);
        tuning.setMinWidth(USE_PREF_SIZE);
        tuning.setTooltip(
                Buttons.tip("Find the values of this field at which all checks hold, and paint them on its slider."));
        tuning.selectedProperty().addListener((property, was, on) -> choose());
        dial.box().setPrefWidth(105);
        Stream.of(sensor.box(), dial.box(), apply).forEach(control -> control.setMinWidth(USE_PREF_SIZE));
        apply.setId("tune-apply");
        apply.setFocusTraversable(false);
        apply.visibleProperty().bind(apply.textProperty().isNotEmpty());
        getChildren().addAll(tuning, sensor.box(), dial.box(), answer, apply, Buttons.spring(), new WorkStatus(work));
        result.addListener((property, before, now) ->
                workspace.bandsProperty().set(now.stream().map(TuneBar::bandsOf).toList()));
        work.troubleProperty().addListener((property, before, now) -> {
            result.set(result.get().filter(stale -> now.isEmpty()));
            describe();
        });
        workspace.pictureProperty().addListener((property, before, now) -> {
            if (!now.request().source().equals(before.request().source())) {
                tuning.setSelected(false);
            }
            if (!now.level().equals(before.level())
                    || !now.request().focus().equals(before.request().focus())) {
                follow();
            }
        });
        follow();
    }

    ReadOnlyObjectProperty<Optional<Tuning>> resultProperty() {
        return result.getReadOnlyProperty();
    }

    boolean isBusy() {
        return work.busyProperty().get();
    }

    void begin() {
        tuning.setSelected(true);
    }

    /** Selects the tuned guard, so that its slider is visible in the inspector, and reruns the search. */
    private void choose() {
        result.set(Optional.empty());
        asked = Optional.empty();
        sensor.value()
                .filter(name -> !Cast.isSelectedIn(workspace.picture()).test(name)
                        && (tuning.isSelected() || sensor.box().isShowing()))
                .ifPresent(name -> workspace.select(name.observer()));
        ask();
    }

    private void follow() {
        sensor.offer(Cast.sensors(workspace.picture().frame()));
        if (!tuning.isSelected()) {
            sensor.prefer(Cast.isSelectedIn(workspace.picture()));
        }
        ask();
    }

    /** The sensor as authored. The copy in a scan may have its range extended to the lose-sight distance. */
    private Optional<Sensor> settings() {
        Scene scene = workspace.picture().level().scene();
        return sensor.value().flatMap(name -> Intents.placeOf(name, scene)).flatMap(place -> place.in(scene));
    }

    private void ask() {
        Level level = workspace.picture().level();
        dial.offer(settings().map(Dial::of).orElse(List.of()));
        tuning.setDisable(sensor.value().isEmpty());
        Optional<Question> question = sensor.value()
                .filter(name -> tuning.isSelected())
                .flatMap(name -> dial.value()
                        .flatMap(field -> Intents.placeOf(name, level.scene())
                                .map(place -> new Question(
                                        place.update(level.scene(), own -> own.without(field.field())), name, field))));
        if (question.isEmpty()) {
            work.stop();
            result.set(Optional.empty());
        } else if (!question.equals(asked)) {
            Watcher watcher = Watcher.of(
                    level,
                    level.indexOf(question.get().sensor().observer()),
                    settings().orElseThrow());
            result.set(Optional.empty());
            work.<Tuning>start(
                    (progress, publish) -> publish.accept(
                            Tuning.find(level, watcher, question.get().dial(), progress)),
                    found -> {
                        result.set(Optional.of(found));
                        describe();
                    });
        }
        asked = question;
        describe();
    }

    /** For a failing check that the tuned field can fix, gives a hint such as "Holds from a distance of 11.4 m." */
    Optional<String> remedyFor(Check check) {
        return result.get()
                .flatMap(found -> settings()
                        .map(own -> own.get(found.dial().field()))
                        .flatMap(present -> found.checks().stream()
                                .filter(each -> each.check().equals(check))
                                .findFirst()
                                .flatMap(each -> Tuning.nearest(each.passing(), present))
                                .map(value -> "Holds " + found.dial().threshold(value, present) + ".")));
    }

    private void describe() {
        apply.setText("");
        if (!work.troubleProperty().get().isEmpty()) {
            answer.warn(work.troubleProperty().get());
        } else if (result.get().isEmpty()) {
            answer.note(
                    tuning.isSelected()
                            ? "Running the checks for each value…"
                            : "Tune finds the values at which all checks hold.");
        } else {
            Tuning found = result.get().orElseThrow();
            answer.verdict(!found.passing().isEmpty(), found.sentence());
            settings()
                    .flatMap(own ->
                            Tuning.nearest(found.passing(), own.get(found.dial().field())))
                    .ifPresent(value -> {
                        apply.setText("Set to " + found.dial().amount(value));
                        apply.setOnAction(event -> new Intents(workspace).turn(found.sensor(), found.dial(), value));
                    });
        }
    }

    private static Bands bandsOf(Tuning tuning) {
        return new Bands(
                tuning.sensor().observer(),
                tuning.sensor().sensor(),
                tuning.dial().field().key(),
                new Bands.Band(tuning.tried().from(), tuning.tried().to()),
                tuning.passing().stream()
                        .map(span -> new Bands.Band(span.from(), span.to()))
                        .toList());
    }
}
