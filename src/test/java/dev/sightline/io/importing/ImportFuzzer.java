package dev.sightline.io.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.sightline.TestRandom;
import dev.sightline.TextCorruption;
import dev.sightline.io.FileException;
import dev.sightline.io.gltf.GltfText;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.scene.SceneReader;
import dev.sightline.io.scene.SceneWriter;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.scene.ImportMapping;
import dev.sightline.task.Progress;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A mutation fuzzer that corrupts levels at random and imports them. It runs in a child JVM, so that the heap can be
 * limited to 512 MB.
 */
final class ImportFuzzer {

    private ImportFuzzer() {}

    /**
     * Takes a folder and the number of rounds for each file. Any result other than a scene that opens or a clear error
     * ends the run.
     */
    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[0]);
        Path yard = UnityFileBuilder.yard(folder);
        Path stored = new UnityFileBuilder()
                .triangle(5, 3)
                .object(10, "A", 0, "0 0 0")
                .component(64, 12, "MeshCollider", 10, "m_Convex: 1|m_Mesh: {fileID: 5}")
                .object(30, "B", 0, "0 0 0")
                .meshCollider(32, 30, "{fileID: 0}")
                .script(
                        33,
                        30,
                        "ProBuilderMesh",
                        "m_Faces:|- m_Indexes: 000000000100000002000000|m_Positions:|- {x: 0, y: 0, z: 0}|- {x: 3, y: 0, z: 0}|- {x: 0, y: 0, z: 7}")
                .instance(40, "Hut.obj", 0, List.of(), "400000 m_LocalPosition.y 10")
                .save(folder, "Meshes.unity");
        Path obj = UnityFileBuilder.save(
                folder,
                "Hut.obj",
                "o Frame\nv 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\nf 1 2 3 4 1 5 6 7 8 5\ng Lid\nf -1/1 -2/1 -3/1\nl 1 2\n",
                "  globalScale: 2\n  addColliders: 1\n");
        String text = GltfText.triangle(
                        "'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [{'children': [1, 2], 'matrix': [1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]}, {'mesh': 0, 'rotation': [0, 0, 0, 1], 'scale': [1, 2, 1]}, {'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 0}}}}]")
                .replace(
                        "\"type\": \"VEC3\"",
                        "\"type\": \"VEC3\", \"sparse\": {\"count\": 1, \"indices\": {\"bufferView\": 1, \"componentType\": 5121}, \"values\": {\"bufferView\": 0}}");
        Path gltf = Files.writeString(folder.resolve("a.gltf"), text);
        Path glb = Files.write(folder.resolve("a.glb"), GltfText.asGlb(text));
        for (List<Path> pair : List.of(
                List.of(yard, yard),
                List.of(yard.resolveSibling("Guard.prefab"), yard),
                List.of(stored, stored),
                List.of(obj.resolveSibling("Hut.obj.meta"), stored),
                List.of(obj, obj),
                List.of(gltf, gltf),
                List.of(glb, glb))) {
            byte[] original = Files.readAllBytes(pair.get(0));
            int rounds = Integer.parseInt(args[1]);
            int imported = 0;
            for (int seed = 0; seed < rounds; seed++) {
                Files.writeString(
                        pair.get(0),
                        TextCorruption.corrupt(new String(original, StandardCharsets.ISO_8859_1), new TestRandom(seed)),
                        StandardCharsets.ISO_8859_1);
                imported += importError(pair.get(1), pair.get(0).getFileName() + ", seed " + seed)
                                .isEmpty()
                        ? 1
                        : 0;
            }
            Files.write(pair.get(0), original);
            System.out.println(
                    pair.get(0).getFileName() + ": " + imported + " imported, " + (rounds - imported) + " refused");
        }
        importMalformedFiles(folder, text);
        BinaryImportFuzzer.run(folder.resolve("binary"), Integer.parseInt(args[1]));
    }

    private static void importMalformedFiles(Path folder, String gltf) throws IOException {
        for (int depth = 0; depth < 40; depth++) {
            UnityFileBuilder prefab = new UnityFileBuilder().object(10, "Part", 0, "0 0 0");
            (depth == 39
                            ? prefab
                            : prefab.instance(1L << (depth + 10), "P" + (depth + 1) + ".prefab", 10, List.of())
                                    .instance(3L << (depth + 10), "P" + (depth + 1) + ".prefab", 10, List.of()))
                    .save(folder, "P" + depth + ".prefab");
        }
        byte[] glb = GltfText.asGlb(gltf);
        ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).putInt(12, Integer.MAX_VALUE);
        for (Path malformed : List.of(
                new UnityFileBuilder()
                        .triangle(5, 2_000_000_000)
                        .object(10, "A", 0, "0 0 0")
                        .meshCollider(12, 10, "{fileID: 5}")
                        .save(folder, "Liar.unity"),
                new UnityFileBuilder()
                        .document(
                                43,
                                "5",
                                "Mesh",
                                "m_CompressedMesh:|  m_Vertices:|    m_NumItems: 160000000|    m_BitSize: 1|    m_Data: "
                                        + "00".repeat(20_000_000))
                        .object(10, "A", 0, "0 0 0")
                        .meshCollider(12, 10, "{fileID: 5}")
                        .save(folder, "Packed.unity"),
                new UnityFileBuilder()
                        .object(10, "A", 0, "0 0 0")
                        .instance(20, "Itself.prefab", 10, List.of())
                        .save(folder, "Itself.prefab"),
                new UnityFileBuilder().instance(1, "P0.prefab", 0, List.of()).save(folder, "Doubling.unity"),
                Files.writeString(folder.resolve("liar.gltf"), gltf.replace("\"count\": 3", "\"count\": 2000000000")),
                Files.write(folder.resolve("liar.glb"), glb))) {
            System.out.println(importError(malformed, malformed.toString()).orElse("imported"));
        }
    }

    /** The error message, or empty if the level became a scene that reads back as it was written. */
    static Optional<String> importError(Path level, String description) {
        ImportResult imported;
        try {
            ImportableLevel read = LevelFormats.read(level, Optional.empty(), Progress.NONE);
            imported = ImportResult.of(
                    read,
                    MappingProposal.complete(ImportMapping.SCHEMA.blank(), read.scripts(), true),
                    ImportTarget.fresh(level.resolveSibling("out.scene.json")));
        } catch (FileException error) {
            assertThat(error.getMessage()).as(description).doesNotContain("Exception", "java.");
            return Optional.of(error.getMessage());
        } catch (RuntimeException crash) {
            throw new AssertionError(description, crash);
        }
        assertThatCode(() -> {
                    StringBuilder text = new StringBuilder();
                    SceneWriter.write(imported.scene(), text);
                    assertThat(SceneReader.read(description, () -> new StringReader(text.toString()))
                                    .scene())
                            .isEqualTo(imported.scene());
                })
                .as(description)
                .doesNotThrowAnyException();
        return Optional.empty();
    }
}
