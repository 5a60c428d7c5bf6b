package dev.sightline.ui.behaviour;

import dev.sightline.edit.BehaviourEdits;
import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.edit.NodeRef;
import dev.sightline.edit.PartRef;
import dev.sightline.edit.SharedTreeEdits;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTrees;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Action;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Builds the menus that act on whole trees: one chooses the selected guards' tree, and one shares it. */
final class TreeMenus {
    private static final String NO_TREE = "No behaviour";

    private final TreeSelection selection;
    private final Runnable editName;

    /** {@code editName} lets the designer type the name of the chosen node. */
    TreeMenus(TreeSelection selection, Runnable editName) {
        this.selection = selection;
        this.editName = editName;
    }

    static MenuItem item(String text, Runnable handler) {
        MenuItem item = Action.of(text, handler).menuItem();
        item.setMnemonicParsing(false);
        return item;
    }

    static Menu menu(String text, List<MenuItem> items) {
        return new Menu(text, null, items.toArray(MenuItem[]::new));
    }

    /** What kind of tree the guard has. */
    static String nameOf(Optional<ShownNode> tree) {
        return tree.map(root -> root.isSubtree()
                        ? root.node().get(BehaviourNode.TREE)
                        : Arrays.stream(BehaviourTemplate.values())
                                .filter(template -> template.matchesStructure(root.node()))
                                .map(Phrases::words)
                                .findFirst()
                                .orElse("Its own tree"))
                .orElse(NO_TREE);
    }

    private List<String> guards() {
        return selection.state().guards();
    }

    private boolean edit(String label, UnaryOperator<Scene> edit) {
        return selection.workspace().tryEdit(label, edit);
    }

    private void replaceTrees(UnaryOperator<Scene> edit) {
        if (edit("Behaviour", edit)) {
            selection.state().tree().ifPresent(root -> selection.choose(root.ref()));
        }
    }

    void startEmpty() {
        replaceTrees(scene -> BehaviourEdits.start(scene, guards()));
    }

    void startFrom(BehaviourTemplate template) {
        replaceTrees(scene -> PartRef.entities(guards()).update(scene, template::applyTo));
    }

    void assign(String name) {
        replaceTrees(scene -> SharedTreeEdits.assign(scene, guards(), name));
    }

    List<MenuItem> choiceItems() {
        List<MenuItem> items = new ArrayList<>(List.of(
                item(
                        NO_TREE,
                        () -> replaceTrees(scene ->
                                PartRef.entities(guards()).update(scene, entity -> entity.without(Entity.BEHAVIOUR)))),
                item("Empty tree", this::startEmpty),
                new SeparatorMenuItem()));
        for (BehaviourTemplate template : BehaviourTemplate.values()) {
            items.add(item(Phrases.words(template), () -> startFrom(template)));
        }
        if (!selection.scene().get(Scene.TREES).isEmpty()) {
            items.add(new SeparatorMenuItem());
            selection
                    .scene()
                    .get(Scene.TREES)
                    .forEach(tree -> items.add(
                            item(NodeWording.sharedLabel(tree.id(), selection.scene()), () -> assign(tree.id()))));
        }
        return items;
    }

    List<MenuItem> shareItems() {
        Scene scene = selection.scene();
        Optional<ShownNode> tree = selection.state().tree();
        List<MenuItem> items = new ArrayList<>();
        items.add(Action.of(
                        guards().size() > 1
                                ? "Share this tree among the " + guards().size() + " selected"
                                : "Share this tree",
                        () -> tree.ifPresent(this::share))
                .disabledWhen(tree.filter(root -> !root.isSubtree() || guards().size() > 1)
                        .isEmpty())
                .menuItem());
        selection.state().nodes().stream().filter(ShownNode::isSubtree).forEach(link -> items.addAll(itemsFor(link)));
        if (!scene.get(Scene.TREES).isEmpty()) {
            items.add(new SeparatorMenuItem());
            items.add(menu(
                    "Remove a shared tree",
                    scene.get(Scene.TREES).stream()
                            .map(shared -> item(NodeWording.sharedLabel(shared.id(), scene), () -> remove(shared.id())))
                            .toList()));
        }
        return items;
    }

    private List<MenuItem> itemsFor(ShownNode link) {
        String name = link.node().get(BehaviourNode.TREE);
        return List.of(
                new SeparatorMenuItem(),
                item("Rename " + Phrases.quote(name), () -> rename(link.ref())),
                item("Select all who run it", () -> selectUsers(name)),
                item("Make an own copy", () -> makeOwnCopy(name)));
    }

    MenuItem shareBranchItem() {
        Optional<ShownNode> chosen =
                selection.state().chosen().filter(node -> !node.ref().isShared() && !node.isSubtree());
        return Action.of("Share this branch", () -> chosen.ifPresent(this::share))
                .disabledWhen(chosen.isEmpty())
                .menuItem();
    }

    /** A whole tree also goes to the other selected guards. */
    private void share(ShownNode node) {
        if (node.isSubtree()) {
            assign(node.node().get(BehaviourNode.TREE));
            return;
        }
        String name = SharedTreeEdits.unusedName(
                selection.scene(),
                node.node()
                        .getIfSet(BehaviourNode.NAME)
                        .filter(own -> !own.isBlank())
                        .orElse("Shared tree"));
        List<String> users = node.ref().isRoot() ? guards() : List.of();
        if (edit(
                "Share tree",
                scene -> SharedTreeEdits.assign(SharedTreeEdits.share(scene, node.ref(), name), users, name))) {
            rename(node.ref());
        }
    }

    private void rename(NodeRef link) {
        selection.choose(link);
        editName.run();
    }

    void makeOwnCopy(String name) {
        edit("Make own copy", scene -> SharedTreeEdits.makeOwnCopy(scene, guards(), name));
    }

    void selectUsers(String name) {
        selection
                .workspace()
                .select(SharedTrees.usersOf(selection.scene(), name).stream()
                        .map(Entity::id)
                        .toList());
    }

    private void remove(String name) {
        int users = SharedTrees.usersOf(selection.scene(), name).size();
        if (edit("Remove shared tree", scene -> SharedTreeEdits.remove(scene, name)) && users > 0) {
            selection
                    .workspace()
                    .noticeProperty()
                    .set(Phrases.quote(name) + " is no longer shared. Each guard that ran it has a copy of its own.");
        }
    }
}
