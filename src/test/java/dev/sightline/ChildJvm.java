package dev.sightline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a main class in a child JVM, for tests that need another heap size or locale, or that kill the process. */
public final class ChildJvm {
    private ChildJvm() {}

    public static ProcessBuilder of(List<String> options, Class<?> main, Object... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Most children end too soon for the optimising compiler to pay. An option can overrule this.
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(main.getName());
        Arrays.stream(args).map(Object::toString).forEach(command::add);
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    /**
     * Runs the class and returns all its output. It must exit by itself with this status. The timeout only turns a hang
     * into a failure.
     */
    public static String run(int status, List<String> options, Class<?> main, Object... args)
            throws IOException, InterruptedException {
        Path log = Files.createTempFile("sightline", ".log");
        Process java = of(options, main, args).redirectOutput(log.toFile()).start();
        try {
            boolean ended = java.waitFor(15, TimeUnit.MINUTES);
            String output = Files.readString(log);
            assertThat(ended).as("ends by itself: %s", output).isTrue();
            assertThat(java.exitValue()).as(output).isEqualTo(status);
            return output;
        } finally {
            java.destroyForcibly();
            Files.delete(log);
        }
    }
}
