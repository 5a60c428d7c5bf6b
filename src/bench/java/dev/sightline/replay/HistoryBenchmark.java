package dev.sightline.replay;

import dev.sightline.bench.ResultRow;
import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.io.FileException;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.ui.files.Sample;
import dev.sightline.world.Level;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Measures what history costs on the crowd sample, with every guard given the guard's tree.  */
public final class HistoryBenchmark {
    private static final int TICKS = 30_000;
    private static final int SEEKS = 300;

    private HistoryBenchmark() {}

    private static double heapMegabytes() {
        IntStream.range(0, 3).forEach(i -> System.gc());
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6;
    }

    public static void report(Consumer<ResultRow> table) throws FileException {
        Scene crowd = Sample.CROWD.open().level().scene();
        Scene withBehaviours = crowd.with(
                Scene.ENTITIES,
                crowd.entities().stream()
                        .map(entity -> entity.sensors().isEmpty() ? entity : BehaviourTemplate.GUARD.applyTo(entity))
                        .toList());
        Run run = new Run(new Simulation(Level.of(withBehaviours, Map.of())));
        double empty = heapMegabytes();
        run.playTo(TICKS / 3, Progress.NONE);
        long began = System.nanoTime();
        run.playTo(TICKS, Progress.NONE);
        double hundredTicks = (System.nanoTime() - began) / 1e6 / (TICKS * 2.0 / 3) * 100;
        double history = heapMegabytes() - empty;
        double[] seeks = new Random(1)
                .ints(SEEKS, 0, TICKS)
                .mapToDouble(tick -> {
                    long start = System.nanoTime();
                    run.stateAt(tick, Progress.NONE);
                    return (System.nanoTime() - start) / 1e6;
                })
                .sorted()
                .toArray();
        table.accept(row("History of " + TICKS + " ticks", ResultRow.formatNumber(history) + " MB", ""));
        table.accept(row("Playing 100 ticks", ResultRow.formatTime(1e3 * hundredTicks), ""));
        table.accept(row(
                "A seek",
                ResultRow.formatTime(1e3 * seeks[SEEKS / 2]),
                "the median; " + ResultRow.formatTime(1e3 * seeks[SEEKS * 99 / 100]) + " at the 99th percentile"));
        run.playTo(5 * TICKS, Progress.NONE);
        // Measured before the run's last use, so that it cannot have been collected.
        double longer = heapMegabytes() - empty;
        table.accept(row("History of " + run.playedTo() + " ticks", ResultRow.formatNumber(longer) + " MB", ""));
    }

    private static ResultRow row(String work, String value, String notes) {
        return new ResultRow(work, value, "", "", "", true, notes);
    }
}
