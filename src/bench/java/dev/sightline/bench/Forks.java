package dev.sightline.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Repeats a measurement in new JVMs, and takes the median. One JVM can compile the same code better than the next, and a shared
 * machine's speed drifts, so what is to be compared is measured in turn.
 */
public record Forks(int count) {
    /** One measurement in a JVM of its own. It may give several figures. */
    public interface Measurement {
        double[] take() throws Exception;
    }

    /** For each measurement, the median of each of its figures. */
    public double[][] medians(Measurement... measurements) throws Exception {
        double[][][] taken = new double[measurements.length][count][];
        for (int fork = 0; fork < count; fork++) {
            for (int i = 0; i < measurements.length; i++) {
                taken[i][fork] = measurements[i].take();
            }
        }
        return Stream.of(taken)
                .map(forks -> IntStream.range(0, forks[0].length)
                        .mapToDouble(figure -> median(Stream.of(forks).mapToDouble(figures -> figures[figure])))
                        .toArray())
                .toArray(double[][]::new);
    }

    public static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** Runs a main class, and returns the numbers on the last line that it prints. */
    public static double[] figuresOf(String classPath, String heap, Class<?> main, String... args)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(java(), "-Xmx" + heap, "-cp", classPath, main.getName()));
        command.addAll(List.of(args));
        return Pattern.compile(" ")
                .splitAsStream(outputOf(command).lines().reduce("", (earlier, later) -> later))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    static String outputOf(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        ResultRow.require(process.waitFor() == 0, "This failed: " + command + "\n" + output);
        return output;
    }

    public static String ownClassPath() {
        return System.getProperty("java.class.path");
    }
}
