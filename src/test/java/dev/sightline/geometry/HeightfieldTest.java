package dev.sightline.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.TestRandom;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The reference is a scan of every triangle, or the same triangles as a listed mesh. */
class HeightfieldTest {
    static IntStream seeds() {
        return IntStream.range(0, 24);
    }

    private static Mesh randomGround(TestRandom random) {
        int columns = random.oneOf(List.of(2, 3, 6, 17, 23, 33));
        int rows = random.oneOf(List.of(2, 5, 12, 17, 33));
        int roughness = random.oneOf(List.of(1, 3, 3000));
        short[] samples = new short[columns * rows];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) (random.below(roughness) - roughness / 2);
        }
        BitSet holes = new BitSet();
        double holeShare = random.oneOf(List.of(0.0, 0.01, 0.5, 0.99));
        for (int cell = 1; cell < (columns - 1) * (rows - 1); cell++) {
            holes.set(cell, random.between(0, 1) < holeShare);
        }
        return new Mesh(new Heightfield(
                columns, rows, new Vec3(random.oneOf(List.of(0.3, 1.0, 40.0)), 0.001, 0.7), samples, holes));
    }

    /** Half of the points are vertices, where rays graze the most edges and boxes. */
    private static Vec3 pointNear(Mesh mesh, TestRandom random) {
        return mesh.vertex(random.below(mesh.vertexCount()))
                .plus(random.nextBoolean() ? Vec3.ZERO : random.vector(-3, 3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRayHitsWhatAScanOfEveryTriangleHits(int seed) {
        TestRandom random = new TestRandom(seed);
        Mesh mesh = randomGround(random);
        int hits = 0;
        for (int i = 0; i < 600; i++) {
            Vec3 direction = random.oneOf(List.of(
                    random.direction(),
                    random.direction(),
                    new Vec3(0, -1, 0),
                    new Vec3(-1, 0, 0),
                    new Vec3(0, -0.6, 0.8)));
            Vec3 through = i % 10 == 0 ? mesh.vertex(0) : pointNear(mesh, random);
            Ray ray = new Ray()
                    .hitsBackFaces(random.nextBoolean())
                    .set(through.minus(direction.times(random.oneOf(List.of(0.0, 2.0, 30.0)))), direction);
            double limit = random.oneOf(List.of(0.5, 2.0, 100.0, Double.POSITIVE_INFINITY));
            double nearest = Ray.MISS;
            int triangle = -1;
            for (int other = 0; other < mesh.triangleCount(); other++) {
                double distance = mesh.castTriangle(other, ray, limit);
                triangle = distance < nearest ? other : triangle;
                nearest = Math.min(distance, nearest);
            }
            assertThat(mesh.cast(ray, limit)).isEqualTo(nearest);
            assertThat(ray.hitItem()).isEqualTo(triangle);
            assertThat(mesh.cast(ray.anyHit(true), limit) == Ray.MISS).isEqualTo(nearest == Ray.MISS);
            hits += triangle < 0 ? 0 : 1;
        }
        assertThat(hits).isPositive();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyQueryAnswersAsItDoesForTheSameTrianglesInAList(int seed) {
        TestRandom random = new TestRandom(seed);
        Mesh mesh = randomGround(random);
        Pose pose = Pose.ORIGIN.child(random.vector(-9, 9), random.vector(-90, 90), random.vector(0.5, 2));
        MeshInstance ground = MeshInstance.of(mesh, pose, Vec3.ZERO);
        MeshInstance listed = MeshInstance.of(mesh.transformed(new Matrix4x3d()), pose, Vec3.ZERO);
        assertThat(ground.bounds().expanded(1e-9).union(listed.bounds()))
                .isEqualTo(ground.bounds().expanded(1e-9));
        for (int i = 0; i < 60; i++) {
            Vec3 point = pose.transformPoint(pointNear(mesh, random)).plus(random.vector(-0.5, 0.5));
            assertThat(ground.nearest(point)).isEqualTo(listed.nearest(point));
            Box box = new Box(point, Basis.ofEuler(random.vector(0, 360)), random.vector(0.1, 1));
            assertThat(ground.touches(box)).isEqualTo(listed.touches(box));
            assertThat(trianglesTouching(ground, box)).isEqualTo(trianglesTouching(listed, box));
            Ray ray = Ray.forSight().set(point, random.direction());
            assertThat(ground.cast(ray, 50)).isEqualTo(listed.cast(ray, 50));
            assertThat(new SphereSweep().set(ray, 0.3, 10).cast(ground))
                    .isCloseTo(new SphereSweep().set(ray, 0.3, 10).cast(listed), within(1e-5));
        }
    }

    private static Set<Triangle> trianglesTouching(MeshInstance mesh, Box box) {
        Set<Triangle> found = new HashSet<>();
        mesh.anyTriangleNear(box.bounds(), triangle -> {
            if (triangle.touches(box)) {
                found.add(triangle);
            }
            return false;
        });
        return found;
    }

    @Test
    void withAScaleOfZeroItLiesFlatWithoutBeingCopied() {
        Mesh mesh = new Mesh(new Heightfield(2, 2, new Vec3(4, 1, 4), new short[] {0, 9, 3, 7}, new BitSet()));
        MeshInstance flat =
                MeshInstance.of(mesh, Pose.ORIGIN.child(new Vec3(0, 2, 0), Vec3.ZERO, new Vec3(1, 0, 1)), Vec3.ZERO);
        assertThat(flat.mesh()).isSameAs(mesh);
        assertThat(flat.cast(new Ray().set(3, 10, 1, 0, -1, 0), 20)).isCloseTo(8, within(1e-6));
        assertThat(flat.nearest(new Vec3(6, 5, 1)).distance(new Vec3(4, 2, 1))).isLessThan(1e-6);
    }

    @Test
    void aCellFacesUpAndSplitsTowardItsFarCornerUnlessItIsAHole() {
        BitSet holes = new BitSet();
        holes.set(1);
        Mesh mesh = new Mesh(new Heightfield(3, 2, new Vec3(1, 0.5, 1), new short[] {0, 0, 0, 0, 8, 0}, holes));
        Ray ray = new Ray().hitsBackFaces(false);
        assertThat(mesh.triangleCount()).isEqualTo(2);
        // Split the other way, the cell's middle would be at a height of 0.
        assertThat(mesh.cast(ray.set(0.5, 10, 0.5, 0, -1, 0), 20)).isEqualTo(8);
        assertThat(mesh.cast(ray.set(0.75, 10, 0.25, 0, -1, 0), 20)).isEqualTo(9);
        assertThat(mesh.cast(ray.set(0.5, -1, 0.5, 0, 1, 0), 20)).isEqualTo(Ray.MISS);
        assertThat(mesh.cast(ray.set(1.5, 10, 0.5, 0, -1, 0), 20)).isEqualTo(Ray.MISS);
    }
}
