package dev.sightline.ui.analysis;

import atlantafx.base.theme.Styles;
import dev.sightline.edit.GridFitter;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.engine.RecordedTicks;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridTimelineCache;
import dev.sightline.overlay.AnalysisDrawData;
import dev.sightline.overlay.DrawList;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.task.LatestTask;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.FloorClickHandler;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.LiveTask;
import dev.sightline.world.Level;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/**
 * The base class of the panes in the Analyse tab. While a pane is open, it draws an overlay in the viewport and
 * receives clicks on the floor. It builds a query whenever the scene, the tick, the selection or a control changes, and
 * reruns its analysis in the background if that query differs from the last.
 *
 * @param <Q> the query, which holds everything that the result depends on and is compared with {@code equals}
 */
abstract class AbstractAnalysisPane<Q> extends VBox {
    final Workspace workspace;
    final LiveTask work;
    /** Only {@link #work} may use it. */
    final GridTimelineCache gridCache = new GridTimelineCache();

    final AnswerLabel answer;
    private final FloorClickHandler floorClickHandler;
    private final ToggleButton pickToggle = new ToggleButton("", new FontIcon(MaterialDesignC.CROSSHAIRS_GPS));
    private Optional<Q> lastQuery = Optional.empty();
    private boolean open;

    /** While a game is recorded, the result stays that of this snapshot until the designer asks for a newer one. */
    private EngineSnapshot queried;

    private final Hyperlink update = link("", this::refresh);

    AbstractAnalysisPane(String name, String hint, LatestTask.Policy policy, Workspace workspace) {
        this.workspace = workspace;
        queried = workspace.snapshot();
        work = new LiveTask(policy);
        answer = new AnswerLabel(name + "-answer", workspace.view());
        floorClickHandler = new FloorClickHandler(hint, this::onFloorClick);
        answer.opacityProperty()
                .bind(Bindings.when(work.busyProperty()).then(0.65).otherwise(1));
        setId(name);
        getStyleClass().add("analysis-pane");
        pickToggle.getStyleClass().add("tool");
        pickToggle.setFocusTraversable(false);
        pickToggle.setTooltip(Controls.tooltip(hint + ". Switch this off to select things again."));
        pickToggle.setAccessibleText(hint);
        pickToggle.setOnAction(event -> workspace
                .floorClickHandlerProperty()
                .set(Optional.of(floorClickHandler).filter(clickHandler -> pickToggle.isSelected())));
        workspace
                .floorClickHandlerProperty()
                .addListener(
                        (property, before, now) -> pickToggle.setSelected(now.equals(Optional.of(floorClickHandler))));
        workspace.onFirstSnapshot(() -> {
            resetChoices();
            clearAndRedraw();
        });
        workspace.snapshotProperty().addListener((property, before, now) -> {
            if (workspace.hasOnlyGrown(before, now)) {
                showOutdated(lastQuery.isPresent() && !now.level().equals(queried.level()));
            } else if (!now.request().equals(before.request())) {
                refresh();
            }
        });
        workspace.document().liveProperty().addListener((property, was, live) -> refresh());
        update.setId(name + "-update");
        workspace.view().gizmosProperty().addListener((property, before, now) -> redraw());
        workspace.comparison().snapshotProperty().addListener((property, before, now) -> {
            if (before.isPresent() != now.isPresent()) {
                redraw();
            }
        });
        work.onFailure(message -> {
            clearAndRedraw();
            answer.showWarning(message);
        });
    }

    /**
     * Updates the controls from a snapshot, and returns the query that they describe. If there is none, it shows the
     * reason in the answer label.
     */
    abstract Optional<Q> buildQuery(EngineSnapshot snapshot);

    abstract void runQuery(Q query);

    abstract void onFloorClick(Vec3 point);

    /** Discards the results. */
    abstract void clearResults();

    /** Discards the user's choices, when another scene is opened. */
    abstract void resetChoices();

    abstract AnalysisDrawData overlay();

    boolean isBusy() {
        return work.busyProperty().get();
    }

