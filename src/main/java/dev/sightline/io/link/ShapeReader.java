package dev.sightline.io.link;

import dev.sightline.geometry.Heightfield;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.mesh.ConvexHull;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.io.mesh.ShapeMeshes;
import dev.sightline.scene.Collider;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;

/** Reads a {@code shape} message. */
final class ShapeReader {
    /** With 64 sides, the middle of one is 0.12% of the radius inside the true surface. */
    static final ShapeMeshes TESSELLATOR = new ShapeMeshes("A shape", 64);

    /** A scene's lengths are above 0, and a game's need not be. */
    static final double MIN_LENGTH = 1e-6;

    private static final double PLANE_WIDTH = 2000;
    private static final double PLANE_DEPTH = 10;
    private static final double FLAT_HULL_THICKNESS = 1e-4;
    private static final GameShape NOT_FINITE =
            new GameShape.Unusable("Its shape has a number that is not finite, or is far too large.");

    private ShapeReader() {}

    static GameShape read(Message message) throws LinkException {
        try {
            return switch (message.text("kind")) {
                case "box" -> box(message.exactly("size", 3));
                case "sphere" -> round(Collider.of(Collider.Type.SPHERE), message);
                case "capsule" ->
                    round(Collider.of(Collider.Type.CAPSULE).with(Collider.HEIGHT, length(message, "height")), message);
                case "cylinder" ->
                    new GameShape.Triangles(TESSELLATOR.cylinder(
                            length(message, "radius"), length(message, "radius"), length(message, "height")));
                case "convex" -> convex(message.numbers("points", 3));
                case "mesh" -> mesh(message);
                case "heightmap" -> heightmap(message);
                case "plane" ->
                    new GameShape.Primitive(
                            Collider.of(Collider.Type.BOX)
                                    .with(Collider.SIZE, new Vec3(PLANE_WIDTH, PLANE_DEPTH, PLANE_WIDTH)),
                            new Vec3(0, -PLANE_DEPTH / 2, 0));
                default ->
                    new GameShape.Unusable("Its shape is of the kind " + Message.excerpt(message.text("kind"))
                            + ", which this Sightline does not know.");
            };
        } catch (FileException damaged) {
            return new GameShape.Unusable(damaged.getMessage());
        }
    }

    private static double length(Message message, String key) throws LinkException {
        return Math.max(MIN_LENGTH, Math.abs(message.number(key)));
    }

    private static boolean areUsable(double[] numbers) {
        return Arrays.stream(numbers).allMatch(number -> Math.abs(number) < 1e11);
    }

    private static GameShape box(double[] size) {
        return !areUsable(size)
                ? NOT_FINITE
                : new GameShape.Primitive(
                        Collider.of(Collider.Type.BOX).with(Collider.SIZE, new Vec3(size[0], size[1], size[2]).abs()),
                        Vec3.ZERO);
    }

    private static GameShape round(Collider collider, Message message) throws LinkException {
        return new GameShape.Primitive(collider.with(Collider.RADIUS, length(message, "radius")), Vec3.ZERO);
    }

    private static GameShape convex(double[] points) {
        if (points.length == 0) {
            return new GameShape.Empty();
        }
        if (!areUsable(points)) {
            return NOT_FINITE;
        }
        Mesh hull = hullOf(points);
        if (hull.triangleCount() == 0) {
            // Flat points have no hull, so they get a copy that is moved a little along each axis.
            int length = points.length;
            hull = hullOf(IntStream.range(0, 4 * length)
                    .mapToDouble(i -> points[i % length] + (i % 3 == i / length ? FLAT_HULL_THICKNESS : 0))
                    .toArray());
        }
        return hull.triangleCount() == 0
                ? new GameShape.Unusable("Its convex shape is too flat to have a hull.")
                : new GameShape.Triangles(hull);
    }

