package dev.sightline.io.fbx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.TestRandom;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.fbx.FbxBuilder.Form;
import dev.sightline.io.mesh.Model;
import dev.sightline.task.Progress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FbxFileTest {
    private static final List<String> ORDERS = List.of("xyz", "xzy", "yzx", "yxz", "zxy", "zyx");

    @TempDir
    Path folder;

    private Path save(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("model.fbx"), bytes);
    }

    private Model read(FbxBuilder file, Form form) throws Exception {
        return FbxFile.read(save(file.bytes(form)), Progress.NONE);
    }

    private List<FbxNode> nodes(FbxBuilder file, FbxFile.Settings settings) throws Exception {
        return FbxFile.readNodes(save(file.bytes(Form.BINARY_7400)), settings);
    }

    private static List<Vec3> vertices(Mesh mesh) {
        return IntStream.range(0, mesh.vertexCount()).mapToObj(mesh::vertex).toList();
    }

    private static List<Vec3> vertices(FbxNode node) throws FileException {
        return vertices(node.mesh().orElseThrow().decode(Progress.NONE).orElseThrow());
    }

    private static Triangle triangle(Mesh mesh, int index) {
        return MeshInstance.of(mesh, Pose.ORIGIN, Vec3.ZERO).triangle(index);
    }

    @ParameterizedTest
    @EnumSource
    void everyFormGivesTheSameNodesWithXNegatedAndCentimetresInMetres(Form form) throws Exception {
        Model model = read(
                new FbxBuilder()
                        .settings("UnitScaleFactor: 1")
                        .template("Lcl Scaling: 2 2 2")
                        .node(5_000_000_000L, "Tür \"A\"; {x}", "Null", 0, "Lcl Translation: 300 0 50")
                        .triangle(20, "rig:Leaf", 5_000_000_000L, "Lcl Rotation: 0 30 0", "Lcl Scaling: 1 3 1")
                        .node(30, "Unconnected", "Null", 99),
                form);

        assertThat(model.nodes()).extracting(Model.Node::name).containsExactly("Tür \"A\"; {x}", "rig:Leaf");
        assertThat(model.nodes().get(0).position()).isEqualTo(new Vec3(-3, 0, 0.5));
        assertThat(model.nodes().get(0).scale()).isEqualTo(new Vec3(2, 2, 2));
        Model.Node leaf = model.nodes().get(1);
        assertThat(leaf.parent()).isZero();
        assertThat(leaf.rotation()).isEqualTo(new Vec3(0, 330, 0));
        assertThat(leaf.scale()).isEqualTo(new Vec3(1, 3, 1));
        assertThat(vertices(leaf.mesh().orElseThrow()))
                .containsExactlyInAnyOrder(Vec3.ZERO, new Vec3(-0.01f, 0, 0), new Vec3(0, 0.02f, 0));
        assertThat(triangle(leaf.mesh().orElseThrow(), 0).normal()).isEqualTo(Vec3.FORWARD);
    }

    /** The reference multiplies out the eleven matrices of the format's own definition. */
    @Test
    void everyVertexLiesWhereTheFullMatrixPutsIt() throws Exception {
        for (int seed = 0; seed < 200; seed++) {
            TestRandom random = new TestRandom(seed);
            boolean zUp = random.nextBoolean();
            FbxBuilder file = zUp ? new FbxBuilder().zUp() : new FbxBuilder();
            Matrix4d world = new Matrix4d().scale(-1, 1, 1).rotateX(zUp ? -Math.PI / 2 : 0);
            for (int depth = 1; depth <= 3; depth++) {
                List<String> properties = new ArrayList<>(List.of("RotationActive: 1"));
                int order = random.below(ORDERS.size());
                properties.add("RotationOrder: " + order);
                world.translate(pick(random, properties, "Lcl Translation"))
                        .translate(pick(random, properties, "RotationOffset"));
                Vector3d pivot = pick(random, properties, "RotationPivot");
                world.translate(pivot)
                        .mul(rotation(pick(random, properties, "PreRotation"), "xyz"))
                        .mul(rotation(pick(random, properties, "Lcl Rotation"), ORDERS.get(order)))
                        .mul(rotation(pick(random, properties, "PostRotation"), "xyz")
                                .invert())
                        .translate(pivot.negate())
                        .translate(pick(random, properties, "ScalingOffset"));
                Vector3d scalingPivot = pick(random, properties, "ScalingPivot");
                world.translate(scalingPivot)
                        .scale(pick(random, properties, "Lcl Scaling"))
                        .translate(scalingPivot.negate());
                // A parent's geometric transform must not reach its children.
                Matrix4d geometric = new Matrix4d()
                        .translate(pick(random, properties, "GeometricTranslation"))
                        .mul(rotation(pick(random, properties, "GeometricRotation"), "xyz"))
                        .scale(pick(random, properties, "GeometricScaling"));
                if (depth < 3) {
                    file.node(depth, "Group", "Null", depth - 1L, properties.toArray(String[]::new));
                } else {
                    file.triangle(depth, "Wall", depth - 1L, properties.toArray(String[]::new));
                    world.mul(geometric);
                }
            }
            Mesh merged = read(file, Form.BINARY_7400).mergedMesh("the model");

            for (Vec3 corner : List.of(Vec3.ZERO, Vec3.RIGHT, Vec3.UP.times(2))) {
                Vec3 expected = Vec3.of(world.transformPosition(corner.mutable()));
                assertThat(vertices(merged)).as("seed %d", seed).anyMatch(vertex -> vertex.distance(expected) < 1e-3);
            }
            Vec3 front = Vec3.of(world.normal().transformDirection(new Vector3d(0, 0, 1)));
            assertThat(triangle(merged, 0).normal().dot(front.normalised()))
                    .as("the front, seed %d", seed)
                    .isGreaterThan(0.999);
        }
    }

    private static Vector3d pick(TestRandom random, List<String> properties, String name) {
        Vec3 value = name.endsWith("Rotation")
                ? random.vector(-180, 180)
                : name.endsWith("Scaling") ? random.vector(0.5, 2).times(random.signs()) : random.vector(-3, 3);
        properties.add(name + ": " + value.x() + " " + value.y() + " " + value.z());
        return value.mutable();
    }

    private static Matrix4d rotation(Vector3d degrees, String order) {
        Matrix4d matrix = new Matrix4d();
        for (int i = 2; i >= 0; i--) {
            int axis = order.charAt(i) - 'x';
            matrix.rotate(Math.toRadians(degrees.get(axis)), new Vector3d().setComponent(axis, 1));
        }
        return matrix;
    }

    @Test
    void theOriginIsTheRotationPivot() throws Exception {
        FbxNode door = nodes(
                        new FbxBuilder().triangle(1, "Door", 0, "RotationPivot: 1 0 0", "ScalingPivot: 1 0 0"),
                        FbxFile.Settings.DEFAULTS)
                .get(0);

        assertThat(door.position()).isEqualTo(new Vec3(-1, 0, 0));
        assertThat(vertices(door)).containsExactlyInAnyOrder(Vec3.RIGHT, Vec3.ZERO, new Vec3(1, 2, 0));
    }

    /** Maya writes this for a file in metres: a scale of 0.01, and a rotation pivot that has been scaled already. */
    @Test
    void theScalingOffsetIsTakenFromTheOrigin() throws Exception {
        FbxNode chair = nodes(
                        new FbxBuilder()
                                .triangle(
                                        1,
                                        "Chair",
                                        0,
                                        "Lcl Scaling: 0.01 0.01 0.01",
                                        "RotationPivot: 0 0.02 0",
                                        "ScalingPivot: 0 2 0",
                                        "ScalingOffset: 0 -1.98 0"),
                        FbxFile.Settings.DEFAULTS)
                .get(0);

        assertThat(chair.position()).isEqualTo(new Vec3(0, 0.02, 0));
        assertThat(vertices(chair).get(0).distance(new Vec3(0, -2, 0))).isLessThan(1e-6);
    }

    @Test
    void theOriginIsScaledAboutTheScalingPivot() throws Exception {
        FbxNode arm = nodes(
                        new FbxBuilder().triangle(1, "Arm", 0, "RotationPivot: 0 2 0", "Lcl Scaling: 0.5 0.5 0.5"),
                        FbxFile.Settings.DEFAULTS)
                .get(0);

        assertThat(arm.position()).isEqualTo(new Vec3(0, 1, 0));
        assertThat(vertices(arm)).contains(new Vec3(0, -2, 0));
    }

    @Test
    void aPreRotationCountsOnlyWhileRotationIsActive() throws Exception {
        assertThat(nodes(
                        new FbxBuilder()
                                .node(1, "Off", "Null", 0, "PreRotation: -90 0 0")
                                .node(2, "On", "Null", 0, "PreRotation: -90 0 0", "RotationActive: 1"),
                        FbxFile.Settings.DEFAULTS))
                .extracting(FbxNode::rotation)
                .containsExactly(Vec3.ZERO, new Vec3(270, 0, 0));
    }

    @Test
    void aZUpFileHasItsTopNodesTurnedUnlessTheConversionIsBaked() throws Exception {
        FbxBuilder file = new FbxBuilder().zUp().triangle(1, "Wall", 0, "Lcl Translation: 1 2 3", "Lcl Scaling: 4 5 6");

        FbxNode turned = nodes(file, FbxFile.Settings.DEFAULTS).get(0);
        assertThat(List.of(turned.position(), turned.rotation(), turned.scale()))
                .containsExactly(new Vec3(-1, 3, -2), new Vec3(270, 0, 0), new Vec3(4, 5, 6));
        assertThat(vertices(turned)).contains(new Vec3(-1, 0, 0), new Vec3(0, 2, 0));

        FbxNode baked = nodes(file, new FbxFile.Settings(1, true, true)).get(0);
        assertThat(List.of(baked.position(), baked.rotation(), baked.scale()))
                .containsExactly(new Vec3(1, 3, 2), Vec3.ZERO, new Vec3(4, 6, 5));
        assertThat(vertices(baked)).contains(new Vec3(1, 0, 0), new Vec3(0, 0, 2));
    }

    @Test
    void theScaleFactorMovesVerticesAndPositionsButNoScale() throws Exception {
        FbxNode node = nodes(
                        new FbxBuilder()
                                .settings("UnitScaleFactor: 2.54")
                                .triangle(1, "A", 0, "Lcl Translation: 0 1 0"),
                        new FbxFile.Settings(3, false, false))
                .get(0);

        assertThat(List.of(node.position(), node.scale())).containsExactly(new Vec3(0, 3, 0), Vec3.ONE);
        assertThat(vertices(node)).contains(new Vec3(0, 6, 0));
    }

    @Test
    void aDoorwayInAConcaveFaceStaysOpen() throws Exception {
        double[] arch = {0, 0, 0, 1, 0, 0, 1, 2, 0, 2, 2, 0, 2, 0, 0, 3, 0, 0, 3, 3, 0, 0, 3, 0};
        Mesh mesh = read(
                        new FbxBuilder()
                                .node(1, "Arch", "Mesh", 0)
                                .geometry(2, 1, arch, new int[] {0, 1, 2, 3, 4, 5, 6, ~7, 0, ~1}),
                        Form.TEXT)
                .mergedMesh("the arch");

        double area = IntStream.range(0, mesh.triangleCount())
                .mapToObj(i -> triangle(mesh, i))
                .mapToDouble(face ->
                        face.b().minus(face.a()).cross(face.c().minus(face.a())).length() / 2)
                .sum();
        assertThat(area).isEqualTo(3 * 3 - 1 * 2);
    }

    @Test
    void nodesShareAMeshUnlessTheirPivotsDiffer() throws Exception {
        List<FbxNode> nodes = nodes(
                new FbxBuilder()
                        .triangle(1, "A", 0)
                        .node(3, "B", "Mesh", 0, "Lcl Translation: 5 0 0")
                        .connect(2, 3)
                        .node(4, "C", "Mesh", 0, "RotationPivot: 5 0 0")
                        .connect(2, 4),
                FbxFile.Settings.DEFAULTS);

        assertThat(nodes.get(0).mesh())
                .isEqualTo(nodes.get(1).mesh())
                .isNotEqualTo(nodes.get(2).mesh());
    }

    @Test
    void skinsCurvedSurfacesAndMeshesWithoutFacesAreListed() throws Exception {
        Model model = read(
                new FbxBuilder()
                        .triangle(1, "Body", 0)
                        .skin(3, 2)
                        .node(4, "Dome", "NurbsSurface", 0)
                        .node(5, "Wire", "Mesh", 0)
                        .geometry(6, 5, FbxBuilder.corners(), new int[] {0, ~1}),
                Form.BINARY_7400);

        assertThat(model.skipped())
                .extracting(SkippedItem::item)
                .containsExactly(
                        "The skin and blend shapes of \"Body\"", "The NURBS surface \"Dome\"", "The mesh of \"Wire\"");
    }

    @ParameterizedTest
    @EnumSource
    void aFileThatIsCutAnywhereBeforeItsEndIsRefused(Form form) throws Exception {
        byte[] whole = new FbxBuilder().triangle(1, "A", 0).bytes(form);
        // The last bytes are only the end of a list, or of a line.
        for (int length = 0; length < whole.length - (form == Form.TEXT ? 3 : 25); length += 3) {
            Path cut = save(Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> FbxFile.read(cut, Progress.NONE), "%d bytes", length)
                    .isInstanceOf(FileException.class)
                    .hasMessageMatching(".*(cut short|is empty|not an FBX file).*");
        }
    }

    @Test
    void whatIsWrongWithAFileIsNamed() throws Exception {
        String text = new String(new FbxBuilder().triangle(1, "A", 0).bytes(Form.TEXT), StandardCharsets.UTF_8);
        byte[] oldBinary = new FbxBuilder().bytes(Form.BINARY_7400);
        oldBinary[23] = (byte) 6100;
        oldBinary[24] = (byte) (6100 >> 8);

        assertRefused(oldBinary, "FBX 6.*Export it again as FBX 2011 or later");
        assertRefused("Kaydara FBX Binary  \0\u001a\1\0\0\u0017p", "FBX 6");
        assertRefused(text.replace("FBXVersion: 7400", "FBXVersion: 6100"), "FBX 6");
        assertRefused(text.replace("Objects:", "<<<<<<< HEAD\nObjects:"), "line \\d+.*merge conflict");
        assertRefused(text.replace("Normals:", "\n<<<<<<< HEAD\nNormals:"), "merge conflict");
        assertRefused(text.replace("1, -3", "7, -3"), "\"A\" has a face with a vertex that does not exist");
        assertRefused(text.replace("1, -3", "1, 2"), "face that never ends");
        assertRefused(text.replace("2.0", "NaN"), "not a finite number");
        assertRefused(text.replace("2.0", "two"), "\"two\" in an array is not a number");
        assertRefused(text.replace("*9", "*12"), "fewer than the 12 numbers");
        assertRefused(text.replace("*9", "*6"), "more than the 6 numbers");
        assertRefused(text.replace("100.0", "0"), "unit");
        assertRefused("version https://git-lfs.github.com/spec/v1\n", "Git LFS");
        assertRefused(new FbxBuilder().node(1, "A", "Null", 0).bytes(Form.TEXT), "no faces");
    }

    private void assertRefused(String text, String cause) throws IOException {
        assertRefused(text.getBytes(StandardCharsets.UTF_8), cause);
    }

    private void assertRefused(byte[] bytes, String cause) throws IOException {
        Path file = save(bytes);
        assertThatThrownBy(() -> FbxFile.read(file, Progress.NONE))
                .isInstanceOf(FileException.class)
                .hasMessageMatching("(?s).*model\\.fbx.*" + cause + ".*");
    }
}
