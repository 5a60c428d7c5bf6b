package dev.sightline.io.unity.importing;

import static dev.sightline.io.Imports.assertNear;
import static dev.sightline.io.Imports.bounds;
import static dev.sightline.io.Imports.position;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.sightline.Scenes;
import dev.sightline.cli.Cli;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.Imports;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The positions here are worked out from the numbers in the files. */
class PublicUnityLevelsTest {
    @TempDir
    Path folder;

    private ImportResult read(String scene) throws FileException {
        return Imports.of(Scenes.shared("data/unity/" + scene), folder.resolve("out.scene.json"));
    }

    @Test
    void theOldPrefabFormatPlacesThePlayerAndItsScriptMapsByItself() throws Exception {
        Level level = Imports.withDefaults(
                        Scenes.shared("data/unity/2017.3_michau33/Assets/Scenes/Game.unity"),
                        folder.resolve("out.scene.json"))
                .level();
        assertNear(position(level, "ViewMask"), 1.43, 1, 0.95);
        assertNear(bounds(level, "Cube").min(), 3.2, bounds(level, "Ground").maxY(), -3.33);
        assertThat(Imports.sensor(level.scene(), "ViewMask"))
                .returns(68.0, sensor -> sensor.get(Sensor.ANGLE))
                .returns(5.0, sensor -> sensor.get(Sensor.DISTANCE))
                .returns(List.of("Obstacles"), sensor -> sensor.get(Sensor.BLOCK_MASK));
    }

    @Test
    void aSphereTriggerGivesTheRangeInTheProBuilderLevel() throws Exception {
        ImportResult imported = read("2019.4_llamacademy29/Assets/Scenes/Sample Scene.unity");
        assertThat(imported.skipped()).extracting(SkippedItem::item).containsExactly("The baked navmesh of \"Floor\"");
        assertThat(Scenes.firstSensor(imported.level()).sensor())
                .returns(12.0, sensor -> sensor.get(Sensor.DISTANCE))
                .returns("Enemy", sensor -> sensor.get(Sensor.OWNER));
    }

    @Test
    void theFiveSecurityCamerasLookAlongTheirLenses() throws Exception {
        Level level = read("2021.2_SecurityCameras/Assets/Scenes/Camera Demo Scene.unity")
                .level();
        List<ResolvedSensor> cameras = ResolvedSensor.allIn(level);
        // In the prefab the lens is 0.2907 + 0.14 along -X and 0.2 + 0.124 below the root, and faces -X. Each instance
        // overrides the yaw.
        List<Vec3> roots = List.of(
                new Vec3(1.0000993, 3.2004468, -0.9501004),
                new Vec3(3.5025, 3.2004468, 18.9999),
                new Vec3(11.0001, 3.2004468, 18.9999),
                new Vec3(45.9999, 3.2004468, 18.9999),
                new Vec3(45.9999, 3.2004468, -5.9999));
        List<Double> yaws = List.of(180.0, -90.0, -135.0, -45.0, 45.0);
        assertThat(cameras).hasSize(5);
        for (int i = 0; i < 5; i++) {
            Vec3 forward = Degrees.heading(yaws.get(i) - 90);
            Vec3 eye = roots.get(i).plusScaled(forward, 0.43072).plus(0, -0.324, 0);
            assertNear(level.pose(cameras.get(i).observer()).rotation().forward(), forward.x(), 0, forward.z());
            assertNear(cameras.get(i).viewIn(new World(level)).eye(), eye.x(), eye.y(), eye.z());
            assertThat(level.entity(cameras.get(i).observer()).sensors().get(0).get(Sensor.ANGLE))
                    .isEqualTo(60);
        }
    }

    @Test
    void theStealthDemoHasElevenSensorsFivePatrolsAndOneTargetAndPlays() throws Exception {
        ImportResult imported = read("6000.1_ModularStealthAI/Assets/ModularStealthAI/DemoScene/DemoScene.unity");
        List<Entity> entities = imported.scene().entities();
        assertThat(entities.stream().flatMap(entity -> entity.sensors().stream()))
                .hasSize(11)
                .allMatch(sensor -> sensor.get(Sensor.TARGETS).equals(List.of("Character")));
        assertThat(entities.stream()
                        .flatMap(entity -> entity.route().stream())
                        .map(route -> route.waypoints().size()))
                .containsExactly(2, 5, 5, 5, 3);
        // The prefab has it at (1.9, 1.47, 1.78), and the scene overrides that.
        assertNear(position(imported.level(), "Character"), 20.41, 4.67, -28.77);

        JsonObject run = Cli.run("run", imported.destination().file(), "--ticks", 100, "--json")
                .json();
        assertThat(run.getAsJsonArray("entities").asList().stream()
                        .map(JsonElement::getAsJsonObject)
                        .filter(agent -> Math.abs(agent.getAsJsonArray("position")
                                                        .get(0)
                                                        .getAsDouble()
                                                - position(
                                                                imported.level(),
                                                                agent.get("id").getAsString())
                                                        .x())
                                        + Math.abs(agent.getAsJsonArray("position")
                                                        .get(2)
                                                        .getAsDouble()
                                                - position(
                                                                imported.level(),
                                                                agent.get("id").getAsString())
                                                        .z())
                                > 1))
                .hasSize(5);
    }

    @Test
    void aBinarySceneComesInWithItsScriptsFields() throws Exception {
        Path binary = Scenes.shared("data/unity/5.3_BINARY_SebLague/Assets/Scenes/LoS test scene.unity");
        ImportResult imported = Imports.of(binary, folder.resolve("out.scene.json"));
        assertThat(imported.scene().entities().stream().flatMap(entity -> entity.sensors().stream()))
                .singleElement()
                .satisfies(sensor -> assertThat(sensor.get(Sensor.DISTANCE)).isEqualTo(9.86));
        Imports.assertNear(imported.size(), 24.2556, 2.4256, 24.2556);
    }

    @Test
    void aTerrainHasItsSizeAndItsPeak() throws Exception {
        Path scene = Scenes.shared("data/unity/2020.3_llamacademy_terrain/Assets/Scenes/Sample Scene.unity");
        ImportResult imported = Imports.of(scene, folder.resolve("out.scene.json"));
        Imports.assertNear(Imports.bounds(imported.level(), "Terrain").max(), 50, 21241 / 32766.0 * 50, 50);
    }
}
