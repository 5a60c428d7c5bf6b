package dev.sightline.ui.behaviour;

import static javafx.scene.input.KeyCombination.ALT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import dev.sightline.edit.BehaviourEdits;
import dev.sightline.edit.NodeRef;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Action;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The commands that act on the chosen node. Each is one undo step, and then chooses the node that it made or moved. */
final class NodeCommands {
    final Action cut;
    final Action copy;
    final Action paste;
    final Action duplicate;
    final Action unwrap;
    final Action earlier;
    final Action later;
    final Action remove;

    private final TreeSelection selection;
    private final ObjectProperty<Optional<BehaviourNode>> copied = new SimpleObjectProperty<>(Optional.empty());

    NodeCommands(TreeSelection selection) {
        this.selection = selection;
        copy = Action.of(
                        "Copy node", () -> copied.set(selection.state().chosen().map(ShownNode::node)))
                .icon(MaterialDesignC.CONTENT_COPY)
                .key(KeyCode.C, SHORTCUT_DOWN);
        remove = Action.of("Remove node", this::remove)
                .icon(MaterialDesignD.DELETE_OUTLINE)
                .key(KeyCode.DELETE);
        cut = Action.of("Cut node", () -> List.of(copy, remove).forEach(Action::run))
                .icon(MaterialDesignC.CONTENT_CUT)
                .key(KeyCode.X, SHORTCUT_DOWN);
        paste = Action.of("Paste node", () -> copied.get().ifPresent(this::add))
                .icon(MaterialDesignC.CONTENT_PASTE)
                .key(KeyCode.V, SHORTCUT_DOWN)
                .disabledWhen(copied.map(Optional::isEmpty));
        duplicate = Action.of("Duplicate node", () -> edit("Duplicate node", BehaviourEdits::duplicate))
                .icon(MaterialDesignC.CONTENT_DUPLICATE)
                .key(KeyCode.D, SHORTCUT_DOWN)
                .disabledWhen(unless(chosen -> !chosen.ref().isRoot()));
        unwrap = Action.of("Unwrap", () -> edit("Unwrap node", BehaviourEdits::unwrap))
                .icon(MaterialDesignU.UNGROUP)
                .key(KeyCode.U)
                .disabledWhen(unless(chosen -> !chosen.node().children().isEmpty()));
        earlier = Action.of("Move earlier", () -> moveAmongSiblings(-1))
                .icon(MaterialDesignA.ARROW_UP)
                .key(KeyCode.UP, ALT_DOWN)
                .disabledWhen(unless(chosen -> hasSibling(chosen.ref(), -1)));
        later = Action.of("Move later", () -> moveAmongSiblings(2))
                .icon(MaterialDesignA.ARROW_DOWN)
                .key(KeyCode.DOWN, ALT_DOWN)
                .disabledWhen(unless(chosen -> hasSibling(chosen.ref(), 1)));
    }

    /** The commands with every key that runs them. Among these are all the keys that would change the entity. */
    List<Action> withShortcuts() {
        return List.of(
                cut,
                copy,
                paste,
                duplicate,
                unwrap,
                earlier,
                earlier.key(KeyCode.LEFT, ALT_DOWN),
                later,
                later.key(KeyCode.RIGHT, ALT_DOWN),
                remove,
                remove.key(KeyCode.BACK_SPACE, SHORTCUT_DOWN));
    }

    private ObservableValue<Boolean> unless(Predicate<ShownNode> applies) {
        return selection
                .stateProperty()
                .map(state -> state.chosen().filter(applies).isEmpty());
    }

    private boolean hasSibling(NodeRef ref, int offset) {
        return !ref.isRoot()
                && ref.index() + offset >= 0
                && ref.parent()
                        .child(ref.index() + offset)
                        .in(selection.scene())
                        .isPresent();
    }

    /** The offset is that of the gap, so the gap after the next sibling is 2. */
    private void moveAmongSiblings(int offset) {
        edit("Move node", (scene, ref) -> BehaviourEdits.move(scene, ref, ref.parent(), ref.index() + offset));
    }

    void add(BehaviourNode node) {
        edit("Add node", (scene, ref) -> BehaviourEdits.add(scene, ref, node));
    }

    void wrap(BehaviourNode.Type type) {
        edit("Wrap node", (scene, ref) -> BehaviourEdits.wrap(scene, ref, type));
    }

    void move(NodeRef node, NodeRef parent, int index) {
        edit("Move node", (scene, chosen) -> BehaviourEdits.move(scene, node, parent, index));
    }

    private void remove() {
        selection.state().chosen().ifPresent(chosen -> {
            long inside = chosen.node().flattened().count() - 1;
            if (edit("Remove node", BehaviourEdits::remove) && inside > 0) {
                showNotice("Removed " + Phrases.quote(chosen.label()) + " and " + Phrases.count(inside, "node")
                        + " inside it.");
            }
        });
    }

    private boolean edit(String label, BiFunction<Scene, NodeRef, BehaviourEdits.Result> edit) {
        Optional<NodeRef> chosen = selection.state().chosen().map(ShownNode::ref);
        if (chosen.isEmpty()) {
            return false;
        }
        Scene before = selection.scene();
        AtomicReference<NodeRef> next = new AtomicReference<>(chosen.get());
        boolean isDone = selection.workspace().tryEdit(label, scene -> {
            BehaviourEdits.Result result = edit.apply(scene, chosen.get());
            next.set(result.node());
            return result.scene();
        });
        Optional.ofNullable(next.get()).ifPresent(selection::choose);
        reportAdded(before, Entity.HEARING);
        reportAdded(before, Entity.AGENT);
        return isDone;
    }

    /** Says who has been given a component because a new node needs it. */
    private void reportAdded(Scene before, Field<Entity, ?> component) {
        long added = countWith(selection.scene(), component) - countWith(before, component);
        if (added > 0) {
            showNotice("Added the %s that this node needs to %s."
                    .formatted(component.label().toLowerCase(Locale.ROOT), Phrases.count(added, "guard")));
        }
    }

    private static long countWith(Scene scene, Field<Entity, ?> component) {
        return scene.entities().stream().filter(entity -> entity.has(component)).count();
    }

    private void showNotice(String message) {
        selection.workspace().noticeProperty().set(message);
    }
}
