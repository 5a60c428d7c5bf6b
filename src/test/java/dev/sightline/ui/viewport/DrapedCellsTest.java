package dev.sightline.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestMeshes;
import dev.sightline.engine.SnapshotBuilder;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.Grid;
import dev.sightline.overlay.Selection;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrapedCellsTest {
    @Test
    void quadsCoverTheGridOnceNearTheGroundAndAreFewerFromAfar() throws FileException {
        Level level = Scenes.level(
                "'grid': {'origin': [-32, -50, -32], 'cellSize': 0.5, 'size': [128, 128], 'groundMask': ['Default']}");
        SceneFile file = TestMeshes.opened(level, Map.of("hills", TestMeshes.terrain(81, DrapedCellsTest::height)));
        Grid grid = SnapshotBuilder.buildStill(file, 0, Selection.NONE, Set.of())
                .grid()
                .orElseThrow()
                .grid();
        DrapedCells cells = new DrapedCells(
                grid,
                IntStream.range(0, grid.nodeCount()).filter(grid::hasFloor).toArray());

        List<List<Vec3>> near = cells.quadsOf(0, new OrbitCamera(Vec3.ZERO, 0, 48, 20, 1280, 720, false));
        assertThat(near.stream()
                        .map(Aabb::of)
                        .mapToDouble(quad -> quad.size().x() * quad.size().z())
                        .sum())
                .isCloseTo(64 * 64, within(1e-6));
        assertThat(near.stream().flatMap(List::stream))
                .allMatch(corner -> Math.abs(corner.y() - height(corner.x(), corner.z())) < 0.1);
        assertThat(near).hasSizeLessThan(128 * 128 / 4);
        assertThat(cells.quadsOf(0, new OrbitCamera(Vec3.ZERO, 0, 48, 300, 1280, 720, false)))
                .hasSizeLessThan(near.size() / 4);
    }

    private static double height(double x, double z) {
        return 3 * Math.sin(x / 9) * Math.cos(z / 11);
    }
}
