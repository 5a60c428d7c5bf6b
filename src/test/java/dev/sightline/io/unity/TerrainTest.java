package dev.sightline.io.unity;

import static dev.sightline.io.Imports.assertNear;
import static dev.sightline.io.Imports.bounds;
import static dev.sightline.io.Imports.describe;
import static dev.sightline.io.Imports.position;
import static dev.sightline.io.unity.DataAssetBuilder.TERRAIN;
import static dev.sightline.io.unity.DataAssetBuilder.pine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.io.Imports;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Entity;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The terrain is 8 m along X and 12 m along Z. It rises 1 m a cell along X, and 0.1 m a cell along Z. */
class TerrainTest {
    private static final String QUARTER_TURN = "0 0.70710677 0 0.70710677";

    @TempDir
    Path project;

    private Path terrain(int version, String holes, String... trees) throws Exception {
        return DataAssetBuilder.terrain(project, version, 5, (x, z) -> 100 * x + 10 * z, holes, List.of(trees));
    }

    private static UnityFileBuilder ground(String settings) {
        return new UnityFileBuilder()
                .object(10, "Ground", 0, "100 5 200", "0 0 0 1", "1 1 1", "m_Layer: 8")
                .component(154, 12, "TerrainCollider", 10, TERRAIN + "|" + settings);
    }

    private static UnityFileBuilder ground() {
        return ground("m_EnableTreeColliders: 1");
    }

    private Path sceneFile() {
        return project.resolve("out.scene.json");
    }

    private ImportResult read(UnityFileBuilder scene) throws Exception {
        return Imports.of(scene.save(project, "Level.unity"), sceneFile());
    }

    /** The height of the highest collider in the scene as it was saved. */
    private double heightAt(double x, double z) {
        return 100
                - new Raycaster()
                        .cast(
                                new World(Scenes.open(sceneFile())),
                                new Ray().hitsBackFaces(false).set(x, 100, z, 0, -1, 0),
                                200,
                                Bvh.ALL_LAYERS,
                                body -> true);
    }

    @ParameterizedTest
    @CsvSource({"2,0", "2,15", "3,17", "5,0", "5,22"})
    void heightsRunTheRightWayInEveryVersionAndForm(int version, int binaryFormat) throws Exception {
        Path asset = terrain(version, "");
        if (binaryFormat > 0) {
            BinaryFileWriter.convert(asset, binaryFormat);
        }
        ImportResult imported = read(ground());
        assertThat(describe(imported.skipped())).isEmpty();
        assertNear(bounds(imported.level(), "Ground").max(), 108, 9.4, 212);
        assertThat(heightAt(107, 201.5)).isCloseTo(5 + 3.5 + 0.05, within(1e-4));
        assertThat(Files.readString(sceneFile())).contains("\"version\": 2", ".heightmap");
    }

    @Test
    void aHoleLetsRaysThroughItsCellAlone() throws Exception {
        BinaryFileWriter.convert(terrain(5, "ffff00ff" + "ff".repeat(12)), 22);
        read(ground());
        assertThat(heightAt(105, 201.5)).isInfinite();
        assertThat(heightAt(101, 207.5)).isCloseTo(5.75, within(1e-4));
        assertThat(heightAt(106.1, 201.5)).isCloseTo(8.1, within(1e-4));
    }

    @Test
    void itIgnoresItsObjectsRotationAndScaleWhichItsChildrenKeep() throws Exception {
        terrain(5, "");
        UnityFileBuilder scene = new UnityFileBuilder()
                .object(10, "Ground", 0, "100 5 200", QUARTER_TURN, "2 3 4", "m_Layer: 0")
                .component(154, 12, "TerrainCollider", 10, TERRAIN);
        assertNear(bounds(read(scene).level(), "Ground").max(), 108, 9.4, 212);

        Level level = read(scene.object(20, "Flag", 10, "1 0 0")
                        .object(30, "Island", 10, "0 1 0")
                        .component(154, 32, "TerrainCollider", 30, TERRAIN))
                .level();
        assertNear(position(level, "Flag"), 100, 5, 198);
        assertNear(bounds(level, "Ground (TerrainCollider)").max(), 108, 9.4, 212);
        assertNear(bounds(level, "Island (TerrainCollider)").max(), 108, 12.4, 212);
    }

    @Test
    void aDisabledColliderBlocksNothingAndNorDoItsTrees() throws Exception {
        pine().save(project, "Pine.prefab");
        terrain(5, "", "0.5 0 0.5 1 1 0");
        read(ground("m_Enabled: 0").object(20, "Flag", 10, "0 0 0"));
        assertThat(heightAt(104, 206)).isInfinite();
    }

