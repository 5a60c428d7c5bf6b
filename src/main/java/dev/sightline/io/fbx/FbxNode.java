package dev.sightline.io.fbx;

import dev.sightline.geometry.Vec3;
import java.util.Optional;

/**
 * A node of an FBX file, with its local transform in Sightline's axes and in metres.
 *
 * @param parent the parent's index in the list of nodes, or -1 for a top node
 */
public record FbxNode(
        String name, int parent, Kind kind, Vec3 position, Vec3 rotation, Vec3 scale, Optional<FbxMesh> mesh) {
    public enum Kind {
        EMPTY,
        BONE,
        CAMERA,
        LIGHT,
        MESH,
        /** A mesh with a skin or with blend shapes. */
        DEFORMED_MESH,
        /** A NURBS surface or a patch, which has no polygons. */
        CURVED_SURFACE
    }
}
