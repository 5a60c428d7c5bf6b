package dev.sightline.ui.files;

import dev.sightline.io.FileStamp;
import dev.sightline.ui.model.DocumentSession;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Knows what the open file held when it was read or written, and notices when something else changes it. */
final class FileWatch {
    /** The file is polled, because the system's own watching misses network drives and renames over a file. */
    static final Duration POLL_INTERVAL = Duration.ofSeconds(1);

    private record WatchedFile(Path file, FileStamp expected, Optional<FileStamp> latest) {}

    private final AtomicReference<@Nullable WatchedFile> known = new AtomicReference<>();
    private final DocumentSession session;
    private final Consumer<State> listener;

    enum State {
        SAME,
        CHANGED,
        GONE
    }

    /** The listener is called on the JavaFX thread, for as long as the session is open. */
    FileWatch(DocumentSession session, Consumer<State> listener) {
        this.session = session;
        this.listener = listener;
    }

    void expect(Path file, Optional<FileStamp> stamp) {
        known.set(stamp.map(ours -> new WatchedFile(file.toAbsolutePath().normalize(), ours, stamp))
                .orElse(null));
        publish(known.get(), State.SAME);
    }

    private void publish(@Nullable WatchedFile watched, State state) {
        Platform.runLater(() -> {
            if (session.isOpen() && Objects.equals(watched, known.get())) {
                listener.accept(state);
            }
        });
    }

    Optional<FileStamp> stampOf(Path file) {
        return Optional.ofNullable(known.get())
                .filter(watched -> watched.file().equals(file.toAbsolutePath().normalize()))
                .map(WatchedFile::expected);
    }

    /** Whether writing there would overwrite someone else's change. It reads the file. */
    boolean isChanged(Path file) {
        return stampOf(file)
                .flatMap(ours -> FileStamp.of(file).filter(now -> !now.hasSameContentAs(ours)))
                .isPresent();
    }

    /** Call it on the thread that saves, so that a save is never taken for a change. */
    void poll() {
        Optional.ofNullable(known.get()).ifPresent(watched -> {
            Optional<FileStamp> now =
                    watched.latest().orElse(watched.expected()).refreshed(watched.file());
            WatchedFile next = new WatchedFile(watched.file(), watched.expected(), now);
            if (!now.equals(watched.latest()) && known.compareAndSet(watched, next)) {
                State state = now.map(stamp -> stamp.hasSameContentAs(watched.expected()) ? State.SAME : State.CHANGED)
                        .orElse(State.GONE);
                publish(next, state);
            }
        });
    }
}
