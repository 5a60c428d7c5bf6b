package dev.sightline.cli;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.check.CheckResult;
import dev.sightline.analysis.check.CheckRunner;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.junit.JUnitFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Check;
import dev.sightline.task.Failure;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IExitCodeGenerator;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Runs the scenes' checks. Exits with 1 if one fails, and 2 if a scene cannot be checked.")
final class CheckCommand extends ReportingCommand implements IExitCodeGenerator {
    private static final int FAILED = 1;

    @Parameters(paramLabel = "SCENE", arity = "1..*", description = "The scene files.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the outcomes as JUnit XML.")
    private @Nullable Path junit;

    private int status;

    @Override
    void execute(Report report) throws FileException, UsageException {
        Optional<OutputFile> junitFile = output(junit, FileType.JUNIT_REPORT);
        guard().protect(files);
        Progress progress = new ConsoleProgress("check", this::warn);
        List<JUnitFile.Suite> suites = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            suites.add(run(files.get(i), progress.stage((double) i / files.size(), (i + 1.0) / files.size())));
        }
        List<JsonRow> rows = new ArrayList<>();
        List<JsonRow> errors = new ArrayList<>();
        long failed = 0;
        for (JUnitFile.Suite suite : suites) {
            report.addLine(suite.name()
                    + (suite.error().isPresent()
                            ? ": not checked"
                            : suite.results().isEmpty() ? ": no checks" : ""));
            suite.error()
                    .ifPresent(error ->
                            errors.add(new JsonRow().put("scene", suite.name()).put("message", error)));
            for (CheckResult result : suite.results()) {
                failed += result.passed() ? 0 : 1;
                report.addLine((result.passed() ? "  pass  " : "  FAIL  ")
                        + result.check().id() + ": " + result.message());
                rows.add(new JsonRow()
                        .put("id", result.check().id())
                        .put("passed", result.passed())
                        .put("message", result.message())
                        .put("scene", suite.name())
                        .put("type", result.check().get(Check.TYPE))
                        .put("tick", result.tick()));
            }
        }
        report.json().put("checks", rows).put("errors", errors);
        report.addLine((rows.size() - failed) + " passed, " + failed + " failed"
                + (errors.isEmpty() ? "." : ", " + Phrases.count(errors.size(), "scene") + " not checked."));
        if (junitFile.isPresent()) {
            JUnitFile.write(suites, junitFile.get());
        }
        status = !errors.isEmpty() ? Main.BAD_INPUT : failed > 0 ? FAILED : 0;
    }

    /** Runs one scene's checks. An error is recorded in the suite, so that the remaining scenes are still checked. */
    private JUnitFile.Suite run(Path file, Progress progress) {
        long startNanos = System.nanoTime();
        String error;
        try {
            SceneFile opened = open(file);
            List<CheckResult> results = CheckRunner.run(opened.level(), opened.gridTimeline(), progress);
            return new JUnitFile.Suite(
                    file.toString(), results, Optional.empty(), (System.nanoTime() - startNanos) / 1e9);
        } catch (FileException exception) {
            error = exception.getMessage();
        } catch (AnalysisException | OutOfMemoryError thrown) {
            error = file + ": " + Failure.of(thrown).message();
        }
        warn(error);
        return new JUnitFile.Suite(file.toString(), List.of(), Optional.of(error), 0);
    }

    @Override
    public int getExitCode() {
        return status;
    }
}
