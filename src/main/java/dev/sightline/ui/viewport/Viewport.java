package dev.sightline.ui.viewport;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Scene;
import dev.sightline.task.TaskQueue;
import dev.sightline.text.Phrases;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** The editor's viewport: the 3D view, the widgets over it, and the commands that frame and follow entities. */
public final class Viewport extends StackPane {
    private final Workspace workspace;
    private final SceneView view;

    private final ObjectProperty<Optional<String>> followed = new SimpleObjectProperty<>(Optional.empty());
    private OrbitCamera lastPerspective;
    private final CutawaySlider cutaway;
    private final SensorViewPane sensorInset;
    /** The pivot that framing the whole scene gave. Until the camera leaves it, a resize frames the scene again. */
    private Optional<Vec3> framedPivot = Optional.empty();

    private Aabb framedBounds = Aabb.EMPTY;

    /** The camera and the cutaway that the scene opened with, to tell whether the designer has changed them. */
    private OrbitCamera openingCamera;

    private CameraState.Cutaway openingCutaway = CameraState.Cutaway.of(ViewSettings.NO_CUT, Openings.NONE);

    /** The scene that a reload has brought, until its snapshot arrives. */
    private Optional<Scene> reloading = Optional.empty();

    public Viewport(Workspace workspace) {
        this.workspace = workspace;
        setId("viewport");
        setMinSize(200, 120);
        view = new SceneView(
                workspace.view(), workspace.snapshot(), new TaskQueue("sightline-scenery"), Platform::runLater);
        sensorInset = new SensorViewPane(workspace, view);
        lastPerspective = view.camera();
        openingCamera = view.camera();

        cutaway = new CutawaySlider(workspace.view().cutHeightProperty());
        VBox side = new VBox(4, new AxisWidget(view.cameraProperty()), cutaway);
        side.setAlignment(Pos.TOP_CENTER);
        side.setPickOnBounds(false);
        side.setMaxWidth(USE_PREF_SIZE);
        side.setMinHeight(0);
        setAlignment(side, Pos.TOP_RIGHT);
        getChildren().addAll(view, sensorInset, side);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);

