package dev.sightline.ui.viewport;

import static dev.sightline.TestMeshes.box;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestMeshes;
import dev.sightline.engine.SnapshotBuilder;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Selection;
import dev.sightline.ui.files.Sample;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.shading.DrawnLevel;
import dev.sightline.ui.shading.Storeys;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SurfaceClassifierTest {
    private static final Box GROUND = box(-20, -0.4, -20, 20, 0, 20);
    private static final Box WALL = box(-20, 0, 19.6, 20, 3, 20);

    private record Classified(SceneFile file, SurfaceClassifier.Result result) {
        static Classified of(SceneFile file, String... hidden) throws FileException {
            BodyClassifier bodies = new BodyClassifier(SnapshotBuilder.buildStill(file, 0, Selection.NONE, Set.of())
                    .withHidden(Set.of(hidden)));
            return new Classified(file, SurfaceClassifier.classify(bodies.staticBodies(), Map.of()));
        }

        Shape shapeOf(String id) {
            return file.level().body(file.level().indexOf(id)).orElseThrow().shape();
        }

        StaticShape get(String id) {
            return result.shapes().stream()
                    .filter(shape -> shape.shape().equals(shapeOf(id)))
                    .findFirst()
                    .orElseThrow();
        }

        List<Surface> surfaces(String... ids) {
            return Stream.of(ids).map(id -> get(id).surface()).toList();
        }

        DrawnLevel drawn() {
            return StaticBatches.of(result.shapes()).drawn(ViewSettings.NO_CUT, Openings.NONE, 1);
        }
    }

    private static String json(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z()).toString();
    }

    private static String block(String id, Box box) {
        return "{'id': '" + id + "', 'parent': 'root', 'position': " + json(box.center())
                + ", 'collider': {'type': 'box', 'size': "
                + json(box.halfExtents().times(2)) + "}}";
    }

    private static String guard(String id, double x, double y) {
        return "{'id': '" + id + "', 'parent': 'root', 'position': " + json(new Vec3(x, y, 0))
                + ", 'collider': {'type': 'capsule', 'center': [0, 0.9, 0], 'radius': 0.3, 'height': 1.8},"
                + " 'sensors': [{'id': 'eyes', 'targetMask': ['Player'], 'blockMask': ['Default']}]}";
    }

    private static SceneFile opened(Map<String, Mesh> meshes, String... entities) {
        return TestMeshes.opened(
                Scenes.entities(Stream.concat(Stream.of("{'id': 'root'}"), Stream.of(entities))
                        .toArray(String[]::new)),
                meshes);
    }

    @Test
    void theWarehouseHasTwoStoreysAndEachKindOfSurface() throws FileException {
        Classified level = Classified.of(Sample.WAREHOUSE.open());
        assertThat(level.result().storeys()).isEqualTo(new Storeys(List.of(0.0, 3.2), 0, 1));
        assertThat(level.surfaces("floor", "gallery", "balcony", "ramp", "step-1", "step-16"))
                .containsOnly(Surface.FLOOR);
        assertThat(level.surfaces("north-wall", "south-wall-west", "pillar-1", "office-wall"))
                .containsOnly(Surface.WALL);
        assertThat(level.surfaces("crate-1", "crate-9", "container", "barrel-1", "parapet-west"))
                .containsOnly(Surface.PROP);
        assertThat(level.surfaces("office-window")).containsOnly(Surface.GLASS);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "1, -250", "8, 400", "0.125, 3"})
    void onOneLayerShapesDecideAtAnyScaleAndHeight(double scale, double height) throws FileException {
        List<String> entities = new ArrayList<>(List.of(
                "{'id': 'root', 'position': [0, " + height + ", 0], 'scale': " + json(Vec3.ONE.times(scale)) + "}",
                guard("guard", 0, 0),
                block("ground", GROUND),
                block("wall", WALL),
                block("lintel", box(0, 2.4, 5, 2, 3, 5.4)),
                block("crate", box(3, 0, 3, 4, 1, 4)),
                block("low wall", box(-9, 0, 3, -2, 1.1, 3.4)),
                block("shed", box(10, 0, 10, 16, 2.5, 16)),
                block("awning", box(-9, 2.4, -9, -6, 2.5, -6)),
                block("platform", box(10, 0, -5, 18, 2, 3))));
        for (int i = 0; i < 8; i++) {
            entities.add(block("step " + i, box(6 + 0.5 * i, 0, -2, 6.5 + 0.5 * i, 0.25 * (i + 1), 0)));
        }
        Classified level = Classified.of(TestMeshes.opened(Scenes.entities(entities.toArray(String[]::new)), Map.of()));
        assertThat(level.result().storeys()).isEqualTo(new Storeys(List.of(height, height + 2 * scale), 0, scale));
        assertThat(level.surfaces("ground", "step 0", "step 3", "step 7")).containsOnly(Surface.FLOOR);
        assertThat(level.surfaces("wall", "lintel", "shed", "platform")).containsOnly(Surface.WALL);
        assertThat(level.surfaces("crate", "low wall")).containsOnly(Surface.PROP);
        assertThat(level.get("platform").top()).isEqualTo(Surface.FLOOR);
        assertThat(level.get("shed").top()).isEqualTo(Surface.WALL);
    }

    @Test
    void aGuardWhoseColliderTowersOverTheWallsSetsNeitherScaleNorGround() throws FileException {
        String giant = "{'id': 'giant', 'position': [0, 11, 0], 'sensors': [{'id': 'eyes'}],"
                + " 'collider': {'type': 'capsule', 'radius': 3, 'height': 14}}";
        Classified level = Classified.of(opened(
                Map.of(),
                giant,
                block("ground", GROUND),
                block("wall", WALL),
                block("roof", box(-15, 3.8, -15, 15, 4, 15))));
        assertThat(level.result().storeys()).isEqualTo(new Storeys(List.of(0.0, 4.0), 0, 2));
    }

    @Test
    void wallsThatAreBuiltOfBlocksAreNotCover() throws FileException {
        Stream<String> wall = IntStream.range(0, 9).mapToObj(i -> block("block " + i, box(i, 0, 5, i + 1, 2.2, 5.6)));
        Classified level = Classified.of(opened(
                Map.of(),
                Stream.concat(wall, Stream.of(block("ground", GROUND), block("crate", box(3, 0, 1, 4, 1, 2))))
                        .toArray(String[]::new)));
        assertThat(level.surfaces("block 4", "crate")).containsExactly(Surface.WALL, Surface.PROP);
    }

    @Test
    void theGroundFloorIsTheLowestThatSomeoneStartsOnAndSmallLedgesAreNoStoreys() throws FileException {
        Classified level = Classified.of(opened(
                Map.of(),
                guard("guard", 0, 0),
                block("sea", box(-500, -9, -500, 500, -8, 500)),
                block("ground", GROUND),
                block("dais", box(5, 0.3, 5, 15, 0.6, 15)),
                block("awning", box(-9, 2.4, 0, -6, 2.5, 3))));
        assertThat(level.result().storeys()).isEqualTo(new Storeys(List.of(-8.0, 0.0), 1, 1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void inOneMeshFloorsAreToldFromTheTopsOfWallsAndBlocks(boolean flipped) throws FileException {
        Mesh mesh = TestMeshes.ofBoxes(
                flipped, GROUND, WALL, box(-19, 3.8, -19, -5, 4, -5), box(5, 0, 5, 15, 6, 15), box(5, 0, -4, 13, 8, 4));
        Classified level =
                Classified.of(opened(Map.of("level", mesh), guard("below", 0, 0), guard("on the tower", 9, 8)));
        MeshInstance placed = (MeshInstance) level.shapeOf("level");
        List<Long> floors = new ArrayList<>();
        for (int i = 0; i < mesh.triangleCount(); i++) {
            Triangle triangle = placed.triangle(i);
            if (level.get("level").surfaceOf(triangle.normal(), i) == Surface.FLOOR) {
                floors.add(Math.round(triangle.a().y()));
            }
        }
        assertThat(floors).containsOnly(0L, 4L, 8L);
        assertThat(level.result().storeys().heights()).containsExactly(0.0, 4.0, 8.0);
    }

    @Test
    void glassTriggersGuardsAndWhatIsHiddenCastNoShade() throws FileException {
        Classified level = Classified.of(
                opened(
                        Map.of(),
                        guard("guard", 0, 0),
                        block("ground", GROUND),
                        block("wall", WALL),
                        block("hidden", box(3, 0, 3, 4, 1, 4)),
                        "{'id': 'pane', 'layer': 'Wall', 'position': [5, 1, 0], 'collider': {'type': 'box'}}",
                        "{'id': 'zone', 'position': [8, 1, 0], 'collider': {'type': 'box', 'trigger': true}}"),
                "hidden");
        assertThat(level.drawn().occluders()).containsExactlyInAnyOrder(level.shapeOf("ground"), level.shapeOf("wall"));
    }

    @Test
    void besideASimplifiedMeshPlainOnesStillGetBakedLight() {
        Mesh statue = TestMeshes.sheet(250, (i, j) -> new Vec3(i / 100.0, j / 100.0, 0), (i, j) -> true);
        List<StaticShape> shapes = new ArrayList<>();
        for (int i = 0; i <= 100; i++) {
            Mesh mesh = i == 0 ? statue : TestMeshes.ofBoxes(false, box(0, 0, 0, 1, 1, 1));
            shapes.add(new StaticShape(MeshInstance.of(mesh, Pose.ORIGIN, Vec3.ZERO), Surface.WALL, false));
        }
        DrawnLevel drawn = StaticBatches.of(shapes).drawn(ViewSettings.NO_CUT, Openings.NONE, 1);
        assertThat(drawn.occluders()).hasSize(101);
        assertThat(drawn.receivers()).hasSize(100).doesNotContain(shapes.get(0).shape());
    }
}
