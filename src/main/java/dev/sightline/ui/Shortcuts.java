package dev.sightline.ui;

import dev.sightline.ui.controls.Action;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.Parent;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Sends keys to actions before any control can take them, but stays quiet while the designer types or flies. */
final class Shortcuts {
    private static final Set<KeyCode> WORK_WHILE_TYPING = Set.of(KeyCode.S, KeyCode.O, KeyCode.N);

    private final Parent root;
    private final List<Action> actions;
    private final Predicate<KeyEvent> takenByViewport;

    Shortcuts(Parent root, List<Action> actions, Predicate<KeyEvent> takenByViewport) {
        this.root = root;
        this.actions = actions;
        this.takenByViewport = takenByViewport;
        root.addEventFilter(KeyEvent.ANY, this::filter);
        // What a text box leaves unused must not reach the menus' accelerators either.
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (actionFor(event).isPresent()) {
                event.consume();
            }
        });
    }

    private void filter(KeyEvent event) {
        if (takenByViewport.test(event)) {
            event.consume();
            return;
        }
        boolean typing = root.getScene().getFocusOwner() instanceof TextInputControl;
        if (typing && !(event.isShortcutDown() && WORK_WHILE_TYPING.contains(event.getCode()))) {
            return;
        }
        actionFor(event).ifPresent(action -> {
            event.consume();
            if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
                if (typing) {
                    // Leaving the box accepts its value, so that it is saved too.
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
