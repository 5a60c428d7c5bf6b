package dev.sightline.cli;

import dev.sightline.analysis.bulk.AnalysisRefusal;
import dev.sightline.analysis.check.Checks;
import dev.sightline.analysis.check.Outcome;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.junit.JUnitFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Check;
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
    void execute(Report report) throws FileRefusal, BadUsage {
        SideFile.requireNoScene("--junit", junit, files);
        Progress progress = new Ticker("check", this::warn);
        List<JUnitFile.Suite> suites = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            suites.add(run(files.get(i), progress.stage((double) i / files.size(), (i + 1.0) / files.size())));
        }
        List<Row> rows = new ArrayList<>();
        List<Row> errors = new ArrayList<>();
        long failed = 0;
        for (JUnitFile.Suite suite : suites) {
            report.say(suite.name()
                    + (suite.error().isPresent()
                            ? ": not checked"
                            : suite.outcomes().isEmpty() ? ": no checks" : ""));
            suite.error()
                    .ifPresent(error ->
                            errors.add(new Row().put("scene", suite.name()).put("message", error)));
            for (Outcome outcome : suite.outcomes()) {
                failed += outcome.passed() ? 0 : 1;
                report.say((outcome.passed() ? "  pass  " : "  FAIL  ")
                        + outcome.check().id() + ": " + outcome.message());
                rows.add(new Row()
                        .put("id", outcome.check().id())
                        .put("passed", outcome.passed())
                        .put("message", outcome.message())
                        .put("scene", suite.name())
                        .put("type", outcome.check().get(Check.TYPE))
                        .put("tick", outcome.tick()));
            }
        }
        report.json().put("checks", rows).put("errors", errors);
        report.say((rows.size() - failed) + " passed, " + failed + " failed"
                + (errors.isEmpty() ? "." : ", " + Phrases.count(errors.size(), "scene") + " not checked."));
        if (junit != null) {
            JUnitFile.write(suites, junit);
        }
        status = !errors.isEmpty() ? Main.BAD_INPUT : failed > 0 ? FAILED : 0;
    }

    /** Runs one scene's checks. An error is recorded in the suite, so that the remaining scenes are still checked. */
    private JUnitFile.Suite run(Path file, Progress progress) {
        long began = System.nanoTime();
        String error;
        try {
            SceneFile opened = open(file);
            List<Outcome> outcomes = Checks.run(opened.level(), opened.navigation(), progress);
            return new JUnitFile.Suite(file.toString(), outcomes, Optional.empty(), (System.nanoTime() - began) / 1e9);
        } catch (FileRefusal refusal) {
            error = refusal.getMessage();
        } catch (AnalysisRefusal refusal) {
            error = file + ": " + refusal.getMessage();
        }
        warn(error);
        return new JUnitFile.Suite(file.toString(), List.of(), Optional.of(error), 0);
    }

    @Override
    public int getExitCode() {
        return status;
    }
}
