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
import java.util.HashSet;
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

    /** With fewer agents and sensors than this, whole runs take no longer than finding out what to leave out of them. */
    private static final int MIN_SLICED_ACTORS = 8;

    /** Slicing plays the whole level up to this many times: for the tracks, for the other witnesses, and for the other checks. */
    private static final int SLICING_RUNS = 3;

    private final Level level;
    private final ValueGrid grid;
    private final List<Check> checks;

    /** No sensor or trigger changes the navigation grid, so each worker builds it once. */
    private final ParallelLoop<Optional<GridTimeline>> loop;

    /** The checks that are decided without whole runs, and what decides them. */
    private List<Check> slicedChecks = List.of();

    private Optional<SlicedChecks> slicer = Optional.empty();

    TrialRunner(Level level, ValueGrid grid) {
        this.level = level;
        this.grid = grid;
        checks = level.scene().get(Scene.CHECKS);
        loop = new ParallelLoop<>(() -> GridTimeline.of(level));
    }

    /** Returns the checks that pass in the unchanged scene. */
    Set<Check> passingNow(Progress progress) {
        Optional<GridTimeline> navigation = GridTimeline.of(level);
        int runs = grid.initialIndices().size() + REFINEMENT_RUNS;
        // A trigger is a collider, which others may see or share, so its size can change more than one sensor's
        // answers.
        if (grid.tunable() != TunableField.TRIGGER_SIZE && level.actors().count() >= MIN_SLICED_ACTORS) {
            slicedChecks = checks.stream()
                    .filter(check -> SlicedChecks.canDecide(check) && CheckRunner.isValid(check, level))
                    .toList();
        }
        CheckRunner.checkWorkLimit(level, navigation, unsliced(checks), runs);
        if (!slicedChecks.isEmpty()) {
            CheckRunner.checkWorkLimit(level, navigation, slicedChecks, SLICING_RUNS);
            slicer = Optional.of(new SlicedChecks(
                    level, navigation, slicedChecks, grid.tuned().entity(), progress.stage(0, 0.5)));
            CheckRunner.checkWorkLimit(slicer.get().typicalTrial(), navigation, slicedChecks, runs);
        }
        return passingIn(level, navigation, checks, progress.stage(slicer.isEmpty() ? 0 : 0.5, 1));
    }

    private List<Check> unsliced(List<Check> some) {
        Set<Check> sliced = Set.copyOf(slicedChecks);
        return some.stream().filter(check -> !sliced.contains(check)).toList();
    }

    /** The subset must hold all the sliced checks or none. */
    private Set<Check> passingIn(
            Level variant, Optional<GridTimeline> navigation, List<Check> subset, Progress progress) {
        List<Check> whole = unsliced(subset);
        Set<Check> passed = new HashSet<>(
                whole.isEmpty() ? Set.of() : passing(CheckRunner.run(variant, navigation, whole, progress)));
        if (whole.size() < subset.size()) {
            passed.addAll(slicer.orElseThrow().passingIn(variant, navigation, progress));
        }
        return passed;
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
        // Light, hiding and doors follow from where everyone is, which a guard that does not respond cannot change.
        boolean movementVaries = slicer.map(SlicedChecks::canChangeMovement).orElse(true);
        List<Check> rangeChecks = checks.stream()
                .filter(check -> check.isRangeCheck() && (movementVaries || SlicedChecks.canDecide(check)))
                .toList();
        double split = routeChecks.isEmpty() ? 1 : 0.5;
        List<NavigableMap<Long, Set<Check>>> resultsByKind = List.of(
                explore(rangeChecks, grid.initialIndices(), progress.stage(0, split)),
                explore(routeChecks, grid.initialIndices(ROUTE_DIVISIONS), progress.stage(split, 1)));
        Set<Check> varied =
                Stream.concat(rangeChecks.stream(), routeChecks.stream()).collect(Collectors.toSet());
        NavigableMap<Long, Set<Check>> all = new TreeMap<>();
        resultsByKind.stream()
                .flatMap(kind -> kind.keySet().stream())
                .forEach(index -> all.put(
                        index,
                        Stream.concat(
                                        passingNow.stream().filter(check -> !varied.contains(check)),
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
                                : passingIn(grid.levelAt(index), navigation, subset, counted);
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
