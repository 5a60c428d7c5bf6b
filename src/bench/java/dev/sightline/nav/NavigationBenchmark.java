package dev.sightline.nav;

import static dev.sightline.bench.ResultRow.formatRatio;
import static dev.sightline.bench.ResultRow.formatTime;

import dev.sightline.bench.Forks;
import dev.sightline.bench.PublicData;
import dev.sightline.bench.ResultRow;
import dev.sightline.bench.TemporaryFolder;
import dev.sightline.io.FileException;
import dev.sightline.nav.NavigationTimer.Timing;
import dev.sightline.world.Level;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Times a large level's grid, and whole path queries on real floors and on flat grids. If SIGHTLINE_BASELINE names
 * another release's jar, the same queries are timed on that too. Each release fits its own grid where a scene has none.
 */
public final class NavigationBenchmark {
    private static final String DUNGEON = "obj/recast/dungeon.obj";
    private static final double GRID_AIM_MICROSECONDS = 3e6;

    private final Optional<String> baseline = Optional.ofNullable(System.getenv("SIGHTLINE_BASELINE"));
    private final int rounds;
    private final Path folder;
    private final Consumer<ResultRow> table;

    private NavigationBenchmark(int rounds, Path folder, Consumer<ResultRow> table) {
        this.rounds = rounds;
        this.folder = folder;
        this.table = table;
    }

    public static void report(boolean quick, Consumer<ResultRow> table) throws IOException, InterruptedException {
        TemporaryFolder.use(folder -> {
            new NavigationBenchmark(quick ? 1 : 5, folder, table).run();
            return folder;
        });
    }

    private void run() throws IOException, InterruptedException {
        baseline.ifPresent(jar ->
                ResultRow.require(Files.isRegularFile(Path.of(jar)), "SIGHTLINE_BASELINE names no file: " + jar));
        Level town = TownLevel.build();
        reportGrid(SavedScenes.save(town, folder));
        reportPaths("the town", town);
        if (PublicData.has(DUNGEON)) {
            try {
                reportPaths("dungeon.obj", PathLevels.ofMesh(PublicData.file(DUNGEON)));
            } catch (FileException unreadable) {
                throw new IOException(unreadable);
            }
        }
        reportPaths("a flat grid of 64 × 64", PathLevels.wallsOnFlatGrid(64, 1, 60));
        reportPaths("a flat grid of 256 × 256", PathLevels.wallsOnFlatGrid(256, 0.5, 300));
        reportPaths("a fitted flat grid", PathLevels.walls(64, 60));
    }

    private void reportGrid(Path scene) throws IOException, InterruptedException {
        List<Timing> first = new ArrayList<>();
        List<Timing> third = new ArrayList<>();
        for (int run = 0; run < rounds; run++) {
            List<Timing> timings = inChildJvm(Optional.empty(), "grid", scene, 3);
            first.add(timings.get(0));
            third.add(timings.get(2));
        }
        table.accept(gridRow("The town's grid and first path, in a new JVM", Timing.median(first)));
        table.accept(gridRow("The same, for the third time in that JVM", Timing.median(third)));
    }

    private static ResultRow gridRow(String work, Timing timing) {
        ResultRow.require(timing.found(), "The guard finds no way across the town.");
        return new ResultRow(
                work,
                formatTime(timing.elapsed()),
                "",
                "",
                formatTime(GRID_AIM_MICROSECONDS),
                timing.elapsed() < GRID_AIM_MICROSECONDS,
                "CPU time " + formatTime(timing.threadCpu()) + " on the calling thread, and "
                        + formatTime(timing.processCpu()) + " in all");
    }

    /** Only the queries to which both releases give the same answer are compared. */
    private void reportPaths(String name, Level level) throws IOException, InterruptedException {
        Path scene = SavedScenes.save(level, folder);
        List<Timing> ours = inChildJvm(Optional.empty(), "paths", scene, rounds);
        List<Timing> theirs = baseline.isPresent() ? inChildJvm(baseline, "paths", scene, rounds) : ours;
        for (boolean found : new boolean[] {true, false}) {
            int[] queries = IntStream.range(0, ours.size())
                    .filter(i -> ours.get(i).found() == found && theirs.get(i).found() == found)
                    .toArray();
            if (queries.length == 0) {
                continue;
            }
            double elapsed = mean(ours, queries, Timing::elapsed);
            double theirElapsed = mean(theirs, queries, Timing::elapsed);
            String work = (found ? "A path on " : "A partial path on ") + name;
            String notes = queries.length + " of " + ours.size() + " queries; CPU time "
                    + formatTime(mean(ours, queries, Timing::threadCpu));
            table.accept(
                    baseline.isEmpty()
                            ? new ResultRow(work, formatTime(elapsed), "", "", "", true, notes)
                            : new ResultRow(
                                    work,
                                    formatTime(elapsed),
                                    formatTime(theirElapsed),
                                    formatRatio(theirElapsed / elapsed),
                                    formatRatio(1),
                                    elapsed <= theirElapsed,
                                    notes + ", against " + formatTime(mean(theirs, queries, Timing::threadCpu))));
        }
    }

    private static double mean(List<Timing> timings, int[] queries, ToDoubleFunction<Timing> time) {
        return IntStream.of(queries)
                .mapToObj(timings::get)
                .mapToDouble(time)
                .average()
                .orElseThrow();
    }

    private static List<Timing> inChildJvm(Optional<String> jar, String work, Path scene, int rounds)
            throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Forks.java(),
                        "-Xms1g",
                        "-Xmx1g",
                        "-cp",
                        jar.map(path -> path + File.pathSeparator).orElse("") + System.getProperty("java.class.path"),
                        NavigationTimer.class.getName(),
                        work,
                        scene.toString(),
                        Integer.toString(rounds))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        ResultRow.require(process.waitFor() == 0, "Timing the " + work + " failed.");
        return output.lines().map(Timing::parse).toList();
    }
}
