package dev.sightline.ui.tools;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.text.Numbers;
import java.util.List;
import java.util.Optional;

/** The ruler tool's measurement between two points of the level. */
record Ruler(Vec3 from, Vec3 to) {
    private static final double HEIGHT_TOLERANCE = 0.01;

    static Optional<Vec3> pointAt(PointerRay pointer) {
        return pointer.surfacePoint().map(at -> pointer.snapping() ? pointer.snap(at) : at);
    }

    String reading() {
        double rise = to.y() - from.y();
        return metres(from.distance(to))
                + (Math.abs(rise) < HEIGHT_TOLERANCE
                        ? ""
                        : "  ·  " + metres(from.distanceXZ(to)) + " across, " + metres(Math.abs(rise))
                                + (rise > 0 ? " up" : " down"));
    }

    private static String metres(double length) {
        return Numbers.rounded(length, 2) + " m";
    }

    void draw(HandleLayer layer) {
        if (Math.abs(to.y() - from.y()) >= HEIGHT_TOLERANCE) {
            layer.drawPolyline(
                    List.of(from, to.withY(from.y()), to, from), GizmoColour.SELECTION, HandleLayer.Decoration.FILLED);
        }
        layer.drawPolyline(List.of(from, to), GizmoColour.SELECTION, HandleLayer.Decoration.PLAIN);
        layer.drawDot(from, GizmoColour.SELECTION, 3.5);
        layer.drawDot(to, GizmoColour.SELECTION, 3.5);
        layer.drawCaption(from.lerp(to, 0.5), reading());
    }
}