        workspace.onFirstSnapshot(this::resetCamera);
        drawLevelBeforeRefining();
        workspace.document().onReload(scene -> reloading = Optional.of(scene));
        workspace.document().onReplaced(() -> reloading = Optional.empty());
        workspace.shownSnapshotProperty().addListener((property, before, now) -> view.show(now));
        workspace.snapshotProperty().addListener((property, before, now) -> keepUp(before, now));
        view.layoutBoundsProperty().addListener((property, before, now) -> {
            if (framedPivot.equals(Optional.of(view.camera().pivot()))) {
                boolean asOpened = hasOpeningCamera();
                frame(framedBounds);
                openingCamera = asOpened ? view.camera() : openingCamera;
            }
        });
        view.cameraProperty()
                .addListener((property, before, now) -> lastPerspective = now.topDown() ? lastPerspective : now);
    }

    /** A level that has just been opened should appear before its finer ground areas and its problems are worked out. */
    private void drawLevelBeforeRefining() {
        AnimationTimer release = new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (view.hasLevelMeshes()) {
                    stop();
                    workspace.holdRefinement(false);
                }
            }
        };
        workspace.document().onReplaced(() -> workspace.holdRefinement(true));
        workspace.onFirstSnapshot(release::start);
    }

    public SceneView view() {
        return view;
    }

    /** Whether everything has been drawn, with no redraw or mesh build pending. */
    public boolean isSettled() {
        return view.isSettled() && sensorInset.isSettled();
    }

    /** Switches to the top-down view, or back to the previous angle. */
    public void toggleTopDown() {
        OrbitCamera camera = view.camera();
        view.cameraProperty()
                .set(
                        camera.topDown()
                                ? camera.facing(lastPerspective.yaw(), lastPerspective.pitch())
                                : camera.asTopDown());
    }

    /** The id of the entity that the camera moves with. */
    public ReadOnlyObjectProperty<Optional<String>> followedProperty() {
        return followed;
    }

    /** Follows the selected entity, or stops following. */
    public void toggleFollowing() {
        followed.set(followed.get().isPresent() ? Optional.empty() : workspace.selected());
        followed.get()
                .flatMap(id -> SceneView.positionIn(workspace.snapshot(), id))
                .ifPresent(at -> view.cameraProperty()
                        .set(view.camera().moved(at.minus(view.camera().pivot()))));
    }

    /**
     * Moves the camera with the entity when the tick changes. Edits do not move it, or a dragged entity would run away
     * from the pointer.
     */
    private void follow(String id, EngineSnapshot before, EngineSnapshot now) {
        if (now.level().indexOf(id) < 0) {
            followed.set(Optional.empty());
        } else if (now.frame().tick() != before.frame().tick()) {
            view.follow(id, before, now);
        }
    }

    private void keepUp(EngineSnapshot before, EngineSnapshot now) {
        followed.get().ifPresent(id -> follow(id, before, now));
        if (!now.level().sharesStaticBodiesWith(before.level())) {
            cutaway.setRange(now.level().bounds());
        }
        // A game may declare its guards a few frames after it has sent its level.
        if (workspace.document().isLive()
                && before.frame().scans().isEmpty()
                && !now.frame().scans().isEmpty()
                && hasOpeningCamera()) {
            showOpeningView();
        }
        if (reloading.equals(Optional.of(now.request().scene()))) {
            reloading = Optional.empty();
            keepInView(before.level(), now.level());
        }
    }

    private void keepInView(Level before, Level reloaded) {
        double cut = workspace.view().cutHeightProperty().get();
        if (ViewContent.of(reloaded, view.camera(), cut).isLessThan(ViewContent.of(before, view.camera(), cut))) {
            showOpeningView();
            workspace.noticeProperty().set("The reloaded scene was out of view, so the camera was reset.");
        }
    }

    private OpeningView showOpeningView() {
        EngineSnapshot now = workspace.snapshot();
        followed.set(Optional.empty());
        cutaway.setRange(now.level().bounds());
        OpeningView opening = OpeningView.of(now.frame(), List.of());
        view.cameraProperty().set(view.camera().facing(opening.yaw(), opening.pitch()));
        frame(opening.bounds());
        opening.cut(view);
        openingCamera = view.camera();
        openingCutaway = currentCutaway();
        return opening;
    }

    private boolean hasOpeningCamera() {
        return view.camera()
                .equals(openingCamera.resized(
                        view.camera().width(), view.camera().height()));
    }

    private CameraState.Cutaway currentCutaway() {
        return CameraState.Cutaway.of(workspace.view().cutHeightProperty().get(), view.openings());
    }

    /**
     * Captures the camera and the cutaway, unless both are as the scene opened. The supplier may have to go through the
     * whole level, and any thread may call it.
     */
    public Optional<Supplier<CameraState>> captureCamera() {
        OrbitCamera camera = view.camera();
        OrbitCamera perspective = lastPerspective;
        CameraState.Cutaway cut = currentCutaway();
        boolean cutAsOpened = cut.equals(openingCutaway);
        Level level = workspace.snapshot().level();
        return cutAsOpened && hasOpeningCamera()
                ? Optional.empty()
                : Optional.of(() -> new CameraState(
                        camera.pivot(),
                        perspective.yaw(),
                        perspective.pitch(),
                        camera.distance(),
                        camera.topDown(),
                        cutAsOpened ? null : cut,
                        ViewContent.of(level, camera, cut.cutHeight())));
    }

    /** Brings a camera back, and returns true, unless it would show nothing or the scene has moved out of its view. */
    public boolean restoreCamera(CameraState state) {
        OrbitCamera perspective = new OrbitCamera(
                state.pivot(),
                state.yaw(),
                state.pitch(),
                state.distance(),
                view.camera().width(),
                view.camera().height(),
                false);
        OrbitCamera camera = state.topDown() ? perspective.asTopDown() : perspective;
        CameraState.Cutaway cut = Objects.requireNonNullElse(state.cutaway(), openingCutaway);
        ViewContent content = ViewContent.of(workspace.snapshot().level(), camera, cut.cutHeight());
        if (content == ViewContent.NOTHING || content.isLessThan(state.content())) {
            return false;
        }
        framedPivot = Optional.empty();
        view.cameraProperty().set(camera);
        lastPerspective = perspective;
        view.setCutaway(cut.cutHeight(), new Openings(cut.openings()));
        return true;
    }

    private void resetCamera() {
        OpeningView opening = showOpeningView();
        if (!opening.hidden().isEmpty()) {
            workspace.toolSettings().hiddenProperty().set(opening.hidden());
            workspace
                    .noticeProperty()
                    .set("Hid " + Phrases.count(opening.hidden().size(), "object")
                            + " that enclosed the guards. Edit → Show all brings back what is hidden.");
        }
    }

    /** Frames the guards and their surroundings, from the present direction. */
    public void frameAll() {
        frame(OpeningView.of(workspace.snapshot().frame(), List.of()).bounds());
    }

    private void frame(Aabb bounds) {
        view.cameraProperty().set(view.camera().framing(bounds));
        framedPivot = Optional.of(view.camera().pivot());
        framedBounds = bounds;
    }

    /**
     * Frames the selection, and moves the cutaway if the selection would otherwise be under a roof or above the cut.
     */
    public void frameSelection() {
        Frame frame = workspace.snapshot().frame();
        List<Integer> selected = workspace.selectionProperty().get().entitiesIn(frame.level());
        if (selected.isEmpty()) {
            frameAll();
            return;
        }
        OpeningView framed = OpeningView.of(frame, selected);
        view.cameraProperty().set(view.camera().framing(framed.bounds()));
        DoubleProperty cut = workspace.view().cutHeightProperty();
        Aabb bounds = frame.world().subtreeBounds(selected.get(0));
        if (framed.cutHeight() != ViewSettings.NO_CUT || !framed.openings().equals(Openings.NONE)) {
            view.setCutaway(framed.cutHeight(), framed.openings());
        } else if (bounds.minY() > cut.get()) {
            cut.set(bounds.maxY() + 2.4);
        }
    }
}
