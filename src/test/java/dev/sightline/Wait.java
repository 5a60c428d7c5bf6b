package dev.sightline;

import static org.assertj.core.api.Assertions.fail;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Waits for a condition while the product works, and fails within seconds once it has stopped working. Idleness is
 * counted in polls and read from thread states, not from a clock, so a slow or busy machine only makes a wait longer.
 *
 * @param idlePolls how many polls in a row may find the product idle
 * @param limit how long the product may work without meeting the condition
 */
public record Wait(int idlePolls, Duration limit) {
    private static final Duration PAUSE = Duration.ofMillis(10);

    /** Allows at least five idle seconds, which is well over the product's debounces and its poll for changed files. */
    public static final Wait DEFAULT = new Wait(500, Duration.ofMinutes(5));

    /** {@code what} describes the condition, for the message of a failure. */
    public void until(Supplier<String> what, BooleanSupplier condition) {
        long began = System.nanoTime();
        int idle = 0;
        while (!condition.getAsBoolean()) {
            // Reading the threads' stacks pauses them all, so it waits a little after each sign of work.
            if (++idle > idlePolls / 10 && !workingThreads().isEmpty()) {
                idle = 0;
            }
            Duration waited = Duration.ofNanos(System.nanoTime() - began);
            if (idle > idlePolls || waited.compareTo(limit) > 0) {
                fail(
                        "Waited %d s for %s%n%s",
                        waited.toSeconds(),
                        what.get(),
                        idle > idlePolls ? "Nothing is working on it." : "Still working: " + workingThreads());
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    /** The other threads that are in the project's code and are running, or would be if they had a core. */
    private static List<String> workingThreads() {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(entry -> !entry.getKey().equals(Thread.currentThread())
                        && entry.getKey().getState() == Thread.State.RUNNABLE
                        && Arrays.stream(entry.getValue())
                                .anyMatch(frame -> frame.getClassName().startsWith("dev.sightline.")))
                .map(entry -> entry.getKey().getName())
                .toList();
    }
}
