package dev.sightline.analysis.tune;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.bulk.Crew;
import dev.sightline.analysis.bulk.Variants;
import dev.sightline.analysis.check.Checks;
import dev.sightline.analysis.check.Outcome;
import dev.sightline.nav.Navigation;
import dev.sightline.scene.Check;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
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
final class Trials {
    /** An estimate of the runs, beyond the initial ones, that it takes to narrow down a few boundaries. */
    private static final int NARROWING_RUNS = 24;

    /** A route only gets harder as a view grows, so few initial values are enough to bracket its boundary. */
    private static final int ROUTE_SPREAD = 2;

    private final Level level;
    private final int observer;
    private final Notches notches;
    private final List<Check> checks;

    /** No sensor changes the navigation grid, so each worker builds it once. */
    private final Crew<Optional<Navigation>> crew;

    Trials(Level level, int observer, Notches notches) {
        this.level = level;
        this.observer = observer;
        this.notches = notches;
        checks = level.scene().get(Scene.CHECKS);
        crew = new Crew<>(() -> Navigation.of(level));
    }

    /** Returns the checks that pass in the unchanged scene. */
    Set<Check> passingNow(Progress progress) {
        Optional<Navigation> navigation = Navigation.of(level);
        Checks.requireAffordable(level, navigation, checks, notches.firstTries().size() + NARROWING_RUNS);
        return passing(Checks.run(level, navigation, progress));
    }

    /** Returns the checks that pass at each index tried. The same ones are taken to pass up to the next index tried. */
    NavigableMap<Long, Set<Check>> explore(Set<Check> passingNow, Progress progress) {
        // The sneak search assumes a scan on every tick, so the interval affects it only through how guards react to
        // other targets.
        boolean routesVary = notches.dial() != Dial.INTERVAL
                || level.scene().entities().stream().anyMatch(entity -> entity.has(Entity.BEHAVIOUR));
        List<Check> routes = checks.stream()
                .filter(check -> routesVary && check.isAboutSneaking())
                .toList();
        double split = routes.isEmpty() ? 1 : 0.5;
        List<NavigableMap<Long, Set<Check>>> kinds = List.of(
                explore(
                        checks.stream().filter(Check::isAboutSight).toList(),
                        notches.firstTries(),
                        progress.stage(0, split)),
                explore(routes, notches.firstTries(ROUTE_SPREAD), progress.stage(split, 1)));
        NavigableMap<Long, Set<Check>> all = new TreeMap<>();
        kinds.stream()
                .flatMap(kind -> kind.keySet().stream())
                .forEach(notch -> all.put(
                        notch,
                        Stream.concat(
                                        passingNow.stream()
                                                .filter(check -> !check.isAboutSight() && !routes.contains(check)),
                                        kinds.stream()
                                                .flatMap(kind ->
                                                        requireNonNull(kind.floorEntry(notch)).getValue().stream()))
                                .collect(Collectors.toSet())));
        return all;
    }

    private NavigableMap<Long, Set<Check>> explore(List<Check> some, List<Long> first, Progress progress) {
        return notches.explore(
                first,
                (tries, stage) -> {
                    AtomicInteger finished = new AtomicInteger();
                    Progress counted = share -> stage.report((double) finished.get() / tries.size());
                    return crew.map(tries, counted, (navigation, notch) -> {
                        Set<Check> held = some.isEmpty()
                                ? Set.of()
                                : passing(Checks.run(
                                        Variants.withSensor(level, observer, notches.sensorAt(notch)),
                                        navigation,
                                        some,
                                        counted));
                        finished.incrementAndGet();
                        return held;
                    });
                },
                progress);
    }

    private static Set<Check> passing(List<Outcome> outcomes) {
        return outcomes.stream().filter(Outcome::passed).map(Outcome::check).collect(Collectors.toSet());
    }
}
