package dev.sightline.edit;

import dev.sightline.scene.Agent;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTrees;
import dev.sightline.text.Phrases;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.pcollections.PVector;

/**
 * Changes the structure of behaviour trees. An edit that would lose a node, or make a tree that cannot be saved, throws
 * an {@link EditException} that says why.
 */
public final class BehaviourEdits {
    /** Each level nests a scene file by two more brackets, and the reader limits those. */
    static final int MAX_DEPTH = 24;

    /** The edited scene, and the node in it that the edit made or moved, or that is nearest to the one it removed. */
    public record Result(Scene scene, NodeRef node) {}

    private BehaviourEdits() {}

    /** Gives the entities a tree that is only an empty selector. */
    public static Scene start(Scene scene, Collection<String> ids) {
        return PartRef.entities(ids)
                .update(scene, entity -> entity.with(Entity.BEHAVIOUR, BehaviourNode.of(BehaviourNode.Type.SELECTOR)));
    }

    /**
     * Adds a node as the last child of {@code at} or, if that takes no more children, next to it. It goes before a node
     * that never ends, because it would never run after one.
     */
    public static Result add(Scene scene, NodeRef at, BehaviourNode node) {
        BehaviourNode target = require(scene, at);
        return hasRoom(target) ? insert(scene, at, indexForNew(target), node) : addBeside(scene, at, node);
    }

    /** The index that {@link #add} gives to a new child of this node. */
    public static int indexForNew(BehaviourNode parent) {
        return (int)
                parent.children().stream().takeWhile(child -> !neverEnds(child)).count();
    }

    public static Result duplicate(Scene scene, NodeRef ref) {
        BehaviourNode node = require(scene, ref);
        return hasSiblingRoom(scene, ref)
                ? insert(scene, ref.parent(), ref.index() + 1, node)
                : addBeside(scene, ref, node);
    }

    /** Whether a node can take one more child. */
    public static boolean hasRoom(BehaviourNode node) {
        BehaviourNode.Type type = node.get(BehaviourNode.TYPE);
        return type.isComposite() || (type.isDecorator() && node.children().isEmpty());
    }

    private static boolean hasSiblingRoom(Scene scene, NodeRef ref) {
        return !ref.isRoot() && hasRoom(require(scene, ref.parent()));
    }

    /** A shared tree counts, as it usually ends in a patrol. */
    private static boolean neverEnds(BehaviourNode node) {
        return node.is(BehaviourNode.Type.FOLLOW_ROUTE, BehaviourNode.Type.SUBTREE);
    }

    /** A root, or the child of a decorator, is first wrapped in a composite that can hold both nodes. */
    private static Result addBeside(Scene scene, NodeRef sibling, BehaviourNode node) {
        boolean goesFirst = neverEnds(require(scene, sibling));
        if (hasSiblingRoom(scene, sibling)) {
            return insert(scene, sibling.parent(), sibling.index() + (goesFirst ? 0 : 1), node);
        }
        Scene wrapped = wrap(scene, sibling, goesFirst ? BehaviourNode.Type.SELECTOR : BehaviourNode.Type.SEQUENCE)
                .scene();
        return insert(wrapped, sibling, goesFirst ? 0 : 1, node);
    }

    private static Result insert(Scene scene, NodeRef parent, int index, BehaviourNode node) {
        BehaviourNode container = require(scene, parent);
        if (!hasRoom(container)) {
            throw new EditException(
                    container.get(BehaviourNode.TYPE).isDecorator()
                            ? "The %s takes one node. Wrap that node in a sequence to add more."
                                    .formatted(nounOf(container))
                            : Phrases.quote(container.typeLabel()) + " cannot hold other nodes.");
        }
        requireFit(scene, parent.child(index), node);
        Scene inserted = changeChildren(scene, parent, children -> children.plus(index, node));
        List<String> ids = parent.isShared()
                ? SharedTrees.usersOf(scene, parent.owner()).stream()
                        .map(Entity::id)
                        .toList()
                : List.of(parent.owner());
        return new Result(equip(inserted, ids, node), parent.child(index));
    }

    /** Gives the entities what the nodes need in order to work: hearing to hear, and an agent to walk. */
    static Scene equip(Scene scene, Collection<String> ids, BehaviourNode nodes) {
        List<BehaviourNode> all = SharedTrees.expanded(scene, nodes).flattened().toList();
        boolean hears = all.stream().anyMatch(node -> node.is(BehaviourNode.Type.HEARS));
        boolean walks = all.stream().anyMatch(BehaviourNode.PACE::appliesTo);
        return PartRef.entities(ids).update(scene, entity -> {
            Entity hearing =
                    hears && !entity.has(Entity.HEARING) ? entity.with(Entity.HEARING, Hearing.SCHEMA.blank()) : entity;
            return walks && !entity.has(Entity.AGENT) ? hearing.with(Entity.AGENT, Agent.SCHEMA.blank()) : hearing;
        });
    }

