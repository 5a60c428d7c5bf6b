package dev.sightline.task;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Runs work of which only the newest request matters, such as the analysis that follows a dragged slider. Each start
 * supersedes the one before. Runs never overlap, so they can share caches that are not thread-safe. Start and stop it
 * from one thread.
 */
public final class LatestTask implements AutoCloseable {
    /**
     * How a stream of starts is handled.
     *
     * @param delay how long a run waits before it begins, which debounces the stream
     * @param grace how long a superseded run may go on to publish its first result. Without it, a steady drag would
     *     cancel every run and show nothing. It doubles whenever it was too short, up to eight times this value.
     */
    public record Policy(Duration delay, Duration grace) {}

    /** Work that may publish any number of results, each better than the last. */
    @FunctionalInterface
    public interface Work<T> {
        void run(Progress progress, Consumer<T> publish) throws Exception;
    }

    private static final class Run {
        final Task task = new Task();
        volatile long began;
        volatile boolean published;
    }

    private final TaskQueue queue;
    private final Policy policy;
    private final Executor callbacks;
    private final AtomicInteger stops = new AtomicInteger();
    private volatile Run newest = new Run();
    private volatile Run running = newest;
    private volatile int graceFactor = 1;

    /** Results and endings are delivered through {@code callbacks}. */
    public LatestTask(String threadName, Policy policy, Executor callbacks) {
        queue = new TaskQueue(threadName);
        this.policy = policy;
        this.callbacks = callbacks;
    }

    /** Starts work. {@code onEnd} is called, with any failure, only if the run is neither superseded nor stopped. */
    public <T> void start(Work<T> work, Consumer<T> onResult, Consumer<Optional<Failure>> onEnd) {
        Run previous = newest;
        Run run = new Run();
        newest = run;
        if (previous == running && !previous.published) {
            previous.task.cancelAt(previous.began + graceFactor * policy.grace().toNanos());
        } else {
            previous.task.cancel();
        }
        int stopsAtStart = stops.get();
        Consumer<T> publish = result -> {
            run.published = true;
            if (run != newest) {
                run.task.cancel();
            }
            callbacks.execute(() -> {
                if (stops.get() == stopsAtStart
                        && (run == newest || !policy.grace().isZero())) {
                    onResult.accept(result);
                }
            });
        };
        Consumer<Optional<Failure>> end = failure -> {
            if (run == newest) {
                onEnd.accept(failure);
            }
        };
        queue.submit(
                run.task,
                policy.delay(),
                progress -> execute(run, work, publish),
                callbacks,
                end,
                failure -> end.accept(Optional.of(failure)));
    }

    private <T> Optional<Failure> execute(Run run, Work<T> work, Consumer<T> publish) throws Exception {
        run.began = System.nanoTime();
        running = run;
        try {
            work.run(run.task, publish);
            return Optional.empty();
        } finally {
            graceFactor = run.published || run == newest ? 1 : Math.min(8, 2 * graceFactor);
        }
    }

    /** Returns how far the current run is, from 0 to 1. */
    public double fraction() {
        return Math.max(0, running.task.fraction());
    }

    /** Cancels the work, and drops any result that is still on its way. */
    public void stop() {
        stops.incrementAndGet();
        newest.task.cancel();
        running.task.cancel();
    }

    @Override
    public void close() {
        stop();
        queue.close(Duration.ZERO);
    }
}
