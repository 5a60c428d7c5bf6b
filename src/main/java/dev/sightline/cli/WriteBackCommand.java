package dev.sightline.cli;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.TextFile;
import dev.sightline.io.importing.Import;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scene.SceneReader;
import dev.sightline.io.writeback.FileChange;
import dev.sightline.io.writeback.WriteBack;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "write-back",
        description = "Puts a scene's edits into a copy of the Unity files that it was imported from.")
final class WriteBackCommand extends ReportingCommand {
    @Parameters(paramLabel = "SCENE", description = "A scene that was imported from Unity.")
    private Path file;

    @Option(
            names = "--prefab",
            description = "Write a value of a prefab instance into its prefab, and not as an override.")
    private boolean prefab;

    @Option(names = "--dry-run", description = "Show the changes, and write nothing.")
    private boolean dryRun;

    @Option(
            names = "--out",
            paramLabel = "PATH",
            description = "A .unity file or a folder for the copy. Default: \"NAME (tuned)\" beside the original.")
    private @Nullable Path out;

    @Option(
            names = "--replace",
            description = "Replace the Unity files and keep backups. Refused if they have changed since the import.")
    private boolean replace;

    @Option(names = "--level", paramLabel = "FILE", description = "Where the Unity scene is now, if it has moved.")
    private @Nullable Path level;

    @Override
    void execute(Report report) throws FileRefusal, BadUsage {
        if (replace && out != null) {
            throw new BadUsage("--out names a copy, and --replace writes none. Give one of them.");
        }
        SceneReader.Result read = SceneReader.read(file, () -> TextFile.open(file));
        Progress progress = ExchangeOptions.progress(this, "reading the level");
        ImportTarget target = new ImportTarget(file, SceneFile.folderOf(file), Optional.of(read.scene()));
        WriteBack back = WriteBack.of(target, Optional.ofNullable(level), progress);
        WriteBack.Plan plan = back.plan(edit -> prefab);
        plan.places()
                .forEach((edit, place) -> report.say(
                        edit.subject() + ", from " + edit.before() + " to " + edit.after() + ", in " + place));
        plan.files().forEach(change -> change.diff().forEach(report::say));
        plan.lost().forEach(lost -> report.say("Cannot return: " + lost.item() + ". " + lost.reason()));
        List<Path> written = List.of();
        List<Path> backups = List.of();
        if (replace && !dryRun && !plan.files().isEmpty()) {
            backups = back.replace(plan);
            written = plan.files().stream().map(FileChange::path).toList();
            if (read.hadComments()) {
                warn("warning: " + file + " has comments, which saving drops.");
            }
            Import again = Import.of(back.readAgain(progress), target.earlierMapping(), target);
            again.save(again.merged(clash -> false).scene(), Progress.UNWATCHED);
            report.say("Brought " + file + " up to date.");
        } else if (!dryRun) {
            written = back.writeCopies(plan, Optional.ofNullable(out));
        }
        written.forEach(path -> report.say("Saved " + path + "."));
        backups.forEach(path -> report.say("The old file is " + path + "."));
        if (written.isEmpty()) {
            report.say(plan.files().isEmpty() ? "There is no edit to write back." : "Nothing was written.");
        }
        report.json()
                .put(
                        "edits",
                        plan.places().entrySet().stream()
                                .map(entry -> new Row()
                                        .put("item", entry.getKey().subject())
                                        .put("from", entry.getKey().before())
                                        .put("to", entry.getKey().after())
                                        .put("where", entry.getValue()))
                                .toList())
                .put(
                        "changes",
                        plan.files().stream()
                                .flatMap(change -> change.hunks().stream()
                                        .map(hunk -> new Row()
                                                .put("file", change.path().toString())
                                                .put("line", hunk.line())
                                                .put("before", hunk.before())
                                                .put("after", hunk.after())))
                                .toList())
                .put("lost", ExchangeOptions.rows(plan.lost()))
                .put("written", written.stream().map(Path::toString).toList())
                .put("backups", backups.stream().map(Path::toString).toList());
    }
}
