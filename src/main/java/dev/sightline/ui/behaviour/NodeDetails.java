package dev.sightline.ui.behaviour;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.SharedTrees;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.inspector.NodeForm;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Says what the chosen node does and whom an edit reaches, and holds the rows for its values. */
final class NodeDetails extends ScrollPane {
    private final TreeSelection selection;
    private final NodeForm form;
    private final Label sentence = remark();
    private final Label scope = remark();
    private final HBox sharing;
    private String sharedName = "";

    NodeDetails(TreeSelection selection, NodeForm form, TreeMenus trees) {
        this.selection = selection;
        this.form = form;
        Button copy =
                Controls.text("Make own copy", MaterialDesignL.LINK_VARIANT_OFF, () -> trees.makeOwnCopy(sharedName));
        copy.setId("own-copy");
        sharing = new HBox(
                6,
                copy,
                Controls.text("Select all", MaterialDesignS.SELECT_GROUP, () -> trees.selectUsers(sharedName)));
        sharing.managedProperty().bind(sharing.visibleProperty());
        scope.getStyleClass().add("scope");
        VBox content = new VBox(sentence, form, scope, sharing);
        content.getStyleClass().add("node-details");
        setId("node-details");
        setContent(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    private static Label remark() {
        Label label = Controls.styledLabel("", "remark");
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        label.managedProperty().bind(label.textProperty().isNotEmpty());
        return label;
    }

    void show(ShownNode chosen) {
        BehaviourNode node = chosen.node();
        sentence.setText(NodeWording.explanation(node));
        form.show(chosen.ref());
        sharing.setVisible(chosen.isSubtree());
        sharedName = chosen.isSubtree() ? node.get(BehaviourNode.TREE) : "";
        List<String> guards = selection.state().guards();
        if (chosen.isSubtree()) {
            scope.setText("Run by " + usersOf(sharedName) + ".");
        } else if (chosen.ref().isShared()) {
            scope.setText("An edit reaches all who share "
                    + Phrases.quote(chosen.ref().owner()) + ".");
        } else if (guards.size() > 1) {
            scope.setText("An edit reaches only " + selection.workspace().nameOf(guards.get(0)) + ".");
        } else {
            scope.setText("");
        }
    }

    private String usersOf(String tree) {
        return Phrases.list(SharedTrees.usersOf(selection.scene(), tree).stream()
                .map(Entity::name)
                .toList());
    }
}