    /** Removes a node with everything beneath it. Without its root, an entity has no behaviour. */
    public static Result remove(Scene scene, NodeRef ref) {
        require(scene, ref);
        if (ref.isRoot() && ref.isShared()) {
            throw new EditException("A shared tree needs its first node. To be rid of the tree, use the Share menu.");
        }
        if (ref.isRoot()) {
            return new Result(
                    PartRef.entity(ref.owner()).update(scene, entity -> entity.without(Entity.BEHAVIOUR)), ref);
        }
        int left = require(scene, ref.parent()).children().size() - 1;
        return new Result(
                changeChildren(scene, ref.parent(), children -> children.minus(ref.index())),
                left == 0 ? ref.parent() : ref.parent().child(Math.min(ref.index(), left - 1)));
    }

    /** Puts a node inside a new composite or decorator, which takes its place. */
    public static Result wrap(Scene scene, NodeRef ref, BehaviourNode.Type type) {
        if (!type.isComposite() && !type.isDecorator()) {
            throw new EditException(Phrases.quote(Phrases.words(type)) + " cannot hold other nodes.");
        }
        BehaviourNode wrapper = BehaviourNode.of(type, require(scene, ref));
        requireFit(scene, ref, wrapper);
        return new Result(ref.part().update(scene, node -> wrapper), ref);
    }

    /** Replaces a composite or a decorator by its children. */
    public static Result unwrap(Scene scene, NodeRef ref) {
        BehaviourNode node = require(scene, ref);
        List<BehaviourNode> children = node.children();
        if (children.isEmpty()) {
            throw new EditException("There is nothing inside this node to unwrap.");
        }
        if (children.size() == 1) {
            return new Result(ref.part().update(scene, wrapper -> children.get(0)), ref);
        }
        if (!hasSiblingRoom(scene, ref)) {
            throw new EditException("The %s holds %s, but there is room for only one in its place."
                    .formatted(nounOf(node), Phrases.count(children.size(), "node")));
        }
        return new Result(
                changeChildren(
                        scene,
                        ref.parent(),
                        siblings -> siblings.minus(ref.index()).plusAll(ref.index(), children)),
                ref);
    }

    /** Moves a node to the gap before the child that now has this index, in the same tree or in another. */
    public static Result move(Scene scene, NodeRef ref, NodeRef parent, int index) {
        BehaviourNode node = require(scene, ref);
        if (ref.contains(parent)) {
            throw new EditException("A node cannot be moved into itself.");
        }
        if (ref.isRoot()) {
            throw new EditException("The first node of a tree cannot be moved.");
        }
        if (!ref.parent().equals(parent)) {
            return insert(remove(scene, ref).scene(), parent.afterRemoving(ref), index, node);
        }
        int newIndex = index > ref.index() ? index - 1 : index;
        return new Result(
                changeChildren(
                        scene, parent, children -> children.minus(ref.index()).plus(newIndex, node)),
                parent.child(newIndex));
    }

    static BehaviourNode require(Scene scene, NodeRef ref) {
        return ref.in(scene).orElseThrow(() -> new EditException("That node is no longer in the tree."));
    }

    private static void requireFit(Scene scene, NodeRef place, BehaviourNode node) {
        if (place.path().size() + depthOf(node) > MAX_DEPTH) {
            throw new EditException("A tree can be at most " + MAX_DEPTH + " nodes deep.");
        }
        Optional<String> missing = SharedTrees.namesIn(node)
                .filter(name -> SharedTrees.named(scene, name).isEmpty())
                .findFirst();
        if (missing.isPresent()) {
            throw new EditException("This scene has no shared tree called " + Phrases.quote(missing.get()) + ".");
        }
        if (place.isShared() && SharedTrees.namesIn(node).findAny().isPresent()) {
            throw new EditException("A shared tree cannot hold another shared tree.");
        }
    }

    static int depthOf(BehaviourNode node) {
        return 1
                + node.children().stream()
                        .mapToInt(BehaviourEdits::depthOf)
                        .max()
                        .orElse(0);
    }

    private static Scene changeChildren(Scene scene, NodeRef parent, UnaryOperator<PVector<BehaviourNode>> change) {
        return parent.part().update(scene, node -> {
            List<BehaviourNode> children = change.apply(PartRef.persistent(node.children()));
            return children.isEmpty()
                    ? node.without(BehaviourNode.CHILDREN)
                    : node.with(BehaviourNode.CHILDREN, children);
        });
    }

    private static String nounOf(BehaviourNode node) {
        return node.typeLabel().toLowerCase(Locale.ROOT);
    }
}
