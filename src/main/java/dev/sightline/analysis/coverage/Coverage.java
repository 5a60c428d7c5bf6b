package dev.sightline.analysis.coverage;

import dev.sightline.analysis.bulk.Budget;
import dev.sightline.analysis.bulk.Crew;
import dev.sightline.analysis.bulk.Lookout;
import dev.sightline.analysis.bulk.Patrols;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.nav.Navigation;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.vision.Scanner;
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
    private static final long MOST_CELLS = 2048L * 2048;

    /** Ticks are simulated this many at a time, which bounds the memory, and are then split into parallel tasks. */
    private static final int BATCH = 256;

    private static final int RUN = 4;

    private final Survey survey;
    private final BitSet floors;
    private final AtomicIntegerArray timesSeen;
    private final int stride;
    private final List<SensorName> sensors;

    private Coverage(Survey survey, int stride, List<SensorName> sensors) {
        this.survey = survey;
        this.stride = stride;
        this.sensors = sensors;
        floors = survey.floors();
        timesSeen = new AtomicIntegerArray(survey.grid().nodeCount());
    }

    /**
     * Samples every {@code stride}th tick. A stride of 1 gives the exact result, and a larger one a quick estimate that
     * also uses fewer rays.
     *
     * @throws AnalysisRefusal at once if the exact result would take too long
     */
    public static Coverage measure(Survey survey, Optional<Navigation> navigation, int stride, Progress progress) {
        Budget.requireFloors(survey.grid().rules().all().area(), MOST_CELLS, "a heat map");
        Budget.requirePlayable(survey.figure().level(), survey.ticks(), 1, "Reduce the ticks.");
        Patrols patrols = new Patrols(survey.figure(), navigation);
        Budget.requireLookable(patrols.sensors(), survey.grid().rules(), survey.ticks());
        Coverage coverage = new Coverage(survey, stride, patrols.names());
        Crew<Tally> crew = new Crew<>(() -> new Tally(
                survey,
                coverage.floors,
                coverage.sensors.size(),
                coverage.isExact() ? new Scanner() : Scanner.draft()));
        int samples = coverage.samples();
        for (int first = 0; first < samples; first += BATCH) {
            int end = Math.min(samples, first + BATCH);
            Progress stage = progress.stage((double) first / samples, (double) end / samples);
            List<List<Lookout>> batch = new ArrayList<>();
            for (int sample = first; sample < end; sample++) {
                stage.report(0);
                batch.add(patrols.on(sample * stride));
            }
            crew.forEach(
                    (batch.size() + RUN - 1) / RUN,
                    stage,
                    (tally, run) -> batch.subList(run * RUN, Math.min(batch.size(), (run + 1) * RUN))
                            .forEach(tick -> tally.count(tick, coverage.timesSeen)));
        }
        return coverage;
    }

    /** Returns the strides for progressive refinement: an immediate coarse map, a better one, and the exact one. */
    public static List<Integer> refinements(int ticks) {
        // Odd strides fall in step with a patrol less often than round numbers do.
        return Stream.of(ticks / 40 | 1, ticks / 200 | 1, 1).distinct().toList();
    }

    private int samples() {
        return survey.ticks() / stride + 1;
    }

    public Survey survey() {
        return survey;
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
        return (double) timesSeen.get(node) / samples();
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
        Vec3 center = survey.grid().center(node);
        int old = before.survey.grid().sharesFloorsWith(survey.grid())
                ? node
                : before.survey.grid().floorAt(center);
        return before.has(old) ? exposure(node) - before.exposure(old) : 0;
    }

    public String sentence() {
        String name = survey.figure().level().name(survey.figure().entity());
        if (sensors.isEmpty()) {
            return "No sensor looks for " + name + ", so it is seen nowhere.";
        }
        if (floors.isEmpty()) {
            return "Every cell of the grid is covered, so " + name + " can stand nowhere.";
        }
        return name + (survey.crouched() ? ", crouched," : ", standing,") + " is never seen on "
                + Numbers.percent((double) blindSpots() / floors.cardinality()) + " of the floor in "
                + Numbers.brief(survey.ticks() / survey.tickRate()) + " s. The average cell is seen "
                + Numbers.percent(meanExposure()) + " of the time.";
    }
}
