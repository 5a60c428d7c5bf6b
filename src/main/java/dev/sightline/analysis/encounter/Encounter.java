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
 * @param coverage the heat maps, on every storey. They lack the time to alert if that is too much work or was not asked for
 * @param alertCoverage the same heat maps if they have the time to alert, or else the reason why they do not
 * @param safestRoute the search for the route with the largest margin, which may have found none
 */
public record Encounter(
        Level level,
        Optional<GridTimeline> navigation,
        EncounterSetup setup,
        Outcome<Coverage> coverage,
        Outcome<Coverage> alertCoverage,
        Outcome<SneakResult> safestRoute,
        Outcome<List<FirstDetection>> detections,
        List<CheckOutcome> checks) {
    private record HeatMaps(Outcome<Coverage> any, Outcome<Coverage> withAlert) {}

    public static Encounter analyse(
            Level level, Optional<GridTimeline> navigation, EncounterSetup setup, Progress progress) {
        return analyse(level, navigation, setup, true, progress);
    }

    /** {@code withAlert} is whether to map the time to alert, which can take longer than all the rest. */
    public static Encounter analyse(
            Level level,
            Optional<GridTimeline> navigation,
            EncounterSetup setup,
            boolean withAlert,
            Progress progress) {
        NavigableLevel version = new NavigableLevel(level, navigation);
        HeatMaps maps = measure(
                version,
                () -> requireGrid(version, "A heat map is drawn on its cells."),
                setup,
                withAlert,
                progress.stage(0, 0.5));
        return new Encounter(
                level,
                navigation,
                setup,
                maps.any(),
                maps.withAlert(),
                Outcome.attempt(() -> searchSafest(version, setup, progress.stage(0.5, 0.8))),
                Outcome.attempt(() -> FirstDetection.allIn(version, setup.ticks(), progress.stage(0.8, 0.85))),
                CheckOutcome.runAll(level.scene().get(Scene.CHECKS), version, progress.stage(0.85, 1)));
    }

    /** Returns the same results under an {@linkplain EncounterSetup#isEquivalentTo equivalent} setup. */
    public Encounter withSetup(EncounterSetup equivalent) {
        return new Encounter(level, navigation, equivalent, coverage, alertCoverage, safestRoute, detections, checks);
    }

    /** Measures the heat maps again on the cells of another grid. The guards still walk on this scene's own. */
    public Outcome<Coverage> coverageOn(GridSettings cells, Progress progress) {
        Level regridded = level.updated(level.scene().with(Scene.GRID, cells), level.meshes());
        return measure(
                        new NavigableLevel(level, navigation),
                        () -> GridTimeline.of(regridded).orElseThrow(),
                        setup,
                        alertCoverage.isPresent(),
                        progress)
                .any();
    }

    private static HeatMaps measure(
            NavigableLevel version,
            Supplier<GridTimeline> cells,
            EncounterSetup setup,
            boolean wantsAlert,
            Progress progress) {
        Outcome<CoverageQuery> query = Outcome.attempt(() -> {
            TargetProxy proxy = setup.proxyIn(version.level());
            return new CoverageQuery(
                    proxy, CoverageQuery.gridWithout(proxy, cells.get()), setup.ticks(), setup.crouch(), true);
        });
        Outcome<Coverage> withAlert = wantsAlert
                ? Outcome.attempt(() -> Coverage.measureWithAlert(query.require(), version.navigation(), 1, progress))
                : Outcome.missing("The time to alert was not asked for.");
        return new HeatMaps(
                withAlert.isPresent()
                        ? withAlert
                        : Outcome.attempt(() -> Coverage.measure(query.require(), version.navigation(), 1, progress)),
                withAlert);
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
