package dev.sightline.scene;

import java.util.Optional;

/** Resolves the {@code subtree} nodes by which entities run the scene's shared trees. */
public final class SharedTrees {
    private SharedTrees() {}

    public static Optional<SharedTree> named(Scene scene, String id) {
        return scene.get(Scene.TREES).stream()
                .filter(tree -> tree.id().equals(id))
                .findFirst();
    }

    /** The tree that an entity runs, with each {@code subtree} node replaced by the root of the tree that it names. */
    public static Optional<BehaviourNode> behaviourOf(Scene scene, Entity entity) {
        return entity.getIfSet(Entity.BEHAVIOUR).map(root -> expanded(scene, root));
    }

    private static BehaviourNode expanded(Scene scene, BehaviourNode node) {
        if (node.is(BehaviourNode.Type.SUBTREE)) {
            return named(scene, node.get(BehaviourNode.TREE))
                    .map(tree -> tree.get(SharedTree.ROOT))
                    .orElse(node);
        }
        return node.children().isEmpty()
                ? node
                : node.with(
                        BehaviourNode.CHILDREN,
                        node.children().stream()
                                .map(child -> expanded(scene, child))
                                .toList());
    }
}
