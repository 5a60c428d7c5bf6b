package dev.sightline;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Heightfield;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.scene.MeshCache;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.GridTimeline;
import dev.sightline.overlay.Wireframes;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds large meshes, and levels that hold them. */
public final class TestMeshes {
    private TestMeshes() {}

    /** Hills of several sizes, from ridges 500 m apart down to bumps of 12 cm. */
    public static double hills(double x, double z) {
        return 28 * Math.sin(x / 83) * Math.cos(z / 67)
                + 9 * Math.sin(x / 23 + 1) * Math.sin(z / 29)
                + 1.5 * Math.sin(x / 5.3) * Math.cos(z / 6.1 + x / 17)
                + 0.12 * Math.sin(x * 1.3) * Math.sin(z * 1.1);
    }

    /** A square of heights a metre apart, with its middle at the origin. */
    public static Mesh terrain(int side, DoubleBinaryOperator height) {
        int half = side / 2;
        return sheet(
                side, (i, j) -> new Vec3(i - half, height.applyAsDouble(i - half, j - half), j - half), (i, j) -> true);
    }

    /** The same hills as a heightfield of a kilometre a side, whose lowest corner is at the origin. */
    public static Heightfield hillField(int side) {
        double cell = 1024.0 / (side - 1);
        short[] samples = new short[side * side];
        for (int z = 0; z < side; z++) {
            for (int x = 0; x < side; x++) {
                samples[z * side + x] = (short) (500 * hills(x * cell - 512, z * cell - 512));
            }
        }
        return new Heightfield(side, side, new Vec3(cell, 0.002, cell), samples, new BitSet());
    }

    /** A square grid of vertices, with two triangles in each cell that is kept. */
    public static Mesh sheet(
            int side, BiFunction<Integer, Integer, Vec3> vertexAt, BiPredicate<Integer, Integer> kept) {
        float[] vertices = new float[3 * side * side];
        IntStream.Builder corners = IntStream.builder();
        for (int vertex = 0; vertex < side * side; vertex++) {
            int i = vertex % side;
            int j = vertex / side;
            Vec3 point = vertexAt.apply(i, j);
            for (int axis = 0; axis < 3; axis++) {
                vertices[3 * vertex + axis] = (float) point.get(axis);
            }
            if (i + 1 < side && j + 1 < side && kept.test(i, j)) {
                IntStream.of(vertex, vertex + side, vertex + side + 1, vertex, vertex + side + 1, vertex + 1)
                        .forEach(corners);
            }
        }
        return new Mesh(vertices, corners.build().toArray());
    }

    /** One mesh of the faces of some boxes, which are wound to face inward if it is flipped. */
    public static Mesh ofBoxes(boolean flipped, Box... boxes) {
        List<Vec3> corners = Stream.of(boxes)
                .flatMap(box -> Wireframes.faces(box).stream())
                .flatMap(face ->
                        (flipped ? IntStream.of(2, 1, 0, 3, 2, 0) : IntStream.of(0, 1, 2, 0, 2, 3)).mapToObj(face::get))
                .toList();

        return new Mesh(
                coordinatesOf(corners), IntStream.range(0, corners.size()).toArray());
    }

    /** The faces of a box around the origin, each divided into cells of about this size. They share no vertex indices. */
    public static Mesh tessellatedBox(Vec3 size, double spacing) {
        List<Vec3> vertices = new ArrayList<>();
        IntStream.Builder corners = IntStream.builder();
        for (int face = 0; face < 6; face++) {
            int normal = face / 2;
            int first = (normal + 1 + face % 2) % 3;
            int second = 3 - normal - first;
            int columns = (int) Math.ceil(size.get(first) / spacing);
            int rows = (int) Math.ceil(size.get(second) / spacing);
            for (int i = 0; i <= columns; i++) {
                for (int j = 0; j <= rows; j++) {
                    int vertex = vertices.size();
                    vertices.add(Vec3.ZERO
                            .with(normal, 0.5 - face % 2)
                            .with(first, (double) i / columns - 0.5)
                            .with(second, (double) j / rows - 0.5)
                            .times(size));
                    if (i < columns && j < rows) {
                        IntStream.of(0, rows + 1, rows + 2, 0, rows + 2, 1).forEach(step -> corners.add(vertex + step));
                    }
                }
            }
        }
        return new Mesh(coordinatesOf(vertices), corners.build().toArray());
    }

    private static float[] coordinatesOf(List<Vec3> vertices) {
        float[] coordinates = new float[3 * vertices.size()];
        for (int i = 0; i < coordinates.length; i++) {
            coordinates[i] = (float) vertices.get(i / 3).get(i % 3);
        }
        return coordinates;
    }

    /** The box between two corners. */
    public static Box box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        return new Aabb(minX, minY, minZ, maxX, maxY, maxZ).asBox();
    }

    /** A level as if it had been opened from a file, with one more entity for each mesh, whose id is the mesh's name. */
    public static SceneFile opened(Level level, Map<String, Mesh> meshes) {
        List<Entity> entities = new ArrayList<>(level.scene().entities());
        meshes.keySet().stream()
                .sorted()
                .forEach(name -> entities.add(Entity.of(name)
                        .with(Entity.COLLIDER, Collider.of(Collider.Type.MESH).with(Collider.FILE, name))));
        Level whole = Level.of(level.scene().with(Scene.ENTITIES, entities), meshes);
        return new SceneFile(
                whole,
                GridTimeline.of(whole, Optional.empty()),
                new MeshCache(Path.of("").toAbsolutePath(), meshes, Map.of()),
                false);
    }
}
