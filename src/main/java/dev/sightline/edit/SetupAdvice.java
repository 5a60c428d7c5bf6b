package dev.sightline.edit;

import dev.sightline.scene.Scene;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Why something that the designer has added has no effect yet, with the edit that would give it one. Creating an entity
 * changes nothing else, so the editor offers these edits instead.
 */
public record SetupAdvice(String text, Optional<Fix> fix) {
    /** An edit, and the words for its button and its undo step. */
    public record Fix(String label, UnaryOperator<Scene> edit) {}

    static SetupAdvice of(String text) {
        return new SetupAdvice(text, Optional.empty());
    }

    static SetupAdvice of(String text, String label, UnaryOperator<Scene> edit) {
        return new SetupAdvice(text, Optional.of(new Fix(label, edit)));
    }
}
