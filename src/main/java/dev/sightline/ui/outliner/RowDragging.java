package dev.sightline.ui.outliner;

import dev.sightline.ui.commands.SelectionCommands;
import dev.sightline.ui.controls.DragGesture;
import dev.sightline.ui.controls.DropLine;
import dev.sightline.ui.model.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Reorders and reparents entities by drag and drop. Dropping between two rows puts the selection there. Dropping on a
 * row makes that entity the parent, and dropping below or beside the rows removes the parent. A fold stands for the
 * parent of the entities in it.
 */
final class RowDragging extends DragGesture {
    private static final String HINT =
            "Drop between rows to reorder, on a row to put the selection under it, or on the left edge to take it out. It keeps its place in the world.";

    private final TreeView<OutlinerRow> tree;
    private final Workspace workspace;
    private final SelectionCommands commands;
    private final RowMoves moves;
    private final GapLine line;

    RowDragging(TreeView<OutlinerRow> tree, DropLine line, SelectionCommands commands, RowMoves moves) {
        super(tree, line, moves.workspace().noticeProperty());
        this.tree = tree;
        this.line = new GapLine(tree, line);
        this.commands = commands;
        this.moves = moves;
        workspace = moves.workspace();
    }

    @Override
    protected boolean picksUp(MouseEvent press) {
        return cellUnderPointer()
                .filter(cell -> !cell.isEditing() && !cell.isFold())
                .filter(cell -> isWithin(press.getPickResult().getIntersectedNode(), cell))
                .isPresent();
    }

    /** The scroll bar lies over the rows, and a press on it starts no drag. */
    private static boolean isWithin(@Nullable Node node, Node ancestor) {
        return node != null && (node.equals(ancestor) || isWithin(node.getParent(), ancestor));
    }

    @Override
    protected void scrollBy(double pixels) {
        if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollPixels(pixels);
        }
    }

    @Override
    protected Optional<Runnable> aim() {
        List<Integer> selected = moves.selectedRows();
        if (selected.isEmpty()) {
            return Optional.empty();
        }
        OutlinerTree shown = moves.tree().get();
        Optional<RowCell> cell = cellUnderPointer();
        double fraction = cell.map(
                        row -> row.sceneToLocal(tree.localToScene(pointer())).getY() / row.getHeight())
                .orElse(0.5);
        if (cell.isEmpty() || shown.isSearch || Math.min(fraction, 1 - fraction) >= GAP_FRACTION) {
            highlight(cell.<Node>map(row -> row).orElse(tree));
            workspace.noticeProperty().set(HINT);
            Optional<String> parent = cell.map(row -> row.getItem().id()).filter(id -> !id.isEmpty());
            return parent.filter(workspace.selectedIds()::contains).isPresent()
                    ? Optional.empty()
                    : Optional.of(() -> commands.reparent(workspace.selectedIds(), parent));
        }
        RowOrder.Gap wanted = shown.gapBeside(cell.get().getTreeItem(), fraction > 0.5);
        RowOrder.Gap gap = shown.order.nearestGapFor(selected.get(0), wanted);
        boolean isInsideItself = shown.order.isUnderAny(gap.parent(), Set.copyOf(selected));
        workspace.noticeProperty().set(isInsideItself || gap.equals(wanted) ? HINT : RowMoves.ROLE_ORDER);
        if (isInsideItself) {
            return Optional.empty();
        }
        line.show(shown, gap);
        return Optional.of(() -> moves.drop(gap));
    }

    /** A full tree has no empty space below its rows, so its left edge counts as empty. */
    private Optional<RowCell> cellUnderPointer() {
        Point2D inScene = tree.localToScene(pointer());
        return tree.lookupAll(".tree-cell").stream()
                .map(RowCell.class::cast)
                .filter(cell -> pointer().getX() > 2 * DRAG_THRESHOLD && cell.isVisible() && !cell.isEmpty())
                .filter(cell -> cell.getLayoutBounds().contains(cell.sceneToLocal(inScene)))
                .min(Comparator.comparingInt(RowCell::getIndex));
    }
}
