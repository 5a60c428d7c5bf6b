package dev.sightline.engine;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileException;
import dev.sightline.task.Background;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one background thread that paints pictures. The newest request cancels older ones, and idle time refines it. */
public final class Engine implements AutoCloseable {
    /** A request gets this long before a newer one may cancel it, or a steady drag would never see a picture. */
    private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(60);

    private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(150);
    private static final long REFINEMENT_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

    private final ExecutorService thread = Background.thread("sightline-engine");
    private final AtomicReference<@Nullable SnapshotRequest> pending = new AtomicReference<>();
    private final Consumer<EngineSnapshot> snapshots;
    private final Consumer<String> failures;
    private @Nullable SnapshotBuilder builder;

    /** Both consumers are called on the engine's thread. */
    public Engine(Consumer<EngineSnapshot> snapshots, Consumer<String> failures) {
        this.snapshots = snapshots;
        this.failures = failures;
    }

    public void submit(SnapshotRequest request) {
        if (pending.getAndSet(request) == null && !thread.isShutdown()) {
            thread.execute(this::processPending);
        }
    }

    private boolean isSuperseded() {
        return pending.get() != null || thread.isShutdown();
    }

    private void processPending() {
        SnapshotRequest request = requireNonNull(pending.getAndSet(null));
        long began = System.nanoTime();
        try {
            SnapshotBuilder current = builder != null ? builder : new SnapshotBuilder(request.source());
            builder = current;
            EngineSnapshot snapshot =
                    current.build(request, () -> isSuperseded() && System.nanoTime() - began > GRACE_NANOS);
            snapshots.accept(snapshot);
            // While time runs or a slider moves, refining would only take the processor from the next picture.
            for (long quietSince = System.nanoTime();
                    !isSuperseded() && System.nanoTime() - quietSince < IDLE_NANOS; ) {
                LockSupport.parkNanos(500_000);
            }
            long published = System.nanoTime();
            while (!snapshot.isFinal() && !isSuperseded()) {
                snapshot = current.refine(snapshot, this::isSuperseded);
                if (snapshot.isFinal() || System.nanoTime() - published > REFINEMENT_INTERVAL_NANOS) {
                    snapshots.accept(snapshot);
                    published = System.nanoTime();
                }
            }
        } catch (CancellationException superseded) {
            // The newer request is queued already.
        } catch (FileException error) {
            failures.accept(error.getMessage());
        } catch (RuntimeException | OutOfMemoryError failure) {
            builder = null;
            Background.report(failure);
            failures.accept("The scene could not be worked out: " + failure + ". It can still be edited and saved.");
        }
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