    /** Whether clicks on the floor go to this pane as soon as it opens. */
    boolean takesClicksWhenOpened() {
        return true;
    }

    /** Whether the overlay is also right for the baseline. Otherwise it is hidden while the viewport shows that. */
    boolean drawsOnBaseline() {
        return false;
    }

    final void setOpen(boolean shown) {
        open = shown;
        if (open) {
            if (takesClicksWhenOpened()) {
                workspace.floorClickHandlerProperty().set(Optional.of(floorClickHandler));
            }
            refresh();
        } else {
            lastQuery = Optional.empty();
            work.stop();
            clearResults();
            workspace
                    .floorClickHandlerProperty()
                    .set(workspace.floorClickHandlerProperty().get().filter(other -> !other.equals(floorClickHandler)));
            workspace.view().analysisOverlayProperty().set(AnalysisDrawData.NONE);
        }
    }

    final void refresh() {
        if (!open) {
            return;
        }
        queried = workspace.snapshot();
        showOutdated(false);
        Optional<Q> query = buildQuery(queried);
        if (query.isEmpty()) {
            work.stop();
            clearAndRedraw();
        } else if (!query.equals(lastQuery)) {
            if (lastQuery.isEmpty() || !work.statusProperty().get().isEmpty()) {
                answer.showInfo("Working it out…");
            }
            runQuery(query.get());
        }
        lastQuery = query;
    }

    private void showOutdated(boolean outdated) {
        if (!outdated) {
            getChildren().remove(update);
        } else if (update.getParent() == null) {
            update.setText("This covers the recording up to "
                    + workspace
                            .times()
                            .at(queried.request()
                                    .time()
                                    .recorded()
                                    .map(RecordedTicks::lastTick)
                                    .orElse(0))
                    + ". Update it");
            getChildren().add(1, update);
        }
    }

    /** The ticks that were typed, or else all those of a recording. */
    static Optional<Integer> ticksToPlay(SecondsBox typed, Level level) {
        return typed.ticks(level)
                .or(() -> level.scene().getIfSet(Scene.LINK).map(link -> Math.max(1, link.lastTick())));
    }

    /** A sentence to add to a result that reaches this tick, if that is beyond the end of a recording. */
    static String warningBeyondRecording(Level level, int tick) {
        return LinkSource.warningFor(level.scene(), tick)
                .map(warning -> " " + warning)
                .orElse("");
    }

    private void clearAndRedraw() {
        clearResults();
        redraw();
    }

    final void redraw() {
        if (open) {
            boolean applies = drawsOnBaseline()
                    || workspace.comparison().snapshotProperty().get().isEmpty();
            workspace.view().analysisOverlayProperty().set(applies ? overlay() : AnalysisDrawData.NONE);
        }
    }

    final DrawList newDrawList() {
        return new DrawList(workspace.view().gizmosProperty().get());
    }

    /** Creates the row of controls, preceded by the toggle for picking on the floor. */
    final HBox controlRow(Node... controls) {
        HBox row = new HBox(pickToggle);
        row.getChildren().addAll(controls);
        row.getStyleClass().add("analysis-controls");
        return row;
    }

    /** Creates a link that pauses playback on a tick. */
    final Hyperlink tickLink(String text, int tick) {
        return link(text, () -> workspace.playback().pauseAt(tick));
    }

    static Hyperlink link(String text, Runnable handler) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setFocusTraversable(false);
        link.setOnAction(event -> handler.run());
        return link;
    }

    static void fitGridToLevel(Workspace workspace) {
        workspace.tryEdit(
                "Fit grid",
                scene -> scene.with(
                        Scene.GRID, GridFitter.fit(workspace.snapshot().level())));
    }

    static Label caption(String text) {
        Label label = Controls.styledLabel(text, Styles.TEXT_MUTED);
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }

    final CheckBox optionBox(String id, String label, String tooltip) {
        CheckBox box = new CheckBox(label);
        box.setId(id);
        box.setTooltip(Controls.tooltip(tooltip));
        box.setFocusTraversable(false);
        box.setOnAction(event -> refresh());
        return box;
    }
}
