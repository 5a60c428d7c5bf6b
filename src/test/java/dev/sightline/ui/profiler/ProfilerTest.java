package dev.sightline.ui.profiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.replay.Frame;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProfilerTest {
    /** Ten guards in a row who look for one player, whom only the first has in range. */
    private static Profile profileOf(String timing) {
        Stream<String> guards = IntStream.range(0, 10)
                .mapToObj(i ->
                        "{'id': 'g%d', 'position': [%d, 0, 0], 'sensors': [{'id': 'eyes', 'targetMask': ['Player'], 'minVisible': 0.1, %s}]}"
                                .formatted(i, 100 * i, timing.replace("#", "" + i % 5)));
        Simulation simulation = new Simulation(Scenes.entities(Stream.concat(
                        guards,
                        Stream.of(
                                "{'id': 'p', 'layer': 'Player', 'position': [0, 0, 10], 'collider': {'type': 'box', 'size': [4, 1, 4]}}"))
                .toArray(String[]::new)));
        return new Profiler()
                .sample(Frame.of(
                        simulation, simulation.start(event -> {}), Set.of(), new VisionScanner(), Progress.NONE));
    }

    @Test
    void eachSensorHasItsOwnTargetsAndRays() {
        assertThat(profileOf("'interval': 0").sensors()).hasSize(10).allSatisfy(cost -> {
            assertThat(cost.candidates()).isEqualTo(cost.entity().equals("g0") ? 1 : 0);
            assertThat(cost.rays() > 100).isEqualTo(cost.entity().equals("g0"));
        });
    }

    @Test
    void theScansOnEachTickFollowTheSchedules() {
        Profile together = profileOf("'interval': 0.1, 'phase': 0");
        assertThat(together.ticks().stream().limit(6).map(Profile.TickLoad::scans))
                .containsExactly(10, 0, 0, 0, 0, 10);
        assertThat(together.describeSavings()).startsWith("Intervals save 80%. All 10 sensors meet on one tick.");
        assertThat(profileOf("'interval': 1, 'phase': 0.#").describeSavings())
                .isEqualTo("Intervals save 98%. Staggering cuts the busiest tick from 10 looks to 2.");
        assertThat(profileOf("'interval': 0").describeSavings()).startsWith("Every sensor looks on every tick.");
        assertThat(profileOf("'enabled': false").sensors()).isEmpty();
    }

    @Test
    void theFrameRateLeavesOutPauses() {
        FrameRate rate = new FrameRate();
        LongStream times = LongStream.concat(
                LongStream.range(0, 8).map(i -> 20 * i), LongStream.range(0, 12).map(i -> 5000 + 50 * i));
        assertThat(times.mapToObj(milliseconds -> rate.recordFrame(milliseconds * 1_000_000))
                        .flatMapToDouble(OptionalDouble::stream)
                        .toArray())
                .containsExactly(20);
    }
}
