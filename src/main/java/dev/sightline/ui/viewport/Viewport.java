package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Focus;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.ui.model.Background;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.ViewSettings;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The 3D view with its controls: the camera, picking, the axis widget and the cutaway. */
public final class Viewport extends StackPane {
    private static final double CLICK_SLOP = 4;
    private static final String HINT =
            "Click selects  ·  Drag or Alt+drag orbits  ·  Middle or Shift+drag pans  ·  Wheel zooms  ·  Right drag + WASD flies  ·  F frames";

    private final Workspace workspace;
    private final SceneView view;
    private final CameraControls camera;
    private final CutawaySlider cutaway;
    private final ReadOnlyStringWrapper hint = new ReadOnlyStringWrapper(HINT);
    private Point2D pressedAt = Point2D.ZERO;
    private boolean dragged;
    /** Until the camera is moved from here, it keeps the whole scene in view as the window changes size. */
    private Optional<Vec3> framedPivot = Optional.empty();

    public Viewport(Workspace workspace) {
        this.workspace = workspace;
        setId("viewport");
        setMinSize(200, 120);
        view = new SceneView(
                workspace.view(), workspace.picture(), Background.thread("sightline-scenery"), Platform::runLater);
        camera = new CameraControls(view.lensProperty());
        cutaway = new CutawaySlider(workspace.view().cutHeightProperty());
        VBox side = new VBox(4, new AxisWidget(view.lensProperty()), cutaway);
        side.setAlignment(Pos.TOP_CENTER);
        side.setPickOnBounds(false);
        side.setMaxWidth(USE_PREF_SIZE);
        side.setMinHeight(0);
        setAlignment(side, Pos.TOP_RIGHT);
        getChildren().addAll(view, side);
        workspace.pictureProperty().addListener((property, before, now) -> show(before, now));
        view.layoutBoundsProperty().addListener((property, before, now) -> {
            if (framedPivot.equals(Optional.of(view.lens().pivot()))) {
                frameAll();
            }
        });
        view.setOnMousePressed(this::press);
        view.setOnMouseDragged(this::drag);
        view.setOnMouseReleased(this::release);
        view.setOnScroll(
                event -> camera.zoom(pointer(event.getX(), event.getY(), false), Math.exp(-event.getDeltaY() / 280)));
        view.setOnZoom(event -> camera.zoom(pointer(event.getX(), event.getY(), false), 1 / event.getZoomFactor()));
    }

    public SceneView view() {
        return view;
    }

    /** What the mouse does now. */
    public ReadOnlyStringProperty hintProperty() {
        return hint.getReadOnlyProperty();
    }

    /** Gives the key to the camera if it is flying, and says whether it did. */
    public boolean takesKey(KeyEvent event) {
        if (camera.isFlying() && !event.getEventType().equals(KeyEvent.KEY_TYPED)) {
            camera.key(event);
        }
        return camera.isFlying();
    }

    private void show(Picture before, Picture now) {
        view.show(now);
        if (!now.level().sharesFixedBodiesWith(before.level())) {
            cutaway.span(now.level().bounds());
        }
        if (!now.request().source().equals(before.request().source())) {
            view.lensProperty().set(view.lens().facing(Framing.FIRST_YAW, Framing.FIRST_PITCH));
            frameAll();
            workspace.view().cutHeightProperty().set(Framing.cutFor(now.frame().looks()));
        }
    }

    public void frameAll() {
        view.lensProperty()
                .set(view.lens().framing(Framing.everything(workspace.picture().frame())));
        framedPivot = Optional.of(view.lens().pivot());
    }

    /** Also moves the cutaway, if the selection would otherwise be under a roof or above the cut. */
    public void frameSelection() {
        Frame frame = workspace.picture().frame();
        List<Integer> selected = workspace.focusProperty().get().entitiesIn(frame.level());
        if (selected.isEmpty()) {
            frameAll();
            return;
        }
        view.lensProperty()
                .set(view.lens()
                        .framing(selected.stream()
                                .map(entity -> Framing.entity(frame, entity))
                                .reduce(Aabb.EMPTY, Aabb::union)));
        DoubleProperty cut = workspace.view().cutHeightProperty();
        double roofCut = Framing.cutFor(frame.looks().stream()
                .filter(look -> selected.contains(look.observer()))
                .toList());
        Aabb bounds = frame.world().familyBounds(selected.get(0));
        if (roofCut != ViewSettings.NO_CUT || bounds.minY() > cut.get()) {
            cut.set(Math.min(roofCut, bounds.maxY() + 2.4));
        }
    }

    /** The surface in the middle of the view, where a new entity is put. */
    public Vec3 middleSurface() {
        return pointer(view.getWidth() / 2, view.getHeight() / 2, false)
                .surface()
                .orElse(view.lens().pivot());
    }

    private Pointer pointer(double x, double y, boolean snapping) {
        return new Pointer(
                view.lens(),
                x,
                y,
                workspace.picture(),
                workspace.view().cutHeightProperty().get(),
                snapping);
    }

    private void press(MouseEvent event) {
        requestFocus();
        pressedAt = new Point2D(event.getX(), event.getY());
        dragged = false;
        camera.press(event);
        hint.set(camera.isFlying() ? "W A S D fly  ·  Q E down and up  ·  Shift hurries" : HINT);
    }

    private void drag(MouseEvent event) {
        dragged |= pressedAt.distance(event.getX(), event.getY()) > CLICK_SLOP;
        if (dragged) {
            camera.drag(event);
        }
    }

    private void release(MouseEvent event) {
        camera.release();
        hint.set(HINT);
        if (!dragged && event.getButton() == MouseButton.PRIMARY && !event.isAltDown()) {
            OptionalInt labelled = view.labelledEntityAt(event.getX(), event.getY());
            select(
                    labelled.isPresent()
                            ? labelled
                            : pointer(event.getX(), event.getY(), false).entity());
        }
    }

    /** A click on part of a guard selects the guard, and a second click the part. */
    private void select(OptionalInt picked) {
        if (picked.isEmpty()) {
            workspace.focusProperty().set(Focus.NONE);
            return;
        }
        Level level = workspace.picture().level();
        int whole = picked.getAsInt();
        while (whole >= 0
                && level.entity(whole).sensors().isEmpty()
                && !level.entity(whole).has(Entity.AGENT)) {
            whole = level.hierarchy().parentOf(whole);
        }
        boolean takeWhole = whole >= 0 && !workspace.selected().equals(Optional.of(level.id(whole)));
        workspace.select(level.id(takeWhole ? whole : picked.getAsInt()));
    }
}
