package dev.sightline.ui.inspector;

import dev.sightline.edit.Place;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Behaviour;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;

/** Lays out the sections for an entity's awareness and for the values of its behaviour's nodes. */
final class MindForm {
    private static final int MOST_NODES = 60;

    private final Form form;
    private int listed;

    private MindForm(Form form) {
        this.form = form;
    }

    /** Adds the sections. With several entities, the behaviour is shown only if their trees have the same shape. */
    static void build(Form form, Place<Entity> place) {
        List<Entity> entities = place.allIn(form.scene());
        boolean alike = entities.stream()
                        .map(entity -> entity.written(Entity.BEHAVIOUR).map(MindForm::shapeOf))
                        .distinct()
                        .count()
                == 1;
        if (entities.stream().allMatch(entity -> entity.has(Entity.AWARENESS))) {
            form.section(
                    "Awareness",
                    MaterialDesignG.GAUGE,
                    form.removeButton("awareness", place, own -> own.without(Entity.AWARENESS)));
            form.fields(place.child(Entity.AWARENESS), Awareness.SCHEMA.fields());
        }
        entities.get(0).written(Entity.BEHAVIOUR).filter(tree -> alike).ifPresent(tree -> {
            form.section(
                    "Behaviour",
                    MaterialDesignF.FILE_TREE_OUTLINE,
                    form.removeButton("behaviour", place, own -> own.without(Entity.BEHAVIOUR)));
            new MindForm(form).node(place.child(Entity.BEHAVIOUR), tree, "");
        });
    }

    private static List<String> shapeOf(Behaviour tree) {
        return tree.flattened()
                .map(node -> node.kind() + node.children().size())
                .toList();
    }

    private void node(Place<Behaviour> place, Behaviour node, String inheritedName) {
        String name = node.written(Behaviour.NAME).orElse(inheritedName);
        List<Field<Behaviour, ?>> values = Behaviour.SCHEMA.fields().stream()
                .filter(field -> field.appliesTo(node)
                        && !List.of(Behaviour.TYPE, Behaviour.NAME, Behaviour.CHILDREN)
                                .contains(field))
                .toList();
        if (!values.isEmpty() && listed++ < MOST_NODES) {
            form.subheading(name.isEmpty() ? node.kind() : name + "  ›  " + node.kind());
            form.fields(place, values);
        }
        for (int i = 0; i < node.children().size(); i++) {
            node(place.item(Behaviour.CHILDREN, i), node.children().get(i), name);
        }
    }
}
