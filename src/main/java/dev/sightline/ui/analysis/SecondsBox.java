package dev.sightline.ui.analysis;

import atlantafx.base.controls.CustomTextField;
import dev.sightline.scene.Range;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.Optional;

/** A text box for a duration in seconds, which can be left empty for the default. */
final class SecondsBox extends CustomTextField {
    private static final Range ANY_RUN = Range.from(0, 100_000, "s");

    private final Range allowed;
    private Optional<Double> seconds = Optional.empty();

    SecondsBox(String id, String defaultText, Workspace workspace, Runnable onChange) {
        this(id, defaultText, ANY_RUN, workspace, onChange);
    }

    SecondsBox(String id, String defaultText, Range allowed, Workspace workspace, Runnable onChange) {
        this.allowed = allowed;
        setId(id);
        setPromptText(defaultText);
        setPrefWidth(84);
        setMinWidth(60);
        setFocusTraversable(false);
        getStyleClass().add("number-box");
        setRight(Controls.styledLabel("s", "unit"));
        setOnAction(event -> getParent().requestFocus());
        focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                commit(workspace, onChange);
            }
        });
    }

    private void commit(Workspace workspace, Runnable onChange) {
        Optional<Double> typed = Numbers.parse(getText().strip().replaceFirst("s$", "")).stream()
                .filter(allowed::allows)
                .boxed()
                .findFirst();
        if (typed.isEmpty() && !getText().isBlank()) {
            workspace.noticeProperty().set("The time must be a number " + allowed.describe() + ".");
        } else if (!typed.equals(seconds)) {
            seconds = typed;
            onChange.run();
        }
        setText(seconds.map(Numbers::exact).orElse(""));
    }

    Optional<Double> seconds() {
        return seconds;
    }

    Optional<Integer> ticks(Level level) {
        return seconds.map(time ->
                (int) Range.TICK.clamp(Math.rint(time * level.scene().get(Scene.TICK_RATE)), 1));
    }
}
