package dev.sightline.engines;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A running Godot. Closing it ends the process. */
record GodotProcess(Process process, Path log) implements AutoCloseable {
    /** Only a hang takes this long. */
    static final Duration PATIENCE = Duration.ofMinutes(3);

    /** The lines that it has printed, without the engine's banner. */
    List<String> output() {
        try {
            return Files.readAllLines(log).stream()
                    .filter(line -> !line.isBlank() && !line.startsWith("Godot Engine v"))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Waits for something that must happen before Godot ends. */
    void await(String what, BooleanSupplier condition) {
        long began = System.nanoTime();
        boolean wasAlive = true;
        while (!condition.getAsBoolean()) {
            if (!wasAlive || System.nanoTime() - began > PATIENCE.toNanos()) {
                throw new AssertionError(
                        "Waited in vain for " + what + ". Godot printed:\n" + String.join("\n", output()));
            }
            wasAlive = process.isAlive();
            LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
        }
    }

    void awaitExit() {
        await("Godot to quit", () -> !process.isAlive());
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
