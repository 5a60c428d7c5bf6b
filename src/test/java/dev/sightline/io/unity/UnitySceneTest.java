package dev.sightline.io.unity;

import static dev.sightline.io.Imports.assertNear;
import static dev.sightline.io.Imports.bounds;
import static dev.sightline.io.Imports.describe;
import static dev.sightline.io.Imports.entity;
import static dev.sightline.io.Imports.position;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.Imports;
import dev.sightline.io.gltf.GltfText;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.importing.LevelFormats;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitySceneTest {
    private static final String QUARTER_TURN = "0 0.70710677 0 0.70710677";

    @TempDir
    Path project;

    private ImportResult read(UnityFileBuilder scene) throws Exception {
        return read(scene.save(project, "Level.unity"));
    }

    private ImportResult read(Path scene) throws FileException {
        return Imports.of(scene, project.resolve("out.scene.json"));
    }

    @Test
    void nestedPrefabsTakeTheOutermostOverrideAndKeepAddedChildren() throws Exception {
        new UnityFileBuilder()
                .object(10, "Lamp", 0, "0 0 0")
                .box(12, 10, "1 1 1")
                .object(20, "Bulb", 10, "0 0 1")
                .box(22, 20, "1 1 1")
                .object(30, "Shade", 10, "0 1 0")
                .object(40, "Tassel", 30, "0 0 0")
                .save(project, "Lamp.prefab");
        new UnityFileBuilder()
                .object(50, "Room", 0, "0 0 0")
                .instance(
                        7000,
                        "Lamp.prefab",
                        50,
                        List.of(12L),
                        "11 m_LocalPosition.x 2",
                        "21 m_LocalPosition.z 3",
                        "22 m_Size.y 4")
                .save(project, "Room.prefab");
        Level level = read(new UnityFileBuilder()
                        .object(1, "World", 0, "10 0 0", QUARTER_TURN, "1 1 1", "m_Layer: 8")
                        .instance(
                                900,
                                "Room.prefab",
                                1,
                                List.of(7000L ^ 30),
                                (7000 ^ 21) + " m_LocalPosition.z 5",
                                (7000 ^ 20) + " m_Name Big bulb",
                                (7000 ^ 20) + " m_Layer 20")
                        .stripped(4, 801, 900, "Room.prefab", 7000 ^ 21)
                        .object(60, "Moth", 800, "0 1 0"))
                .level();

        // The bulb is at (2, 0, 5) under a parent that is rotated 90 degrees to the right and stands at x = 10.
        assertNear(position(level, "Big bulb"), 15, 0, -2);
        assertNear(position(level, "Moth"), 15, 1, -2);
        assertNear(bounds(level, "Big bulb").size(), 1, 4, 1);
        assertThat(level.scene().entities())
                .extracting(Entity::name)
                .containsExactly("World", "Room", "Lamp", "Big bulb", "Moth");
        assertThat(entity(level.scene(), "Lamp").has(Entity.COLLIDER)).isFalse();
        assertThat(level.scene().layers()).containsExactly("Default", "Wall", "Player", "Enemy", "Layer 20");
    }

    @Test
    void aDisabledColliderComesInInactiveAndLeavesItsObjectsChildrenActive() throws Exception {
        Level level = read(new UnityFileBuilder()
                        .object(10, "Door", 0, "0 0 0")
                        .component(65, 12, "BoxCollider", 10, "m_Enabled: 0|m_Size: {x: -2, y: 0, z: 1}")
                        .component(135, 13, "SphereCollider", 10, "m_IsTrigger: 1|m_Radius: 3")
                        .object(20, "Handle", 10, "0 0 0")
                        .component(136, 22, "CapsuleCollider", 20, "m_Radius: 0.1|m_Height: 4|m_Direction: 2")
                        .object(30, "Ghost", 0, "0 0 0")
                        .component(65, 32, "BoxCollider", 30, "m_Enabled: 0"))
                .level();

        assertThat(level.activeEntities().mapToObj(level::name)).containsExactly("Door", "Handle");
        assertThat(entity(level.scene(), "Door").get(Entity.COLLIDER).get(Collider.TRIGGER))
                .isTrue();
        assertNear(bounds(level, "Door (BoxCollider)").size(), 2, 0, 1);
        assertNear(bounds(level, "Handle").size(), 0.2, 0.2, 4);
    }

    @ParameterizedTest
    @CsvSource({"10202,1,1,1", "10206,1,2,1", "10207,1,1,1", "10208,1,2,1", "10209,10,0,10", "10210,1,1,0"})
    void builtInMeshesHaveUnitysSizes(long id, double x, double y, double z) throws Exception {
        assertNear(
                MeshInstance.of(BuiltInMeshes.of(id).orElseThrow(), Pose.ORIGIN, Vec3.ZERO)
                        .bounds()
                        .size(),
                x,
                y,
                z);
    }

    @Test
    void meshesAreFoundInTheSceneInAssetsAndInProBuildersFields() throws Exception {
        new UnityFileBuilder().triangle(4300000, 3).save(project, "Ramp.asset");
        Level level = read(new UnityFileBuilder()
                        .triangle(5, 3)
                        .object(10, "Stored", 0, "0 0 0")
                        .meshCollider(12, 10, "{fileID: 5}")
                        .object(20, "Asset", 0, "0 0 0")
                        .meshCollider(22, 20, UnityFileBuilder.asset(4300000, "Ramp.asset"))
                        .object(30, "Built", 0, "0 0 0")
                        .meshCollider(32, 30, "{fileID: 0}")
                        .script(
                                33,
                                30,
                                "ProBuilderMesh",
                                "m_Faces:|- m_Indexes: 000000000100000002000000|m_Positions:|- {x: 0, y: 0, z: 0}|- {x: 3, y: 0, z: 0}|- {x: 0, y: 0, z: 7}")
                        .object(40, "Packed", 0, "0 0 0")
                        .meshCollider(42, 40, "{fileID: 6}")
                        .document(
                                43,
                                "6",
                                "Mesh",
                                "m_CompressedMesh:|  m_Vertices:|    m_NumItems: 9|    m_Range: 15|    m_Start: 1|    m_Data: 00f000f000|    m_BitSize: 4|  m_Triangles:|    m_NumItems: 3|    m_Data: 24|    m_BitSize: 2"))
                .level();

        assertNear(bounds(level, "Stored").max(), 2, 1, 0);
        assertNear(bounds(level, "Asset").max(), 2, 1, 0);
        assertNear(bounds(level, "Built").max(), 3, 0, 7);
        assertNear(bounds(level, "Packed").max(), 16, 16, 1);
        assertThat(level.meshes()).hasSize(3);
    }

    @Test
    void theIdsOfAModelsPartsAreUnitysOwn() {
        assertThat(SubAssetIds.of("Transform", "//RootNode/root/Transform", 0)).isEqualTo(-8679921383154817045L);
        assertThat(SubAssetIds.of("GameObject", "//RootNode/root", 0)).isEqualTo(919132149155446097L);
        assertThat(SubAssetIds.of("Mesh", "Cube", 0)).isEqualTo(-5495902117074765545L);
    }

    @Test
    void modelsGiveTheirMeshesByIdAtTheirImportScale() throws Exception {
        String parts = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 4\ng Front\nf 1 2 3\ng Side\nf 1 3 4\n";
        UnityFileBuilder.save(
                project, "Hut.obj", parts, "ModelImporter:\n  meshes:\n    globalScale: 2\n    addColliders: 1\n");
        UnityFileBuilder.save(
                project,
                "Old.obj",
                parts,
                "ModelImporter:\n  fileIDToRecycleName:\n    4300000: Side\n    4300002: Front\n");
        UnityFileBuilder.save(project, "Tile.gltf", GltfText.triangle("'nodes': [{'mesh': 0}]"), "");
        Level level = read(new UnityFileBuilder()
                        .object(10, "Hashed", 0, "0 0 0")
                        .meshCollider(12, 10, UnityFileBuilder.asset(SubAssetIds.of("Mesh", "Side", 0), "Hut.obj"))
                        .object(20, "Listed", 0, "0 0 0")
                        .meshCollider(22, 20, UnityFileBuilder.asset(4300002, "Old.obj"))
                        .instance(30, "Hut.obj", 0, List.of(), "-8679921383154817045 m_LocalPosition.y 10")
                        .instance(40, "Tile.gltf", 0, List.of(), "777 m_LocalPosition.z 6", "888 m_Name Paving")
                        .stripped(1, 41, 40, "Tile.gltf", 888)
                        .meshCollider(42, 41, UnityFileBuilder.asset(999, "Tile.gltf")))
                .level();

        assertNear(bounds(level, "Hashed").size(), 0, 2, 8);
        assertNear(bounds(level, "Listed").min(), -1, 0, 0);
        assertNear(bounds(level, "Front").min(), -2, 10, 0);
        assertNear(bounds(level, "Paving").min(), -2, 0, 6);
    }

    @Test
    void whatCannotBeReadIsListedByNameWithAWorkaround() throws Exception {
        UnityFileBuilder.save(project, "Rock.fbx", "Kaydara", "");
        UnityFileBuilder.save(project, "Packed.prefab", "\0\0\0\1", "");
        ImportResult imported = read(new UnityFileBuilder()
                .object(10, "Boulder", 0, "0 0 0")
                .meshCollider(12, 10, UnityFileBuilder.asset(4300000, "Rock.fbx"))
                .object(20, "Hills", 0, "0 0 0")
                .component(154, 22, "TerrainCollider", 20, "m_EnableTreeColliders: 1")
                .instance(
                        30,
                        "Rock.fbx",
                        0,
                        List.of(),
                        "919132149155446097 m_Name Cliff",
                        "-8679921383154817045 m_LocalPosition.x 4")
                .stripped(1, 31, 30, "Rock.fbx", 919132149155446097L)
                .box(32, 31, "2 2 2")
                .instance(40, "Gone.prefab", 0, List.of(), "1 m_Name Statue")
                .instance(50, "Packed.prefab", 0, List.of())
                .object(60, "Kill plane", 0, "0 0 0")
                .box(62, 60, "1e6 1 1e6")
                .object(70, "Pooled", 0, "0 -1e9 0"));

        assertThat(describe(imported.skipped()))
                .containsPattern("Boulder.*Rock.fbx.*not an FBX file. Export it again")
                .containsPattern("Hills.*no Terrain Data")
                .containsPattern("Cliff.*FBX")
                .containsPattern("Statue.*not in the project")
                .containsPattern("Packed.*damaged")
                .containsPattern("Kill plane.*100 km")
                .containsPattern("Pooled.*100 km");
        assertNear(bounds(imported.level(), "Cliff").max(), 5, 1, 1);
    }

    @Test
    void anObjectTaggedEditorOnlyIsInactiveAndBlocksNothing() throws Exception {
        ImportResult imported = read(new UnityFileBuilder()
                .object(10, "Blockout", 0, "0 0 0", "0 0 0 1", "1 1 1", "m_TagString: EditorOnly|m_IsActive: 1")
                .box(12, 10, "9 9 9")
                .object(20, "Guide", 10, "0 0 0")
                .box(22, 20, "9 9 9")
                .object(30, "Crate", 0, "0 0 0")
                .box(32, 30, "2 2 2"));

        assertThat(entity(imported.scene(), "Blockout").get(Entity.ACTIVE)).isFalse();
        World world = new World(imported.level());
        assertThat(Stream.of("Blockout", "Guide", "Crate"))
                .filteredOn(id -> world.body(imported.level().indexOf(id)).isPresent())
                .containsExactly("Crate");
        assertThat(imported.notes()).singleElement().asString().contains("EditorOnly", "\"Blockout\"");
    }

    @Test
    void aScriptThatChangesModelsOnImportIsNamedWhereTheLevelUsesOne() throws Exception {
        UnityFileBuilder.save(
                project, "Fix.cs", "class Fix : AssetPostprocessor { void OnPostprocessModel(GameObject g) {} }", "");
        UnityFileBuilder.save(project, "Old.cs", "// void OnPostprocessModel(GameObject g) {}", "");
        UnityFileBuilder.save(project, "Hut.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "");
        UnityFileBuilder level = new UnityFileBuilder().object(10, "Crate", 0, "0 0 0");

        assertThat(read(level).skipped()).isEmpty();
        assertThat(describe(read(level.instance(5, "Hut.obj", 0, List.of())).skipped()))
                .startsWith("What OnPostprocessModel does in Fix.cs:");
    }

    @Test
    void namesThatAreNotYamlAreReadAsUnityReadsThem() throws Exception {
        List<String> written =
                List.of("@Manager", "[Rig] left", "Wall #2", "a: b", "'it''s'", "\"\\u5899\"", "墙 😀", "*star", "007");
        UnityFileBuilder scene = new UnityFileBuilder();
        IntStream.range(0, written.size()).forEach(i -> scene.object(10L + 10L * i, written.get(i), 0, "0 0 0"));
        assertThat(read(scene).scene().entities())
                .extracting(Entity::name)
                .containsExactly("@Manager", "[Rig] left", "Wall #2", "a: b", "it's", "墙", "墙 😀", "*star", "007");
    }

    @Test
    void wrappedReferencesAndTextsOverSeveralLinesAreRead() throws Exception {
        Path scene = UnityFileBuilder.yard(project);
        UnityFileBuilder.change(scene, ", type: 3}", ",\n        type: 3}");
        UnityFileBuilder.change(
                scene,
                "  viewRadius",
                "  note: 'one: two\n\n    three\n\n'\n  long: a text that\n    wraps\n  quoted: \"\\xE4\\\n    \\ b\"\n  odd: - 5: x\n  ids: "
                        + "0f".repeat(100_000) + "\n  viewRadius");
        ImportResult imported = read(scene);
        assertThat(imported.skipped()).isEmpty();
        assertThat(ImportResult.sensorCount(imported.scene())).isEqualTo(3);
    }

    @Test
    void aVariantOverridesItsBaseAndIsOverriddenInTurn() throws Exception {
        new UnityFileBuilder()
                .object(10, "Crate", 0, "0 0 0")
                .box(12, 10, "1 1 1")
                .save(project, "Crate.prefab");
        new UnityFileBuilder()
                .instance(-77, "Crate.prefab", 0, List.of(), "12 m_Size.x 2", "12 m_Size.y 2", "10 m_Name Big crate")
                .save(project, "Big.prefab");
        Level level = read(new UnityFileBuilder()
                        .instance(5, "Big.prefab", 0, List.of(), ((-77L ^ 12) & Long.MAX_VALUE) + " m_Size.y 3"))
                .level();
        assertNear(bounds(level, "Big crate").size(), 2, 3, 1);
    }

    @Test
    void aPrefabThatContainsItselfIsRefusedByName() throws Exception {
        new UnityFileBuilder()
                .object(10, "Egg", 0, "0 0 0")
                .instance(20, "Hen.prefab", 10, List.of())
                .save(project, "Egg.prefab");
        new UnityFileBuilder()
                .object(10, "Hen", 0, "0 0 0")
                .instance(20, "Egg.prefab", 10, List.of())
                .save(project, "Hen.prefab");
        assertThatThrownBy(() -> read(new UnityFileBuilder().instance(1, "Hen.prefab", 0, List.of())))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("contains itself (Hen.prefab holds Egg.prefab holds Hen.prefab)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "m_Father: {fileID: 0}|m_Father: {fileID: 161}|cycle",
                "{x: 0, y: 1.5, z: 2}|{x: 0, y: tall, z: 2}|not a number",
                "{x: 0, y: 1.5, z: 2}|{x: 0, y|line ",
                "--- !u!65 &112|<<<<<<< HEAD|merge conflict",
                "%YAML 1.1|hello|Force Text"
            })
    void aDamagedSceneIsRefusedWithItsCause(String from, String to, String cause) throws Exception {
        Path scene = UnityFileBuilder.yard(project);
        UnityFileBuilder.change(scene, from, to);
        assertThatThrownBy(() -> read(scene))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("Yard.unity", cause);
    }

    @Test
    void aSceneThatWasCutShortIsRefused() throws Exception {
        Path scene = UnityFileBuilder.yard(project);
        Files.writeString(scene, Files.readString(scene).replaceFirst("(?s)--- !u!4 &141.*", ""));
        assertThatThrownBy(() -> read(scene)).hasMessageContaining("cut short");
    }

    @Test
    void fewObjectsWithTooManyOverridesAreRefusedForTheOverrides() throws Exception {
        new UnityFileBuilder().object(10, "Part", 0, "0 0 0").save(project, "Part.prefab");
        String[] overrides = Collections.nCopies(10_000, "99 m_Name x").toArray(String[]::new);
        new UnityFileBuilder()
                .instance(20, "Part.prefab", 0, List.of(), overrides)
                .save(project, "Variant.prefab");
        UnityFileBuilder scene = new UnityFileBuilder();
        IntStream.rangeClosed(1, 3100).forEach(i -> scene.instance(1000L * i, "Variant.prefab", 0, List.of()));
        assertThatThrownBy(() -> read(scene))
                .hasMessageContainingAll("Level.unity", "overrides", "30,000,000 steps")
                .hasMessageNotContaining("objects");
    }

    @Test
    void readingStopsOnceItIsCancelled() throws Exception {
        Path scene = UnityFileBuilder.yard(project);
        assertThatThrownBy(() -> LevelFormats.read(scene, Optional.empty(), fraction -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
    }
}
