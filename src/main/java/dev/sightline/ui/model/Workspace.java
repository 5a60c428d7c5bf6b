package dev.sightline.ui.model;

import static java.util.Objects.requireNonNull;

import dev.sightline.edit.EditException;
import dev.sightline.edit.GridFitter;
import dev.sightline.edit.RouteEdits;
import dev.sightline.engine.Engine;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.engine.PathQuery;
import dev.sightline.engine.RecordedTicks;
import dev.sightline.engine.SnapshotBuilder;
import dev.sightline.engine.SnapshotRequest;
import dev.sightline.engine.TimelineRequest;
import dev.sightline.io.FileException;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.overlay.Selection;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.LinkEdit;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.task.Failure;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.text.TickTimes;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Connects the document, the playback and the selection to the engine, and holds its latest snapshot. */
public final class Workspace implements AutoCloseable {
    private final Document document = new Document();
    private final Playback playback = new Playback();
    private final ToolSettings toolSettings = new ToolSettings();
    private final ViewSettings view;
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NONE);
    private final ObjectProperty<PathQuery> path = new SimpleObjectProperty<>(PathQuery.NONE);
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.MOVE);
    private final ObjectProperty<Predicate<SimulationEvent>> eventFilter = new SimpleObjectProperty<>(event -> true);
    private final ObjectProperty<EngineSnapshot> snapshot = new SimpleObjectProperty<>();
    private final StringProperty notice = new SimpleStringProperty("");
    private final ObjectProperty<Optional<FloorClickHandler>> floorClickHandler =
            new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<PassingRanges>> passingRanges = new SimpleObjectProperty<>(List.of());
    private final AtomicReference<@Nullable EngineSnapshot> delivered = new AtomicReference<>();
    private final Engine engine = new Engine(this::deliver, failure -> Platform.runLater(() -> fail(failure)));
    private final FrameClock clock = new FrameClock(this::advance).whileTrue(playback.playingProperty());
    private final InputRecorder inputRecorder = new InputRecorder(this, document, playback);
    private final List<Runnable> firstSnapshotListeners = new ArrayList<>();
    private final ComparisonState comparison;
    private final ObjectProperty<EngineSnapshot> shownSnapshot = new SimpleObjectProperty<>();
    private boolean requestQueued;
    private @Nullable DisplayNames names;
    private @Nullable Level namedLevel;

    public Workspace(ViewSettings view) {
        this.view = view;
        try {
            snapshot.set(new SnapshotBuilder(document.session().source()).buildFinal(request()));
        } catch (FileException anEmptySceneHasNoFiles) {
            throw new IllegalStateException(anEmptySceneHasNoFiles);
        }
        snapshot.addListener((property, before, now) -> {
            if (!now.request().source().equals(before.request().source())) {
                firstSnapshotListeners.forEach(Runnable::run);
            }
        });
        comparison = new ComparisonState(this);
        Runnable updateShown =
                () -> shownSnapshot.set(comparison.snapshotProperty().get().orElseGet(snapshot::get));
        snapshot.subscribe(now -> updateShown.run());
        comparison.snapshotProperty().subscribe(now -> updateShown.run());
        document.onReplaced(() -> {
            playback.restart();
            document.scene()
                    .getIfSet(Scene.LINK)
                    .ifPresent(link -> playback.recordedTo(link.lastTick(), document.isLive()));
            toolSettings.reset();
            path.set(PathQuery.NONE.withPanelOpen(path.get().panelOpen()));
            selection.set(Selection.NONE);
            queueRequest();
        });
        document.sceneProperty().addListener((property, before, now) -> deselectRemoved(now));
        selection.addListener((property, before, now) -> {
            if (!before.selected().equals(now.selected())) {
                toolSettings.waypointProperty().set(Optional.empty());
            }
        });
        selection.addListener((property, before, now) -> selected()
                .flatMap(document.scene()::entity)
                .filter(entity ->
                        entity.has(Entity.AGENT) && !path.get().agent().equals(Optional.of(entity.id())))
                .ifPresent(agent -> path.set(path.get().withAgent(agent.id()))));
        tool.addListener((property, before, now) -> floorClickHandler.set(Optional.empty()));
        for (ObservableValue<?> input : List.of(
                document.sceneProperty(),
                document.meshesProperty(),
                playback.tickProperty(),
                selection,
                view.gizmosProperty(),
                path,
                toolSettings.hiddenProperty(),
                playback.playingProperty(),
                playback.timelineOpenProperty(),
                playback.furthestProperty(),
                playback.breakpointsProperty())) {
            input.addListener((property, before, now) -> queueRequest());
        }
    }

    private void deselectRemoved(Scene scene) {
        List<Entity> remaining = scene.entities(selectedIds());
        if (remaining.size() < selectedIds().size()) {
            select(remaining.stream().map(Entity::id).toList());
        }
        ObjectProperty<Optional<Integer>> waypoint = toolSettings.waypointProperty();
        waypoint.set(waypoint.get()
                .filter(index -> remaining.size() == 1
                        && index < RouteEdits.waypointsOf(remaining.get(0)).size()));
        toolSettings.retainEntitiesIn(scene);
    }

    public ToolSettings toolSettings() {
        return toolSettings;
    }

    public Document document() {
        return document;
    }

    public ComparisonState comparison() {
        return comparison;
    }

    public Playback playback() {
        return playback;
    }

    public InputRecorder inputRecorder() {
        return inputRecorder;
    }

    public ViewSettings view() {
        return view;
    }

    public ObjectProperty<Selection> selectionProperty() {
        return selection;
    }

    /** Selecting an agent makes it the one that the grid and the Path panel are about. */
    public ObjectProperty<PathQuery> pathProperty() {
        return path;
    }

    /** The events that the list shows, and that jumps stop at. */
    public ObjectProperty<Predicate<SimulationEvent>> eventFilterProperty() {
        return eventFilter;
    }

    public ObjectProperty<Optional<FloorClickHandler>> floorClickHandlerProperty() {
        return floorClickHandler;
    }

    public ObjectProperty<List<PassingRanges>> passingRangesProperty() {
        return passingRanges;
    }

    public ObjectProperty<Tool> toolProperty() {
        return tool;
    }

    /** Gives the scene a grid that fits its level, or refits the one that it has. */
    public void fitGrid() {
        GridSettings grid = GridFitter.fit(snapshot().level());
        if (tryEdit("Fit grid", scene -> scene.with(Scene.GRID, grid))) {
            List<String> ground = grid.get(GridSettings.GROUND_MASK);
            tool.set(Tool.PATH_GOAL);
            notice.set("The grid has %s × %s cells of %s m, on %s."
                    .formatted(
                            grid.get(GridSettings.SIZE).get(0),
                            grid.get(GridSettings.SIZE).get(1),
                            Numbers.exact(grid.get(GridSettings.CELL_SIZE)),
                            ground.isEmpty() ? "a flat floor" : "the floors of " + Phrases.list(ground)));
        }
    }

    public void select(String id) {
        selection.set(Selection.of(id));
    }

    public void select(Collection<String> ids) {
        selection.set(new Selection(ids.stream().distinct().toList(), Optional.empty()));
    }

    public List<String> selectedIds() {
        return selection.get().selected();
    }

    /** Returns the id of the first selected entity. */
    public Optional<String> selected() {
        return selection.get().selected().stream().findFirst();
    }

    public ReadOnlyObjectProperty<EngineSnapshot> snapshotProperty() {
        return snapshot;
    }

    /** The snapshot that the viewport draws: the document's, or the pinned scene's while the view is flipped to that. */
    public ReadOnlyObjectProperty<EngineSnapshot> shownSnapshotProperty() {
        return shownSnapshot;
    }

    /** Calls the listener when the first snapshot of a newly opened scene arrives, before the property's own listeners. */
    public void onFirstSnapshot(Runnable listener) {
        firstSnapshotListeners.add(listener);
    }

    /** See {@link Engine#holdRefinement}. */
    public void holdRefinement(boolean held) {
        engine.holdRefinement(held);
    }

    public EngineSnapshot snapshot() {
        return snapshot.get();
    }

    /** The name that tells an entity of the snapshot from like-named ones. */
    public String nameOf(String id) {
        return names().nameOf(id);
    }

    /** The id of the guard whose sensor this entity holds, as its head does, or else the same id. */
    public String guardIdOf(String id) {
        Level level = snapshot().level();
        return level.indexOf(id) < 0 ? id : level.id(names().guardOf(level.indexOf(id)));
    }

    /** The names of the snapshot's entities. */
    public DisplayNames names() {
        Level level = snapshot().level();
        if (names == null || !level.equals(namedLevel)) {
            names = DisplayNames.of(level);
            namedLevel = level;
        }
        return names;
    }

    /** The names of the entities that the viewport draws. */
    public DisplayNames shownNames() {
        return comparison.snapshotProperty().get().isPresent()
                ? comparison.pinned().orElseThrow().names()
                : names();
    }

    /** Words the snapshot's ticks in seconds. */
    public TickTimes times() {
        return new TickTimes(snapshot().level().scene().get(Scene.TICK_RATE));
    }

    /** A message that the status bar shows for a few seconds. */
    public StringProperty noticeProperty() {
        return notice;
    }

    /** Makes an edit as one undo step, or says in the status bar why it cannot be made. */
    public boolean tryEdit(String label, UnaryOperator<Scene> edit) {
        try {
            document.apply(label, edit);
            return true;
        } catch (EditException error) {
            notice.set(error.getMessage());
            return false;
        }
    }

    /** Whether the snapshot shows the present state in full detail. */
    public boolean isSettled() {
        return snapshot().isFinal() && snapshot().request().equals(request()) && comparison.isSettled();
    }

    /**
     * Whether two snapshots differ only by the time that has passed in a live game. Slow work that started again for each
     * such change would never finish.
     */
    public boolean hasOnlyGrown(EngineSnapshot before, EngineSnapshot now) {
        return document.isLive()
                && historyOf(before).equals(historyOf(now))
                && editsOf(before).equals(editsOf(now))
                && before.request().selection().equals(now.request().selection())
                && (playback.playingProperty().get()
                        || before.frame().tick() == now.frame().tick());
    }

    private static Optional<List<LinkEdit>> editsOf(EngineSnapshot built) {
        return built.request().scene().getIfSet(Scene.LINK).map(link -> link.get(LinkSource.EDITS));
    }

    private static Optional<Object> historyOf(EngineSnapshot built) {
        return built.request().time().recorded().map(RecordedTicks::history);
    }

    private TimelineRequest timelineRequest() {
        TimelineRequest time = playback.query(document.scene().get(Scene.TICK_RATE), document.baseline());
        return document.session()
                .recorded
                .map(Supplier::get)
                .filter(recorded -> time.tick() <= recorded.lastTick())
                .map(time::withRecorded)
                .orElse(time);
    }

    private SnapshotRequest request() {
        return new SnapshotRequest(
                document.session().source(),
                document.session().meshes(),
                document.scene(),
                timelineRequest(),
                selection.get().withHidden(toolSettings.hiddenProperty().get()),
                view.gizmosProperty().get(),
                path.get());
    }

    /** One action often changes several inputs, and the engine should see only the end result. */
    private void queueRequest() {
        if (!requestQueued) {
            requestQueued = true;
            Platform.runLater(this::submitQueuedRequest);
        }
    }

    /** Lets the engine start at once. From within a frame, the request would otherwise wait until that has been drawn. */
    public void submitQueuedRequest() {
        if (requestQueued) {
            requestQueued = false;
            engine.submit(request());
        }
    }

    /** Runs on the engine's thread. If the window is behind, it skips to the newest snapshot. */
    private void deliver(EngineSnapshot built) {
        if (delivered.getAndSet(built) == null) {
            Platform.runLater(() -> {
                EngineSnapshot newest = requireNonNull(delivered.getAndSet(null));
                if (newest.request().source().equals(document.session().source())) {
                    snapshot.set(newest);
                    newest.timeline()
                            .stoppedBy()
                            .filter(event -> isStillWanted(newest.request().time()))
                            .ifPresent(event -> {
                                playback.pauseAt(event.tick());
                                notice.set("Breakpoint at " + times().at(event.tick()) + ": "
                                        + event.describe(this::nameOf));
                            });
                }
            });
        }
    }

    /** A live recording may have grown meanwhile, and its breakpoint counts all the same. */
    private boolean isStillWanted(TimelineRequest time) {
        TimelineRequest wanted = timelineRequest();
        return document.isLive()
                ? time.tick() == wanted.tick() && time.previousTick() == wanted.previousTick()
                : time.equals(wanted);
    }

    private void fail(Failure failure) {
        playback.playingProperty().set(false);
        notice.set("The scene could not be worked out, but can still be edited and saved. " + failure.message());
    }

    @Override
    public void close() {
        clock.stop();
        engine.close();
        comparison.close();
    }

    private void advance(double seconds) {
        playback.advance(
                seconds,
                document.scene().get(Scene.TICK_RATE),
                snapshot().cost().milliseconds() / 1000,
                snapshot().request().time().tick() == playback.tick());
    }
}
