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
        Optional<KeyCodeCombination> shortcut,
        ObservableValue<Boolean> disabled,
        Runnable handler) {

    public static Action of(String label, Runnable handler) {
        return new Action(label, Optional.empty(), Optional.empty(), new SimpleBooleanProperty(false), handler);
    }

    public Action icon(Ikon ikon) {
        return new Action(label, Optional.of(ikon), shortcut, disabled, handler);
    }

    public Action key(KeyCode code, KeyCombination.Modifier... modifiers) {
        return new Action(label, icon, Optional.of(new KeyCodeCombination(code, modifiers)), disabled, handler);
    }

    public Action disabledWhen(ObservableValue<Boolean> condition) {
        return new Action(label, icon, shortcut, condition, handler);
    }

    public Action disabledWhen(boolean alwaysDisabled) {
        return disabledWhen(new SimpleBooleanProperty(alwaysDisabled));
    }

    public void run() {
        if (!disabled.getValue()) {
            handler.run();
        }
    }

    /** The shortcut as a person would write it. */
    public Optional<String> shortcutText() {
        return shortcut.map(KeyNames.CURRENT::of);
    }

    public String tooltip() {
        return label + shortcutText().map(keys -> "  (" + keys + ")").orElse("");
    }

    public MenuItem menuItem() {
        MenuItem item = new MenuItem(label, icon.map(FontIcon::new).orElse(null));
        shortcut.ifPresent(item::setAccelerator);
        item.disableProperty().bind(disabled);
        item.setOnAction(event -> run());
        return item;
    }

    public Button button(String id) {
        Button button = Controls.icon(icon.orElseThrow(), tooltip(), this::run);
        button.setId(id);
        button.disableProperty().bind(disabled);
        return button;
    }
}
