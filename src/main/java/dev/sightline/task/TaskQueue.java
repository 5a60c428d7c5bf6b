package dev.sightline.task;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Runs tasks one at a time, in order, on a daemon thread that exists only while there is work. All background work goes
 * through such a queue, so that every bug reaches the uncaught exception handler with its stack trace. Thread-safe.
 */
@SuppressWarnings(
        "FutureReturnValueIgnored") // Nothing is left in a future, because every task catches all that it throws.
public final class TaskQueue implements Executor {
    private final ScheduledThreadPoolExecutor executor;

    public TaskQueue(String threadName) {
        executor = new ScheduledThreadPoolExecutor(
                1,
                task -> {
                    Thread thread = new Thread(task, threadName);
                    thread.setDaemon(true);
                    return thread;
                },
                new ThreadPoolExecutor.DiscardPolicy());
        executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        executor.setKeepAliveTime(30, TimeUnit.SECONDS);
        executor.allowCoreThreadTimeOut(true);
    }

    /**
     * Runs work after a delay, and then calls either {@code onResult} or {@code onFailure} through {@code callbacks}.
     * Neither is called if the task has been cancelled by then.
     */
    public <T> void submit(
            Task task,
            Duration delay,
            Task.Work<T> work,
            Executor callbacks,
            Consumer<T> onResult,
            Consumer<Failure> onFailure) {
        schedule(delay, () -> {
            if (!task.isCancelled()) {
                Runnable callback = run(task, work, onResult, onFailure);
                callbacks.execute(() -> {
                    if (!task.isCancelled()) {
                        callback.run();
                    }
                });
            }
        });
    }

    private static <T> Runnable run(Task task, Task.Work<T> work, Consumer<T> onResult, Consumer<Failure> onFailure) {
        try {
            T result = work.run(task);
            return () -> onResult.accept(result);
        } catch (Exception | Error thrown) {
            Failure failure = Failure.of(thrown);
            if (!failure.expected() && !(thrown instanceof CancellationException && task.isCancelled())) {
                reportBug(thrown);
            }
            return () -> onFailure.accept(failure);
        }
    }

    @Override
    public void execute(Runnable work) {
        schedule(Duration.ZERO, work);
    }

    private void schedule(Duration delay, Runnable work) {
        executor.schedule(reporting(work), delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Repeats work until the queue is closed, with a pause of the given length before each run. */
    public void repeat(Duration pause, Runnable work) {
        executor.scheduleWithFixedDelay(reporting(work), pause.toNanos(), pause.toNanos(), TimeUnit.NANOSECONDS);
    }

    private static Runnable reporting(Runnable work) {
        return () -> {
            try {
                work.run();
            } catch (RuntimeException | Error thrown) {
                reportBug(thrown);
            }
        };
    }

    private static void reportBug(Throwable thrown) {
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), thrown);
    }

    /** Drops delayed and later tasks, waits for those that are due, and returns whether they finished in time. */
    public boolean close(Duration wait) {
        executor.shutdown();
        try {
            return executor.awaitTermination(wait.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
