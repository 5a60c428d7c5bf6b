package dev.sightline.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import java.util.List;
import org.junit.jupiter.api.Test;

class SweepAndDistanceTest {
    private static final Box UNIT_BOX = new Box(Vec3.ZERO, Basis.WORLD, Vec3.ONE.times(0.5));

    private static Shape shape(TestRandom random, double spread) {
        return Scenes.of(List.of(random.solid("it", "Wall", random.vector(-spread, spread))))
                .body(0)
                .orElseThrow()
                .shape();
    }

    @Test
    void aSweptSphereStopsWhereSteppingByDistanceFirstTouches() {
        int hits = 0;
        for (int seed = 0; seed < 1000; seed++) {
            TestRandom random = new TestRandom(seed);
            Shape shape = shape(random, 1);
            Vec3 from = random.direction().times(random.between(0, 6));
            Vec3 direction = random.vector(-2, 2).minus(from).normalised();
            double radius = random.between(0.01, 1);
            double limit = random.between(1, 9);
            boolean backFaces = random.nextBoolean();
            double expected = SlowGeometry.sweep(shape, from, direction, radius, limit, backFaces);
            double found = new SphereSweep()
                    .set(new Ray().set(from, direction).hitsBackFaces(backFaces), radius, limit)
                    .cast(shape);
            assertThat(Math.min(found, 99)).as("seed %d", seed).isCloseTo(Math.min(expected, 99), within(1e-5));
            hits += found == Ray.MISS ? 0 : 1;
        }
        assertThat(hits).isBetween(200, 800);
    }

    @Test
    void aSphereThatOnlyGrazesABoxHitsIt() {
        SphereSweep sweep = new SphereSweep();
        assertThat(sweep.set(new Ray().set(new Vec3(1, 0, -5), Vec3.FORWARD), 0.5, 9)
                        .cast(UNIT_BOX))
                .isCloseTo(4.5, within(1e-3));
        assertThat(sweep.set(new Ray().set(new Vec3(1.0001, 0, -5), Vec3.FORWARD), 0.5, 9)
                        .cast(UNIT_BOX))
                .isEqualTo(Ray.MISS);
    }

    @Test
    void theGapBetweenSolidsIsWhereAlternatingProjectionsEnd() {
        int overlapping = 0;
        ConvexDistance distance = new ConvexDistance();
        for (int seed = 0; seed < 1500; seed++) {
            TestRandom random = new TestRandom(seed);
            Shape a = shape(random, 1.5);
            Shape b = shape(random, 1.5);
            double gap = distance.between(a, b);
            assertThat(gap).as("seed %d", seed).isCloseTo(SlowGeometry.distance(a, b), within(1e-4));
            overlapping += gap == 0 ? 1 : 0;
        }
        assertThat(overlapping).isBetween(300, 1200);
    }

    @Test
    void alignedSolidsThatTouchOrHoldEachOtherHaveNoGap() {
        ConvexDistance distance = new ConvexDistance();
        Shape rock = MeshInstance.of(TestRandom.ROCK, Pose.ORIGIN, Vec3.ZERO);
        assertThat(distance.between(rock, Capsule.sphere(Vec3.ZERO, 0.01))).isZero();
        for (double x = -1.5; x <= 1.5; x += 0.25) {
            for (double y = -1.5; y <= 1.5; y += 0.25) {
                for (double z = -1.5; z <= 1.5; z += 0.25) {
                    Vec3 offset = new Vec3(x, y, z);
                    assertThat(distance.between(UNIT_BOX, UNIT_BOX.translated(offset)))
                            .as("a box at %s", offset)
                            .isCloseTo(new Aabb(-1, -1, -1, 1, 1, 1).distanceTo(x, y, z), within(1e-9));
                    assertThat(distance.between(UNIT_BOX, new Capsule(offset, Basis.WORLD, 0.5, 0.25)))
                            .as("a capsule at %s", offset)
                            .isCloseTo(
                                    Math.max(0, new Aabb(-0.5, -1, -0.5, 0.5, 1, 0.5).distanceTo(x, y, z) - 0.25),
                                    within(1e-9));
                }
            }
        }
    }
}
