package dev.sightline.ui.outliner;

import dev.sightline.ui.commands.SelectionCommands;
import dev.sightline.ui.model.FrameClock;
import dev.sightline.ui.model.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Reorders and reparents entities by drag and drop. Dropping between two rows puts the selection there. Dropping on a
 * row makes that entity the parent, and dropping below or beside the rows removes the parent. A fold stands for the
 * parent of the entities in it.
 */
final class RowDragging {
    private static final PseudoClass DROP_TARGET = PseudoClass.getPseudoClass("drop-target");
    private static final double DRAG_THRESHOLD = 6;

    /** This much of a row's height, at its top and at its bottom, counts as the gap beside it. */
    private static final double GAP_FRACTION = 0.28;

    /** Within this many pixels of the tree's top or bottom, and beyond them, a drag scrolls. */
    private static final double SCROLL_MARGIN = 10;

    private static final double SCROLL_PIXELS_PER_SECOND = 320;

    private final TreeView<OutlinerRow> tree;
    private final Workspace workspace;
    private final SelectionCommands commands;
    private final RowMoves moves;
    private final DropLine line;
    private final FrameClock scrolling = new FrameClock(this::scroll);
    private Optional<Point2D> pressedAt = Optional.empty();
    private Point2D pointer = Point2D.ZERO;
    private boolean dragging;
    private Optional<Node> dropTarget = Optional.empty();
    private Optional<RowOrder.Gap> dropGap = Optional.empty();

    RowDragging(TreeView<OutlinerRow> tree, DropLine line, SelectionCommands commands, RowMoves moves) {
        this.tree = tree;
        this.line = line;
        this.commands = commands;
        this.moves = moves;
        workspace = moves.workspace();
        tree.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            end();
            pointer = new Point2D(event.getX(), event.getY());
            pressedAt = cellUnderPointer()
                    .filter(cell -> event.getButton() == MouseButton.PRIMARY && !cell.isEditing() && !cell.isFold())
                    .filter(cell -> isWithin(event.getPickResult().getIntersectedNode(), cell))
                    .map(cell -> pointer);
        });
        tree.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        tree.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                end();
            }
        });
        tree.addEventFilter(MouseEvent.MOUSE_RELEASED, this::drop);
    }

    /** The scroll bar lies over the rows, and a press on it starts no drag. */
    private static boolean isWithin(@Nullable Node node, Node ancestor) {
        return node != null && (node.equals(ancestor) || isWithin(node.getParent(), ancestor));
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
            aim();
        }
    }

    private void scroll(double seconds) {
        int direction = pointer.getY() < SCROLL_MARGIN ? -1 : pointer.getY() > tree.getHeight() - SCROLL_MARGIN ? 1 : 0;
        if (direction != 0 && tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollPixels(direction * SCROLL_PIXELS_PER_SECOND * Math.min(0.1, seconds));
            aim();
        }
    }

    private void aim() {
        clearTarget();
        List<Integer> selected = moves.selectedRows();
        if (!tree.getLayoutBounds().contains(pointer) || selected.isEmpty()) {
            return;
        }
        OutlinerTree shown = moves.tree().get();
        Optional<RowCell> cell = cellUnderPointer();
        double fraction = cell.map(
                        row -> row.sceneToLocal(tree.localToScene(pointer)).getY() / row.getHeight())
                .orElse(0.5);
        String hint =
                "Drop between rows to reorder, on a row to put the selection under it, or on the left edge to take it out. It keeps its place in the world.";
        if (cell.isPresent() && !shown.isSearch && Math.min(fraction, 1 - fraction) < GAP_FRACTION) {
            RowOrder.Gap wanted = shown.gapBeside(cell.get().getTreeItem(), fraction > 0.5);
            RowOrder.Gap gap = shown.order.nearestGapFor(selected.get(0), wanted);
            if (!shown.order.isUnderAny(gap.parent(), Set.copyOf(selected))) {
                dropGap = Optional.of(gap);
                line.show(shown, gap);
                hint = gap.equals(wanted) ? hint : RowMoves.ROLE_ORDER;
            }
        } else {
            dropTarget = Optional.of(cell.<Node>map(row -> row).orElse(tree));
            dropTarget.get().pseudoClassStateChanged(DROP_TARGET, true);
        }
        workspace.noticeProperty().set(hint);
    }

    private void drop(MouseEvent event) {
        // A busy window can miss mouse moves, so the drag may not have reached this position yet.
        drag(event);
        Optional<Node> target = dropTarget;
        Optional<RowOrder.Gap> gap = dropGap;
        end();
        gap.ifPresent(moves::drop);
        target.ifPresent(dropped -> {
            Optional<String> parent = dropped instanceof RowCell cell
                    ? Optional.of(cell.getItem().id()).filter(id -> !id.isEmpty())
                    : Optional.empty();
            if (parent.filter(workspace.selectedIds()::contains).isEmpty()) {
                commands.reparent(workspace.selectedIds(), parent);
            }
        });
    }

    private void end() {
        if (dragging) {
            workspace.noticeProperty().set("");
        }
        dragging = false;
        pressedAt = Optional.empty();
        scrolling.stop();
        clearTarget();
    }

    private void clearTarget() {
        dropTarget.ifPresent(old -> old.pseudoClassStateChanged(DROP_TARGET, false));
        dropTarget = Optional.empty();
        dropGap = Optional.empty();
        line.setVisible(false);
    }

    /** A full tree has no empty space below its rows, so its left edge counts as empty. */
    private Optional<RowCell> cellUnderPointer() {
        Point2D inScene = tree.localToScene(pointer);
        return tree.lookupAll(".tree-cell").stream()
                .map(RowCell.class::cast)
                .filter(cell -> pointer.getX() > 2 * DRAG_THRESHOLD && cell.isVisible() && !cell.isEmpty())
                .filter(cell -> cell.getLayoutBounds().contains(cell.sceneToLocal(inScene)))
                .min(Comparator.comparingInt(RowCell::getIndex));
    }
}
