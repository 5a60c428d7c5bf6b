package dev.sightline.ui;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import dev.sightline.edit.EntityEdits;
import dev.sightline.edit.Prefab;
import dev.sightline.overlay.Focus;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.FileCommands;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.viewport.Viewport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** All that the menus, the toolbar and the keyboard can do. */
final class Actions {
    final Action newScene;
    final Action open;

    final Action save;
    final Action saveAs;
    final Action undo;
    final Action redo;
    final Action duplicate;
    final Action delete;
    final Action deselect;
    final Action frameSelection;
    final Action frameAll;
    final Action topView;
    final Action fitGrid;
    final Map<Tool, Action> tools = new EnumMap<>(Tool.class);
    final Action reset;
    final Action stepBack;
    final Action play;
    final Action step;
    final Action nextEvent;
    final Action previousEvent;
    final Action drive;
    final Action replayLog;

    private final Workspace workspace;
    private final Optional<Viewport> viewport;
    private final List<Action> withKeys = new ArrayList<>();

    /** There is no viewport on a computer without 3D. */
    Actions(Workspace workspace, FileCommands files, Optional<Viewport> viewport) {
        this.workspace = workspace;
        this.viewport = viewport;
        Document document = workspace.document();
        Playback playback = workspace.playback();
        ObservableValue<Boolean> nothingSelected =
                workspace.focusProperty().map(focus -> focus.selected().isEmpty());
        ObservableValue<Boolean> atStart = playback.tickProperty().isEqualTo(0);
        newScene = keep(Action.of("New", files::newScene)
                .icon(MaterialDesignF.FILE_OUTLINE)
                .key(KeyCode.N, SHORTCUT_DOWN));
        open = keep(Action.of("Open…", files::open)
                .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE)
                .key(KeyCode.O, SHORTCUT_DOWN));

