package dev.sightline.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.engine.SnapshotBuilder;
import dev.sightline.io.link.FakeGame;
import dev.sightline.io.link.RecordedYard;
import dev.sightline.io.link.Recording;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.Selection;
import dev.sightline.ui.settings.Palette.Surface;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RecordedBodiesTest {
    private static EngineSnapshot lastTickOf(Recording recording) throws Exception {
        return SnapshotBuilder.buildStill(
                recording.toSceneFile(Path.of("")), recording.lastTick(), Selection.NONE, Set.of(GizmoType.FIGURES));
    }

    @Test
    void whatAGameMovesOrSpawnsIsNoPersonAndLeavesTheBakedLevelAlone() throws Exception {
        try (RecordedYard yard = new RecordedYard()) {
            yard.game.send(
                    "{'type': 'shape', 'id': 5, 'kind': 'box', 'size': [1, 2.1, 0.1]}",
                    "{'type': 'shape', 'id': 6, 'kind': 'capsule', 'radius': 0.05, 'height': 0.3}",
                    FakeGame.entity(5, "Door", -4, 1, 0, 1, 5));
            for (int tick = 0; tick < 60; tick++) {
                yard.frame("");
            }
            EngineSnapshot before = lastTickOf(yard.frame("'poses': [5, -5, 1, 0, 0, 0, 0, 1]"));
            yard.game.send(
                    FakeGame.entity(6, "PlayerBullet", 1, 7, 1, 1, 6), FakeGame.entity(7, "Sign", 8, 1, 8, 1, 5));
            yard.frame("");
            EngineSnapshot after = lastTickOf(yard.frame("'poses': [6, 2, 7, 1, 0, 0, 0, 1]"));

            assertThat(after.drawList().figures())
                    .extracting(figure -> after.level().name(figure.entity()))
                    .containsExactlyInAnyOrder("Guard", "Player");
            BodyClassifier bodies = new BodyClassifier(after);
            assertThat(bodies.actors().keySet())
                    .extracting(body -> after.level().name(body.entity()))
                    .containsExactlyInAnyOrder("Door", "PlayerBullet", "Sign");
            assertThat(bodies.staticGeometryKey()).isEqualTo(new BodyClassifier(before).staticGeometryKey());
        }
    }

    @Test
    void cubesSideBySideAreAFloorAndARowOfThemIsAWall() throws Exception {
        try (RecordedYard yard = new RecordedYard()) {
            yard.game.send("{'type': 'shape', 'id': 5, 'kind': 'box', 'size': [2, 2, 2]}");
            for (int i = 0; i < 49; i++) {
                yard.game.send(FakeGame.entity(100 + i, "Cube", 31 + 2 * (i % 7), 4, 1 + 2 * (i / 7), 1, 5));
            }
            for (int i = 0; i < 7; i++) {
                yard.game.send(FakeGame.entity(200 + i, "Parapet", 31 + 2 * i, 6, 1, 1, 5));
            }
            List<StaticShape> shapes = SurfaceClassifier.classify(
                            new BodyClassifier(lastTickOf(yard.frame(""))).staticBodies(), Map.of())
                    .shapes();
            assertThat(shapes)
                    .filteredOn(shape -> shape.shape().bounds().minX() > 25 && shape.top() == Surface.FLOOR)
                    .hasSize(42)
                    .allMatch(shape -> shape.shape().bounds().maxY() == 5);
        }
    }
}
