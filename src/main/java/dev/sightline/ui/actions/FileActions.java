package dev.sightline.ui.actions;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import dev.sightline.ui.capture.CaptureDialog;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.viewport.Viewport;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The File menu's own actions. */
public final class FileActions {
    public final Action newScene;
    public final Action open;
    public final Action save;
    public final Action saveAs;
    public final Action savePicture;
    public final Action saveClip;

    FileActions(Workspace workspace, FileCommands files, Optional<Viewport> viewport) {
        newScene = Action.of("New", files::newScene)
                .icon(MaterialDesignF.FILE_OUTLINE)
                .key(KeyCode.N, SHORTCUT_DOWN);
        open = Action.of("Open…", files::open)
                .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE)
                .key(KeyCode.O, SHORTCUT_DOWN);
        save = Action.of("Save", files::save)
                .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE)
                .key(KeyCode.S, SHORTCUT_DOWN);
        saveAs = Action.of("Save as…", files::saveAs).key(KeyCode.S, SHORTCUT_DOWN, SHIFT_DOWN);
        savePicture = Action.of(
                        "Save picture…",
                        () -> viewport.ifPresent(view -> CaptureDialog.showForPicture(workspace, files, view)))
                .icon(MaterialDesignC.CAMERA_OUTLINE)
                .disabledWhen(viewport.isEmpty());
        saveClip = Action.of(
                        "Save clip…",
                        () -> viewport.ifPresent(view -> CaptureDialog.showForClip(workspace, files, view)))
                .icon(MaterialDesignF.FILMSTRIP)
                .disabledWhen(viewport.isEmpty());
    }

    List<Action> withShortcuts() {
        return List.of(newScene, open, save, saveAs);
    }
}
