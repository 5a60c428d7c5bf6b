package dev.sightline.io.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.sightline.Scenes;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sends one shape, saves and opens the recording, and casts rays at it. The distances are worked out by hand. */
class ShapesTest {
    private static final String IDENTITY = "1,0,0, 0,1,0, 0,0,1, 0,0,0";
    private static final Vec3 DOWN = new Vec3(0, -1, 0);

    @TempDir
    Path folder;

    private Transcript game;
    private World world;

    private void record(String shape, String transform) throws Exception {
        game = new Transcript()
                .send(
                        "{'type': 'level'}",
                        "{'type': 'shape', 'id': 1, " + shape + "}",
                        "{'type': 'entity', 'id': 1, 'name': 'Thing', 'pose': [0, 0, 0, 0, 0, 0, 1],"
                                + " 'colliders': [{'shape': 1, 'transform': [" + transform + "]}]}")
                .frame("");
        Path file = folder.resolve("saved/thing.scene.json");
        SceneFile.save(game.level(), folder, file);
        SceneFile opened = SceneFile.open(file);
        assertThat(opened.problems()).extracting(Problem::code).doesNotContain(Problem.Code.MISSING_MESH);
        world = new World(opened.level());
    }

    /** The height of the surface over a point, or negative infinity. */
    private double heightAt(double x, double z) {
        return 100 - new Raycaster().cast(world, new Ray().set(new Vec3(x, 100, z), DOWN), 200, -1, body -> true);
    }

    private boolean isSeenFrom(double y) {
        Level level = world.level();
        Entity eye = Entity.of("eye")
                .with(Entity.POSITION, new Vec3(0.1, y, 0.2))
                .with(
                        Entity.SENSORS,
                        List.of(Sensor.of("s")
                                .with(Sensor.METHOD, Sensor.Method.RULE)
                                .with(Sensor.SHAPE, Sensor.VolumeType.CONE)
                                .with(Sensor.ANGLE, 360.0)
                                .with(Sensor.DISTANCE, 50.0)
                                .with(Sensor.BACK_FACES, false)
                                .with(Sensor.TARGETS, List.of("mark"))));
        Entity mark = Entity.of("mark").with(Entity.POSITION, new Vec3(0.1, -y, 0.2));
        Level watched = Level.of(
                level.scene()
                        .with(
                                Scene.ENTITIES,
                                Stream.concat(level.scene().entities().stream(), Stream.of(eye, mark))
                                        .toList()),
                level.meshes());
        return !new VisionScanner().seen(Scenes.firstSensor(watched)).isEmpty();
    }

    @Test
    void aScaledAndTurnedBoxStaysABox() throws Exception {
        // Its X axis is doubled and points up, and it is mirrored.
        record("'kind': 'box', 'size': [1, 2, 3]", "0,2,0, 1,0,0, 0,0,1, 5,0,0");
        assertThat(game.recording().meshes()).isEmpty();
        assertThat(heightAt(5.9, 1.4)).isCloseTo(1, within(1e-5));
        assertThat(heightAt(6.1, 0)).isInfinite();
    }

    @Test
    void aShearedBoxAndAStretchedSphereBecomeMeshes() throws Exception {
        record("'kind': 'box', 'size': [2, 2, 2]", "1,0.5,0, 0,1,0, 0,0,1, 0,0,0");
        assertThat(heightAt(0.8, 0.1)).isCloseTo(1.4, within(1e-5));
        record("'kind': 'sphere', 'radius': 1", "5,0,0, 0,1,0, 0,0,1, 0,0,0");
        assertThat(heightAt(3, 0)).isCloseTo(0.8, within(0.003));
    }

    @Test
    void roundShapesHaveTheirFullHeight() throws Exception {
        record("'kind': 'capsule', 'radius': 0.5, 'height': 3", "2,0,0, 0,2,0, 0,0,2, 0,0,0");
        assertThat(heightAt(0.6, 0)).isCloseTo(2.8, within(1e-5));
        record("'kind': 'cylinder', 'radius': 2, 'height': 3", IDENTITY);
        assertThat(heightAt(1.41, 1.41)).isCloseTo(1.5, within(1e-5));
        assertThat(heightAt(1.42, 1.42)).isInfinite();
    }

