package dev.sightline.ui.tools;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A draggable gizmo in the viewport, drawn at a constant size on screen. */
interface Handle {
    double GRAB_PIXELS = 8;

    /** The length of arrows and the radius of rings. */
    double ARM_PIXELS = 70;

    /** An axis whose cosine with the view direction exceeds this is seen end on, and cannot be dragged along. */
    double END_ON_COSINE = 0.97;

    /** Draws the handle, highlighted if the pointer is over it. */
    void draw(HandleLayer layer, boolean hovered);

    double pixelsFrom(PointerRay pointer);

    /** The hint that the status bar shows while the pointer is over the handle. */
    String hint();

    /** The gesture that a press here starts, or empty if the handle is seen edge on. */
    Optional<Gesture> beginDrag(PointerRay pointer);

    static Optional<Handle> under(PointerRay pointer, List<Handle> handles) {
        return handles.stream()
                .filter(handle -> handle.pixelsFrom(pointer) < GRAB_PIXELS)
                .min(Comparator.comparingDouble(handle -> handle.pixelsFrom(pointer)));
    }
}
