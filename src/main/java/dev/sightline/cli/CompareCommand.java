package dev.sightline.cli;

import dev.sightline.analysis.compare.CheckChange;
import dev.sightline.analysis.compare.Comparer;
import dev.sightline.analysis.compare.Comparison;
import dev.sightline.analysis.compare.CoverageChange;
import dev.sightline.analysis.compare.DetectionChange;
import dev.sightline.analysis.compare.SceneChange;
import dev.sightline.analysis.encounter.NavigableLevel;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.DisplayNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.IExitCodeGenerator;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Says how scene B differs from scene A. Exits with 1 if a check that held in A fails in B.")
final class CompareCommand extends ReportingCommand implements IExitCodeGenerator {
    private static final int BROKEN = 1;
    private static final int MAX_LINES_LISTED = 100;

    @Parameters(index = "0", paramLabel = "A", description = "The baseline, such as the scene before a change.")
    private Path baseline;

    @Parameters(index = "1", paramLabel = "B", description = "The scene to compare with it.")
    private Path scene;

    @Mixin
    private EncounterOptions options = new EncounterOptions();

    @Option(names = "--alert", description = "Also compare the maps of the time to alert, which takes much longer.")
    private boolean alert;

    private int status;

    @Override
    void execute(Report report) throws FileException, UsageException {
        SceneFile before = open(baseline);
        SceneFile after = open(scene);
        Comparison comparison = new Comparer(navigable(before), level -> DisplayNames.of(level)::nameOf)
                .compare(
                        navigable(after),
                        options.request(before.level(), after.level()),
                        alert,
                        new ConsoleProgress("compare", this::warn));
        ComparisonJson.write(
                comparison, report.json().put("a", baseline.toString()).put("b", scene.toString()));
        print(comparison, report);
        // These go to standard error, so that a job that keeps only the JSON still shows them in its log.
        Stream.concat(comparison.weakened().stream(), comparison.undecided().stream())
                .forEach(check -> warn("warning: check " + check.id() + ": " + check.explanation()));
        status =
                !comparison.broken().isEmpty() ? BROKEN : comparison.undecided().isEmpty() ? 0 : Main.BAD_INPUT;
    }

    private static NavigableLevel navigable(SceneFile file) {
        return new NavigableLevel(file.level(), file.gridTimeline());
    }

    private void print(Comparison comparison, Report report) {
        report.addLine(baseline + " → " + scene);
        comparison.after().setup().sources().forEach(report::addLine);
        comparison.notes().forEach(report::addLine);
        section(
                report,
                "Changed values",
                comparison.changes().stream().map(SceneChange::sentence).toList(),
                "None.");
        section(
                report,
                "Heat maps",
                comparison.coverage().value().map(CoverageChange::sentences).orElse(List.of()),
                comparison.coverage().reason());
        comparison
                .whyNoAlert()
                .ifPresent(reason -> report.addLine("  " + (alert ? reason : "Add --alert for the time to alert.")));
        section(report, "Safest route", List.of(), comparison.routeSentence());
        section(
                report,
                "First detections",
                comparison.detections().value().orElse(List.of()).stream()
                        .map(CompareCommand::line)
                        .toList(),
                comparison.detections().describe(none -> "Nobody notices anyone in either scene."));
        section(
                report,
                "Checks",
                comparison.checks().stream().map(CompareCommand::line).toList(),
                "None.");
        report.addLine("");
        report.addLine(comparison.verdict());
    }

    private static String line(DetectionChange detection) {
        return detection.label() + ": " + detection.what();
    }

    private static String line(CheckChange check) {
        boolean isLoud = check.status() == CheckChange.Status.BROKEN || check.isWeakened() || check.mayBeBroken();
        String label = check.status().label();
        return String.format(
                Locale.ROOT,
                "%-11s  %s: %s",
                isLoud ? label.toUpperCase(Locale.ROOT) : label.toLowerCase(Locale.ROOT),
                check.id(),
                check.explanation());
    }

    private static void section(Report report, String heading, List<String> lines, String ifEmpty) {
        report.addLine("");
        report.addLine(heading);
        (lines.isEmpty() ? List.of(ifEmpty) : lines)
                .stream().limit(MAX_LINES_LISTED).forEach(line -> report.addLine("  " + line));
        if (lines.size() > MAX_LINES_LISTED) {
            report.addLine("  and " + (lines.size() - MAX_LINES_LISTED) + " more, which --json lists.");
        }
    }

    @Override
    public int getExitCode() {
        return status;
    }
}
