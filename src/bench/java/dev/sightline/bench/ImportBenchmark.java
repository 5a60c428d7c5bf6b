package dev.sightline.bench;

import dev.sightline.io.fbx.FbxBuilder;
import dev.sightline.io.unity.UnityFileBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Times the import of a Unity scene with very many objects, and of an FBX file with very many triangles. */
final class ImportBenchmark {
    private static final List<String> SMALL_HEAP = List.of("-Xmx512m");
    /** The scene has this many objects of each of three kinds: its own, a prefab's and a model's. */
    private static final int OBJECTS_OF_A_KIND = 10_000;
    /** A square of this many quads a side has a little over a million triangles. */
    private static final int QUADS = 708;

    private static final long MODEL_ROOT_TRANSFORM = -8679921383154817045L;

    private ImportBenchmark() {}

    static void report(Consumer<ResultRow> table) throws IOException, InterruptedException {
        table.accept(row(
                "An import of 30,000 Unity objects",
                ImportTimer.seconds(ImportBenchmark::saveScene, SMALL_HEAP, "30,002 objects"),
                10,
                "a third each from the scene, prefabs and FBX models"));
        table.accept(row(
                "An import of a million triangles of FBX",
                ImportTimer.seconds(ImportBenchmark::saveModel, SMALL_HEAP, "708 × 708"),
                5,
                "one compressed mesh of quads"));
    }

    private static ResultRow row(String work, double seconds, double aim, String notes) {
        return new ResultRow(
                work,
                ResultRow.formatNumber(seconds) + " s",
                "",
                "",
                "under " + ResultRow.formatNumber(aim) + " s",
                seconds < aim,
                notes + "; the whole command, in a 512 MB heap");
    }

    static Path saveScene(Path project) throws IOException {
        UnityFileBuilder.save(project, "FieldOfView.cs", "", "");
        FbxBuilder model = new FbxBuilder().triangle(1, "Frame", 0);
        for (int i = 1; i < 4; i++) {
            model.triangle(10L * i, "Pane " + i, 1, "Lcl Translation: " + 0.3 * i + " 0 0");
        }
        Files.write(
                UnityFileBuilder.save(project, "Window.fbx", "", "ModelImporter:\n  addColliders: 1\n"),
                model.bytes(FbxBuilder.Form.COMPRESSED_7500));
        new UnityFileBuilder()
                .object(10, "Crate", 0, "0 0 0")
                .box(12, 10, "1 1 1")
                .object(20, "Lid", 10, "0 0.6 0")
                .box(22, 20, "1 0.2 1")
                .save(project, "Crate.prefab");
        UnityFileBuilder scene = new UnityFileBuilder()
                .object(10, "Guard", 0, "-5 0 -5")
                .script(12, 10, "FieldOfView", UnityFileBuilder.CONE_FIELDS)
                .component(195, 13, "NavMeshAgent", 10, "m_Radius: 0.4|m_Speed: 2.5|m_AngularSpeed: 180")
                .object(20, "Floor", 0, "200 -0.5 200")
                .box(22, 20, "420 1 420");
        for (int i = 0; i < OBJECTS_OF_A_KIND; i++) {
            long id = 1000 + 10L * i;
            double x = 4.0 * (i % 100);
            double z = 4.0 * Math.floorDiv(i, 100);
            scene.object(id, "Wall (" + i + ")", 0, x + " 1 " + z, "0 0.3826834 0 0.9238795", "1 2 1", "m_Layer: 8")
                    .box(id + 2, id, "2 1 0.2")
                    .component(
                            33,
                            id + 3,
                            "MeshFilter",
                            id,
                            "m_Mesh: {fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}")
                    .component(
                            23,
                            id + 4,
                            "MeshRenderer",
                            id,
                            "m_CastShadows: 1|m_Materials: []|".repeat(18) + "m_SortingOrder: 0");
            if (i % 2 == 0) {
                scene.instance((id + 5) << 20, "Crate.prefab", 0, List.of(), placement(11, x + 2, z));
            }
            if (i % 4 == 0) {
                scene.instance((id + 6) << 20, "Window.fbx", 0, List.of(), placement(MODEL_ROOT_TRANSFORM, x, z + 2));
            }
        }
        return scene.save(project, "Level.unity");
    }

    /** The overrides that Unity writes for every instance. */
    private static String[] placement(long transform, double x, double z) {
        return List.of(
                        "m_RootOrder 0",
                        "m_LocalPosition.x " + x,
                        "m_LocalPosition.y 0.5",
                        "m_LocalPosition.z " + z,
                        "m_LocalRotation.w 1",
                        "m_LocalRotation.x 0",
                        "m_LocalRotation.y 0",
                        "m_LocalRotation.z 0",
                        "m_LocalEulerAnglesHint.x 0",
                        "m_LocalEulerAnglesHint.y 0",
                        "m_LocalEulerAnglesHint.z 0")
                .stream()
                .map(override -> transform + " " + override)
                .toArray(String[]::new);
    }

    static Path saveModel(Path folder) throws IOException {
        int side = QUADS + 1;
        double[] vertices = new double[3 * side * side];
        for (int i = 0; i < side * side; i++) {
            vertices[3 * i] = i % side;
            vertices[3 * i + 2] = Math.floorDiv(i, side);
            vertices[3 * i + 1] = 3 * Math.sin(0.11 * vertices[3 * i]) * Math.cos(0.07 * vertices[3 * i + 2]);
        }
        int[] corners = new int[4 * QUADS * QUADS];
        for (int i = 0; i < QUADS * QUADS; i++) {
            int first = i / QUADS * side + i % QUADS;
            System.arraycopy(new int[] {first, first + side, first + side + 1, ~(first + 1)}, 0, corners, 4 * i, 4);
        }
        return Files.write(
                folder.resolve("Hills.fbx"),
                new FbxBuilder()
                        .node(1, "Hills", "Mesh", 0)
                        .geometry(2, 1, vertices, corners)
                        .bytes(FbxBuilder.Form.COMPRESSED_7500));
    }
}
