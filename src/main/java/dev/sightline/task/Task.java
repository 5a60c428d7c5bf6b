package dev.sightline.task;

import java.util.OptionalLong;
import java.util.concurrent.CancellationException;

/**
 * The progress and the cancellation state of one piece of work. Cancelling is cooperative: the work stops at its next
 * {@link #report}. Thread-safe.
 */
public final class Task implements Progress {
    /** Work that may throw anything. {@link Failure#of} decides what the user is told. */
    @FunctionalInterface
    public interface Work<T> {
        T run(Progress progress) throws Exception;
    }

    private volatile double fraction = -1;
    private volatile boolean cancelled;
    private volatile OptionalLong deadline = OptionalLong.empty();

    @Override
    public void report(double done) {
        if (isCancelled()) {
            throw new CancellationException();
        }
        fraction = done;
    }

    /** Returns the latest reported fraction, from 0 to 1, or a negative number before the first report. */
    public double fraction() {
        return fraction;
    }

    public void cancel() {
        cancelled = true;
    }

    /** Cancels the task once {@link System#nanoTime()} reaches the given value. */
    void cancelAt(long nanoTime) {
        deadline = OptionalLong.of(nanoTime);
    }

    public boolean isCancelled() {
        return cancelled || (deadline.isPresent() && System.nanoTime() - deadline.getAsLong() >= 0);
    }
}
