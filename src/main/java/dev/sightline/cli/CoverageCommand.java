package dev.sightline.cli;

import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.bulk.Stretch;
import dev.sightline.analysis.coverage.CellHistory;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.Survey;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.HeatMap;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.ui.analysis.CoveragePng;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "coverage",
        description = "Stands a target on each cell of the grid, and says how much of the time it would be seen there.")
final class CoverageCommand extends ReportingCommand {
    private static final int WIDEST_PRINTED = 120;

    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path file;

    @Option(names = "--target", paramLabel = "ID", required = true, description = "Who is stood on the cells.")
    private String target;

    @Option(names = "--ticks", paramLabel = "N", required = true, description = "The last tick to play.")
    private int ticks;

    @Option(names = "--crouch", description = "The target crouches.")
    private boolean crouch;

    @Option(names = "--at", paramLabel = "X,Z|X,Y,Z", description = "Also say who sees this point's cell, and when.")
    private @Nullable String point;

    @Option(names = "--png", paramLabel = "FILE", description = "Also write the heat map as a picture with a legend.")
    private @Nullable Path png;

    @Override
    void execute(Report report) throws FileRefusal, BadUsage {
        BadUsage.requireTick("--ticks", ticks);
        SideFile.requireNoScene("--png", png, List.of(file));
        SceneFile opened = open(file);
        Figure figure = new Figure(opened.level(), BadUsage.requireEntity(opened.level(), "--target", target));
        Survey survey = new Survey(
                figure, Survey.gridWithout(figure, BadUsage.requireGrid(opened, file)), ticks, crouch, false);
        int asked = point == null ? Grid.NONE : floorAt(survey, point);
        Progress progress = new Ticker("coverage", this::warn);
        Coverage coverage = Coverage.measure(survey, opened.navigation(), 1, progress);
        GridRules rules = survey.grid().rules();
        List<List<Optional<Double>>> rows = IntStream.range(0, rules.depth())
                .mapToObj(j -> IntStream.range(0, rules.width())
                        .mapToObj(i -> Optional.of(survey.floorOf(i, j))
                                .filter(coverage::has)
                                .map(coverage::exposure))
                        .toList())
                .toList();
        report.json()
                .put("target", target)
                .put("ticks", ticks)
                .put("crouched", crouch)
                .put("exposure", rows)
                .put("blindSpots", coverage.blindSpots())
                .put("meanExposure", coverage.meanExposure())
                .put("explanation", coverage.sentence());
        report.say(coverage.sentence());
        if (rules.width() <= WIDEST_PRINTED) {
            report.say("+Z is up. # covered, . never seen, 0 to 9 tenths of the time, * always.");
            for (int j = rows.size() - 1; j >= 0; j--) {
                report.say(rows.get(j).stream()
                        .map(cell -> cell.map(CoverageCommand::symbol).orElse("#"))
                        .collect(Collectors.joining()));
            }
        }
        if (asked != Grid.NONE) {
            describe(CellHistory.of(survey, asked, opened.navigation(), progress), report);
        }
        if (png != null) {
            CoveragePng.write(HeatMap.of(coverage), png);
            report.say("Saved " + png + ".");
        }
    }

    private static String symbol(double exposure) {
        return exposure == 0 ? "." : exposure == 1 ? "*" : Integer.toString((int) (exposure * 10));
    }

    private static int floorAt(Survey survey, String text) throws BadUsage {
        Destination.Point at;
        try {
            at = PointOption.parse(text);
        } catch (BadUsage wordedForTo) {
            throw new BadUsage(String.valueOf(wordedForTo.getMessage()).replaceFirst("--to", "--at"));
        }
        int node = survey.floorAt(
                at.hasHeight()
                        ? at.place()
                        : at.place().withY(survey.figure().home().y()));
        if (node == Grid.NONE) {
            throw new BadUsage("--at is " + Phrases.quote(text) + ", which is off the grid or on a covered cell.");
        }
        return node;
    }

    private static void describe(CellHistory cell, Report report) {
        report.say(cell.sentence());
        cell.watches()
                .forEach(watch -> report.say("  " + watch.sensor().label() + ": ticks "
                        + watch.stretches().stream()
                                .map(stretch -> stretch.from() + " to " + stretch.to())
                                .collect(Collectors.joining(", "))));
        report.json()
                .put(
                        "at",
                        new Row()
                                .put(
                                        "cell",
                                        List.of(
                                                cell.survey().grid().i(cell.node()),
                                                cell.survey().grid().j(cell.node())))
                                .put("exposure", cell.exposure())
                                .put(
                                        "seenBy",
                                        cell.watches().stream()
                                                .map(watch -> SensorOption.row(watch.sensor())
                                                        .put(
                                                                "ticks",
                                                                watch.stretches().stream()
                                                                        .map(CoverageCommand::pair)
                                                                        .toList()))
                                                .toList())
                                .put("longestSafe", cell.longestSafe().map(CoverageCommand::pair)));
    }

    private static List<Integer> pair(Stretch stretch) {
        return List.of(stretch.from(), stretch.to());
    }
}
