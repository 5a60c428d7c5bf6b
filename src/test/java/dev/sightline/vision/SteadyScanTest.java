package dev.sightline.vision;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.sightline.RandomRules;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SteadyScanTest {
    private static SensorView cluttered(TestRandom random) {
        Sensor sensor = random.anySensor()
                .with(Sensor.MIN_VISIBLE, random.oneOf(List.of(0.0, 0.4)))
                .with(Sensor.MAX_CANDIDATES, random.oneOf(List.of(0L, 0L, 2L)));
        List<Entity> entities = new ArrayList<>(List.of(
                TestRandom.guard(random.nextBoolean() ? sensor : sensor.with(Sensor.TARGETS, List.of("e0", "e2")))));
        for (int i = 0; i < 16; i++) {
            Entity solid = random.solid(
                    "e" + i,
                    i % 2 == 0 ? "Player" : "Wall",
                    random.vector(-8, 8).withY(random.between(-1, 1)));
            entities.add(i == 4 ? solid.with(Entity.PARENT, "e0") : solid);
        }
        return Scenes.firstSensor(Scenes.of(entities));
    }

    private static int scanAll(VisionScanner scanner, SensorView[] views) {
        int seen = 0;
        for (SensorView view : views) {
            seen += scanner.scan(view, false) + scanner.scan(view, true);
        }
        return seen;
    }

    @Test
    void aScannerThatHasGrownAllocatesNothing() {
        SensorView[] views = IntStream.range(0, 340)
                .mapToObj(seed -> seed < 60
                        ? cluttered(new TestRandom(seed))
                        : seed >= 260
                                ? ExposureTest.cluttered(new TestRandom(seed))
                                : Scenes.firstSensor(RandomRules.level(new TestRandom(seed), 3)))
                .toArray(SensorView[]::new);
        VisionScanner scanner = new VisionScanner();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertThat(scanAll(scanner, views)).isGreaterThan(60);
        long least = Long.MAX_VALUE;
        // The JVM itself allocates a little on this thread whenever it swaps compiled code.
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            scanAll(scanner, views);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Property(seed = "1", tries = 150)
    void theShortcutsOfABulkScanChangeNoAnswer(@ForAll long seed) {
        SensorView view = cluttered(new TestRandom(seed));
        VisionScanner scanner = new VisionScanner();
        List<Verdict> seen =
                scanner.explain(view).stream().filter(Verdict::seen).toList();
        assertThat(scanner.seen(view))
                .isEqualTo(seen.stream().map(Verdict::target).toList());
        assertThat(scanner.measure(view).stream().map(VisionScanner.SeenTarget::visibleFraction))
                .containsExactlyElementsOf(
                        seen.stream().map(Verdict::visibleFraction).toList());
    }
}
