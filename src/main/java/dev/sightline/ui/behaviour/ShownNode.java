package dev.sightline.ui.behaviour;

import dev.sightline.edit.NodeRef;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A node as the panel shows it. A {@code subtree} node has the root of its shared tree as its one child. */
record ShownNode(NodeRef ref, BehaviourNode node, String label, List<ShownNode> children) {
    static Optional<ShownNode> of(Scene scene, NodeRef ref) {
        return ref.in(scene).map(node -> of(scene, ref, node));
    }

    private static ShownNode of(Scene scene, NodeRef ref, BehaviourNode node) {
        List<ShownNode> children = node.is(BehaviourNode.Type.SUBTREE)
                ? of(scene, NodeRef.sharedRoot(node.get(BehaviourNode.TREE))).stream()
                        .toList()
                : IntStream.range(0, node.children().size())
                        .mapToObj(i -> of(scene, ref.child(i), node.children().get(i)))
                        .toList();
        return new ShownNode(ref, node, NodeWording.label(node, scene), children);
    }

    boolean isSubtree() {
        return node.is(BehaviourNode.Type.SUBTREE);
    }

    /** This node and its descendants, in preorder. */
    Stream<ShownNode> flattened() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(ShownNode::flattened));
    }
}
