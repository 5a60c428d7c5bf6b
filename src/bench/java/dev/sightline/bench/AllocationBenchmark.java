package dev.sightline.bench;

import com.sun.management.ThreadMXBean;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.VisionScanner;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Counts the bytes that scans of moving targets allocate in the steady state, for every method, with and without
 * measuring the visible fraction.
 */
final class AllocationBenchmark {
    private static final int ROUNDS = 2;
    private static final int PASSES = 21;

    /** Fetched once, because fetching it allocates. */
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private AllocationBenchmark() {}

    private static long allocated() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    static void report(Consumer<ResultRow> table) {
        ScanFixture fixture = new ScanFixture(50, BenchmarkLevelBuilder.precise(), 4);
        List<Sensor> sensors = List.of(
                BenchmarkLevelBuilder.precise(),
                BenchmarkLevelBuilder.precise().with(Sensor.METHOD, Sensor.Method.POINTS),
                BenchmarkLevelBuilder.precise().with(Sensor.METHOD, Sensor.Method.FOUR_CORNERS),
                BenchmarkLevelBuilder.closestPoint());
        SensorView[] views = sensors.stream()
                .flatMap(sensor -> fixture.views().stream()
                        .map(view -> view.resolvedSensor().with(sensor).viewIn(view.world())))
                .toArray(SensorView[]::new);
        VisionScanner scanner = new VisionScanner();
        // The first passes grow the scratch space, and the JVM allocates a little whenever it swaps compiled code.
        long[] passes = new long[PASSES];
        for (int pass = 0; pass < PASSES; pass++) {
            long before = allocated();
            scanAll(scanner, views);
            passes[pass] = allocated() - before;
        }
        Arrays.sort(passes);
        long bytes = passes[PASSES / 2];
        table.accept(new ResultRow(
                "Allocation in steady scans with evidence off",
                bytes + " bytes",
                "",
                "",
                "0 bytes",
                bytes == 0,
                "the median pass of " + ROUNDS * views.length + " looks by the four methods"));
    }

    private static void scanAll(VisionScanner scanner, SensorView[] views) {
        for (int round = 0; round < ROUNDS; round++) {
            for (SensorView view : views) {
                scanner.scan(view, round % 2 == 0);
            }
        }
    }
}
