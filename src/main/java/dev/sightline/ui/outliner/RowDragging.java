package dev.sightline.ui.outliner;

import dev.sightline.ui.commands.SelectionCommands;
import dev.sightline.ui.model.Workspace;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/**
 * Reparents entities by drag and drop. Dropping on a row makes that entity the parent, and dropping below or beside the
 * rows removes the parent. A fold stands for the parent of the entities in it.
 */
final class RowDragging {
    private static final PseudoClass DROP_TARGET = PseudoClass.getPseudoClass("drop-target");
    private static final double DRAG_THRESHOLD = 6;

    private final TreeView<OutlinerRow> tree;
    private Optional<Point2D> pressedAt = Optional.empty();
    private Optional<Node> dropTarget = Optional.empty();

    RowDragging(TreeView<OutlinerRow> tree, Workspace workspace, SelectionCommands commands) {
        this.tree = tree;
        tree.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                event -> pressedAt = cellUnder(event)
                        .filter(cell -> event.isPrimaryButtonDown() && !cell.isEditing() && !cell.isFold())
                        .map(cell -> new Point2D(event.getX(), event.getY())));
        tree.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            if (pressedAt
                    .filter(start ->
                            dropTarget.isPresent() || start.distance(event.getX(), event.getY()) > DRAG_THRESHOLD)
                    .isPresent()) {
                setDropTarget(
                        Optional.of(cellUnder(event).<Node>map(cell -> cell).orElse(tree))
                                .filter(target -> tree.contains(event.getX(), event.getY())));
                workspace
                        .noticeProperty()
                        .set(
                                "Drop on an entity to put the selection under it, or on the left edge or empty space to take it out. It keeps its place in the world.");
            }
        });
        tree.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                end();
            }
        });
        tree.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            Optional<Node> target = dropTarget;
            end();
            target.ifPresent(dropped -> {
                workspace.noticeProperty().set("");
                Optional<String> parent = dropped instanceof RowCell cell
                        ? Optional.of(cell.getItem().id()).filter(id -> !id.isEmpty())
                        : Optional.empty();
                if (parent.filter(workspace.selectedIds()::contains).isEmpty()) {
                    commands.reparent(workspace.selectedIds(), parent);
                }
            });
        });
    }

    private void end() {
        pressedAt = Optional.empty();
        setDropTarget(Optional.empty());
    }

    private void setDropTarget(Optional<Node> target) {
        dropTarget.ifPresent(old -> old.pseudoClassStateChanged(DROP_TARGET, false));
        dropTarget = target;
        dropTarget.ifPresent(now -> now.pseudoClassStateChanged(DROP_TARGET, true));
    }

    /** The row under the mouse. A full tree has no empty space below its rows, so its left edge counts as empty. */
    private Optional<RowCell> cellUnder(MouseEvent event) {
        for (Node node = event.getPickResult().getIntersectedNode();
                node != null && event.getX() > 2 * DRAG_THRESHOLD;
                node = node.getParent()) {
            if (node instanceof RowCell cell && !cell.isEmpty() && tree.equals(cell.getTreeView())) {
                return Optional.of(cell);
            }
        }
        return Optional.empty();
    }
}
