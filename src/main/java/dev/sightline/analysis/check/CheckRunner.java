package dev.sightline.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.analysis.sneak.RouteMargin;
import dev.sightline.analysis.sneak.Safety;
import dev.sightline.analysis.sneak.SneakQuery;
import dev.sightline.analysis.sneak.SneakResult;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.NavAgent;
import dev.sightline.nav.PathResult;
import dev.sightline.scene.Check;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs a scene's checks. All checks on a range of ticks share one simulation, each sneak check has its own search, and each
 * reachability check is one path query. A check that names something which the scene lacks fails, whatever its type.
 */
public final class CheckRunner {
    private CheckRunner() {}

    /**
     * Returns the results of all the scene's checks, in file order.
     *
     * @throws AnalysisException at once if a check covers too many ticks
     */
    public static List<CheckResult> run(Level level, Optional<GridTimeline> navigation, Progress progress) {
        return run(level, navigation, level.scene().get(Scene.CHECKS), progress);
    }

    public static List<CheckResult> run(
            Level level, Optional<GridTimeline> navigation, List<Check> checks, Progress progress) {
        checkWorkLimit(level, navigation, checks, 1);
        List<Check> valid =
                checks.stream().filter(check -> isValid(check, level)).toList();
        List<Check> sneaks = valid.stream().filter(Check::isSneakCheck).toList();
        double stageFraction = 1.0 / (1 + sneaks.size());
        Map<Check, CheckResult> results = new HashMap<>();
        CheckMonitor.run(
                        new Simulation(level, navigation).ignoreEarlierSettings(),
                        valid.stream().filter(Check::isRangeCheck).toList(),
                        progress.stage(0, stageFraction))
                .forEach(result -> results.put(result.check(), result));
        for (int i = 0; i < sneaks.size(); i++) {
            results.put(
                    sneaks.get(i),
                    runSneak(
                            sneaks.get(i),
                            level,
                            navigation.orElseThrow(),
                            progress.stage((i + 1) * stageFraction, (i + 2) * stageFraction)));
        }
        return checks.stream()
                .map(check -> validationError(check, level)
                        .map(why -> CheckResult.of(check, false, why))
                        .orElseGet(() -> check.is(Check.Type.REACHABLE)
                                ? runReachable(check, level, navigation.orElseThrow())
                                : withWarning(requireNonNull(results.get(check)), level.scene())))
                .toList();
    }

    /** Whether the level has all that a check names. Any other check fails. */
    public static boolean isValid(Check check, Level level) {
        return validationError(check, level).isEmpty();
    }

    private static CheckResult withWarning(CheckResult result, Scene scene) {
        return LinkSource.warningFor(scene, result.check().lastTick(scene.get(Scene.TICK_RATE)))
                .map(warning -> new CheckResult(
                        result.check(),
                        result.passed(),
                        result.message() + " " + warning,
                        result.tick(),
                        result.sensor(),
                        result.sneak()))
                .orElse(result);
    }

    /** Throws {@link AnalysisException} if running the checks {@code runs} times would take too long. */
    public static void checkWorkLimit(Level level, Optional<GridTimeline> navigation, List<Check> checks, int runs) {
        double rate = level.scene().get(Scene.TICK_RATE);
        long sneakTicks = checks.stream()
                .filter(Check::isSneakCheck)
                .mapToLong(check -> check.lastTick(rate) * (Safety.of(check).measuresMargin() ? 2L : 1L))
                .sum();
        navigation
                .filter(grid -> sneakTicks > 0)
                .ifPresent(grid -> WorkLimit.checkVisibilityQueries(
                        level, ResolvedSensor.allIn(level), grid.rules(), sneakTicks, runs));
        checks.stream()
                .max(Comparator.comparingInt(check -> check.lastTick(rate)))
                .ifPresent(longest -> WorkLimit.checkSimulation(
                        level,
                        longest.lastTick(rate),
                        runs,
                        "Reduce \"to\" in the check " + Phrases.quote(longest.id()) + "."));
    }

