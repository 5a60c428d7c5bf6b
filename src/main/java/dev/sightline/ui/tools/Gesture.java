package dev.sightline.ui.tools;

import dev.sightline.scene.Scene;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** An edit that follows the pointer, shown as a preview until it is committed or cancelled. */
interface Gesture {
    String USUAL_HINT = StatusHints.SNAPS + "  ·  Esc cancels";

    /** An edit to apply to the scene as it was before the gesture, and the text to show beside the pointer. */
    record Change(UnaryOperator<Scene> edit, String readout) {}

    /** The name of the undo step. */
    String label();

    /** The hint that the status bar shows during the gesture. */
    default String hint() {
        return USUAL_HINT;
    }

    /** The change for a position of the pointer, if it has one there. */
    Optional<Change> changeAt(PointerRay pointer);

    /** Whether it follows the pointer with no button held, until a click. */
    default boolean isPlacing() {
        return false;
    }

    /** The gesture that takes over when the button is pressed here, if this one needs another click after that. */
    default Optional<Gesture> nextStage(PointerRay pointer) {
        return Optional.empty();
    }

    /** The id of the entity that the gesture creates, if any. It is selected as soon as it is previewed. */
    default Optional<String> createdEntity() {
        return Optional.empty();
    }

    static Gesture named(String label, Function<PointerRay, Optional<Change>> changes) {
        return named(label, USUAL_HINT, changes);
    }

    static Gesture named(String label, String hint, Function<PointerRay, Optional<Change>> changes) {
        return new Gesture() {
            @Override
            public String hint() {
                return hint;
            }

            @Override
            public String label() {
                return label;
            }

            @Override
            public Optional<Change> changeAt(PointerRay pointer) {
                return changes.apply(pointer);
            }
        };
    }
}
