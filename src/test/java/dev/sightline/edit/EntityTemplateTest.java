package dev.sightline.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ScheduledNoise;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class EntityTemplateTest {
    /** The player is named and on the default layer, and the rays hit triggers, as in most imported games. */
    private static final String GAME = """
            'tickRate': 50,
            'entities': [{'id': 'hero', 'position': [0, 0, 5], 'collider': {'type': 'capsule'}},
            {'id': 'rock', 'layer': 'Wall', 'position': [9, 0, 0], 'collider': {'type': 'box'}},
            {'id': 'guard', 'sensors': [{'id': 's', 'targets': ['hero'], 'triggers': true, 'blockMask': %s}]}]""";

    private static Scene gameBlockedBy(String mask) {
        Scene scene = Scenes.level(GAME.formatted(mask)).scene();
        return LayerEdits.rename(LayerEdits.rename(scene, "Wall", "World"), "Player", "Hero");
    }

    private static Entity added(EntityTemplate template, Scene scene) {
        return template.addTo(scene, "new", Vec3.ZERO).entity("new").orElseThrow();
    }

    @Test
    void aDoorGoesOnTheLayerOfTheGamesWalls() {
        assertThat(added(EntityTemplate.DOOR, gameBlockedBy("['Player', 'Wall']"))
                        .get(Entity.LAYER))
                .isEqualTo("World");
    }

    @Test
    void aHidingPlaceBlocksNoRayEvenIfEveryLayerDoes() {
        Scene scene = EntityTemplate.LOCKER.addTo(gameBlockedBy("['*']"), "new", new Vec3(0, -1, 2));
        Level level = Level.of(scene, Map.of());
        assertThat(Scenes.firstSensor(level)
                        .isOpaque(level.body(level.indexOf("new")).orElseThrow()))
                .isFalse();
    }

    @Test
    void aNewCameraLooksForThePlayerThatTheGamesGuardsName() {
        assertThat(added(EntityTemplate.ALARM_CAMERA, gameBlockedBy("['Wall']"))
                        .sensors()
                        .get(0)
                        .get(Sensor.TARGETS))
                .containsExactly("hero");
    }

    @Test
    void theUnitFollowsTheTargetAndNotAGuardsHugeCollider() {
        Map.of(0.18, 0.1, 0.9, 1.0, 2.4, 1.0, 7.0, 4.0).forEach((height, unit) -> {
            Simulation simulation = new Simulation(
                    Scenes.entities(
                            "{'id': 'hero', 'collider': {'type': 'box', 'size': [0.1, " + height + ", 0.1]}}",
                            "{'id': 'g', 'collider': {'type': 'capsule', 'height': 14}, 'sensors': [{'id': 's', 'targets': ['hero']}]}"));
            assertThat(SpawnPoint.unitIn(Frame.of(
                            simulation,
                            simulation.playTo(0, event -> {}),
                            Set.of(),
                            new VisionScanner(),
                            Progress.NONE)))
                    .isEqualTo(unit);
        });
    }

    @Test
    void aNoiseSoundsASecondAfterTheShownTickAndFitsTheLevelsScale() {
        Scene scene = EntityTemplate.NOISE.addTo(gameBlockedBy("[]"), "new", new SpawnPoint(Vec3.ZERO, 0, 2, 120));
        assertThat(scene.entity("new").orElseThrow().get(Entity.NOISES)).containsExactly(ScheduledNoise.of(170, 16));
    }
}
