package dev.sightline.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.TestRandom;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** One ray at a time is the slow twin. */
class RayPacketTest {
    private static final int SIZE = RayPacket.CAPACITY;

    private static RayPacket packetToward(Vec3 from, Vec3 center, TestRandom random) {
        double[][] components = new double[3][SIZE];
        for (int i = 0; i < SIZE; i++) {
            Vec3 direction = i % 8 == 0
                    ? random.direction()
                    : center.plus(random.vector(-1.5, 1.5)).minus(from).normalised();
            for (int axis = 0; axis < 3; axis++) {
                components[axis][i] = direction.get(axis);
            }
        }
        RayPacket packet = new RayPacket();
        packet.set(
                from,
                SIZE,
                Vec3.RIGHT.mutable(),
                components[0],
                Vec3.UP.mutable(),
                components[1],
                Vec3.FORWARD.mutable(),
                components[2]);
        return packet;
    }

    @Property(seed = "1", tries = 200)
    void aCapsuleIsHitWhereEachRayAloneHitsIt(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Capsule capsule = new Capsule(
                random.vector(-50, 50),
                Basis.ofEuler(random.vector(0, 360)),
                random.below(4) == 0 ? 0 : random.between(0, 1.5),
                random.between(0.3, 1));
        // Some eyes are inside it, and some are on its axis.
        Vec3 from = capsule.center()
                .plusScaled(
                        random.below(4) == 0 ? capsule.axes().up() : random.direction(),
                        random.oneOf(List.of(0.5, 3.0, 500.0)));
        RayPacket packet = packetToward(from, capsule.center(), random);
        double[] distances = new double[SIZE];
        packet.cast(capsule, new Ray(), distances);
        for (int i = 0; i < SIZE; i++) {
            assertThat(RayPacket.isHit(distances[i]) ? distances[i] : Ray.MISS)
                    .isCloseTo(capsule.cast(packet.load(i, new Ray()), Double.MAX_VALUE), within(1e-7));
        }
    }

    @Property(seed = "1", tries = 200)
    void aBoxStopsTheRaysThatItStopsAlone(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Box box = new Box(random.vector(-50, 50), Basis.ofEuler(random.vector(0, 360)), random.vector(0, 1.5));
        Vec3 from = box.center().plusScaled(random.direction(), random.between(0, 6));
        RayPacket packet = packetToward(from, box.center(), random);
        double[] lengths = DoubleStream.generate(() -> Math.max(0, random.between(-1, 8)))
                .limit(SIZE)
                .toArray();
        double[] gaps = new double[SIZE];
        Arrays.fill(gaps, 1);
        packet.closeGaps(box, lengths, gaps);
        for (int i = 0; i < SIZE; i++) {
            assertThat(gaps[i] == 0).isEqualTo(box.cast(packet.load(i, new Ray()), lengths[i]) != Ray.MISS);
        }
    }
}
