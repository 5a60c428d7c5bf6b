package dev.sightline.ui.tasks;

import dev.sightline.edit.EditException;
import dev.sightline.io.FileException;
import dev.sightline.task.Background;
import dev.sightline.task.Progress;
import dev.sightline.ui.controls.Dialogs;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Does work with files in the background, in order, and shows a failure in a dialog. */
public final class FileTasks {
    /** Work under way. Only reading can be cancelled: a save is seen through. */
    public static final class Job {
        private final String description;
        private final boolean canCancel;
        private volatile double fraction = -1;
        private volatile boolean cancelled;

        private Job(String description, boolean canCancel) {
            this.description = description;
            this.canCancel = canCancel;
        }

        public String description() {
            return description;
        }

        public boolean canCancel() {
            return canCancel;
        }

        /** From 0 to 1, or negative for work that cannot tell. */
        public double fraction() {
            return fraction;
        }

        private void report(double done) {
            if (cancelled) {
                throw new CancellationException();
            }
            fraction = done;
        }
    }

    @FunctionalInterface
    public interface Work<T> {
        T run(Progress progress) throws FileException;
    }

    private final Dialogs dialogs;
    private final ScheduledExecutorService disk = Background.clock("sightline-files");
    private final ReadOnlyObjectWrapper<Optional<Job>> job = new ReadOnlyObjectWrapper<>(Optional.empty());

    public FileTasks(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    public ReadOnlyObjectProperty<Optional<Job>> jobProperty() {
        return job.getReadOnlyProperty();
    }

    public void cancel() {
        job.get().filter(Job::canCancel).ifPresent(running -> {
            running.cancelled = true;
            job.set(Optional.empty());
        });
    }

    /** Work that changes nothing, so that the designer, or the next job, may cancel it. {@code failure} heads its error. */
    public <T> void read(String description, String failure, Work<T> work, Consumer<T> done) {
        run(new Job(description, true), failure, work, done);
    }

    public <T> void write(String description, String failure, Work<T> work, Consumer<T> done) {
        run(new Job(description, false), failure, work, done);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It repeats until the thread is shut down.
    public void repeat(long millis, Runnable task) {
        disk.scheduleWithFixedDelay(task, millis, millis, TimeUnit.MILLISECONDS);
    }

    /** Cancels what can be, and sees a write through. */
    public void close() {
        cancel();
        if (!Background.finish(disk, 30)) {
            System.err.println("sightline: a file was still being written when the editor closed.");
        }
    }

    /** Runs on the window's thread once the work asked for so far has been handed back. */
    public void afterOthers(Runnable next) {
        disk.execute(() -> Platform.runLater(next));
    }

    private <T> void run(Job started, String failure, Work<T> work, Consumer<T> done) {
        cancel();
        job.set(Optional.of(started));
        disk.execute(() -> {
            Runnable outcome = attempt(started, failure, work, done);
            Platform.runLater(() -> {
                if (job.get().equals(Optional.of(started))) {
                    job.set(Optional.empty());
                }
                if (!started.cancelled) {
                    outcome.run();
                }
            });
        });
    }

    private <T> Runnable attempt(Job started, String failure, Work<T> work, Consumer<T> done) {
        try {
            T result = work.run(started::report);
            return () -> done.accept(result);
        } catch (EditException error) {
            return () -> dialogs.showError(failure, error.getMessage());
        } catch (FileException error) {
            return () -> dialogs.showError(failure, error.getMessage());
        } catch (CancellationException cancellation) {
            return () -> {};
        } catch (RuntimeException | VirtualMachineError unexpected) {
            return () -> Background.report(new IllegalStateException(failure + ": " + unexpected, unexpected));
        }
    }
}
