package dev.sightline.ui.tools;

import dev.sightline.edit.EditRefusal;
import dev.sightline.ui.model.Workspace;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;

/**
 * Runs the active {@link Gesture}, if there is one. The gesture is previewed on the document as the pointer
 * moves, and is then either committed as one undo step or cancelled.
 */
final class Editing {
    private final Workspace workspace;
    private Optional<Gesture> gesture = Optional.empty();
    private Consumer<HandleLayer> readout = layer -> {};

    Editing(Workspace workspace) {
        this.workspace = workspace;
        workspace.document().sourceProperty().addListener((property, before, now) -> forget());
    }

    Optional<Gesture> gesture() {
        return gesture;
    }

    boolean isPlacing() {
        return gesture.orElse(null) instanceof Placing;
    }

    /** Draws the gesture's current value, such as a distance or an angle, beside the pointer. */
    void drawReadout(HandleLayer layer) {
        readout.accept(layer);
    }

    void begin(Gesture next) {
        cancel();
        gesture = Optional.of(next);
    }

    void follow(Pointer pointer) {
        try {
            gesture.ifPresent(active -> active.changeAt(pointer).ifPresent(change -> {
                workspace.document().preview(change.edit());
                active.creates().ifPresent(workspace::select);
                if (!change.readout().isEmpty()) {
                    readout = layer -> layer.caption(new Point2D(pointer.x(), pointer.y()), change.readout());
                }
            }));
        } catch (EditRefusal refusal) {
            workspace.noticeProperty().set(refusal.getMessage());
        }
    }

    void commit() {
        gesture.ifPresent(finished -> workspace.document().commit(finished.label()));
        forget();
    }

    void cancel() {
        gesture.ifPresent(abandoned -> workspace.document().cancelPreview());
        forget();
    }

    private void forget() {
        gesture = Optional.empty();
        readout = layer -> {};
    }
}
