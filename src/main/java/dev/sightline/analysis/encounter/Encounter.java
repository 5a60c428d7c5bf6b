package dev.sightline.analysis.encounter;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.CoverageQuery;
import dev.sightline.analysis.sneak.Safety;
import dev.sightline.analysis.sneak.SneakQuery;
import dev.sightline.analysis.sneak.SneakResult;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The results of every analysis of one scene. Immutable.
 *
 * @param coverage the heat map, on every storey
 * @param safestRoute the search for the route with the largest margin, which may have found none
 */
public record Encounter(
        Level level,
        Optional<GridTimeline> navigation,
        EncounterSetup setup,
        Outcome<Coverage> coverage,
        Outcome<SneakResult> safestRoute,
        Outcome<List<FirstDetection>> detections,
        List<CheckOutcome> checks) {
    public static Encounter analyse(
            Level level, Optional<GridTimeline> navigation, EncounterSetup setup, Progress progress) {
        NavigableLevel version = new NavigableLevel(level, navigation);
        return new Encounter(
                level,
                navigation,
                setup,
                Outcome.attempt(() -> measure(
                        version,
                        () -> requireGrid(version, "A heat map is drawn on its cells."),
                        setup,
                        progress.stage(0, 0.4))),
                Outcome.attempt(() -> searchSafest(version, setup, progress.stage(0.4, 0.75))),
                Outcome.attempt(() -> FirstDetection.allIn(version, setup.ticks(), progress.stage(0.75, 0.8))),
                CheckOutcome.runAll(level.scene().get(Scene.CHECKS), version, progress.stage(0.8, 1)));
    }

    /** Returns the same results under an {@linkplain EncounterSetup#isEquivalentTo equivalent} setup. */
    public Encounter withSetup(EncounterSetup equivalent) {
        return new Encounter(level, navigation, equivalent, coverage, safestRoute, detections, checks);
    }

    /**
     * Measures the heat map again on the cells of another grid. The guards still walk on this scene's own.
     *
     * @throws AnalysisException if there is no target, or the work is too large
     */
    public Coverage coverageOn(GridSettings cells, Progress progress) {
        Level regridded = level.updated(level.scene().with(Scene.GRID, cells), level.meshes());
        return measure(
                new NavigableLevel(level, navigation),
                () -> GridTimeline.of(regridded).orElseThrow(),
                setup,
                progress);
    }

    private static Coverage measure(
            NavigableLevel version, Supplier<GridTimeline> cells, EncounterSetup setup, Progress progress) {
        TargetProxy proxy = setup.proxyIn(version.level());
        CoverageQuery query = new CoverageQuery(
                proxy, CoverageQuery.gridWithout(proxy, cells.get()), setup.ticks(), setup.crouch(), true);
        return Coverage.measure(query, version.navigation(), 1, progress);
    }

    private static SneakResult searchSafest(NavigableLevel version, EncounterSetup setup, Progress progress) {
        TargetProxy proxy = setup.proxyIn(version.level());
        SneakQuery query = new SneakQuery(
                proxy,
                setup.goal().require().destinationIn(version.level(), proxy.entity()),
                setup.ticks(),
                setup.crouch(),
                new Safety(setup.avoid(), 0, true));
        return SneakResult.search(query, requireGrid(version, "A route steps from cell to cell."), progress);
    }

    private static GridTimeline requireGrid(NavigableLevel version, String need) {
        return version.navigation()
                .orElseThrow(() -> new AnalysisException(
                        "The scene has no grid. " + need + " \"Fit grid to level\" in the editor adds one."));
    }
}
