package dev.sightline.ui.viewstate;

import dev.sightline.replay.Breakpoint;
import dev.sightline.task.Failure;
import dev.sightline.text.Phrases;
import dev.sightline.ui.model.Banner;
import dev.sightline.ui.model.Banners;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.DocumentSession;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.viewport.CameraState;
import dev.sightline.ui.viewport.Viewport;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;

/** Brings back a scene's view state when it is opened, and stores each change to it from then on. */
public final class ViewStateSync {
    /** The camera changes on every frame of an orbit. Any other change is written at once. */
    private static final Duration CAMERA_DELAY = Duration.ofMillis(700);

    private final Workspace workspace;
    private final Document document;
    private final Optional<Viewport> viewport;
    private final Banners banners;
    private final ViewStateStore store;
    private final ObjectProperty<Set<String>> hidden;
    private final ObjectProperty<Set<String>> locked;
    private final ObjectProperty<Set<Breakpoint>> breakpoints;

    /** The open scene's state, from when it has been read until its first snapshot arrives. */
    private Optional<ViewState> waiting = Optional.empty();

    /** Nothing is stored for any other session, or the blank state of a scene that is opening would replace its own. */
    private DocumentSession restored;

    private Set<String> openingHidden = Set.of();
    private Optional<Duration> queuedDelay = Optional.empty();
    private boolean failureShown;

    /** Create it after the viewport, which must choose its opening view first. */
    public ViewStateSync(Workspace workspace, Optional<Viewport> viewport, Banners banners, Path file) {
        this.workspace = workspace;
        this.viewport = viewport;
        this.banners = banners;
        document = workspace.document();
        restored = document.session();
        store = new ViewStateStore(file, this::showWriteFailure);
        hidden = workspace.toolSettings().hiddenProperty();
        locked = workspace.toolSettings().lockedProperty();
        breakpoints = workspace.playback().breakpointsProperty();
        document.onReplaced(this::read);
        workspace.onFirstSnapshot(this::restoreWhenReady);
        for (ObservableValue<?> input : List.of(hidden, locked, breakpoints, document.fileProperty())) {
            input.addListener((property, before, now) -> queueWrite(Duration.ZERO));
        }
        viewport.ifPresent(
                view -> view.view().cameraProperty().addListener((property, before, now) -> queueWrite(CAMERA_DELAY)));
        workspace.view().cutHeightProperty().addListener((property, before, now) -> queueWrite(CAMERA_DELAY));
    }

    /** A new scene has no key until it is saved. */
    private Optional<ViewStateStore.Key> key() {
        return document.file()
                .map(file -> new ViewStateStore.Key(Optional.of(file), ""))
                .or(() -> document.session().sample().map(name -> new ViewStateStore.Key(Optional.empty(), name)));
    }

    private void read() {
        DocumentSession session = document.session();
        Consumer<ViewState> arrive = state -> {
            if (session.isOpen()) {
                waiting = Optional.of(state);
                restoreWhenReady();
            }
        };
        waiting = key().isEmpty() ? Optional.of(ViewState.NONE) : Optional.empty();
        key().ifPresent(key -> store.read(key, arrive, failure -> {
            workspace.noticeProperty().set("The view from last time could not be brought back. " + failure.message());
            arrive.accept(ViewState.NONE);
        }));
    }

    private void restoreWhenReady() {
        if (waiting.isPresent()
                && workspace
                        .snapshot()
                        .request()
                        .source()
                        .equals(document.session().source())) {
            ViewState state = waiting.get();
            waiting = Optional.empty();
            restore(state);
            restored = document.session();
            queueWrite(CAMERA_DELAY);
        }
    }

    private void restore(ViewState stored) {
        Level level = workspace.snapshot().level();
        ViewState state = stored.retaining(id -> level.indexOf(id) >= 0);
        openingHidden = hidden.get();
        hidden.set(Objects.requireNonNullElse(state.hidden(), openingHidden));
        locked.set(state.locked());
        // A game that has restarted keeps the breakpoints of its last recording.
        if (!document.isLive()) {
            breakpoints.set(state.breakpoints());
        }
        CameraState camera = state.camera();
        boolean cameraFits = camera == null
                || viewport.map(view -> view.restoreCamera(camera)).orElse(true);

        List<String> back = new ArrayList<>();
        if (camera != null && cameraFits) {
            back.add(camera.cutaway() == null ? "the camera" : "the camera and its cutaway");
        }
        addCount(back, state.hidden() == null ? 0 : hidden.get().size(), "hidden object");
        addCount(back, state.locked().size(), "locked object");
        addCount(back, state.breakpoints().size(), "breakpoint");
        String notice = (back.isEmpty() ? "" : "As you left it: " + Phrases.list(back) + ". ")
                + (cameraFits ? "" : "The camera was reset, because the scene was out of its view. ")
                + (state.equals(stored)
                        ? ""
                        : "Some objects that were hidden, locked or in a breakpoint no longer exist.");
        // The opening view's notice about what it hid must not stay once those objects are shown again.
        if (!notice.isEmpty() || !hidden.get().equals(openingHidden)) {
            workspace.noticeProperty().set(notice.strip());
        }
    }

    private static void addCount(List<String> phrases, int count, String noun) {
        if (count > 0) {
            phrases.add(Phrases.count(count, noun));
        }
    }

    /** One action often changes several inputs, and only the end result is captured. */
    private void queueWrite(Duration delay) {
        if (queuedDelay.isEmpty()) {
            Platform.runLater(() -> {
                write(queuedDelay.orElseThrow());
                queuedDelay = Optional.empty();
            });
        }
        queuedDelay = queuedDelay.filter(Duration::isZero).or(() -> Optional.of(delay));
    }

    private void write(Duration delay) {
        if (!restored.isOpen()) {
            return;
        }
        Optional<Supplier<CameraState>> camera = viewport.flatMap(Viewport::captureCamera);
        Set<String> hiddenIds = hidden.get().equals(openingHidden) ? null : hidden.get();
        Set<String> lockedIds = locked.get();
        Set<Breakpoint> set = breakpoints.get();
        key().ifPresent(key -> store.write(
                key, () -> new ViewState(camera.map(Supplier::get).orElse(null), hiddenIds, lockedIds, set), delay));
    }

    private void showWriteFailure(Failure failure) {
        if (!failureShown) {
            failureShown = true;
            banners.show(new Banner(
                    "view-state",
                    "The camera, the breakpoints and what is hidden or locked will not be remembered. "
                            + failure.message(),
                    List.of()));
        }
    }

    public void close() {
        write(Duration.ZERO);
        store.close();
    }
}