    private static Optional<String> validationError(Check check, Level level) {
        for (Field<Check, String> field : List.of(Check.OBSERVER, Check.AGENT, Check.TARGET)) {
            if (field.appliesTo(check) && check.has(field) && level.indexOf(check.get(field)) < 0) {
                return Optional.of("\"" + field.key() + "\" names " + Phrases.quote(check.get(field))
                        + ", but no entity has that id.");
            }
        }
        if (check.isSightCheck()) {
            return check.getIfSet(Check.SENSOR)
                    .filter(id -> level.scene().entities().stream()
                            .noneMatch(entity -> entity.sensors().stream()
                                    .anyMatch(sensor -> SightCheckMonitor.includesSensor(
                                            check,
                                            level,
                                            ResolvedSensor.of(level, level.indexOf(entity.id()), sensor)))))
                    .map(id -> "\"sensor\" names " + Phrases.quote(id) + ", but "
                            + check.getIfSet(Check.OBSERVER)
                                    .map(observer -> level.nameOf(observer) + " has no")
                                    .orElse("there is no")
                            + " such sensor.");
        }
        if (check.isRangeCheck()) {
            int target = level.indexOf(check.get(Check.TARGET));
            if (check.isDoorCheck() && !level.entity(target).has(Entity.DOOR)) {
                return Optional.of(level.name(target) + " is no door.");
            }
            return level.isActive(target) ? Optional.empty() : Optional.of(level.name(target) + " is inactive.");
        }
        int agent = level.indexOf(check.get(Check.AGENT));
        if (!level.scene().has(Scene.GRID)) {
            return Optional.of("The scene has no \"grid\" to find a way on.");
        }
        if (!level.isActive(agent)) {
            return Optional.of(level.name(agent) + " is inactive.");
        }
        return check.isSneakCheck() ? SneakQuery.whyCannotSneak(level, agent) : Optional.empty();
    }

    private static Destination destination(Check check, Level level) {
        return Check.TARGET.appliesTo(check)
                ? Destination.forAgent(
                        new World(level), level.indexOf(check.get(Check.TARGET)), level.indexOf(check.get(Check.AGENT)))
                : new Destination.Point(check.get(Check.GOAL), true);
    }

    private static CheckResult runReachable(Check check, Level level, GridTimeline navigation) {
        int agent = level.indexOf(check.get(Check.AGENT));
        NavAgent navAgent = NavAgent.of(level, agent);
        PathResult path = navigation
                .pathfinderAt(0)
                .find(navAgent, navAgent.feetAt(level.pose(agent).position()), destination(check, level));
        String goal = level.nameOf(check.get(Check.TARGET));
        if (!path.isFound()) {
            return CheckResult.of(
                    check,
                    false,
                    level.name(agent) + " cannot reach " + goal + ". "
                            + navigation.explain(path, 0).sentence());
        }
        Optional<Double> exceeded = check.getIfSet(Check.MAX_COST).filter(maxCost -> path.cost() > maxCost + 1e-6);
        return CheckResult.of(
                check,
                exceeded.isEmpty(),
                level.name(agent) + " reaches " + goal + " in " + Numbers.rounded(path.cost(), 2) + " m"
                        + exceeded.map(maxCost -> ", which is more than the " + Numbers.exact(maxCost) + " m allowed.")
                                .orElse("."));
    }

    private static CheckResult runSneak(Check check, Level level, GridTimeline navigation, Progress progress) {
        SneakQuery query = new SneakQuery(
                new TargetProxy(level, level.indexOf(check.get(Check.AGENT))),
                destination(check, level),
                check.lastTick(level.scene().get(Scene.TICK_RATE)),
                check.get(Check.CROUCH),
                Safety.of(check));
        SneakResult sneak = SneakResult.search(query, navigation, progress);
        // A search that gave up because the guards react proves neither that there is a route nor that there is none.
        boolean passed = sneak.isFound() == check.is(Check.Type.UNSEEN_ROUTE)
                && !sneak.failure().equals(Optional.of(SneakResult.Failure.GUARDS_REACT));
        return new CheckResult(
                check,
                passed,
                sneak.sentence(),
                sneak.margin()
                        .flatMap(RouteMargin::tightest)
                        .map(RouteMargin.Moment::tick)
                        .orElse(sneak.route().arrivalTick()),
                sneak.blockedBy().stream()
                        .flatMap(blocker -> blocker.sensor().stream())
                        .findFirst(),
                Optional.of(sneak));
    }
}