        save = keep(Action.of("Save", files::save)
                .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE)
                .key(KeyCode.S, SHORTCUT_DOWN));
        saveAs = keep(Action.of("Save as…", files::saveAs).key(KeyCode.S, SHORTCUT_DOWN, SHIFT_DOWN));
        undo = keep(Action.of("Undo", document::undo)
                .icon(MaterialDesignU.UNDO)
                .key(KeyCode.Z, SHORTCUT_DOWN)
                .unless(document.undoLabelProperty().map(Optional::isEmpty)));
        redo = keep(Action.of("Redo", document::redo)
                .icon(MaterialDesignR.REDO)
                .key(KeyCode.Z, SHORTCUT_DOWN, SHIFT_DOWN)
                .unless(document.redoLabelProperty().map(Optional::isEmpty)));
        keep(redo.key(KeyCode.Y, SHORTCUT_DOWN));
        duplicate = keep(Action.of("Duplicate", this::duplicate)
                .icon(MaterialDesignC.CONTENT_DUPLICATE)
                .key(KeyCode.D, SHORTCUT_DOWN)
                .unless(nothingSelected));
        delete = keep(Action.of("Delete", this::delete)
                .icon(MaterialDesignD.DELETE_OUTLINE)
                .key(KeyCode.DELETE)
                .unless(nothingSelected));
        deselect = keep(Action.of("Deselect", () -> workspace.focusProperty().set(Focus.NONE))
                .key(KeyCode.D, SHIFT_DOWN)
                .unless(nothingSelected));
        frameSelection = keep(Action.of("Frame selection", () -> viewport.ifPresent(Viewport::frameSelection))
                .icon(MaterialDesignI.IMAGE_FILTER_CENTER_FOCUS)
                .key(KeyCode.F));
        frameAll = keep(Action.of("Frame everything", () -> viewport.ifPresent(Viewport::frameAll))
                .icon(MaterialDesignF.FIT_TO_SCREEN_OUTLINE)
                .key(KeyCode.F, SHIFT_DOWN));
        topView = Action.of(
                        "Look from above",
                        () -> viewport.map(Viewport::view)
                                .ifPresent(view ->
                                        view.lensProperty().set(view.lens().facing(0, 90))))
                .icon(MaterialDesignA.ARROW_COLLAPSE_DOWN);
        fitGrid = Action.of("Fit grid to level", workspace::fitGrid).icon(MaterialDesignG.GRID);
        tool(Tool.SELECT, "Select tool", MaterialDesignC.CURSOR_DEFAULT_OUTLINE, KeyCode.Q);
        tool(Tool.MOVE, "Move tool", MaterialDesignC.CURSOR_MOVE, KeyCode.W);
        tool(Tool.PATH_GOAL, "Path goal tool", MaterialDesignM.MAP_MARKER_PATH, KeyCode.G);
        reset = keep(Action.of("Reset to tick 0", playback::reset)
                .icon(MaterialDesignS.SKIP_BACKWARD)
                .key(KeyCode.R, SHORTCUT_DOWN)
                .unless(atStart));
        stepBack = keep(Action.of("Step back", () -> playback.step(-1))
                .icon(MaterialDesignS.STEP_BACKWARD)
                .key(KeyCode.COMMA)
                .unless(atStart));
        play = keep(Action.of("Play or pause", playback::toggle)
                .icon(MaterialDesignP.PLAY)
                .key(KeyCode.SPACE));
        step = keep(Action.of("Step forward", () -> playback.step(1))
                .icon(MaterialDesignS.STEP_FORWARD)
                .key(KeyCode.PERIOD));
        nextEvent = keep(Action.of("Next event", () -> jump(1))
                .icon(MaterialDesignC.CHEVRON_DOUBLE_RIGHT)
                .key(KeyCode.PERIOD, SHIFT_DOWN));
        previousEvent = keep(Action.of("Previous event", () -> jump(-1))
                .icon(MaterialDesignC.CHEVRON_DOUBLE_LEFT)
                .key(KeyCode.COMMA, SHIFT_DOWN));
        drive = keep(Action.of("Play it yourself", workspace.driver()::toggle)
                .icon(MaterialDesignG.GAMEPAD_VARIANT_OUTLINE)
                .key(KeyCode.P)
                .unless(new SimpleBooleanProperty(viewport.isEmpty())));
        replayLog = Action.of("Replay a game log…", files::loadLog).icon(MaterialDesignF.FILE_DELIMITED_OUTLINE);
    }

    private void tool(Tool tool, String label, Ikon icon, KeyCode key) {
        tools.put(
                tool,
                keep(Action.of(label, () -> workspace.toolProperty().set(tool))
                        .icon(icon)
                        .key(key)));
    }

    private Action keep(Action action) {
        withKeys.add(action);
        return action;
    }

    List<Action> withKeys() {
        return withKeys;
    }

    Action create(Prefab prefab) {
        return Action.of(prefab.label(), () -> viewport.ifPresent(view -> view.place(prefab)))
                .unless(new SimpleBooleanProperty(viewport.isEmpty()));
    }

    private void jump(int direction) {
        int now = workspace.playback().tick();
        workspace.picture().events().stream()
                .filter(event -> Integer.signum(event.tick() - now) == direction
                        && workspace.eventFilterProperty().get().test(event))
                .min(Comparator.comparingInt(event -> Math.abs(event.tick() - now)))
                .ifPresentOrElse(
                        event -> {
                            workspace.playback().pauseAt(event.tick());
                            workspace
                                    .noticeProperty()
                                    .set(event.describe(workspace.picture().level()::nameOf));
                        },
                        () -> workspace
                                .noticeProperty()
                                .set("No such event in the ticks played so far. The Timeline panel plays ahead."));
    }

    private void duplicate() {
        workspace.selected().ifPresent(id -> {
            String copy = EntityEdits.copyId(workspace.document().scene(), id);
            if (workspace.tryEdit("Duplicate", scene -> EntityEdits.duplicate(scene, id))) {
                workspace.select(copy);
            }
        });
    }

    private void delete() {
        workspace.selected().ifPresent(id -> workspace.tryEdit("Delete", scene -> EntityEdits.remove(scene, id)));
    }
}
