package dev.sightline.ui.viewport;

import dev.sightline.edit.EditRefusal;
import dev.sightline.edit.EntityEdits;
import dev.sightline.edit.Prefab;
import dev.sightline.overlay.Gizmo;
import dev.sightline.overlay.Sketch;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.Probe;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Shares the mouse and the keys out among the camera, the handles, and clicks. */
final class ViewportInput {
    private static final double CLICK_SLOP = 4;
    private static final String CAMERA_HINT =
            "  ·  Drag orbits  ·  Middle or Shift+drag pans  ·  Wheel zooms  ·  Right drag + WASD flies  ·  F frames";

    final StringProperty hint = new SimpleStringProperty("");

    private final Workspace workspace;
    private final SceneView view;
    private final CameraControls camera;
    private final Picking picking;
    private final DrivingKeys driving;
    private Optional<Gesture> gesture = Optional.empty();
    private Optional<Point2D> hover = Optional.empty();
    private Point2D pressedAt = Point2D.ZERO;
    private boolean dragged;
    /** The press began an edit, so the rest of it is not the camera's even once Escape has ended that edit. */
    private boolean pressIsEdit;

    ViewportInput(Workspace workspace, SceneView view) {
        this.workspace = workspace;
        this.view = view;
        camera = new CameraControls(view.lensProperty());
        picking = new Picking(workspace);
        driving = new DrivingKeys(workspace.driver());
        view.setOnMousePressed(this::press);
        view.setOnMouseDragged(this::drag);
        view.setOnMouseReleased(this::release);
        view.setOnMouseMoved(this::move);
        view.setOnMouseExited(event -> {
            hover = Optional.empty();
            refresh();
        });
        view.setOnScroll(
                event -> camera.zoom(pointer(event.getX(), event.getY(), false), Math.exp(-event.getDeltaY() / 280)));
        view.setOnZoom(event -> camera.zoom(pointer(event.getX(), event.getY(), false), 1 / event.getZoomFactor()));
        for (ObservableValue<?> input : List.of(
                view.lensProperty(),
                workspace.pictureProperty(),
                workspace.toolProperty(),
                workspace.driver().drivenProperty())) {
            input.addListener((property, before, now) -> refresh());
        }
        workspace.document().sourceProperty().addListener((property, before, now) -> gesture = Optional.empty());
        refresh();
    }

    /** Shows a new entity in the middle of the view, and from then on under the pointer until a click places it. */
    void place(Prefab prefab) {
        cancelGesture();
        gesture = Optional.of(
                new Placing(prefab, EntityEdits.unusedId(workspace.document().scene(), prefab.label())));
        follow(pointer(view.getWidth() / 2, view.getHeight() / 2, false));
        refresh();
    }

    /** While flying every key is the camera's, and during a gesture none may start another edit. */
    boolean takesKey(KeyEvent event) {
        if (driving.isDriving()) {
            driving.key(event, view.lens().yaw());
            return true;
        }
        if (camera.isFlying() && !event.getEventType().equals(KeyEvent.KEY_TYPED)) {
            camera.key(event);
        }
        boolean taken = camera.isFlying() || gesture.isPresent();
        if (event.getCode() == KeyCode.ESCAPE) {
            cancelGesture();
        } else if (event.getCode() == KeyCode.ENTER && event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
            commitGesture();
        }
        return taken;
    }

    /** A new entity stays where it was last shown if the designer turns to another panel. */
    void commitGesture() {
        gesture.ifPresent(finished -> workspace.document().commit(finished.label()));
        gesture = Optional.empty();
        refresh();
    }

    private void cancelGesture() {
        gesture.ifPresent(abandoned -> workspace.document().cancelPreview());
        gesture = Optional.empty();
        refresh();
    }

