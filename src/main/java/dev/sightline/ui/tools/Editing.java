package dev.sightline.ui.tools;

import dev.sightline.edit.EditRefusal;
import dev.sightline.ui.model.Workspace;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;

/** The gesture under way, if there is one: it previews on the document as the pointer moves, and ends as one undo step or none. */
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

    /** Writes the gesture's figure beside the pointer. */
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
