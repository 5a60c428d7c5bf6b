package dev.sightline.ui.outliner;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;

/**
 * A tree with a hidden root that can select thousands of rows at once. JavaFX counts from the top to find each row's item, and
 * counts the selected rows again for each one that it selects or clears, both of which take quadratic time.
 */
final class BulkSelectTreeView<T> extends TreeView<T> {
    private static final int MAX_ROWS_SELECTED_SINGLY = 500;

    /** The item of each row, which is known only while rows are being selected. */
    private @Nullable List<TreeItem<T>> rowItems;

    BulkSelectTreeView() {
        super(new TreeItem<>());
    }

    /** Selects items, while no other is selected. Their ancestors must be expanded, and there must be at least one. */
    void select(Set<TreeItem<T>> items) {
        List<TreeItem<T>> visible = visibleDescendants(getRoot()).toList();
        int[] rows = IntStream.range(0, visible.size())
                .filter(row -> items.contains(visible.get(row)))
                .toArray();
        rowItems = visible;
        try {
            if (rows.length > MAX_ROWS_SELECTED_SINGLY && 2 * rows.length > visible.size()) {
                getSelectionModel().selectAll();
                IntStream.range(0, visible.size())
                        .filter(row -> !items.contains(visible.get(row)))
                        .forEach(getSelectionModel()::clearSelection);
            } else {
                getSelectionModel().selectIndices(rows[0], rows);
            }
        } finally {
            rowItems = null;
        }
    }

    @Override
    public TreeItem<T> getTreeItem(int row) {
        return rowItems != null && row >= 0 && row < rowItems.size() ? rowItems.get(row) : super.getTreeItem(row);
    }

    private Stream<TreeItem<T>> visibleDescendants(TreeItem<T> parent) {
        return parent.getChildren().stream()
                .flatMap(item ->
                        item.isExpanded() ? Stream.concat(Stream.of(item), visibleDescendants(item)) : Stream.of(item));
    }
}
