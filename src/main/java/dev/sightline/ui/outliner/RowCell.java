package dev.sightline.ui.outliner;

import dev.sightline.edit.Edits;
import dev.sightline.edit.Place;
import dev.sightline.scene.Entity;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Handling;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** One outliner row: the entity's name, which can be edited in place, and toggles that hide and lock it. */
final class RowCell extends TreeCell<Row> {
    private static final double SWITCH_WIDTH = 20;

    private final Workspace workspace;
    private final FontIcon icon = new FontIcon();
    private final Label hide;
    private final Label lock;

    RowCell(Workspace workspace) {
        this.workspace = workspace;
        // Without this, a long name widens the row and pushes its toggles out of view.
        setPrefWidth(0);
        hide = toggle(
                "hide", workspace.handling().hiddenProperty(), "Hide in the viewport  (H). It still blocks sight.");
        lock = toggle(
                "lock", workspace.handling().lockedProperty(), "Lock against clicks and drags in the viewport  (L)");
        hoverProperty().addListener((property, was, now) -> showSwitches());
    }

    private Label toggle(String style, ObjectProperty<Set<String>> marked, String tooltip) {
        Label button = Buttons.styled("", "row-switch", style);
        button.setGraphic(new FontIcon());
        button.setTooltip(Buttons.tip(tooltip));
        button.setManaged(false);
        button.addEventFilter(MouseEvent.ANY, event -> {
            if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED) && getItem() != null) {
                Handling.toggle(marked, List.of(getItem().id()));
            }
            if (event.getButton() != MouseButton.NONE) {
                event.consume();
            }
        });
        return button;
    }

    void showSwitches() {
        Row row = getItem();
        boolean hidden =
                row != null && workspace.handling().hiddenProperty().get().contains(row.id());
        boolean locked =
                row != null && workspace.handling().lockedProperty().get().contains(row.id());
        ((FontIcon) hide.getGraphic())
                .setIconCode(hidden ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE);
        ((FontIcon) lock.getGraphic())
                .setIconCode(locked ? MaterialDesignL.LOCK_OUTLINE : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE);
        boolean offered = row != null && isHover() && !isEditing();
        hide.setVisible(hidden || offered);
        lock.setVisible(locked || offered);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("switches"), hide.isVisible() || lock.isVisible());
        pseudoClassStateChanged(PseudoClass.getPseudoClass("dimmed"), hidden || (row != null && !row.active()));
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        // The skin replaces a cell's children whenever its text or graphic changes.
        if (!getChildren().contains(hide)) {
            getChildren().addAll(hide, lock);
            hide.applyCss();
            lock.applyCss();
        }
        hide.resizeRelocate(getWidth() - 2 * SWITCH_WIDTH - 4, 0, SWITCH_WIDTH, getHeight());
        lock.resizeRelocate(getWidth() - SWITCH_WIDTH - 4, 0, SWITCH_WIDTH, getHeight());
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        if (!isEditing()) {
            showName();
        }
    }

    private void showName() {
        Row row = getItem();
        setText(row == null ? null : row.name());
        setGraphic(row == null ? null : icon);
        if (row != null) {
            icon.setIconCode(row.icon());
        }
        showSwitches();
    }

    @Override
    public void startEdit() {
        super.startEdit();
        if (!isEditing()) {
            return;
        }
        Row row = getItem();
        TextField box = new TextField(row.name());
        box.setId("rename");
        box.setOnAction(event -> getTreeView().requestFocus());
        box.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                box.setText(row.name());
                getTreeView().requestFocus();
                event.consume();
            }
        });
        box.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                // Renaming rebuilds the tree, which must not happen in the middle of a focus change.
                Platform.runLater(() -> finishRenaming(row, box.getText().strip()));
            }
        });
        setText(null);
        setGraphic(box);
        showSwitches();
        box.requestFocus();
        box.selectAll();
    }

    private void finishRenaming(Row row, String name) {
        getTreeView().edit(null);
        getTreeView().setEditable(false);
        if (!name.isEmpty() && !name.equals(row.name())) {
            workspace.tryEdit("Rename", scene -> Edits.set(scene, Place.entity(row.id()), Entity.NAME, name));
        }
    }

    @Override
    public void cancelEdit() {
        super.cancelEdit();
        showName();
    }
}
