package dev.sightline.cli;

import dev.sightline.analysis.problems.Problem;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.merge.ImportNotes;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "dismiss", description = "Dismisses notes that an import left in a scene, and saves the scene.")
final class DismissCommand extends ReportingCommand {
    @Parameters(index = "0", paramLabel = "SCENE", description = "The scene file.")
    private Path file;

    @Parameters(
            index = "1",
            paramLabel = "TEXT",
            description = "A code that \"info\" prints, such as leftOut, or a part of a note's message.")
    private String text;

    @Option(names = "--restore", description = "Bring dismissed notes back.")
    private boolean restore;

    @Override
    void execute(Report report) throws FileException, UsageException {
        OutputFile output = guard().output(file, FileType.SCENE);
        SceneFile opened = SceneFile.open(file);
        Level level = opened.level();
        List<Problem> chosen = ImportNotes.addedTo(List.of(), level.scene()).stream()
                .filter(problem -> problem.isDismissed() == restore && matches(problem))
                .toList();
        if (chosen.isEmpty()) {
            throw new UsageException("No " + (restore ? "dismissed" : "open") + " note of the import matches "
                    + Phrases.quote(text) + ". \"info --json\" lists them.");
        }
        if (opened.hadComments()) {
            warnOfDroppedComments(file);
        }
        Scene scene = ImportNotes.withDismissed(
                level.scene(),
                chosen.stream().flatMap(problem -> problem.note().stream()).toList(),
                !restore);
        SceneFile.save(level.updated(scene, level.meshes()), opened.meshes().folder(), output);
        report.json().put("notes", InfoCommand.rows(chosen));
        ProblemLines.brief(chosen).forEach(report::addLine);
        report.addLine(
                (restore ? "Restored " : "Dismissed ") + Phrases.count(chosen.size(), "note") + " in " + file + ".");
    }

    /** A code stands only for itself, although a message may hold the same word. */
    private boolean matches(Problem problem) {
        boolean isCode = Arrays.stream(Problem.Code.values())
                .anyMatch(code -> ValueType.Choice.keyword(code).equalsIgnoreCase(text));
        return isCode
                ? problem.keyword().equalsIgnoreCase(text)
                : !text.isBlank() && problem.message().toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT));
    }
}
