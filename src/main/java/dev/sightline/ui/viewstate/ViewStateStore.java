package dev.sightline.ui.viewstate;

import static java.util.Objects.requireNonNull;

import dev.sightline.task.Failure;
import dev.sightline.task.Task;
import dev.sightline.task.TaskQueue;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Reads and writes the {@link ViewStateFile} on a thread of its own. Call it on the JavaFX thread. */
final class ViewStateStore {
    /** A scene's file, or else the name of a sample. */
    record Key(Optional<Path> file, String sample) {
        private String text() {
            return file.map(ViewStateFile::keyOf).orElse("sample:" + sample);
        }
    }

    private final ViewStateFile file;
    private final Consumer<Failure> onWriteFailure;
    private final TaskQueue thread = new TaskQueue("sightline-views");
    private final Map<Key, Supplier<ViewState>> unwritten = new ConcurrentHashMap<>();

    ViewStateStore(Path file, Consumer<Failure> onWriteFailure) {
        this.file = new ViewStateFile(file);
        this.onWriteFailure = onWriteFailure;
    }

    void read(Key key, Consumer<ViewState> onResult, Consumer<Failure> onFailure) {
        flush(Duration.ZERO);
        thread.submit(
                new Task(), Duration.ZERO, progress -> file.read(key.text()), Platform::runLater, onResult, onFailure);
    }

    /** Writes the state within the delay, unless a newer one for the same scene has taken its place by then. */
    void write(Key key, Supplier<ViewState> state, Duration delay) {
        if (unwritten.put(key, state) == null || delay.isZero()) {
            flush(delay);
        }
    }

    private void flush(Duration delay) {
        thread.submit(
                new Task(),
                delay,
                progress -> {
                    for (Key key : List.copyOf(unwritten.keySet())) {
                        file.write(
                                key.text(),
                                requireNonNull(unwritten.remove(key)).get());
                    }
                    return file;
                },
                Platform::runLater,
                written -> {},
                onWriteFailure);
    }

    /** Waits briefly for the last write. */
    void close() {
        flush(Duration.ZERO);
        if (!thread.close(Duration.ofSeconds(5))) {
            System.err.println("sightline: the latest view may not have been written.");
        }
    }
}
