package dev.sightline.ui.behaviour;

import dev.sightline.ui.controls.Controls;
import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.Ikon;

/**
 * The panel's one open menu, whose items are made as it opens. No control owns it, because JavaFX would then make the
 * keys beside its items work throughout the window.
 */
final class PopupMenu {
    private final Node focusOwner;
    private ContextMenu menu = new ContextMenu();

    /** {@code focusOwner} takes the keyboard when a menu opens. */
    PopupMenu(Node focusOwner) {
        this.focusOwner = focusOwner;
    }

    Button button(String id, String text, Ikon icon, String tooltip, Supplier<List<MenuItem>> items) {
        Button button = Controls.text(text, icon, () -> {});
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setTooltip(Controls.tooltip(tooltip));
        button.setOnAction(event -> showBelow(button, items.get()));
        return button;
    }

    void showBelow(Node anchor, List<MenuItem> items) {
        Bounds bounds = anchor.localToScreen(anchor.getLayoutBounds());
        showAt(bounds.getMinX(), bounds.getMaxY(), items);
    }

    void showAt(double screenX, double screenY, List<MenuItem> items) {
        hide();
        focusOwner.requestFocus();
        menu = new ContextMenu(items.toArray(MenuItem[]::new));
        menu.show(focusOwner.getScene().getWindow(), screenX, screenY);
    }

    boolean isShowing() {
        return menu.isShowing();
    }

    void hide() {
        menu.hide();
    }
}
