package dev.sightline.engine;

import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.Selection;
import dev.sightline.scene.Scene;
import java.util.Set;

/**
 * Everything that a snapshot depends on.
 *
 * @param source the scene as it was opened, which tells one document from the next
 * @param meshes the meshes as they were last read from disk; the engine loads any others that the scene names
 * @param scene the scene with its edits
 */
public record SnapshotRequest(
        SceneFile source,
        MeshCache meshes,
        Scene scene,
        TimelineRequest time,
        Selection selection,
        Set<GizmoType> gizmos,
        PathQuery path) {}
