package dev.sightline.ui.controls;

import dev.sightline.io.OperatingSystem;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination.ModifierValue;

/** What a system's keyboards call the modifier keys. */
public record KeyNames(String shortcut, String alt) {
    public static final KeyNames CURRENT = on(OperatingSystem.CURRENT);

    static KeyNames on(OperatingSystem system) {
        return system == OperatingSystem.MAC ? new KeyNames("Cmd", "Option") : new KeyNames("Ctrl", "Alt");
    }

    /** The keys as a person would write them, such as Ctrl+Shift+S. */
    String of(KeyCodeCombination keys) {
        return prefix(keys.getShortcut(), shortcut)
                + prefix(keys.getAlt(), alt)
                + prefix(keys.getShift(), "Shift")
                + switch (keys.getCode()) {
                    case COMMA -> ",";
                    case PERIOD -> ".";
                    case BACK_SLASH -> "\\";
                    case UP -> "↑";
                    case DOWN -> "↓";
                    case LEFT -> "←";
                    case RIGHT -> "→";
                    default -> keys.getCode().getName();
                };
    }

    private static String prefix(ModifierValue value, String name) {
        return value == ModifierValue.DOWN ? name + "+" : "";
    }
}
