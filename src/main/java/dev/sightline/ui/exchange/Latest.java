package dev.sightline.ui.exchange;

import dev.sightline.io.FileRefusal;
import dev.sightline.task.Progress;
import dev.sightline.ui.model.Background;
import dev.sightline.ui.model.Jobs;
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
final class Latest implements AutoCloseable {
    private final ExecutorService thread = Background.thread("sightline-preview");
    private final AtomicInteger newest = new AtomicInteger();
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();

    /** Calls {@code onSuccess} or {@code onFailure} on the JavaFX thread, unless a newer task is submitted first. */
    <T> void run(Jobs.Work<T> work, Consumer<T> done, Consumer<String> failed) {
        int mine = newest.incrementAndGet();
        Progress wanted = share -> {
            if (mine != newest.get()) {
                throw new CancellationException();
            }
        };
        busy.set(true);
        thread.execute(() -> {
            Runnable outcome = attempt(work, wanted, done, failed);
            Platform.runLater(() -> {
                if (mine == newest.get()) {
                    outcome.run();
                    busy.set(mine != newest.get());
                }
            });
        });
    }

    private static <T> Runnable attempt(Jobs.Work<T> work, Progress wanted, Consumer<T> done, Consumer<String> failed) {
        try {
            wanted.report(0);
            T result = work.run(wanted);
            return () -> done.accept(result);
        } catch (FileRefusal refusal) {
            return () -> failed.accept(refusal.getMessage());
        } catch (RuntimeException | OutOfMemoryError unexpected) {
            return () -> failed.accept("An unexpected error stopped the preview: " + unexpected);
        }
    }

    /** Runs another task on the same thread. Tasks submitted after the dialog has closed are dropped. */
    void execute(Runnable task) {
        if (!thread.isShutdown()) {
            thread.execute(task);
        }
    }

    ReadOnlyBooleanProperty busyProperty() {
        return busy.getReadOnlyProperty();
    }

    @Override
    public void close() {
        newest.incrementAndGet();
        thread.shutdown();
    }
}
