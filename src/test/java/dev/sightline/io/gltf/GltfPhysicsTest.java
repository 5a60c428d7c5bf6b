package dev.sightline.io.gltf;

import static dev.sightline.io.Imports.assertNear;
import static dev.sightline.io.Imports.bounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.Imports;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.mesh.ConvexHull;
import dev.sightline.io.model.ModelFormat;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportLayerRule;
import dev.sightline.scene.ImportMapping;
import dev.sightline.task.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfPhysicsTest {
    private static final String SOLID = "'extensions': {'OMI_physics_body': {'collider': {'shape': 0}}}";
    private static final String STATIC = "'extensions': {'OMI_physics_body': {'motion': {'type': 'static'}}}";

    /** A level laid out in the ways that Godot's editor and exporter lay one out. */
    private static final String GODOT = omi(
            "{'type': 'box', 'box': {'size': [6.0, 3.0, 0.20000000298023224]}}, {'type': '', '': {}}",
            "{'name': 'Wall', 'children': [1, 2], " + STATIC + "}, {'name': 'WallShape', " + SOLID + "},"
                    + "{'name': 'Glass', 'mesh': 0},"
                    + "{'name': 'Door', 'mesh': 0, 'children': [4]}, {'name': 'DoorBody', 'children': [5], " + STATIC
                    + "},"
                    + "{'name': 'DoorShape', " + SOLID + "},"
                    + "{'name': 'Csg', 'mesh': 0, 'children': [7]}, {'name': 'Crate', 'mesh': 0, " + SOLID + "},"
                    + "{'name': 'Hill', 'children': [9, 10], " + STATIC + "}, {'name': 'HillMesh', 'mesh': 0},"
                    + "{'name': 'Heights', 'extensions': {'OMI_physics_body': {'collider': {'shape': 1}}}},"
                    + "{'name': 'Area', 'children': [12], 'extensions': {'OMI_physics_body': {'trigger': {'nodes': [12.0]}}}},"
                    + "{'name': 'Zone', 'extensions': {'OMI_physics_body': {'trigger': null}}}");

    private static final String KHR = khr(
            "{'type': 'capsule', 'capsule': {'height': 1, 'radiusTop': 0.2, 'radiusBottom': 0.4}},"
                    + "{'type': 'plane', 'plane': {'sizeX': 4, 'doubleSided': true}}, {'type': 'sphere', 'sphere': {'radius': 2}}",
            "{'name': 'Both', 'mesh': 0, 'extensions': {'KHR_physics_rigid_bodies': {'motion': {'mass': 1},"
                    + " 'collider': {'geometry': {'shape': 0}, 'collisionFilter': 0}, 'trigger': {'geometry': {'shape': 2}}}}},"
                    + "{'name': 'Ground', 'extensions': {'KHR_physics_rigid_bodies': {'collider': {'geometry': {'shape': 1}}}}},"
                    + "{'name': 'Hull', 'mesh': 0, 'translation': [0, 0, 30], 'children': [3], 'extensions':"
                    + " {'KHR_physics_rigid_bodies': {'collider': {'geometry': {'node': 2, 'convexHull': true}}}}},"
                    + "{'name': 'Part', 'mesh': 0, 'translation': [0, 0, 3]}");

    @TempDir
    Path folder;

    private static String omi(String shapes, String nodes) {
        return GltfText.triangle("'extensionsRequired': ['OMI_physics_body', 'OMI_physics_shape'],"
                + " 'extensions': {'OMI_physics_shape': {'shapes': [" + shapes + "]}}, 'nodes': [" + nodes + "]");
    }

    private static String khr(String shapes, String nodes) {
        return GltfText.triangle("'extensionsRequired': ['KHR_physics_rigid_bodies', 'KHR_implicit_shapes'],"
                + " 'extensions': {'KHR_implicit_shapes': {'shapes': [" + shapes + "]}}, 'nodes': [" + nodes + "]");
    }

    /** A file without faces, whose one node "It" has a shape in one of the forms that the extensions have had. */
    private static String oneShape(String form, String shape, String transform) {
        String node = "{'name': 'It', " + transform;
        return switch (form) {
            case "omi" -> omi(shape, node + SOLID + "}");
            case "omiShape" -> omi(shape, node + "'extensions': {'OMI_physics_shape': {'shape': 0}}}");
            case "omiCollider" ->
                GltfText.triangle("'extensions': {'OMI_collider': {'colliders': [" + shape + "]}}, 'nodes': [" + node
                        + "'extensions': {'OMI_collider': {'collider': 0}}}]");
            case "khr" ->
                khr(
                        shape,
                        node + "'extensions': {'KHR_physics_rigid_bodies': {'collider': {'geometry': {'shape': 0}}}}}");
            default ->
                khr(shape, node + "'extensions': {'KHR_physics_rigid_bodies': {'collider': {'shape': 0}}}}")
                        .replace("KHR_implicit_shapes", "KHR_collision_shapes");
        };
    }

    private Path file(String text) throws Exception {
        return Files.writeString(folder.resolve("level.gltf"), text);
    }

    private ImportResult read(String text) throws Exception {
        return Imports.withDefaults(file(text), folder.resolve("out.scene.json"));
    }

    private static Collider collider(ImportResult result, String id) {
        return Imports.entity(result.scene(), id).get(Entity.COLLIDER);
    }

    private static List<String> withColliders(ImportResult result) {
        return result.scene().entities().stream()
                .filter(entity -> entity.has(Entity.COLLIDER))
                .map(Entity::id)
                .toList();
    }

    private static MeshInstance meshOf(ImportResult result, String id) {
        return (MeshInstance)
                result.level().body(result.level().indexOf(id)).orElseThrow().shape();
    }

    /** By the divergence theorem, which gives the true volume only if the mesh is closed and faces outward. */
    private static double volume(Mesh mesh) {
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(i -> mesh.vertex(mesh.vertexOf(i, 0))
                                .dot(mesh.vertex(mesh.vertexOf(i, 1)).cross(mesh.vertex(mesh.vertexOf(i, 2))))
                        / 6)
                .sum();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            omi         | {'type': 'box'}                                                      | BOX     | 1   | 1   | 1
            omi         | {'type': 'box', 'box': {'size': [6, 3, 0.2]}}                        | BOX     | 6   | 3   | 0.2
            omiCollider | {'type': 'box', 'size': [6, 3, 0.2]}                                 | BOX     | 6   | 3   | 0.2
            omiShape    | {'type': 'sphere', 'sphere': {'radius': 2}}                          | SPHERE  | 4   | 4   | 4
            khr         | {'type': 'sphere'}                                                   | SPHERE  | 1   | 1   | 1
            omi         | {'type': 'capsule', 'capsule': {'radius': 0.4, 'height': 1.8}}       | CAPSULE | 0.8 | 1.8 | 0.8
            omiCollider | {'type': 'capsule', 'height': 3}                                     | CAPSULE | 1   | 3   | 1
            omi         | {'type': 'capsule', 'capsule': {'height': 3}}                        | CAPSULE | 1   | 4   | 1
            omi         | {'type': 'capsule', 'capsule': {'radiusTop': 1, 'radiusBottom': 1}}  | CAPSULE | 2   | 3   | 2
            omi         | {'type': 'capsule'}                                                  | CAPSULE | 1   | 2   | 1
            khr         | {'type': 'capsule'}                                                  | CAPSULE | 0.5 | 1   | 0.5
            khrOld      | {'type': 'capsule', 'capsule': {'height': 2}}                        | CAPSULE | 0.5 | 2.5 | 0.5
            omi         | {'type': 'cylinder', 'cylinder': {'radius': 0.7, 'height': 3}}       | MESH    | 1.4 | 3   | 1.4
            omi         | {'type': 'cylinder'}                                                 | MESH    | 1   | 2   | 1
            khr         | {'type': 'cylinder'}                                                 | MESH    | 0.5 | 0.5 | 0.5
            khr         | {'type': 'plane', 'plane': {'sizeX': 4, 'sizeZ': 6}}                 | MESH    | 4   | 0   | 6
            omi         | {'type': 'trimesh', 'trimesh': {'mesh': 0}}                          | MESH    | 2   | 1   | 0
            omiCollider | {'type': 'hull', 'mesh': 0}                                          | MESH    | 2   | 1   | 0
            khrOld      | {'type': 'convex', 'convex': {'mesh': 0}}                            | MESH    | 2   | 1   | 0
            khrOld      | {'type': 'mesh', 'mesh': {'mesh': 0}}                                | MESH    | 2   | 1   | 0
            """)
    void eachShapeHasItsSizeInEachForm(String form, String shape, Collider.Type type, double x, double y, double z)
            throws Exception {
        ImportResult result = read(oneShape(form, shape, ""));
        assertThat(collider(result, "It").get(Collider.TYPE)).isEqualTo(type);
        assertNear(bounds(result.level(), "It").size(), x, y, z);
        assertThat(result.skipped()).isEmpty();
    }

    /** The tapered capsule is two spherical caps of heights 1.25 and 0.375, and a frustum 1.875 high between them. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type': 'cylinder', 'cylinder': {'radiusBottom': 1, 'radiusTop': 0, 'height': 3}}  | 1, 1, 1  | 3.1416 | -1.5 | 1.5
            {'type': 'capsule', 'capsule': {'radiusBottom': 1, 'radiusTop': 0.5, 'height': 2}}  | 1, 1, 1  | 6.2505 | -2   | 1.5
            {'type': 'capsule', 'capsule': {'radiusBottom': 0.5, 'radiusTop': 2, 'height': 1}}  | 1, 1, 1  | 33.510 | -1.5 | 2.5
            {'type': 'sphere', 'sphere': {'radius': 1}}                                         | 1, -3, 1 | 4.1888 | -3   | 3
            """)
    void aTaperedOrStretchedShapeIsAClosedConvexMesh(String shape, String scale, double volume, double low, double high)
            throws Exception {
        MeshInstance mesh = meshOf(read(oneShape("khr", shape, "'scale': [" + scale + "], ")), "It");
        assertThat(volume(mesh.mesh())).isCloseTo(volume, withinPercentage(2));
        assertThat(volume(ConvexHull.of(mesh.mesh()))).isLessThan(volume(mesh.mesh()) * 1.001);
        assertNear(new Vec3(mesh.bounds().minY(), mesh.bounds().maxY(), 0), low, high, 0);
    }

    @Test
    void aMirroredBoxStaysABoxAndAShearedOneBecomesAMesh() throws Exception {
        String box = "{'type': 'box', 'box': {'size': [2, 2, 2]}}";
        ImportResult mirrored = read(oneShape("khr", box, "'scale': [1, -2, 3], 'translation': [5, 0, 0], "));
        assertThat(collider(mirrored, "It").is(Collider.Type.BOX)).isTrue();
        assertNear(bounds(mirrored.level(), "It").max(), -4, 2, 3);
        MeshInstance sheared =
                meshOf(read(oneShape("khr", box, "'matrix': [1,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,0,1], ")), "It");
        assertNear(sheared.bounds().max(), 2, 1, 1);
        assertThat(volume(sheared.mesh())).isCloseTo(8, withinPercentage(0.01));
    }

    @Test
    void shapesReplaceTheMeshesOfTheirBodiesAndEveryOtherMeshStaysWithANote() throws Exception {
        ImportResult result = read(GODOT);
        assertThat(withColliders(result)).containsExactly("WallShape", "DoorShape", "Csg", "Crate", "HillMesh");
        assertThat(collider(result, "Crate").get(Collider.SIZE)).isEqualTo(new Vec3(6, 3, 0.2));
        assertThat(String.join("\n", result.notes()))
                .containsPattern("\"Glass\", \"Door\" and \"Crate\": .*only the shapes block")
                .containsPattern("\"Csg\" and \"HillMesh\": .*They block sight here");
        assertThat(Imports.describe(result.skipped()))
                .containsPattern("shape of \"Heights\" in \"Hill\": .*height map")
                .containsPattern("trigger of \"Zone\" in \"Area\": .*which shape");
    }

    @Test
    void aLayerRuleThatNamesOnlyTheMeshBesideAShapeIsReported() throws Exception {
        ImportResult result = Imports.of(
                file(GODOT),
                ImportMapping.SCHEMA
                        .blank()
                        .with(
                                ImportMapping.LAYERS,
                                List.of(ImportLayerRule.of("Glass", "Clear"), ImportLayerRule.of("Door", "Doors"))),
                folder.resolve("out.scene.json"));
        assertThat(String.join("\n", result.notes())).contains("rule \"Glass\"").doesNotContain("rule \"Door\"");
        assertThat(Imports.entity(result.scene(), "DoorShape").get(Entity.LAYER))
                .isEqualTo("Doors");
    }

    @Test
    void aNodeHasBothAColliderAndATriggerAndAPlaneOrAHullTakesInOtherNodes() throws Exception {
        ImportResult result = read(KHR);
        assertThat(withColliders(result)).containsExactly("Both", "Both (trigger)", "Ground", "Hull");
        assertThat(collider(result, "Both").get(Collider.TRIGGER)).isFalse();
        assertThat(collider(result, "Both (trigger)").get(Collider.TRIGGER)).isTrue();
        assertNear(bounds(result.level(), "Hull").min(), -2, 0, 30);
        assertThat(volume(meshOf(result, "Hull").mesh())).isCloseTo(3, withinPercentage(0.01));
        MeshInstance ground = meshOf(result, "Ground");
        assertNear(ground.bounds().max(), 2, 0, 43);
        assertThat(IntStream.range(0, 4)
                        .mapToObj(ground::triangle)
                        .map(Triangle::normal)
                        .map(normal -> Math.signum(normal.y())))
                .containsExactly(1.0, 1.0, -1.0, -1.0);
        assertThat(Imports.describe(result.skipped()))
                .contains("infinite plane", "motion of 1 object", "filters of 1 object");
    }

    @Test
    void theOlderFormsMakeTriggersByTheShapeOrByTheBody() throws Exception {
        assertThat(collider(read(oneShape("omiCollider", "{'type': 'box', 'isTrigger': true}", "")), "It")
                        .get(Collider.TRIGGER))
                .isTrue();
        ImportResult result = read(
                omi(
                        "{'type': 'box'}",
                        "{'children': [1, 2], 'extensions': {'OMI_physics_body': {'type': 'trigger'}}},"
                                + "{'name': 'Zone', 'extensions': {'OMI_physics_shape': {'shape': 0}}},"
                                + "{'name': 'Post', 'extensions': {'OMI_physics_body': {'type': 'static'}, 'OMI_physics_shape': {'shape': 0}}}"));
        assertThat(collider(result, "Zone").get(Collider.TRIGGER)).isTrue();
        assertThat(collider(result, "Post").get(Collider.TRIGGER)).isFalse();
    }

    @Test
    void anotherVendorsShapesAreListed() throws Exception {
        ImportResult result =
                read(GltfText.triangle("'extensionsUsed': ['MSFT_collision_primitives'], 'nodes': [{'mesh': 0}]"));
        assertThat(Imports.describe(result.skipped())).contains("MSFT_collision_primitives");
        assertThat(withColliders(result)).containsExactly("Tri");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type': 'box', 'box': {'size': [1, 2]}}       | shapes[0].box.size must be three numbers
            {'type': 'sphere', 'sphere': {'radius': -1}}   | shapes[0].sphere.radius must be a length
            {'type': 'sphere', 'sphere': {'radius': 1e13}} | limit of 100 km
            {'type': 'sphere', 'sphere': 7}                | shapes[0].sphere must be an object
            {'box': {}}                                    | shapes[0].type must be a text
            {'type': 'convex', 'convex': {'mesh': 4}}      | mesh 4, which does not exist
            {'type': 'torus'}                              | cannot be read. Give the body a box
            null                                           | nodes[0].extensions.OMI_physics_body.collider.shape names item 0
            """)
    void aDamagedShapeIsRefusedByItsPath(String shape, String cause) {
        assertThatThrownBy(() -> read(oneShape("omi", shape, "")))
                .isInstanceOf(FileException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void unityAndMeshCollidersSeeOnlyTheMeshesHoweverDamagedTheShapesAre() throws Exception {
        Path damaged = file(omi("7", "{'mesh': 0, " + SOLID + "}"));
        assertThat(ModelFormat.GLTF
                        .readAsUnityDoes(damaged, Progress.NONE)
                        .nodes()
                        .get(0)
                        .mesh())
                .isPresent();
        assertThat(ModelFormat.GLTF.readMerged(damaged).triangleCount()).isEqualTo(1);
        Path onlyShapes = file(oneShape("omi", "{'type': 'box'}", ""));
        assertThatThrownBy(() -> ModelFormat.GLTF.readMerged(onlyShapes)).hasMessageContaining("no faces");
    }

    @Test
    void aFileWithMutatedValuesIsRefusedOrGivesASceneThatOpens() throws Exception {
        List<String> values = List.of(
                "null",
                "-1",
                "-2",
                "0",
                "1",
                "2",
                "3",
                "0.5",
                "1e-40",
                "1e-60",
                "1e12",
                "1e300",
                "4294967296",
                "true",
                "\"\"",
                "\"box\"",
                "\"capsule\"",
                "\"cylinder\"",
                "\"plane\"",
                "\"mesh\"",
                "\"trigger\"",
                "[]",
                "[0]",
                "[0, 0, 0]",
                "[null]",
                "{}");
        TestRandom random = new TestRandom(14);
        int refused = 0;
        int rounds = 600;
        for (int round = 0; round < rounds; round++) {
            JsonObject gltf = JsonParser.parseString(random.oneOf(List.of(GODOT, KHR, KHR)))
                    .getAsJsonObject();
            List<Consumer<JsonElement>> slots = new ArrayList<>();
            addSlots(gltf.get("extensions"), slots);
            addSlots(gltf.get(random.nextBoolean() ? "nodes" : "extensions"), slots);
            for (int change = random.below(2); change >= 0; change--) {
                random.oneOf(slots).accept(JsonParser.parseString(random.oneOf(values)));
            }
            ImportResult result;
            try {
                result = read(gltf.toString());
            } catch (FileException refusal) {
                assertThat(refusal).hasMessageContaining("level.gltf").hasMessageEndingWith(".");
                refused++;
                continue;
            }
            assertThat(SceneFile.open(folder.resolve("out.scene.json")).level().size())
                    .isEqualTo(result.level().size());
        }
        assertThat(refused).isBetween(rounds / 10, rounds - rounds / 10);
    }

    /** Adds a setter for each value beneath an element. */
    private static void addSlots(JsonElement element, List<Consumer<JsonElement>> slots) {
        if (element instanceof JsonObject object) {
            for (String key : object.keySet()) {
                slots.add(value -> object.add(key, value));
                addSlots(object.get(key), slots);
            }
        } else if (element instanceof JsonArray list) {
            IntStream.range(0, list.size()).forEach(index -> {
                slots.add(value -> list.set(index, value));
                addSlots(list.get(index), slots);
            });
        }
    }
}
