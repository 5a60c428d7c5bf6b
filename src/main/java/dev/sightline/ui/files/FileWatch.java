package dev.sightline.ui.files;

import dev.sightline.io.FileStamp;
import dev.sightline.ui.tasks.FileTasks;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Knows what the open file held when it was read or written, and notices when something else changes it. */
final class FileWatch {
    /** Polled, because network drives and editors that rename over a file both slip past the system's own watching. */
    private static final long POLL_MILLIS = 1000;

    private record WatchedFile(Path file, FileStamp expected, Optional<FileStamp> latest) {}

    private final AtomicReference<@Nullable WatchedFile> known = new AtomicReference<>();
    private final Consumer<State> listener;

    enum State {
        SAME,
        CHANGED,
        GONE
    }

    /** The listener is told on the window's thread. Polls share the thread that saves, so that a save is never taken for a change. */
    FileWatch(FileTasks tasks, Consumer<State> listener) {
        this.listener = listener;
        tasks.repeat(POLL_MILLIS, this::poll);
    }

    void expect(Path file, Optional<FileStamp> stamp) {
        known.set(stamp.map(ours -> new WatchedFile(file.toAbsolutePath().normalize(), ours, stamp))
                .orElse(null));
        Platform.runLater(() -> listener.accept(State.SAME));
    }

    void forget() {
        known.set(null);
        listener.accept(State.SAME);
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

    private void poll() {
        Optional.ofNullable(known.get()).ifPresent(watched -> {
            Optional<FileStamp> now =
                    watched.latest().orElse(watched.expected()).refreshed(watched.file());
            WatchedFile next = new WatchedFile(watched.file(), watched.expected(), now);
            if (!now.equals(watched.latest()) && known.compareAndSet(watched, next)) {
                State state = now.map(stamp -> stamp.hasSameContentAs(watched.expected()) ? State.SAME : State.CHANGED)
                        .orElse(State.GONE);
                Platform.runLater(() -> {
                    if (next.equals(known.get())) {
                        listener.accept(state);
                    }
                });
            }
        });
    }
}
