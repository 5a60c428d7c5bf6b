package dev.sightline.ui.tools;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Something drawn in the viewport, at a steady size on screen, that can be dragged. */
interface Handle {
    double GRAB_PIXELS = 8;

    /** How long arrows and the radii of rings are. */
    double ARM_PIXELS = 70;

    /** An axis nearer than this cosine to the line of sight is a dot on screen, and cannot be dragged along. */
    double END_ON = 0.97;

    /** {@code hot} while the pointer is on it. */
    void draw(HandleLayer layer, boolean hot);

    double pixelsFrom(Pointer pointer);

    /** For the status bar, while the pointer is on it. */
    String hint();

    /** The drag that a press here begins, unless the handle is seen edge on. */
    Optional<Gesture> grab(Pointer pointer);

    static Optional<Handle> under(Pointer pointer, List<Handle> handles) {
        return handles.stream()
                .filter(handle -> handle.pixelsFrom(pointer) < GRAB_PIXELS)
                .min(Comparator.comparingDouble(handle -> handle.pixelsFrom(pointer)));
    }
}
