package dev.sightline.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.RandomCover;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LightMeterTest {
    private static final String TARGET =
            "{'id': 'target', 'layer': 'Player', 'position': [0, 1, 0], 'collider': {'type': 'capsule'}}";
    private static final String LAMP = "{'id': 'lamp', 'position': [0, 1, 4], 'light': {'range': 8}}";
    private static final String WALL =
            "{'id': 'wall', 'position': [0, 1, 2], 'collider': {'type': 'box', 'size': [4, 4, 0.2]}}";

    private static World night(int tick, String... entities) {
        return new World(
                Scenes.level("'ambient': 0.1, 'entities': [" + String.join(",", entities) + "]"), tick, Map.of());
    }

    private static double lightOn(String id, World world) {
        int entity = world.level().indexOf(id);
        double light = new LightMeter().lightOn(world, entity);
        assertThat(new LightMeter().explain(world, Placement.of(world, entity)).light())
                .isEqualTo(light);
        return Math.round(light * 1e6) / 1e6;
    }

    private static double light(String... entities) {
        return lightOn("target", night(0, entities));
    }

    private static String with(String entity, String keys) {
        return entity.replaceFirst(", ", ", " + keys + ", ");
    }

    @Test
    void lampsAddToTheAmbientLightUpToOne() {
        assertThat(light(TARGET)).isEqualTo(0.1);
        assertThat(light(TARGET, LAMP)).isEqualTo(0.6);
        assertThat(light(TARGET, LAMP, LAMP.replace("'lamp'", "'second'"))).isEqualTo(1);
    }

    @Test
    void aSolidCastsAShadowButATriggerOrAnOpenDoorDoesNot() {
        World shaded = night(0, TARGET, LAMP, WALL);
        Illumination.Shadow shadow = new LightMeter()
                .explain(shaded, Placement.of(shaded, 0))
                .shaded()
                .get(0)
                .shadow()
                .orElseThrow();
        assertThat(shadow.entity()).isEqualTo(2);
        assertThat(shadow.point().z()).isCloseTo(2.1, within(1e-6));
        assertThat(light(TARGET, LAMP, WALL.replace("'box'", "'box', 'trigger': true")))
                .isEqualTo(0.6);
        String door = with(WALL, "'door': {'within': 3}");
        assertThat(light(TARGET, LAMP, door)).isEqualTo(0.1);
        assertThat(light(with(TARGET, "'agent': {}"), LAMP, door)).isEqualTo(0.6);
    }

    @Test
    void aSpotLightsOnlyWhatIsInItsAngle() {
        String spot = LAMP.replace("8}", "8, 'angle': 60}, 'rotation': [0, %d, 0]");
        assertThat(light(TARGET, spot.formatted(151))).isEqualTo(0.6);
        assertThat(light(TARGET, spot.formatted(149))).isEqualTo(0.1);
    }

    @Test
    void aLampsBoundsHoldAllThatItLights() {
        TestRandom random = new TestRandom(1);
        for (int i = 0; i < 200; i++) {
            Level level = Scenes.of(List.of(Entity.of("lamp")
                    .with(Entity.ROTATION, random.vector(0, 360))
                    .with(Entity.LIGHT, RandomCover.light(random))));
            Lamp lamp = Lamp.of(level, 0, level.pose(0));
            for (int j = 0; j < 200; j++) {
                Vec3 at = random.direction().times(0.999 * lamp.range());
                assertThat(lamp.lightAt(at.x(), at.y(), at.z()) == 0
                                || lamp.bounds().distanceTo(at.x(), at.y(), at.z()) == 0)
                        .isTrue();
            }
        }
    }

    @Test
    void aLampLightsOnlyWhileItIsPresent() {
        String timed = with(LAMP, "'appearAt': 5");
        assertThat(lightOn("target", night(4, TARGET, timed))).isEqualTo(0.1);
        assertThat(lightOn("target", night(5, TARGET, timed))).isEqualTo(0.6);
    }

    @Test
    void aLampIsShadedNeitherByItsHousingNorByTheSurfaceThatItIsMountedOn() {
        String post = "{'id': 'post', 'position': [0, 1, 4], 'collider': {'type': 'box', 'size': [0.4, 6, 0.4]}}";
        assertThat(light(TARGET, post, "{'id': 'lamp', 'parent': 'post', 'light': {'range': 8}}"))
                .isEqualTo(0.6);
        assertThat(light(TARGET, post.replace("1, 4]", "1, 4.2]"), LAMP)).isEqualTo(0.6);
        assertThat(light(TARGET, post, LAMP)).isEqualTo(0.1);
    }

    @Test
    void thePartsOfAPersonAreLitAsOneAndTheMembersOfAGroupAreNot() {
        String pack = "{'id': 'pack', 'parent': 'target', 'layer': 'Player', 'position': [0, 0, %s],"
                + " 'collider': {'type': 'sphere', 'radius': 0.5}}";
        for (String person : List.of(TARGET, with(TARGET, "'agent': {}"))) {
            World world = night(0, person, pack.formatted("-1"), LAMP);
            assertThat(lightOn("pack", world)).isEqualTo(0.5375).isEqualTo(lightOn("target", world));
        }
        assertThat(lightOn("pack", night(0, TARGET, pack.formatted("-3"), LAMP)))
                .isEqualTo(0.1);
    }
}
