package dev.sightline.ui.inspector;

import dev.sightline.edit.NodeRef;
import dev.sightline.edit.SharedTreeEdits;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The inspector's rows for the values of one node of a behaviour tree, to be shown beside that tree. */
public final class NodeForm extends VBox {
    private final Workspace workspace;
    private final Runnable returnFocus;
    private Form form;
    private List<Object> layoutKey = List.of();

    /** {@code returnFocus} is run when the control that has the focus is about to be replaced. */
    public NodeForm(Workspace workspace, Runnable returnFocus) {
        this.workspace = workspace;
        this.returnFocus = returnFocus;
        form = new Form(workspace);
    }

    /** Refreshes the rows. They are rebuilt only if others are needed, so that a slider outlives its own drag. */
    public void show(NodeRef ref) {
        Scene scene = workspace.document().scene();
        BehaviourNode node = ref.in(scene).orElseThrow();
        boolean listsEntities = BehaviourNode.ENTITY.appliesTo(node) || BehaviourNode.ZONE.appliesTo(node);
        List<Object> newKey = List.of(
                ref,
                node.get(BehaviourNode.TYPE),
                BehaviourForm.valueFieldsOf(node),
                listsEntities ? scene.entities().stream().map(Entity::name).toList() : List.of());
        if (!newKey.equals(layoutKey)) {
            layoutKey = newKey;
            if (isFocusWithin()) {
                returnFocus.run();
            }
            form = new Form(workspace);
            form.addFields(ref.part(), BehaviourForm.valueFieldsOf(node));
            if (node.is(BehaviourNode.Type.SUBTREE)) {
                form.add(sharedNameRow(ref));
            } else {
                form.addFields(ref.part(), List.of(BehaviourNode.NAME));
            }
            getChildren().setAll(form);
        }
        form.refresh();
    }

    private FieldRow sharedNameRow(NodeRef link) {
        FieldRow row = new FieldRow("Name", "The shared tree's name.");
        TextBox box = new TextBox(
                row,
                () -> sharedName(link),
                typed -> workspace
                        .document()
                        .apply(
                                "Rename shared tree",
                                scene -> SharedTreeEdits.rename(scene, sharedName(link), typed.strip())));
        box.setId(BehaviourNode.NAME.key());
        row.addStretched(box);
        return row;
    }

    private String sharedName(NodeRef link) {
        return link.in(workspace.document().scene())
                .flatMap(node -> node.getIfSet(BehaviourNode.TREE))
                .orElse("");
    }

    /** Puts the caret in the box for the node's name. */
    public void editName() {
        if (lookup("#" + BehaviourNode.NAME.key()) instanceof TextField box) {
            box.requestFocus();
            box.selectAll();
        }
    }
}
