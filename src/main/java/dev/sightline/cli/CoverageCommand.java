package dev.sightline.cli;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.TickRange;
import dev.sightline.analysis.coverage.CellHistory;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.CoverageQuery;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.DisplayNames;
import dev.sightline.overlay.HeatMap;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.ui.analysis.CoveragePng;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "coverage",
        description = "Stands a target on each cell of the grid, and says how much of the time it would be seen there,"
                + " how soon it would alert a guard, or how long it would be safe.")
final class CoverageCommand extends SceneCommand {
    private static final int MAX_PRINTED_WIDTH = 120;

    @Option(names = "--target", paramLabel = "ID", required = true, description = "Who is stood on the cells.")
    private String target;

    @Option(names = "--ticks", paramLabel = "N", required = true, description = "The last tick to play.")
    private int ticks;

    @Option(names = "--crouch", description = "The target crouches.")
    private boolean crouch;

    @Option(
            names = "--measure",
            paramLabel = "exposure|alert|safe",
            description = "What to map: how much of the time a cell is seen (the default), the least time in which it"
                    + " makes a guard alert, or its longest safe window.")
    private String measureName = Measure.EXPOSURE.keyword();

    @Option(names = "--at", paramLabel = "X,Z|X,Y,Z", description = "Also say who sees this point's cell, and when.")
    private @Nullable String point;

    @Option(names = "--png", paramLabel = "FILE", description = "Also write the heat map as a picture with a legend.")
    private @Nullable Path png;

    @Override
    void execute(Report report) throws FileException, UsageException {
        UsageException.requireTick("--ticks", ticks);
        Measure measure = measure();
        Optional<OutputFile> picture = output(png, FileType.PICTURE);
        SceneFile opened = open(file);
        warnIfBeyondRecording(opened.level(), ticks);
        TargetProxy proxy =
                new TargetProxy(opened.level(), UsageException.requireEntity(opened.level(), "--target", target));
        CoverageQuery query = new CoverageQuery(
                proxy,
                CoverageQuery.gridWithout(proxy, UsageException.requireGrid(opened, file)),
                ticks,
                crouch,
                false);
        int requestedNode = point == null ? Grid.NONE : floorAt(query, point);
        Progress progress = new ConsoleProgress("coverage", this::warn);
        Coverage coverage = measure == Measure.ALERT
                ? Coverage.measureWithAlert(query, opened.gridTimeline(), 1, progress)
                : Coverage.measure(query, opened.gridTimeline(), 1, progress);
        addJson(coverage, measure, report.json());
        report.addLine(coverage.sentence(measure));
        if (query.grid().rules().width() <= MAX_PRINTED_WIDTH) {
            report.addLine("+Z is up. # covered, . never seen, " + symbolsOf(measure));
            List<List<Optional<String>>> rows = rows(coverage, node -> symbol(coverage, measure, node));
            for (int j = rows.size() - 1; j >= 0; j--) {
                report.addLine(
                        rows.get(j).stream().map(cell -> cell.orElse("#")).collect(Collectors.joining()));
            }
        }
        if (requestedNode != Grid.NONE) {
            describe(CellHistory.of(query, requestedNode, opened.gridTimeline(), progress), measure, report);
        }
        if (picture.isPresent()) {
            CoveragePng.write(HeatMap.of(coverage, measure), picture.get());
            report.addLine("Saved " + png + ".");
        }
    }

    private Measure measure() throws UsageException {
        return Arrays.stream(Measure.values())
                .filter(measure -> measure.keyword().equalsIgnoreCase(measureName))
                .findFirst()
                .orElseThrow(() -> new UsageException(
                        "--measure is " + Phrases.quote(measureName) + ", but must be exposure, alert or safe."));
    }

    private void addJson(Coverage coverage, Measure measure, JsonRow json) {
        json.put("target", target)
                .put("ticks", ticks)
                .put("crouched", crouch)
                .put("exposure", rows(coverage, coverage::exposure))
                .put("blindSpots", coverage.blindSpots())
                .put("meanExposure", coverage.meanExposure());
        if (measure == Measure.ALERT) {
            json.put("secondsToAlert", rows(coverage, coverage::secondsToAlert))
                    .put(
                            "withoutAwareness",
                            coverage.sensorsWithoutMeter().stream()
                                    .map(SensorOption::row)
                                    .toList());
        } else if (measure == Measure.SAFE_WINDOW) {
            json.put("longestSafeSeconds", rows(coverage, coverage::longestSafeSeconds));
        }
        json.put("explanation", coverage.sentence(measure));
    }

