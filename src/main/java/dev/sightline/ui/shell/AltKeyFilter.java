package dev.sightline.ui.shell;

import javafx.event.Event;
import javafx.event.EventTarget;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Window;

/**
 * Keeps Alt from arming the menu bar after it has served as a modifier, as in an orbit.
 *
 * <p>JavaFX arms the bar when Alt is released with no other key press in between. It ignores the mouse, and never sees
 * a key that a shortcut has consumed. Consuming the release would leave the mnemonics on, so that a plain F would open
 * the File menu. The scene is sent an Escape instead, which cancels both.
 */
public final class AltKeyFilter {
    private final Scene scene;
    private final MenuBar bar;
    private boolean altDown;
    private boolean usedAsModifier;
    private boolean buttonDown;

    private AltKeyFilter(Scene scene, MenuBar bar) {
        this.scene = scene;
        this.bar = bar;
    }

    public static void installOn(Scene scene, MenuBar bar) {
        AltKeyFilter filter = new AltKeyFilter(scene, bar);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, filter::keyPressed);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, filter::keyReleased);
        scene.addEventFilter(MouseEvent.ANY, filter::mouseUsed);
        scene.addEventFilter(ScrollEvent.SCROLL, event -> filter.usedAsModifier |= event.isAltDown());
        // After Alt+Tab, the release goes to another window.
        scene.windowProperty().flatMap(Window::focusedProperty).subscribe(focused -> {
            filter.altDown = false;
            filter.buttonDown = false;
        });
    }

    private void mouseUsed(MouseEvent event) {
        buttonDown = event.isPrimaryButtonDown() || event.isMiddleButtonDown() || event.isSecondaryButtonDown();
        usedAsModifier |= buttonDown;
    }

    private void keyPressed(KeyEvent event) {
        if (event.getCode() != KeyCode.ALT) {
            usedAsModifier = true;
        } else if (!altDown) {
            // Some systems repeat the press for as long as Alt is held, and only the first one counts.
            altDown = true;
            usedAsModifier = buttonDown;
        }
    }

    private void keyReleased(KeyEvent event) {
        if (event.getCode() == KeyCode.ALT) {
            altDown = false;
            if (bar.getMenus().stream().anyMatch(Menu::isShowing)) {
                // A mnemonic has opened a menu, and consumed its letter before the bar saw it. Escape would close the
                // menu.
                sendToScene(KeyCode.UNDEFINED);
            } else if (usedAsModifier) {
                sendToScene(KeyCode.ESCAPE);
            }
        }
    }

    /** Through the window, the key would also reach any open popup. */
    private void sendToScene(KeyCode key) {
        EventTarget sceneAlone = chain -> chain.prepend(scene.getEventDispatcher());
        Event.fireEvent(sceneAlone, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
    }
}
