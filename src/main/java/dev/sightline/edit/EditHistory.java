package dev.sightline.edit;

import dev.sightline.scene.Scene;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The current scene with its undo and redo steps. A gesture previews any number of scenes and then commits one step. */
public interface EditHistory {
    /** The current scene, including any preview. */
    Scene scene();

    /** The scene that the current one is compared with on the timeline. */
    Scene baseline();

    /**
     * Shows the edit applied to the scene from before the gesture, in place of any earlier preview.
     *
     * @throws EditException if the edit is refused
     */
    void preview(UnaryOperator<Scene> edit);

    void cancel();

    /** Makes the preview one undo step, unless it changed nothing. */
    void commit(String label);

    Optional<String> undoLabel();

    Optional<String> redoLabel();

    void undo();

    void redo();
}
