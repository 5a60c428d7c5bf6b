package dev.sightline.ui.tools;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.DrawList;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.Wireframes;
import dev.sightline.ui.viewport.OrbitCamera;
import java.util.List;

/**
 * Marks where an agent starts while a later tick is shown. The move and rotate handles stand there, because the start is
 * what they change. A dashed line leads to where the agent is now.
 */
record StartMarker(Pose start, Vec3 now) {
    private static final double RING_PIXELS = 11;
    private static final double DASH_PIXELS = 7;
    private static final int MAX_DASHES = 40;

    void draw(HandleLayer layer, OrbitCamera camera) {
        Vec3 at = start.position();
        double metresPerPixel = camera.metresPerPixel(at);
        double radius = RING_PIXELS * metresPerPixel;
        drawLine(layer, Wireframes.arc(at, Vec3.FORWARD.times(radius), Vec3.RIGHT.times(radius), -180, 180));
        Vec3 ahead = Degrees.heading(start.rotation().euler().y()).times(radius);
        Vec3 aside = Vec3.UP.cross(ahead).times(0.7);
        Vec3 base = at.plusScaled(ahead, 0.7);
        drawLine(layer, List.of(base.plus(aside), at.plusScaled(ahead, 2), base.minus(aside)));
        Vec3 way = now.minus(at);
        int dashes = (int) Math.min(MAX_DASHES, way.length() / (2 * DASH_PIXELS * metresPerPixel));
        for (int i = 0; i < dashes; i++) {
            drawLine(layer, List.of(at.plusScaled(way, (i + 0.5) / dashes), at.plusScaled(way, (i + 1.0) / dashes)));
        }
    }

    /** The label outranks all others, since it warns of what a drag will do. */
    void addLabel(DrawList drawList) {
        drawList.addLabel(start.position(), "Start, on tick 0", ColourRole.SELECTED, Integer.MAX_VALUE);
    }

    private static void drawLine(HandleLayer layer, List<Vec3> points) {
        layer.drawPolyline(points, GizmoColour.SELECTION, HandleLayer.Decoration.PLAIN);
    }
}
