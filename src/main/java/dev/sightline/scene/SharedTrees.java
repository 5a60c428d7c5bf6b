package dev.sightline.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Resolves the {@code subtree} nodes by which entities run the scene's shared trees. */
public final class SharedTrees {
    private SharedTrees() {}

    public static Optional<SharedTree> named(Scene scene, String id) {
        return scene.get(Scene.TREES).stream()
                .filter(tree -> tree.id().equals(id))
                .findFirst();
    }

    /** The node that runs a shared tree. */
    public static BehaviourNode nodeFor(String id) {
        return BehaviourNode.of(BehaviourNode.Type.SUBTREE).with(BehaviourNode.TREE, id);
    }

    /** The ids of the shared trees that this node and its descendants run. */
    public static Stream<String> namesIn(BehaviourNode root) {
        return root.flattened()
                .filter(node -> node.is(BehaviourNode.Type.SUBTREE))
                .map(node -> node.get(BehaviourNode.TREE))
                .distinct();
    }

    /** The entities that run a shared tree, in file order. */
    public static List<Entity> usersOf(Scene scene, String id) {
        return scene.entities().stream()
                .filter(entity -> entity.has(Entity.BEHAVIOUR)
                        && namesIn(entity.get(Entity.BEHAVIOUR)).anyMatch(id::equals))
                .toList();
    }

    /** A value that is equal for two trees if they have the same types of node in the same places. */
    public static List<String> shapeOf(BehaviourNode root) {
        return root.flattened()
                .map(node -> node.typeLabel() + node.children().size())
                .toList();
    }

    /** The tree that an entity runs, with each {@code subtree} node replaced by the root of the tree that it names. */
    public static Optional<BehaviourNode> behaviourOf(Scene scene, Entity entity) {
        return entity.getIfSet(Entity.BEHAVIOUR).map(root -> expanded(scene, root));
    }

    /** The different radii of the {@code raiseAlarm} nodes that an entity runs. */
    public static List<Double> alarmRadiiOf(Scene scene, Entity entity) {
        return behaviourOf(scene, entity).stream()
                .flatMap(BehaviourNode::flattened)
                .filter(node -> node.is(BehaviourNode.Type.RAISE_ALARM))
                .map(node -> node.get(BehaviourNode.RADIUS))
                .distinct()
                .toList();
    }

    /** Expands the {@code subtree} nodes at and beneath a node. One whose tree the scene lacks stays as it is. */
    public static BehaviourNode expanded(Scene scene, BehaviourNode node) {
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
