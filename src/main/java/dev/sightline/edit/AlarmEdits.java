package dev.sightline.edit;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTree;
import dev.sightline.scene.SharedTrees;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;

/** Reads and changes how far an entity's alarms carry, whether their nodes are in its own tree or in a shared one. */
public final class AlarmEdits {
    private AlarmEdits() {}

    /** The different radii of the {@code raiseAlarm} nodes that an entity runs. */
    public static List<Double> radiiOf(Scene scene, Entity entity) {
        return SharedTrees.behaviourOf(scene, entity).stream()
                .flatMap(BehaviourNode::flattened)
                .filter(AlarmEdits::isAlarm)
                .map(node -> node.get(BehaviourNode.RADIUS))
                .distinct()
                .toList();
    }

    /** The shared trees through which an entity raises an alarm. */
    public static List<String> sharedTreesOf(Scene scene, Entity entity) {
        return entity.getIfSet(Entity.BEHAVIOUR).stream()
                .flatMap(BehaviourNode::flattened)
                .filter(node -> node.is(BehaviourNode.Type.SUBTREE))
                .flatMap(node -> SharedTrees.named(scene, node.get(BehaviourNode.TREE)).stream())
                .filter(tree -> tree.get(SharedTree.ROOT).flattened().anyMatch(AlarmEdits::isAlarm))
                .map(SharedTree::id)
                .distinct()
                .toList();
    }

    /** Changes the radius of every alarm that these entities raise. In a shared tree that changes it for all who run it. */
    public static Scene changeRadii(Scene scene, PartRef<Entity> callers, DoubleUnaryOperator change) {
        Set<String> shared = callers.allIn(scene).stream()
                .flatMap(entity -> sharedTreesOf(scene, entity).stream())
                .collect(Collectors.toSet());
        Scene edited = callers.child(Entity.BEHAVIOUR).update(scene, root -> changed(root, change));
        return shared.isEmpty()
                ? edited
                : edited.with(
                        Scene.TREES,
                        edited.get(Scene.TREES).stream()
                                .map(tree -> shared.contains(tree.id())
                                        ? tree.with(SharedTree.ROOT, changed(tree.get(SharedTree.ROOT), change))
                                        : tree)
                                .toList());
    }

    private static BehaviourNode changed(BehaviourNode node, DoubleUnaryOperator change) {
        if (isAlarm(node)) {
            return FieldEdits.with(node, BehaviourNode.RADIUS, change.applyAsDouble(node.get(BehaviourNode.RADIUS)));
        }
        return node.children().isEmpty()
                ? node
                : node.with(
                        BehaviourNode.CHILDREN,
                        node.children().stream()
                                .map(child -> changed(child, change))
                                .toList());
    }

    private static boolean isAlarm(BehaviourNode node) {
        return node.is(BehaviourNode.Type.RAISE_ALARM);
    }
}
