package dev.sightline.ui.tools;

import dev.sightline.edit.EntityEdits;
import dev.sightline.edit.EntityTemplate;
import dev.sightline.geometry.Degrees;
import dev.sightline.scene.NavLink;
import dev.sightline.text.Phrases;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.ToolSettings;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.viewport.SceneView;
import dev.sightline.ui.viewport.Viewport;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Routes the viewport's mouse and key events to the camera, the handles, the tools and picking. */
public final class ViewportInput {
    private static final double DRAG_THRESHOLD = 4;

    /** What the current mouse press controls until its release. After Escape, the rest of the drag is ignored. */
    private enum DragMode {
        CAMERA,
        HANDLE,
        BODY,
        DRAWING,
        /** The press that fixed the first of two points. Unless it is dragged, a second click gives the other. */
        FIRST_POINT,
        MARQUEE,
        RULER,
        CANCELLED
    }

    private final Workspace workspace;
    private final ToolFeedback feedback;
    private final SceneView view;
    private final CameraControls cameraControls;
    private final ToolClickHandler picking;
    private final MovementKeys movementKeys;
    private final GestureController gestures;
    private Optional<Point2D> hover = Optional.empty();
    private Optional<Ruler> ruler = Optional.empty();
    private Optional<Rectangle2D> marquee = Optional.empty();

    private Point2D pressedAt = Point2D.ZERO;
    private DragMode dragMode = DragMode.CANCELLED;
    private boolean dragged;

