package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Lays out the section for the values of a behaviour's nodes. */
final class BehaviourForm {
    private static final int MAX_NODES = 60;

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
            form.summarise(section, ref.child(Entity.BEHAVIOUR), EntitySummaries::behaviour);
            new BehaviourForm(form).addNode(ref.child(Entity.BEHAVIOUR), tree, "");
        });
    }

    private static List<String> shapeOf(BehaviourNode tree) {
        return tree.flattened()
                .map(node -> node.typeLabel() + node.children().size())
                .toList();
    }

    private void addNode(PartRef<BehaviourNode> ref, BehaviourNode node, String inheritedName) {
        String name = node.getIfSet(BehaviourNode.NAME).orElse(inheritedName);
        List<Field<BehaviourNode, ?>> values = BehaviourNode.SCHEMA.fields().stream()
                .filter(field -> field.appliesTo(node)
                        && !List.of(BehaviourNode.TYPE, BehaviourNode.NAME, BehaviourNode.CHILDREN)
                                .contains(field))
                .toList();
        if (!values.isEmpty() && listedNodes++ < MAX_NODES) {
            form.addSubheading(name.isEmpty() ? node.typeLabel() : name + "  ›  " + node.typeLabel());
            form.addFields(ref, values);
        }
        for (int i = 0; i < node.children().size(); i++) {
            addNode(ref.item(BehaviourNode.CHILDREN, i), node.children().get(i), name);
        }
    }
}
