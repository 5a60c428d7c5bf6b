package dev.sightline.ui.tools;

import dev.sightline.edit.EntityEdits;
import dev.sightline.edit.Prefab;
import dev.sightline.ui.model.Handling;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.viewport.SceneView;
import dev.sightline.ui.viewport.Viewport;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Routes the viewport's mouse and key events to the camera, the handles, the tools and picking. */
public final class ViewportInput {
    private static final double CLICK_SLOP = 4;

    /** What the current mouse press controls until its release. After Escape, the rest of the drag is ignored. */
    private enum Press {
        CAMERA,
        HANDLE,
        BODY,
        DRAWING,
        BOX,
        RULER,
        CANCELLED
    }

    private final Workspace workspace;
    private final Feedback feedback;
    private final SceneView view;
    private final CameraControls camera;
    private final Picking picking;
    private final DrivingKeys driving;
    private final Editing editing;
    private Optional<Point2D> hover = Optional.empty();
    private Optional<Ruler> ruler = Optional.empty();
    private Optional<Rectangle2D> box = Optional.empty();

    private Point2D pressedAt = Point2D.ZERO;
    private Press press = Press.CANCELLED;
    private boolean dragged;

    public ViewportInput(Workspace workspace, Viewport viewport) {
        this.workspace = workspace;
        view = viewport.view();

        camera = new CameraControls(view.lensProperty());
        picking = new Picking(workspace);
        driving = new DrivingKeys(workspace.driver());
        editing = new Editing(workspace);
        feedback = new Feedback(workspace, viewport, editing);
        view.setOnMousePressed(this::press);
        view.setOnMouseDragged(this::drag);
        view.setOnMouseReleased(this::release);
        view.setOnMouseMoved(this::move);
        view.setOnMouseExited(event -> {
            hover = Optional.empty();
            refresh();
        });
        view.setOnScroll(event -> camera.zoom(pointer(event.getX(), event.getY()), Math.exp(-event.getDeltaY() / 280)));
        view.setOnZoom(event -> camera.zoom(pointer(event.getX(), event.getY()), 1 / event.getZoomFactor()));
        // If the focus moves to another panel, a new entity is committed where it was last shown.
        view.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                editing.commit();
                refresh();
            }
        });
        workspace.toolProperty().addListener((property, before, now) -> {
            ruler = Optional.empty();
            editing.cancel();
        });
        Handling handling = workspace.handling();
        for (ObservableValue<?> input : List.of(
                view.lensProperty(),
                workspace.pictureProperty(),
                workspace.toolProperty(),
                workspace.probeProperty(),
                workspace.driver().drivenProperty(),
                workspace.view().paletteProperty(),
                handling.localAxesProperty(),
                handling.waypointProperty(),
                handling.lockedProperty())) {
            input.addListener((property, before, now) -> refresh());
        }
        refresh();
    }

    /** The status bar's description of what the mouse does at present. */
    public ReadOnlyStringProperty hintProperty() {
        return feedback.hint;
    }

    /** Shows a new entity in the middle of the view, and from then on under the pointer until a click places it. */
    public void place(Prefab prefab) {
        editing.cancel();
        if (!workspace.toolProperty().get().selects()
                && workspace.toolProperty().get() != Tool.PATH_GOAL) {
            workspace.toolProperty().set(Tool.MOVE);
        }
        view.requestFocus();
        editing.begin(
                new Placing(prefab, EntityEdits.unusedId(workspace.document().scene(), prefab.label())));
        editing.follow(pointer(view.getWidth() / 2, view.getHeight() / 2));
        refresh();
    }

    /**
     * Offers a key to the recording, fly-through, gesture or marquee in progress, and returns whether one took it.
     * While one is in progress, no key may start another edit.
     */
    public boolean takesKey(KeyEvent event) {
        if (driving.isDriving()) {
            driving.key(event, view.lens().yaw());
            return true;
        }
        if (camera.isFlying() && !event.getEventType().equals(KeyEvent.KEY_TYPED)) {
            camera.key(event);
        }
        boolean taken = camera.isFlying() || editing.gesture().isPresent() || press == Press.BOX;
        if (taken && event.getCode() == KeyCode.ESCAPE) {
            editing.cancel();
            press = Press.CANCELLED;
            box = Optional.empty();
            refresh();
        } else if (taken
                && event.getCode() == KeyCode.ENTER
                && event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
            editing.commit();
            refresh();
        }
        return taken;
    }

    /** An image of the viewport, without the handles. */
    public Image picture() {
        return view.snapshot(null, null);
    }

    private Pointer pointer(MouseEvent event) {
        return pointer(event.getX(), event.getY(), event.isShortcutDown(), event.isShiftDown());
    }

    private Pointer pointer(double x, double y) {
        return pointer(x, y, false, false);
    }

    private Pointer pointer(double x, double y, boolean snapKey, boolean shifted) {
        Handling handling = workspace.handling();
        return new Pointer(
                view.lens(),
                x,
                y,
                workspace.picture(),
                workspace.view().cutHeightProperty().get(),
                handling.lockedProperty().get(),
                snapKey || handling.snappingProperty().get(),
                shifted);
    }

    private void move(MouseEvent event) {
        hover = Optional.of(new Point2D(event.getX(), event.getY()));
        editing.follow(pointer(event));
        if (feedback.isChangedBy(pointer(event))) {
            refresh();
        }
    }

    private void press(MouseEvent event) {
        view.requestFocus();
        pressedAt = new Point2D(event.getX(), event.getY());
        dragged = false;
        press = event.getButton() != MouseButton.PRIMARY || event.isAltDown() || driving.isDriving()
                ? Press.CAMERA
                : editing.isPlacing() ? Press.DRAWING : begin(pointer(event));
        camera.press(event);
        refresh();
    }

    private Press begin(Pointer pointer) {
        Handles handles = new Handles(workspace, view.lens());
        Tool tool = workspace.toolProperty().get();

        if (begins(Handle.under(pointer, handles.all()).flatMap(handle -> handle.grab(pointer)))) {
            return Press.HANDLE;
        }
        if (workspace.probeProperty().get().isPresent()) {
            return Press.CAMERA;
        }
        if (!pointer.shifted() && begins(handles.grabBody(pointer))) {
            return Press.BODY;
        }
        if (tool == Tool.WALL
                && begins(WallDrawing.startingAt(pointer, workspace.document().scene()))) {
            return Press.DRAWING;
        }
        if (tool == Tool.RULER) {
            ruler = Ruler.pointAt(pointer).map(at -> new Ruler(at, at));
            return Press.RULER;
        }
        return tool.selects() ? Press.BOX : Press.CAMERA;
    }

    private boolean begins(Optional<Gesture> gesture) {
        gesture.ifPresent(editing::begin);
        return gesture.isPresent();
    }

    private Rectangle2D boxTo(MouseEvent event) {
        return Marquee.between(pressedAt, new Point2D(event.getX(), event.getY()));
    }

    private void drag(MouseEvent event) {
        dragged |= pressedAt.distance(event.getX(), event.getY()) > CLICK_SLOP;
        if (!dragged) {
            return;
        }
        hover = Optional.empty();
        switch (press) {
            case CAMERA -> {
                if (event.getEventType().equals(MouseEvent.MOUSE_DRAGGED)) {
                    camera.drag(event);
                }
            }
            case HANDLE, BODY, DRAWING -> editing.follow(pointer(event));
            case BOX -> box = Optional.of(boxTo(event));
            case RULER ->
                ruler = ruler.map(old ->
                        new Ruler(old.from(), Ruler.pointAt(pointer(event)).orElse(old.to())));
            case CANCELLED -> {}
        }
        refresh();
    }

    private void release(MouseEvent event) {
        // A busy window can miss mouse moves, so the drag may not have reached this position yet.
        drag(event);
        camera.release();
        box = Optional.empty();
        Press ended = press;
        press = Press.CANCELLED;
        boolean toggling = event.isShiftDown() || event.isShortcutDown();
        if (ended != Press.CAMERA) {
            editing.commit();
        }
        if (dragged && ended == Press.BOX) {
            workspace.select(Stream.concat(
                            workspace.selection().stream().filter(id -> toggling),
                            Marquee.caught(boxTo(event), pointer(event)).stream())
                    .toList());
        } else if (!dragged
                && (ended == Press.BOX
                        || ended == Press.BODY
                        || (ended == Press.CAMERA && event.getButton() == MouseButton.PRIMARY && !event.isAltDown()))) {
            OptionalInt labelled = view.labelledEntityAt(event.getX(), event.getY());
            picking.click(
                    pointer(event),
                    labelled.isPresent() && pointer(event).canPick(labelled.getAsInt())
                            ? labelled
                            : pointer(event).entity(),
                    toggling);
        }
        refresh();
    }

    private void refresh() {
        feedback.show(hover.map(at -> pointer(at.getX(), at.getY())), ruler, box, camera.isFlying());
    }
}
