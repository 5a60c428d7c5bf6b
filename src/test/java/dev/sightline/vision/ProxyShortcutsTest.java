package dev.sightline.vision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The slow twin of a proxy's shortcuts is {@code precise} with its evidence on, which casts every sample and skips nothing. */
class ProxyShortcutsTest {
    private static Level cluttered(TestRandom random) {
        Collider body = random.below(4) > 0
                ? Collider.of(Collider.Type.CAPSULE)
                        .with(Collider.RADIUS, random.between(0.15, 0.5))
                        .with(Collider.HEIGHT, random.between(0.8, 2.2))
                : random.collider();
        List<Entity> entities = new ArrayList<>(List.of(
                TestRandom.guard(random.sensor().with(Sensor.EYE_OFFSET, new Vec3(0, random.between(0, 3), 0))),
                Entity.of("player")
                        .with(Entity.LAYER, "Player")
                        .with(Entity.ROTATION, random.nextBoolean() ? Vec3.ZERO : random.vector(0, 360))
                        .with(Entity.COLLIDER, body)));
        for (int i = 0; i < 12; i++) {
            entities.add(random.solid("wall-" + i, "Wall", random.vector(-9, 9).withY(random.between(-1, 1))));
        }
        return Scenes.of(entities);
    }

    private static boolean isSeenByEverySample(SensorView view, Target target) {
        Candidate candidate = new Candidate().set(target);
        PreciseMethod method = new PreciseMethod(
                new LineOfSightTester(), VisionScanner.FULL_SAMPLES, VolumeOverlapSearch.MIN_CELL_RADIUS);
        return method.judge(view, candidate, new EvidenceRecorder(view, candidate)) == Reason.SEEN;
    }

    @Test
    void aProxyIsSeenWhereCastingEverySampleSeesIt() {
        int inPlainView = 0;
        int seen = 0;
        for (int seed = 0; seed < Integer.getInteger("seeds", 60); seed++) {
            TestRandom random = new TestRandom(seed);
            SensorView view = Scenes.firstSensor(cluttered(random));
            List<Target> targets = view.targets();
            ProxyScan scan = new VisionScanner().proxyScan(view);
            PlainViewCheck plainView = new PlainViewCheck(view);
            Vec3 offset = Vec3.ZERO;
            for (int i = 0; i < 80; i++) {
                // The caches are at work only along a row of neighbouring positions.
                offset = i % 10 == 0
                        ? new Vec3(random.between(-6, 4), random.between(0, 1), random.between(0, 9))
                        : offset.plus(0.25, 0, 0);
                boolean expected = isSeenByEverySample(view, targets.get(0).translated(offset));
                assertThat(scan.isAnySeen(targets, offset))
                        .as("seed %s at %s", seed, offset)
                        .isEqualTo(expected);
                seen += expected ? 1 : 0;
                inPlainView += plainView.shows(targets.get(0), offset) ? 1 : 0;
            }
        }
        assertThat(inPlainView).isBetween(300, seen - 300);
    }

    /** The test rests on this, and a slit can show no less of a target than such a ball. */
    @Property(seed = "1", tries = 300)
    void severalSamplesHitEachBallThatStandsForATarget(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Box box = new Box(Vec3.ZERO, Basis.ofEuler(random.vector(0, 360)), random.vector(0.1, 1));
        double radius = PlainViewCheck.ballRadius(box);
        Vec3 eye = random.direction()
                .times(box.halfExtents().length()
                        * PlainViewCheck.MIN_DISTANCE
                        * random.oneOf(List.of(1.0, 1.5, 20.0)));
        Capsule ball = Capsule.sphere(
                box.axes()
                        .up()
                        .times(random.between(-1, 1)
                                * Math.max(0, box.halfExtents().y() - radius)),
                radius);
        SolidAngleSampler sampler = new SolidAngleSampler();
        sampler.fit(eye, box);
        Ray ray = new Ray();
        long hits = IntStream.range(0, VisionScanner.FULL_SAMPLES)
                .filter(sample -> sampler.aim(ray, eye, sample) > 0 && ball.cast(ray, Double.MAX_VALUE) != Ray.MISS)
                .count();
        assertThat(hits).isGreaterThan(10);
    }
}
