package dev.sightline.ui.behaviour;

import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.HeldKey;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The keys of the Behaviour panel, which apply while the focus is in it. */
final class NodeKeys {
    private final TreeSelection selection;
    private final TreeDiagram diagram;
    private final PopupMenu popup;
    private final List<Action> commands;
    private final List<Action> arrows;
    private final HeldKey heldKey;

    NodeKeys(
            Node panel,
            TreeSelection selection,
            TreeDiagram diagram,
            NodeCommands nodeCommands,
            NodeMenus menus,
            PopupMenu popup,
            Runnable editName) {
        this.selection = selection;
        this.diagram = diagram;
        this.popup = popup;
        heldKey = new HeldKey(panel);
        commands = Stream.concat(
                        nodeCommands.withShortcuts().stream(),
                        Stream.of(
                                Action.of("Add", () -> open(menus::addItems)).key(KeyCode.A),
                                Action.of("Wrap", () -> open(menus::wrapItems)).key(KeyCode.W),
                                Action.of("Rename", editName).key(KeyCode.F2)))
                .toList();
        arrows = List.of(
                Action.of("Previous node", () -> step(-1)).key(KeyCode.LEFT),
                Action.of("Next node", () -> step(1)).key(KeyCode.RIGHT),
                Action.of("Node above", () -> stepRow(false)).key(KeyCode.UP),
                Action.of("Node below", () -> stepRow(true)).key(KeyCode.DOWN));
    }

    /** Returns whether the key is one of the panel's, even if it can do nothing now. */
    boolean handle(KeyEvent event) {
        Node focusOwner = diagram.getScene().getFocusOwner();
        if (focusOwner instanceof TextInputControl || event.getEventType().equals(KeyEvent.KEY_TYPED)) {
            return false;
        }
        // A slider or a list among the node's values needs the arrows for itself.
        Optional<Action> arrow = matching(arrows, event).filter(action -> diagram.equals(focusOwner));
        Optional<Action> command = matching(commands, event);
        boolean isPress = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        boolean isRepeat = heldKey.track(event);
        // An open menu passes on some of the keys that it has used.
        if (isPress && !popup.isShowing()) {
            // A held Delete would otherwise remove one node after another.
            arrow.or(() -> command.filter(action -> !isRepeat)).ifPresent(Action::run);
        }
        return arrow.isPresent() || command.isPresent();
    }

    private static Optional<Action> matching(List<Action> actions, KeyEvent event) {
        return actions.stream()
                .filter(action -> action.shortcut().orElseThrow().match(event))
                .findFirst();
    }

    private void open(Supplier<List<MenuItem>> items) {
        // The key is released over the menu, so its release may never arrive here.
        heldKey.forget();
        diagram.chosenChip().ifPresent(chip -> popup.showBelow(chip, items.get()));
    }

    private void step(int offset) {
        List<ShownNode> nodes = selection.state().nodes().stream().distinct().toList();
        selection
                .state()
                .chosen()
                .map(chosen -> nodes.indexOf(chosen) + offset)
                .filter(index -> index >= 0 && index < nodes.size())
                .ifPresent(index -> selection.choose(nodes.get(index).ref()));
    }

    private void stepRow(boolean down) {
        diagram.chipInNextRow(down)
                .ifPresent(chip -> selection.choose(chip.shown().ref()));
    }
}
