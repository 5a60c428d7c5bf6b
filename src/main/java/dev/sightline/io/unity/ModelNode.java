package dev.sightline.io.unity;

import dev.sightline.geometry.Vec3;
import java.util.Optional;

/**
 * A node of a model, with its import settings applied.
 *
 * @param parent the parent's index in the list of nodes, or -1 for a top node
 * @param skinned whether its mesh is deformed while the game runs. Unity generates no collider for such a mesh.
 */
record ModelNode(
        String name, int parent, Vec3 position, Vec3 rotation, Vec3 scale, Optional<ModelMesh> mesh, boolean skinned) {}
