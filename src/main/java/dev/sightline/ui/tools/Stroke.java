package dev.sightline.ui.tools;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Ink;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A handle drawn as a polyline: an arrow, a ring or a small square. Only an arrow's last segment is pickable. */
record Stroke(
        List<Vec3> line, Ink ink, HandleLayer.Finish finish, String hint, Function<Pointer, Optional<Gesture>> drag)
        implements Handle {
    @Override
    public void draw(HandleLayer layer, boolean hot) {
        layer.stroke(line, hot ? Ink.SELECTION : ink, finish);
    }

    @Override
    public double pixelsFrom(Pointer pointer) {
        return IntStream.range(finish == HandleLayer.Finish.ARROW ? line.size() - 1 : 1, line.size())
                .mapToDouble(i -> pointer.pixelsTo(line.get(i - 1), line.get(i)))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    @Override
    public Optional<Gesture> grab(Pointer pointer) {
        return drag.apply(pointer);
    }
}
