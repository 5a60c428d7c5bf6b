package dev.sightline.ui.tools;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.overlay.Wireframes;
import dev.sightline.ui.viewport.OrbitCamera;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * Marks where an agent starts while a later tick is shown. The move and rotate handles stand there, because the start is
 * what they change. A dashed line leads to where the agent is now.
 */
record StartMarker(Pose start, Vec3 now, String caption) {
    private static final double RING_PIXELS = 11;
    private static final double DASH_PIXELS = 7;
    private static final int MAX_DASHES = 40;

    /** The caption hangs this far from the marker, where the move handles seldom are. */
    private static final Point2D CAPTION_OFFSET = new Point2D(-60, 52);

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
        camera.project(at)
                .filter(pixel ->
                        !caption.isEmpty() && new Rectangle2D(0, 0, camera.width(), camera.height()).contains(pixel))
                .ifPresent(pixel -> layer.drawCaption(pixel.add(CAPTION_OFFSET), caption));
    }

    private static void drawLine(HandleLayer layer, List<Vec3> points) {
        layer.drawPolyline(points, GizmoColour.SELECTION, HandleLayer.Decoration.PLAIN);
    }
}
