package dev.sightline.ui.panels;

import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** Makes table columns that keep their order and nearly their width. */
final class FixedColumns {
    private FixedColumns() {}

    static <R, T> TableColumn<R, T> add(
            TableView<R> table,
            String title,
            double width,
            Function<R, ObservableValue<T>> value,
            Supplier<TableCell<R, T>> cells) {
        TableColumn<R, T> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> value.apply(cell.getValue()));
        column.setCellFactory(owner -> cells.get());
        column.setPrefWidth(width);
        column.setMinWidth(width * 0.9);
        column.setMaxWidth(width * 1.15);
        column.setSortable(false);
        column.setReorderable(false);
        table.getColumns().add(column);
        return column;
    }
}
