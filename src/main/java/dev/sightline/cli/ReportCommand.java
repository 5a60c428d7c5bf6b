package dev.sightline.cli;

import dev.sightline.analysis.encounter.CheckOutcome;
import dev.sightline.analysis.encounter.Encounter;
import dev.sightline.analysis.encounter.EncounterRequest;
import dev.sightline.analysis.encounter.NavigableLevel;
import dev.sightline.analysis.encounter.Outcome;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.report.ReportPage;
import dev.sightline.io.scene.SceneFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "report",
        description = "Writes one web page with the plan, the guards' values, the heat maps, the safest route, the"
                + " timeline, the checks and the problems.")
final class ReportCommand extends SceneCommand {
    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The page to write, as FILE.html.")
    private Path out;

    @Option(names = "--baseline", paramLabel = "SCENE", description = "Also compare the scene with this earlier one.")
    private @Nullable Path baseline;

    @Mixin
    private EncounterOptions options = new EncounterOptions();

    @Override
    void execute(Report report) throws FileException, UsageException {
        OutputFile output = guard().output(out, FileType.REPORT);
        SceneFile opened = open(file);
        Optional<ReportPage.Baseline> earlier = Optional.empty();
        if (baseline != null) {
            SceneFile other = open(baseline);
            earlier = Optional.of(new ReportPage.Baseline(
                    SceneFile.stemOf(baseline), new NavigableLevel(other.level(), other.gridTimeline())));
        }
        EncounterRequest request = earlier.isPresent()
                ? options.request(opened.level(), earlier.get().version().level())
                : options.request(opened.level());
        ReportPage page = ReportPage.of(
                opened, SceneFile.stemOf(file), request, earlier, new ConsoleProgress("report", this::warn));
        page.write(output);

        Encounter encounter = page.encounter();
        encounter.setup().sources().forEach(report::addLine);
        page.summary().forEach(report::addLine);
        report.addLine("Saved " + out + ".");
        report.json()
                .put("out", out.toString())
                .put("target", encounter.setup().target().value())
                .put("ticks", encounter.setup().ticks())
                .put("sources", encounter.setup().sources())
                .put("summary", page.summary())
                .put("failedChecks", failedChecks(encounter))
                .put(
                        "missing",
                        Stream.of(
                                        missing("heatMaps", encounter.coverage()),
                                        missing("timeToAlert", encounter.alertCoverage()),
                                        missing("safestRoute", encounter.safestRoute()),
                                        missing("timeline", encounter.detections()))
                                .flatMap(Optional::stream)
                                .toList());
    }

    private static List<String> failedChecks(Encounter encounter) {
        return encounter.checks().stream()
                .filter(CheckOutcome::failed)
                .map(outcome -> outcome.check().id())
                .toList();
    }

    private static Optional<JsonRow> missing(String section, Outcome<?> outcome) {
        return outcome.isPresent()
                ? Optional.empty()
                : Optional.of(new JsonRow().put("section", section).put("reason", outcome.reason()));
    }
}
