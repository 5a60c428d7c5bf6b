package dev.sightline.ui.tools;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.GizmoColour;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A handle drawn as a dot, which shows its name on hover. */
record PointHandle(
        Vec3 position, GizmoColour gizmoColour, String name, String hint, Function<PointerRay, Optional<Gesture>> drag)
        implements Handle {
    /** Subtracted from the pick distance, so that a dot wins against a larger arrow that crosses it. */
    private static final double PICK_BIAS_PIXELS = 3;

    /** A handle that slides along a unit direction. {@code change} receives the distance moved, in metres. */
    static PointHandle sliding(
            Vec3 position,
            Vec3 direction,
            GizmoColour gizmoColour,
            String name,
            String hint,
            BiFunction<Double, PointerRay, Gesture.Change> change) {
        return new PointHandle(
                position,
                gizmoColour,
                name,
                hint,
                start -> start.alongLine(position, direction)
                        .map(from -> Gesture.named(
                                name,
                                pointer -> pointer.alongLine(position, direction)
                                        .map(now -> change.apply(now - from, pointer)))));
    }

    @Override
    public void draw(HandleLayer layer, boolean hovered) {
        layer.drawDot(position, gizmoColour, hovered ? 6 : 4.5);
        if (hovered) {
            layer.drawCaption(position, name);
        }
    }

    @Override
    public double pixelsFrom(PointerRay pointer) {
        return pointer.pixelsTo(position) - PICK_BIAS_PIXELS;
    }

    @Override
    public Optional<Gesture> beginDrag(PointerRay pointer) {
        return drag.apply(pointer);
    }
}
