package dev.sightline.overlay;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Wireframe outlines of arcs, circles, boxes and capsules. */
public final class Wires {
    private static final double ARC_STEP = 7.5;

    private Wires() {}

    /**
     * The points of an arc between two angles in degrees. Angle 0 is at {@code center + ahead}, and angle 90 is at
     * {@code center + sideways}.
     */
    public static List<Vec3> arc(Vec3 center, Vec3 ahead, Vec3 aside, double from, double to) {
        int steps = (int) Math.max(1, Math.ceil(Math.abs(to - from) / ARC_STEP));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> {
                    double angle = from + (to - from) * step / steps;
                    return center.along(ahead, Degrees.cos(angle)).along(aside, Degrees.sin(angle));
                })
                .toList();
    }

    public static List<Vec3> circle(Vec3 center, double radius) {
        return arc(center, Vec3.FORWARD.times(radius), Vec3.RIGHT.times(radius), 0, 360);
    }

    public static List<Sketch.Segment> edges(Box box) {
        List<Sketch.Segment> edges = new ArrayList<>(12);
        for (int corner = 0; corner < 8; corner++) {
            for (int bit = 1; bit < 8; bit *= 2) {
                if ((corner & bit) == 0) {
                    edges.add(new Sketch.Segment(box.corner(corner), box.corner(corner | bit)));
                }
            }
        }
        return edges;
    }

    /** The six faces, each wound so that its normal points outward. */
    public static List<List<Vec3>> faces(Box box) {
        int[][] corners = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
        return Arrays.stream(corners)
                .map(face -> Arrays.stream(face).mapToObj(box::corner).toList())
                .toList();
    }

    static void box(Sketch sketch, Box box, Pen pen) {
        edges(box).forEach(edge -> sketch.line(edge.from(), edge.to(), pen));
    }

    /** Draws a capsule as Unity does, and any other shape as the box around it. */
    static void shape(Sketch sketch, Shape shape, Pen pen) {
        if (!(shape instanceof Capsule capsule)) {
            box(sketch, shape.hull(), pen);
            return;
        }
        double radius = capsule.radius() * 1.02;
        Vec3 up = capsule.axes().up().times(radius);
        Vec3 right = capsule.axes().right().times(radius);
        Vec3 forward = capsule.axes().forward().times(radius);
        for (Vec3 aside : List.of(right, forward)) {
            List<Vec3> loop = new ArrayList<>(arc(capsule.end(1), up, aside, -90, 90));
            loop.addAll(arc(capsule.end(-1), up, aside, 90, 270));
            loop.add(loop.get(0));
            sketch.path(loop, pen);
        }
        sketch.path(arc(capsule.end(1), right, forward, 0, 360), pen);
        sketch.path(arc(capsule.end(-1), right, forward, 0, 360), pen);
    }
}
