package dev.sightline.ui.model;

import static java.util.Objects.requireNonNull;

import dev.sightline.edit.EditRefusal;
import dev.sightline.edit.GridFit;
import dev.sightline.edit.RouteEdits;
import dev.sightline.io.FileRefusal;
import dev.sightline.overlay.Focus;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Event;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Ties the document, the time and the selection to the engine, and holds its latest picture. */
public final class Workspace implements AutoCloseable {
    private final Document document = new Document();
    private final Playback playback = new Playback();
    private final Handling handling = new Handling();
    private final ViewSettings view;
    private final ObjectProperty<Focus> focus = new SimpleObjectProperty<>(Focus.NONE);
    private final ObjectProperty<PathQuery> path = new SimpleObjectProperty<>(PathQuery.NONE);
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.MOVE);
    private final ObjectProperty<Predicate<Event>> eventFilter = new SimpleObjectProperty<>(event -> true);
    private final ReadOnlyObjectWrapper<Picture> picture = new ReadOnlyObjectWrapper<>();
    private final StringProperty notice = new SimpleStringProperty("");
    private final ObjectProperty<Optional<Probe>> probe = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<Bands>> bands = new SimpleObjectProperty<>(List.of());
    private final AtomicReference<@Nullable Picture> arrived = new AtomicReference<>();
    private final Engine engine = new Engine(this::deliver, message -> Platform.runLater(() -> fail(message)));
    private final FrameClock clock = new FrameClock(this::elapse).whileTrue(playback.playingProperty());
    private final Driver driver = new Driver(this, document, playback);
    private boolean requestQueued;

    public Workspace(ViewSettings view) {
        this.view = view;
        try {
            picture.set(new Painter(document.sourceProperty().get()).paintFully(request()));
        } catch (FileRefusal anEmptySceneHasNoFiles) {
            throw new IllegalStateException(anEmptySceneHasNoFiles);
        }
        document.sourceProperty().addListener((property, before, now) -> {
            playback.restart();
            handling.reset();
            path.set(PathQuery.NONE.open(path.get().panelOpen()));
            focus.set(Focus.NONE);
            queueRequest();
        });
        document.sceneProperty().addListener((property, before, now) -> letGoOfWhatIsGone(now));
        focus.addListener((property, before, now) -> {
            if (!before.selected().equals(now.selected())) {
                handling.waypointProperty().set(Optional.empty());
            }
        });
        focus.addListener((property, before, now) -> selected()
                .flatMap(document.scene()::entity)
                .filter(entity ->
                        entity.has(Entity.AGENT) && !path.get().agent().equals(Optional.of(entity.id())))
                .ifPresent(agent -> path.set(path.get().by(agent.id()))));
        tool.addListener((property, before, now) -> probe.set(Optional.empty()));
        for (ObservableValue<?> input : List.of(
                document.sceneProperty(),
                playback.tickProperty(),
                focus,
                view.gizmosProperty(),
                path,
                handling.hiddenProperty(),
                playback.playingProperty(),
                playback.timelineOpenProperty(),
                playback.breakpointsProperty())) {
            input.addListener((property, before, now) -> queueRequest());
        }
    }

    private void letGoOfWhatIsGone(Scene scene) {
        List<Entity> left = scene.entities(selection());
        if (left.size() < selection().size()) {
            select(left.stream().map(Entity::id).toList());
        }
        ObjectProperty<Optional<Integer>> waypoint = handling.waypointProperty();
        waypoint.set(waypoint.get()
                .filter(index -> left.size() == 1
                        && index < RouteEdits.waypointsOf(left.get(0)).size()));
        handling.keepOnlyThoseIn(scene);
    }

    public Handling handling() {
        return handling;
    }

    public Document document() {
        return document;
    }

    public Playback playback() {
        return playback;
    }

    public Driver driver() {
        return driver;
    }

    public ViewSettings view() {
        return view;
    }

    public ObjectProperty<Focus> focusProperty() {
        return focus;
    }

    /** Selecting an agent makes it the one that the grid and the Path panel are about. */
    public ObjectProperty<PathQuery> pathProperty() {
        return path;
    }

    /** The events that the list shows, and that jumps stop at. */
    public ObjectProperty<Predicate<Event>> eventFilterProperty() {
        return eventFilter;
    }

    public ObjectProperty<Optional<Probe>> probeProperty() {
        return probe;
    }

    public ObjectProperty<List<Bands>> bandsProperty() {
        return bands;
    }

    public ObjectProperty<Tool> toolProperty() {
        return tool;
    }

    /** Gives the scene a grid that fits its level, or refits the one that it has. */
    public void fitGrid() {
        GridSettings grid = GridFit.of(picture().level());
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
        focus.set(Focus.on(id));
    }

    public void select(Collection<String> ids) {
        focus.set(new Focus(ids.stream().distinct().toList(), Optional.empty()));
    }

    public List<String> selection() {
        return focus.get().selected();
    }

    /** The first of the selection. */
    public Optional<String> selected() {
        return focus.get().selected().stream().findFirst();
    }

    public ReadOnlyObjectProperty<Picture> pictureProperty() {
        return picture.getReadOnlyProperty();
    }

    public Picture picture() {
        return picture.get();
    }

    /** A passing line for the status bar. */
    public StringProperty noticeProperty() {
        return notice;
    }

    /** Makes an edit as one undo step, or says in the status bar why it cannot be made. */
    public boolean tryEdit(String label, UnaryOperator<Scene> edit) {
        try {
            document.apply(label, edit);
            return true;
        } catch (EditRefusal refusal) {
            notice.set(refusal.getMessage());
            return false;
        }
    }

    /** Whether the picture shows the present state in full detail. */
    public boolean isSettled() {
        return picture().isFinal() && picture().request().equals(request());
    }

    private Request request() {
        return new Request(
                document.sourceProperty().get(),
                document.scene(),
                playback.query(document.scene().get(Scene.TICK_RATE), document.baseline()),
                focus.get().hiding(handling.hiddenProperty().get()),
                view.gizmosProperty().get(),
                path.get());
    }

    /** One action often changes several inputs, and the engine should see only the end result. */
    private void queueRequest() {
        if (!requestQueued) {
            requestQueued = true;
            Platform.runLater(() -> {
                requestQueued = false;
                engine.submit(request());
            });
        }
    }

    /** On the engine's thread. If the window is behind, it skips to the newest picture. */
    private void deliver(Picture painted) {
        if (arrived.getAndSet(painted) == null) {
            Platform.runLater(() -> {
                Picture newest = requireNonNull(arrived.getAndSet(null));
                if (newest.request().source().equals(document.sourceProperty().get())) {
                    picture.set(newest);
                    newest.timeline()
                            .stoppedBy()
                            .filter(event ->
                                    newest.request().time().equals(request().time()))
                            .ifPresent(event -> {
                                playback.pauseAt(event.tick());
                                notice.set("Breakpoint on tick " + event.tick() + ": "
                                        + event.describe(newest.level()::nameOf));
                            });
                }
            });
        }
    }

    private void fail(String message) {
        playback.playingProperty().set(false);
        notice.set(message);
    }

    @Override
    public void close() {
        clock.stop();
        engine.close();
    }

    private void elapse(double seconds) {
        playback.elapse(
                seconds,
                document.scene().get(Scene.TICK_RATE),
                picture().request().time().tick() == playback.tick());
    }
}
