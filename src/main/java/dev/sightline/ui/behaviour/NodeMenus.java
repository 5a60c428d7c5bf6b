package dev.sightline.ui.behaviour;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Scene;
import dev.sightline.scene.SharedTrees;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;

/** Builds the menus that add and wrap nodes, and a node's context menu. */
final class NodeMenus {
    private static final double NAME_WIDTH = 108;

    private final TreeSelection selection;
    private final NodeCommands commands;
    private final TreeMenus trees;

    NodeMenus(TreeSelection selection, NodeCommands commands, TreeMenus trees) {
        this.selection = selection;
        this.commands = commands;
        this.trees = trees;
    }

    List<MenuItem> addItems() {
        Consumer<BehaviourNode.Type> add = type -> commands.add(BehaviourNode.of(type));
        Scene scene = selection.scene();
        List<MenuItem> shared = scene.get(Scene.TREES).stream()
                .map(tree -> TreeMenus.item(
                        NodeWording.sharedLabel(tree.id(), scene), () -> commands.add(SharedTrees.nodeFor(tree.id()))))
                .toList();
        return Stream.of(
                        TreeMenus.menu("Flow", items("add", NodeMenus::isFlow, add)),
                        TreeMenus.menu("Conditions", items("add", BehaviourNode.Type::isCondition, add)),
                        TreeMenus.menu("Actions", items("add", NodeMenus::isAction, add)),
                        TreeMenus.menu("Shared trees", shared))
                .filter(menu -> !menu.getItems().isEmpty())
                .map(MenuItem.class::cast)
                .toList();
    }

    List<MenuItem> wrapItems() {
        return items("wrap", NodeMenus::isFlow, commands::wrap);
    }

    List<MenuItem> contextItems() {
        Menu add = TreeMenus.menu("Add", addItems());
        Menu wrap = TreeMenus.menu("Wrap in", wrapItems());
        return List.of(
                add,
                wrap,
                commands.unwrap.menuItem(),
                new SeparatorMenuItem(),
                commands.cut.menuItem(),
                commands.copy.menuItem(),
                commands.paste.menuItem(),
                commands.duplicate.menuItem(),
                commands.remove.menuItem(),
                new SeparatorMenuItem(),
                commands.earlier.menuItem(),
                commands.later.menuItem(),
                new SeparatorMenuItem(),
                trees.shareBranchItem());
    }

    private static boolean isFlow(BehaviourNode.Type type) {
        return type.isComposite() || type.isDecorator();
    }

    private static boolean isAction(BehaviourNode.Type type) {
        return !isFlow(type) && !type.isCondition() && type != BehaviourNode.Type.SUBTREE;
    }

    private static List<MenuItem> items(
            String verb, Predicate<BehaviourNode.Type> group, Consumer<BehaviourNode.Type> handler) {
        return Arrays.stream(BehaviourNode.Type.values())
                .filter(group)
                .map(type -> {
                    Label name = new Label(Phrases.words(type));
                    name.setMinWidth(NAME_WIDTH);
                    MenuItem item = TreeMenus.item("", () -> handler.accept(type));
                    Label sentence = new Label(NodeWording.sentence(type));
                    // The panel's stylesheet does not reach a menu.
                    sentence.setStyle("-fx-text-fill: -color-fg-muted");
                    item.setGraphic(new HBox(6, name, sentence));
                    item.setId(verb + "-" + ValueType.Choice.keyword(type));
                    return item;
                })
                .toList();
    }
}
