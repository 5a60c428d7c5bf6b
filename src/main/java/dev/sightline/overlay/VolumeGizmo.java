package dev.sightline.overlay;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;
import dev.sightline.vision.Frustum;
import dev.sightline.vision.Sector;
import dev.sightline.vision.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Draws a sensor's volume, its overlap box, and the lines that size that box. */
final class VolumeGizmo {
    private final Sketch sketch;
    private final Viewpoint view;
    private final double distance;
    private final double halfAngle;

    VolumeGizmo(Sketch sketch, Viewpoint view) {
        this.sketch = sketch;
        this.view = view;
        distance = view.volume().distance();
        halfAngle = view.volume().horizontalAngle() / 2;
    }

    void wireframe(Pen pen) {
        if (view.volume() instanceof Frustum frustum) {
            List<Vec3> far = Stream.of(
                            new Vec3(-1, -1, 1),
                            new Vec3(1, -1, 1),
                            new Vec3(1, 1, 1),
                            new Vec3(-1, 1, 1),
                            new Vec3(-1, -1, 1))
                    .map(new Vec3(frustum.halfWidth(), frustum.halfHeight(), distance)::times)
                    .toList();
            path(far, pen);
            far.subList(0, 4).forEach(corner -> path(List.of(Vec3.ZERO, corner), pen));
        } else if (view.volume() instanceof Sector sector) {
            Vec3 up = Vec3.UP.times(sector.halfHeight());
            path(slice(up, Vec3.RIGHT), pen);
            path(slice(up.times(-1), Vec3.RIGHT), pen);
            for (Vec3 post : List.of(
                    Vec3.ZERO,
                    Degrees.heading(-halfAngle).times(distance),
                    Degrees.heading(halfAngle).times(distance))) {
                path(List.of(post.minus(up), post.plus(up)), pen);
            }
        } else {
            path(slice(Vec3.ZERO, Vec3.RIGHT), pen);
            path(slice(Vec3.ZERO, Vec3.UP), pen);
            double rim = distance * Degrees.sin(halfAngle);
            path(
                    Wires.arc(
                            Vec3.FORWARD.times(distance * Degrees.cos(halfAngle)),
                            Vec3.UP.times(rim),
                            Vec3.RIGHT.times(rim),
                            0,
                            360),
                    pen);
        }
    }

    /** Draws the volume's cross-section at eye level. */
    void outline(Pen pen) {
        if (view.volume() instanceof Frustum frustum) {
            path(
                    List.of(
                            Vec3.ZERO,
                            new Vec3(-frustum.halfWidth(), 0, distance),
                            new Vec3(frustum.halfWidth(), 0, distance),
                            Vec3.ZERO),
                    pen);
        } else {
            path(slice(Vec3.ZERO, Vec3.RIGHT), pen);
        }
    }

    private List<Vec3> slice(Vec3 apex, Vec3 aside) {
        List<Vec3> points = new ArrayList<>(
                Wires.arc(apex, Vec3.FORWARD.times(distance), aside.times(distance), -halfAngle, halfAngle));
        if (halfAngle < 180) {
            points.add(0, apex);
            points.add(apex);
        }
        return points;
    }

    void overlapBox() {
        Wires.box(
                sketch,
                view.overlapBox(),
                Ink.OVERLAP_BOX.pen().wide(1).faded(0.55).dashes());
    }

    /** Draws the right triangle that gives the overlap box its half width. */
    void construction() {
        if (!sketch.shows(Gizmo.CONSTRUCTION)) {
            return;
        }
        Pen pen = Ink.CONSTRUCTION.pen().wide(1).faded(0.85).xRay();
        Vec3 edge = view.volume() instanceof Frustum frustum
                ? new Vec3(frustum.halfWidth(), 0, distance)
                : Degrees.heading(halfAngle).times(distance);
        Vec3 foot = edge.with(0, 0);
        Vec3 widest = halfAngle < 90 ? edge : Vec3.RIGHT.times(distance);
        path(List.of(Vec3.FORWARD.times(distance), Vec3.ZERO, edge), pen);
        path(List.of(edge, foot, Vec3.ZERO, widest), pen.dashes());
        path(Wires.arc(Vec3.ZERO, Vec3.FORWARD.times(distance / 5), Vec3.RIGHT.times(distance / 5), 0, halfAngle), pen);
        note(Degrees.heading(halfAngle / 2).times(distance / 5), Numbers.degrees(halfAngle));
        note(Vec3.FORWARD.times(distance * 0.6), "distance " + Numbers.metres(distance));
        note(
                widest.with(0, widest.x() / 2),
                "half width " + Numbers.metres(view.overlapBox().half().x()));
        if (foot.z() < 0) {
            note(foot, Numbers.metres(-foot.z()) + " behind");
        }
    }

    private void note(Vec3 local, String text) {
        sketch.note(view.toWorld(local), text, Tone.NEUTRAL, 2);
    }

    private void path(List<Vec3> local, Pen pen) {
        sketch.path(local.stream().map(view::toWorld).toList(), pen);
    }
}
