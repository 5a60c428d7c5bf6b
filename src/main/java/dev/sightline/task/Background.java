package dev.sightline.task;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** Threads for work that must not hold up the window. */
public final class Background {
    private Background() {}

    /** One thread that does its tasks in order, and does not keep the program alive. */
    public static ExecutorService thread(String name) {
        return Executors.newSingleThreadExecutor(daemon(name));
    }

    /** The same, for tasks that wait or repeat. Those still waiting when it is shut down are dropped. */
    public static ScheduledExecutorService clock(String name) {
        ScheduledThreadPoolExecutor clock = new ScheduledThreadPoolExecutor(1, daemon(name));
        clock.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        return clock;
    }

    private static ThreadFactory daemon(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Lets the tasks that are due finish, and says whether they did in time. */
    public static boolean finish(ExecutorService thread, long seconds) {
        thread.shutdown();
        try {
            return thread.awaitTermination(seconds, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Hands a fault that was caught to whatever shows and logs those that are not. */
    public static void report(Throwable unexpected) {
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), unexpected);
    }
}
