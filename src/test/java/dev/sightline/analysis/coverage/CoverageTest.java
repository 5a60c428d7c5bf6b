package dev.sightline.analysis.coverage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.analysis.RandomEncounters;
import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.TickRange;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class CoverageTest {
    private static final String PLAYER =
            "{'id': 'player', 'layer': 'Player', 'position': [0.5, 0, 0.5], 'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}}";

    private static Coverage measure(Level level, int ticks, boolean crouched) {
        GridTimeline navigation = GridTimeline.of(level).orElseThrow();
        TargetProxy player = RandomEncounters.player(level);
        return Coverage.measure(
                new CoverageQuery(player, CoverageQuery.gridWithout(player, navigation), ticks, crouched, true),
                Optional.of(navigation),
                1,
                Progress.NONE);
    }

    private static List<Double> exposures(Coverage coverage) {
        return coverage.floors().mapToObj(coverage::exposure).toList();
    }

    private static double at(Coverage coverage, double x, double y, double z) {
        return coverage.exposure(coverage.query().floorAt(new Vec3(x, y, z)));
    }

    @Test
    void aCellEqualsPlacingTheTargetThereAndScanning() {
        int ticks = 50;
        int partlySeen = 0;
        for (int seed = 0; seed < 16; seed++) {
            Level level = RandomEncounters.random(seed, 9, 2);
            Coverage coverage = measure(level, ticks, false);
            int third = seed % 3;
            for (int node :
                    coverage.floors().filter(floor -> floor % 3 == third).toArray()) {
                Level placed = LevelVariants.withEntity(
                        level,
                        level.indexOf("player"),
                        player -> player.with(
                                Entity.POSITION, coverage.query().grid().center(node)));
                int seen = RandomEncounters.ticksSeen(placed, ticks).cardinality();
                assertThat(coverage.exposure(node))
                        .as("seed %d, floor %d", seed, node)
                        .isEqualTo(seen / (ticks + 1.0));
                partlySeen += seen > 0 && seen <= ticks ? 1 : 0;
            }
        }
        assertThat(partlySeen).isGreaterThan(60);
    }

    @Test
    void aCellsHistoryAddsUpToItsExposureAndItsSafeWindowIsSafe() {
        Level level = RandomEncounters.random(3, 9, 3);
        Coverage coverage = measure(level, 200, false);
        int[] mixed = coverage.floors()
                .filter(node -> coverage.exposure(node) > 0 && coverage.exposure(node) < 1)
                .limit(6)
                .toArray();
        assertThat(mixed).hasSize(6);
        for (int node : mixed) {
            CellHistory cell = CellHistory.of(coverage.query(), node, GridTimeline.of(level), Progress.NONE);
            BitSet safe = RandomEncounters.ticksSeen(
                    LevelVariants.withEntity(
                            level,
                            level.indexOf("player"),
                            player -> player.with(
                                    Entity.POSITION, coverage.query().position(node))),
                    200);
            safe.flip(0, 201);
            assertThat(cell.exposure()).isEqualTo(coverage.exposure(node));
            assertThat(TickRange.allIn(safe))
                    .contains(cell.longestSafe().orElseThrow())
                    .allMatch(other ->
                            other.length() <= cell.longestSafe().orElseThrow().length());
        }
    }

    @Test
    void anyNumberOfThreadsGivesTheSameMap() {
        Level level = RandomEncounters.random(5, 12, 3);
        assertThat(RandomEncounters.onThreads(4, () -> exposures(measure(level, 300, false))))
                .isEqualTo(RandomEncounters.onThreads(1, () -> exposures(measure(level, 300, false))));
    }

    @Test
    void lowCoverHidesACrouchingTargetOnlyAndTheTargetCoversNoCell() {
        Level level = Scenes.level("'grid': {'size': [1, 8]}, 'entities': [" + PLAYER + """
            , {'id': 'guard', 'position': [0.5, 0, -1], 'sensors': [{'id': 'eyes', 'shape': 'sector', 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player']}]},
            {'id': 'wall', 'position': [0.5, 0.65, 4.5], 'collider': {'type': 'box', 'size': [4, 1.3, 0.2]}}]""");
        assertThat(exposures(measure(level, 0, false))).containsExactly(1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0);
        assertThat(exposures(measure(level, 0, true))).containsExactly(1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0);
    }

    @Test
    void aDoorThatOpensBeforeAGuardWhoNeverMovesIsNoticed() {
        Level level = Scenes.level("'grid': {'size': [1, 8]}, 'entities': [" + PLAYER + """
            , {'id': 'guard', 'position': [0.5, 0, -1], 'sensors': [{'id': 'eyes', 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player']}]},
            {'id': 'door', 'vanishAt': 75, 'position': [0.5, 1.5, 4.5], 'collider': {'type': 'box', 'size': [4, 3, 0.2]}}]""");
        assertThat(at(measure(level, 99, false), 0.5, 0, 6.5)).isEqualTo(0.25);
    }

    @Test
    void eachStoreyHasItsOwnExposure() {
        Level level = Scenes.level("'grid': {'size': [2, 6], 'groundMask': ['Wall']}, 'entities': [" + PLAYER + """
            , {'id': 'guard', 'position': [1, 0, -1], 'sensors': [{'id': 'eyes', 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player']}]},
            {'id': 'ground', 'layer': 'Wall', 'position': [1, -0.1, 3], 'collider': {'type': 'box', 'size': [20, 0.2, 20]}},
            {'id': 'ceiling', 'layer': 'Wall', 'position': [1, 3, 3], 'collider': {'type': 'box', 'size': [20, 0.2, 20]}}]""");
        Coverage coverage = measure(level, 0, false);
        assertThat(at(coverage, 0.5, 0, 4.5)).isEqualTo(1);
        assertThat(at(coverage, 0.5, 3.1, 4.5)).isZero();
    }

    @Test
    void aLongerViewIsAChangeOnlyWhereItReaches() {
        Level near = Scenes.level(
                "'grid': {'size': [1, 8]}, 'entities': [" + PLAYER
                        + ", {'id': 'guard', 'position': [0.5, 1, 0], 'sensors': [{'id': 'eyes', 'distance': 3, 'targetMask': ['Player']}]}]");
        Coverage far = measure(
                LevelVariants.withSensor(
                        near, 1, near.entity(1).sensors().get(0).with(Sensor.DISTANCE, 5.0)),
                0,
                false);
        Coverage before = measure(near, 0, false);
        assertThat(far.floors().filter(node -> far.exposure(node) > before.exposure(far.floorIn(before, node))))
                .containsExactly(3, 4);
    }

    @Test
    void theTimeToAlertHasALowerLimitAndCanBeCancelled() {
        Level level = RandomEncounters.withMeters(RandomEncounters.large());
        CoverageQuery query = measure(level, 0, false).query();
        Progress cancelling = fraction -> {
            if (fraction > 0) {
                throw new CancellationException();
            }
        };
        IntFunction<CoverageQuery> over = ticks -> new CoverageQuery(query.proxy(), query.grid(), ticks, false, true);
        assertThatThrownBy(() -> Coverage.measureWithAlert(over.apply(120_000), GridTimeline.of(level), 1, cancelling))
                .isInstanceOf(AnalysisException.class)
                .hasMessageContaining("too many for the time to alert");
        assertThatThrownBy(() -> Coverage.measureWithAlert(over.apply(2000), GridTimeline.of(level), 1, cancelling))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void itCanBeCancelled() {
        Level level = RandomEncounters.random(1, 9, 2);
        CoverageQuery query = measure(level, 0, false).query();
        assertThatThrownBy(() -> Coverage.measure(
                        new CoverageQuery(query.proxy(), query.grid(), 2000, false, true),
                        GridTimeline.of(level),
                        1,
                        fraction -> {
                            if (fraction > 0.01) {
                                throw new CancellationException();
                            }
                        }))
                .isInstanceOf(CancellationException.class);
    }
}
