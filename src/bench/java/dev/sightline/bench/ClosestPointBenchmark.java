package dev.sightline.bench;

import dev.sightline.vision.Scanner;
import dev.sightline.vision.Viewpoint;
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
    private static final int MOMENTS = 20;

    /** How many guards. */
    @Param("50")
    public int variant;

    private Watch watch;
    private PhysXScan peer;
    private int sightings;

    @Setup
    public void setUp() {
        watch = new Watch(variant, Yard.closestPoint(), MOMENTS);
        peer = new PhysXScan(watch);
    }

    @Benchmark
    public int ours() {
        return watch.scanAll(false);
    }

    @Benchmark
    public int peer() {
        sightings = 0;
        peer.scanAll((moment, guard, target) -> sightings++);
        return sightings;
    }

    /** PhysX's single precision may flip a sighting that depends on a grazing ray, so one in 5,000 may differ. */
    private String requireAgreement() {
        Set<List<Integer>> theirs = new HashSet<>();
        peer.scanAll((moment, guard, target) -> theirs.add(List.of(moment * variant + guard, target)));
        Set<List<Integer>> ours = new HashSet<>();
        Scanner scanner = new Scanner();
        List<Viewpoint> views = watch.views();
        IntStream.range(0, views.size())
                .forEach(look -> scanner.seen(views.get(look)).forEach(target -> ours.add(List.of(look, target))));
        long differing = Stream.concat(ours.stream(), theirs.stream())
                .filter(pair -> ours.contains(pair) != theirs.contains(pair))
                .count();
        String summary = differing + " of " + ours.size() + " sightings differ";
        Reading.require(!ours.isEmpty() && differing * 5000 <= ours.size(), summary);
        return summary;
    }

    static void report(Jmh jmh, Consumer<Reading> table) {
        for (int guards : new int[] {50, 1000}) {
            ClosestPointBenchmark check = new ClosestPointBenchmark();
            check.variant = guards;
            check.setUp();
            String notes =
                    Watch.describe(check.watch.views().subList(0, 1000), false) + "; " + check.requireAgreement();
            table.accept(Reading.faster(
                    "A `closestPoint` scan, " + guards + " guards",
                    jmh.microseconds(ClosestPointBenchmark.class, "ours", Integer.toString(guards))
                            / check.watch.looks(),
                    jmh.microseconds(ClosestPointBenchmark.class, "peer", Integer.toString(guards))
                            / check.watch.looks(),
                    2.5,
                    notes));
        }
    }
}
