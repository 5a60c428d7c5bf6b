package dev.sightline.io.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.TestRandom;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConvexHullTest {
    @Test
    void aHullIsClosedAndHoldsEveryVertexOfCloudsAndOfLattices() throws Exception {
        TestRandom random = new TestRandom(3);
        for (int round = 0; round < 40; round++) {
            IndexedMeshBuilder builder = new IndexedMeshBuilder("cloud");
            for (int i = 0; i < 30; i++) {
                int[] corners = new int[3];
                for (int corner = 0; corner < 3; corner++) {
                    corners[corner] = builder.addVertex(
                            round % 2 == 0
                                    ? random.vector(-3, 3)
                                    : new Vec3(random.below(3), random.below(3), random.below(3)));
                }
                builder.addTriangle(corners[0], corners[1], corners[2]);
            }
            Mesh cloud = builder.build().orElseThrow();
            Mesh hull = ConvexHull.of(cloud);
            assertThat(hull.triangleCount())
                    .as("Euler's count for a closed surface")
                    .isEqualTo(2 * hull.vertexCount() - 4);
            for (int face = 0; face < hull.triangleCount(); face++) {
                Vec3 a = hull.vertex(hull.vertexOf(face, 0));
                Vec3 normal = hull.vertex(hull.vertexOf(face, 1))
                        .minus(a)
                        .cross(hull.vertex(hull.vertexOf(face, 2)).minus(a))
                        .normalised();
                assertThat(IntStream.range(0, cloud.vertexCount())
                                .mapToDouble(i -> normal.dot(cloud.vertex(i).minus(a)))
                                .max()
                                .orElseThrow())
                        .isLessThan(1e-4);
            }
        }
    }
}