    @Test
    void aHullIsBuiltFromItsPointsEvenIfTheyAreFlat() throws Exception {
        record("'kind': 'convex', 'points': [-1,0,-1, 1,0,-1, 1,0,1, -1,0,1, 0,0.5,0, 0,2,0]", IDENTITY);
        assertThat(heightAt(0.5, 0.1)).isCloseTo(1, within(1e-5));
        record("'kind': 'convex', 'points': [-1,1,-1, 1,1,-1, 1,1,1, -1,1,1]", IDENTITY);
        assertThat(heightAt(0.5, 0.1)).isCloseTo(1, within(1e-3));
    }

    @Test
    void aTriangleBlocksFromItsFrontEvenInAMirror() throws Exception {
        String facingUp = "'kind': 'mesh', 'vertices': [-5,0,-5, 0,0,5, 5,0,-5]";
        for (String transform : List.of(IDENTITY, "-1,0,0, 0,1,0, 0,0,1, 0,0,0", "-1,0,0.2, 0,1,0, 0,0,1, 0,0,0")) {
            record(facingUp, transform);
            assertThat(List.of(isSeenFrom(3), isSeenFrom(-3))).as(transform).containsExactly(false, true);
        }
        record(facingUp + ", 'twoSided': true", IDENTITY);
        assertThat(List.of(isSeenFrom(3), isSeenFrom(-3))).containsExactly(false, false);
    }

    @Test
    void aHeightmapIsCentredAndCutAlongEitherDiagonal() throws Exception {
        ByteBuffer heights = ByteBuffer.allocate(32).order(ByteOrder.LITTLE_ENDIAN);
        heights.asFloatBuffer().put(new float[] {3, 1, 1, 1, 1, 1, 1, Float.NaN});
        String map = "'kind': 'heightmap', 'columns': 4, 'rows': 2, 'heights': '"
                + Base64.getEncoder().encodeToString(heights.array()) + "'";
        for (boolean flipped : new boolean[] {false, true}) {
            record(map + ", 'flipped': " + flipped, "2,0,0, 0,1,0, 0,0,2, 0,0,0");
            assertThat(heightAt(-2.999, -0.999)).isCloseTo(3, within(0.01));
            assertThat(heightAt(-2, 0.001)).isCloseTo(flipped ? 1 : 2, within(0.01));
            assertThat(heightAt(0, 0.3)).isCloseTo(1, within(1e-3));
            assertThat(heightAt(2, 0.3)).isInfinite();
        }
    }

    @Test
    void aHeightmapBlocksFromBelowOnlyIfItIsTwoSided() throws Exception {
        for (boolean twoSided : new boolean[] {false, true}) {
            record(
                    "'kind': 'heightmap', 'columns': 2, 'rows': 2, 'heights': [0, 0, 1, 0], 'twoSided': " + twoSided,
                    IDENTITY);
            assertThat(List.of(isSeenFrom(3), isSeenFrom(-3))).containsExactly(false, !twoSided);
        }
    }

    @Test
    void aPlaneIsSolidBelowItsOrigin() throws Exception {
        record("'kind': 'plane'", "1,0,0, 0,1,0, 0,0,1, 0,-2,0");
        assertThat(heightAt(900, -900)).isCloseTo(-2, within(1e-6));
    }

    @Test
    void whatASceneCannotHoldIsLeftOutWithANote() throws Exception {
        Map.of(
                        List.of("'kind': 'torus'", IDENTITY), "\"torus\"",
                        List.of("'kind': 'sphere', 'radius': 1e6", IDENTITY), "100 km",
                        List.of("'kind': 'sphere', 'radius': 1", "0,0,0, 0,1,0, 0,0,1, 0,0,0"), "scale is zero")
                .forEach((sent, reason) -> {
                    assertDoesNotThrow(() -> record(sent.get(0), sent.get(1)));
                    assertThat(game.notes()).singleElement().asString().contains("\"Thing\"", reason);
                    assertThat(world.level().staticBodies()).isEmpty();
                });
    }
}