    public ViewportInput(Workspace workspace, Viewport viewport) {
        this.workspace = workspace;
        view = viewport.view();

        cameraControls = new CameraControls(view.cameraProperty());
        picking = new ToolClickHandler(workspace);
        movementKeys = new MovementKeys(workspace.inputRecorder());
        gestures = new GestureController(workspace);
        feedback = new ToolFeedback(workspace, viewport, gestures);
        view.setOnMousePressed(this::onPress);
        view.setOnMouseDragged(this::onDrag);
        view.setOnMouseReleased(this::onRelease);
        view.setOnMouseMoved(this::onMove);
        view.setOnMouseExited(event -> {
            hover = Optional.empty();
            refresh();
        });
        view.setOnScroll(
                event -> cameraControls.zoom(pointer(event.getX(), event.getY()), Math.exp(-event.getDeltaY() / 280)));
        view.setOnZoom(event -> cameraControls.zoom(pointer(event.getX(), event.getY()), 1 / event.getZoomFactor()));
        // If the focus moves to another panel, a new entity is committed where it was last shown.
        view.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                gestures.commit();
                refresh();
            }
        });
        workspace.toolProperty().addListener((property, before, now) -> {
            ruler = Optional.empty();
            gestures.cancel();
        });
        ToolSettings toolSettings = workspace.toolSettings();
        for (ObservableValue<?> input : List.of(
                view.cameraProperty(),
                workspace.snapshotProperty(),
                workspace.toolProperty(),
                workspace.floorClickHandlerProperty(),
                workspace.inputRecorder().controlledAgentProperty(),
                workspace.view().paletteProperty(),
                toolSettings.localAxesProperty(),
                toolSettings.waypointProperty(),
                toolSettings.lockedProperty())) {
            input.addListener((property, before, now) -> refresh());
        }
        refresh();
    }

    /** The status bar's description of what the mouse does at present. */
    public ReadOnlyStringProperty hintProperty() {
        return feedback.hint;
    }

    /** Shows a new entity in the middle of the view, and from then on under the pointer until a click places it. */
    public void beginPlacing(EntityTemplate template) {
        beginCreating(template.label(), id -> PlaceGesture.of(template, id, workspace.snapshot()));
    }

    /** Lets the next two clicks give the ends of a new link. */
    public void beginLinking(NavLink.Type type) {
        beginCreating(Phrases.words(type), id -> new LinkGesture(type, id, Optional.empty()));
    }

    private void beginCreating(String name, Function<String, Gesture> gestureForId) {
        gestures.cancel();
        if (!workspace.toolProperty().get().selects()
                && workspace.toolProperty().get() != Tool.PATH_GOAL) {
            workspace.toolProperty().set(Tool.MOVE);
        }
        view.requestFocus();
        gestures.begin(
                gestureForId.apply(EntityEdits.unusedId(workspace.document().scene(), name)));
        gestures.update(pointer(view.getWidth() / 2, view.getHeight() / 2));
        refresh();
    }

    /**
     * Offers a key to the recording, fly-through, gesture or marquee in progress, and returns whether one took it.
     * While one is in progress, no key may start another edit.
     */
    public boolean handleKey(KeyEvent event) {
        if (movementKeys.isRecording()) {
            movementKeys.onKey(event, view.camera().yaw(), this::throwYaw);
            return true;
        }
        if (cameraControls.isFlying() && !event.getEventType().equals(KeyEvent.KEY_TYPED)) {
            cameraControls.onKey(event);
        }
        boolean taken = cameraControls.isFlying() || gestures.gesture().isPresent() || dragMode == DragMode.MARQUEE;
        if (taken && event.getCode() == KeyCode.ESCAPE) {
            gestures.cancel();
            dragMode = DragMode.CANCELLED;
            marquee = Optional.empty();
            refresh();
        } else if (taken
                && event.getCode() == KeyCode.ENTER
                && event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
            gestures.commit();
            refresh();
        }
        return taken;
    }

    /** The yaw from the agent being played to the pointer, or straight ahead if that is not over the viewport. */
    private double throwYaw() {
        Level level = workspace.snapshot().level();
        return workspace
                .inputRecorder()
                .controlledAgentProperty()
                .get()
                .map(level::indexOf)
                .filter(agent -> agent >= 0)
                .map(workspace.snapshot().world()::pose)
                .map(pose -> Degrees.yawOf(hover.map(at -> pointer(at.getX(), at.getY()))
                        .flatMap(ray -> ray.raycast(level::isScenery)
                                .map(PointerRay.Hit::point)
                                .or(() -> ray.atHeight(pose.position().y())))
                        .map(aim -> aim.minus(pose.position()))
                        .orElse(pose.rotation().forward())))
                .orElse(0.0);
    }

    private PointerRay pointer(MouseEvent event) {
        return pointer(event.getX(), event.getY(), event.isShortcutDown(), event.isShiftDown());
    }

    private PointerRay pointer(double x, double y) {
        return pointer(x, y, false, false);
    }

    private PointerRay pointer(double x, double y, boolean snapKey, boolean shiftDown) {
        ToolSettings toolSettings = workspace.toolSettings();
        return new PointerRay(
                view.camera(),
                x,
                y,
                workspace.snapshot(),
                workspace.view().cutHeightProperty().get(),
                view.openings(),
                toolSettings.lockedProperty().get(),
                snapKey || toolSettings.snappingProperty().get(),
                shiftDown);
    }

    private void onMove(MouseEvent event) {
        hover = Optional.of(new Point2D(event.getX(), event.getY()));
        gestures.update(pointer(event));
        if (feedback.isChangedBy(pointer(event))) {
            refresh();
        }
    }

    private void onPress(MouseEvent event) {
        view.requestFocus();
        pressedAt = new Point2D(event.getX(), event.getY());
        dragged = false;
        dragMode = event.getButton() != MouseButton.PRIMARY || event.isAltDown() || movementKeys.isRecording()
                ? DragMode.CAMERA
                : begin(pointer(event));
        cameraControls.press(event);
        refresh();
    }

    private DragMode begin(PointerRay pointer) {
        if (gestures.isPlacing()) {
            return gestures.advance(pointer) ? DragMode.FIRST_POINT : DragMode.DRAWING;
        }
        HandleProvider provider = new HandleProvider(workspace, view.camera());
        Tool tool = workspace.toolProperty().get();

        if (tryBegin(Handle.under(pointer, provider.all()).flatMap(handle -> handle.beginDrag(pointer)))) {
            return DragMode.HANDLE;
        }
        if (workspace.floorClickHandlerProperty().get().isPresent()) {
            return DragMode.CAMERA;
        }
        if (!pointer.shiftDown() && tryBegin(provider.beginBodyDrag(pointer))) {
            return DragMode.BODY;
        }
        if (tool == Tool.WALL
                && tryBegin(WallGesture.startingAt(pointer, workspace.document().scene()))) {
            return DragMode.DRAWING;
        }
        if (tool == Tool.RULER) {
            ruler = Ruler.pointAt(pointer).map(at -> new Ruler(at, at));
            return DragMode.RULER;
        }
        return tool.selects() ? DragMode.MARQUEE : DragMode.CAMERA;
    }

    private boolean tryBegin(Optional<Gesture> gesture) {
        gesture.ifPresent(gestures::begin);
        return gesture.isPresent();
    }

    private Rectangle2D marqueeTo(MouseEvent event) {
        return Marquee.between(pressedAt, new Point2D(event.getX(), event.getY()));
    }

    private void onDrag(MouseEvent event) {
        dragged |= pressedAt.distance(event.getX(), event.getY()) > DRAG_THRESHOLD;
        if (!dragged) {
            return;
        }
        hover = Optional.empty();
        switch (dragMode) {
            case CAMERA -> {
                if (event.getEventType().equals(MouseEvent.MOUSE_DRAGGED)) {
                    cameraControls.drag(event);
                }
            }
            case HANDLE, BODY, DRAWING, FIRST_POINT -> gestures.update(pointer(event));
            case MARQUEE -> marquee = Optional.of(marqueeTo(event));
            case RULER ->
                ruler = ruler.map(old ->
                        new Ruler(old.from(), Ruler.pointAt(pointer(event)).orElse(old.to())));
            case CANCELLED -> {}
        }
        refresh();
    }

    private void onRelease(MouseEvent event) {
        // A busy window can miss mouse moves, so the drag may not have reached this position yet.
        onDrag(event);
        cameraControls.release();
        marquee = Optional.empty();
        DragMode ended = dragMode;
        dragMode = DragMode.CANCELLED;
        boolean toggling = event.isShiftDown() || event.isShortcutDown();
        if (ended != DragMode.CAMERA && (dragged || ended != DragMode.FIRST_POINT)) {
            gestures.commit();
        }
        if (dragged && ended == DragMode.MARQUEE) {
            workspace.select(Stream.concat(
                            workspace.selectedIds().stream().filter(id -> toggling),
                            Marquee.entitiesIn(marqueeTo(event), pointer(event)).stream())
                    .toList());
        } else if (!dragged
                && (ended == DragMode.MARQUEE
                        || ended == DragMode.BODY
                        || (ended == DragMode.CAMERA
                                && event.getButton() == MouseButton.PRIMARY
                                && !event.isAltDown()))) {
            OptionalInt labelled = view.labelledEntityAt(event.getX(), event.getY());
            picking.click(
                    pointer(event),
                    labelled.isPresent() && pointer(event).canPick(labelled.getAsInt())
                            ? labelled
                            : pointer(event).pickEntity(),
                    toggling);
        }
        refresh();
    }

    private void refresh() {
        feedback.show(hover.map(at -> pointer(at.getX(), at.getY())), ruler, marquee, cameraControls.isFlying());
    }
}
