package dev.sightline.ui.capture;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.engine.PathQuery;
import dev.sightline.engine.SnapshotBuilder;
import dev.sightline.engine.SnapshotRequest;
import dev.sightline.engine.TimelineRequest;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.GridTimeline;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.Selection;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import java.util.Set;

/** Plays a scene in a run of its own, and builds the snapshot of any tick. Not thread-safe. */
public final class TickSnapshots {
    private final SceneFile file;
    private final Selection selection;
    private final Set<GizmoType> gizmos;
    private final PathQuery path;
    private final SnapshotBuilder builder;

    public TickSnapshots(SceneFile file, Selection selection, Set<GizmoType> gizmos, PathQuery path) {
        this.file = file;
        this.selection = selection;
        this.gizmos = gizmos;
        this.path = path;
        builder = new SnapshotBuilder(file);
    }

    /** The other ticks of what a window shows. They get a grid of their own, because the window's is not thread-safe. */
    static TickSnapshots like(EngineSnapshot shown) {
        SnapshotRequest request = shown.request();
        SceneFile edited = new SceneFile(shown.level(), GridTimeline.of(shown.level()), request.meshes(), false);
        return new TickSnapshots(edited, request.selection(), request.gizmos(), request.path());
    }

    /** A tick in full detail, for a picture. */
    public EngineSnapshot still(int tick, Progress progress) throws FileException {
        return builder.buildFinal(request(tick), progress);
    }

    /** A tick as the window draws it while it plays, for a clip. */
    public EngineSnapshot playing(int tick, Progress progress) throws FileException {
        return builder.buildPlaying(request(tick), progress);
    }

    private SnapshotRequest request(int tick) {
        Scene scene = file.level().scene();
        return new SnapshotRequest(
                file, file.meshes(), scene, TimelineRequest.at(tick, scene), selection, gizmos, path);
    }
}
