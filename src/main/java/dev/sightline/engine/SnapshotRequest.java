package dev.sightline.engine;

import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.Selection;
import dev.sightline.scene.Scene;
import java.util.Set;

/** All that a picture depends on. {@code source} tells one opened document from the next. */
public record SnapshotRequest(
        SceneFile source, Scene scene, TimeQuery time, Selection selection, Set<GizmoType> gizmos, PathQuery path) {}
