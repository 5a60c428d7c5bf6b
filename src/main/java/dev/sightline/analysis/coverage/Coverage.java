package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridTimeline;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The heat maps of one query: for each floor of a grid, the fraction of ticks on which some sensor would see the proxy
 * there if it scanned on that tick, the longest time for which none would, and, if it was asked for, the time to alert.
 * One pass over the patrols gives all three. Immutable.
 */
public final class Coverage {
    private static final long MAX_CELLS = 2048L * 2048;

    /** What a target that stands on a floor comes to. */
    public enum AlertStatus {
        ALERTS,
        /** It alerts no meter, but is seen by a sensor that feeds none, so the floor is not known to be safe. */
        SEEN_WITHOUT_METER,
        SEEN_ONLY,
        NEVER_SEEN
    }

    private final CoverageQuery query;
    private final BitSet floors;
    private final int stride;
    private final List<SensorName> sensors;
    private final BitSet sensorsWithoutMeter = new BitSet();
    private final CoverageCounter counter;
    private int @Nullable [] ticksToAlert;

    private Coverage(CoverageQuery query, int stride, PatrolPlayback playback) {
        this.query = query;
        this.stride = stride;
        sensors = playback.sensorNames();
        IntStream.range(0, sensors.size()).filter(i -> playback.brainOf(i) < 0).forEach(sensorsWithoutMeter::set);
        floors = query.floors();
        counter = new CoverageCounter(query.grid().nodeCount(), sensorsWithoutMeter);
    }

    /**
     * Finds the exposure and the longest safe window, from every {@code stride}th tick. A stride of 1 gives the exact
     * result, and a larger one a quick estimate that also uses fewer rays.
     *
     * @throws dev.sightline.analysis.bulk.AnalysisException at once if the exact result would take too long
     */
    public static Coverage measure(
            CoverageQuery query, Optional<GridTimeline> navigation, int stride, Progress progress) {
        return measure(query, navigation, stride, OptionalInt.empty(), progress);
    }

    /** Does the same, and also finds the time to alert, which takes a few times as long. */
    public static Coverage measureWithAlert(
            CoverageQuery query, Optional<GridTimeline> navigation, int stride, Progress progress) {
        return measure(query, navigation, stride, OptionalInt.of(AlertMapBuilder.MAX_ENTRIES), progress);
    }

    /** {@code alertEntries} is the memory budget of the time to alert, or is empty to leave that out. */
    static Coverage measure(
            CoverageQuery query,
            Optional<GridTimeline> navigation,
            int stride,
            OptionalInt alertEntries,
            Progress progress) {
        Level level = query.proxy().level();
        WorkLimit.checkGridSize(query.grid().rules().allCells().area(), MAX_CELLS, "a heat map");
        WorkLimit.checkSimulation(level, query.ticks(), 1, "Reduce the ticks.");
        PatrolPlayback playback = new PatrolPlayback(query.proxy(), navigation);
        WorkLimit.checkVisibilityQueries(level, playback.sensors(), query.grid().rules(), query.ticks());
        Coverage coverage = new Coverage(query, stride, playback);
        if (alertEntries.isEmpty()) {
            coverage.play(playback, coverage.floors, true, null, progress);
            return coverage;
        }
        WorkLimit.checkGainQueries(playback, query.grid().rules(), query.ticks());
        AlertMapBuilder alerts = new AlertMapBuilder(query, alertEntries.getAsInt());
        coverage.play(playback, coverage.floors, true, alerts, progress.stage(0, 0.95));
        // How many more passes are needed is not known, so each gets half of what is left of the progress.
        double left = 0.05;
        for (BitSet rest = alerts.endPass(); !rest.isEmpty(); rest = alerts.endPass(), left /= 2) {
            coverage.play(
                    new PatrolPlayback(query.proxy(), navigation),
                    rest,
                    false,
                    alerts,
                    progress.stage(1 - left, 1 - left / 2));
        }
        coverage.ticksToAlert = alerts.bestTicks();
        return coverage;
    }

