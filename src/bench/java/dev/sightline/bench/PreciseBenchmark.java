package dev.sightline.bench;

import dev.sightline.vision.SampleRays;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.World;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times whole {@code precise} scans of moving targets, against PhysX only casting the same sample rays. */
@State(Scope.Thread)
public class PreciseBenchmark {
    private static final int FRAMES = 2;

    /** How many guards. */
    @Param("50")
    public int variant;

    private ScanFixture fixture;
    private PhysXWorld physX;
    private SampleRays samples;
    private Rays rays;

    @Setup
    public void setUp() {
        fixture = new ScanFixture(variant, BenchmarkLevelBuilder.precise(), FRAMES);
        physX = new PhysXWorld(fixture.worlds.get(0));
        samples = new SampleRays();
        VisionScanner scanner = new VisionScanner();
        fixture.views()
                .forEach(view -> ResultRow.require(
                        samples.add(view).equals(scanner.seen(view)),
                        "the sample rays find other targets than the scan"));
        rays = new Rays(samples.lines, fixture.sensors.get(0).blockMask());
    }

    @Benchmark
    public int measured() {
        return fixture.scanAll(true);
    }

    @Benchmark
    public int seenOnly() {
        return fixture.scanAll(false);
    }

    @Benchmark
    public int peer() {
        return rays.countBlocked(physX);
    }

    static void report(Jmh jmh, Consumer<ResultRow> table) {
        PreciseBenchmark check = new PreciseBenchmark();
        check.variant = 50;
        check.setUp();
        World world = check.fixture.worlds.get(0);
        ResultRow.require(
                check.rays.countBlocked(world) == check.samples.blockedCount(), "the scan and single rays disagree");
        int grazing = check.rays.requireAgreement(world, check.physX);
        int scans = check.fixture.scanCount();
        double physXMicros = jmh.microseconds(PreciseBenchmark.class, "peer", "50") / scans;
        String physXNotes = "; PhysX casts " + check.rays.count() / scans + " a look, with " + grazing
                + " grazing differences in all";
        table.accept(ResultRow.speedup(
                "A `precise` scan that measures each share",
                jmh.microseconds(PreciseBenchmark.class, "measured", "50") / scans,
                physXMicros,
                5,
                ScanFixture.describe(check.fixture.views(), true) + physXNotes));
        table.accept(new ResultRow(
                "A `precise` scan that asks only who is seen",
                ResultRow.formatTime(jmh.microseconds(PreciseBenchmark.class, "seenOnly", "50") / scans),
                "",
                "",
                "",
                true,
                ScanFixture.describe(check.fixture.views(), false)));
    }
}
