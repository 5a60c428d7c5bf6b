package dev.sightline.replay;

import dev.sightline.edit.ReadyTree;
import dev.sightline.io.FileRefusal;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.ui.model.Sample;
import dev.sightline.world.Level;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Measures what history costs on the crowd sample, with every guard given the guard's tree. Run by scripts/bench. */
public final class HistoryBenchmark {
    private static final int TICKS = 30_000;
    private static final int SEEKS = 300;

    private HistoryBenchmark() {}

    private static double heapMegabytes() {
        IntStream.range(0, 3).forEach(i -> System.gc());
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6;
    }

    public static void main(String[] args) throws FileRefusal {
        Scene crowd = Sample.CROWD.open().level().scene();
        Scene minded = crowd.with(
                Scene.ENTITIES,
                crowd.entities().stream()
                        .map(entity -> entity.sensors().isEmpty() ? entity : ReadyTree.GUARD.giveTo(entity))
                        .toList());
        Run run = new Run(new Simulation(Level.of(minded, Map.of())));
        double empty = heapMegabytes();
        run.playTo(TICKS / 3, () -> false);
        long began = System.nanoTime();
        run.playTo(TICKS, () -> false);
        double hundredTicks = (System.nanoTime() - began) / 1e6 / (TICKS * 2.0 / 3) * 100;
        double history = heapMegabytes() - empty;
        double[] seeks = new Random(1)
                .ints(SEEKS, 0, TICKS)
                .mapToDouble(tick -> {
                    long start = System.nanoTime();
                    run.stateAt(tick, () -> false);
                    return (System.nanoTime() - start) / 1e6;
                })
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "history of %d ticks: %.1f MB%nplaying 100 ticks: %.1f ms%na seek: median %.1f ms, 99th percentile %.1f ms%n",
                TICKS,
                history,
                hundredTicks,
                seeks[SEEKS / 2],
                seeks[SEEKS * 99 / 100]);
        run.playTo(5 * TICKS, () -> false);
        // Measured before the run's last use, so that it cannot have been collected.
        double longer = heapMegabytes() - empty;
        System.out.printf(Locale.ROOT, "history of %d ticks: %.1f MB%n", run.playedTo(), longer);
    }
}
