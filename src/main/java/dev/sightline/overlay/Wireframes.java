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
public final class Wireframes {
    private static final double ARC_STEP_DEGREES = 7.5;

    private Wireframes() {}

    /**
     * The points of an arc between two angles in degrees. Angle 0 is at {@code center + ahead}, and angle 90 is at
     * {@code center + sideways}.
     */
    public static List<Vec3> arc(Vec3 center, Vec3 ahead, Vec3 sideways, double from, double to) {
        int steps = (int) Math.max(1, Math.ceil(Math.abs(to - from) / ARC_STEP_DEGREES));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> {
                    double angle = from + (to - from) * step / steps;
                    return center.plusScaled(ahead, Degrees.cos(angle)).plusScaled(sideways, Degrees.sin(angle));
                })
                .toList();
    }

    public static List<Vec3> circle(Vec3 center, double radius) {
        return arc(center, Vec3.FORWARD.times(radius), Vec3.RIGHT.times(radius), 0, 360);
    }

    public static List<DrawList.Segment> edges(Box box) {
        List<DrawList.Segment> edges = new ArrayList<>(12);
        for (int corner = 0; corner < 8; corner++) {
            for (int bit = 1; bit < 8; bit *= 2) {
                if ((corner & bit) == 0) {
                    edges.add(new DrawList.Segment(box.corner(corner), box.corner(corner | bit)));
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

    static void drawBox(DrawList drawList, Box box, LineStyle lineStyle) {
        edges(box).forEach(edge -> drawList.addLine(edge.from(), edge.to(), lineStyle));
    }

    /** Draws a capsule as Unity does, and any other shape as the box around it. */
    static void drawShape(DrawList drawList, Shape shape, LineStyle lineStyle) {
        if (!(shape instanceof Capsule capsule)) {
            drawBox(drawList, shape.orientedBounds(), lineStyle);
            return;
        }
        double radius = capsule.radius() * 1.02;
        Vec3 up = capsule.axes().up().times(radius);
        Vec3 right = capsule.axes().right().times(radius);
        Vec3 forward = capsule.axes().forward().times(radius);
        for (Vec3 sideways : List.of(right, forward)) {
            List<Vec3> loop = new ArrayList<>(arc(capsule.capCenter(1), up, sideways, -90, 90));
            loop.addAll(arc(capsule.capCenter(-1), up, sideways, 90, 270));
            loop.add(loop.get(0));
            drawList.addPolyline(loop, lineStyle);
        }
        drawList.addPolyline(arc(capsule.capCenter(1), right, forward, 0, 360), lineStyle);
        drawList.addPolyline(arc(capsule.capCenter(-1), right, forward, 0, 360), lineStyle);
    }
}
