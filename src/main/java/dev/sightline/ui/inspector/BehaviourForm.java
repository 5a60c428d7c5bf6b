package dev.sightline.ui.inspector;

import dev.sightline.edit.NodeRef;
import dev.sightline.edit.PartRef;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTrees;
import dev.sightline.text.Phrases;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Lays out the section for the values of a behaviour's nodes. */
final class BehaviourForm {
    private static final int MAX_NODES = 60;

    /** The fields that make up a tree's structure, which is edited in the Behaviour panel. */
    private static final List<Field<BehaviourNode, ?>> STRUCTURE =
            List.of(BehaviourNode.TYPE, BehaviourNode.NAME, BehaviourNode.TREE, BehaviourNode.CHILDREN);

    private final Form form;
    private int listedNodes;

    private BehaviourForm(Form form) {
        this.form = form;
    }

    /** Adds the section. With several entities, it is shown only if their trees have the same shape. */
    static void build(Form form, PartRef<Entity> ref) {
        List<Entity> entities = ref.allIn(form.scene());
        boolean sameShape = entities.stream()
                        .map(entity -> entity.getIfSet(Entity.BEHAVIOUR).map(BehaviourForm::shapeOf))
                        .distinct()
                        .count()
                == 1;
        entities.get(0).getIfSet(Entity.BEHAVIOUR).filter(tree -> sameShape).ifPresent(tree -> {
            Section section = form.beginSecondarySection(
                    "behaviour",
                    "Behaviour",
                    MaterialDesignF.FILE_TREE_OUTLINE,
                    form.removeButton("behaviour", ref, current -> current.without(Entity.BEHAVIOUR)));
            form.summarise(section, ref.child(Entity.BEHAVIOUR), root -> summaryOf(root, form.scene()));
            form.addRemark("Add, move and share nodes in the Behaviour tab, under the viewport.");
            new BehaviourForm(form).addNode(ref.child(Entity.BEHAVIOUR), tree, "");
        });
    }

    /** A value that changes whenever the section needs other rows, in an entity's own tree or in a shared one. */
    static Object layoutKey(Scene scene, List<Entity> entities) {
        return entities.stream()
                .flatMap(entity -> entity.getIfSet(Entity.BEHAVIOUR).stream())
                .map(root -> List.of(
                        shapeOf(root),
                        SharedTrees.expanded(scene, root)
                                .flattened()
                                .map(node -> List.of(
                                        node.typeLabel(),
                                        node.children().size(),
                                        node.getIfSet(BehaviourNode.NAME),
                                        valueFieldsOf(node)))
                                .toList()))
                .toList();
    }

    static List<Field<BehaviourNode, ?>> valueFieldsOf(BehaviourNode node) {
        return BehaviourNode.SCHEMA.fields().stream()
                .filter(field -> field.appliesTo(node) && !STRUCTURE.contains(field))
                .toList();
    }

    private static List<Object> shapeOf(BehaviourNode tree) {
        return List.of(
                SharedTrees.shapeOf(tree),
                tree.flattened().map(node -> node.getIfSet(BehaviourNode.TREE)).toList());
    }

    private static String summaryOf(BehaviourNode root, Scene scene) {
        if (!root.is(BehaviourNode.Type.SUBTREE)) {
            return EntitySummaries.behaviour(root);
        }
        String name = root.get(BehaviourNode.TREE);
        return Phrases.quote(name) + ", shared by "
                + Phrases.count(SharedTrees.usersOf(scene, name).size(), "guard");
    }

    private void addNode(PartRef<BehaviourNode> ref, BehaviourNode node, String inheritedName) {
        if (node.is(BehaviourNode.Type.SUBTREE)) {
            NodeRef root = NodeRef.sharedRoot(node.get(BehaviourNode.TREE));
            form.addRemark("An edit to the nodes of " + Phrases.quote(root.owner())
                    + " reaches every guard that shares that tree.");
            root.in(form.scene()).ifPresent(shared -> addNode(root.part(), shared, inheritedName));
            return;
        }
        String name = node.getIfSet(BehaviourNode.NAME).orElse(inheritedName);
        List<Field<BehaviourNode, ?>> values = valueFieldsOf(node);
        if (!values.isEmpty() && listedNodes++ < MAX_NODES) {
            form.addSubheading(name.isEmpty() ? node.typeLabel() : name + "  ›  " + node.typeLabel());
            form.addFields(ref, values);
        }
        for (int i = 0; i < node.children().size(); i++) {
            addNode(ref.item(BehaviourNode.CHILDREN, i), node.children().get(i), name);
        }
    }
}
