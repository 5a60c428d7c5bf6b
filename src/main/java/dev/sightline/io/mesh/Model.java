package dev.sightline.io.mesh;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The nodes of an OBJ or glTF file in Sightline's axes, each parent before its children. */
public record Model(List<Node> nodes, List<SkippedItem> skipped) {
    /**
     * A named local transform, with an optional mesh.
     *
     * @param parent the parent's index in the list of nodes, or -1 for a root
     * @param meshName the mesh's name in the file; several nodes may share a mesh
     */
    public record Node(
            String name, int parent, Vec3 position, Vec3 rotation, Vec3 scale, Optional<Mesh> mesh, String meshName) {
        public static Node atOrigin(String name, Mesh mesh) {
            return new Node(name, -1, Vec3.ZERO, Vec3.ZERO, Vec3.ONE, Optional.of(mesh), name);
        }
    }

    /** Merges all the meshes into one, each transformed by its node's world pose. The model must have a mesh. */
    public Mesh mergedMesh(Object file) throws FileException {
        IndexedMeshBuilder builder = new IndexedMeshBuilder(file);
        List<Pose> poses = new ArrayList<>();
        for (Node node : nodes) {
            Pose pose = (node.parent() < 0 ? Pose.ORIGIN : poses.get(node.parent()))
                    .child(node.position(), node.rotation(), node.scale());
            poses.add(pose);
            if (node.mesh().isPresent()) {
                builder.addMesh(node.mesh().get(), pose::transformPoint);
            }
        }
        return builder.build().orElseThrow();
    }
}
