package dev.sightline.task;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Collects what background work reports as a bug, which in the editor goes to the error log. */
public final class UncaughtErrors {
    private final List<Throwable> reported = new CopyOnWriteArrayList<>();

    /** Call it from inside the work, so that only that queue's thread is affected. */
    public void collectFromThisThread() {
        Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> reported.add(error));
    }

    public List<Throwable> reported() {
        return reported;
    }
}
