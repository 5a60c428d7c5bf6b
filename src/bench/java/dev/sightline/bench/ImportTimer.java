package dev.sightline.bench;

import dev.sightline.cli.Main;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Times the whole import command in a new JVM, since an import runs once and never with warm code. */
final class ImportTimer {
    interface LevelWriter {
        /** Writes a level into an empty folder, and returns its file. */
        Path write(Path folder) throws IOException;
    }

    private static final int RUNS = 5;

    private ImportTimer() {}

    /** The median time in seconds. Each run must print {@code expected}, to show that it did the work. */
    static double seconds(LevelWriter writer, List<String> javaOptions, String expected)
            throws IOException, InterruptedException {
        return TemporaryFolder.use(folder -> {
            Path level = writer.write(folder);
            double[] times = new double[RUNS];
            for (int run = 0; run < RUNS; run++) {
                List<String> command = new ArrayList<>(List.of(Forks.java()));
                command.addAll(javaOptions);
                command.addAll(List.of(
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "import",
                        level.toString(),
                        "--out",
                        folder.resolve(run + ".scene.json").toString()));
                long start = System.nanoTime();
                Process process =
                        new ProcessBuilder(command).redirectErrorStream(true).start();
                String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
                ResultRow.require(process.waitFor() == 0 && output.contains(expected), output);
                times[run] = (System.nanoTime() - start) / 1e9;
            }
            Arrays.sort(times);
            return times[RUNS / 2];
        });
    }
}
