package dev.sightline.ui.model;

import dev.sightline.io.FileRefusal;
import dev.sightline.io.recovery.RecoveryFolder;
import dev.sightline.io.recovery.UnsavedWork;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;

/** Keeps a draft of unsaved work, and offers back the drafts of editors that died. */
public final class Autosave {
    private static final long SOONEST_MILLIS = 1500;

    /** A large scene is written less often, so that writing takes at most one part in this many of the time. */
    private static final int TIME_SHARE = 10;

    private final Document document;
    private final FileCommands files;
    private final RecoveryFolder drafts;
    private final ScheduledExecutorService thread = Background.clock("sightline-autosave");

    private final AtomicBoolean scheduled = new AtomicBoolean();
    private volatile Optional<UnsavedWork> unsaved = Optional.empty();
    private volatile long delayMillis = SOONEST_MILLIS;
    private boolean failureShown;

    public Autosave(Document document, FileCommands files, Path folder) {
        this.document = document;
        this.files = files;
        drafts = new RecoveryFolder(folder);
        document.sceneProperty().addListener((property, before, now) -> changed());
        document.dirtyProperty().addListener((property, before, now) -> changed());
    }

    private UnsavedWork draft() {
        return new UnsavedWork(
                document.scene(), document.file(), document.file().flatMap(files::stampOf), document.meshFolder());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It reports its own failure.
    private void changed() {
        unsaved = document.dirtyProperty().get() ? Optional.of(draft()) : Optional.empty();
        if (!thread.isShutdown() && !scheduled.getAndSet(true)) {
            thread.schedule(() -> attempt(this::write), delayMillis, TimeUnit.MILLISECONDS);
        }
    }

    private void write() throws FileRefusal {
        scheduled.set(false);
        long began = System.nanoTime();
        Optional<UnsavedWork> draft = unsaved;
        if (draft.isPresent()) {
            drafts.keep(draft.get());
        } else {
            drafts.clear();
        }
        delayMillis = Math.max(SOONEST_MILLIS, TIME_SHARE * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began));
    }

    private interface Step {
        void run() throws FileRefusal;
    }

    private void attempt(Step step) {
        try {
            step.run();
        } catch (FileRefusal refusal) {
            if (!failureShown) {
                failureShown = true;
                Platform.runLater(() -> files.banners()
                        .show(new Banner(
                                "autosave",
                                "Autosave does not work, so save often. " + refusal.getMessage(),
                                List.of())));
            }
        } catch (RuntimeException | VirtualMachineError unexpected) {
            Background.report(unexpected);
        }
    }

    /** A draft stays on disk until it is recovered or discarded, so it is offered again if the banner is closed. */
    public void offerOrphans() {
        thread.execute(() -> attempt(() -> drafts.orphans().forEach(orphan -> {
            Banner banner = bannerFor(orphan);
            Platform.runLater(() -> files.banners().show(banner));
        })));
    }

    private Banner bannerFor(Path orphan) {
        String topic = orphan.toString();
        Banner.Choice discard = new Banner.Choice("Discard", () -> {
            files.banners().dismiss(topic);
            thread.execute(() -> attempt(() -> RecoveryFolder.discard(orphan)));
        });
        try {
            UnsavedWork draft = UnsavedWork.read(orphan);
            return new Banner(
                    topic,
                    "Sightline did not close properly. It kept your unsaved changes to " + draft.title() + ".",
                    List.of(new Banner.Choice("Recover", () -> files.recover(draft, () -> adopt(orphan))), discard));
        } catch (FileRefusal refusal) {
            return new Banner(
                    topic, "Unsaved changes were kept, but cannot be read. " + refusal.getMessage(), List.of(discard));
        }
    }

    /** The old draft goes only once the new one is written. */
    private void adopt(Path orphan) {
        files.banners().dismiss(orphan.toString());
        UnsavedWork recovered = draft();
        thread.execute(() -> attempt(() -> {
            drafts.keep(recovered);
            RecoveryFolder.discard(orphan);
        }));
    }

    /** For when the designer has saved or discarded her changes. */
    public void close() {
        thread.execute(() -> attempt(drafts::clear));
        Background.finish(thread, 30);
    }
}
