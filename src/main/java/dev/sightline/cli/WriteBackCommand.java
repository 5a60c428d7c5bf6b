package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.TextFile;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scene.SceneReader;
import dev.sightline.io.unity.writeback.WriteBack;
import dev.sightline.io.unity.writeback.WrittenFiles;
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
            description = "Write a value into its prefab, and not as an override, or into its ScriptableObject.")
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
    void execute(Report report) throws FileException, UsageException {
        if (replace && out != null) {
            throw new UsageException("--out names a copy, and --replace writes none. Give one of them.");
        }
        SceneReader.Result read = SceneReader.read(file, () -> TextFile.open(file));
        Progress progress = new ConsoleProgress("write-back", this::warn);
        ImportTarget target = new ImportTarget(file, SceneFile.folderOf(file), Optional.of(read.scene()));
        if (out != null && !dryRun) {
            WriteBack.checkCopyPath(target, Optional.ofNullable(level), out);
        }
        WriteBack writeBack = WriteBack.of(target, Optional.ofNullable(level), progress);
        WriteBack.Plan plan = writeBack.plan(edit -> prefab);
        plan.destinations()
                .forEach((edit, location) -> report.addLine(
                        edit.subject() + ", from " + edit.before() + " to " + edit.after() + ", in " + location
                                + writeBack
                                        .sideEffect(edit)
                                        .map(effect -> ". " + effect)
                                        .orElse("")));
        plan.patches().forEach(patch -> patch.diff().forEach(report::addLine));
        plan.unwritable().forEach(lost -> report.addLine("Cannot return: " + lost.item() + ". " + lost.reason()));
        WrittenFiles written = WrittenFiles.NONE;
        if (replace && !dryRun && !plan.patches().isEmpty()) {
            OutputFile sceneFile = guard().output(file, FileType.SCENE);
            written = writeBack.replace(plan, Progress.NONE);
            if (read.hadComments()) {
                warnOfDroppedComments(file);
            }
            try {
                ImportResult reimport =
                        ImportResult.of(writeBack.readAgain(progress), target.previousMapping(), target);
                reimport.save(reimport.merge(conflict -> false).scene(), sceneFile, Progress.NONE);
            } catch (FileException | RuntimeException | OutOfMemoryError failure) {
                throw written.stoppedBy(failure, List.of(file));
            }
            report.addLine("Brought " + file + " up to date.");
        } else if (!dryRun) {
            written = writeBack.writeCopies(plan, Optional.ofNullable(out));
        }
        written.files().forEach(path -> report.addLine("Saved " + path + "."));
        if (written.files().isEmpty()) {
            report.addLine(
                    plan.patches().isEmpty() && plan.unwritable().isEmpty()
                            ? "There is no edit to write back."
                            : "Nothing was written.");
        }
        report.json()
                .put(
                        "edits",
                        plan.destinations().entrySet().stream()
                                .map(entry -> new JsonRow()
                                        .put("item", entry.getKey().subject())
                                        .put("from", entry.getKey().before())
                                        .put("to", entry.getKey().after())
                                        .put("where", entry.getValue())
                                        .put("alsoChanges", writeBack.alsoChanges(entry.getKey())))
                                .toList())
                .put(
                        "changes",
                        plan.patches().stream()
                                .flatMap(patch -> patch.hunks().stream()
                                        .map(hunk -> new JsonRow()
                                                .put("file", patch.path().toString())
                                                .put("line", hunk.line())
                                                .put("before", hunk.before())
                                                .put("after", hunk.after())))
                                .toList())
                .put("lost", ImportExportOptions.rows(plan.unwritable()))
                .put("written", written.files().stream().map(Path::toString).toList());
        report.addBackups(written.backups());
    }
}
