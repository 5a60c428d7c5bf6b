package dev.sightline.edit;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTree;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.ValueType.TextKind;
import dev.sightline.text.Phrases;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Creates, assigns, renames and removes the behaviour trees that several entities share. */
public final class SharedTreeEdits {
    private SharedTreeEdits() {}

    public static String unusedName(Scene scene, String wanted) {
        return Phrases.uniqueName(wanted, name -> SharedTrees.named(scene, name).isPresent());
    }

    /** Moves a node of an entity's own tree, with everything beneath it, to a new shared tree that runs in its place. */
    public static Scene share(Scene scene, NodeRef ref, String name) {
        BehaviourNode node = BehaviourEdits.require(scene, ref);
        if (ref.isShared() || node.is(BehaviourNode.Type.SUBTREE)) {
            throw new EditException("This is shared already.");
        }
        if (SharedTrees.namesIn(node).findAny().isPresent()) {
            throw new EditException("A shared tree cannot hold another. Make an own copy of the one inside it first.");
        }
        requireUnusedName(scene, name);
        return ref.part().update(add(scene, SharedTree.of(name, node)), shared -> SharedTrees.nodeFor(name));
    }

    static Scene add(Scene scene, SharedTree tree) {
        return scene.with(
                Scene.TREES, PartRef.persistent(scene.get(Scene.TREES)).plus(tree));
    }

    /** Makes a shared tree the whole behaviour of these entities. */
    public static Scene assign(Scene scene, Collection<String> ids, String name) {
        boolean turns = requireTree(scene, name)
                .get(SharedTree.ROOT)
                .flattened()
                .anyMatch(node -> node.is(BehaviourNode.Type.LOOK_AT));
        BehaviourNode link = SharedTrees.nodeFor(name);
        return PartRef.entities(ids)
                .update(
                        BehaviourEdits.equip(scene, ids, link),
                        entity -> (turns ? withAgentToTurn(entity) : entity).with(Entity.BEHAVIOUR, link));
    }

    /** An entity that only looks at things gets the agent that the ready-made camera has. */
    private static Entity withAgentToTurn(Entity entity) {
        return entity.with(
                Entity.AGENT, BehaviourTemplate.CAMERA.applyTo(entity).get(Entity.AGENT));
    }

    /** Gives each entity its own copy of a shared tree, wherever it runs that tree. */
    public static Scene makeOwnCopy(Scene scene, Collection<String> ids, String name) {
        Scene onlyThatTree = scene.with(Scene.TREES, List.of(requireTree(scene, name)));
        return PartRef.entities(ids).child(Entity.BEHAVIOUR).update(scene, root -> {
            BehaviourNode copy = SharedTrees.expanded(onlyThatTree, root);
            if (BehaviourEdits.depthOf(copy) > BehaviourEdits.MAX_DEPTH) {
                throw new EditException(
                        "With that copy, a tree would be more than " + BehaviourEdits.MAX_DEPTH + " nodes deep.");
            }
            return copy;
        });
    }

    public static Scene rename(Scene scene, String name, String newName) {
        if (name.equals(newName)) {
            return scene;
        }
        requireUnusedName(scene, newName);
        return PartWalker.mapText(
                PartRef.sharedTree(name).update(scene, tree -> tree.with(SharedTree.ID, newName)),
                Set.of(TextKind.TREE),
                used -> used.equals(name) ? newName : used);
    }

    /** Removes a shared tree. Each entity that ran it keeps a copy of its own. */
    public static Scene remove(Scene scene, String name) {
        Scene copied = makeOwnCopy(
                scene, SharedTrees.usersOf(scene, name).stream().map(Entity::id).toList(), name);
        List<SharedTree> others = scene.get(Scene.TREES).stream()
                .filter(tree -> !tree.id().equals(name))
                .toList();
        return others.isEmpty() ? copied.without(Scene.TREES) : copied.with(Scene.TREES, others);
    }

    private static SharedTree requireTree(Scene scene, String name) {
        return SharedTrees.named(scene, name)
                .orElseThrow(() -> new EditException("There is no shared tree called " + Phrases.quote(name) + "."));
    }

    private static void requireUnusedName(Scene scene, String name) {
        if (name.isBlank()) {
            throw new EditException("A shared tree needs a name.");
        }
        if (SharedTrees.named(scene, name).isPresent()) {
            throw new EditException("There is a shared tree called " + Phrases.quote(name) + " already.");
        }
    }
}
