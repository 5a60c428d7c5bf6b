package dev.sightline.cli;

import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * Prints a task's progress on standard error, at most once every three seconds, so a quick task prints nothing.
 * Thread-safe.
 */
final class ConsoleProgress implements Progress {
    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final String taskName;
    private final Consumer<String> output;
    private final AtomicLong nextLineNanos = new AtomicLong(System.nanoTime() + INTERVAL_NANOS);

    ConsoleProgress(String taskName, Consumer<String> output) {
        this.taskName = taskName;
        this.output = output;
    }

    @Override
    public void report(double fraction) {
        long now = System.nanoTime();
        long next = nextLineNanos.get();
        if (now - next >= 0 && nextLineNanos.compareAndSet(next, now + INTERVAL_NANOS)) {
            output.accept(taskName + ": " + Numbers.percent(fraction) + " done. Ctrl+C cancels.");
        }
    }
}
