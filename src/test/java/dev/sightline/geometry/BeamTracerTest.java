package dev.sightline.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.TestMeshes;
import dev.sightline.TestRandom;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Casting many single rays is the slow twin. */
class BeamTracerTest {
    private static final Vec3 EYE = new Vec3(0, 1.6, 0);
    private static final Capsule PERSON = new Capsule(new Vec3(0, 0.9, 8), Basis.WORLD, 0.6, 0.3);
    private static final double GAP = 0.002;

    private final BeamTracer tracer = new BeamTracer();

    private static BeamTracer.Occluders among(List<? extends Shape> shapes) {
        return (ray, limit) -> shapes.stream()
                .filter(shape -> shape.cast(ray, limit) != Ray.MISS)
                .findFirst()
                .orElse(null);
    }

    private boolean hidesPerson(Shape... shapes) {
        return tracer.isHidden(EYE, PERSON, GAP, among(List.of(shapes)));
    }

    private static MeshInstance placed(Mesh mesh, Vec3 position, Vec3 rotation, Vec3 scale) {
        return MeshInstance.of(mesh, Pose.ORIGIN.child(position, rotation, scale), Vec3.ZERO);
    }

    @Test
    void twoWallsHideAPersonIfTheyMeetButNotIfAHairWouldFitBetween() {
        Box left = TestMeshes.box(-3, 0, 4, 0, 3, 4.2);
        assertThat(hidesPerson(left, TestMeshes.box(0, 0, 4, 3, 3, 4.2))).isTrue();
        assertThat(hidesPerson(left, TestMeshes.box(1e-5, 0, 4, 3, 3, 4.2))).isFalse();
        assertThat(hidesPerson(left)).isFalse();
    }

    @Test
    void aWallOfManyTrianglesTakesOneRay() {
        MeshInstance wall = placed(
                TestMeshes.tessellatedBox(new Vec3(6, 3, 0.2), 0.1), new Vec3(0, 1.5, 7), new Vec3(0, 25, 0), Vec3.ONE);
        AtomicInteger rays = new AtomicInteger();
        assertThat(tracer.isHidden(EYE, PERSON, GAP, (ray, limit) -> {
                    rays.incrementAndGet();
                    return among(List.of(wall)).findAny(ray, limit);
                }))
                .isTrue();
        assertThat(rays).hasValue(1);
    }

    @Test
    void oneMissingCellOfAWallIsNoticed() {
        for (boolean isWhole : List.of(true, false)) {
            Mesh sheet = TestMeshes.sheet(
                    61, (i, j) -> new Vec3(0.05 * i - 1.5, 0.05 * j, 0), (i, j) -> isWhole || i != 31 || j != 28);
            assertThat(hidesPerson(placed(sheet, new Vec3(0, 0, 4), Vec3.ZERO, Vec3.ONE)))
                    .isEqualTo(isWhole);
        }
    }

    @Test
    void aWallThatThePersonReachesThroughHidesNothing() {
        assertThat(hidesPerson(TestMeshes.box(-3, -1, 7.75, 3, 3, 7.8))).isFalse();
    }

    private static Shape randomOccluder(TestRandom random, Vec3 position) {
        Vec3 rotation = random.nextBoolean() ? Vec3.ZERO : random.vector(0, 360);
        Vec3 size = random.vector(0.3, 3);
        return switch (random.below(6)) {
            case 0 -> new Capsule(position, Basis.ofEuler(rotation), random.below(2) * size.y(), size.x() / 2);
            case 1 -> placed(TestRandom.ROCK, position, rotation, size.times(random.signs()));
            case 2 -> placed(TestMeshes.tessellatedBox(size, 0.4), position, rotation, Vec3.ONE);
            case 3 ->
                placed(
                        TestMeshes.sheet(
                                9,
                                (i, j) -> new Vec3(i - 4, j - 4, 0).plus(random.vector(-0.6, 0.6)),
                                (i, j) -> random.below(12) > 0),
                        position,
                        rotation,
                        Vec3.ONE.times(0.5));
            case 4 ->
                placed(
                        new Mesh(TestMeshes.hillField(17)),
                        position.plus(-4, 0, -4),
                        Vec3.ZERO,
                        new Vec3(0.008, 0.05, 0.008));
            default -> new Box(position, Basis.ofEuler(rotation), size.times(0.5));
        };
    }

    @Test
    void everyRayThatItCallsStoppedIsStopped() {
        int hidden = 0;
        int stopped = 0;
        for (int seed = 0; seed < Integer.getInteger("seeds", 600); seed++) {
            TestRandom random = new TestRandom(seed);
            Vec3 center = EYE.plusScaled(random.direction(), random.between(1, 12));
            Basis axes = Basis.ofEuler(random.vector(0, 360));
            Shape target = random.nextBoolean()
                    ? new Capsule(center, axes, random.between(0, 0.7), 0.3)
                    : new Box(center, axes, random.vector(0, 0.6));
            List<Shape> occluders = Stream.generate(() -> randomOccluder(
                            random, EYE.lerp(center, random.between(0, 1.1)).plus(random.vector(-1, 1))))
                    .limit(1 + random.below(4))
                    .toList();
            boolean isHidden = tracer.isHidden(EYE, target, GAP, among(occluders));
            hidden += isHidden ? 1 : 0;
            Ray ray = Ray.forSight();
            for (int i = 0; i < 400; i++) {
                Vec3 aim = center.plus(random.vector(-1, 1));
                ray.aim(EYE, aim.x(), aim.y(), aim.z());
                double distance = target.cast(ray, Double.MAX_VALUE);
                if (distance != Ray.MISS && (isHidden || tracer.isStopped(ray))) {
                    stopped += isHidden ? 0 : 1;
                    assertThat(among(occluders).findAny(ray, Math.max(0, distance - GAP / 2)))
                            .as("seed %s", seed)
                            .isNotNull();
                }
            }
        }
        assertThat(hidden).isGreaterThan(100);
        assertThat(stopped).isGreaterThan(1000);
    }
}
