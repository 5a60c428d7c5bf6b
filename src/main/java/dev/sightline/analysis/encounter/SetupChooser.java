package dev.sightline.analysis.encounter;

import dev.sightline.analysis.bulk.PatrolPlayback;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.analysis.sneak.SneakQuery;
import dev.sightline.scene.Check;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Completes an {@link EncounterRequest}. The target is the agent of a sneak check, or else the sensors' likeliest target.
 * That target's first route check gives the goal, and a sneak check also the ticks and the crouch. Otherwise the ticks are
 * one cycle of the patrols. Where there are several versions of the scene, it prefers what all of them can use.
 */
final class SetupChooser {
    private static final double FALLBACK_SECONDS = 30;

    private record RouteCheck(Check check, Level level) {
        String agent() {
            return check.get(Check.AGENT);
        }

        String source() {
            return "from the check " + Phrases.quote(check.id());
        }
    }

    private final EncounterRequest request;
    private final List<NavigableLevel> versions;
    private final List<RouteCheck> routeChecks;
    private final List<String> sources = new ArrayList<>();

    SetupChooser(EncounterRequest request, List<NavigableLevel> versions) {
        this.request = request;
        this.versions = versions;
        routeChecks = levels().flatMap(level -> level.scene().get(Scene.CHECKS).stream()
                        .filter(check -> !check.isRangeCheck() && isUsable(check, level))
                        .map(check -> new RouteCheck(check, level)))
                .sorted(Comparator.comparing(
                                (RouteCheck route) -> !levels().allMatch(level -> isUsable(route.check(), level)))
                        .thenComparing(route -> !route.check().isSneakCheck())
                        .thenComparing(route -> !route.check().is(Check.Type.UNSEEN_ROUTE)))
                .toList();
    }

    EncounterSetup choose(Progress progress) {
        Outcome<String> target = chooseTarget();
        // A check's time limit and options were meant for its own goal.
        Optional<RouteCheck> route = routeChecks.stream()
                .filter(own -> target.value().equals(Optional.of(own.agent())))
                .filter(own -> request.goal().stream().allMatch(Goal.of(own.check())::equals))
                .findFirst();
        Optional<RouteCheck> sneak = route.filter(own -> own.check().isSneakCheck());
        Outcome<Goal> goal = chooseGoal(target, route);
        int ticks = chooseTicks(target, sneak, progress);
        boolean crouch = request.crouch()
                .or(() -> sneak.map(own -> own.check().get(Check.CROUCH)))
                .orElse(false);
        if (crouch) {
            sources.add("The target crouches, "
                    + (request.crouch().isPresent()
                            ? "as chosen"
                            : sneak.orElseThrow().source()) + ".");
        }
        Check.Avoid avoid = sneak.map(own -> own.check().get(Check.AVOID)).orElse(Check.Avoid.SIGHT);
        if (avoid == Check.Avoid.SUSPICION) {
            sources.add("The route may be glimpsed as long as nobody grows suspicious, "
                    + sneak.orElseThrow().source() + ".");
        }
        return new EncounterSetup(target, goal, ticks, crouch, avoid, List.copyOf(sources));
    }

    private Outcome<String> chooseTarget() {
        if (request.target().isPresent()) {
            return targetFrom(request.target().get(), "as chosen");
        }
        Optional<RouteCheck> sneak = routeChecks.stream()
                .filter(route -> route.check().isSneakCheck())
                .findFirst();
        if (sneak.isPresent()) {
            return targetFrom(sneak.get().agent(), sneak.get().source());
        }
        return levels().flatMap(level -> LikelyTargets.of(level).stream().map(level::id))
                .min(Comparator.comparing(id -> !levels().allMatch(level -> isActive(id, level))))
                .map(id -> targetFrom(id, "the likeliest that the guards look or listen for"))
                .orElseGet(() -> Outcome.missing("There is no target: none was chosen, the scene has no check on an"
                        + " unseen route, and no sensor looks for anyone."));
    }

