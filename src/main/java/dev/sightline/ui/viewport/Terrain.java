package dev.sightline.ui.viewport;

import dev.sightline.geometry.Heightfield;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Range;
import dev.sightline.world.Level;
import java.nio.ShortBuffer;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Recognises terrain among a level's meshes. It is shaded as hills, and the cutaway leaves it whole. */
public final class Terrain {
    private static final int MIN_TRIANGLES = 2000;
    private static final double MIN_SIDE = 20;
    private static final int SAMPLES = 512;

    /** A finer heightfield would not fit in memory as triangles. */
    private static final int MAX_DRAWN_CELLS = 1024;

    private Terrain() {}

    /** Whether a shape is a wide, detailed mesh that faces up throughout, going by a sample of its triangles. */
    static boolean isTerrain(Shape shape) {
        return shape instanceof MeshInstance mesh
                && mesh.mesh().triangleCount() >= MIN_TRIANGLES
                && Math.min(shape.bounds().size().x(), shape.bounds().size().z()) >= MIN_SIDE
                && sampleOf(mesh, SAMPLES)
                        .map(Triangle::normal)
                        .allMatch(normal -> normal.y() > 1e-3 || normal.length() == 0);
    }

    /** The mesh itself, or a coarser copy if it is a heightfield of more than 1,025 samples a side. */
    static MeshInstance drawnAs(MeshInstance mesh, Level level) {
        return mesh.mesh()
                .heightfield()
                .filter(field -> Math.max(field.columns(), field.rows()) > MAX_DRAWN_CELLS + 1)
                .map(field -> new Mesh(resampled(field, MAX_DRAWN_CELLS)))
                .filter(coarse -> coarse.triangleCount() > 0)
                .flatMap(coarse -> level.staticBodies().stream()
                        .filter(body -> body.shape().equals(mesh))
                        .findFirst()
                        .map(body -> MeshInstance.of(
                                coarse,
                                level.pose(body.entity()),
                                level.entity(body.entity()).get(Entity.COLLIDER).get(Collider.CENTER))))
                .orElse(mesh);
    }

    /** The same extent in at most this many cells a side, each with the nearest sample and the hole at its middle. */
    static Heightfield resampled(Heightfield field, int maxCells) {
        int columns = Math.min(field.columns(), maxCells + 1);
        int rows = Math.min(field.rows(), maxCells + 1);
        double stepX = (field.columns() - 1.0) / (columns - 1);
        double stepZ = (field.rows() - 1.0) / (rows - 1);
        ShortBuffer fine = field.samples();
        short[] samples = new short[columns * rows];
        BitSet holes = new BitSet();
        for (int z = 0; z < rows; z++) {
            for (int x = 0; x < columns; x++) {
                samples[z * columns + x] =
                        fine.get((int) Math.round(z * stepZ) * field.columns() + (int) Math.round(x * stepX));
                if (x + 1 < columns
                        && z + 1 < rows
                        && field.isHole((int) ((x + 0.5) * stepX), (int) ((z + 0.5) * stepZ))) {
                    holes.set(z * (columns - 1) + x);
                }
            }
        }
        return new Heightfield(columns, rows, field.spacing().times(new Vec3(stepX, 1, stepZ)), samples, holes);
    }

    /** The golden ratio's multiples spread the samples evenly, without falling into step with the rows of a grid. */
    static Stream<Triangle> sampleOf(MeshInstance mesh, int count) {
        return IntStream.range(0, count)
                .mapToObj(i ->
                        mesh.triangle((int) (i * 0.6180339887 % 1 * mesh.mesh().triangleCount())));
    }

    /**
     * Whether a shape is terrain that is drawn whole at this cutaway height, since a hill is no roof. Terrain is cut
     * like anything else if a guard or an agent is under it, or if all of it is above the cut.
     */
    public static boolean staysWhole(Shape shape, Level level, double cut) {
        return shape.bounds().minY() <= cut
                && isTerrain(shape)
                && (cut >= shape.bounds().maxY()
                        || level.actors()
                                .mapToObj(actor -> level.pose(actor).position().plus(0, Subject.PERSON_HEIGHT, 0))
                                .allMatch(head ->
                                        shape.cast(new Ray().set(head, Vec3.UP), Range.WORLD_LIMIT) == Ray.MISS));
    }
}
