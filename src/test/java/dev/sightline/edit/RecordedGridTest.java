package dev.sightline.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.link.FakeGame;
import dev.sightline.io.link.RecordedYard;
import dev.sightline.io.link.Recording;
import dev.sightline.scene.GridSettings;
import dev.sightline.world.Level;
import org.junit.jupiter.api.Test;

class RecordedGridTest {
    @Test
    void aRecordingsGridIgnoresAnEndlessPlaneAndABullet() throws Exception {
        try (RecordedYard yard = new RecordedYard()) {
            yard.game.send(
                    "{'type': 'shape', 'id': 5, 'kind': 'plane'}",
                    "{'type': 'shape', 'id': 6, 'kind': 'sphere', 'radius': 0.05}",
                    FakeGame.entity(5, "Ground", 0, 0, 0, 1, 5),
                    FakeGame.entity(6, "Bullet", 1, 1, 1, 1, 6));
            yard.frame("");
            Recording recording = yard.frame("'poses': [6, 300, 1, 1, 0, 0, 0, 1]");
            GridSettings grid = GridFitter.fit(Level.of(recording.scene(), recording.meshes()));
            assertThat(grid.get(GridSettings.CELL_SIZE)).isEqualTo(0.5);
            assertThat(grid.get(GridSettings.SIZE)).containsExactly(80L, 80L);
        }
    }
}
