package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridTimeline;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.vision.VisionScanner;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A heat map: for each floor of a grid, the fraction of ticks on which some sensor would see the proxy there if it
 * scanned on that tick. The patrols are simulated in batches of ticks, and the ticks of each batch are counted in
 * parallel. Immutable.
 */
public final class Coverage {
    private static final long MAX_CELLS = 2048L * 2048;

    /** Ticks are simulated this many at a time, which bounds the memory, and are then split into parallel tasks. */
    private static final int BATCH_TICKS = 256;

    private static final int TICKS_PER_TASK = 4;

    private final CoverageQuery query;
    private final BitSet floors;
    private final AtomicIntegerArray timesSeen;
    private final int stride;
    private final List<SensorName> sensors;

    private Coverage(CoverageQuery query, int stride, List<SensorName> sensors) {
        this.query = query;
        this.stride = stride;
        this.sensors = sensors;
        floors = query.floors();
        timesSeen = new AtomicIntegerArray(query.grid().nodeCount());
    }

    /**
     * Samples every {@code stride}th tick. A stride of 1 gives the exact result, and a larger one a quick estimate that
     * also uses fewer rays.
     *
     * @throws AnalysisException at once if the exact result would take too long
     */
    public static Coverage measure(
            CoverageQuery query, Optional<GridTimeline> navigation, int stride, Progress progress) {
        WorkLimit.checkGridSize(query.grid().rules().allCells().area(), MAX_CELLS, "a heat map");
        WorkLimit.checkSimulation(query.proxy().level(), query.ticks(), 1, "Reduce the ticks.");
        PatrolPlayback playback = new PatrolPlayback(query.proxy(), navigation);
        WorkLimit.checkVisibilityQueries(
                query.proxy().level(), playback.sensors(), query.grid().rules(), query.ticks());
        Coverage coverage = new Coverage(query, stride, playback.sensorNames());
        ParallelLoop<CoverageCounter> loop = new ParallelLoop<>(() -> new CoverageCounter(
                query,
                coverage.floors,
                coverage.sensors.size(),
                coverage.isExact() ? new VisionScanner() : VisionScanner.draft()));
        int sampleCount = coverage.sampleCount();
        for (int first = 0; first < sampleCount; first += BATCH_TICKS) {
            int end = Math.min(sampleCount, first + BATCH_TICKS);
            Progress stage = progress.stage((double) first / sampleCount, (double) end / sampleCount);
            List<List<SensorAtTick>> batch = new ArrayList<>();
            for (int sample = first; sample < end; sample++) {
                stage.report(0);
                batch.add(playback.sensorsAt(sample * stride));
            }
            loop.forEach(
                    (batch.size() + TICKS_PER_TASK - 1) / TICKS_PER_TASK,
                    stage,
                    (counter, task) -> batch.subList(
                                    task * TICKS_PER_TASK, Math.min(batch.size(), (task + 1) * TICKS_PER_TASK))
                            .forEach(sensorsAtTick -> counter.count(sensorsAtTick, coverage.timesSeen)));
        }
        return coverage;
    }

    /** Returns the strides for progressive refinement: an immediate coarse map, a better one, and the exact one. */
    public static List<Integer> refinementStrides(int ticks) {
        // Odd strides fall in step with a patrol less often than round numbers do.
        return Stream.of(ticks / 40 | 1, ticks / 200 | 1, 1).distinct().toList();
    }

    private int sampleCount() {
        return query.ticks() / stride + 1;
    }

    public CoverageQuery query() {
        return query;
    }

    public boolean isExact() {
        return stride == 1;
    }

    /** Returns the sensors that target the proxy. */
    public List<SensorName> sensors() {
        return sensors;
    }

    /** Returns the grid nodes of the floors that were sampled. */
    public IntStream floors() {
        return floors.stream();
    }

    public boolean has(int node) {
        return node != Grid.NONE && floors.get(node);
    }

    public double exposure(int node) {
        return (double) timesSeen.get(node) / sampleCount();
    }

    /** How many floors are never seen. */
    public int blindSpots() {
        return (int) floors().filter(node -> timesSeen.get(node) == 0).count();
    }

    public double meanExposure() {
        return floors().mapToDouble(this::exposure).average().orElse(0);
    }

    /** Returns a floor's gain in exposure over an earlier version of the level, or 0 if that had no such floor. */
    public double changeFrom(Coverage before, int node) {
        Vec3 center = query.grid().center(node);
        int old = before.query.grid().hasSameFloorsAs(query.grid())
                ? node
                : before.query.grid().floorAt(center);
        return before.has(old) ? exposure(node) - before.exposure(old) : 0;
    }

    public String sentence() {
        String name = query.proxy().level().name(query.proxy().entity());
        if (sensors.isEmpty()) {
            return "No sensor looks for " + name + ", so it is seen nowhere.";
        }
        if (floors.isEmpty()) {
            return "Every cell of the grid is covered, so " + name + " can stand nowhere.";
        }
        return name + (query.crouched() ? ", crouched," : ", standing,") + " is never seen on "
                + Numbers.percent((double) blindSpots() / floors.cardinality()) + " of the floor in "
                + Numbers.brief(query.ticks() / query.tickRate()) + " s. The average cell is seen "
                + Numbers.percent(meanExposure()) + " of the time.";
    }
}
