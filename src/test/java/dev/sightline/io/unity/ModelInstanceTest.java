package dev.sightline.io.unity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.fbx.FbxBuilder;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.ImportNote;
import dev.sightline.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** FBX models in a Unity scene. The ids that are written out here are those that Unity is known to give. */
class ModelInstanceTest {
    private static final long ROOT = 919132149155446097L;
    private static final long ROOT_TRANSFORM = -8679921383154817045L;

    @TempDir
    Path project;

    private Path saveModel(FbxBuilder model, String settings) throws IOException {
        Path file = UnityFileBuilder.save(project, "Kit.fbx", "", "ModelImporter:\n" + settings.replace('|', '\n'));
        return Files.write(file, model.bytes(FbxBuilder.Form.COMPRESSED_7500));
    }

    private UnityScene read(UnityFileBuilder scene) throws Exception {
        return UnityScene.read(scene.save(project, "Level.unity"), Optional.empty(), Progress.NONE);
    }

    private UnityScene instance(String... overrides) throws Exception {
        return read(new UnityFileBuilder().instance(5, "Kit.fbx", 0, List.of(), overrides));
    }

    private static long transformAt(String path) {
        return SubAssetIds.of("Transform", "//RootNode/root/" + path + "/Transform", 0);
    }

    private static GameObject named(UnityScene scene, String name) {
        return scene.objects().stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> names(UnityScene scene) {
        return scene.objects().stream().map(GameObject::name).toList();
    }

    private static Optional<Double> heightOfMesh(UnityScene scene, String object) {
        Optional<Mesh> mesh = scene.meshOf(
                named(scene, object).components(ClassIds.MESH_COLLIDER).get(0));
        return mesh.map(found -> IntStream.range(0, found.vertexCount())
                .mapToDouble(i -> found.vertex(i).y())
                .max()
                .orElseThrow());
    }

    @Test
    void aLoneTopNodeIsTheRootAndKeepsWhatNoOverrideReplaces() throws Exception {
        saveModel(
                new FbxBuilder()
                        .triangle(1, "Hut", 0, "Lcl Translation: 1 2 3", "Lcl Scaling: 100 100 100")
                        .triangle(3, "Door", 1),
                "");
        UnityScene scene = instance(ROOT_TRANSFORM + " m_LocalPosition.x 7", transformAt("Door") + " m_LocalScale.y 4");

        assertThat(names(scene)).containsExactly("Kit", "Door");
        assertThat(named(scene, "Kit").position()).isEqualTo(new Vec3(7, 2, 3));
        assertThat(named(scene, "Door").pose().scale()).isEqualTo(new Vec3(100, 400, 100));
        assertThat(scene.skipped()).isEmpty();
    }

    @Test
    void aRootIsAddedAboveABoneAndWhereTheHierarchyIsPreserved() throws Exception {
        saveModel(new FbxBuilder().node(1, "Hips", "LimbNode", 0), "");
        assertThat(names(instance())).containsExactly("Kit", "Hips");

        saveModel(new FbxBuilder().triangle(1, "Hut", 0), "  meshes:|    preserveHierarchy: 1|");
        assertThat(names(instance())).containsExactly("Kit", "Hut");
    }

    @Test
    void equalNamesAreNumberedAcrossTheModelOrOnlyAmongSiblings() throws Exception {
        FbxBuilder twoEyes = new FbxBuilder()
                .node(1, "Right", "Null", 0)
                .triangle(2, "Eye", 1)
                .node(4, "Left", "Null", 0)
                .triangle(5, "Eye", 4)
                .triangle(7, "Eye", 4);

        saveModel(twoEyes, "");
        UnityScene older = instance(transformAt("Right/Eye 2") + " m_LocalPosition.z 9");
        assertThat(names(older)).containsExactly("Kit", "Left", "Eye", "Eye 1", "Right", "Eye 2");
        assertThat(named(older, "Eye 2").position().z()).isEqualTo(9);

        saveModel(twoEyes, "  meshes:|    sortHierarchyByName: 0|    nodeNameCollisionStrategy: 1|");
        assertThat(names(instance())).containsExactly("Kit", "Right", "Eye", "Left", "Eye", "Eye 1");
    }

    @Test
    void meshesOfOneNameAreNumberedInTheOrderOfTheFile() throws Exception {
        saveModel(
                new FbxBuilder()
                        .triangle(1, "Cube", 0)
                        .triangle(3, "Cube", 0, "GeometricScaling: 1 3 1")
                        .triangle(5, "桌子", 0, "GeometricScaling: 1 5 1"),
                "  fileIDToRecycleName:|    4300000: Cube|    4300002: Gone|    4300004: Cube|    4300006: \"\\u684C\\u5B50\"|");
        UnityFileBuilder level = new UnityFileBuilder();
        List<Long> ids = List.of(-5495902117074765545L, SubAssetIds.of("Mesh", "Cube", 1), 4300004L, 4300006L);
        for (int i = 0; i < ids.size(); i++) {
            level.object(10 + 10L * i, "Wall " + i, 0, "0 0 0")
                    .meshCollider(12 + 10L * i, 10 + 10L * i, UnityFileBuilder.asset(ids.get(i), "Kit.fbx"));
        }
        UnityScene scene = read(level);

        assertThat(IntStream.range(0, ids.size())
                        .mapToObj(i -> heightOfMesh(scene, "Wall " + i).orElseThrow()))
                .containsExactly(2.0, 6.0, 6.0, 10.0);
        assertThat(scene.skipped()).isEmpty();
    }

    @Test
    void aMeshThatTheModelLacksIsNeverReplacedInSilence() throws Exception {
        saveModel(new FbxBuilder().triangle(1, "Arch", 0).triangle(3, "Beam", 0), "");
        UnityScene scene = read(new UnityFileBuilder()
                .object(10, "Arch", 0, "0 0 0")
                .meshCollider(12, 10, UnityFileBuilder.asset(777_777_777_777L, "Kit.fbx"))
                .object(20, "Pillar", 0, "0 0 0")
                .meshCollider(22, 20, UnityFileBuilder.asset(888_888_888_888L, "Kit.fbx")));

        assertThat(heightOfMesh(scene, "Arch")).contains(2.0);
        assertThat(heightOfMesh(scene, "Pillar")).isEmpty();
        assertThat(scene.skipped())
                .extracting(SkippedItem::kind)
                .containsExactly(ImportNote.Kind.GUESSED, ImportNote.Kind.LOST_SHAPE);
    }

    @Test
    void generatedCollidersCanBeOverriddenAndRemovedAndASkinGetsNone() throws Exception {
        saveModel(
                new FbxBuilder()
                        .triangle(1, "Glass", 0)
                        .triangle(3, "Rug", 0)
                        .triangle(5, "Wall", 0)
                        .triangle(7, "Flag", 0)
                        .skin(9, 8),
                "  internalIDToNameTable:|  - first:|      64: 6400002|    second: Glass|  meshes:|    addColliders: 1|");
        UnityScene scene = read(new UnityFileBuilder()
                .instance(
                        5,
                        "Kit.fbx",
                        0,
                        List.of(SubAssetIds.of("MeshCollider", "//RootNode/root/Rug/MeshCollider", 0)),
                        "6400002 m_IsTrigger 1"));

        assertThat(scene.objects())
                .filteredOn(object -> !object.components(ClassIds.MESH_COLLIDER).isEmpty())
                .extracting(object -> object.name() + " "
                        + object.components(ClassIds.MESH_COLLIDER).get(0).flag("m_IsTrigger", false))
                .containsExactly("Glass true", "Wall false");
    }

    @Test
    void aVariantOfAModelPassesItsInnerNodesOnToTheScene() throws Exception {
        saveModel(new FbxBuilder().triangle(1, "Post", 0).node(3, "Lens", "Null", 1, "Lcl Translation: 0 3 0"), "");
        new UnityFileBuilder()
                .instance(64, "Kit.fbx", 0, List.of(), ROOT + " m_Name Camera")
                .save(project, "Camera.prefab");
        long lens = (transformAt("Lens") ^ 64) & Long.MAX_VALUE;
        UnityScene scene = read(new UnityFileBuilder()
                .instance(5, "Camera.prefab", 0, List.of(), lens + " m_LocalPosition.z 1")
                .stripped(4, 31, 5, "Camera.prefab", lens)
                .object(40, "Eye", 30, "0 0.5 0"));

        assertThat(names(scene)).containsExactly("Camera", "Lens", "Eye");
        assertThat(named(scene, "Eye").pose().position()).isEqualTo(new Vec3(0, 3.5, 1));
    }

    @Test
    void theFirstGenerationOfHashedIdsFindsTheRoot() throws Exception {
        saveModel(new FbxBuilder().triangle(1, "A", 0).triangle(3, "B", 0), "  meshes:|    fileIdsGeneration: 1|");
        UnityScene scene = instance("-4216859302048453862 m_LocalScale.x 3");

        assertThat(named(scene, "Kit").scale().x()).isEqualTo(3);
        assertThat(scene.skipped()).isEmpty();
    }

    @Test
    void settingsFromBeforeUnity5IgnoreTheFilesUnit() throws Exception {
        FbxBuilder inCentimetres =
                new FbxBuilder().settings("UnitScaleFactor: 1").triangle(1, "A", 0);

        saveModel(inCentimetres, "  serializedVersion: 15|  meshes:|    globalScale: .5|    addColliders: 1|");
        assertThat(heightOfMesh(instance(), "Kit")).contains(1.0);

        saveModel(inCentimetres, "  serializedVersion: 23|  meshes:|    globalScale: 50|    addColliders: 1|");
        assertThat(heightOfMesh(instance(), "Kit")).contains(1.0);
    }

    @Test
    void aDamagedMeshCostsOnlyItsOwnCollider() throws Exception {
        saveModel(
                new FbxBuilder()
                        .triangle(1, "Good", 0)
                        .node(3, "Bad", "Mesh", 0)
                        .geometry(4, 3, FbxBuilder.corners(), new int[] {0, 1, ~9})
                        .node(5, "Huge", "Mesh", 0)
                        .geometry(6, 5, new FbxBuilder.RawArray('d', 2_000_000_001, new byte[9]), new int[0]),
                "  meshes:|    addColliders: 1|");
        UnityScene scene = instance();

        assertThat(heightOfMesh(scene, "Good")).contains(2.0);
        assertThat(scene.skipped())
                .extracting(item -> item.item() + item.reason())
                .satisfiesExactly(
                        bad -> assertThat(bad).containsPattern("\"Bad\".*Kit.fbx.*vertex that does not exist"),
                        huge -> assertThat(huge).containsPattern("\"Huge\".*Kit.fbx.*10 million triangles"));
    }

    @Test
    void anAbsentFileAndPointersInPlaceOfSettingsAreNamed() throws Exception {
        String pointer = "version https://git-lfs.github.com/spec/v1\n";
        Files.delete(saveModel(new FbxBuilder(), ""));
        Files.writeString(project.resolve("Assets/Rock.fbx.meta"), pointer);
        Path level = new UnityFileBuilder()
                .instance(5, "Kit.fbx", 0, List.of())
                .instance(6, "Rock.fbx", 0, List.of())
                .save(project, "Level.unity");
        Files.writeString(project.resolve("ProjectSettings/TagManager.asset"), pointer);

        assertThat(UnityScene.read(level, Optional.empty(), Progress.NONE).skipped())
                .extracting(SkippedItem::reason)
                .satisfiesExactly(
                        layers -> assertThat(layers).containsPattern("TagManager.asset.*git lfs pull"),
                        absent -> assertThat(absent).containsPattern("Kit.fbx.*absent.*Restore it"),
                        meta -> assertThat(meta).containsPattern("Rock.fbx.meta.*git lfs pull"));
    }
}
