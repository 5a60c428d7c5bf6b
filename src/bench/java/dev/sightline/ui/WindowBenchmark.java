package dev.sightline.ui;

import dev.sightline.bench.Forks;
import dev.sightline.bench.Jmh;
import dev.sightline.bench.ResultRow;
import dev.sightline.text.Numbers;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.util.function.Consumer;

/** Measures play, and the window thread's part of a drag, in the real window. */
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

    private static double[] time(String... args) throws IOException, InterruptedException {
        return Forks.figuresOf(Forks.ownClassPath(), HEAP, WindowTimer.class, args);
    }
}
