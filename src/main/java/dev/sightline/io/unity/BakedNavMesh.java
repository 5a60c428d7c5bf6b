package dev.sightline.io.unity;

import dev.sightline.geometry.Pose;
import dev.sightline.io.unity.navmesh.BakeSettings;
import dev.sightline.io.unity.navmesh.NavMeshData;
import dev.sightline.io.unity.navmesh.NavPolygon;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A navmesh where a scene places it.
 *
 * @param surface the object with the NavMeshSurface. It is empty for the navmesh of the scene itself.
 * @param active whether Unity loads it with the scene, as it does not for a disabled or inactive surface
 */
public record BakedNavMesh(
        String fileName,
        Optional<GameObject> surface,
        boolean active,
        BakeSettings settings,
        NavMeshData data,
        Pose pose) {
    /** The polygons in world space, decoded as the stream is read. */
    public Stream<NavPolygon> polygons() {
        return data.polygons(pose);
    }
}