    /** A value for each cell, row by row. It is empty for a covered cell. */
    private static <T> List<List<Optional<T>>> rows(Coverage coverage, IntFunction<T> valueOf) {
        CoverageQuery query = coverage.query();
        GridRules rules = query.grid().rules();
        return IntStream.range(0, rules.depth())
                .mapToObj(j -> IntStream.range(0, rules.width())
                        .mapToObj(i -> Optional.of(query.floorOf(i, j))
                                .filter(coverage::has)
                                .map(valueOf::apply))
                        .toList())
                .toList();
    }

    private static String symbolsOf(Measure measure) {
        return switch (measure) {
            case EXPOSURE -> "0 to 9 tenths of the time, * always.";
            case ALERT ->
                "0 to 9 whole seconds to alert, + 10 or more, - seen but never alert, ? seen without a meter.";
            case SAFE_WINDOW -> "0 to 9 whole seconds safe, + 10 or more, * never safe.";
        };
    }

    private static String symbol(Coverage coverage, Measure measure, int node) {
        double exposure = coverage.exposure(node);
        if (exposure == 0) {
            return ".";
        }
        if (measure != Measure.ALERT && exposure == 1) {
            return "*";
        }
        double value = measure == Measure.EXPOSURE ? exposure * 10 : coverage.value(measure, node);
        if (Double.isInfinite(value)) {
            return coverage.alertStatus(node) == Coverage.AlertStatus.SEEN_ONLY ? "-" : "?";
        }
        return value >= 10 ? "+" : Integer.toString((int) value);
    }

    private static int floorAt(CoverageQuery query, String text) throws UsageException {
        Destination.Point at;
        try {
            at = PointOption.parse(text);
        } catch (UsageException invalidPoint) {
            throw new UsageException(String.valueOf(invalidPoint.getMessage()).replaceFirst("--to", "--at"));
        }
        int node = query.floorAt(
                at.hasHeight()
                        ? at.position()
                        : at.position().withY(query.proxy().authoredPosition().y()));
        if (node == Grid.NONE) {
            throw new UsageException(
                    "--at is " + Phrases.quote(text) + ", which is off the grid or on a covered cell.");
        }
        return node;
    }

    private static void describe(CellHistory cell, Measure measure, Report report) {
        Level level = cell.query().proxy().level();
        DisplayNames names = DisplayNames.of(level);
        report.addLine(cell.sentence(measure, names::name));
        cell.sightings()
                .forEach(sighting -> report.addLine("  " + sighting.sensor().label() + ": ticks "
                        + sighting.ranges().stream()
                                .map(range -> range.from() + " to " + range.to())
                                .collect(Collectors.joining(", "))));
        Grid grid = cell.query().grid();
        JsonRow at = new JsonRow()
                .put("cell", List.of(grid.i(cell.node()), grid.j(cell.node())))
                .put("exposure", cell.exposure())
                .put(
                        "seenBy",
                        cell.sightings().stream()
                                .map(sighting -> SensorOption.row(sighting.sensor())
                                        .put(
                                                "ticks",
                                                sighting.ranges().stream()
                                                        .map(CoverageCommand::pair)
                                                        .toList()))
                                .toList())
                .put("longestSafe", cell.longestSafe().map(CoverageCommand::pair));
        if (measure == Measure.ALERT) {
            at.put("secondsToAlert", cell.secondsToAlert())
                    .put(
                            "guards",
                            cell.guards().stream()
                                    .map(guard -> new JsonRow()
                                            .put("guard", level.id(guard.guard()))
                                            .put("secondsToAlert", cell.secondsToAlert(guard))
                                            .put("ticks", guard.fastest().map(CoverageCommand::pair))
                                            .put(
                                                    "highest",
                                                    Optional.of(guard.highest())
                                                            .filter(highest -> guard.fastest()
                                                                    .isEmpty())))
                                    .toList());
        }
        report.json().put("at", at);
    }

    private static List<Integer> pair(TickRange range) {
        return List.of(range.from(), range.to());
    }
}
