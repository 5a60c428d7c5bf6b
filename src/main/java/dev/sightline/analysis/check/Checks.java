package dev.sightline.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.bulk.Budget;
import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.sneak.Mission;
import dev.sightline.analysis.sneak.Sneak;
import dev.sightline.nav.Destination;
import dev.sightline.nav.Navigation;
import dev.sightline.nav.PathExplanation;
import dev.sightline.nav.PathResult;
import dev.sightline.nav.Traveller;
import dev.sightline.scene.Check;
import dev.sightline.scene.Field;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs a scene's checks. All sight checks share one simulation, each sneak check has its own search, and each
 * reachability check is one path query. A check that names something which the scene lacks fails, whatever its type.
 */
public final class Checks {
    private Checks() {}

    /**
     * Returns the results of all the scene's checks, in file order.
     *
     * @throws AnalysisRefusal at once if a check covers too many ticks
     */
    public static List<Outcome> run(Level level, Optional<Navigation> navigation, Progress progress) {
        return run(level, navigation, level.scene().get(Scene.CHECKS), progress);
    }

    public static List<Outcome> run(
            Level level, Optional<Navigation> navigation, List<Check> checks, Progress progress) {
        requireAffordable(level, navigation, checks, 1);
        List<Check> sound =
                checks.stream().filter(check -> flaw(check, level).isEmpty()).toList();
        List<Check> sneaks = sound.stream().filter(Check::isAboutSneaking).toList();
        double part = 1.0 / (1 + sneaks.size());
        Map<Check, Outcome> outcomes = new HashMap<>();
        SightWatch.run(
                        new Simulation(level, navigation),
                        sound.stream().filter(Check::isAboutSight).toList(),
                        progress.stage(0, part))
                .forEach(outcome -> outcomes.put(outcome.check(), outcome));
        for (int i = 0; i < sneaks.size(); i++) {
            outcomes.put(
                    sneaks.get(i),
                    sneak(
                            sneaks.get(i),
                            level,
                            navigation.orElseThrow(),
                            progress.stage((i + 1) * part, (i + 2) * part)));
        }
        return checks.stream()
                .map(check -> flaw(check, level)
                        .map(why -> Outcome.plain(check, false, why))
                        .orElseGet(() -> check.is(Check.Type.REACHABLE)
                                ? reachable(check, level, navigation.orElseThrow())
                                : requireNonNull(outcomes.get(check))))
                .toList();
    }

    /** Throws {@link AnalysisRefusal} if running the checks {@code runs} times would take too long. */
    public static void requireAffordable(Level level, Optional<Navigation> navigation, List<Check> checks, int runs) {
        double rate = level.scene().get(Scene.TICK_RATE);
        long sneaked = checks.stream()
                .filter(Check::isAboutSneaking)
                .mapToLong(check -> check.lastTick(rate))
                .sum();
        navigation
                .filter(grid -> sneaked > 0)
                .ifPresent(grid -> Budget.requireLookable(
                        Watcher.allIn(level), grid.on(0).grid().rules(), sneaked, runs));
        checks.stream()
                .max(Comparator.comparingInt(check -> check.lastTick(rate)))
                .ifPresent(longest -> Budget.requirePlayable(
                        level,
                        longest.lastTick(rate),
                        runs,
                        "Reduce \"to\" in the check " + Phrases.quote(longest.id()) + "."));
    }

    private static Optional<String> flaw(Check check, Level level) {
        for (Field<Check, String> field : List.of(Check.OBSERVER, Check.AGENT, Check.TARGET)) {
            if (field.appliesTo(check) && check.has(field) && level.indexOf(check.get(field)) < 0) {
                return Optional.of("\"" + field.key() + "\" names " + Phrases.quote(check.get(field))
                        + ", but no entity has that id.");
            }
        }
        if (check.isAboutSight()) {
            return check.written(Check.SENSOR)
                    .filter(id -> level.scene().entities().stream()
                            .noneMatch(entity -> entity.sensors().stream()
                                    .anyMatch(sensor -> SightWatch.counts(
                                            check, level, Watcher.of(level, level.indexOf(entity.id()), sensor)))))
                    .map(id -> "\"sensor\" names " + Phrases.quote(id) + ", but "
                            + check.written(Check.OBSERVER)
                                    .map(observer -> level.nameOf(observer) + " has no")
                                    .orElse("there is no")
                            + " such sensor.");
        }
        int agent = level.indexOf(check.get(Check.AGENT));
        if (!level.scene().has(Scene.GRID)) {
            return Optional.of("The scene has no \"grid\" to find a way on.");
        }
        if (!level.isActive(agent)) {
            return Optional.of(level.name(agent) + " is inactive.");
        }
        return check.isAboutSneaking() ? Mission.obstacleFor(level, agent) : Optional.empty();
    }

    private static Destination destination(Check check, Level level) {
        return Check.TARGET.appliesTo(check)
                ? Destination.of(new World(level), level.indexOf(check.get(Check.TARGET)))
                : new Destination.Point(check.get(Check.GOAL), true);
    }

    private static Outcome reachable(Check check, Level level, Navigation navigation) {
        int agent = level.indexOf(check.get(Check.AGENT));
        PathResult path = navigation
                .on(0)
                .find(Traveller.of(level, agent), level.pose(agent).position(), destination(check, level));
        String goal = level.nameOf(check.get(Check.TARGET));
        if (!path.isFound()) {
            return Outcome.plain(
                    check,
                    false,
                    level.name(agent) + " cannot reach " + goal + ". " + new PathExplanation(path, level).sentence());
        }
        Optional<Double> exceeded = check.written(Check.MAX_COST).filter(most -> path.cost() > most + 1e-6);
        return Outcome.plain(
                check,
                exceeded.isEmpty(),
                level.name(agent) + " reaches " + goal + " in " + Numbers.rounded(path.cost(), 2) + " m"
                        + exceeded.map(most -> ", which is more than the " + Numbers.exact(most) + " m allowed.")
                                .orElse("."));
    }

    private static Outcome sneak(Check check, Level level, Navigation navigation, Progress progress) {
        Mission mission = new Mission(
                new Figure(level, level.indexOf(check.get(Check.AGENT))),
                destination(check, level),
                check.lastTick(level.scene().get(Scene.TICK_RATE)),
                check.get(Check.CROUCH));
        Sneak sneak = Sneak.search(mission, navigation, progress);
        // A search that gave up because the guards react proves neither that there is a route nor that there is none.
        boolean passed = sneak.isFound() == check.is(Check.Type.UNSEEN_ROUTE)
                && !sneak.failure().equals(Optional.of(Sneak.Failure.GUARDS_REACT));
        return new Outcome(
                check,
                passed,
                sneak.sentence(),
                sneak.itinerary().arrivalTick(),
                sneak.closedBy().stream().findFirst(),
                Optional.of(sneak));
    }
}
