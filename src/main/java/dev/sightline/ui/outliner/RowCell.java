package dev.sightline.ui.outliner;

import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.scene.Entity;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.ToolSettings;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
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
final class RowCell extends TreeCell<OutlinerRow> {
    private static final double TOGGLE_WIDTH = 20;
    private static final int MAX_NUMBERED_LETTERS = 20;

    private final Workspace workspace;
    private final FontIcon icon = new FontIcon();
    private final Tooltip foldTooltip = Controls.tooltip(
            "Objects that play no part, such as UI and bones. They have no collider, sensor, agent, link or the like, and nothing refers to them.");
    private final Label hideToggle;
    private final Label lockToggle;

    RowCell(Workspace workspace) {
        this.workspace = workspace;
        // Without this, a long name widens the row and pushes its toggles out of view.
        setPrefWidth(0);
        hideToggle = createToggle(
                "hide", workspace.toolSettings().hiddenProperty(), "Hide in the viewport  (H). It still blocks sight.");
        lockToggle = createToggle(
                "lock",
                workspace.toolSettings().lockedProperty(),
                "Lock against clicks and drags in the viewport  (L)");
        // The skin fits the text again when the text changes, but not when the toggles take some of its room.
        paddingProperty().addListener((property, before, now) -> {
            String text = getText();
            setText(null);
            setText(text);
        });
        hoverProperty().addListener((property, was, now) -> updateToggles());
    }

    private Label createToggle(String style, ObjectProperty<Set<String>> ids, String tooltip) {
        Label button = Controls.styledLabel("", "row-switch", style);
        button.setGraphic(new FontIcon());
        button.setTooltip(Controls.tooltip(tooltip));
        button.setManaged(false);
        button.addEventFilter(MouseEvent.ANY, event -> {
            if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED) && getItem() != null && !isFold()) {
                ToolSettings.toggle(ids, List.of(getItem().id()));
            }
            if (event.getButton() != MouseButton.NONE) {
                event.consume();
            }
        });
        return button;
    }

    boolean isFold() {
        return getItem() != null && getItem().isFold();
    }

    void updateToggles() {
        OutlinerRow row = isFold() ? null : getItem();
        boolean hidden =
                row != null && workspace.toolSettings().hiddenProperty().get().contains(row.id());
        boolean locked =
                row != null && workspace.toolSettings().lockedProperty().get().contains(row.id());
        ((FontIcon) hideToggle.getGraphic())
                .setIconCode(hidden ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE);
        ((FontIcon) lockToggle.getGraphic())
                .setIconCode(locked ? MaterialDesignL.LOCK_OUTLINE : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE);
        boolean hovered = row != null && isHover() && !isEditing();
        hideToggle.setVisible(hidden || hovered);
        lockToggle.setVisible(locked || hovered);
        pseudoClassStateChanged(
                PseudoClass.getPseudoClass("switches"), hideToggle.isVisible() || lockToggle.isVisible());
        pseudoClassStateChanged(
                PseudoClass.getPseudoClass("dimmed"),
                hidden || (getItem() != null && !getItem().active()));
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        // The skin replaces a cell's children whenever its text or graphic changes.
        if (!getChildren().contains(hideToggle)) {
            getChildren().addAll(hideToggle, lockToggle);
            hideToggle.applyCss();
            lockToggle.applyCss();
        }
        hideToggle.resizeRelocate(getWidth() - 2 * TOGGLE_WIDTH - 4, 0, TOGGLE_WIDTH, getHeight());
        lockToggle.resizeRelocate(getWidth() - TOGGLE_WIDTH - 4, 0, TOGGLE_WIDTH, getHeight());
    }

    @Override
    protected void updateItem(@Nullable OutlinerRow row, boolean empty) {
        super.updateItem(row, empty);
        updateName();
    }

    void updateName() {
        if (!isEditing()) {
            showName();
        }
    }

    /** Like-named guards have the numbers that the viewport gives them, once its snapshot has caught up with the row. */
    private String numberedName(OutlinerRow row) {
        Level level = workspace.snapshot().level();
        int entity = row.isFold() ? -1 : level.indexOf(row.id());
        return entity >= 0
                        && level.name(entity).equals(row.name())
                        && workspace.names().guardOf(entity) == entity
                ? workspace.names().name(entity)
                : row.name();
    }

    private void showName() {
        OutlinerRow row = getItem();
        String name = row == null ? "" : numberedName(row);
        String group = row == null || row.group().isEmpty() ? "" : " · in " + row.group();
        // The number is at the end of the name, so a numbered name that is too long loses its middle.
        boolean numbered = row != null && !name.equals(row.name());
        setTextOverrun(numbered && group.isEmpty() ? OverrunStyle.CENTER_ELLIPSIS : OverrunStyle.ELLIPSIS);
        setText((numbered && !group.isEmpty() ? Phrases.shortened(name, MAX_NUMBERED_LETTERS) : name) + group);
        setTooltip(isFold() ? foldTooltip : null);
        setGraphic(row == null ? null : icon);
        if (row != null) {
            icon.setIconCode(row.icon());
        }
        updateToggles();
    }

    @Override
    public void startEdit() {
        if (isFold()) {
            return;
        }
        super.startEdit();
        if (!isEditing()) {
            return;
        }
        OutlinerRow row = getItem();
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
        updateToggles();
        box.requestFocus();
        box.selectAll();
    }

    private void finishRenaming(OutlinerRow row, String name) {
        getTreeView().edit(null);
        getTreeView().setEditable(false);
        if (!name.isEmpty() && !name.equals(row.name())) {
            workspace.tryEdit("Rename", scene -> FieldEdits.set(scene, PartRef.entity(row.id()), Entity.NAME, name));
        }
    }

    @Override
    public void cancelEdit() {
        super.cancelEdit();
        showName();
    }
}
