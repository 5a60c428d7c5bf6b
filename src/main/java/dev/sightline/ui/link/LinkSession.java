package dev.sightline.ui.link;

import dev.sightline.io.link.LinkException;
import dev.sightline.io.link.LinkServer;
import dev.sightline.io.link.LinkStatus;
import dev.sightline.io.link.Recording;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Dialogs;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.FrameClock;
import dev.sightline.ui.model.Workspace;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/**
 * Listens for a game while the designer wants it, and decides which of the game's recordings is the document. A new
 * recording never replaces unsaved work by itself. It is offered instead, and goes on being recorded meanwhile.
 */
public final class LinkSession implements AutoCloseable {
    private final Workspace workspace;
    private final Document document;
    private final FileCommands files;
    private final Dialogs dialogs;
    private final MissedRecordings missed;
    private final FrameClock clock = new FrameClock(seconds -> poll());
    private final ReadOnlyObjectWrapper<Optional<LinkStatus>> status = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Recording>> offered = new ReadOnlyObjectWrapper<>(Optional.empty());
    private LinkInbox inbox = new LinkInbox();
    private Optional<LinkServer> server = Optional.empty();
    private Optional<LiveRecording> live = Optional.empty();
    private OptionalInt chosenPort = OptionalInt.empty();
    private boolean isOpening;

    /** The scene of a recording that has ended with next to nothing in it. The next replaces it without a question. */
    private Optional<Scene> notWorthKeeping = Optional.empty();

    public LinkSession(Workspace workspace, FileCommands files, Dialogs dialogs) {
        this.dialogs = dialogs;
        this.workspace = workspace;
        this.files = files;
        document = workspace.document();
        missed = new MissedRecordings(document, files);
        document.onReplaced(() -> {
            if (!isOpening) {
                // The designer has been asked about the live recording, so its last frames are not offered again.
                live.ifPresent(abandoned -> inbox.drop(abandoned.newest().number()));
                live = Optional.empty();
                if (server.isPresent()) {
                    workspace.noticeProperty().set("The link was closed, because another scene was opened.");
                }
                disconnect();
            }
        });
        workspace.snapshotProperty().addListener((property, before, now) -> {
            if (now.timeline().stoppedBy().isPresent()
                    && workspace.playback().followingProperty().get()) {
                server.ifPresent(link -> link.pause(true));
            }
        });
    }

    /** The state of the link, which is empty until the designer asks for one. */
    public ReadOnlyObjectProperty<Optional<LinkStatus>> statusProperty() {
        return status.getReadOnlyProperty();
    }

    /** The game's present recording, while unsaved work keeps it off the screen. */
    ReadOnlyObjectProperty<Optional<Recording>> offeredProperty() {
        return offered.getReadOnlyProperty();
    }

    /** The port that is being listened on. */
    public Optional<Integer> port() {
        return server.map(LinkServer::port);
    }

    /** Starts listening, on the port that the designer last chose or else on the one that games try. */
    public void connect() {
        disconnect();
        String named =
                Objects.requireNonNullElse(System.getenv("SIGHTLINE_PORT"), "").strip();
        try {
            int port = chosenPort.orElseGet(() -> named.isEmpty() ? LinkServer.DEFAULT_PORT : Integer.parseInt(named));
            inbox = new LinkInbox();
            server = Optional.of(LinkServer.listen(port, inbox));
            setStatus(LinkStatus.State.WAITING, "");
            clock.start();
        } catch (LinkException failure) {
            setStatus(LinkStatus.State.FAILED, failure.getMessage());
        } catch (NumberFormatException notANumber) {
            setStatus(LinkStatus.State.FAILED, "SIGHTLINE_PORT is " + Phrases.quote(named) + ", which is no port.");
        }
    }

    public void connect(int port) {
        chosenPort = OptionalInt.of(port);
        connect();
    }

    private void setStatus(LinkStatus.State state, String message) {
        status.set(Optional.of(new LinkStatus(state, message)));
    }

    /** Stops listening. What has been recorded stays. */
    public void disconnect() {
        close();
        inbox.deliverTo(recording -> receive(recording, false), last -> {});
        endRecording();
        status.set(Optional.empty());
    }

    /** Pauses the game, or lets it play on and follows it. */
    void togglePause() {
        boolean isPaused = status.get()
                .filter(now -> now.state() == LinkStatus.State.PAUSED)
                .isPresent();
        server.ifPresent(link -> link.pause(!isPaused));
        if (isPaused) {
            workspace.playback().goLive();
        }
    }

    void step() {
        server.ifPresent(LinkServer::step);
        workspace.playback().goLive();
    }

    void showOffered() {
        files.confirmUnsavedChanges(() -> offered.get().ifPresent(this::open));
    }

    /** Asks about the recordings that have never been on screen, if there are any. Returns whether they may be lost. */
    public boolean confirmLosingUnseen() {
        long count = missed.count()
                + offered.get().filter(Recording::isWorthKeeping).stream().count();
        return count == 0
                || dialogs.confirm(
                        Phrases.count(count, "recording") + " of the game " + (count == 1 ? "has" : "have")
                                + " not been shown",
                        "To keep a recording, cancel, open it from the bar above the viewport, and save it.",
                        "Close anyway");
    }

    private void poll() {
        inbox.deliverTo(recording -> receive(recording, true), now -> {
            if (!LinkActions.hasGame(now)) {
                endRecording();
            }
            status.set(Optional.of(now));
        });
        live.ifPresent(LiveRecording::catchUp);
    }

    private void receive(Recording recording, boolean mayOpen) {
        if (live.isPresent() && live.get().newest().number() == recording.number()) {
            live.get().receive(recording);
        } else if (offered.get()
                .filter(old -> old.number() == recording.number())
                .isPresent()) {
            offered.set(Optional.of(recording));
        } else {
            endRecording();
            if (mayOpen && !hasWorkToKeep()) {
                open(recording);
            } else {
                offered.set(Optional.of(recording));
            }
        }
    }

    private boolean hasWorkToKeep() {
        return document.dirtyProperty().get()
                && notWorthKeeping.filter(document.scene()::equals).isEmpty();
    }

    private void open(Recording recording) {
        LinkServer link = server.orElseThrow();
        offered.set(Optional.empty());
        live = Optional.of(new LiveRecording(workspace, recording, link::set));
        isOpening = true;
        live.get().open();
        isOpening = false;
    }

    private void endRecording() {
        Optional<LiveRecording> ended = live;
        live = Optional.empty();
        ended.ifPresent(recording -> {
            recording.finish();
            notWorthKeeping = Optional.of(document.scene())
                    .filter(scene -> !recording.newest().isWorthKeeping());
        });
        offered.get().ifPresent(missed::add);
        offered.set(Optional.empty());
    }

    @Override
    public void close() {
        clock.stop();
        server.ifPresent(LinkServer::close);
        server = Optional.empty();
    }
}
