package dev.sightline.cli;

import dev.sightline.analysis.problems.Problem;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The base class of commands that print text, or one JSON object with {@code --json}. */
abstract class ReportingCommand implements Callable<Integer> {
    private static final int MAX_PROBLEMS_PRINTED = 20;

    @Option(names = "--json", description = "Print one JSON object instead of text.")
    private boolean json;

    @Spec
    private CommandSpec spec;

    /** Runs the command, and fills in both the text and the JSON of the report. */
    abstract void execute(Report report) throws FileException, UsageException;

    @Override
    public final Integer call() throws FileException, UsageException, IOException {
        Report report = new Report();
        execute(report);
        report.print(spec.commandLine().getOut(), json);
        return 0;
    }

    final void warn(String message) {
        spec.commandLine().getErr().println("sightline: " + message);
        spec.commandLine().getErr().flush();
    }

    /** Opens a scene and prints its problems on standard error. */
    final SceneFile open(Path file) throws FileException {
        SceneFile opened = SceneFile.open(file);
        List<Problem> problems = opened.problems();
        problems.stream()
                .limit(MAX_PROBLEMS_PRINTED)
                .forEach(problem -> warn(problem.keyword() + ": " + problem.message()));
        if (problems.size() > MAX_PROBLEMS_PRINTED) {
            warn("and " + (problems.size() - MAX_PROBLEMS_PRINTED) + " more problems, which \"info\" lists.");
        }
        return opened;
    }
}
