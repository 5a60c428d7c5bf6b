package dev.sightline.ui.model;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileRefusal;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one background thread that paints pictures. The newest request cancels older ones, and idle time refines it. */
final class Engine implements AutoCloseable {
    /** A request gets this long before a newer one may cancel it, or a steady drag would never see a picture. */
    private static final long GRACE = TimeUnit.MILLISECONDS.toNanos(60);

    private static final long QUIET = TimeUnit.MILLISECONDS.toNanos(150);
    private static final long BETWEEN_REFINEMENTS = TimeUnit.MILLISECONDS.toNanos(150);

    private final ExecutorService thread = Background.thread("sightline-engine");
    private final AtomicReference<@Nullable Request> waiting = new AtomicReference<>();
    private final Consumer<Picture> pictures;
    private final Consumer<String> failures;
    private @Nullable Painter painter;

    /** Both consumers are called on the engine's thread. */
    Engine(Consumer<Picture> pictures, Consumer<String> failures) {
        this.pictures = pictures;
        this.failures = failures;
    }

    void submit(Request request) {
        if (waiting.getAndSet(request) == null && !thread.isShutdown()) {
            thread.execute(this::serve);
        }
    }

    private boolean isSuperseded() {
        return waiting.get() != null || thread.isShutdown();
    }

    private void serve() {
        Request request = requireNonNull(waiting.getAndSet(null));
        long began = System.nanoTime();
        try {
            Painter current = painter != null ? painter : new Painter(request.source());
            painter = current;
            Picture picture = current.paint(request, () -> isSuperseded() && System.nanoTime() - began > GRACE);
            pictures.accept(picture);
            // While time runs or a slider moves, refining would only take the processor from the next picture.
            for (long quietSince = System.nanoTime(); !isSuperseded() && System.nanoTime() - quietSince < QUIET; ) {
                LockSupport.parkNanos(500_000);
            }
            long published = System.nanoTime();
            while (!picture.isFinal() && !isSuperseded()) {
                picture = current.refine(picture, this::isSuperseded);
                if (picture.isFinal() || System.nanoTime() - published > BETWEEN_REFINEMENTS) {
                    pictures.accept(picture);
                    published = System.nanoTime();
                }
            }
        } catch (CancellationException superseded) {
            // The newer request is queued already.
        } catch (FileRefusal refusal) {
            failures.accept(refusal.getMessage());
        } catch (RuntimeException | OutOfMemoryError failure) {
            painter = null;
            Background.report(failure);
            failures.accept("The scene could not be worked out: " + failure + ". It can still be edited and saved.");
        }
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
