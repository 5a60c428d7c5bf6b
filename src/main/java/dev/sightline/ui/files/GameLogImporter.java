package dev.sightline.ui.files;

import dev.sightline.io.log.GameLogFile;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.tasks.FileTasks;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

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
                logs -> replay(logs, level));
    }

    private void replay(Map<String, List<GameLogEntry>> logs, Level level) {
        if (workspace.tryEdit("Game log", scene -> GameLogFile.applyTo(scene, logs))) {
            double seconds = logs.values().stream()
                    .mapToDouble(log -> log.get(log.size() - 1).get(GameLogEntry.TIME))
                    .max()
                    .orElse(0);
            workspace.playback().reset();
            workspace.playback().extendTo((int)
                    Range.TICK.clamp(seconds * level.scene().get(Scene.TICK_RATE), 1));
            workspace.playback().timelineOpenProperty().set(true);
            workspace
                    .noticeProperty()
                    .set("The log moves "
                            + Phrases.list(
                                    logs.keySet().stream().map(level::nameOf).toList()) + " for "
                            + Numbers.brief(seconds) + " s. Crosses on the timeline mark where its verdicts differ.");
        }
    }
}
