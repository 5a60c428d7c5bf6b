package dev.sightline.ui.files;

import dev.sightline.io.log.GameLog;
import dev.sightline.io.log.GameLogFile;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.FileTasks;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.List;

/** Makes the entities in a game's log move as it says, as one edit. */
public final class GameLogImporter {
    private static final Dialogs.FileKind LOGS = new Dialogs.FileKind("Logs (CSV)", List.of("csv", "tsv", "txt"));

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final FileTasks tasks;
    private final RecentFiles recent;

    GameLogImporter(Workspace workspace, Dialogs dialogs, FileTasks tasks, RecentFiles recent) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.tasks = tasks;
        this.recent = recent;
    }

    public void choose() {
        dialogs.chooseFile("Replay a game log", recent.latestFolder(), LOGS).ifPresent(this::load);
    }

    public void load(Path file) {
        workspace.document().session().addLog(file);
        Level level = workspace.snapshot().level();
        tasks.read(
                "Reading " + file.getFileName(),
                "The log could not be read",
                progress -> GameLogFile.read(file, level),
                log -> replay(log, level));
    }

    private void replay(GameLog log, Level level) {
        if (workspace.tryEdit("Game log", log::applyTo)) {
            workspace.playback().reset();
            workspace.playback().extendTo(log.lastTick(level.scene()));
            workspace.playback().timelineOpenProperty().set(true);
            workspace
                    .noticeProperty()
                    .set(log.summary(level) + " Crosses on the timeline mark where its verdicts differ.");
            if (!log.notes().isEmpty()) {
                dialogs.inform("About this log", String.join("\n\n", log.notes()));
            }
        }
    }
}
