package dev.sightline.edit;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTree;
import dev.sightline.scene.SharedTrees;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;

/**
 * Adds and removes an entity's alarms and changes how far they carry, whether their nodes are in its own tree or in a
 * shared one.
 */
public final class AlarmEdits {
    private AlarmEdits() {}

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

    /**
     * Puts a branch before the entity's tree, or before its patrol, that calls the others while it is alert and sees its
     * target. The inverter makes the branch fail once it has called, so that the rest runs as before.
     */
    public static Entity withAlarm(Entity entity) {
        BehaviourNode calling = BehaviourNode.of(
                        BehaviourNode.Type.SEQUENCE,
                        BehaviourNode.of(BehaviourNode.Type.SEES),
                        BehaviourNode.of(BehaviourNode.Type.AWARENESS)
                                .with(BehaviourNode.LEVEL, BehaviourNode.AlertLevel.ALERT),
                        BehaviourNode.of(BehaviourNode.Type.INVERTER, BehaviourNode.of(BehaviourNode.Type.RAISE_ALARM)))
                .with(BehaviourNode.NAME, "Call the others");
        return entity.with(
                Entity.BEHAVIOUR,
                BehaviourNode.of(
                        BehaviourNode.Type.SELECTOR,
                        calling,
                        entity.getIfSet(Entity.BEHAVIOUR).orElse(BehaviourNode.of(BehaviourNode.Type.FOLLOW_ROUTE))));
    }

    /**
     * The tree behind the calling branch, if the entity's tree begins with one as {@link #withAlarm} or an import makes
     * it.
     */
    public static Optional<BehaviourNode> treeBehindAlarm(Entity entity) {
        return entity.getIfSet(Entity.BEHAVIOUR)
                .filter(root ->
                        root.is(BehaviourNode.Type.SELECTOR) && root.children().size() == 2)
                .filter(root -> root.children().get(0).children().stream()
                        .anyMatch(step -> step.is(BehaviourNode.Type.INVERTER)
                                && step.children().stream().anyMatch(AlarmEdits::isAlarm)))
                .map(root -> root.children().get(1));
    }

    /** Takes that branch out again. A tree that would be left with only the patrol goes too. */
    public static Entity withoutAlarm(Entity entity) {
        return treeBehindAlarm(entity)
                .map(rest -> rest.is(BehaviourNode.Type.FOLLOW_ROUTE)
                        ? entity.without(Entity.BEHAVIOUR)
                        : entity.with(Entity.BEHAVIOUR, rest))
                .orElse(entity);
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
