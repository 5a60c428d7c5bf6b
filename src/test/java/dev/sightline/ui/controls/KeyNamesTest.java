package dev.sightline.ui.controls;

import static javafx.scene.input.KeyCombination.ALT_DOWN;
import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.OperatingSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import org.junit.jupiter.api.Test;

class KeyNamesTest {
    private static final List<KeyCodeCombination> KEYS = List.of(
            new KeyCodeCombination(KeyCode.S, SHORTCUT_DOWN, SHIFT_DOWN),
            new KeyCodeCombination(KeyCode.LEFT, ALT_DOWN),
            new KeyCodeCombination(KeyCode.BACK_SPACE, SHORTCUT_DOWN),
            new KeyCodeCombination(KeyCode.PERIOD, SHIFT_DOWN),
            new KeyCodeCombination(KeyCode.DIGIT2),
            new KeyCodeCombination(KeyCode.SPACE));

    @Test
    void eachSystemHasItsOwnNamesForTheModifiers() {
        assertThat(KEYS.stream().map(KeyNames.on(OperatingSystem.MAC)::of))
                .containsExactly("Cmd+Shift+S", "Option+←", "Cmd+Backspace", "Shift+.", "2", "Space");
        assertThat(KEYS.stream().map(KeyNames.on(OperatingSystem.WINDOWS)::of))
                .containsExactly("Ctrl+Shift+S", "Alt+←", "Ctrl+Backspace", "Shift+.", "2", "Space");
    }

    @Test
    void noOtherTextOfTheEditorNamesAModifierThatAMacLacks() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev/sightline/ui"))) {
            List<Path> sources = files.filter(Files::isRegularFile)
                    .filter(file -> !file.endsWith("KeyNames.java"))
                    .toList();
            assertThat(sources)
                    .isNotEmpty()
                    .allSatisfy(source -> assertThat(Files.readAllLines(source))
                            .noneMatch(line -> line.matches("[^/*]*\".*\\b(Ctrl|Alt)\\b.*\".*")));
        }
    }
}
