package dev.sightline.io.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.sightline.Damage;
import dev.sightline.Dice;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.gltf.GltfText;
import dev.sightline.io.scene.SceneReader;
import dev.sightline.io.scene.SceneWriter;
import dev.sightline.io.scripts.Proposal;
import dev.sightline.io.unity.UnityText;
import dev.sightline.scene.SourceMapping;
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
final class Mutations {

    private Mutations() {}

    /**
     * Takes a folder and the number of rounds for each file. Any result other than a scene that opens or a clear error
     * ends the run.
     */
    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[0]);
        Path yard = UnityText.yard(folder);
        Path stored = new UnityText()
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
        Path obj = UnityText.save(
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
            byte[] sound = Files.readAllBytes(pair.get(0));
            int rounds = Integer.parseInt(args[1]);
            int imported = 0;
            for (int seed = 0; seed < rounds; seed++) {
                Files.writeString(
                        pair.get(0),
                        Damage.to(new String(sound, StandardCharsets.ISO_8859_1), new Dice(seed)),
                        StandardCharsets.ISO_8859_1);
                imported += outcome(pair.get(1), pair.get(0).getFileName() + ", seed " + seed)
                                .isEmpty()
                        ? 1
                        : 0;
            }
            Files.write(pair.get(0), sound);
            System.out.println(
                    pair.get(0).getFileName() + ": " + imported + " imported, " + (rounds - imported) + " refused");
        }
        tryLiars(folder, text);
    }

    private static void tryLiars(Path folder, String gltf) throws IOException {
        for (int depth = 0; depth < 40; depth++) {
            UnityText prefab = new UnityText().object(10, "Part", 0, "0 0 0");
            (depth == 39
                            ? prefab
                            : prefab.instance(1L << (depth + 10), "P" + (depth + 1) + ".prefab", 10, List.of())
                                    .instance(3L << (depth + 10), "P" + (depth + 1) + ".prefab", 10, List.of()))
                    .save(folder, "P" + depth + ".prefab");
        }
        byte[] glb = GltfText.asGlb(gltf);
        ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).putInt(12, Integer.MAX_VALUE);
        for (Path liar : List.of(
                new UnityText()
                        .triangle(5, 2_000_000_000)
                        .object(10, "A", 0, "0 0 0")
                        .meshCollider(12, 10, "{fileID: 5}")
                        .save(folder, "Liar.unity"),
                new UnityText()
                        .object(10, "A", 0, "0 0 0")
                        .instance(20, "Itself.prefab", 10, List.of())
                        .save(folder, "Itself.prefab"),
                new UnityText().instance(1, "P0.prefab", 0, List.of()).save(folder, "Doubling.unity"),
                Files.writeString(folder.resolve("liar.gltf"), gltf.replace("\"count\": 3", "\"count\": 2000000000")),
                Files.write(folder.resolve("liar.glb"), glb))) {
            System.out.println(outcome(liar, liar.toString()).orElse("imported"));
        }
    }

    /** The error message, or empty if the level became a scene that reads back as it was written. */
    private static Optional<String> outcome(Path level, String what) {
        Import made;
        try {
            LevelFile read = LevelFile.read(level, Optional.empty(), Progress.UNWATCHED);
            made = Import.of(
                    read,
                    Proposal.complete(SourceMapping.SCHEMA.blank(), read.scripts(), true),
                    ImportTarget.fresh(level.resolveSibling("out.scene.json")));
        } catch (FileRefusal refusal) {
            assertThat(refusal.getMessage()).as(what).doesNotContain("Exception", "java.");
            return Optional.of(refusal.getMessage());
        } catch (RuntimeException crash) {
            throw new AssertionError(what, crash);
        }
        assertThatCode(() -> {
                    StringBuilder text = new StringBuilder();
                    SceneWriter.write(made.scene(), text);
                    assertThat(SceneReader.read(what, () -> new StringReader(text.toString()))
                                    .scene())
                            .isEqualTo(made.scene());
                })
                .as(what)
                .doesNotThrowAnyException();
        return Optional.empty();
    }
}
