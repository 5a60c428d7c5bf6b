package dev.sightline.ui.lod;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.TestMeshes;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class LodTreeTest {
    private static final MeshInstance HILLS = placed(TestMeshes.terrain(193, TestMeshes::hills));
    private static final LodTree TREE = new LodTree(List.of(HILLS));

    private static MeshInstance placed(Mesh mesh) {
        return MeshInstance.of(mesh, Pose.ORIGIN, Vec3.ZERO);
    }

    private static MeshInstance surfaceOf(LodTree.Node node) {
        return MeshInstance.of(
                node.triangles().toMesh(), Pose.ORIGIN, node.tree().origin());
    }

    private static Stream<LodTree.Node> nodesUnder(LodTree.Node node) {
        return Stream.concat(Stream.of(node), node.children().stream().flatMap(LodTreeTest::nodesUnder));
    }

    private static List<LodTree.Node> select(LodTree tree, ToDoubleFunction<Aabb> pixelsPerMetre) {
        return LodSelector.select(List.of(tree), pixelsPerMetre).get(0);
    }

    private static int triangleCount(List<LodTree.Node> nodes) {
        return nodes.stream().mapToInt(LodTree.Node::triangleCount).sum();
    }

    @Test
    void noNodeStraysFurtherFromTheRealSurfaceThanItsErrorSays() {
        Vector3d nearest = new Vector3d();
        nodesUnder(TREE.root()).forEach(node -> {
            MeshInstance surface = surfaceOf(node);
            for (int i = 0; i < surface.mesh().triangleCount(); i += 7) {
                Triangle triangle = surface.triangle(i);
                Vec3 middle = triangle.a().plus(triangle.b()).plus(triangle.c()).times(1 / 3.0);
                assertThat(HILLS.nearest(middle.x(), middle.y(), middle.z(), nearest))
                        .isLessThan(node.error() + 1e-4);
            }
        });
    }

    @Test
    void aMixOfLevelsIsExactNearTheEyeAndHasNoCracks() {
        List<LodTree.Node> nodes = select(TREE, bounds -> 40 / bounds.distanceTo(-90, 0, -90));
        assertThat(triangleCount(nodes)).isLessThan(HILLS.mesh().triangleCount() / 2);
        Set<List<Vec3>> unmatched = new HashSet<>();
        for (LodTree.Node node : nodes) {
            IndexedTriangles mesh = node.triangles();
            for (int corner = 0; corner < 3 * mesh.triangleCount(); corner++) {
                Vec3 from = mesh.vertex(mesh.vertexOf(corner / 3, corner % 3));
                Vec3 to = mesh.vertex(mesh.vertexOf(corner / 3, (corner + 1) % 3));
                if (!unmatched.remove(List.of(to, from))) {
                    unmatched.add(List.of(from, to));
                }
            }
        }
        assertThat(unmatched.stream().flatMap(List::stream))
                .as("the ends of open edges, which belong on the rim")
                .allMatch(end -> Math.max(Math.abs(end.x()), Math.abs(end.z())) >= 95);
        List<LodTree.Node> near = select(TREE, bounds -> bounds.distanceTo(-90, bounds.minY(), -90) == 0 ? 100 : 0);
        assertThat(near).anyMatch(node -> node.children().isEmpty());
        assertThat(near.stream().filter(node -> node.bounds().minX() >= 0))
                .noneMatch(node -> node.children().isEmpty());
    }

    @Test
    void aFinelyDividedThinWallKeepsItsDoorwayAtEveryLevel() {
        // The two faces of a wall 16 m square and 4 cm thick, with a doorway of 1 × 2 m.
        LodTree tree = new LodTree(DoubleStream.of(0, 0.04)
                .mapToObj(z -> placed(TestMeshes.sheet(
                        129, (i, j) -> new Vec3(i / 8.0, j / 8.0, z), (i, j) -> i < 40 || i >= 48 || j >= 16)))
                .toList());
        for (double pixelsPerMetre : new double[] {2, 10, 100}) {
            List<LodTree.Node> nodes = select(tree, bounds -> pixelsPerMetre);
            List<MeshInstance> drawn =
                    nodes.stream().map(LodTreeTest::surfaceOf).toList();
            assertThat(triangleCount(nodes)).isLessThan(2000);
            for (double x = 0.25; x < 16; x += 0.5) {
                for (double y = 0.25; y < 16; y += 0.5) {
                    Ray ray = new Ray().set(new Vec3(x, y, -1), Vec3.FORWARD);
                    assertThat(drawn.stream().anyMatch(mesh -> mesh.cast(ray, 2) != Ray.MISS))
                            .as("wall at %s, %s", x, y)
                            .isEqualTo(x < 5 || x > 6 || y > 2);
                }
            }
        }
    }

    @Test
    void trianglesThatAllCoincideOrHaveNoAreaStillMakeATree() {
        LodTree tree = new LodTree(List.of(placed(TestMeshes.sheet(65, (i, j) -> Vec3.ONE, (i, j) -> true))));
        assertThat(tree.root().triangleCount()).isZero();
    }

    @Test
    void theCacheKnowsAnUnchangedMeshButNotAMovedOne() {
        Mesh mesh = TestMeshes.terrain(33, TestMeshes::hills);
        LodCache cache = new LodCache();
        LodTree tree = cache.treeOf(List.of(placed(mesh)), UnaryOperator.identity());
        assertThat(cache.treeOf(List.of(placed(mesh)), UnaryOperator.identity()))
                .isSameAs(tree);
        assertThat(cache.treeOf(List.of(placed(mesh).translated(Vec3.UP)), UnaryOperator.identity()))
                .isNotSameAs(tree);
    }
}
