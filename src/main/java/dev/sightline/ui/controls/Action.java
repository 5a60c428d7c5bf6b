package dev.sightline.ui.controls;

import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A user command, described once for the menus, the toolbar and the shortcut sheet. */
public record Action(
        String label,
        Optional<Ikon> icon,
        Optional<KeyCombination> shortcut,
        ObservableValue<Boolean> disabled,
        Runnable effect) {

    public static Action of(String label, Runnable effect) {
        return new Action(label, Optional.empty(), Optional.empty(), new SimpleBooleanProperty(false), effect);
    }

    public Action icon(Ikon ikon) {
        return new Action(label, Optional.of(ikon), shortcut, disabled, effect);
    }

    public Action key(KeyCode code, KeyCombination.Modifier... modifiers) {
        return new Action(label, icon, Optional.of(new KeyCodeCombination(code, modifiers)), disabled, effect);
    }

    public Action unless(ObservableValue<Boolean> condition) {
        return new Action(label, icon, shortcut, condition, effect);
    }

    public Action unless(boolean always) {
        return unless(new SimpleBooleanProperty(always));
    }

    public void run() {
        if (!disabled.getValue()) {
            effect.run();
        }
    }

    /** The shortcut as a person would write it. */
    public Optional<String> keys() {
        return shortcut.map(keys -> keys.getDisplayText()
                .replace("␣", "Space")
                .replace("⌦", "Delete")
                .replace("←", "Backspace")
                .replace("Back Slash", "\\"));
    }

    public String tooltip() {
        return label + keys().map(keys -> "  (" + keys + ")").orElse("");
    }

    public MenuItem menuItem() {
        MenuItem item = new MenuItem(label, icon.map(FontIcon::new).orElse(null));
        shortcut.ifPresent(item::setAccelerator);
        item.disableProperty().bind(disabled);
        item.setOnAction(event -> run());
        return item;
    }

    public Button button(String id) {
        Button button = Buttons.icon(icon.orElseThrow(), tooltip(), this::run);
        button.setId(id);
        button.disableProperty().bind(disabled);
        return button;
    }
}
