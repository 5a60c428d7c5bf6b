package dev.sightline.ui.actions;

import static javafx.scene.input.KeyCombination.ALT_DOWN;
import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import dev.sightline.ui.commands.SelectionCommands;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.ToolSettings;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.outliner.Outliner;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The Edit menu's actions: undo, redo and the commands that act on the selection. */
public final class EditActions {
    public final Action undo;
    public final Action redo;
    public final Action cut;
    public final Action copy;
    public final Action paste;
    public final Action duplicate;
    public final Action delete;
    public final Action rename;
    public final Action unparent;
    public final Action moveUp;
    public final Action moveDown;
    public final Action hide;
    public final Action lock;
    public final Action showAll;
    public final Action unlockAll;
    public final Action selectAll;
    public final Action deselect;

    public EditActions(Workspace workspace, SelectionCommands commands, Outliner outliner) {
        Document document = workspace.document();
        ToolSettings toolSettings = workspace.toolSettings();
        ObservableValue<Boolean> nothingSelected = workspace
                .selectionProperty()
                .map(selection -> selection.selected().isEmpty());
        undo = Action.of("Undo", document::undo)
                .icon(MaterialDesignU.UNDO)
                .key(KeyCode.Z, SHORTCUT_DOWN)
                .disabledWhen(document.undoLabelProperty().map(Optional::isEmpty));
        redo = Action.of("Redo", document::redo)
                .icon(MaterialDesignR.REDO)
                .key(KeyCode.Z, SHORTCUT_DOWN, SHIFT_DOWN)
                .disabledWhen(document.redoLabelProperty().map(Optional::isEmpty));
        cut = Action.of("Cut", commands::cut)
                .icon(MaterialDesignC.CONTENT_CUT)
                .key(KeyCode.X, SHORTCUT_DOWN)
                .disabledWhen(nothingSelected);
        copy = Action.of("Copy", commands::copy)
                .icon(MaterialDesignC.CONTENT_COPY)
                .key(KeyCode.C, SHORTCUT_DOWN)
                .disabledWhen(nothingSelected);
        paste = Action.of("Paste", commands::paste)
                .icon(MaterialDesignC.CONTENT_PASTE)
                .key(KeyCode.V, SHORTCUT_DOWN);
        duplicate = Action.of("Duplicate", commands::duplicate)
                .icon(MaterialDesignC.CONTENT_DUPLICATE)
                .key(KeyCode.D, SHORTCUT_DOWN)
                .disabledWhen(nothingSelected);
        delete = Action.of("Delete", commands::delete)
                .icon(MaterialDesignD.DELETE_OUTLINE)
                .key(KeyCode.DELETE)
                .disabledWhen(nothingSelected);
        rename = Action.of("Rename", outliner::rename)
                .icon(MaterialDesignR.RENAME_BOX)
                .key(KeyCode.F2)
                .disabledWhen(nothingSelected);
        unparent = Action.of("Clear parent", () -> commands.reparent(workspace.selectedIds(), Optional.empty()))
                .disabledWhen(nothingSelected);
        moveUp = Action.of("Move up in the outliner", () -> outliner.moveSelection(false))
                .icon(MaterialDesignA.ARROW_UP)
                .key(KeyCode.UP, ALT_DOWN)
                .disabledWhen(nothingSelected);
        moveDown = Action.of("Move down in the outliner", () -> outliner.moveSelection(true))
                .icon(MaterialDesignA.ARROW_DOWN)
                .key(KeyCode.DOWN, ALT_DOWN)
                .disabledWhen(nothingSelected);
        hide = Action.of(
                        "Hide or show",
                        () -> ToolSettings.toggle(toolSettings.hiddenProperty(), workspace.selectedIds()))
                .icon(MaterialDesignE.EYE_OFF_OUTLINE)
                .key(KeyCode.H)
                .disabledWhen(nothingSelected);
        lock = Action.of(
                        "Lock or unlock",
                        () -> ToolSettings.toggle(toolSettings.lockedProperty(), workspace.selectedIds()))
                .icon(MaterialDesignL.LOCK_OUTLINE)
                .key(KeyCode.L)
                .disabledWhen(nothingSelected);
        showAll = Action.of("Show all", () -> toolSettings.hiddenProperty().set(Set.of()))
                .key(KeyCode.H, SHIFT_DOWN)
                .disabledWhen(toolSettings.hiddenProperty().map(Set::isEmpty));
        unlockAll = Action.of("Unlock all", () -> toolSettings.lockedProperty().set(Set.of()))
                .disabledWhen(toolSettings.lockedProperty().map(Set::isEmpty));
        selectAll = Action.of("Select all", commands::selectAll).key(KeyCode.A, SHORTCUT_DOWN);
        deselect = Action.of("Deselect", () -> workspace.select(List.of()))
                .key(KeyCode.D, SHIFT_DOWN)
                .disabledWhen(nothingSelected);
    }

    /** Creates the items that the Edit menu and the outliner's context menu share. */
    public List<MenuItem> selectionMenuItems() {
        return List.of(
                cut.menuItem(),
                copy.menuItem(),
                paste.menuItem(),
                duplicate.menuItem(),
                delete.menuItem(),
                new SeparatorMenuItem(),
                rename.menuItem(),
                moveUp.menuItem(),
                moveDown.menuItem(),
                unparent.menuItem(),
                new SeparatorMenuItem(),
                hide.menuItem(),
                lock.menuItem(),
                showAll.menuItem(),
                unlockAll.menuItem());
    }

    /** Delete is also bound to Cmd+Backspace, because a Mac laptop has no Delete key. */
    List<Action> withShortcuts() {
        return List.of(
                undo,
                redo,
                redo.key(KeyCode.Y, SHORTCUT_DOWN),
                cut,
                copy,
                paste,
                duplicate,
                delete,
                delete.key(KeyCode.BACK_SPACE, SHORTCUT_DOWN),
                rename,
                moveUp,
                moveDown,
                hide,
                showAll,
                lock,
                selectAll,
                deselect);
    }
}
