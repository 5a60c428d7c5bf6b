package dev.sightline.io.gltf;

import static dev.sightline.io.Imports.assertNear;
import static dev.sightline.io.Imports.bounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.Imports;
import dev.sightline.io.model.ModelFormat;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportLayerRule;
import dev.sightline.scene.ImportMapping;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfFileTest {
    private static final String ONE_NODE = GltfText.triangle(
            "'nodes': [{'mesh': 0, 'children': []}], 'scenes': [{'nodes': [0]}], 'extensionsRequired': ['KHR_texture_transform']");

    @TempDir
    Path folder;

    private Level read(String text, ImportMapping mapping) throws Exception {
        return Imports.of(
                        Files.writeString(folder.resolve("level.gltf"), text),
                        mapping,
                        folder.resolve("out.scene.json"))
                .level();
    }

    private Level read(String text) throws Exception {
        return read(text, ImportMapping.SCHEMA.blank());
    }

    @Test
    void nodesBecomeNamedEntitiesWithXNegated() throws Exception {
        Level level = read(
                GltfText.triangle(
                        "'nodes': [{'name': 'Hall', 'translation': [1, 0, 0], 'rotation': [0, 0.70710677, 0, 0.70710677], 'children': [1]}, {'name': 'Door', 'mesh': 0, 'translation': [0, 0, 3]}]"));
        // In the file, a quarter turn takes +Z to +X and +X to -Z.
        assertNear(bounds(level, "Door").min(), -4, 0, -2);
        assertNear(bounds(level, "Door").max(), -4, 1, 0);
        assertThat(Imports.entity(level.scene(), "Door").get(Entity.PARENT)).isEqualTo("Hall");
    }

    @Test
    void anyMatrixPutsTheVerticesWhereItSaysEvenOneThatMirrorsOrShears() throws Exception {
        TestRandom random = new TestRandom(6);
        for (int round = 0; round < 12; round++) {
            Basis rotation = Basis.ofEuler(random.vector(0, 360));
            List<Vec3> columns = round % 2 == 0
                    ? List.of(
                            rotation.right().times(random.between(-2, 2)),
                            rotation.up().times(random.between(-2, 2)),
                            rotation.forward(),
                            random.vector(-5, 5))
                    : Stream.generate(() -> random.vector(-2, 2)).limit(4).toList();
            String matrix = IntStream.range(0, 16)
                    .mapToObj(i -> Numbers.exact(
                            i == 15 ? 1 : i % 4 == 3 ? 0 : columns.get(i / 4).get(i % 4)))
                    .collect(Collectors.joining(","));
            Aabb actual = bounds(
                    read(GltfText.triangle("'nodes': [{'matrix': [" + matrix
                            + "], 'children': [1]}, {'mesh': 0, 'translation': [0, 0, 1]}]")),
                    "Tri");
            Vec3 corner = columns.get(3).plus(columns.get(2));
            Aabb expected = Aabb.of(Stream.of(corner, corner.plusScaled(columns.get(0), 2), corner.plus(columns.get(1)))
                    .map(GltfFile::mirrorX)
                    .toList());
            assertThat(actual.min().distance(expected.min()) + actual.max().distance(expected.max()))
                    .isLessThan(1e-3);
        }
    }

    @Test
    void scaleUpAxisAndLayerRulesApply() throws Exception {
        Level level = read(
                GltfText.triangle(
                        "'nodes': [{'name': 'Main_FLOOR', 'translation': [0, 0, 300], 'children': [1]}, {'name': 'Tile', 'mesh': 0, 'scale': [100, 100, 100]}, {'name': 'Pillar', 'mesh': 0}]"),
                ImportMapping.SCHEMA
                        .blank()
                        .with(ImportMapping.SCALE, 0.01)
                        .with(ImportMapping.UP, ImportMapping.UpAxis.Z)
                        .with(ImportMapping.LAYERS, List.of(ImportLayerRule.of("*floor", "Ground"))));
        assertNear(bounds(level, "Tile").min(), -2, 3, -1);
        assertThat(level.scene().entities())
                .extracting(level.scene()::layerOf)
                .containsExactly("Ground", "Ground", "Wall");
    }

    @Test
    void aMeshColliderCanNameAWholeGlbFile() throws Exception {
        Files.write(
                folder.resolve("prop.glb"),
                GltfText.asGlb(GltfText.triangle("'nodes': [{'mesh': 0}, {'mesh': 0, 'translation': [0, 0, 5]}]")));
        Path scene = Files.writeString(
                folder.resolve("a.scene.json"),
                "{'format': 'sightline-scene', 'version': 1, 'entities': [{'id': 'a', 'collider': {'type': 'mesh', 'file': 'prop.glb'}}]}"
                        .replace('\'', '"'));
        assertNear(Scenes.open(scene).bounds().size(), 2, 1, 5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "KHR_texture_transform|EXT_meshopt_compression|compression (Draco or meshopt) turned off",
                "\"children\": []|\"children\": [0]|contains itself",
                "\"mesh\": 0|\"mesh\": 7|mesh 7, which does not exist",
                "\"count\": 3, \"type\": \"VEC3\"|\"count\": 2, \"type\": \"VEC3\"|vertex that does not exist",
                "\"mode\": 4|\"mode\": 1|no faces",
                "\"mode\": 4|\"mode\": \"x\"|meshes[0].primitives[0].mode",
                "\"mode\": 4|\"mode\": 4.5|meshes[0].primitives[0].mode on line 3",
                "\"children\": []|\"children\": {}|nodes[0].children on line 2",
                "\"children\": []|\"scale\": [1, null, 1]|nodes[0].scale",
                "\"children\": []|\"scale\": [1, \"x\", 1]|nodes[0].scale",
                "\"mode\": 4|\"mode\" 4|JSON is broken on line 3",
                "\"}]}|\"}|JSON is broken on line 7",
                "{\"asset\"|[{\"asset\"|neither a JSON object nor GLB",
                "\"asset\"|\"other\"|so it is not glTF",
                "2.0|1.0|glTF 2.0",
                "\"2.0\"}|\"1.0\"}, \"meshes\": {}|glTF 2.0",
                "data:application/octet-stream;base64,|gone-|is missing",
                "data:application/octet-stream;base64,|file:///|never the network"
            })
    void aDamagedOrUnsupportedFileIsRejectedWithItsCause(String from, String to, String cause) throws Exception {
        assertThat(read(ONE_NODE).size()).isOne();
        assertThatThrownBy(() -> read(ONE_NODE.replace(from, to)))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("level.gltf", cause);
    }

    @Test
    void jsonThatNestsTooDeeplyIsRejected() {
        String deep = "\"extras\": " + "[".repeat(100_000) + "]".repeat(100_000);
        assertThatThrownBy(() -> read(ONE_NODE.replace("\"children\": []", deep)))
                .hasMessageContainingAll("level.gltf", "limit of 64");
    }

    @Test
    void aByteOrderMarkPaddingAndErrorsThatDoNotAffectSightAreAccepted() throws Exception {
        String text = ONE_NODE.replace("\"scenes\"", "\"materials\": 7, \"scenes\"")
                .replace("\"count\": 3", "\"count\": 3.0, \"min\": [null, \"x\"]");
        assertThat(read("\uFEFF" + text + "\0\0").size()).isOne();
    }

    @Test
    void everyPublicFileImportsWithTheMergedBoundsOrIsRejectedForDraco() throws Exception {
        try (Stream<Path> files = Files.walk(Scenes.shared("data/gltf"))) {
            for (Path file :
                    files.filter(path -> ModelFormat.of(path).isPresent()).toList()) {
                if (file.toString().contains("Draco")) {
                    assertThatThrownBy(() -> GltfFile.read(file, Progress.NONE))
                            .hasMessageContaining("KHR_draco_mesh_compression");
                } else {
                    Aabb mergedBounds = MeshInstance.of(
                                    GltfFile.read(file, Progress.NONE).mergedMesh(file), Pose.ORIGIN, Vec3.ZERO)
                            .bounds();
                    Imports.withDefaults(file, folder.resolve("out.scene.json"));
                    assertNear(
                            Scenes.open(folder.resolve("out.scene.json"))
                                    .bounds()
                                    .max(),
                            mergedBounds.maxX(),
                            mergedBounds.maxY(),
                            mergedBounds.maxZ());
                }
            }
        }
    }
}
