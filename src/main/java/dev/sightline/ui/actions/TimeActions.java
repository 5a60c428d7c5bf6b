package dev.sightline.ui.actions;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import dev.sightline.ui.controls.Action;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Workspace;
import java.util.Comparator;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The Simulation menu's actions. */
public final class TimeActions {
    public final Action reset;
    public final Action stepBack;
    public final Action play;
    public final Action step;
    public final Action nextEvent;
    public final Action previousEvent;
    public final Action drive;
    public final Action replayLog;

    private final Workspace workspace;

    TimeActions(Workspace workspace, FileCommands files, boolean hasViewport) {
        this.workspace = workspace;
        Playback playback = workspace.playback();
        ObservableValue<Boolean> atStart = playback.tickProperty().isEqualTo(0);
        reset = Action.of("Reset to tick 0", playback::reset)
                .icon(MaterialDesignS.SKIP_BACKWARD)
                .key(KeyCode.R, SHORTCUT_DOWN)
                .disabledWhen(atStart);
        stepBack = Action.of("Step back", () -> playback.step(-1))
                .icon(MaterialDesignS.STEP_BACKWARD)
                .key(KeyCode.COMMA)
                .disabledWhen(atStart);
        play = Action.of("Play or pause", playback::toggle)
                .icon(MaterialDesignP.PLAY)
                .key(KeyCode.SPACE);
        step = Action.of("Step forward", () -> playback.step(1))
                .icon(MaterialDesignS.STEP_FORWARD)
                .key(KeyCode.PERIOD);
        nextEvent = Action.of("Next event", () -> jumpToEvent(1))
                .icon(MaterialDesignC.CHEVRON_DOUBLE_RIGHT)
                .key(KeyCode.PERIOD, SHIFT_DOWN);
        previousEvent = Action.of("Previous event", () -> jumpToEvent(-1))
                .icon(MaterialDesignC.CHEVRON_DOUBLE_LEFT)
                .key(KeyCode.COMMA, SHIFT_DOWN);
        drive = Action.of("Play it yourself", workspace.inputRecorder()::toggle)
                .icon(MaterialDesignG.GAMEPAD_VARIANT_OUTLINE)
                .key(KeyCode.P)
                .disabledWhen(!hasViewport);
        replayLog = Action.of("Replay a game log…", files.gameLogImporter()::choose)
                .icon(MaterialDesignF.FILE_DELIMITED_OUTLINE);
    }

    private void jumpToEvent(int direction) {
        int currentTick = workspace.playback().tick();
        workspace.snapshot().events().stream()
                .filter(event -> Integer.signum(event.tick() - currentTick) == direction
                        && workspace.eventFilterProperty().get().test(event))
                .min(Comparator.comparingInt(event -> Math.abs(event.tick() - currentTick)))
                .ifPresentOrElse(
                        event -> {
                            workspace.playback().pauseAt(event.tick());
                            workspace
                                    .noticeProperty()
                                    .set(workspace.times().at(event.tick()) + ": " + event.describe(workspace::nameOf));
                        },
                        () -> workspace
                                .noticeProperty()
                                .set("No such event in the ticks played so far. The Timeline panel plays ahead."));
    }

    List<Action> withShortcuts() {
        return List.of(play, step, stepBack, reset, nextEvent, previousEvent, drive);
    }
}
