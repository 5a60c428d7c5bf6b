package dev.sightline.io.mesh;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The nodes of a model file in Sightline's axes, each parent before its children. */
public record Model(List<Node> nodes, List<SkippedItem> skipped, CollisionShapes.Source collisionShapes) {
    public Model(List<Node> nodes, List<SkippedItem> skipped) {
        this(nodes, skipped, () -> CollisionShapes.NONE);
    }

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

    /** Each node's world pose. */
    public List<Pose> poses() {
        List<Pose> poses = new ArrayList<>();
        for (Node node : nodes) {
            poses.add((node.parent() < 0 ? Pose.ORIGIN : poses.get(node.parent()))
                    .child(node.position(), node.rotation(), node.scale()));
        }
        return poses;
    }

    /** Merges all the meshes into one, each transformed by its node's world pose. Collision shapes play no part. */
    public Mesh mergedMesh(Object file) throws FileException {
        IndexedMeshBuilder builder = new IndexedMeshBuilder(file);
        List<Pose> poses = poses();
        for (int i = 0; i < nodes.size(); i++) {
            if (nodes.get(i).mesh().isPresent()) {
                builder.addMesh(nodes.get(i).mesh().get(), poses.get(i)::transformPoint);
            }
        }
        return builder.build().orElseThrow(() -> noFaces(file));
    }

    public static FileException noFaces(Object file) {
        return FileException.of(
                file, "its scene has no faces, so nothing in it could block sight. Export the level's meshes with it.");
    }
}
