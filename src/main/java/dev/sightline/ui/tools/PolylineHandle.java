package dev.sightline.ui.tools;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.GizmoColour;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A handle drawn as a polyline: an arrow, a ring or a small square. Only an arrow's last segment is pickable. */
record PolylineHandle(
        List<Vec3> points,
        GizmoColour gizmoColour,
        HandleLayer.Decoration decoration,
        String hint,
        Function<PointerRay, Optional<Gesture>> drag)
        implements Handle {
    @Override
    public void draw(HandleLayer layer, boolean hovered) {
        layer.drawPolyline(points, hovered ? GizmoColour.SELECTION : gizmoColour, decoration);
    }

    @Override
    public double pixelsFrom(PointerRay pointer) {
        return IntStream.range(decoration == HandleLayer.Decoration.ARROW ? points.size() - 1 : 1, points.size())
                .mapToDouble(i -> pointer.pixelsTo(points.get(i - 1), points.get(i)))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    @Override
    public Optional<Gesture> beginDrag(PointerRay pointer) {
        return drag.apply(pointer);
    }
}