    private Outcome<String> targetFrom(String id, String source) {
        sources.add("The target is " + levelWith(id).nameOf(id) + ", " + source + ".");
        return Outcome.of(id);
    }

    private Outcome<Goal> chooseGoal(Outcome<String> target, Optional<RouteCheck> route) {
        Optional<Goal> goal = request.goal().or(() -> route.map(own -> Goal.of(own.check())));
        if (goal.isEmpty()) {
            return Outcome.missing("There is no goal: none was chosen, and the scene has no route check"
                    + target.value()
                            .map(id -> " for " + levelWith(id).nameOf(id))
                            .orElse("") + ".");
        }
        Level level = levelWith(goal.get() instanceof Goal.AtEntity at ? at.id() : "");
        sources.add("The goal is " + goal.get().describe(level) + ", "
                + (request.goal().isPresent()
                        ? "as chosen"
                        : route.orElseThrow().source()) + ".");
        return Outcome.of(goal.get());
    }

    private int chooseTicks(Outcome<String> target, Optional<RouteCheck> sneak, Progress progress) {
        if (request.ticks().isPresent()) {
            versions.forEach(
                    version -> checkWorkLimit(version, target, request.ticks().get()));
            return ticksFrom(request.ticks().get(), "as chosen");
        }
        if (sneak.isPresent()) {
            return ticksFrom(
                    sneak.get().check().lastTick(sneak.get().level().scene().get(Scene.TICK_RATE)),
                    sneak.get().source());
        }
        return versions.stream()
                .flatMap(version -> playback(version, target).stream())
                .flatMap(playback -> Outcome.attempt(() -> playback.playOneCycle(progress)).value().stream())
                .max(Comparator.naturalOrder())
                .map(cycle -> ticksFrom(
                        cycle,
                        versions.get(0).level().scene().has(Scene.LINK) ? "by default" : "one cycle of the patrols"))
                .orElseGet(() -> ticksFrom((int) Math.ceil(FALLBACK_SECONDS * tickRate()), "by default"));
    }

    private int ticksFrom(int ticks, String source) {
        sources.add(
                "Ticks 0 to " + ticks + " are played (" + Numbers.brief(ticks / tickRate()) + " s), " + source + ".");
        versions.stream()
                .flatMap(version -> LinkSource.warningFor(version.level().scene(), ticks).stream())
                .distinct()
                .forEach(sources::add);
        return ticks;
    }

    private static void checkWorkLimit(NavigableLevel version, Outcome<String> target, int ticks) {
        WorkLimit.checkSimulation(version.level(), ticks, 1, "Reduce the ticks.");
        version.navigation()
                .ifPresent(grids -> playback(version, target)
                        .ifPresent(playback -> WorkLimit.checkVisibilityQueries(
                                version.level(), playback.sensors(), grids.rules(), ticks)));
    }

    private static Optional<PatrolPlayback> playback(NavigableLevel version, Outcome<String> target) {
        Level level = version.level();
        return target.value()
                .filter(id -> isActive(id, level))
                .flatMap(id -> Outcome.attempt(() ->
                                new PatrolPlayback(new TargetProxy(level, level.indexOf(id)), version.navigation()))
                        .value());
    }

    private static boolean isUsable(Check check, Level level) {
        String agent = check.get(Check.AGENT);
        return isActive(agent, level)
                && SneakQuery.whyCannotSneak(level, level.indexOf(agent)).isEmpty()
                && !(Goal.of(check) instanceof Goal.AtEntity at && level.indexOf(at.id()) < 0);
    }

    private static boolean isActive(String id, Level level) {
        return level.indexOf(id) >= 0 && level.isActive(level.indexOf(id));
    }

    private Stream<Level> levels() {
        return versions.stream().map(NavigableLevel::level);
    }

    /** Returns the first level that has an entity, or the first of all. */
    private Level levelWith(String id) {
        return levels().filter(level -> level.indexOf(id) >= 0)
                .findFirst()
                .orElse(versions.get(0).level());
    }

    private double tickRate() {
        return versions.get(0).level().scene().get(Scene.TICK_RATE);
    }
}
