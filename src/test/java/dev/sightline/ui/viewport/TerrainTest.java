package dev.sightline.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestMeshes;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TerrainTest {
    @Test
    void aVeryFineHeightfieldIsDrawnCoarserInTheSamePlace() {
        Level placed = Scenes.of(List.of(Entity.of("t")
                .with(Entity.POSITION, new Vec3(-300, 7, 40))
                .with(Entity.COLLIDER, Collider.of(Collider.Type.MESH).with(Collider.FILE, "t"))));
        Level level = Level.of(placed.scene(), Map.of("t", new Mesh(TestMeshes.hillField(2049))));
        MeshInstance real = (MeshInstance) level.body(0).orElseThrow().shape();
        MeshInstance drawn = Terrain.drawnAs(real, level);
        assertThat(drawn.mesh().triangleCount()).isEqualTo(2 * 1024 * 1024);
        for (int i = 0; i < 100; i++) {
            Ray down = new Ray().set(new Vec3(-299 + 10.13 * i, 99, 41 + 9.71 * i), Vec3.UP.times(-1));
            assertThat(drawn.cast(down, 999)).isLessThan(999).isCloseTo(real.cast(down, 999), within(0.08));
        }
    }

    @Test
    void aRoomIsNoTerrain() {
        Mesh room = TestMeshes.sheet(65, (i, j) -> new Vec3(i, Math.max(0, j - 60), Math.min(j, 60)), (i, j) -> true);
        assertThat(Terrain.isTerrain(MeshInstance.of(room, Pose.ORIGIN, Vec3.ZERO)))
                .isFalse();
    }
}
