package dev.sightline.nav;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.TestRandom;
import dev.sightline.geometry.Heightfield;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A heightfield takes shortcuts, so the reference is the grid on the same triangles as a listed mesh. */
class TerrainGridTest {
    private static final int SIDE = 41;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void aHeightfieldGivesTheGridThatItsTrianglesGive(int seed) {
        TestRandom random = new TestRandom(seed);
        double amplitude = random.between(100, 350);
        short[] samples = new short[SIDE * SIDE];
        BitSet holes = new BitSet();
        for (int i = 0; i < samples.length; i++) {
            int row = i / SIDE;
            samples[i] = (short) (amplitude * Math.sin(i % SIDE / 5.0) * Math.cos(row / 7.0)
                    + random.below(8)
                    + (random.below(60) == 0 ? 150 : 0));
            holes.set(i % ((SIDE - 1) * (SIDE - 1)), random.below(80) == 0);
        }
        Mesh terrain = new Mesh(new Heightfield(SIDE, SIDE, new Vec3(0.5, 0.01, 0.4), samples, holes));
        Scene scene = Scene.SCHEMA
                .blank()
                .with(
                        Scene.GRID,
                        GridSettings.SCHEMA
                                .blank()
                                .with(GridSettings.CELL_SIZE, random.oneOf(List.of(0.3, 0.5, 1.0)))
                                .with(GridSettings.SIZE, List.of(30L, 30L))
                                .with(GridSettings.DIAGONALS, random.oneOf(List.of(GridSettings.Diagonals.values())))
                                .with(GridSettings.OBSTACLE_MASK, List.of("Default"))
                                .with(GridSettings.GROUND_MASK, List.of("Default")))
                .with(
                        Scene.ENTITIES,
                        List.of(Entity.of("ground")
                                .with(Entity.POSITION, random.vector(-1, 1))
                                .with(
                                        Entity.COLLIDER,
                                        Collider.of(Collider.Type.MESH).with(Collider.FILE, "ground"))));
        Grid fast = gridOn(scene, terrain);
        Grid slow = gridOn(scene, listed(terrain));
        assertThat(fast.heights).isEqualTo(slow.heights);
        assertThat(fast.cover).isEqualTo(slow.cover).contains(Grid.FREE, Grid.NO_FLOOR);
        assertThat(fast.links).isEqualTo(slow.links).contains(0, 1);
    }

    private static Grid gridOn(Scene scene, Mesh ground) {
        return RandomGridScenes.pathfinder(Level.of(scene, Map.of("ground", ground)))
                .grid();
    }

    private static Mesh listed(Mesh mesh) {
        float[] vertices = new float[3 * mesh.vertexCount()];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = (float) mesh.vertex(i / 3).get(i % 3);
        }
        return new Mesh(
                vertices,
                IntStream.range(0, 3 * mesh.triangleCount())
                        .map(i -> mesh.vertexOf(i / 3, i % 3))
                        .toArray());
    }
}
