package dev.sightline.ui.panels;

import atlantafx.base.theme.Styles;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.tune.TunableField;
import dev.sightline.analysis.tune.VerdictFlip;
import dev.sightline.analysis.tune.VerdictFlipSearch;
import dev.sightline.nav.GridTimelineCache;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Frame;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.ui.commands.CheckCommands;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.LiveTask;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** For the selected sighting, offers the smallest change to each sensor field that would flip its verdict. */
final class VerdictFlipBar extends HBox {
    private record Query(Level level, int tick, Selection.SensorTargetPair pair) {}

    private record Result(List<VerdictFlip> flips, boolean complete) {}

    private final Workspace workspace;
    private final LiveTask work = new LiveTask(LiveTask.DEBOUNCED);
    private final GridTimelineCache gridCache = new GridTimelineCache();
    private final Label heading = Controls.styledLabel("", Styles.TEXT_MUTED);
    private final HBox links = new HBox(16);
    private Optional<Query> lastQuery = Optional.empty();

    VerdictFlipBar(Workspace workspace) {
        super(8);
        this.workspace = workspace;
        setId("flips");
        getStyleClass().add("what-if");
        links.setAlignment(Pos.CENTER_LEFT);
        heading.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(heading, links, Controls.spacer(), new TaskStatusBar(work));
        managedProperty().bind(visibleProperty());
        setVisible(false);
        work.statusProperty()
                .addListener((property, before, now) -> heading.setText(now.isEmpty() ? "Wrong way?" : now));
        for (ObservableValue<?> input : List.of(workspace.playback().playingProperty(), sceneProperty())) {
            input.addListener((property, before, now) -> refresh());
        }
        workspace.snapshotProperty().addListener((property, before, now) -> {
            if (!workspace.hasOnlyGrown(before, now)) {
                refresh();
            }
        });
    }

    private void refresh() {
        Frame frame = workspace.snapshot().frame();
        Optional<Query> query = workspace
                .snapshot()
                .request()
                .selection()
                .pair()
                .filter(pair -> getScene() != null
                        && !workspace.playback().playingProperty().get()
                        && frame.level().indexOf(pair.target()) >= 0)
                .map(pair -> new Query(frame.level(), frame.tick(), pair));
        if (!query.equals(lastQuery)) {
            lastQuery = query;
            work.stop();
            setVisible(query.isPresent());
            links.getChildren().clear();
            show(new Result(List.of(), false));
            query.ifPresent(started -> work.<Result>start(
                    (progress, publish) -> search(started, frame.state(), progress, publish), this::show));
        }
    }

    private void search(Query query, SimulationState state, Progress progress, Consumer<Result> publish) {
        Simulation simulation = new Simulation(query.level(), gridCache.of(query.level()));
        int sensor = new SensorName(query.pair().observer(), query.pair().sensor(), "").indexIn(simulation);
        List<VerdictFlip> flips = new ArrayList<>();
        if (sensor >= 0) {
            VerdictFlipSearch search = new VerdictFlipSearch(
                    simulation,
                    state,
                    sensor,
                    query.level().indexOf(query.pair().target()));
            List<TunableField> fields = search.tunableFields();
            for (int i = 0; i < fields.size(); i++) {
                search.findSmallest(
                                fields.get(i), progress.stage((double) i / fields.size(), (i + 1.0) / fields.size()))
                        .ifPresent(flips::add);
                publish.accept(new Result(List.copyOf(flips), false));
            }
        }
        publish.accept(new Result(flips, true));
    }

    private void show(Result result) {
        heading.setText(
                result.complete() && result.flips().isEmpty()
                        ? "Wrong way? No change to one field of the sensor flips this verdict."
                        : "Wrong way?");
        // Only append links: the list only grows, and a link that is showing may be under the pointer.
        links.getChildren()
                .addAll(result.flips().stream()
                        .skip(links.getChildren().size())
                        .map(flip -> {
                            Hyperlink link = new Hyperlink(Phrases.capitalised(flip.phrase()));
                            link.setFocusTraversable(false);
                            link.setTooltip(
                                    Controls.tooltip("Change " + flip.tunable().label() + " from "
                                            + flip.tunable().format(flip.current()) + " to "
                                            + flip.tunable().format(flip.value())));
                            link.setOnAction(event ->
                                    new CheckCommands(workspace).setField(flip.sensor(), flip.tunable(), flip.value()));
                            return link;
                        })
                        .toList());
    }
}
