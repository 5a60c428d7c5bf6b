package dev.sightline.ui.tasks;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.nav.GridTimeline;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/**
 * An analysis that follows the scene in the background, on all cores. Each start replaces the one before. Only the
 * window's thread may call it, and results are handed over there.
 */
public final class LiveTask {
    /** How work treats a stream of starts, as from a dragged slider. */
    public enum Pace {
        /** Begins at once, and is given a moment for its first result before the next start cancels it. */
        EAGER,
        /** Waits until the starts have stopped coming. */
        PATIENT
    }

    /** Work that may publish any number of results, each better than the last. */
    @FunctionalInterface
    public interface Work<T> {
        void run(Progress progress, Consumer<T> publish);
    }

    private static final long FIRST_GRACE = TimeUnit.SECONDS.toNanos(4);
    private static final long QUIET = TimeUnit.MILLISECONDS.toNanos(300);

    private final class Attempt {
        private volatile long began = System.nanoTime();
        private volatile boolean replaced;
        private volatile boolean stopped;
        private volatile boolean published;

        void report(double done) {
            if (stopped || (replaced && (pace == Pace.PATIENT || published || System.nanoTime() - began > grace))) {
                throw new CancellationException();
            }
            fraction = done;
        }
    }

    private final Pace pace;
    private final ForkJoinPool cores = new ForkJoinPool();
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper status = new ReadOnlyStringWrapper("");
    private final List<Attempt> unfinished = new ArrayList<>();
    private CompletableFuture<?> queue = CompletableFuture.completedFuture(true);
    private Runnable restart = () -> {};
    private Optional<GridTimeline> navigation = Optional.empty();
    private volatile double fraction;

    /** It doubles whenever it was too short, or on a slow machine a drag would never show a result. */
    private volatile long grace = FIRST_GRACE;

    public LiveTask(Pace pace) {
        this.pace = pace;
    }

    public <T> void start(Work<T> work, Consumer<T> results) {
        unfinished.forEach(earlier -> earlier.replaced = true);
        Attempt run = new Attempt();
        unfinished.add(run);
        restart = () -> start(work, results);
        status.set("");
        busy.set(true);
        queue = queue.handleAsync(
                (ignored, failure) -> {
                    String outcome = attempt(run, work, results);
                    Platform.runLater(() -> finish(run, outcome));
                    return true;
                },
                cores);
    }

    private <T> String attempt(Attempt run, Work<T> work, Consumer<T> results) {
        try {
            while (pace == Pace.PATIENT && System.nanoTime() - run.began < QUIET && !run.replaced) {
                LockSupport.parkNanos(QUIET / 30);
            }
            if (!run.replaced) {
                run.began = System.nanoTime();
                run.report(0);
                work.run(run::report, result -> {
                    run.published = true;
                    grace = FIRST_GRACE;
                    Platform.runLater(() -> {
                        if (!run.stopped && (pace == Pace.EAGER || !run.replaced)) {
                            results.accept(result);
                        }
                    });
                });
            }
            return "";
        } catch (CancellationException unwanted) {
            grace = run.published || run.stopped || pace == Pace.PATIENT
                    ? FIRST_GRACE
                    : Math.min(8 * FIRST_GRACE, 2 * grace);
            return "";
        } catch (AnalysisException error) {
            return error.getMessage();
        } catch (RuntimeException | OutOfMemoryError unexpected) {
            return "An unexpected error stopped it: " + unexpected;
        }
    }

    private void finish(Attempt run, String outcome) {
        unfinished.remove(run);
        if (!run.replaced && !run.stopped) {
            status.set(outcome);
            busy.set(false);
        }
    }

    /** Ends the work, and drops any result that is still on its way. */
    public void stop() {
        unfinished.forEach(attempt -> attempt.stopped = true);
        status.set("");
        busy.set(false);
    }

    /** The same at the designer's wish, so that what is left on show is known to be unfinished. */
    public void cancel() {
        stop();
        status.set("Cancelled.");
    }

    /** Starts the latest work anew. */
    public void retry() {
        restart.run();
    }

    /** For the work itself: a level's navigation, built on that of the level which it last asked about. */
    public Optional<GridTimeline> navigationOf(Level level) {
        navigation = GridTimeline.of(level, navigation);
        return navigation;
    }

    public ReadOnlyBooleanProperty busyProperty() {
        return busy.getReadOnlyProperty();
    }

    /** Why the latest work did not finish, or else empty. */
    public ReadOnlyStringProperty statusProperty() {
        return status.getReadOnlyProperty();
    }

    public double fraction() {
        return fraction;
    }
}
