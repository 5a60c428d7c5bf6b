package dev.sightline.analysis;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.CoverageQuery;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.analysis.sneak.Safety;
import dev.sightline.analysis.sneak.SneakQuery;
import dev.sightline.analysis.sneak.SneakResult;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Times the heat maps and sneaks on {@link RandomEncounters#large()} over 1,500 ticks. See docs/performance.md. */
public final class AnalysisBenchmark {
    private static final int TICKS = 1500;
    private static final int RUNS = 5;

    private AnalysisBenchmark() {}

    public static void main(String[] args) {
        Level level = RandomEncounters.large();
        time(
                "first coarse heat map, in a JVM that has just started",
                () -> heatMap(level, Coverage.refinementStrides(TICKS).get(0)));
        time("full heat map", () -> heatMap(level, 1));
        time(
                "first coarse heat map, once warm",
                () -> heatMap(level, Coverage.refinementStrides(TICKS).get(0)));
        Level aware = RandomEncounters.withMeters(level);
        time("full heat map, with awareness", () -> heatMap(aware, 1));
        time("time to alert", () -> timeToAlert(aware));
        time("sneak across", () -> sneak(level, TICKS, Safety.EARLIEST));
        time("safest sneak across", () -> sneak(level, TICKS, Safety.SAFEST));
        time("sneak across, with twice the time", () -> sneak(level, 2 * TICKS, Safety.EARLIEST));
        time("safest sneak across, with twice the time", () -> sneak(level, 2 * TICKS, Safety.SAFEST));
        time("sneak with too little time", () -> sneak(level, 1000, Safety.EARLIEST));
        // The guards stay where they were, so the cells in view hardly change.
        GridSettings wider = level.scene().get(Scene.GRID).with(GridSettings.SIZE, List.of(256L, 256L));
        Level sixteenfold = level.updated(level.scene().with(Scene.GRID, wider), level.meshes());
        time("full heat map, 16 times the cells", () -> heatMap(sixteenfold, 1));
    }

    private static CoverageQuery queryOn(Level level, GridTimeline navigation) {
        TargetProxy player = RandomEncounters.player(level);
        return new CoverageQuery(player, CoverageQuery.gridWithout(player, navigation), TICKS, false, false);
    }

    private static String heatMap(Level level, int stride) {
        GridTimeline navigation = GridTimeline.of(level).orElseThrow();
        return Coverage.measure(queryOn(level, navigation), Optional.of(navigation), stride, Progress.NONE)
                .sentence(Measure.EXPOSURE);
    }

    private static String timeToAlert(Level level) {
        GridTimeline navigation = GridTimeline.of(level).orElseThrow();
        return Coverage.measureWithAlert(queryOn(level, navigation), Optional.of(navigation), 1, Progress.NONE)
                .sentence(Measure.ALERT);
    }

    private static String sneak(Level level, int ticks, Safety safety) {
        SneakQuery query = new SneakQuery(
                RandomEncounters.player(level),
                new Destination.Point(new Vec3(63.5, 0, 63.5), false),
                ticks,
                false,
                safety);
        return SneakResult.search(query, GridTimeline.of(level).orElseThrow(), Progress.NONE)
                .sentence();
    }

    private static double cpuSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }

    /** The first run is given apart, since it includes compiling the code. */
    private static void time(String name, Supplier<String> work) {
        double[] wall = new double[1 + RUNS];
        double[] cpu = new double[1 + RUNS];
        String answer = "";
        for (int run = 0; run <= RUNS; run++) {
            double cpuBefore = cpuSeconds();
            long began = System.nanoTime();
            answer = work.get();
            wall[run] = (System.nanoTime() - began) / 1e9;
            cpu[run] = cpuSeconds() - cpuBefore;
        }
        Arrays.sort(wall, 1, wall.length);
        Arrays.sort(cpu, 1, cpu.length);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.2f s (CPU %.2f s), first run %.2f s (CPU %.2f s)%n    %s%n",
                name,
                wall[1 + RUNS / 2],
                cpu[1 + RUNS / 2],
                wall[0],
                cpu[0],
                answer);
    }
}
