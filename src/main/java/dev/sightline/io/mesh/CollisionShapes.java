package dev.sightline.io.mesh;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import dev.sightline.scene.Collider;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The physics shapes that a model file gives its nodes, besides the meshes that are drawn. A node is named by its index
 * in {@link Model#nodes()}.
 *
 * @param replacedMeshes the nodes whose meshes are only drawn, because shapes collide in their place
 */
public record CollisionShapes(List<Shape> shapes, Set<Integer> replacedMeshes, List<Remark> remarks) {
    public static final CollisionShapes NONE = new CollisionShapes(List.of(), Set.of(), List.of());

    /** Reads the shapes when they are wanted. Unity ignores them, so damage in them must not stop its import. */
    @FunctionalInterface
    public interface Source {
        CollisionShapes read() throws FileException;
    }

    /** A collider in a node's own space. A mesh collider has its mesh here, and no file yet. */
    public record Shape(int node, Collider collider, Optional<Mesh> mesh) {}

    /** Something that was left out or guessed. The node is -1 if it is about the whole file. */
    public record Remark(int node, SkippedItem item) {}
}