    private Pointer pointer(MouseEvent event) {
        return pointer(event.getX(), event.getY(), event.isShortcutDown());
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

    private Optional<MoveHandle> handle() {
        Picture picture = workspace.picture();
        return picture.request().focus().entitiesIn(picture.level()).stream()
                .findFirst()
                .filter(entity -> workspace.toolProperty().get() != Tool.SELECT
                        && !driving.isDriving()
                        && !(gesture.orElse(null) instanceof Placing))
                .filter(entity -> workspace.toolProperty().get() == Tool.MOVE
                        || !picture.level().isWalking(entity))
                .map(entity -> new MoveHandle(
                        picture.level(), entity, picture.world().pose(entity).position(), view.lens()));
    }

    private void follow(Pointer pointer) {
        try {
            gesture.flatMap(active -> active.editAt(pointer)).ifPresent(edit -> {
                workspace.document().preview(edit);
                if (gesture.orElse(null) instanceof Placing placing) {
                    workspace.select(placing.id());
                }
            });
        } catch (EditRefusal refusal) {
            workspace.noticeProperty().set(refusal.getMessage());
        }
    }

    private void move(MouseEvent event) {
        hover = Optional.of(new Point2D(event.getX(), event.getY()));
        follow(pointer(event));
        refresh();
    }

    private void press(MouseEvent event) {
        view.requestFocus();
        pressedAt = new Point2D(event.getX(), event.getY());
        dragged = false;
        boolean plain = event.getButton() == MouseButton.PRIMARY && !event.isAltDown();
        if (plain && gesture.isEmpty() && !event.isShiftDown()) {
            gesture = handle().flatMap(arrows -> arrows.grab(pointer(event)));
        }
        pressIsEdit = plain && gesture.isPresent();
        camera.press(event);
        refresh();
    }

    private void drag(MouseEvent event) {
        dragged |= pressedAt.distance(event.getX(), event.getY()) > CLICK_SLOP;
        hover = Optional.empty();
        if (dragged && pressIsEdit) {
            follow(pointer(event));
        } else if (dragged) {
            camera.drag(event);
        }
    }

    private void release(MouseEvent event) {
        camera.release();
        boolean placing = gesture.orElse(null) instanceof Placing;
        if (pressIsEdit) {
            commitGesture();
        }
        if (!dragged && !placing && event.getButton() == MouseButton.PRIMARY && !event.isAltDown()) {
            click(event);
        }
        refresh();
    }

    private void click(MouseEvent event) {
        OptionalInt labelled = view.labelledEntityAt(event.getX(), event.getY());
        OptionalInt picked = labelled.isPresent() ? labelled : pointer(event).entity();
        Optional<Probe> probe = workspace.probeProperty().get();
        if (probe.isPresent()) {
            pointer(event).floor(body -> true).ifPresent(probe.get().onFloorClick());
        } else if (workspace.toolProperty().get() == Tool.PATH_GOAL
                && workspace.picture().grid().isPresent()) {
            picking.aim(pointer(event), picked, event.isShiftDown());
        } else {
            picking.select(picked);
        }
    }

    /** Draws what follows the pointer, and says what the mouse does now. */
    private void refresh() {
        Sketch sketch = new Sketch(Set.of(Gizmo.SELECTION, Gizmo.LABELS));
        Optional<Pointer> pointer = hover.map(at -> pointer(at.getX(), at.getY(), false));
        handle().ifPresent(arrows ->
                arrows.draw(sketch, pointer.map(arrows::axisUnder).orElse(OptionalInt.empty())));
        pointer.filter(at -> gesture.isEmpty() && workspace.pathProperty().get().panelOpen())
                .ifPresent(at -> Picking.describeCell(at, sketch));
        view.showExtra(sketch);
        hint.set(
                driving.isDriving()
                        ? DrivingKeys.HINT
                        : camera.isFlying()
                                ? "W A S D fly  ·  Q E down and up  ·  Shift hurries"
                                : gesture.map(Gesture::hint)
                                        .orElse(
                                                switch (workspace.toolProperty().get()) {
                                                    case SELECT -> "Click selects" + CAMERA_HINT;
                                                    case MOVE ->
                                                        "Click selects, then drag it or an arrow" + CAMERA_HINT;
                                                    case PATH_GOAL ->
                                                        "Click an agent, then the ground or an object  ·  Shift+click makes an agent the goal  ·  W to move things";
                                                }));
    }
}
