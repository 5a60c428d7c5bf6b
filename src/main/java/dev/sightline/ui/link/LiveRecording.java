package dev.sightline.ui.link;

import dev.sightline.engine.RecordedTicks;
import dev.sightline.engine.SnapshotRequest;
import dev.sightline.io.link.Recording;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.replay.Breakpoint;
import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Document;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Workspace;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The recording that is the document while its game plays. It passes frames on no faster than the engine takes them. */
final class LiveRecording {
    /** While the past is shown, frames come this seldom, which leaves the engine idle enough to refine its snapshot. */
    private static final long PAST_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(750);

    private final Workspace workspace;
    private final Document document;
    private final Playback playback;
    private final LiveHistory history;
    private Recording newest;
    private long shownAt = System.nanoTime();
    private boolean isBehind;

    LiveRecording(Workspace workspace, Recording first, LiveHistory.Game game) {
        this.workspace = workspace;
        document = workspace.document();
        playback = workspace.playback();
        newest = first;
        history = new LiveHistory(
                first,
                (key, value) -> {
                    // The value changes only the ticks to come.
                    playback.goLive();
                    return game.set(key, value);
                },
                workspace.noticeProperty()::set,
                workspace::nameOf);
    }

    /** Replaces the document. The breakpoints of an earlier recording stay. */
    void open() {
        Set<Breakpoint> breakpoints = document.scene().has(Scene.LINK)
                ? playback.breakpointsProperty().get()
                : Set.of();
        document.openLive(newest.toSceneFile(Path.of("").toAbsolutePath()), history, history::recordedTicks);
        playback.breakpointsProperty().set(breakpoints);
        playback.timelineOpenProperty().set(true);
        playback.recordedTo(newest.lastTick(), true);
        playback.goLive();
    }

    Recording newest() {
        return newest;
    }

    void receive(Recording later) {
        newest = later;
        isBehind = true;
    }

    /** Shows the newest frames, if the engine has delivered those before. */
    void catchUp() {
        boolean isDue = playback.playingProperty().get() || System.nanoTime() - shownAt > PAST_INTERVAL_NANOS;
        if (isBehind && isDue && isDelivered()) {
            show();
            workspace.submitQueuedRequest();
        }
    }

    private boolean isDelivered() {
        SnapshotRequest delivered = workspace.snapshot().request();
        return delivered.source().equals(document.session().source())
                && delivered
                        .time()
                        .recorded()
                        .map(RecordedTicks::lastTick)
                        .equals(Optional.of(history.recording().lastTick()))
                && (delivered.time().tick() == playback.tick()
                        || !playback.followingProperty().get());
    }

    private void show() {
        isBehind = false;
        shownAt = System.nanoTime();
        history.advanceTo(newest);
        MeshCache meshes = document.session().meshes();
        document.showRecorded(
                meshes.loaded().equals(newest.meshes())
                        ? meshes
                        : new MeshCache(meshes.folder(), newest.meshes(), Map.of()));
        playback.recordedTo(newest.lastTick(), true);
    }

    /** Shows the last frames, and leaves an ordinary document. */
    void finish() {
        if (isBehind) {
            show();
        }
        document.endLive(history.finish());
        playback.recordedTo(newest.lastTick(), false);
    }
}
