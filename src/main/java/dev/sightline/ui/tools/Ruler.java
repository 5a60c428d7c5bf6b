package dev.sightline.ui.tools;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Ink;
import dev.sightline.text.Numbers;
import java.util.List;
import java.util.Optional;

/** The ruler tool's measurement between two points of the level. */
record Ruler(Vec3 from, Vec3 to) {
    private static final double LEVEL_WITHIN = 0.01;

    static Optional<Vec3> pointAt(Pointer pointer) {
        return pointer.surface().map(at -> pointer.snapping() ? pointer.tidy(at) : at);
    }

    String reading() {
        double rise = to.y() - from.y();
        return metres(from.distance(to))
                + (Math.abs(rise) < LEVEL_WITHIN
                        ? ""
                        : "  ·  " + metres(from.planDistance(to)) + " across, " + metres(Math.abs(rise))
                                + (rise > 0 ? " up" : " down"));
    }

    private static String metres(double length) {
        return Numbers.rounded(length, 2) + " m";
    }

    void draw(HandleLayer layer) {
        if (Math.abs(to.y() - from.y()) >= LEVEL_WITHIN) {
            layer.stroke(List.of(from, to.withY(from.y()), to, from), Ink.SELECTION, HandleLayer.Finish.FILLED);
        }
        layer.stroke(List.of(from, to), Ink.SELECTION, HandleLayer.Finish.PLAIN);
        layer.dot(from, Ink.SELECTION, 3.5);
        layer.dot(to, Ink.SELECTION, 3.5);
        layer.caption(from.lerp(to, 0.5), reading());
    }
}