    private static Mesh hullOf(double[] points) {
        float[] vertices = new float[points.length];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = (float) points[i];
        }
        return ConvexHull.of(new Mesh(vertices, new int[0]));
    }

    /** Equal vertices are welded, which makes the file smaller and lets the viewport find the faces. */
    private static GameShape mesh(Message message) throws LinkException, FileException {
        boolean indexed = message.has("indices");
        double[] vertices = message.numbers("vertices", indexed ? 3 : 9);
        double[] indices = message.numbers("indices", 3);
        if (!areUsable(vertices)) {
            return NOT_FINITE;
        }
        IndexedMeshBuilder builder = new IndexedMeshBuilder("A shape");
        Map<Vec3, Integer> welded = new HashMap<>();
        int[] corners = new int[indexed ? indices.length : vertices.length / 3];
        for (int i = 0; i < corners.length; i++) {
            int start = 3 * (indexed ? (int) message.whole("indices", indices[i], 0, vertices.length / 3 - 1L) : i);
            Vec3 vertex = new Vec3(vertices[start], vertices[start + 1], vertices[start + 2]);
            Integer known = welded.get(vertex);
            corners[i] = known != null ? known : builder.addVertex(vertex);
            welded.put(vertex, corners[i]);
        }
        boolean twoSided = message.flag("twoSided", false);
        for (int i = 0; i < corners.length; i += 3) {
            builder.addTriangle(corners[i], corners[i + 1], corners[i + 2]);
            if (twoSided) {
                builder.addTriangle(corners[i], corners[i + 2], corners[i + 1]);
            }
        }
        return builder.build().<GameShape>map(GameShape.Triangles::new).orElseGet(GameShape.Empty::new);
    }

    /** A heightfield has only one way to cut its squares, so a flipped one is stored turned by a quarter. */
    private static GameShape heightmap(Message message) throws LinkException {
        int width = (int) message.whole("columns", 1, 1 << 15);
        int depth = (int) message.whole("rows", 1, 1 << 15);
        double[] heights = message.exactly("heights", width * depth);
        DoubleSummaryStatistics range =
                Arrays.stream(heights).filter(ShapeReader::isGround).summaryStatistics();
        if (Math.min(width, depth) < 2 || range.getCount() == 0) {
            return new GameShape.Empty();
        }
        boolean flipped = message.flag("flipped", false);
        int columns = flipped ? depth : width;
        int rows = flipped ? width : depth;
        Vec3 spacing = new Vec3(1, (range.getMax() - range.getMin()) / Short.MAX_VALUE, 1);
        if (!Heightfield.isValid(columns, rows, spacing)) {
            return new GameShape.Unusable(
                    "Its heightmap has more than " + Heightfield.MAX_SIDE + " samples along a side.");
        }
        short[] samples = new short[heights.length];
        BitSet holes = new BitSet();
        for (int i = 0; i < samples.length; i++) {
            int x = i % columns;
            int z = i / columns;
            double height = heights[flipped ? (depth - 1 - x) * width + z : i];
            if (isGround(height)) {
                samples[i] = (short) Math.round(spacing.y() == 0 ? 0 : (height - range.getMin()) / spacing.y());
            } else {
                for (int row = Math.max(0, z - 1); row <= Math.min(z, rows - 2); row++) {
                    holes.set(
                            row * (columns - 1) + Math.max(0, x - 1),
                            row * (columns - 1) + Math.min(x, columns - 2) + 1);
                }
            }
        }
        return new GameShape.Triangles(
                new Mesh(new Heightfield(columns, rows, spacing, samples, holes, message.flag("twoSided", false))),
                new Matrix4x3d()
                        .rotateY(flipped ? Math.PI / 2 : 0)
                        .translate((1 - columns) / 2.0, range.getMin(), (1 - rows) / 2.0));
    }

    /** Some engines mark a hole with the largest float instead of NaN. */
    private static boolean isGround(double height) {
        return Math.abs(height) < 1e11;
    }
}
