package dev.sightline.bench;

import dev.sightline.replay.Run;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.world.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Times one simulated second of 1,000 patrolling guards and 200 targets among 10,000 boxes, recording the history as
 * the editor does.
 */
@State(Scope.Thread)
public class CrowdBenchmark {
    private static final int TICKS = 50;
    private static final String PLAIN = "plain";
    private static final String AWARE = "aware";
    private static final String NIGHT = "night";
    private static final double MAX_NIGHT_RATIO = 1.5;

    @Param(PLAIN)
    public String variant;

    private Run run;

    @Setup
    public void setUp() {
        BenchmarkLevelBuilder builder = BenchmarkLevelBuilder.patrolled(10_000, 1000, 200);
        BenchmarkLevelBuilder varied = switch (variant) {
            case AWARE -> builder.withAwareness();
            case NIGHT -> builder.atNight(200);
            default -> builder;
        };
        run = new Run(new Simulation(varied.level()));
    }

    @Benchmark
    public int second() {
        run.playTo(run.playedTo() + TICKS, Progress.NONE);
        return run.playedTo();
    }

    static void report(Jmh jmh, Consumer<ResultRow> table) {
        double[] seconds = jmh.microseconds(Stream.of(PLAIN, AWARE, NIGHT)
                .map(variant ->
                        Jmh.Case.of(CrowdBenchmark.class, "second", variant).withWarmup(12))
                .toArray(Jmh.Case[]::new));
        double plain = seconds[0];
        for (String variant : List.of(PLAIN, AWARE)) {
            CrowdBenchmark check = new CrowdBenchmark();
            check.variant = variant;
            check.setUp();
            Simulation simulation = check.run.simulation();
            World world = simulation.world(check.run.stateAt(TICKS, Progress.NONE));
            double second = variant.equals(PLAIN) ? plain : seconds[1];
            table.accept(new ResultRow(
                    variant.equals(PLAIN) ? "A tick of 1,000 guards" : "The same, each with an awareness meter",
                    ResultRow.formatTime(second / TICKS),
                    "",
                    ResultRow.formatRatio(1e6 / second) + " real time",
                    "5×",
                    second <= 2e5,
                    ScanFixture.describe(
                            simulation.sensors().stream()
                                    .map(sensor -> sensor.viewIn(world))
                                    .toList(),
                            variant.equals(AWARE))));
        }
        double night = seconds[2];
        table.accept(new ResultRow(
                "The 1,000 guards at night, with 200 lamps, hearing and footsteps",
                ResultRow.formatTime(night / TICKS),
                "",
                Numbers.rounded(night / plain, 2) + "× the plain tick",
                "at most " + MAX_NIGHT_RATIO + "×",
                night <= MAX_NIGHT_RATIO * plain,
                "Ambient light 0.1, dark sight 0.4, lamps of 12 m, footsteps of 6 m"));
    }
}
