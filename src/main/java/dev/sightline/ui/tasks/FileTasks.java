package dev.sightline.ui.tasks;

import dev.sightline.task.Task;
import dev.sightline.task.TaskQueue;
import dev.sightline.ui.controls.Dialogs;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * Reads and writes files in the background, in the order asked for, and shows a failure in a dialog. Starting one task
 * never cancels another. Call it on the JavaFX thread, where results are delivered too.
 */
public final class FileTasks {
    /** A task that is running or waiting. Only reading can be cancelled, because a write must be seen through. */
    public record Entry(String description, boolean canCancel, Task task) {}

    private final Dialogs dialogs;
    private final TaskQueue queue = new TaskQueue("sightline-files");
    private final ObservableList<Entry> pending = FXCollections.observableArrayList();
    private final ObservableValue<Optional<Entry>> current =
            Bindings.createObjectBinding(() -> pending.stream().findFirst(), pending);

    public FileTasks(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    /** The task that is running now. */
    public ObservableValue<Optional<Entry>> currentProperty() {
        return current;
    }

    /** Cancels every read, and returns the ones that it cancelled. */
    public List<Entry> cancelReads() {
        List<Entry> reads = pending.stream().filter(Entry::canCancel).toList();
        reads.forEach(read -> read.task().cancel());
        pending.removeAll(reads);
        return reads;
    }

    /** Runs work that can be cancelled without harm. {@code errorHeading} heads the dialog if it fails. */
    public <T> void read(String description, String errorHeading, Task.Work<T> work, Consumer<T> onResult) {
        run(new Entry(description, true, new Task()), errorHeading, work, onResult);
    }

    public <T> void write(String description, String errorHeading, Task.Work<T> work, Consumer<T> onResult) {
        run(new Entry(description, false, new Task()), errorHeading, work, onResult);
    }

    private <T> void run(Entry entry, String errorHeading, Task.Work<T> work, Consumer<T> onResult) {
        pending.add(entry);
        queue.submit(
                entry.task(),
                Duration.ZERO,
                work,
                Platform::runLater,
                result -> {
                    pending.remove(entry);
                    onResult.accept(result);
                },
                failure -> {
                    pending.remove(entry);
                    // A bug has a dialog of its own, which names the error log.
                    if (failure.expected()) {
                        dialogs.showError(errorHeading, failure.message());
                    }
                });
    }

    /** Repeats work on the thread that reads and writes, so that it never overlaps a task. */
    public void repeat(Duration pause, Runnable work) {
        queue.repeat(pause, work);
    }

    /** Runs on the JavaFX thread once the results of all tasks started so far have been delivered. */
    public void afterOthers(Runnable next) {
        queue.execute(() -> Platform.runLater(next));
    }

    /** Cancels the reads, and waits for the writes. */
    public void close() {
        cancelReads();
        if (!queue.close(Duration.ofSeconds(30))) {
            System.err.println("sightline: a file was still being written when the editor closed.");
        }
    }
}
