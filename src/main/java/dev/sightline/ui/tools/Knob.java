package dev.sightline.ui.tools;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Ink;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A handle drawn as a dot, which shows its name on hover. */
record Knob(Vec3 at, Ink ink, String name, String hint, Function<Pointer, Optional<Gesture>> drag) implements Handle {
    /** Subtracted from the pick distance, so that a dot wins against a larger arrow that crosses it. */
    private static final double PRIORITY_PIXELS = 3;

    /** A handle that slides along a unit direction. {@code change} receives the distance moved, in metres. */
    static Knob sliding(
            Vec3 at,
            Vec3 direction,
            Ink ink,
            String name,
            String hint,
            BiFunction<Double, Pointer, Gesture.Change> change) {
        return new Knob(
                at,
                ink,
                name,
                hint,
                start -> start.alongLine(at, direction)
                        .map(from -> Gesture.named(
                                name,
                                pointer -> pointer.alongLine(at, direction)
                                        .map(now -> change.apply(now - from, pointer)))));
    }

    @Override
    public void draw(HandleLayer layer, boolean hot) {
        layer.dot(at, ink, hot ? 6 : 4.5);
        if (hot) {
            layer.caption(at, name);
        }
    }

    @Override
    public double pixelsFrom(Pointer pointer) {
        return pointer.pixelsTo(at) - PRIORITY_PIXELS;
    }

    @Override
    public Optional<Gesture> grab(Pointer pointer) {
        return drag.apply(pointer);
    }
}
