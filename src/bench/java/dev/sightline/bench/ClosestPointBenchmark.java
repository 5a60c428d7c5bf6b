package dev.sightline.bench;

import dev.sightline.vision.SensorView;
import dev.sightline.vision.VisionScanner;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times whole {@code closestPoint} scans against PhysX, including the cost of moving the targets between them. */
@State(Scope.Thread)
public class ClosestPointBenchmark {
    private static final int FRAMES = 20;

    /** How many guards. */
    @Param("50")
    public int variant;

    private ScanFixture fixture;
    private PhysXScan physX;
    private int sightings;

    @Setup
    public void setUp() {
        fixture = new ScanFixture(variant, BenchmarkLevelBuilder.closestPoint(), FRAMES);
        physX = new PhysXScan(fixture);
    }

    @Benchmark
    public int ours() {
        return fixture.scanAll(false);
    }

    @Benchmark
    public int peer() {
        sightings = 0;
        physX.scanAll((frame, guard, target) -> sightings++);
        return sightings;
    }

    /** PhysX's single precision may flip a sighting that depends on a grazing ray, so one in 5,000 may differ. */
    private String requireAgreement() {
        Set<List<Integer>> theirs = new HashSet<>();
        physX.scanAll((frame, guard, target) -> theirs.add(List.of(frame * variant + guard, target)));
        Set<List<Integer>> ours = new HashSet<>();
        VisionScanner scanner = new VisionScanner();
        List<SensorView> views = fixture.views();
        IntStream.range(0, views.size())
                .forEach(scan -> scanner.seen(views.get(scan)).forEach(target -> ours.add(List.of(scan, target))));
        long differing = Stream.concat(ours.stream(), theirs.stream())
                .filter(pair -> ours.contains(pair) != theirs.contains(pair))
                .count();
        String summary = differing + " of " + ours.size() + " sightings differ";
        ResultRow.require(!ours.isEmpty() && differing * 5000 <= ours.size(), summary);
        return summary;
    }

    static void report(Jmh jmh, Consumer<ResultRow> table) {
        for (int guards : new int[] {50, 1000}) {
            ClosestPointBenchmark check = new ClosestPointBenchmark();
            check.variant = guards;
            check.setUp();
            String notes = ScanFixture.describe(check.fixture.views().subList(0, 1000), false) + "; "
                    + check.requireAgreement();
            double[] times = jmh.microseconds(
                    Jmh.Case.of(ClosestPointBenchmark.class, "ours", Integer.toString(guards)),
                    Jmh.Case.of(ClosestPointBenchmark.class, "peer", Integer.toString(guards)));
            table.accept(ResultRow.speedup(
                    "A `closestPoint` scan, " + guards + " guards",
                    times[0] / check.fixture.scanCount(),
                    times[1] / check.fixture.scanCount(),
                    2.5,
                    notes));
        }
    }
}
