package dev.sightline.io.fbx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.TestRandom;
import dev.sightline.TextCorruption;
import dev.sightline.io.FileException;
import dev.sightline.io.fbx.FbxBuilder.Form;
import dev.sightline.io.fbx.FbxBuilder.RawArray;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.importing.LevelFormats;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.ImportMapping;
import dev.sightline.task.Progress;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Corrupts FBX files at random, and imports each by itself and through a Unity scene. It runs in a child JVM, so that the
 * heap can be limited to 512 MB.
 */
final class FbxFuzzer {
    private static final List<Integer> NUMBERS =
            List.of(0, 1, -1, 13, 255, 7500, 29_999_997, Integer.MAX_VALUE, Integer.MIN_VALUE, 0x7FF80000, 0x7FEFFFFF);

    private FbxFuzzer() {}

    /** Takes a folder and the number of rounds for each form. Anything but a scene or a clear error ends the run. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        int rounds = Integer.parseInt(args[1]);
        Path model = UnityFileBuilder.save(folder, "Kit.fbx", "", "ModelImporter:\n  addColliders: 1\n");
        Path level = new UnityFileBuilder().instance(5, "Kit.fbx", 0, List.of()).save(folder, "Level.unity");
        double[] notch = {0, 0, 0, 3, 0, 0, 3, 3, 0, 1.5, 1, 0, 0, 3, 0};
        FbxBuilder kit = new FbxBuilder()
                .zUp()
                .template("Lcl Scaling: 1 1 1")
                .triangle(1, "Post", 0, "RotationActive: 1", "RotationOrder: 2", "PreRotation: -90 0 0")
                .node(3, "Wall", "Mesh", 1, "Lcl Translation: 1 2 3", "Lcl Scaling: 2 2 2", "RotationPivot: 0 1 0")
                .geometry(4, 3, notch, new int[] {0, 1, 2, 3, ~4})
                .skin(5, 2);
        for (Form form : Form.values()) {
            int imported = 0;
            for (int seed = 0; seed < rounds; seed++) {
                Files.write(model, corrupt(kit.bytes(form), form, new TestRandom(seed)));
                imported += importError(model, form + ", seed " + seed).isEmpty() ? 1 : 0;
                assertThat(importError(level, form + " in Unity, seed " + seed))
                        .as("a damaged model never costs the level, seed %d", seed)
                        .isEmpty();
            }
            System.out.println(form + ": " + imported + " imported, " + (rounds - imported) + " refused");
        }
        importOversizedArrays(folder);
    }

    private static byte[] corrupt(byte[] bytes, Form form, TestRandom random) {
        if (form == Form.TEXT || random.below(4) == 0) {
            return TextCorruption.corrupt(new String(bytes, StandardCharsets.ISO_8859_1), random)
                    .getBytes(StandardCharsets.ISO_8859_1);
        }
        int at = random.below(bytes.length - Integer.BYTES);
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        return (random.nextBoolean()
                        ? buffer.putInt(at, random.oneOf(NUMBERS))
                        : buffer.put(at, (byte) (bytes[at] ^ (1 << random.below(8)))))
                .array();
    }

    private static void importOversizedArrays(Path folder) throws IOException {
        byte[] fewZeros = FbxBuilder.deflate(new byte[72], 1);
        byte[] manyZeros = FbxBuilder.deflate(new byte[1_000_000], 600);
        int[] face = {0, 1, ~2};
        List<FbxBuilder> files = List.of(
                mesh(new RawArray('d', 2_100_000_000, fewZeros), face),
                mesh(new RawArray('d', 29_999_997, fewZeros), face),
                mesh(new RawArray('d', 9, manyZeros), face),
                mesh(new RawArray('d', 75_000_000, manyZeros), face),
                mesh(FbxBuilder.corners(), new RawArray('i', 29_999_997, manyZeros)));
        for (int i = 0; i < files.size(); i++) {
            Path file = Files.write(
                    folder.resolve("liar" + i + ".fbx"), files.get(i).bytes(Form.COMPRESSED_7500));
            System.out.println(importError(file, file.toString()).orElse("imported"));
        }
    }

    private static FbxBuilder mesh(Object vertices, Object corners) {
        return new FbxBuilder().node(1, "A", "Mesh", 0).geometry(2, 1, vertices, corners);
    }

    private static Optional<String> importError(Path level, String description) {
        try {
            ImportResult.of(
                    LevelFormats.read(level, Optional.empty(), Progress.NONE),
                    ImportMapping.SCHEMA.blank(),
                    ImportTarget.fresh(level.resolveSibling("out.scene.json")));
            return Optional.empty();
        } catch (FileException error) {
            assertThat(error.getMessage()).as(description).doesNotContain("Exception", "java.");
            return Optional.of(error.getMessage());
        } catch (RuntimeException crash) {
            throw new AssertionError(description, crash);
        }
    }
}
