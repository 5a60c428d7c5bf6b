package dev.sightline.engine;

import dev.sightline.io.FileException;
import dev.sightline.task.Failure;
import dev.sightline.task.LatestTask;
import dev.sightline.task.Progress;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds snapshots on a background thread. Each request gets a quick snapshot first, which is then refined for as long as no
 * newer request cancels the work.
 */
public final class Engine implements AutoCloseable {
    private static final LatestTask.Policy POLICY = new LatestTask.Policy(Duration.ZERO, Duration.ofMillis(60));
    private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(150);
    private static final long REFINEMENT_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

    private static final long MAX_HOLD_NANOS = TimeUnit.SECONDS.toNanos(4);

    private final LatestTask task = new LatestTask("sightline-engine", POLICY, Runnable::run);
    private final Consumer<EngineSnapshot> snapshots;
    private final Consumer<Failure> failures;
    private @Nullable SnapshotBuilder builder;
    private volatile long refinementHeldUntil = System.nanoTime();

    /** Both consumers are called on the engine's thread. */
    public Engine(Consumer<EngineSnapshot> snapshots, Consumer<Failure> failures) {
        this.snapshots = snapshots;
        this.failures = failures;
    }

    /** Puts off refining, by a few seconds at most, while the window has a better use for the processor. */
    public void holdRefinement(boolean held) {
        refinementHeldUntil = System.nanoTime() + (held ? MAX_HOLD_NANOS : 0);
    }

    public void submit(SnapshotRequest request) {
        task.start(
                (progress, publish) -> {
                    try {
                        process(request, progress, publish);
                    } catch (CancellationException superseded) {
                        throw superseded;
                    } catch (RuntimeException | Error failure) {
                        // The builder's caches may be half updated, so the next request starts from nothing.
                        builder = null;
                        throw failure;
                    }
                },
                snapshots,
                failure -> failure.ifPresent(failures));
    }

    private void process(SnapshotRequest request, Progress progress, Consumer<EngineSnapshot> publish)
            throws FileException {
        SnapshotBuilder current = builder != null && builder.source.equals(request.source())
                ? builder
                : new SnapshotBuilder(request.source());
        builder = current;
        EngineSnapshot snapshot = current.build(request, progress);
        publish.accept(snapshot);
        // While time runs or a slider moves, refining would only take the processor from the next snapshot.
        for (long idleSince = System.nanoTime();
                System.nanoTime() - idleSince < IDLE_NANOS || System.nanoTime() - refinementHeldUntil < 0; ) {
            progress.report(0);
            LockSupport.parkNanos(500_000);
        }
        long published = System.nanoTime();
        while (!snapshot.isFinal()) {
            progress.report(0);
            snapshot = current.refine(snapshot, progress);
            if (snapshot.isFinal() || System.nanoTime() - published > REFINEMENT_INTERVAL_NANOS) {
                publish.accept(snapshot);
                published = System.nanoTime();
            }
        }
    }

    @Override
    public void close() {
        task.close();
    }
}
