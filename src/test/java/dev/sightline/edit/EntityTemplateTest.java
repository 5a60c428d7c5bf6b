package dev.sightline.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ScheduledNoise;
import dev.sightline.scene.Sensor;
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
    void aHidingPlaceGoesOnALayerThatBlocksNoRay() {
        assertThat(added(EntityTemplate.LOCKER, gameBlockedBy("['Wall']")).get(Entity.LAYER))
                .isEqualTo("Default");
        assertThat(added(EntityTemplate.LOCKER, gameBlockedBy("['Default']")).get(Entity.LAYER))
                .isEqualTo("Zone");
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
    void aNoiseSoundsASecondAfterTheShownTickAndFitsTheLevelsScale() {
        Scene scene = EntityTemplate.NOISE.addTo(gameBlockedBy("[]"), "new", new SpawnPoint(Vec3.ZERO, 0, 2, 120));
        assertThat(scene.entity("new").orElseThrow().get(Entity.NOISES)).containsExactly(ScheduledNoise.of(170, 16));
    }
}
