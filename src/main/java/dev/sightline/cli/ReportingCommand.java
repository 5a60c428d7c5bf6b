package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.LinkSource;
import dev.sightline.world.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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

    private final OutputGuard guard = new OutputGuard();

    /** Runs the command, and fills in both the text and the JSON of the report. */
    abstract void execute(Report report) throws FileException, UsageException;

    @Override
    public final Integer call() throws FileException, UsageException, IOException {
        Report report = new Report();
        try {
            execute(report);
            report.print(spec.commandLine().getOut(), json);
            spec.commandLine().getOut().flush();
            return 0;
        } finally {
            finished();
        }
    }

    /** Is called once the command has printed its report, or has failed. */
    void finished() {}

    final void warn(String message) {
        spec.commandLine().getErr().println("sightline: " + message);
        spec.commandLine().getErr().flush();
    }

    final void warnOfDroppedComments(Path scene) {
        warn("warning: " + scene + " has comments, which saving drops.");
    }

    final void warnIfBeyondRecording(Level level, int tick) {
        LinkSource.warningFor(level.scene(), tick).ifPresent(this::warn);
    }

    /** The guard of this run, to which a command declares its outputs before it does anything slow. */
    final OutputGuard guard() {
        return guard;
    }

    /** Declares the file of an option that may be absent. */
    final Optional<OutputFile> output(@Nullable Path file, FileType type) throws FileException {
        return file == null ? Optional.empty() : Optional.of(guard.output(file, type));
    }

    /** Opens a scene, protects it and its files from the outputs, and prints its problems on standard error. */
    final SceneFile open(Path file) throws FileException {
        guard.protect(file, FileType.SCENE);
        SceneFile opened = SceneFile.open(file);
        guard.protect(SceneFile.referencedFiles(
                opened.level().scene(), opened.meshes().folder()));
        List<String> problems = ProblemLines.brief(opened.problems());
        problems.stream().limit(MAX_PROBLEMS_PRINTED).forEach(this::warn);
        if (problems.size() > MAX_PROBLEMS_PRINTED) {
            warn("and " + (problems.size() - MAX_PROBLEMS_PRINTED) + " more problems, which \"info\" lists.");
        }
        return opened;
    }
}
