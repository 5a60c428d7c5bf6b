package dev.sightline.analysis.compare;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.encounter.Encounter;
import dev.sightline.analysis.encounter.EncounterRequest;
import dev.sightline.analysis.encounter.EncounterSetup;
import dev.sightline.analysis.encounter.NavigableLevel;
import dev.sightline.analysis.encounter.Outcome;
import dev.sightline.scene.Field;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares scenes with one baseline, whose results it keeps for as long as the target, goal and ticks stay the same. Where
 * the grids differ, it measures the baseline's heat map again on the later scene's cells, because resampling it would
 * show a change along the edge of every cone. Not thread-safe.
 */
public final class Comparer {
    private record Regridded(GridSettings cells, Outcome<Coverage> coverage) {}

    private final NavigableLevel baseline;
    private final Function<Level, UnaryOperator<String>> naming;
    private @Nullable Encounter baselineResults;
    private boolean baselineHasAlert;
    private @Nullable Regridded regridded;

    /** {@code naming} gives a level's way to turn ids into names. */
    public Comparer(NavigableLevel baseline, Function<Level, UnaryOperator<String>> naming) {
        this.baseline = baseline;
        this.naming = naming;
    }

    public Level baseline() {
        return baseline.level();
    }

    /**
     * Compares a scene with the baseline.
     *
     * @throws AnalysisException at once if the request asks for too many ticks
     */
    public Comparison compare(NavigableLevel current, EncounterRequest request, Progress progress) {
        return compare(current, request, true, progress);
    }

    /** {@code withAlert} is whether to map the time to alert, which can take longer than all the rest. */
    public Comparison compare(NavigableLevel current, EncounterRequest request, boolean withAlert, Progress progress) {
        EncounterSetup setup = EncounterSetup.choose(request, List.of(baseline, current), progress.stage(0, 0));
        Encounter before = baselineResults;
        double start = 0;
        if (before == null || !before.setup().isEquivalentTo(setup) || (withAlert && !baselineHasAlert)) {
            start = 0.45;
            before = Encounter.analyse(
                    baseline.level(), baseline.navigation(), setup, withAlert, progress.stage(0, start));
            baselineHasAlert = withAlert;
            baselineResults = before;
            regridded = null;
        }
        Encounter after = current.level().equals(baseline.level())
                ? before.withSetup(setup)
                : Encounter.analyse(
                        current.level(), current.navigation(), setup, withAlert, progress.stage(start, 0.9));
        return compare(before, after, progress.stage(0.9, 1));
    }

    /** Lists only the changed values, which takes no simulation. */
    public List<SceneChange> changesIn(Level current) {
        return SceneDiff.between(baseline.level(), current, namesWith(current));
    }

    private UnaryOperator<String> namesWith(Level current) {
        UnaryOperator<String> old = naming.apply(baseline.level());
        UnaryOperator<String> now = naming.apply(current);
        return id -> (current.indexOf(id) < 0 ? old : now).apply(id);
    }

    private Comparison compare(Encounter before, Encounter after, Progress progress) {
        List<String> notes = new ArrayList<>();
        double oldRate = before.level().scene().get(Scene.TICK_RATE);
        double rate = after.level().scene().get(Scene.TICK_RATE);
        if (oldRate != rate) {
            notes.add("The tick rates differ, so the same ticks last "
                    + Numbers.seconds(before.setup().ticks() / oldRate) + " in the baseline and "
                    + Numbers.seconds(after.setup().ticks() / rate) + " now.");
        }
        Optional<GridSettings> cells =
                otherCells(after).filter(grid -> after.coverage().isPresent());
        Outcome<Coverage> oldCoverage = cells.map(grid -> coverageOn(grid, before, progress.stage(0, 0.5)))
                .orElse(before.coverage());
        if (cells.isPresent() && oldCoverage.isPresent()) {
            notes.add("The grids differ, so the baseline's heat map was measured on the cells of the later scene.");
        }
        return new Comparison(
                before,
                after,
                changesIn(after.level()),
                whyMissing(oldCoverage, after.coverage())
                        .map(Outcome::<CoverageChange>missing)
                        .orElseGet(() -> Outcome.of(CoverageChange.between(
                                oldCoverage.require(), after.coverage().require()))),
                whyMissing(before.detections(), after.detections())
                        .map(Outcome::<List<DetectionChange>>missing)
                        .orElseGet(() -> Outcome.of(DetectionChange.between(before, after, namesWith(after.level())))),
                CheckChange.between(before, after, progress.stage(0.5, 1)),
                List.copyOf(notes));
    }

    /** Returns the baseline's grid settings with the later scene's cells, unless they are its own already. */
    private Optional<GridSettings> otherCells(Encounter after) {
        Optional<GridSettings> own = baseline.level().scene().getIfSet(Scene.GRID);
        Optional<GridSettings> later = after.level().scene().getIfSet(Scene.GRID);
        if (own.isEmpty() || later.isEmpty()) {
            return later;
        }
        GridSettings grid = later.get();
        return Stream.<Field<GridSettings, ?>>of(GridSettings.ORIGIN, GridSettings.SIZE, GridSettings.CELL_SIZE)
                        .allMatch(field -> own.get().find(field).equals(grid.find(field)))
                ? Optional.empty()
                : Optional.of(own.get()
                        .with(GridSettings.ORIGIN, grid.get(GridSettings.ORIGIN))
                        .with(GridSettings.SIZE, grid.get(GridSettings.SIZE))
                        .with(GridSettings.CELL_SIZE, grid.get(GridSettings.CELL_SIZE)));
    }

    private Outcome<Coverage> coverageOn(GridSettings cells, Encounter before, Progress progress) {
        if (regridded == null || !regridded.cells().equals(cells)) {
            regridded = new Regridded(cells, before.coverageOn(cells, progress));
        }
        return regridded.coverage();
    }

    /** Returns the reason why two results cannot be compared, and says which scene it applies to unless it is both. */
    static Optional<String> whyMissing(Outcome<?> before, Outcome<?> after) {
        if (before.reason().equals(after.reason())) {
            return Optional.of(after.reason()).filter(reason -> !after.isPresent());
        }
        return Optional.of(((before.isPresent() ? "" : "In the baseline: " + before.reason())
                        + (after.isPresent() ? "" : " Now: " + after.reason()))
                .strip());
    }
}
