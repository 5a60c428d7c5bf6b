package dev.sightline.edit;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTree;
import java.util.List;
import java.util.Optional;

/**
 * The address of a node of a behaviour tree.
 *
 * @param isShared whether the node is in one of the scene's shared trees, and not in an entity's own
 * @param owner the id of that shared tree or of that entity
 * @param path the index of the child to take at each step down from the root
 */
public record NodeRef(boolean isShared, String owner, List<Integer> path) {
    public NodeRef {
        path = List.copyOf(path);
    }

    public static NodeRef rootOf(String entity) {
        return new NodeRef(false, entity, List.of());
    }

    public static NodeRef sharedRoot(String tree) {
        return new NodeRef(true, tree, List.of());
    }

    public boolean isRoot() {
        return path.isEmpty();
    }

    public NodeRef child(int index) {
        return new NodeRef(isShared, owner, PartRef.persistent(path).plus(index));
    }

    /** The root has neither a parent nor an index. */
    public NodeRef parent() {
        return new NodeRef(isShared, owner, path.subList(0, path.size() - 1));
    }

    public int index() {
        return path.get(path.size() - 1);
    }

    /** Whether the other node is this one, or is beneath it in the same tree. */
    public boolean contains(NodeRef other) {
        return isShared == other.isShared
                && owner.equals(other.owner)
                && path.size() <= other.path.size()
                && path.equals(other.path.subList(0, path.size()));
    }

    /** The address that this node has once another node, which does not contain it, has been taken out. */
    NodeRef afterRemoving(NodeRef removed) {
        int depth = removed.path.size() - 1;
        return removed.parent().contains(this) && depth < path.size() && path.get(depth) > removed.index()
                ? new NodeRef(isShared, owner, PartRef.persistent(path).with(depth, path.get(depth) - 1))
                : this;
    }

    public PartRef<BehaviourNode> part() {
        if (!isRoot()) {
            return parent().part().item(BehaviourNode.CHILDREN, index());
        }
        return isShared
                ? PartRef.sharedTree(owner).child(SharedTree.ROOT)
                : PartRef.entity(owner).child(Entity.BEHAVIOUR);
    }

    public Optional<BehaviourNode> in(Scene scene) {
        return part().firstIn(scene);
    }
}
