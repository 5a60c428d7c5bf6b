package dev.sightline.ui.controls;

import dev.sightline.ui.model.FrameClock;
import java.util.Optional;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/**
 * Drag and drop within one scrolling view. A press becomes a drag once the pointer has moved a little. The view scrolls
 * while the pointer is at its top or bottom, and Escape cancels. A subclass says what is picked up and where it lands.
 */
public abstract class DragGesture {
    protected static final double DRAG_THRESHOLD = 6;

    /** This much of an item's length, at each end, counts as the gap beside it. */
    protected static final double GAP_FRACTION = 0.28;

    private static final PseudoClass DROP_TARGET = PseudoClass.getPseudoClass("drop-target");

    /** Within this many pixels of the view's top or bottom, and beyond them, a drag scrolls. */
    private static final double SCROLL_MARGIN = 10;

    private static final double SCROLL_PIXELS_PER_SECOND = 320;

    private final Region view;
    private final DropLine line;
    private final StringProperty notice;
    private final FrameClock scrolling = new FrameClock(this::scroll);
    private Optional<Point2D> pressedAt = Optional.empty();
    private Point2D pointer = Point2D.ZERO;
    private boolean dragging;
    private Optional<Node> highlighted = Optional.empty();
    private Optional<Runnable> dropAction = Optional.empty();

    /** The notice, in which a subclass gives its hints, is cleared when a drag ends. */
    protected DragGesture(Region view, DropLine line, StringProperty notice) {
        this.view = view;
        this.line = line;
        this.notice = notice;
        view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            end();
            pointer = new Point2D(event.getX(), event.getY());
            pressedAt = Optional.of(pointer).filter(at -> event.getButton() == MouseButton.PRIMARY && picksUp(event));
        });
        view.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        view.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                end();
            }
        });
        view.addEventFilter(MouseEvent.MOUSE_RELEASED, this::drop);
    }

    /** Whether this press is on something that can be dragged. */
    protected abstract boolean picksUp(MouseEvent press);

    /** Shows where a drop at the pointer would land, with the line or a highlight, and returns what it would do. */
    protected abstract Optional<Runnable> aim();

    protected abstract void scrollBy(double pixels);

    /** The pointer, in the view's coordinates. */
    protected final Point2D pointer() {
        return pointer;
    }

    /** Marks the item that a drop would land on. */
    protected final void highlight(Node target) {
        highlighted = Optional.of(target);
        target.pseudoClassStateChanged(DROP_TARGET, true);
    }

    private void drag(MouseEvent event) {
        pointer = new Point2D(event.getX(), event.getY());
        if (!dragging
                && pressedAt
                        .filter(start -> start.distance(pointer) > DRAG_THRESHOLD)
                        .isPresent()) {
            dragging = true;
            scrolling.start();
        }
        if (dragging) {
            aimAgain();
        }
    }

    private void scroll(double seconds) {
        int direction = pointer.getY() < SCROLL_MARGIN ? -1 : pointer.getY() > view.getHeight() - SCROLL_MARGIN ? 1 : 0;
        if (direction != 0) {
            scrollBy(direction * SCROLL_PIXELS_PER_SECOND * Math.min(0.1, seconds));
            aimAgain();
        }
    }

    private void aimAgain() {
        clearTarget();
        if (view.getLayoutBounds().contains(pointer)) {
            dropAction = aim();
        }
    }

    private void drop(MouseEvent event) {
        // A busy window can miss mouse moves, so the drag may not have reached this position yet.
        drag(event);
        Optional<Runnable> action = dropAction;
        end();
        action.ifPresent(Runnable::run);
    }

    private void end() {
        if (dragging) {
            notice.set("");
        }
        dragging = false;
        pressedAt = Optional.empty();
        scrolling.stop();
        clearTarget();
    }

    private void clearTarget() {
        highlighted.ifPresent(old -> old.pseudoClassStateChanged(DROP_TARGET, false));
        highlighted = Optional.empty();
        dropAction = Optional.empty();
        line.setVisible(false);
    }
}
