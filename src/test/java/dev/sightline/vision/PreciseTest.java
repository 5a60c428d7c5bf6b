package dev.sightline.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PreciseTest {
    private static void assertMeetsAccuracyGuarantees(Level level) {
        SensorView view = Scenes.firstSensor(level);
        Target target = view.targets().get(0);
        Assume.that(target.bodies().stream().noneMatch(view::isEyeInside));
        double truth = DenseSampling.visibleFraction(view, target, 40_000);
        Verdict verdict = new VisionScanner().explain(view).get(0);
        assertThat(verdict.visibleFraction()).isCloseTo(truth, within(0.05));
        assertThat(verdict.seen() || truth < 0.05)
                .as("a target that shows 5% is never missed")
                .isTrue();
        verdict.sighting()
                .ifPresent(sighting -> assertThat(sighting.passed())
                        .as("nothing hides the point called visible")
                        .noneMatch(passed -> level.id(passed.entity()).startsWith("wall")));
        assertThat(new VisionScanner().seen(view).isEmpty())
                .as("stopping early changes no answer")
                .isNotEqualTo(verdict.seen());
    }

    @Property(seed = "1", tries = 200)
    void theFractionAgreesWithDenseSampling(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Vec3 position = new Vec3(random.between(-4, 4), random.between(-2, 2), random.between(0, 9));
        List<Entity> entities = new ArrayList<>(List.of(
                TestRandom.guard(random.sensor().with(Sensor.TARGETS, List.of("target"))),
                random.solid("target", "Player", position)));
        for (int limb = random.below(3); limb > 0; limb--) {
            entities.add(
                    random.solid("limb" + limb, "Player", random.vector(-1, 1)).with(Entity.PARENT, "target"));
        }
        for (int wall = random.below(4); wall > 0; wall--) {
            entities.add(random.solid(
                            "wall" + wall,
                            "Wall",
                            position.times(random.between(0.4, 0.9)).plus(random.vector(-2, 2)))
                    .with(Entity.SCALE, random.vector(0.2, 0.7)));
        }
        assertMeetsAccuracyGuarantees(Scenes.of(entities));
    }

    @Property(seed = "2", tries = 60)
    void aSlantedFenceOfThinBarsDoesNotFoolTheSamples(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        double bar = random.between(0.021, 0.08);
        List<Entity> entities = new ArrayList<>(List.of(
                TestRandom.guard(Sensor.of("eyes").with(Sensor.TARGET_MASK, List.of("Player"))),
                Entity.of("target")
                        .with(Entity.LAYER, "Player")
                        .with(Entity.POSITION, new Vec3(0, 0, 8.5))
                        .with(Entity.COLLIDER, Collider.of(Collider.Type.BOX)),
                Entity.of("fence")
                        .with(Entity.POSITION, new Vec3(0, 0, 7.9))
                        .with(
                                Entity.ROTATION,
                                new Vec3(0, 0, random.oneOf(List.of(0.0, 45.0, 90.0, random.between(0, 180)))))));
        for (double x = -0.8; x < 0.8; x += 2 * bar) {
            entities.add(Entity.of("wall" + x)
                    .with(Entity.PARENT, "fence")
                    .with(Entity.POSITION, new Vec3(x, 0, 0))
                    .with(
                            Entity.COLLIDER,
                            Collider.of(Collider.Type.BOX).with(Collider.SIZE, new Vec3(bar, 3, 0.001))));
        }
        assertMeetsAccuracyGuarantees(Scenes.of(entities));
    }

    @Property(seed = "3", tries = 300)
    void aTargetThatReachesOneCentimetreIntoTheVolumeIsSeen(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Sensor sensor = random.sensor()
                .with(Sensor.ANGLE, random.nextBoolean() ? random.between(0.5, 5) : random.between(5, 340));
        Entity target = random.solid("target", "Player", Vec3.ZERO).with(Entity.SCALE, random.vector(0.5, 3));
        Level atOrigin = Scenes.of(List.of(TestRandom.guard(sensor), target));
        SensorView view = Scenes.firstSensor(atOrigin);
        Vec3 outside = random.direction().times(random.between(3, 20));
        Assume.that(view.signedDistance(outside.x(), outside.y(), outside.z()) > 0);
        Vec3 edge = view.toWorld(view.volume().pullInside(view.toLocal(outside)));
        Vec3 inward = edge.minus(outside).normalised();
        Vec3 reached = edge.plusScaled(inward, 0.01);
        Assume.that(DenseSampling.isInside(sensor, view.toLocal(reached)));
        Vec3 tip = atOrigin.body(1).orElseThrow().shape().nearest(inward.times(1000));

        Verdict verdict = new VisionScanner()
                .explain(Scenes.firstSensor(
                        Scenes.of(List.of(TestRandom.guard(sensor), target.with(Entity.POSITION, reached.minus(tip))))))
                .get(0);
        assertThat(verdict.reason()).isEqualTo(Reason.SEEN);
        assertThat(verdict.visibleFraction()).isPositive();
    }

    @Property(seed = "4", tries = 100)
    void aTargetBehindAWallOfManyPiecesIsNeverSeen(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        List<Entity> entities = new ArrayList<>(List.of(
                TestRandom.guard(random.sensor().with(Sensor.DISTANCE, 20.0)),
                random.solid("target", "Player", new Vec3(0, 0, 9))));
        for (int i = -20; i <= 20; i++) {
            entities.add(Entity.of("wall" + i)
                    .with(Entity.LAYER, "Wall")
                    .with(Entity.POSITION, new Vec3(0.3 * i, 0, 3))
                    .with(
                            Entity.COLLIDER,
                            Collider.of(Collider.Type.BOX).with(Collider.SIZE, new Vec3(0.3, 20, 0.01))));
        }
        assertThat(new VisionScanner()
                        .explain(Scenes.firstSensor(Scenes.of(entities)))
                        .get(0)
                        .visibleFraction())
                .isZero();
    }

    @Property(seed = "5", tries = 150)
    void theOverlapBoxHoldsTheVolumeAndNoSmallerOneWould(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Sensor sensor = random.sensor();
        Volume volume = Volume.of(sensor);
        Aabb box = volume.overlapBox();
        for (int i = 0; i < 1000; i++) {
            Vec3 point = random.direction().times(random.between(0, 2 * volume.distance()));
            boolean inside = DenseSampling.isInside(sensor, point);
            assertThat(volume.contains(point.x(), point.y(), point.z())).isEqualTo(inside);
            assertThat(!inside || box.accepts(Aabb.around(point, Vec3.ZERO))).isTrue();
        }
        Aabb reached = Aabb.around(Vec3.ZERO, Vec3.ZERO);
        for (int yaw = 0; yaw < 360; yaw += 5) {
            for (Vec3 far : List.of(Degrees.heading(yaw), new Vec3(0, Degrees.sin(yaw), Degrees.cos(yaw)))) {
                reached = reached.including(volume.pullInside(far.times(1e4)));
            }
        }
        assertThat(reached.min().distance(box.min()) + reached.max().distance(box.max()))
                .isLessThan(1e-3);
    }
}
