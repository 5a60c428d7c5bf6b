package dev.sightline.analysis.tune;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.check.CheckResult;
import dev.sightline.analysis.check.CheckRunner;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Check;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a scene's checks with one field of one sensor at many values, on all cores. */
final class TrialRunner {
    /** An estimate of the runs, beyond the initial ones, that it takes to narrow down a few boundaries. */
    private static final int REFINEMENT_RUNS = 24;

    /** A route only gets harder as a view grows, so few initial values are enough to bracket its boundary. */
    private static final int ROUTE_DIVISIONS = 2;

    private final Level level;
    private final ValueGrid grid;
    private final List<Check> checks;

    /** No sensor or trigger changes the navigation grid, so each worker builds it once. */
    private final ParallelLoop<Optional<GridTimeline>> loop;

    TrialRunner(Level level, ValueGrid grid) {
        this.level = level;
        this.grid = grid;
        checks = level.scene().get(Scene.CHECKS);
        loop = new ParallelLoop<>(() -> GridTimeline.of(level));
    }

    /** Returns the checks that pass in the unchanged scene. */
    Set<Check> passingNow(Progress progress) {
        Optional<GridTimeline> navigation = GridTimeline.of(level);
        CheckRunner.checkWorkLimit(
                level, navigation, checks, grid.initialIndices().size() + REFINEMENT_RUNS);
        return passing(CheckRunner.run(level, navigation, progress));
    }

    /** Returns the checks that pass at each index tried. The same ones are taken to pass up to the next index tried. */
    NavigableMap<Long, Set<Check>> explore(Set<Check> passingNow, Progress progress) {
        // The sneak search assumes a scan on every tick, so the interval affects it only through how guards react to
        // other targets.
        boolean routesVary = grid.tunable() != TunableField.INTERVAL
                || level.scene().entities().stream().anyMatch(entity -> entity.has(Entity.BEHAVIOUR));
        List<Check> routeChecks = checks.stream()
                .filter(check -> routesVary && check.isSneakCheck())
                .toList();
        double split = routeChecks.isEmpty() ? 1 : 0.5;
        List<NavigableMap<Long, Set<Check>>> resultsByKind = List.of(
                explore(
                        checks.stream().filter(Check::isRangeCheck).toList(),
                        grid.initialIndices(),
                        progress.stage(0, split)),
                explore(routeChecks, grid.initialIndices(ROUTE_DIVISIONS), progress.stage(split, 1)));
        NavigableMap<Long, Set<Check>> all = new TreeMap<>();
        resultsByKind.stream()
                .flatMap(kind -> kind.keySet().stream())
                .forEach(index -> all.put(
                        index,
                        Stream.concat(
                                        passingNow.stream()
                                                .filter(check -> !check.isRangeCheck() && !routeChecks.contains(check)),
                                        resultsByKind.stream()
                                                .flatMap(kind ->
                                                        requireNonNull(kind.floorEntry(index)).getValue().stream()))
                                .collect(Collectors.toSet())));
        return all;
    }

    private NavigableMap<Long, Set<Check>> explore(List<Check> subset, List<Long> initial, Progress progress) {
        return grid.explore(
                initial,
                (indices, stage) -> {
                    AtomicInteger finished = new AtomicInteger();
                    Progress counted = fraction -> stage.report((double) finished.get() / indices.size());
                    return loop.map(indices, counted, (navigation, index) -> {
                        Set<Check> passed = subset.isEmpty()
                                ? Set.of()
                                : passing(CheckRunner.run(grid.levelAt(index), navigation, subset, counted));
                        finished.incrementAndGet();
                        return passed;
                    });
                },
                progress);
    }

    private static Set<Check> passing(List<CheckResult> results) {
        return results.stream()
                .filter(CheckResult::passed)
                .map(CheckResult::check)
                .collect(Collectors.toSet());
    }
}
