package dev.sightline.overlay;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Wireframe outlines of arcs, circles, boxes, capsules and small meshes. */
public final class Wireframes {
    private static final double ARC_STEP_DEGREES = 7.5;
    private static final int MAX_OUTLINED_TRIANGLES = 2000;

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

    /** At most {@code limit} evenly spaced items, with the first and the last. */
    static <T> List<T> spread(List<T> items, int limit) {
        return items.size() <= limit
                ? items
                : IntStream.range(0, limit)
                        .mapToObj(i -> items.get(i * (items.size() - 1) / (limit - 1)))
                        .toList();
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
        if (shape instanceof Capsule capsule) {
            // A little wider than the solid body, which would otherwise hide half of each line.
            drawCapsule(drawList, capsule, capsule.radius() * 1.02, lineStyle);
        } else {
            drawBox(drawList, shape.orientedBounds(), lineStyle);
        }
    }

    /** Draws a shape that has no solid body. A mesh shows its own edges, unless it has too many. */
    static void drawExactShape(DrawList drawList, Shape shape, LineStyle lineStyle) {
        if (shape instanceof Capsule capsule) {
            drawCapsule(drawList, capsule, capsule.radius(), lineStyle);
        } else if (shape instanceof MeshInstance mesh && mesh.mesh().triangleCount() <= MAX_OUTLINED_TRIANGLES) {
            List<DrawList.Segment> creases = creases(mesh);
            LineStyle style = creases.size() > 24 ? lineStyle.withWidth(1) : lineStyle;
            creases.forEach(edge -> drawList.addLine(edge.from(), edge.to(), style));
        } else {
            drawBox(drawList, shape.orientedBounds(), lineStyle);
        }
    }

    /** The edges of a mesh, except those between two triangles that lie in one plane. */
    private static List<DrawList.Segment> creases(MeshInstance mesh) {
        Map<DrawList.Segment, Vec3> normals = new LinkedHashMap<>();
        for (int i = 0; i < mesh.mesh().triangleCount(); i++) {
            Triangle triangle = mesh.triangle(i);
            Vec3 normal = triangle.normal();
            for (int corner = 0; corner < 3; corner++) {
                Vec3 from = triangle.corner(corner);
                Vec3 to = triangle.corner((corner + 1) % 3);
                DrawList.Segment reversed = new DrawList.Segment(to, from);
                Vec3 neighbour = normals.get(reversed);
                if (neighbour == null) {
                    normals.put(new DrawList.Segment(from, to), normal);
                } else if (neighbour.dot(normal) > 0.9999) {
                    normals.remove(reversed);
                }
            }
        }
        return List.copyOf(normals.keySet());
    }

    /** Draws the space that a sphere passes through as its centre moves between two points. */
    static void drawSweptSphere(DrawList drawList, Vec3 from, Vec3 to, double radius, LineStyle lineStyle) {
        Vec3 along = from.distance(to) < 1e-9 ? Vec3.UP : to.minus(from).normalised();
        Vec3 level = along.cross(Vec3.UP);
        Vec3 right = level.length() < 1e-6 ? Vec3.RIGHT : level.normalised();
        Basis axes = new Basis(right, along, right.cross(along));
        drawCapsule(drawList, new Capsule(from.lerp(to, 0.5), axes, from.distance(to) / 2, radius), radius, lineStyle);
    }

    private static void drawCapsule(DrawList drawList, Capsule capsule, double radius, LineStyle lineStyle) {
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
