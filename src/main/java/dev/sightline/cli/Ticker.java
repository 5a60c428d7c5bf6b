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
final class Ticker implements Progress {
    private static final long BETWEEN_LINES = TimeUnit.SECONDS.toNanos(3);

    private final String work;
    private final Consumer<String> lines;
    private final AtomicLong due = new AtomicLong(System.nanoTime() + BETWEEN_LINES);

    Ticker(String work, Consumer<String> lines) {
        this.work = work;
        this.lines = lines;
    }

    @Override
    public void report(double share) {
        long now = System.nanoTime();
        long next = due.get();
        if (now - next >= 0 && due.compareAndSet(next, now + BETWEEN_LINES)) {
            lines.accept(work + ": " + Numbers.percent(share) + " done. Ctrl+C cancels.");
        }
    }
}
