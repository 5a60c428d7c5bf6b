package dev.sightline.ui.outliner;

import static java.util.Objects.requireNonNull;

import dev.sightline.ui.controls.DropLine;
import java.util.List;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;

/** Puts the drop line at the gap in which dragged rows will land, indented like the rows of that list. */
record GapLine(TreeView<OutlinerRow> view, DropLine line) {
    /** As in the stylesheet. */
    private static final double INDENT = 12;

    /** A gap that is scrolled out of view is shown at the nearer edge. */
    void show(OutlinerTree tree, RowOrder.Gap gap) {
        List<Integer> rows = tree.order.rowsUnder(gap.parent());
        if (rows.isEmpty()
                || !(view.lookup(".virtual-flow") instanceof VirtualFlow<?> flow)
                || flow.getFirstVisibleCell() == null) {
            return;
        }
        boolean atEnd = gap.index() == rows.size();
        TreeItem<OutlinerRow> item =
                requireNonNull(tree.items.get(tree.order.idOf(rows.get(gap.index() - (atEnd ? 1 : 0)))));
        // A closed fold stands for the rows in it.
        item = item.getParent().isExpanded() ? item : item.getParent();
        int row = view.getRow(atEnd ? lastShownUnder(item) : item) + (atEnd ? 1 : 0);
        IndexedCell<?> first = flow.getFirstVisibleCell();
        double y =
                view.sceneToLocal(first.localToScene(0, 0)).getY() + (row - first.getIndex()) * view.getFixedCellSize();
        double x = INDENT * view.getTreeItemLevel(item) + 8;
        line.showHorizontal(x, Math.max(1, Math.min(view.getHeight() - 1, y)), view.getWidth() - x - 10);
    }

    private static TreeItem<OutlinerRow> lastShownUnder(TreeItem<OutlinerRow> item) {
        return item.isExpanded() && !item.isLeaf()
                ? lastShownUnder(item.getChildren().get(item.getChildren().size() - 1))
                : item;
    }
}
