package dev.sightline.ui.tools;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Ink;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A handle that is one dot, which names itself when pointed at. */
record Knob(Vec3 at, Ink ink, String name, String hint, Function<Pointer, Optional<Gesture>> drag) implements Handle {
    /** A dot is smaller than an arrow that crosses it, so it gets this head start. */
    private static final double PRIORITY_PIXELS = 3;

    /** A knob that slides along a unit direction; {@code change} is given the metres that it has moved. */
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