    private void play(
            PatrolPlayback playback,
            BitSet tested,
            boolean isCounted,
            @Nullable AlertMapBuilder alerts,
            Progress progress) {
        ParallelLoop<FloorScanner> loop = new ParallelLoop<>(
                () -> new FloorScanner(query, isExact() ? new VisionScanner() : VisionScanner.draft()));
        ScanPlayback scans = new ScanPlayback(playback, stride);
        TickBatch batch = new TickBatch(query);
        double tickCount = query.ticks() + 1.0;
        for (int tick = 0; tick <= query.ticks(); ) {
            double done = tick / tickCount;
            batch.clear();
            for (; tick <= query.ticks() && !batch.isFull(); tick += stride) {
                progress.report(done);
                List<SensorAtTick> present = playback.sensorsAt(tick);
                batch.add(new TickBatch.Tick(tick, present, alerts == null ? List.of() : scans.scansAt(tick, present)));
            }
            Progress stage = progress.stage(done, Math.min(1, tick / tickCount));
            batch.test(tested, loop, stage.stage(0, alerts == null ? 1 : 0.4));
            if (isCounted) {
                counter.count(batch);
            }
            if (alerts != null) {
                alerts.play(batch, Math.min(query.ticks(), tick - 1), loop, stage.stage(0.4, 1));
            }
        }
    }

    /** Returns the strides for progressive refinement: an immediate coarse map, a better one, and the exact one. */
    public static List<Integer> refinementStrides(int ticks) {
        // Odd strides fall in step with a patrol less often than round numbers do.
        return Stream.of(ticks / 40 | 1, ticks / 200 | 1, 1).distinct().toList();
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

    /** Returns those of them that feed no awareness meter, and so never make anyone alert. */
    public List<SensorName> sensorsWithoutMeter() {
        return sensorsWithoutMeter.stream().mapToObj(sensors::get).toList();
    }

    /** Returns the grid nodes of the floors that were sampled. */
    public IntStream floors() {
        return floors.stream();
    }

    public boolean has(int node) {
        return node != Grid.NONE && floors.get(node);
    }

    public boolean has(Measure measure) {
        return measure != Measure.ALERT || ticksToAlert != null;
    }

    public double exposure(int node) {
        return (double) counter.timesSeen(node) / counter.samples();
    }

    /** The most seconds in a row for which a floor is not seen, within the ticks that were played. */
    public double longestSafeSeconds(int node) {
        return Math.min(query.ticks() + 1.0, (double) counter.longestSafe(node) * stride) / query.tickRate();
    }

    /** The least time in which a target that stands on a floor makes a guard alert, if it ever does. */
    public OptionalDouble secondsToAlert(int node) {
        if (ticksToAlert == null) {
            throw new IllegalStateException("the time to alert was not measured");
        }
        return ticksToAlert[node] == AlertSearch.NEVER
                ? OptionalDouble.empty()
                : OptionalDouble.of(ticksToAlert[node] / query.tickRate());
    }

    public AlertStatus alertStatus(int node) {
        if (secondsToAlert(node).isPresent()) {
            return AlertStatus.ALERTS;
        }
        return counter.isSeenWithoutMeter(node)
                ? AlertStatus.SEEN_WITHOUT_METER
                : exposure(node) > 0 ? AlertStatus.SEEN_ONLY : AlertStatus.NEVER_SEEN;
    }

    /** A floor's exposure, or its time in seconds. That is infinite if it never alerts, or if it is always safe. */
    public double value(Measure measure, int node) {
        return switch (measure) {
            case EXPOSURE -> exposure(node);
            case ALERT -> secondsToAlert(node).orElse(Double.POSITIVE_INFINITY);
            case SAFE_WINDOW -> exposure(node) == 0 ? Double.POSITIVE_INFINITY : longestSafeSeconds(node);
        };
    }

    /** How many floors are never seen. */
    public int blindSpots() {
        return (int) floors().filter(node -> counter.timesSeen(node) == 0).count();
    }

    public double meanExposure() {
        return floors().mapToDouble(this::exposure).average().orElse(0);
    }

    /** Returns the sampled floor of another map that lies under the centre of one of these, or {@link Grid#NONE}. */
    public int floorIn(Coverage other, int node) {
        int match = other.query.grid().floorAt(query.grid().center(node));
        return other.has(match) ? match : Grid.NONE;
    }

    public String sentence() {
        return sentence(Measure.EXPOSURE);
    }

    public String sentence(Measure measure) {
        return CoverageWording.summary(this, measure);
    }
}
