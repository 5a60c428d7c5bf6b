package dev.sightline.ui.behaviour;

import dev.sightline.edit.NodeRef;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Workspace;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The selected guards, the tree of the first of them, and the node that is chosen in it. */
final class TreeSelection {
    /** While there is a tree, one of its nodes is chosen. */
    record State(List<String> guards, Optional<ShownNode> tree, Optional<ShownNode> chosen) {
        static final State NONE = new State(List.of(), Optional.empty(), Optional.empty());

        List<ShownNode> nodes() {
            return tree.stream().flatMap(ShownNode::flattened).toList();
        }
    }

    private final Workspace workspace;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.NONE);

    TreeSelection(Workspace workspace) {
        this.workspace = workspace;
    }

    Workspace workspace() {
        return workspace;
    }

    Scene scene() {
        return workspace.document().scene();
    }

    ReadOnlyObjectProperty<State> stateProperty() {
        return state;
    }

    State state() {
        return state.get();
    }

    /** Reads the tree from the document again. */
    void update() {
        List<String> guards = workspace.selectedIds().stream()
                .map(id -> guardOf(workspace.snapshot().level(), id))
                .distinct()
                .toList();
        Optional<ShownNode> tree = guards.stream().findFirst().flatMap(id -> ShownNode.of(scene(), NodeRef.rootOf(id)));
        Optional<NodeRef> chosen = state().chosen().map(ShownNode::ref);
        state.set(new State(
                guards,
                tree,
                tree.map(root -> chosen.map(ref -> nearest(root, ref)).orElse(root))));
    }

    void choose(NodeRef ref) {
        State now = state();
        state.set(new State(now.guards(), now.tree(), now.tree().map(root -> nearest(root, ref))));
    }

    /** The node at an address or, if an undo has taken that away, its nearest ancestor. */
    private static ShownNode nearest(ShownNode root, NodeRef ref) {
        return root.flattened()
                .filter(node -> node.ref().equals(ref))
                .findFirst()
                .orElseGet(() -> ref.isRoot() ? root : nearest(root, ref.parent()));
    }

    /** The entity or, if that only carries a sensor for a guard, that guard. */
    private static String guardOf(Level level, String id) {
        int selected = level.indexOf(id);
        if (selected < 0 || level.entity(selected).has(Entity.AGENT)) {
            return id;
        }
        return level.entity(selected).sensors().stream()
                .map(sensor -> ResolvedSensor.of(level, selected, sensor).brainEntityIn(level))
                .filter(brain -> brain >= 0)
                .findFirst()
                .map(level::id)
                .orElse(id);
    }
}
