package dev.sightline.analysis.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.RandomEncounters;
import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.nav.GridTimeline;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SweepCacheTest {
    private static final int PERIOD = 40;

    /** A camera with a period of 40 ticks, and a cart that crosses its view, or stays far from it. */
    private static Level level(TestRandom random, double cartZ) {
        return Scenes.level("""
                'grid': {'origin': [-6, 0, 0], 'size': [12, 8], 'cellSize': 1, 'obstacleMask': []}, 'entities': [
                {'id': 'camera', 'layer': 'Enemy', 'sensors': [{'id': 's', 'fov': 30, 'distance': 8, 'method': '%s', 'eyeOffset': [0, 1.2, 0],
                  'sweep': %s, 'sweepPeriod': 0.8, 'targetMask': ['Player'], 'blockMask': ['Wall']}]},
                {'id': 'cart', 'layer': 'Wall', 'position': [-5, 1, %s], 'collider': {'type': 'box', 'size': [1, 2, 2]},
                  'agent': {'speed': %s, 'route': {'mode': 'once', 'straight': true, 'waypoints': [{'position': [2, 1, %3$s]}]}}},
                {'id': 'player', 'layer': 'Player', 'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}}]
                """.formatted(
                random.oneOf(List.of("precise", "points")), random.between(40, 120), cartZ, random.between(3, 8)));
    }

    @Property(seed = "1", tries = 6)
    void theHeatMapEqualsTestingEveryTickAfresh(@ForAll long seed) {
        Level level = level(new TestRandom(seed), 3);
        TargetProxy player = RandomEncounters.player(level);
        Optional<GridTimeline> navigation = GridTimeline.of(level);
        CoverageQuery query = new CoverageQuery(
                player, CoverageQuery.gridWithout(player, navigation.orElseThrow()), 5 * PERIOD, false, false);
        Coverage coverage = Coverage.measure(query, navigation, 1, Progress.NONE);
        int[] timesSeen = new int[query.grid().nodeCount()];
        PatrolPlayback playback = new PatrolPlayback(player, navigation);
        for (int tick = 0; tick <= query.ticks(); tick++) {
            SensorAtTick camera = playback.sensorsAt(tick).get(0);
            VisibilityQuery visibility = new VisibilityQuery(player);
            coverage.floors()
                    .filter(node -> visibility.sees(camera, query.position(node), player.authoredStance(false)))
                    .forEach(node -> timesSeen[node]++);
        }
        assertThat(coverage.meanExposure()).isPositive();
        coverage.floors()
                .forEach(
                        node -> assertThat(coverage.exposure(node)).isEqualTo(timesSeen[node] / (query.ticks() + 1.0)));
    }

    @Test
    void eachDirectionOfASweepIsWorkedOutOnce() {
        Level level = level(new TestRandom(1), 50);
        TargetProxy player = RandomEncounters.player(level);
        PatrolPlayback playback = new PatrolPlayback(player, GridTimeline.of(level));
        SweepCache<Integer> cache = new SweepCache<>(player);
        AtomicInteger results = new AtomicInteger();
        IntStream.range(0, 5 * PERIOD)
                .forEach(tick -> cache.resultFor(playback.sensorsAt(tick).get(0), 100, results::incrementAndGet));
        assertThat(results).hasValue(PERIOD / 2 + 1);
    }
}
