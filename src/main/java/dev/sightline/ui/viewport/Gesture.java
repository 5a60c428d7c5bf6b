package dev.sightline.ui.viewport;

import dev.sightline.scene.Scene;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** An edit that follows the pointer, shown as a preview until it is committed or cancelled. */
interface Gesture {
    /** What undo calls it. */
    String label();

    /** For the status bar. */
    String hint();

    /** The edit for a position of the pointer, if it has one there. */
    Optional<UnaryOperator<Scene>> editAt(Pointer pointer);
}
