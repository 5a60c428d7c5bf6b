package dev.sightline.ui.analysis;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.sightline.analysis.check.Checks;
import dev.sightline.analysis.check.Outcome;
import dev.sightline.nav.Navigation;
import dev.sightline.overlay.Focus;
import dev.sightline.overlay.Gizmo;
import dev.sightline.overlay.Sketch;
import dev.sightline.overlay.SneakGizmo;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Findings;
import dev.sightline.ui.model.LiveWork;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.panels.WorkStatus;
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
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** Lists the scene's checks, reruns them after every edit, and goes to the tick of the one that is clicked. */
final class ChecksPanel extends BorderPane {
    /** {@code result} may predate the latest edit, until the check has been rerun. */
    record Row(Check check, Optional<Outcome> outcome, String why) {}

    private final Workspace workspace;
    private final LiveWork work = new LiveWork(LiveWork.Pace.PATIENT);
    private final ChecksTable table;
    private final TuneBar tune;
    private final Label summary = Buttons.styled("", Styles.TEXT_MUTED);
    private final Map<Check, Outcome> outcomes = new HashMap<>();
    private final ReadOnlyIntegerWrapper failures = new ReadOnlyIntegerWrapper();

    ChecksPanel(Workspace workspace) {
        this.workspace = workspace;
        table = new ChecksTable(workspace, this::goTo);
        tune = new TuneBar(workspace);
        summary.setId("checks-summary");
        setCenter(table);
        setBottom(tune);
        workspace.pictureProperty().addListener((property, before, now) -> {
            if (!now.request().source().equals(before.request().source())) {
                outcomes.clear();
            }
            if (!now.level().equals(before.level())) {
                rerun(now.level());
            }
        });
        tune.resultProperty().addListener((property, before, now) -> list());
        work.troubleProperty().addListener((property, before, now) -> {
            if (!now.isEmpty()) {
                outcomes.clear();
                list();
            }
        });
        table.opacityProperty()
                .bind(Bindings.when(work.busyProperty()).then(0.65).otherwise(1));
    }

    Node controls() {
        return new HBox(14, new WorkStatus(work), summary);
    }

    TuneBar tune() {
        return tune;
    }

    ReadOnlyIntegerProperty failuresProperty() {
        return failures.getReadOnlyProperty();
    }

    boolean isBusy() {
        return work.busyProperty().get() || tune.isBusy();
    }

    /** The slow sneak checks run last, so that the other results appear first. */
    private void rerun(Level level) {
        List<Check> checks = level.scene().get(Scene.CHECKS);
        outcomes.keySet().retainAll(checks);
        if (checks.isEmpty()) {
            work.stop();
        } else {
            work.<List<Outcome>>start(
                    (progress, publish) -> {
                        Map<Boolean, List<Check>> slow =
                                checks.stream().collect(Collectors.partitioningBy(Check::isAboutSneaking));
                        Optional<Navigation> navigation = work.navigationOf(level);
                        Checks.requireAffordable(level, navigation, checks, 1);
                        publish.accept(
                                Checks.run(level, navigation, requireNonNull(slow.get(false)), progress.stage(0, 0.4)));
                        publish.accept(
                                Checks.run(level, navigation, requireNonNull(slow.get(true)), progress.stage(0.4, 1)));
                    },
                    found -> {
                        found.forEach(outcome -> outcomes.put(outcome.check(), outcome));
                        list();
                    });
        }
        list();
    }

    private void list() {
        List<Row> rows = workspace.picture().level().scene().get(Scene.CHECKS).stream()
                .map(check -> {
                    Optional<Outcome> outcome = Optional.ofNullable(outcomes.get(check));
                    return new Row(
                            check,
                            outcome,
                            outcome.map(known -> tune.remedyFor(check)
                                                    .filter(remedy -> !known.passed())
                                                    .map(remedy -> remedy + " ")
                                                    .orElse("")
                                            + known.message())
                                    .orElse(work.troubleProperty().get()));
                })
                .toList();
        table.show(rows);
        failures.set((int)
                outcomes.values().stream().filter(outcome -> !outcome.passed()).count());
        summary.setText(rows.isEmpty() ? "" : (outcomes.size() - failures.get()) + " of " + rows.size() + " hold");
    }

    private void goTo(Outcome outcome) {
        Check check = outcome.check();
        workspace.playback().pauseAt(outcome.tick());
        Sketch marks = new Sketch(workspace.view().gizmosProperty().get());
        outcome.sneak().ifPresent(sneak -> SneakGizmo.draw(marks, sneak));
        workspace.view().findingsProperty().set(new Findings(Gizmo.ANALYSIS, List.of(), List.of(), marks));
        Optional<Focus> pair = outcome.sensor()
                .map(sensor -> new Focus(
                        List.of(sensor.observer()),
                        check.written(Check.TARGET)
                                .filter(target -> check.isAboutSight())
                                .map(target -> new Focus.Pair(sensor.observer(), sensor.sensor(), target))));
        pair.or(() -> check.written(Check.AGENT)
                        .or(() -> check.written(Check.TARGET))
                        .filter(id -> workspace.document().scene().indexOf(id) >= 0)
                        .map(Focus::on))
                .ifPresent(workspace.focusProperty()::set);
    }
}
