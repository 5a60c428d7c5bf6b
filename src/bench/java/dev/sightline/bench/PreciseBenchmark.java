package dev.sightline.bench;

import dev.sightline.vision.SampleRays;
import dev.sightline.vision.Scanner;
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
    private static final int MOMENTS = 2;

    /** How many guards. */
    @Param("50")
    public int variant;

    private Watch watch;
    private PhysXWorld peer;
    private SampleRays samples;
    private Rays rays;

    @Setup
    public void setUp() {
        watch = new Watch(variant, Yard.precise(), MOMENTS);
        peer = new PhysXWorld(watch.worlds.get(0));
        samples = new SampleRays();
        Scanner scanner = new Scanner();
        watch.views()
                .forEach(view -> Reading.require(
                        samples.add(view).equals(scanner.seen(view)),
                        "the sample rays find other targets than the scan"));
        rays = new Rays(samples.lines, watch.watchers.get(0).blockMask());
    }

    @Benchmark
    public int measured() {
        return watch.scanAll(true);
    }

    @Benchmark
    public int seenOnly() {
        return watch.scanAll(false);
    }

    @Benchmark
    public int peer() {
        return rays.blockedIn(peer);
    }

    static void report(Jmh jmh, Consumer<Reading> table) {
        PreciseBenchmark check = new PreciseBenchmark();
        check.variant = 50;
        check.setUp();
        World world = check.watch.worlds.get(0);
        Reading.require(
                check.rays.blockedIn(world) == check.samples.blockedCount(), "the scan and single rays disagree");
        int grazing = check.rays.requireAgreement(world, check.peer);
        int looks = check.watch.looks();
        double peer = jmh.microseconds(PreciseBenchmark.class, "peer", "50") / looks;
        String peers = "; PhysX casts " + check.rays.count() / looks + " a look, with " + grazing
                + " grazing differences in all";
        table.accept(Reading.faster(
                "A `precise` scan that measures each share",
                jmh.microseconds(PreciseBenchmark.class, "measured", "50") / looks,
                peer,
                5,
                Watch.describe(check.watch.views(), true) + peers));
        table.accept(new Reading(
                "A `precise` scan that asks only who is seen",
                Reading.time(jmh.microseconds(PreciseBenchmark.class, "seenOnly", "50") / looks),
                "",
                "",
                "",
                true,
                Watch.describe(check.watch.views(), false)));
    }
}
