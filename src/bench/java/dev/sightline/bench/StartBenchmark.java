package dev.sightline.bench;

import java.awt.GraphicsEnvironment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Times the start of the packaged app and of the jar, against the earlier release's jar. scripts/bench makes the package. */
final class StartBenchmark {
    private static final Path APP = Path.of("target", "package", "sightline", "bin", "sightline");

    private StartBenchmark() {}

    static void report(Jmh jmh, Consumer<ResultRow> table) throws Exception {
        Release release = Release.find().orElse(null);
        if (release == null || !Files.isExecutable(APP) || GraphicsEnvironment.isHeadless()) {
            System.err.println("Skipped the start: it needs a display, the earlier release and the package for Linux.");
            return;
        }
        String scene = release.courtyard().toString();
        double[][] times = jmh.forks()
                .medians(
                        () -> time(APP.toString(), scene),
                        () -> time(Forks.java(), "-jar", "target/sightline.jar", scene),
                        () -> time(Forks.java(), "-jar", release.jar().toString(), scene));
        table.accept(ResultRow.speedup(
                "From start to the courtyard on screen, in the packaged app", times[0][0], times[2][0], 2, ""));
        table.accept(ResultRow.speedup("The same for the jar", times[1][0], times[2][0], 0, ""));
    }

    private static double[] time(String... command) throws Exception {
        return new double[] {StartTimer.microseconds(List.of(command))};
    }
}
