package dev.sightline.edit;

import static dev.sightline.io.Imports.assertNear;
import static dev.sightline.io.Imports.position;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.scene.SceneWriter;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** A level in millimetres, whose hut is 120 m from the origin. */
class WorldLimitTest {
    private static final String SITE = "{'id': 'site', 'scale': [0.001, 0.001, 0.001]}";
    private static final String HUT =
            "{'id': 'hut', 'parent': 'site', 'position': [120000, 0, 0], 'collider': {'type': 'box'}}";
    private static final Scene SCENE = Scenes.entities(SITE, HUT, "{'id': 'tree', 'position': [0, 0, 500]}")
            .scene();

    private static Scene edited(UnaryOperator<Scene> edit) {
        UndoHistory history = new UndoHistory(SCENE);
        history.preview(edit);
        return history.scene();
    }

    private static Vec3 after(UnaryOperator<Scene> edit, String id) {
        return position(Level.of(edited(edit), Map.of()), id);
    }

    private static String saved(Scene scene) throws IOException {
        StringBuilder text = new StringBuilder();
        SceneWriter.write(scene, text);
        return text.toString();
    }

    @Test
    void editsMayMakeLargeLocalPositions() {
        TransformEdits hut = new TransformEdits(SCENE, List.of("hut"));
        TransformEdits tree = new TransformEdits(SCENE, List.of("tree"));
        assertNear(after(scene -> hut.move(scene, new Vec3(90_000, 0, 0)), "hut"), 90_120, 0, 0);
        assertNear(after(scene -> hut.reparent(scene, Optional.empty()), "hut"), 120, 0, 0);
        assertNear(after(scene -> tree.reparent(scene, Optional.of("site")), "tree"), 0, 0, 500);
    }

    @Test
    void anEditThatTakesAnEntityOrItsChildOutOfTheWorldIsRefused() {
        for (UnaryOperator<Scene> edit : List.<UnaryOperator<Scene>>of(
                scene -> FieldEdits.set(scene, PartRef.entity("hut"), Entity.POSITION, new Vec3(2e8, 0, 0)),
                scene -> FieldEdits.set(scene, PartRef.entity("site"), Entity.SCALE, Vec3.ONE),
                scene -> FieldEdits.set(scene, PartRef.entity("site"), Entity.POSITION, new Vec3(99_999, 0, 0)),
                scene -> FieldEdits.set(scene, PartRef.entity("hut"), Entity.PARENT, "tree"),
                scene -> FieldEdits.set(
                        FieldEdits.set(scene, PartRef.entity("hut"), Entity.SCALE, new Vec3(1e6, 1, 1)),
                        PartRef.entity("hut").child(Entity.COLLIDER),
                        Collider.SIZE,
                        new Vec3(500, 1, 1)))) {
            assertThatThrownBy(() -> edited(edit))
                    .isInstanceOf(EditException.class)
                    .hasMessageContainingAll("\"hut\"", "100 km");
        }
        assertThatThrownBy(() -> FieldEdits.set(SCENE, PartRef.entity("tree"), Entity.POSITION, new Vec3(2e5, 0, 0)))
                .hasMessageContaining("100 km");
    }

    @Test
    void aFileIsRefusedOnlyForWhatLiesBeyondTheLimitInTheWorld() {
        assertThatThrownBy(() -> Scenes.entities(SITE, HUT.replace("120000", "100000001")))
                .hasMessageContainingAll("\"hut\"", "100 km");
    }

    @Test
    void aColliderMayBeLargeInLocalUnitsButNotInTheWorld() throws IOException {
        String floor =
                "{'id': 'floor', 'parent': 'site', 'collider': {'type': 'box', 'size': [900000, 100, 900000], 'center': [450000, 0, 0]}}";
        Level level = Scenes.entities(SITE, floor);
        assertNear(level.bounds().max(), 900, 0.05, 450);
        assertThat(saved(level.scene())).contains("\"version\": 2,");
        assertThatThrownBy(() -> Scenes.entities(SITE.replace("0.001", "1"), floor))
                .hasMessageContainingAll("\"floor\"", "100 km");
    }

    @Test
    void onlyASceneThatNeedsTheWiderRangeIsSavedAsVersionTwo() throws IOException {
        assertThat(saved(SCENE)).contains("\"version\": 2,");
        assertThat(saved(FieldEdits.set(SCENE, PartRef.entity("hut"), Entity.POSITION, new Vec3(100_000, 0, 0))))
                .contains("\"version\": 1,");
    }
}
