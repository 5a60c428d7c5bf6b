package dev.sightline.ui;

import dev.sightline.bench.Forks;
import dev.sightline.bench.Jmh;
import dev.sightline.bench.ResultRow;
import dev.sightline.bench.ScaleBenchmark;
import dev.sightline.text.Numbers;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Measures play, and the window thread's part of a drag and of editing everything at once, in the real window. */
public final class WindowBenchmark {
    private static final String HEAP = "3g";

    /** Times on the window's thread that are within this factor of each other count as the same. */
    private static final double SAME = 1.25;

    private WindowBenchmark() {}

    public static void report(Jmh jmh, Consumer<ResultRow> table) throws Exception {
        if (GraphicsEnvironment.isHeadless()) {
            System.err.println("Skipped the window: there is no display.");
            return;
        }
        double[] play = jmh.forks().medians(() -> time(WindowTimer.PLAY))[0];
        table.accept(new ResultRow(
                "Playing the crowd sample in the window",
                ResultRow.formatNumber(play[1]) + " pictures a second",
                "",
                Numbers.rounded(play[0], 2) + "× real time",
                "1×",
                play[0] > 0.97,
                ""));
        double[][] drags =
                jmh.forks().medians(() -> time(WindowTimer.DRAG, "100000"), () -> time(WindowTimer.DRAG, "10000"));
        for (int i = 0; i < 2; i++) {
            table.accept(ResultRow.atMost(
                    "The window's thread in a step of dragging a " + (i == 0 ? "slider" : "wall")
                            + ", among 100,000 boxes against 10,000",
                    drags[0][i],
                    drags[1][i],
                    SAME));
        }
    }

    public static void reportSelectAll(Jmh jmh, Consumer<ResultRow> table) throws Exception {
        if (GraphicsEnvironment.isHeadless()) {
            System.err.println("Skipped selecting everything: there is no display.");
            return;
        }
        double[][] times = jmh.forks()
                .medians(() -> time(WindowTimer.SELECT_ALL, "10000"), () -> time(WindowTimer.SELECT_ALL, "1000"));
        List<String> steps = List.of("selecting everything", "moving it", "undoing that");
        for (int i = 0; i < steps.size(); i++) {
            table.accept(ResultRow.atMost(
                    "Ten times the entities: the window's thread in " + steps.get(i),
                    times[0][i],
                    times[1][i],
                    ScaleBenchmark.MAX_RATIO));
        }
    }

    private static double[] time(String... args) throws IOException, InterruptedException {
        return Forks.figuresOf(Forks.ownClassPath(), HEAP, WindowTimer.class, args);
    }
}
