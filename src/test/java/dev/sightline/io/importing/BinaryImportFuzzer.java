package dev.sightline.io.importing;

import dev.sightline.TestRandom;
import dev.sightline.TextCorruption;
import dev.sightline.io.FileException;
import dev.sightline.io.Imports;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.unity.BinaryFileWriter;
import dev.sightline.io.unity.BinaryFileWriter.Node;
import dev.sightline.io.unity.DataAssetBuilder;
import dev.sightline.io.unity.UnityFileBuilder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The part of {@link ImportFuzzer} for Unity's binary files, terrains, navmeshes and saved heightmaps. */
final class BinaryImportFuzzer {
    private static final List<Integer> REPLACEMENTS = List.of(
            -1, 0, 1, 2, 255, 4097, 0x4000, 1 << 24, 0x7FC00000, 0x7F7FFFFF, Integer.MAX_VALUE, Integer.MIN_VALUE);

    private BinaryImportFuzzer() {}

    static void run(Path folder, int rounds) throws Exception {
        Path yard = BinaryFileWriter.convert(UnityFileBuilder.yard(folder), 22);
        Path prefab = BinaryFileWriter.convert(yard.resolveSibling("Guard.prefab"), 15);
        DataAssetBuilder.pine().save(folder, "Pine.prefab");
        Path terrain = DataAssetBuilder.terrain(
                folder, 5, 3, (x, z) -> 100 * x, "ff00ffff", List.of("0.5 0 0.5 1 1 0", "0.1 0.1 0.9 2 3 1"));
        Path navMesh = DataAssetBuilder.navMesh(folder, DataAssetBuilder.tile(), DataAssetBuilder.BAKE_SETTINGS);
        Path outdoors = new UnityFileBuilder()
                .document(196, "4", "NavMeshSettings", DataAssetBuilder.NAV_MESH)
                .triangle(5, 3)
                .object(10, "Ground", 0, "0 0 0")
                .component(154, 12, "TerrainCollider", 10, DataAssetBuilder.TERRAIN)
                .meshCollider(13, 10, "{fileID: 5}")
                .save(folder, "Outdoors.unity");
        for (List<Path> pair : List.of(List.of(yard, yard), List.of(prefab, yard))) {
            fuzz(pair.get(0), pair.get(1), rounds);
        }
        for (Path asset : List.of(terrain, navMesh)) {
            fuzz(asset, outdoors, rounds);
            fuzz(BinaryFileWriter.convert(asset, 21), outdoors, rounds);
        }
        fuzz(BinaryFileWriter.convert(outdoors, 17), outdoors, rounds);
        fuzzHeightmap(outdoors, rounds);
        importFilesThatLie(folder);
    }

    private static void fuzz(Path file, Path level, int rounds) throws Exception {
        byte[] original = Files.readAllBytes(file);
        int imported = 0;
        for (int seed = 0; seed < rounds; seed++) {
            TestRandom random = new TestRandom(seed);
            Files.write(
                    file,
                    original[0] == '%'
                            ? TextCorruption.corrupt(new String(original, StandardCharsets.ISO_8859_1), random)
                                    .getBytes(StandardCharsets.ISO_8859_1)
                            : corrupt(original, random));
            imported += ImportFuzzer.importError(level, file.getFileName() + ", seed " + seed)
                            .isEmpty()
                    ? 1
                    : 0;
        }
        Files.write(file, original);
        System.out.println(file.getFileName() + ": " + imported + " imported, " + (rounds - imported) + " refused");
    }

    /** Type trees take up most of a small file, so half of the changes go to its last eighth, where the objects are. */
    private static byte[] corrupt(byte[] original, TestRandom random) {
        ByteBuffer bytes = ByteBuffer.wrap(original.clone()).order(ByteOrder.LITTLE_ENDIAN);
        for (int edits = 1 + random.below(3); edits > 0; edits--) {
            int at = original.length
                    - 4
                    - random.below(random.nextBoolean() ? original.length - 3 : original.length / 8);
            switch (random.below(3)) {
                case 0 -> bytes.put(at, (byte) random.below(256));
                case 1 -> bytes.put(at, (byte) (bytes.get(at) ^ (1 << random.below(8))));
                default -> bytes.putInt(at & ~3, random.oneOf(REPLACEMENTS));
            }
        }
        return random.below(20) == 0 ? Arrays.copyOf(bytes.array(), random.below(original.length)) : bytes.array();
    }

    private static void fuzzHeightmap(Path level, int rounds) throws Exception {
        Path scene = level.resolveSibling("outdoors.scene.json");
        Path file = scene.resolveSibling(Imports.of(level, scene).level().meshes().keySet().stream()
                .filter(name -> name.endsWith(".heightmap"))
                .findFirst()
                .orElseThrow());
        byte[] original = Files.readAllBytes(file);
        int opened = 0;
        for (int seed = 0; seed < rounds; seed++) {
            Files.write(file, corrupt(original, new TestRandom(seed)));
            try {
                opened += SceneFile.open(scene).meshes().unreadable().isEmpty() ? 1 : 0;
            } catch (FileException beyondTheWorldLimit) {
                System.out.println(beyondTheWorldLimit.getMessage());
            }
        }
        System.out.println("heightmap: " + opened + " imported, " + (rounds - opened) + " refused");
    }

    private static void importFilesThatLie(Path folder) throws Exception {
        Node flag = Node.structure("Flag", "data", Node.leaf("bool", "on", 1));
        Node deep = flag;
        for (int depth = 0; depth < 200; depth++) {
            deep = Node.structure("Nest", "inner", deep);
        }
        Node hollow = Node.structure(
                "Hollow",
                "data",
                IntStream.range(0, 5000)
                        .mapToObj(i -> Node.leaf("Empty", "e" + i, 0))
                        .toArray(Node[]::new));
        importChildren(folder, "Length", flag, 2_000_000_000, 8);
        importChildren(folder, "Swollen", flag, 30_000_000, 30_000_000);
        importChildren(folder, "Blob", Node.leaf("UInt8", "data", 1), 70_000_000, 70_000_000);
        importChildren(folder, "Deep", deep, 1, 8);
        importChildren(folder, "Hollow", hollow, 2_000_000_000, 8);
        Node name = Node.structure("GameObject", "Base", Node.leaf("int", "m_Layer", 4));
        byte[] good = new BinaryFileWriter(17, ByteOrder.LITTLE_ENDIAN)
                .add(1, 1, name, new byte[4])
                .bytes();
        // The count of the type's fields, and the offset of the object.
        for (int offset : new int[] {63, 156}) {
            byte[] liar = ByteBuffer.wrap(good.clone())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(offset, 2_000_000_000)
                    .array();
            report(Files.write(folder.resolve("Assets/Table" + offset + ".unity"), liar));
        }
    }

    /** Imports a Transform whose list of children has this type, claims this length and has this many bytes. */
    private static void importChildren(Path folder, String name, Node element, int length, int size) throws Exception {
        Node type = Node.structure("Transform", "Base", Node.list("vector", "m_Children", element));
        report(Files.write(
                folder.resolve("Assets/" + name + ".unity"),
                new BinaryFileWriter(22, ByteOrder.BIG_ENDIAN)
                        .add(
                                4,
                                1,
                                type,
                                ByteBuffer.allocate(4 + size).putInt(length).array())
                        .bytes()));
    }

    private static void report(Path level) {
        System.out.println(
                ImportFuzzer.importError(level, level.toString()).orElse(level.getFileName() + " was imported"));
    }
}
