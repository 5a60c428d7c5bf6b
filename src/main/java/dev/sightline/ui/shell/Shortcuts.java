package dev.sightline.ui.shell;

import dev.sightline.ui.actions.Actions;
import dev.sightline.ui.analysis.AnalysisTabs;
import dev.sightline.ui.controls.Action;
import dev.sightline.ui.controls.HeldKey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Parent;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Dispatches keyboard shortcuts to actions from an event filter, before any control can consume them. Keys that the
 * viewport consumes, as when flying the camera, are left to it. While the user types in a text box, only the New, Open
 * and Save shortcuts work.
 */
public final class Shortcuts {
    private static final Set<KeyCode> ALLOWED_WHILE_TYPING = Set.of(KeyCode.S, KeyCode.O, KeyCode.N);

    /** Only stepping, reordering, undo and redo auto-repeat. Any other action would pile up, or toggle on and off. */
    private static final Set<KeyCode> AUTO_REPEAT_KEYS =
            Set.of(KeyCode.COMMA, KeyCode.PERIOD, KeyCode.Z, KeyCode.Y, KeyCode.UP, KeyCode.DOWN);

    private final Parent root;
    private final List<Action> actions;
    private final Predicate<KeyEvent> consumedByViewport;
    private final Runnable onEscape;
    private final HeldKey heldKey;

    public Shortcuts(Parent root, List<Action> actions, Predicate<KeyEvent> consumedByViewport, Runnable onEscape) {
        this.onEscape = onEscape;
        this.root = root;
        this.actions = actions;
        this.consumedByViewport = consumedByViewport;
        heldKey = new HeldKey(root);
        root.addEventFilter(KeyEvent.ANY, this::filter);
        // A shortcut that a text box does not consume must not reach the menus' accelerators either.
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (actionFor(event).isPresent()) {
                event.consume();
            }
        });
    }

    /** Returns every action that has a shortcut, keyed by its heading in the shortcut sheet. */
    public static Map<String, List<Action>> groups(Actions actions, AnalysisTabs analysisTabs) {
        Map<String, List<Action>> groups = new LinkedHashMap<>(actions.withShortcuts());
        groups.merge(
                "View",
                analysisTabs.withShortcuts(),
                (view, more) -> Stream.concat(view.stream(), more.stream()).toList());
        return groups;
    }

    private void filter(KeyEvent event) {
        boolean repeated = heldKey.track(event) && !AUTO_REPEAT_KEYS.contains(event.getCode());
        if (consumedByViewport.test(event)) {
            event.consume();
            return;
        }
        boolean typing = root.getScene().getFocusOwner() instanceof TextInputControl;
        if (typing && !(event.isShortcutDown() && ALLOWED_WHILE_TYPING.contains(event.getCode()))) {
            return;
        }
        if (event.getCode() == KeyCode.ESCAPE && event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            onEscape.run();
        }
        actionFor(event).ifPresent(action -> {
            event.consume();
            if (event.getEventType().equals(KeyEvent.KEY_PRESSED) && !repeated) {
                if (typing) {
                    // Moving the focus commits the text box's value, so that it is saved too.
                    root.requestFocus();
                }
                action.run();
            }
        });
    }

    private Optional<Action> actionFor(KeyEvent event) {
        return actions.stream()
                .filter(action -> action.shortcut().orElseThrow().match(event))
                .findFirst();
    }
}
