package dev.sightline.ui.tasks;

import dev.sightline.io.FileException;
import dev.sightline.task.Background;
import dev.sightline.task.Progress;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;

/**
 * Runs a dialog's tasks on a background thread. A new task cancels the earlier ones, so only the latest result is
 * delivered.
 */
public final class LatestTask implements AutoCloseable {
    private final ExecutorService executor = Background.thread("sightline-preview");
    private final AtomicInteger latestId = new AtomicInteger();
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();

    /** Calls {@code onSuccess} or {@code onFailure} on the JavaFX thread, unless a newer task is submitted first. */
    public <T> void run(FileTasks.Work<T> work, Consumer<T> onSuccess, Consumer<String> onFailure) {
        int id = latestId.incrementAndGet();
        Progress progress = fraction -> {
            if (id != latestId.get()) {
                throw new CancellationException();
            }
        };
        busy.set(true);
        executor.execute(() -> {
            Runnable callback = attempt(work, progress, onSuccess, onFailure);
            Platform.runLater(() -> {
                if (id == latestId.get()) {
                    callback.run();
                    busy.set(id != latestId.get());
                }
            });
        });
    }

    private static <T> Runnable attempt(
            FileTasks.Work<T> work, Progress progress, Consumer<T> onSuccess, Consumer<String> onFailure) {
        try {
            progress.report(0);
            T result = work.run(progress);
            return () -> onSuccess.accept(result);
        } catch (FileException error) {
            return () -> onFailure.accept(error.getMessage());
        } catch (RuntimeException | OutOfMemoryError unexpected) {
            return () -> onFailure.accept("An unexpected error stopped the preview: " + unexpected);
        }
    }

    /** Runs another task on the same thread. Tasks submitted after the dialog has closed are dropped. */
    public void execute(Runnable task) {
        if (!executor.isShutdown()) {
            executor.execute(task);
        }
    }

    public ReadOnlyBooleanProperty busyProperty() {
        return busy.getReadOnlyProperty();
    }

    @Override
    public void close() {
        latestId.incrementAndGet();
        executor.shutdown();
    }
}
