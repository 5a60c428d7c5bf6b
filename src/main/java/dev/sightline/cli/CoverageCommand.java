package dev.sightline.cli;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.TickRange;
import dev.sightline.analysis.coverage.CellHistory;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.CoverageQuery;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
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

@Command(
        name = "coverage",
        description = "Stands a target on each cell of the grid, and says how much of the time it would be seen there.")
final class CoverageCommand extends SceneCommand {
    private static final int MAX_PRINTED_WIDTH = 120;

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
    void execute(Report report) throws FileException, UsageException {
        UsageException.requireTick("--ticks", ticks);
        Optional<OutputFile> picture = output(png, FileType.PICTURE);
        SceneFile opened = open(file);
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
        Coverage coverage = Coverage.measure(query, opened.gridTimeline(), 1, progress);
        GridRules rules = query.grid().rules();
        List<List<Optional<Double>>> rows = IntStream.range(0, rules.depth())
                .mapToObj(j -> IntStream.range(0, rules.width())
                        .mapToObj(i -> Optional.of(query.floorOf(i, j))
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
        report.addLine(coverage.sentence());
        if (rules.width() <= MAX_PRINTED_WIDTH) {
            report.addLine("+Z is up. # covered, . never seen, 0 to 9 tenths of the time, * always.");
            for (int j = rows.size() - 1; j >= 0; j--) {
                report.addLine(rows.get(j).stream()
                        .map(cell -> cell.map(CoverageCommand::symbol).orElse("#"))
                        .collect(Collectors.joining()));
            }
        }
        if (requestedNode != Grid.NONE) {
            describe(CellHistory.of(query, requestedNode, opened.gridTimeline(), progress), report);
        }
        if (picture.isPresent()) {
            CoveragePng.write(HeatMap.of(coverage), picture.get());
            report.addLine("Saved " + png + ".");
        }
    }

    private static String symbol(double exposure) {
        return exposure == 0 ? "." : exposure == 1 ? "*" : Integer.toString((int) (exposure * 10));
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

    private static void describe(CellHistory cell, Report report) {
        report.addLine(cell.sentence());
        cell.sightings()
                .forEach(sighting -> report.addLine("  " + sighting.sensor().label() + ": ticks "
                        + sighting.ranges().stream()
                                .map(range -> range.from() + " to " + range.to())
                                .collect(Collectors.joining(", "))));
        report.json()
                .put(
                        "at",
                        new JsonRow()
                                .put(
                                        "cell",
                                        List.of(
                                                cell.query().grid().i(cell.node()),
                                                cell.query().grid().j(cell.node())))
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
                                .put("longestSafe", cell.longestSafe().map(CoverageCommand::pair)));
    }

    private static List<Integer> pair(TickRange range) {
        return List.of(range.from(), range.to());
    }
}