    @Test
    void aTreeHasItsPrefabsPrimitivesAtItsOwnPositionScaleAndRotation() throws Exception {
        pine().meshCollider(13, 10, "{fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}")
                .component(135, 14, "SphereCollider", 10, "m_IsTrigger: 1|m_Radius: 9")
                .object(20, "Branch", 10, "0 3 1")
                .box(22, 20, "0.2 0.2 2")
                .save(project, "Pine.prefab");
        BinaryFileWriter.convert(terrain(5, "", "0.25 0.01 0.5 2 1.5 1.5707964"), 22);
        ImportResult imported = read(ground());
        Level level = imported.level();
        assertThat(level.scene().entities().stream().map(Entity::id))
                .containsExactly("Ground", "Ground (trees)", "Pine", "Pine 2");
        assertNear(bounds(level, "Pine").min(), 101, 8.2766, 205);
        assertNear(bounds(level, "Pine").max(), 103, 14.2766, 207);
        assertNear(bounds(level, "Pine 2").max(), 106, 8.2766 + 4.65, 206.2);
        assertThat(Imports.entity(level.scene(), "Pine").get(Entity.LAYER)).isEqualTo("Wall");
        assertThat(imported.notes()).anyMatch(note -> note.matches(".*Pine.*rotation.*"));

        assertThat(read(ground("m_EnableTreeColliders: 0")).scene().entities()).hasSize(1);
    }

    @Test
    void aTreeKeepsItsIdWhenAnotherIsErased() throws Exception {
        pine().save(project, "Pine.prefab");
        terrain(5, "", "0.25 0 0.5 1 1 0", "0.75 0 0.5 1 1 0");
        Scene before = read(ground()).scene();
        terrain(5, "", "0.75 0 0.5 1 1 0");
        Level after = Imports.reimport(project.resolve("Assets/Level.unity"), sceneFile(), before)
                .level();
        assertThat(after.scene().entity("Pine")).isEmpty();
        assertNear(position(after, "Pine 2"), 106, 5, 206);
    }

    @Test
    void ofAForestThatIsTooLargeTheTreesNearestToTheGuardsAreKept() throws Exception {
        UnityFileBuilder.save(project, "FieldOfView.cs", "", "");
        UnityFileBuilder thicket = pine();
        IntStream.range(0, 199).forEach(i -> thicket.box(100 + i, 10, "1 1 1"));
        thicket.save(project, "Pine.prefab");
        terrain(
                5,
                "",
                IntStream.range(0, 120)
                        .mapToObj(i -> "0 0 " + i / 120f + " 1 1 0")
                        .toArray(String[]::new));
        ImportResult imported = Imports.reimport(
                ground().object(20, "Guard", 0, "100 5 212")
                        .script(22, 20, "FieldOfView", UnityFileBuilder.CONE_FIELDS)
                        .save(project, "Level.unity"),
                sceneFile(),
                Scene.SCHEMA.blank());
        assertThat(describe(imported.skipped())).containsPattern("20 trees.*20,000 colliders.*within 10 m");
        assertThat(imported.scene().entities()).hasSize(20_003);
        assertNear(position(imported.level(), "Pine"), 100, 5, 202);
    }

    @Test
    void whatIsLostIsNamedByItsFile() throws Exception {
        Path asset = terrain(5, "", "0.5 0 0.5 1 1 0");
        Files.delete(pine().save(project, "Pine.prefab"));
        assertLost("1 tree on .*Pine.prefab.*absent");
        pine().save(project, "Pine.prefab");
        terrain(5, "", "20000 0 0.5 1 1 0");
        assertLost("Pine.*100 km");
        UnityFileBuilder.change(asset, "m_Resolution: 5", "m_Resolution: 9");
        assertLost("Ground.*Hills.asset.*m_Heights does not fit.*Restore");
        Files.writeString(asset, "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n");
        assertLost("Ground.*Hills.asset.*git lfs pull");
        Files.delete(asset);
        assertLost("Ground.*Hills.asset.*absent.*Restore");
    }

    private void assertLost(String pattern) throws Exception {
        List<SkippedItem> skipped = read(ground()).skipped();
        assertThat(describe(skipped)).containsPattern(pattern);
        assertThat(skipped).extracting(SkippedItem::kind).containsExactly(ImportNote.Kind.LOST_SHAPE);
    }

    @Test
    void aDamagedHeightmapIsAProblemOfTheSceneThatNamesIt() throws Exception {
        terrain(5, "");
        Path file = project.resolve(
                read(ground()).level().meshes().keySet().iterator().next());
        byte[] good = Files.readAllBytes(file);
        for (int length : new int[] {0, 30, good.length - 1, good.length + 1}) {
            Files.write(file, Arrays.copyOf(good, length));
            assertThat(SceneFile.open(sceneFile()).meshes().unreadable().values())
                    .singleElement()
                    .asString()
                    .contains(".heightmap", "import the level again");
        }
    }
}
