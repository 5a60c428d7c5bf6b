package dev.sightline.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ShapeTest {
    private static Shape shape(TestRandom random) {
        return Scenes.of(List.of(random.solid("it", "Wall", random.vector(-1, 1))))
                .body(0)
                .orElseThrow()
                .shape();
    }

    private static double distanceTo(Shape shape, Vec3 point) {
        return shape.nearest(point).distance(point);
    }

    @Property(seed = "1", tries = 400)
    void aRayHitsWhereSteppingByDistanceFirstArrives(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Shape shape = shape(random);
        Vec3 from = random.direction().times(9);
        Ray ray = new Ray().set(from, random.vector(-1, 1).minus(from).normalised());
        double stepped = 0;
        for (int step = 0; step < 20_000 && stepped < 30 && distanceTo(shape, ray.at(stepped)) > 1e-8; step++) {
            stepped += distanceTo(shape, ray.at(stepped));
        }
        double cast = shape.cast(ray, 30);
        assertThat(Math.min(cast, 30)).isCloseTo(Math.min(stepped, 30), within(1e-4));
    }

    @Property(seed = "2", tries = 400)
    void aConvexShapeTouchesABoxExactlyWhenSteppingBetweenThemMeets(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Shape shape = shape(random);
        Box box = new Box(random.vector(-2.5, 2.5), Basis.ofEuler(random.vector(0, 360)), random.vector(0.1, 1.5));
        List<UnaryOperator<Vec3>> pieces = shape instanceof MeshInstance mesh
                ? IntStream.range(0, 8)
                        .<UnaryOperator<Vec3>>mapToObj(i -> mesh.triangle(i)::nearest)
                        .toList()
                : List.of(shape::nearest);
        double least = Double.POSITIVE_INFINITY;
        for (UnaryOperator<Vec3> nearest : pieces) {
            Vec3 point = box.center();
            for (int step = 0; step < 2000; step++) {
                point = box.nearest(nearest.apply(point));
            }
            least = Math.min(least, nearest.apply(point).distance(point));
        }
        Assume.that(least < 1e-9 || least > 0.01);
        assertThat(shape.touches(box)).isEqualTo(least < 1e-9);
    }

    @Test
    void aRayThatOnlyGrazesCountsAsAHit() {
        Ray alongTheTop = new Ray().set(new Vec3(0, 1, -5), Vec3.FORWARD);
        assertThat(new Box(Vec3.ZERO, Basis.WORLD, Vec3.ONE).cast(alongTheTop, 10))
                .isCloseTo(4, within(1e-6));
        assertThat(Capsule.sphere(Vec3.ZERO, 1).cast(alongTheTop, 10)).isCloseTo(5, within(1e-3));
    }

    @Test
    void positiveYawTurnsRightAndPositivePitchLooksDown() {
        assertThat(Basis.ofEuler(new Vec3(0, 90, 0)).forward()).isEqualTo(Vec3.RIGHT);
        assertThat(Basis.ofEuler(new Vec3(90, 0, 0)).forward()).isEqualTo(new Vec3(0, -1, 0));
        assertThat(Basis.ofEuler(new Vec3(20, 130, 310)).roundedEuler()).isEqualTo(new Vec3(20, 130, 310));
    }
}
