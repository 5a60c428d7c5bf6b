package dev.sightline.bench;

import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.sim.Simulation;
import dev.sightline.world.Level;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Times loading, ticking and saving a level, and compares it with one that has ten times the entities at the same
 * density.
 */
@org.openjdk.jmh.annotations.State(Scope.Thread)
public class ScaleBenchmark {
    private static final int SMALL = 10_000;
    public static final double MAX_RATIO = 12;

    /** The number of boxes. There is one guard per 50 boxes, and one target per 250. */
    @Param("10000")
    public int variant;

    private Path file;
    private Level level;
    private Simulation simulation;
    private dev.sightline.sim.SimulationState state;

    @Setup
    public void setUp() throws IOException, FileException {
        file = Files.createTempFile("sightline-bench", SceneFile.EXTENSION);
        level = BenchmarkLevelBuilder.patrolled(variant, variant / 50, variant / 250)
                .level();
        save();
        simulation = new Simulation(level);
        state = simulation.start(event -> {});
    }

    @TearDown
    public void tearDown() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public Simulation load() throws FileException {
        return SceneFile.open(file).simulation();
    }

    @Benchmark
    public int tick() {
        state = simulation.step(state, event -> {});
        return state.tick();
    }

    @Benchmark
    public void save() throws FileException {
        SceneFile.save(level, SceneFile.folderOf(file), file);
    }

    /** The heap that is in use after garbage collection. */
    private static double megabytes() {
        IntStream.range(0, 3).forEach(i -> System.gc());
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6;
    }

    private static double megabytesLoaded(int boxes) throws IOException, FileException {
        ScaleBenchmark sized = new ScaleBenchmark();
        sized.variant = boxes;
        sized.setUp();
        double before = megabytes();
        Simulation loaded = sized.load();
        try {
            return megabytes() - before;
        } finally {
            Reference.reachabilityFence(loaded);
            sized.tearDown();
        }
    }

    static void report(Jmh jmh, Consumer<ResultRow> table) throws IOException, FileException {
        for (String step : List.of("load", "tick", "save")) {
            double[] times = jmh.microseconds(IntStream.of(10 * SMALL, SMALL)
                    .mapToObj(boxes -> Jmh.Case.of(ScaleBenchmark.class, step, Integer.toString(boxes))
                            .withWarmup(12)
                            .inLargeHeap())
                    .toArray(Jmh.Case[]::new));
            table.accept(
                    row(step, ResultRow.formatTime(times[0]), ResultRow.formatTime(times[1]), times[0] / times[1]));
        }

        double small = megabytesLoaded(SMALL);
        double large = megabytesLoaded(10 * SMALL);
        table.accept(row(
                "memory", ResultRow.formatNumber(large) + " MB", ResultRow.formatNumber(small) + " MB", large / small));
    }

    private static ResultRow row(String step, String large, String small, double ratio) {
        return new ResultRow(
                "Ten times the entities: " + step,
                large,
                small,
                ResultRow.formatRatio(ratio),
                "at most " + ResultRow.formatRatio(MAX_RATIO),
                ratio <= MAX_RATIO,
                "");
    }
}
