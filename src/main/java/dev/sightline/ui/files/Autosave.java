package dev.sightline.ui.files;

import dev.sightline.io.FileException;
import dev.sightline.io.recovery.AutosaveFile;
import dev.sightline.io.recovery.RecoveryFolder;
import dev.sightline.task.Task;
import dev.sightline.task.TaskQueue;
import dev.sightline.ui.model.Banner;
import dev.sightline.ui.model.Document;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;

/** Writes unsaved work to an autosave file, and offers to recover the files of editors that crashed. */
public final class Autosave {
    private static final long MIN_DELAY_MILLIS = 1500;

    /** A large scene is written less often, so that writing takes at most one part in this many of the time. */
    private static final int DELAY_FACTOR = 10;

    /** A live recording never stops changing, and its view needs the processor, so it waits this many times as long. */
    private static final int LIVE_DELAY_FACTOR = 4;

    private final Document document;
    private final FileCommands files;
    private final RecoveryFolder recoveryFolder;
    private final TaskQueue thread = new TaskQueue("sightline-autosave");

    private final AtomicBoolean scheduled = new AtomicBoolean();
    private volatile Optional<AutosaveFile> unsaved = Optional.empty();
    private volatile long delayMillis = MIN_DELAY_MILLIS;
    private boolean failureShown;

    public Autosave(Document document, FileCommands files, Path folder) {
        this.document = document;
        this.files = files;
        recoveryFolder = new RecoveryFolder(folder);
        document.sceneProperty().addListener((property, before, now) -> changed());
        document.dirtyProperty().addListener((property, before, now) -> changed());
    }

    private AutosaveFile currentState() {
        return new AutosaveFile(
                document.scene(),
                document.file(),
                document.file().flatMap(files::stampOf),
                document.session().meshes());
    }

    private void changed() {
        unsaved = document.dirtyProperty().get() ? Optional.of(currentState()) : Optional.empty();
        if (!scheduled.getAndSet(true)) {
            run(Duration.ofMillis(document.isLive() ? LIVE_DELAY_FACTOR * delayMillis : delayMillis), this::write);
        }
    }

    private void write() throws FileException {
        scheduled.set(false);
        long began = System.nanoTime();
        Optional<AutosaveFile> autosave = unsaved;
        if (autosave.isPresent()) {
            recoveryFolder.save(autosave.get());
        } else {
            recoveryFolder.clear();
        }
        delayMillis =
                Math.max(MIN_DELAY_MILLIS, DELAY_FACTOR * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began));
    }

    private interface Step {
        void run() throws FileException;
    }

    private void run(Duration delay, Step step) {
        thread.submit(
                new Task(),
                delay,
                progress -> {
                    step.run();
                    return step;
                },
                Platform::runLater,
                done -> {},
                failure -> {
                    if (!failureShown) {
                        failureShown = true;
                        files.banners()
                                .show(new Banner(
                                        "autosave",
                                        "Autosave does not work, so save often. " + failure.message(),
                                        List.of()));
                    }
                });
    }

    /** An autosave stays on disk until it is recovered or discarded, so it is offered again if the banner is closed. */
    public void offerOrphans() {
        run(
                Duration.ZERO,
                () -> recoveryFolder.orphans().forEach(orphan -> {
                    Banner banner = bannerFor(orphan);
                    Platform.runLater(() -> files.banners().show(banner));
                }));
    }

    private Banner bannerFor(Path orphan) {
        String topic = orphan.toString();
        Banner.Choice discard = new Banner.Choice("Discard", () -> {
            files.banners().dismiss(topic);
            run(Duration.ZERO, () -> RecoveryFolder.discard(orphan));
        });
        try {
            AutosaveFile autosave = AutosaveFile.read(orphan);
            return new Banner(
                    topic,
                    "Sightline did not close properly. It kept your unsaved changes to " + autosave.title() + ".",
                    List.of(new Banner.Choice("Recover", () -> files.recover(autosave, () -> adopt(orphan))), discard));
        } catch (FileException error) {
            return new Banner(
                    topic, "Unsaved changes were kept, but cannot be read. " + error.getMessage(), List.of(discard));
        }
    }

    /** The old autosave is deleted only once the new one is written. */
    private void adopt(Path orphan) {
        files.banners().dismiss(orphan.toString());
        AutosaveFile recovered = currentState();
        run(Duration.ZERO, () -> {
            recoveryFolder.save(recovered);
            RecoveryFolder.discard(orphan);
        });
    }

    /** Deletes the autosave. Call it once the designer has saved or discarded her changes. */
    public void close() {
        run(Duration.ZERO, recoveryFolder::clear);
        thread.close(Duration.ofSeconds(30));
    }
}
