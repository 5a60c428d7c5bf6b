package dev.sightline.overlay;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;
import dev.sightline.vision.Frustum;
import dev.sightline.vision.Sector;
import dev.sightline.vision.SensorView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws a sensor's volume, its overlap box, and the lines that size that box. */
final class VolumeGizmo implements SensorGizmo {
    private final DrawList drawList;
    private final SensorView view;
    private final double distance;
    private final double halfAngle;

    VolumeGizmo(DrawList drawList, SensorView view) {
        this.drawList = drawList;
        this.view = view;
        distance = view.volume().distance();
        halfAngle = view.volume().horizontalAngle() / 2;
    }

    @Override
    public double size() {
        return distance;
    }

    @Override
    public void drawFull(LineStyle lineStyle) {
        drawWireframe(lineStyle);
        drawOverlapBox();
        drawConstructionLines();
    }

    void drawWireframe(LineStyle lineStyle) {
        if (view.volume() instanceof Frustum frustum) {
            List<Vec3> far = Stream.of(
                            new Vec3(-1, -1, 1),
                            new Vec3(1, -1, 1),
                            new Vec3(1, 1, 1),
                            new Vec3(-1, 1, 1),
                            new Vec3(-1, -1, 1))
                    .map(new Vec3(frustum.halfWidth(), frustum.halfHeight(), distance)::times)
                    .toList();
            drawPolyline(far, lineStyle);
            far.subList(0, 4).forEach(corner -> drawPolyline(List.of(Vec3.ZERO, corner), lineStyle));
        } else if (view.volume() instanceof Sector sector) {
            Vec3 up = Vec3.UP.times(sector.halfHeight());
            drawPolyline(slice(up, Vec3.RIGHT), lineStyle);
            drawPolyline(slice(up.times(-1), Vec3.RIGHT), lineStyle);
            for (Vec3 corner : List.of(
                    Vec3.ZERO,
                    Degrees.heading(-halfAngle).times(distance),
                    Degrees.heading(halfAngle).times(distance))) {
                drawPolyline(List.of(corner.minus(up), corner.plus(up)), lineStyle);
            }
        } else {
            drawPolyline(slice(Vec3.ZERO, Vec3.RIGHT), lineStyle);
            drawPolyline(slice(Vec3.ZERO, Vec3.UP), lineStyle);
            double rim = distance * Degrees.sin(halfAngle);
            drawPolyline(
                    Wireframes.arc(
                            Vec3.FORWARD.times(distance * Degrees.cos(halfAngle)),
                            Vec3.UP.times(rim),
                            Vec3.RIGHT.times(rim),
                            0,
                            360),
                    lineStyle);
        }
    }

    /** Draws the volume's cross-section at eye level. */
    @Override
    public void drawOutline(LineStyle lineStyle) {
        if (view.volume() instanceof Frustum frustum) {
            drawPolyline(
                    List.of(
                            Vec3.ZERO,
                            new Vec3(-frustum.halfWidth(), 0, distance),
                            new Vec3(frustum.halfWidth(), 0, distance),
                            Vec3.ZERO),
                    lineStyle);
        } else {
            drawPolyline(slice(Vec3.ZERO, Vec3.RIGHT), lineStyle);
        }
    }

    private List<Vec3> slice(Vec3 apex, Vec3 sideways) {
        List<Vec3> points = new ArrayList<>(
                Wireframes.arc(apex, Vec3.FORWARD.times(distance), sideways.times(distance), -halfAngle, halfAngle));
        if (halfAngle < 180) {
            points.add(0, apex);
            points.add(apex);
        }
        return points;
    }

    void drawOverlapBox() {
        Wireframes.drawBox(
                drawList,
                view.overlapBox(),
                GizmoColour.OVERLAP_BOX
                        .lineStyle()
                        .withWidth(1)
                        .withOpacity(0.45)
                        .withDashes()
                        .xRay());
    }

    /** Draws the right triangle that gives the overlap box its half width. */
    void drawConstructionLines() {
        if (!drawList.shows(GizmoType.CONSTRUCTION)) {
            return;
        }
        LineStyle lineStyle = GizmoColour.CONSTRUCTION
                .lineStyle()
                .withWidth(1)
                .withOpacity(0.85)
                .xRay();
        Vec3 edge = view.volume() instanceof Frustum frustum
                ? new Vec3(frustum.halfWidth(), 0, distance)
                : Degrees.heading(halfAngle).times(distance);
        Vec3 foot = edge.with(0, 0);
        Vec3 widest = halfAngle < 90 ? edge : Vec3.RIGHT.times(distance);
        drawPolyline(List.of(Vec3.FORWARD.times(distance), Vec3.ZERO, edge), lineStyle);
        drawPolyline(List.of(edge, foot, Vec3.ZERO, widest), lineStyle.withDashes());
        drawPolyline(
                Wireframes.arc(
                        Vec3.ZERO, Vec3.FORWARD.times(distance / 5), Vec3.RIGHT.times(distance / 5), 0, halfAngle),
                lineStyle);
        drawLabel(Degrees.heading(halfAngle / 2).times(distance / 5), Numbers.degrees(halfAngle));
        drawLabel(Vec3.FORWARD.times(distance * 0.6), "distance " + Numbers.metres(distance));
        drawLabel(
                widest.with(0, widest.x() / 2),
                "half width " + Numbers.metres(view.overlapBox().halfExtents().x()));
        if (foot.z() < 0) {
            drawLabel(foot, Numbers.metres(-foot.z()) + " behind");
        }
    }

    private void drawLabel(Vec3 local, String text) {
        drawList.addLabel(view.toWorld(local), text, ColourRole.NEUTRAL, 2);
    }

    private void drawPolyline(List<Vec3> local, LineStyle lineStyle) {
        drawList.addPolyline(local.stream().map(view::toWorld).toList(), lineStyle);
    }
}
