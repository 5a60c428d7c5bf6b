package dev.sightline.ui.tasks;

import dev.sightline.task.Failure;
import dev.sightline.task.LatestTask;
import dev.sightline.task.Task;
import java.time.Duration;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/**
 * A {@link LatestTask} whose state controls can bind to, for an analysis or a preview that follows the designer's edits.
 * Call it on the JavaFX thread, where its results are delivered too.
 */
public final class LiveTask {
    /** Begins at once, and lets a superseded run deliver its first result, so that a drag shows results as it goes. */
    public static final LatestTask.Policy EAGER = new LatestTask.Policy(Duration.ZERO, Duration.ofSeconds(4));

    /** Waits until the starts have stopped coming. */
    public static final LatestTask.Policy DEBOUNCED = new LatestTask.Policy(Duration.ofMillis(300), Duration.ZERO);

    /** Begins at once, and delivers nothing from a superseded run. */
    public static final LatestTask.Policy IMMEDIATE = new LatestTask.Policy(Duration.ZERO, Duration.ZERO);

    private final LatestTask task;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper status = new ReadOnlyStringWrapper("");
    private Runnable restart = () -> {};

    public LiveTask(LatestTask.Policy policy) {
        task = new LatestTask("sightline-live-task", policy, Platform::runLater);
    }

    public <T> void start(LatestTask.Work<T> work, Consumer<T> onResult) {
        restart = () -> start(work, onResult);
        status.set("");
        busy.set(true);
        task.start(work, onResult, failure -> end(failure.map(Failure::message).orElse("")));
    }

    /** Starts work that has only one result. */
    public <T> void compute(Task.Work<T> work, Consumer<T> onResult) {
        start((progress, publish) -> publish.accept(work.run(progress)), onResult);
    }

    /** Calls the handler with the message whenever the work fails or the designer cancels it. */
    public void onFailure(Consumer<String> handler) {
        status.addListener((property, before, now) -> {
            if (!now.isEmpty()) {
                handler.accept(now);
            }
        });
    }

    private void end(String message) {
        busy.set(false);
        status.set(message);
    }

    /** Ends the work, and drops any result that is still on its way. */
    public void stop() {
        task.stop();
        end("");
    }

    /** Stops at the designer's wish, and says so, because what is left on show is unfinished. */
    public void cancel() {
        task.stop();
        end("Cancelled.");
    }

    /** Starts the latest work again. */
    public void retry() {
        restart.run();
    }

    public ReadOnlyBooleanProperty busyProperty() {
        return busy.getReadOnlyProperty();
    }

    /** Why the latest work did not finish, or else empty. */
    public ReadOnlyStringProperty statusProperty() {
        return status.getReadOnlyProperty();
    }

    public double fraction() {
        return task.fraction();
    }
}
