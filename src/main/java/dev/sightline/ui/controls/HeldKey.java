package dev.sightline.ui.controls;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Tells a key's auto-repeat from a new press, which JavaFX does not. */
public final class HeldKey {
    private KeyCode held = KeyCode.UNDEFINED;

    /** {@code scope} is the node whose keys are tracked. Once the focus has left it, a release no longer arrives there. */
    public HeldKey(Node scope) {
        scope.focusWithinProperty().addListener((property, was, focused) -> forget());
    }

    /** Takes note of an event, and returns whether its key was down already. */
    public boolean track(KeyEvent event) {
        boolean wasHeld = event.getCode() == held;
        if (!event.getEventType().equals(KeyEvent.KEY_TYPED)) {
            held = event.getEventType().equals(KeyEvent.KEY_PRESSED) ? event.getCode() : KeyCode.UNDEFINED;
        }
        return wasHeld;
    }

    public void forget() {
        held = KeyCode.UNDEFINED;
    }
}
